"""What a harness says to the grader. languages/units.py has the protocol."""

from __future__ import annotations

import mmap
import os
import struct

from .values import encode_whole

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator
    from typing import Any

ROOM = 8 << 20
LENGTH = struct.Struct("=q")
ROOT = os.getcwd()  # noqa: PTH109 - pathlib is slow to import


class Answers:
    """Lines in memory that the supervisor shares, so that they outlive any crash."""

    def __init__(self) -> None:
        self._shared = mmap.mmap(-1, ROOM)

    def say(self, *values: Any) -> None:
        line = ("".join(map(encode_whole, values)) + "\n").encode()
        end = LENGTH.size + self._length()
        if end + len(line) > ROOM:
            raise OSError(27, "File too large")
        self._shared[end : end + len(line)] = line
        LENGTH.pack_into(self._shared, 0, self._length() + len(line))

    def said(self) -> bytes:
        return self._shared[LENGTH.size : LENGTH.size + self._length()]

    def close(self) -> None:
        self._shared.close()

    def _length(self) -> int:
        return int(LENGTH.unpack_from(self._shared)[0])


def staged_name(file: str) -> str:
    return os.path.normpath(file).removeprefix(f"{ROOT}/")


def frames(error: BaseException) -> Iterator[tuple[str, int]]:
    frame = error.__traceback__
    while frame:
        yield staged_name(frame.tb_frame.f_code.co_filename), frame.tb_lineno
        frame = frame.tb_next


def place_in(files: Collection[str], error: BaseException) -> str:
    """The last line of these files on the way to an error."""
    places = [f"{file}:{line}" for file, line in frames(error) if file in files]
    return places[-1] if places else ""


def message_of(error: BaseException) -> str:
    try:
        said = str(error)[:4000].replace(f"{ROOT}/", "")
    except Exception:
        return ""
    if isinstance(error, TypeError) and "takes 0 positional arguments but 1 was" in said:
        return f"{said}. A method's first parameter must be self"
    return said


def nearest(name: str, names: Iterable[str]) -> str:
    """A question to append, if one of these names may be a slip for that one."""
    import difflib

    own = {known.lower(): known for known in names if not known.startswith("_")}
    near = difflib.get_close_matches(name.lower(), own, 1, 0.75)
    return f" Is '{own[near[0]]}' meant to be it?" if near else ""


def describe(error: BaseException) -> str:
    """What happened, to follow "it" or "your code"."""
    if isinstance(error, SystemExit):
        return "ended the program, by calling exit"
    if isinstance(error, EOFError):
        return "asked for input, and there was none"
    if isinstance(error, RecursionError):
        return "raised RecursionError, which means recursion that does not end"
    said = message_of(error)
    return f"raised {type(error).__name__}" + (f": {said}" if said else "")
