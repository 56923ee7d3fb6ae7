"""Marks given by hand, laid over a result. They are stored apart, so a regrade keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from grader.model import CheckResult, Result, Rubric, Status
from grader.text import points


@dataclass(frozen=True)
class Mark:
    """What a person said about one check: ticked items, or a score that overrides them."""

    items: tuple[str, ...] = ()
    score: float | None = None
    comment: str = ""


def apply_marks(result: Result, marks: Mapping[str, Mark], rubrics: Mapping[str, Rubric]) -> Result:
    """`result` must be as the grader gave it. Lateness is applied afterwards."""
    if not marks:
        return result
    checks = tuple(
        _marked(check, marks[check.id], rubrics.get(check.id)) if check.id in marks else check
        for check in result.checks
    )
    scored = {id for id, mark in marks.items() if id in rubrics or mark.score is not None}
    unjudged = {c.id for c in result.checks if c.status is Status.ERROR or not result.files}
    complete = result.complete or unjudged <= scored
    score = round(sum(check.score for check in checks), 2) if complete else None
    return replace(result, checks=checks, complete=complete, score=score, raw_score=score)


def _marked(check: CheckResult, mark: Mark, rubric: Rubric | None) -> CheckResult:
    if rubric is None:
        said = [check.message] if mark.score is None or mark.score < check.max_score else []
        if mark.score is None:
            return replace(check, message=_lines(*said, mark.comment))
        score = mark.score
        said.append(f"The instructor set this check's score to {points(score)}.")
    else:
        ticked = [item for item in rubric.items if item.id in mark.items]
        said = [f"{item.title} ({item.points:+g})" for item in ticked]
        start = 0 if rubric.starts_at_zero else check.max_score
        by_items = min(max(start + sum(item.points for item in ticked), 0), check.max_score)
        score = by_items if mark.score is None else mark.score
    message, score = _lines(*said, mark.comment), round(score, 2)
    if score >= check.max_score:
        passed = CheckResult(check.id, check.title, Status.PASSED, 1.0, score, check.max_score)
        return replace(passed, message=message, hidden=check.hidden)
    return replace(
        check,
        status=Status.FAILED,
        fraction=score / check.max_score,
        score=score,
        message=message,
        blocked_by=None,
    )


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
