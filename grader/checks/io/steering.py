"""Scripts for programs whose first draws do not come out as a case lists them.

One way is chosen for all of a program's cases, and only when it mends most of them, so a wrong
answer cannot be traded for a lucky one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.checks.io.config import Case
from grader.running.supervisor import Draw, RunEnding, RunRecord, scripted

_SPARE_DRAWS = {"one-spare": 1, "two-spare": 2, "three-spare": 3}
# These miss the top of the range. They serve to charge that slip to the cases that have it.
_SHORT = ("one-lower", "one-fewer")
_WAYS = (*_SPARE_DRAWS, "rejecting", *_SHORT)
_NO_WRAP = 2**31


def script_of(case: Case) -> list[Draw]:
    low, high = case.span
    count, way = high - low + 1, case.steering
    if way == "rejecting":
        # Only a program that throws away what is out of range gets to the real value.
        values = [value for draw in case.draws for value in (low - 1, high + 1, draw)]
        return [(0, _NO_WRAP, value) for value in values if value >= 0]
    if way == "one-lower":
        return [scripted((draw - low + 1) % count, count) for draw in case.draws]
    if way == "one-fewer":
        return [scripted((draw - low) % (count - 1), count - 1) for draw in case.draws]
    draws = case.draws[:1] * _SPARE_DRAWS.get(way, 0) + case.draws
    return [scripted(draw - low, count) for draw in draws]


def resteered(
    cases: Sequence[Case],
    runs: Sequence[RunRecord],
    run: Callable[[Sequence[Case]], Sequence[RunRecord]],
    passes: Callable[[Case, RunRecord], bool],
) -> list[Case]:
    """The cases, steered in the way that suits the program whose plain `runs` these are."""
    pairs = [(case, record) for case, record in zip(cases, runs, strict=True) if case.draws]
    failed = sum(not passes(*pair) for pair in pairs)
    stuck = any(
        record.ending in (RunEnding.CPU, RunEnding.WALL, RunEnding.FLOOD) for _, record in pairs
    )
    if failed < min(2, len(pairs)) or stuck or not any(record.draws for _, record in pairs):
        return list(cases)
    for way in _WAYS:
        tried = [replace(case, steering=way) for case, _ in pairs]
        again = list(zip(tried, run(tried), strict=True))
        wrong = [case for case, record in again if not passes(case, record)]
        drawn = all(record.draws >= len(script_of(case)) for case, record in again)
        charged = way not in _SHORT or any(case.span[1] in case.draws for case in wrong)
        if drawn and charged and 2 * len(wrong) < failed:
            return [replace(case, steering=way) for case in cases]
    return list(cases)
