"""Progress through a long job, on standard error."""

import sys
import time

_SECONDS_BETWEEN_LOG_LINES = 15


class Progress:
    """Call it with the total as each item is done."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._done = 0
        self._last_line = time.monotonic()

    def __call__(self, total: int) -> None:
        self._done += 1
        line = f"Graded {self._done:,} of {total:,} {self._noun}."
        if sys.stderr.isatty():
            sys.stderr.write(f"\r{line}" if self._done < total else f"\r{' ' * len(line)}\r")
        elif time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LOG_LINES:
            sys.stderr.write(f"{line}\n")
            self._last_line = time.monotonic()
        sys.stderr.flush()
