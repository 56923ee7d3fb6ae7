"""Scripts for programs whose first draws do not come out as a case lists them.

One way is chosen for all of a program's cases, and only when it mends most of them, so a wrong
answer cannot be traded for a lucky one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from grader.checks.io.config import Case
from grader.running.supervisor import Draw, RunEnding, RunRecord, scripted

_SPARE_DRAWS = {"one-spare": 1, "two-spare": 2, "three-spare": 3}
# These miss the top of the range. They serve to charge that slip to the cases that have it.
_SHORT = ("one-lower", "one-fewer")
_REPEATS = {"each-twice": 2, "each-thrice": 3}
_WAYS = (*_SPARE_DRAWS, *_REPEATS, "reversed", "rejecting", *_SHORT)
_RUNS_TO_A_START = 40
_NO_WRAP = 2**31
_ENDLESS = (RunEnding.CPU, RunEnding.WALL, RunEnding.FLOOD)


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
    if way == "reversed":
        return [scripted(high - draw, count) for draw in case.draws]
    draws = [draw for draw in case.draws for _ in range(_REPEATS.get(way, 1))]
    draws = draws[:1] * _SPARE_DRAWS.get(way, 0) + draws
    return [scripted(draw - low, count) for draw in draws]


@dataclass(frozen=True)
class Steered:
    cases: Sequence[Case]
    runs: Sequence[RunRecord]
    # For the instructor, if the failures may be ours for not giving the program its values.
    doubt: str | None = None


def _each_way(
    cases: Sequence[Case], run: Callable[[Sequence[Case]], Sequence[RunRecord]]
) -> Iterator[tuple[str, list[tuple[Case, RunRecord]]]]:
    """The cases and their runs under each way. Several ways share a start of the sandbox."""
    step = max(1, _RUNS_TO_A_START // len(cases))
    for ways in (_WAYS[start : start + step] for start in range(0, len(_WAYS), step)):
        tried = {way: [replace(case, steering=way) for case in cases] for way in ways}
        records = iter(run(_nameless(case for own in tried.values() for case in own)))
        for way, own in tried.items():
            runs = [next(records) for _ in own]
            # It may have been another way's hang that cut these short.
            is_cut = len(ways) > 1 and any(record.ending is RunEnding.CUT for record in runs)
            yield way, list(zip(own, run(_nameless(own)) if is_cut else runs, strict=True))


def _nameless(cases: Iterable[Case]) -> list[Case]:
    """Such a run only finds something out: no cause or leak is sought in it."""
    return [replace(case, name="") for case in cases]


def resteered(
    cases: Sequence[Case],
    runs: Sequence[RunRecord],
    run: Callable[[Sequence[Case]], Sequence[RunRecord]],
    passes: Callable[[Case, RunRecord], bool],
) -> Steered:
    """The cases, steered in the way that suits the program whose plain `runs` these are."""
    places = [index for index, case in enumerate(cases) if case.draws]
    failed = [index for index in places if not passes(cases[index], runs[index])]
    stuck = any(runs[index].ending in _ENDLESS for index in places)
    may_help = len(failed) >= min(2, len(places)) and any(runs[index].draws for index in places)
    drawing = [cases[index] for index in places]
    for way, again in _each_way(drawing, run) if may_help and not stuck else ():
        wrong = [case for case, record in again if not passes(case, record)]
        drawn = all(record.draws >= len(script_of(case)) for case, record in again)
        charged = way not in _SHORT or any(case.span[1] in case.draws for case in wrong)
        if drawn and charged and 2 * len(wrong) < len(failed):
            chosen = [replace(case, steering=way) for case in drawing]
            pairs = dict(enumerate(zip(cases, runs, strict=True)))
            pairs.update(zip(places, zip(chosen, run(chosen), strict=True), strict=True))
            return Steered([c for c, _ in pairs.values()], [r for _, r in pairs.values()])
    miscounts = any(runs[index].draws != len(cases[index].draws) for index in failed)
    if failed and (miscounts or 2 * len(failed) >= len(places)):
        doubt = (
            f"{len(failed)} of the {len(places)} cases with random values failed. If the program "
            "draws them in a way that the grader cannot steer, it may be right."
        )
        return Steered(cases, runs, doubt)
    return Steered(cases, runs)
