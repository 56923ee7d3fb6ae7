"""Marks given by hand, laid over a result. They are stored apart, so a regrade keeps them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.model import Check, CheckResult, Result, Rubric, Status
from grader.text import points

# The mistake of a manual check that lost points. Its message has a line for each ticked item.
MARKED_DOWN = "marked-down"


@dataclass(frozen=True)
class Mark:
    """What a person said about one check: ticked items, or a score that overrides them."""

    items: tuple[str, ...] = ()
    score: float | None = None
    comment: str = ""


def rubrics_of(checks: Iterable[Check]) -> dict[str, Rubric]:
    return {check.id: check.config for check in checks if isinstance(check.config, Rubric)}


def apply_marks(result: Result, marks: Mapping[str, Mark], rubrics: Mapping[str, Rubric]) -> Result:
    """`result` must be as the grader gave it. Lateness is applied afterwards."""
    if not marks:
        return result
    checks = [
        _marked(check, marks[check.id], rubrics.get(check.id)) if check.id in marks else check
        for check in result.checks
    ]
    passed = {check.id for check in checks if check.status is Status.PASSED}
    freed = [c for c in checks if c.status is Status.SKIPPED and c.blocked_by in passed]
    checks = [_to_be_marked(c) if c in freed and c.id in rubrics else c for c in checks]
    scored = {id for id, mark in marks.items() if id in rubrics or mark.score is not None}
    # An incomplete result with no error had nothing to grade, so every check needs a score.
    unjudged = [c for c in result.checks if c.status is Status.ERROR] or result.checks
    complete = result.complete or all(check.id in scored for check in unjudged)
    answered = {check.message for check in unjudged} if complete and not result.complete else ()
    attention = [
        *(reason for reason in result.attention if reason not in answered),
        *_doubts(checks, [check for check in freed if check.id not in rubrics]),
    ]
    score = round(sum(check.score for check in checks), 2) if complete else None
    return replace(
        result,
        checks=tuple(checks),
        complete=complete,
        score=score,
        raw_score=score,
        attention=tuple(attention),
    )


def _doubts(checks: Sequence[CheckResult], freed: Sequence[CheckResult]) -> Iterator[str]:
    for check in checks:
        if check.score > check.max_score:
            yield f"The score for {check.id} is above its {points(check.max_score)} points."
    for check in freed:
        yield f"{check.id} was not judged because {check.blocked_by} failed. Give it a score too."


def _to_be_marked(check: CheckResult) -> CheckResult:
    message = "This is marked by hand, and has no mark yet."
    return replace(check, status=Status.UNMARKED, message=message, blocked_by=None)


def _marked(check: CheckResult, mark: Mark, rubric: Rubric | None) -> CheckResult:
    if rubric is not None:
        ticked = [item for item in rubric.items if item.id in mark.items]
        said = [f"{item.title} ({item.points:+g})" for item in ticked]
        start = 0 if rubric.starts_at_zero else check.max_score
        by_items = min(max(start + sum(item.points for item in ticked), 0), check.max_score)
        score = by_items if mark.score is None else mark.score
        if mark.score is not None and score < check.max_score:
            said.append(f"The instructor gave this {points(score)}.")
    elif mark.score is None:
        return replace(check, message=_lines(check.message, mark.comment))
    else:
        score = mark.score
        still_wrong = check.status is Status.FAILED and score < check.max_score
        said = [check.message] if still_wrong else []
        said.append(f"The instructor set this check's score to {points(score)}.")
    message, score = _lines(*said, mark.comment), round(score, 2)
    if score >= check.max_score:
        passed = CheckResult(check.id, check.title, Status.PASSED, 1.0, score, check.max_score)
        return replace(passed, message=message, hidden=check.hidden)
    return replace(
        check,
        status=Status.FAILED,
        fraction=score / check.max_score,
        score=score,
        message=message or f"The instructor gave this {points(score)}.",
        mistake=MARKED_DOWN if rubric else check.mistake,
        blocked_by=None,
    )


def deductions(check: CheckResult) -> list[str]:
    """The titles of the ticked items that cost a marked check points."""
    return re.findall(r"(?m)^(.+) \(-[\d.]+\)$", check.message)


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
