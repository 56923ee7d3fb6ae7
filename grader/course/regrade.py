"""What changed between two runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.model import Result
from grader.text import points


@dataclass(frozen=True)
class Change:
    student: str
    before: float | None
    after: float | None
    # Each check or adjustment that moved, such as "winning 0 → 8".
    causes: tuple[str, ...]

    def __str__(self) -> str:
        why = f" ({', '.join(self.causes)})" if self.causes else ""
        return f"{self.student}: {_shown(self.before)} → {_shown(self.after)}{why}"


@dataclass(frozen=True)
class Comparison:
    changes: Sequence[Change]
    added: Sequence[str]
    removed: Sequence[str]


def compare(before: Iterable[Result], after: Iterable[Result]) -> Comparison:
    old = {result.student: result for result in before}
    new = {result.student: result for result in after}
    changes = [change(old[student], new[student]) for student in new if student in old]
    return Comparison(
        [found for found in changes if found],
        [student for student in new if student not in old],
        [student for student in old if student not in new],
    )


def change(before: Result, after: Result) -> Change | None:
    causes = tuple(_causes(before, after))
    if before.score == after.score and not causes:
        return None
    return Change(after.student, before.score, after.score, causes)


def _causes(before: Result, after: Result) -> Iterator[str]:
    if before.raw_score is not None and after.raw_score is not None:
        yield from _moved(_check_scores(before), _check_scores(after))
    yield from _moved(*({a.kind: points(a.points) for a in r.adjustments} for r in (before, after)))


def _check_scores(result: Result) -> dict[str, str]:
    scores = {check.id: points(check.score) for check in result.checks}
    return scores | dict.fromkeys(result.unmarked, "unmarked")


def _moved(old: dict[str, str], new: dict[str, str]) -> Iterator[str]:
    for name in {**old, **new}:
        if old.get(name, "0") != new.get(name, "0"):
            yield f"{name} {old.get(name, '0')} → {new.get(name, '0')}"


def _shown(score: float | None) -> str:
    return "no grade" if score is None else points(score)
