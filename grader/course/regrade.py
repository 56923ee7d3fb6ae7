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
        yield from _moved(*({c.id: c.score for c in r.checks} for r in (before, after)))
    yield from _moved(*({a.kind: a.points for a in r.adjustments} for r in (before, after)))


def _moved(old: dict[str, float], new: dict[str, float]) -> Iterator[str]:
    for name in {**old, **new}:
        if old.get(name, 0) != new.get(name, 0):
            yield f"{name} {points(old.get(name, 0))} → {points(new.get(name, 0))}"


def _shown(score: float | None) -> str:
    return "no grade" if score is None else points(score)
