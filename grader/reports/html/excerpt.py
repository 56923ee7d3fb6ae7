"""The few lines of a student's source that show a mistake best."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from grader.model import CheckResult, Location
from grader.text import shorten

_MOST_LINES = 24
_LINES_AROUND = 4
_LINE_WIDTH = 200
_STRING = re.compile("\"[^\"]*\"|'[^']*'")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PREAMBLE = re.compile(r"\s*($|#|//|/?\*|(using|import|from|package)\b)")


@dataclass(frozen=True)
class Excerpt:
    file: str
    first_line: int
    text: str
    # The line that the check names, or else the one that seems to print the wrong output.
    line: int | None
    is_named: bool


def excerpt(check: CheckResult, sources: Mapping[str, str]) -> Excerpt | None:
    named = next((place for place in check.locations if place.file in sources), None)
    place = named or _printing(check, sources)
    file = place.file if place else next(iter(sources), None)
    if file is None:
        return None
    lines = sources[file].expandtabs(4).rstrip().split("\n")
    code_starts = next((at for at, line in enumerate(lines) if not _PREAMBLE.match(line)), 0)
    start, end = code_starts, code_starts + _MOST_LINES
    if place and place.line <= len(lines):
        at = place.line - 1
        if named and (block_end := _block_end(lines, at)):
            start, end = at, min(block_end, at + _MOST_LINES)
        elif named or at >= end:
            reach = _LINES_AROUND if named else _MOST_LINES // 2
            start, end = max(at - reach, 0), at + reach + 1
    text = "\n".join(shorten(line, _LINE_WIDTH) for line in lines[start:end])
    return Excerpt(file, start + 1, text, place.line if place else None, bool(named))


def _block_end(lines: list[str], at: int) -> int | None:
    """Where the function or loop that starts on this line ends, going by indentation."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip())

    for end, line in enumerate(lines[at + 1 :], at + 1):
        if line.strip() not in ("", "{") and indent(line) <= indent(lines[at]):
            has_body = any(inner.strip() for inner in lines[at + 1 : end])
            return (end + line.lstrip().startswith("}")) if has_body else None
    return len(lines)


def _printing(check: CheckResult, sources: Mapping[str, str]) -> Location | None:
    """The line whose quoted text has the most words of the first wrong line of output."""
    wrong = [line for mark in "+-" for line in check.diff if line.mark == mark]
    wanted = set(_WORD.findall(wrong[0].text.lower())) if wrong else set()
    best, most = None, len(wanted) // 2
    for file, text in sources.items():
        for number, line in enumerate(text.lower().split("\n"), 1):
            quoted = " ".join(found[0] for found in _STRING.finditer(line[: _LINE_WIDTH * 2]))
            shared = len(wanted.intersection(_WORD.findall(re.sub(r"\\\w", " ", quoted))))
            if shared > most:
                best, most = Location(file, number), shared
    return best
