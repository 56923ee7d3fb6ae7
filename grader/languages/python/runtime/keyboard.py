"""Standard input that records each read. `Read` in running/supervisor.py says what is kept."""

from __future__ import annotations

import builtins
import io
import os
import sys

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

AT_END = -1
MAX_READS = 4096
MAX_READS_AT_END = 200


class Keyboard(io.TextIOWrapper):
    def __init__(self, halts: bool, end: Callable[[str], NoReturn]) -> None:
        stream = os.fdopen(0, "rb", closefd=False)
        super().__init__(stream, encoding="utf-8", errors="surrogateescape")
        self.reads: list[tuple[int, int, int]] = []
        # Called in place of each read, while it is set.
        self.refuse: Callable[[], NoReturn] | None = None
        self._halts = halts
        self._end = end
        self._lines = self._reads_at_end = self._prompt_size = 0
        self._at_line_start = True

    def connect(self) -> None:
        plain_input = builtins.input

        def marked_input(prompt: object = "", /) -> str:
            text = str(prompt)
            self._prompt_size = len(text.encode(errors="replace"))
            return plain_input(text)

        sys.stdin = self
        vars(builtins).update(input=marked_input)

    def _take(self, read: Callable[[], str], to_the_end: bool) -> str:
        if self.refuse:
            self.refuse()
        text = read()
        if text:
            self._record(self._lines + 1 if self._at_line_start else 0)
            self._lines += text.count("\n")
            self._at_line_start = text.endswith("\n")
        if to_the_end or not text:
            self._record(AT_END)
            self._reads_at_end += 1
            # A loop that asks again after any error would go on until the time limit.
            if self._halts or self._reads_at_end > MAX_READS_AT_END:
                self._end("end-of-input")
        return text

    def _record(self, line: int) -> None:
        prompt_size, self._prompt_size = self._prompt_size, 0
        if len(self.reads) < MAX_READS:
            sys.stdout.flush()
            printed = os.lseek(1, 0, os.SEEK_CUR)
            last = self.reads[-1] if self.reads else (-1, 0, 0)
            if printed != last[0] or line not in (0, last[1]):
                self.reads.append((printed, line, prompt_size))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._take(lambda: io.TextIOWrapper.readline(self, size), False)

    def read(self, size: int | None = -1, /) -> str:
        return self._take(lambda: io.TextIOWrapper.read(self, size), size is None or size < 0)
