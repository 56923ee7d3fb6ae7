"""Diffs in which the difference can always be seen."""

import difflib
import re
from collections.abc import Callable, Hashable, Sequence

from grader.model import DiffLine
from grader.text import visible

WIDTH = 110
_CONTEXT = 3
_MOST_CHANGES = 8
# Aligning is quadratic, so past this many lines the rest is compared line by line.
_MOST_ALIGNED = 1500


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items the two have in common before they part."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def context(number: int, text: str) -> DiffLine:
    return DiffLine(" ", number, _window(visible(text.expandtabs(4)), 0))


def changed(number: int, expected: str | None, actual: str | None) -> list[DiffLine]:
    """An expected line against the program's. Either may be absent."""
    spacing_only = None not in (expected, actual) and f"{expected}".split() == f"{actual}".split()
    sides = [
        (mark, _show_spaces(visible(text), spacing_only))
        for mark, text in (("-", expected), ("+", actual))
        if text is not None
    ]
    shared = shared_start(sides[0][1], sides[1][1]) if len(sides) == 2 else 0
    return [DiffLine(mark, number, _window(text, shared)) for mark, text in sides]


def compare(
    expected: Sequence[str], actual: Sequence[str], key: Callable[[str], Hashable] = str
) -> list[DiffLine]:
    """Every line of both, numbered as in `actual`. A line whose key is () is optional."""
    wanted, got = [key(line) for line in expected], [key(line) for line in actual]
    same = shared_start(wanted, got)
    stop = same + _MOST_ALIGNED
    matcher = difflib.SequenceMatcher(None, wanted[same:stop], got[same:stop], autojunk=False)
    rows = [context(index + 1, actual[index]) for index in range(same)]
    for tag, *bounds in matcher.get_opcodes():
        old_start, old_end, start, end = (bound + same for bound in bounds)
        old = [expected[i] for i in range(old_start, old_end) if wanted[i] != () and tag != "equal"]
        for index in range(start, end):
            if tag == "equal" or got[index] == ():
                rows.append(context(index + 1, actual[index]))
            else:
                rows += changed(index + 1, old.pop(0) if old else None, actual[index])
        for offset, line in enumerate(old):
            rows += changed(end + 1 + offset, line, None)
    return rows


def excerpt(rows: Sequence[DiffLine]) -> tuple[DiffLine, ...]:
    """The first run of changes and the lines just before it, or else the last lines."""
    first = next((index for index, row in enumerate(rows) if row.mark != " "), len(rows))
    end = first
    while end < min(len(rows), first + _MOST_CHANGES) and rows[end].mark != " ":
        end += 1
    if end < len(rows) and rows[end].mark == "+" and rows[end - 1].mark == "-":
        end += 1
    return tuple(rows[max(0, first - _CONTEXT) : end])


def _show_spaces(text: str, everywhere: bool) -> str:
    if not text:
        return "(blank line)"
    return re.sub(" +" if everywhere else " +$", lambda spaces: "·" * len(spaces[0]), text)


def _window(text: str, focus: int) -> str:
    """Cut a long line down to the part round `focus`."""
    start = 0 if focus < WIDTH - 20 or len(text) <= WIDTH else focus - WIDTH // 2
    return "…" * bool(start) + text[start : start + WIDTH] + "…" * (len(text) > start + WIDTH)
