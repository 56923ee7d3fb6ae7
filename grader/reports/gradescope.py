"""A result as Gradescope's results.json."""

import json
from typing import Any

from grader.model import CheckResult, Result, Status, to_plain
from grader.reports.text import DIFF_KEY, details, score_line
from grader.scoring import for_student
from grader.text import listed, one_line, visible


def render(result: Result) -> str:
    """Hidden checks in `result` count, and are marked for Gradescope to keep from the student."""
    theirs = for_student(result)
    graded = [f"Graded {listed(map(one_line, result.files))}."] if result.files else []
    report: dict[str, Any] = {
        "output": visible("\n".join([*graded, *theirs.notes, score_line(theirs)])),
        # The default would render a student's text as HTML.
        "output_format": "text",
        "stdout_visibility": "hidden",
    }
    # Without a score, Gradescope reports a failed autograder, and gives no grade.
    if not result.grader_failed:
        report["score"] = result.score or 0
        report["tests"] = [_test(check, n) for n, check in enumerate(result.checks, 1)]
    return json.dumps(to_plain(report), indent=2) + "\n"


def _test(check: CheckResult, number: int) -> dict[str, Any]:
    key = f"\n\n{DIFF_KEY}" if any(row.mark != " " for row in check.diff) else ""
    verdict = {
        "score": check.score,
        "max_score": check.max_score,
        "status": "passed" if check.status is Status.PASSED else "failed",
    }
    return {
        "name": one_line(check.title),
        "number": str(number),
        # With no score, Gradescope shows a test as neither passed nor failed.
        **({} if check.status is Status.UNMARKED else verdict),
        "output": details(check) + key,
        "output_format": "text",
        "visibility": "hidden" if check.hidden else "visible",
        "extra_data": {"id": check.id, "status": check.status},
    }
