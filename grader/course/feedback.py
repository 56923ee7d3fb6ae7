"""What one student is handed back."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from grader import scoring
from grader.model import Adjustment, CheckResult, Result, Status
from grader.reports import html, text


class Release(Enum):
    """How much a student is told where the assignment has hidden checks."""

    VISIBLE = "the visible checks"
    SCORES = "those, the hidden checks' total and the final score"
    ALL = "everything"


def released(result: Result, release: Release) -> Result:
    """The student's view of a result that has had its marks and adjustments."""
    theirs = scoring.for_student(result, show_hidden=release is Release.ALL)
    hidden = [check for check in result.checks if check.hidden]
    if release is Release.ALL or not hidden:
        return theirs
    if release is Release.SCORES and result.complete:
        final = ("score", "raw_score", "max_score", "hidden_points", "adjustments")
        checks = (*theirs.checks, *_totals(hidden))
        return replace(theirs, checks=checks, **{name: getattr(result, name) for name in final})
    if not result.is_overridden:
        return theirs
    # The visible checks' total would be taken for the grade, and has nothing to do with it.
    withheld = Adjustment("override", 0, "The instructor has set your score by hand.")
    return replace(theirs, score=None, raw_score=None, adjustments=(withheld, *theirs.adjustments))


def _totals(hidden: list[CheckResult]) -> list[CheckResult]:
    """One row for the hidden checks that have a score, and one for those that wait for a mark."""
    rows = []
    for waiting in (False, True):
        if group := [check for check in hidden if (check.status is Status.UNMARKED) == waiting]:
            score, most = scoring.total(group), round(sum(c.max_score for c in group), 2)
            status = Status.PASSED if score >= most else Status.FAILED
            row = CheckResult("hidden", "Hidden checks", status, score / (most or 1), score, most)
            if waiting:
                row = replace(row, id="hidden-unmarked", status=Status.UNMARKED)
            rows.append(replace(row, message="Their details are not shown."))
    return rows


def feedback_files(
    title: str, theirs: Result, sources: Mapping[str, str], assignment: str | None = None
) -> tuple[str, str]:
    """The text and the page. `assignment` is a name by which students can replay a case."""
    return text.render(theirs), html.feedback_page(title, theirs, sources, assignment)
