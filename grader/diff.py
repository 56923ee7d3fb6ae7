"""Diffs in which the difference can always be seen."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence

from grader.model import DiffLine
from grader.text import one_line

WIDTH = 110
_CONTEXT = 3
_MOST_CHANGES = 8
# Aligning is quadratic, so no more than this many lines are shown after the first difference.
_MOST_ALIGNED = 15_000


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items the two have in common before they part."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def context(number: int, text: str) -> DiffLine:
    return DiffLine(" ", number, _window(one_line(text.removesuffix("\n").expandtabs(4)), 0))


def changed(number: int, expected: str | None, actual: str | None) -> list[DiffLine]:
    """An expected line against the program's. Either may be absent."""
    spacing_only = None not in (expected, actual) and f"{expected}".split() == f"{actual}".split()
    sides = [
        (mark, _show_spaces(one_line(text), spacing_only))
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
    rows = [context(index + 1, actual[index]) for index in range(same)]
    for is_equal, bounds in _blocks(wanted[same:stop], got[same:stop]):
        old_start, old_end, start, end = (bound + same for bound in bounds)
        unmatched = range(old_start, old_start if is_equal else old_end)
        old = deque(expected[index] for index in unmatched if wanted[index] != ())
        for index in range(start, end):
            if is_equal or got[index] == ():
                rows.append(context(index + 1, actual[index]))
            else:
                rows += changed(index + 1, old.popleft() if old else None, actual[index])
        for offset, line in enumerate(old):
            rows += changed(end + 1 + offset, line, None)
    return rows


def _blocks(
    wanted: Sequence[Hashable], got: Sequence[Hashable]
) -> Iterator[tuple[bool, tuple[int, int, int, int]]]:
    """Alternate stretches that differ and that agree, each as its range in both."""
    from rapidfuzz.distance import Indel

    numbers: dict[Hashable, int] = {}
    sides = [[numbers.setdefault(key, len(numbers)) for key in side] for side in (wanted, got)]
    old = new = 0
    for block in Indel.editops(sides[0], sides[1]).as_matching_blocks():
        yield False, (old, block.a, new, block.b)
        old, new = block.a + block.size, block.b + block.size
        yield True, (block.a, old, block.b, new)


def excerpt(rows: Sequence[DiffLine]) -> tuple[DiffLine, ...]:
    """The first run of changes and the lines just before it, or else the last lines."""
    first = next((index for index, row in enumerate(rows) if row.mark != " "), len(rows))
    end = first
    while end < min(len(rows), first + _MOST_CHANGES) and rows[end].mark != " ":
        end += 1
    if end < len(rows) and rows[end].mark == "+" and rows[end - 1].mark == "-":
        end += 1
    if len({row.mark for row in rows[first:end]}) == 1:
        # A line that is missing, extra or moved makes sense only beside those that follow it.
        end = min(len(rows), end + _CONTEXT)
    return tuple(rows[max(0, first - _CONTEXT) : end])


def _show_spaces(text: str, everywhere: bool) -> str:
    if not text:
        return "(blank line)"
    return re.sub(" +" if everywhere else " +$", lambda spaces: "·" * len(spaces[0]), text)


def _window(text: str, focus: int) -> str:
    """Cut a long line down to the part round `focus`."""
    start = 0 if focus < WIDTH - 20 or len(text) <= WIDTH else focus - WIDTH // 2
    return "…" * bool(start) + text[start : start + WIDTH] + "…" * (len(text) > start + WIDTH)
