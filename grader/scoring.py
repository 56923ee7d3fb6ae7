"""Points from verdicts, and the student's view of a result. All pure functions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from grader.model import Assignment, Check, CheckResult, Result, Status, Verdict


def score_checks(
    checks: Sequence[Check], verdicts: Mapping[str, Verdict]
) -> tuple[CheckResult, ...]:
    """Put points on verdicts. A check whose prerequisite did not pass is skipped."""
    scored: dict[str, CheckResult] = {}
    titles = {check.id: check.title for check in checks}
    for check in checks:
        verdict = verdicts[check.id]
        if verdict.blocked_by in titles:
            advice = f'Mend "{titles[verdict.blocked_by]}" first.'
            verdict = replace(verdict, message=f"{verdict.message} {advice}")
        unmet = [scored[id] for id in check.requires if scored[id].status is not Status.PASSED]
        if unmet and verdict.status in (Status.PASSED, Status.FAILED, Status.UNMARKED):
            message = f'Not judged until "{unmet[0].title}" passes.'
            verdict = Verdict(Status.SKIPPED, message=message, blocked_by=unmet[0].id)
        scored[check.id] = CheckResult(
            id=check.id,
            title=check.title,
            score=_earned(check.points, verdict.fraction),
            max_score=check.points,
            hint=check.hint if verdict.status is Status.FAILED else None,
            hidden=check.hidden,
            **vars(verdict),
        )
    return tuple(scored.values())


def _earned(points: float, fraction: float) -> float:
    """Rounded to a hundredth, but never up to full marks."""
    score = round(points * fraction, 2)
    return max(0, round(points - 0.01, 2)) if fraction < 1 and score >= points else score


def total(checks: Iterable[CheckResult]) -> float:
    return round(sum(check.score for check in checks), 2)


def ungraded(assignment: Assignment, student: str, reason: str, *, our_fault: bool) -> Result:
    """An incomplete result: there was nothing to grade, or the grader failed."""
    verdict = Verdict(Status.ERROR if our_fault else Status.SKIPPED, message=reason)
    return Result(
        assignment=assignment.name,
        student=student,
        files=(),
        complete=False,
        score=None,
        max_score=assignment.max_score,
        raw_score=None,
        checks=score_checks(assignment.checks, {c.id: verdict for c in assignment.checks}),
        hidden_points=assignment.withheld_points,
        notes=(reason,),
        attention=(reason,),
        assignment_digest=assignment.digest,
    )


def for_student(result: Result, *, show_hidden: bool = False) -> Result:
    """The one gate between a result and a student: it removes all that is not theirs to see."""
    hidden = [] if show_hidden else [check for check in result.checks if check.hidden]
    if not hidden:
        return replace(result, attention=())
    shown = tuple(check for check in result.checks if not check.hidden)
    if result.grader_failed and not any(check.status is Status.ERROR for check in shown):
        failure = "The grader failed on a hidden check, so there is no grade yet."
        shown = tuple(
            replace(check, status=Status.ERROR, fraction=0, score=0, message=failure)
            for check in shown
        )
    score = total(shown) if result.complete else None
    return replace(
        result,
        checks=shown,
        score=score,
        raw_score=score,
        max_score=round(sum(check.max_score for check in shown), 2),
        hidden_points=round(result.hidden_points + sum(c.max_score for c in hidden), 2),
        # The size of a penalty or an override would give away the hidden score.
        adjustments=tuple(
            replace(change, points=0) for change in result.adjustments if change.kind != "override"
        ),
        attention=(),
    )
