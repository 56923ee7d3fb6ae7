"""What a class's results add up to. Students are referred to by their place in the results."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.adjust.rules import grade_of
from grader.model import CheckResult, Result, Status
from grader.reports.html.detail import graded_by_hand
from grader.reports.html.reteach import Reteach, find_causes

_BANDS = 10


@dataclass
class Band:
    """One bar of the histogram."""

    label: str
    description: str
    students: list[int] = field(default_factory=list)


@dataclass
class PassRate:
    check: CheckResult
    passed: int = 0
    not_judged: int = 0
    missed_by: list[int] = field(default_factory=list)

    @property
    def graded(self) -> int:
        return self.passed + len(self.missed_by)

    @property
    def percent(self) -> int:
        """Rounded down, so that 100% means everyone."""
        return 100 * self.passed // self.graded


@dataclass(frozen=True)
class Summary:
    graded: int
    median: float
    mean: float
    max_score: float
    full_marks: int
    bands: list[Band]
    pass_rates: list[PassRate]
    reteach: Reteach
    to_mark: list[int]
    needs_a_look: list[int]


def summarise(results: Sequence[Result]) -> Summary:
    """An incomplete result is in no figure, and one graded by hand in none about checks."""
    graded = {place: r for place, r in enumerate(results) if grade_of(r) is not None}
    judged = {place: r for place, r in enumerate(results) if r.complete and not graded_by_hand(r)}
    scores = [result.score or 0 for result in graded.values()]
    return Summary(
        graded=len(graded),
        median=statistics.median(scores or [0]),
        mean=statistics.fmean(scores or [0]),
        max_score=max((result.max_score for result in results), default=0),
        full_marks=sum((r.score or 0) >= r.max_score for r in graded.values()),
        bands=_histogram(graded),
        pass_rates=_pass_rates(judged),
        reteach=find_causes(judged),
        to_mark=[place for place, r in enumerate(results) if r.complete and place not in graded],
        needs_a_look=[place for place, r in enumerate(results) if r.attention or not r.complete],
    )


def _histogram(graded: dict[int, Result]) -> list[Band]:
    width = 100 // _BANDS
    bands = [Band(f"{low}", f"{low}% to under {low + width}%") for low in range(0, 100, width)]
    bands.append(Band("100", "full marks"))
    for place, result in graded.items():
        share = (result.score or 0) / result.max_score if result.max_score else 1
        bands[min(max(int(round(share * _BANDS, 9)), 0), _BANDS)].students.append(place)
    return bands


def _pass_rates(graded: dict[int, Result]) -> list[PassRate]:
    rates: dict[str, PassRate] = {}
    for place, result in graded.items():
        for check in result.checks:
            if check.status is Status.UNMARKED:
                continue
            rate = rates.get(check.id) or rates.setdefault(check.id, PassRate(check))
            if check.status is Status.PASSED:
                rate.passed += 1
            else:
                rate.missed_by.append(place)
                rate.not_judged += check.status is not Status.FAILED
    return list(rates.values())
