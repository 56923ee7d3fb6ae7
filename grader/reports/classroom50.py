"""A result as Classroom 50's result.json, in which every score is a whole number."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timezone
from typing import Any

from grader.model import CheckResult, Result, Status
from grader.reports.text import details, score_line
from grader.text import one_line

# What stands in for a link outside Classroom 50's runner, which allows no empty one.
_NO_LINK = "about:blank"


def render(result: Result, environment: Mapping[str, str]) -> str:
    """Who handed in what comes from the runner's environment."""
    now = datetime.now(timezone.utc)
    given = {name: value for name, value in environment.items() if value}
    commit = given.get("COMMIT_URL", _NO_LINK)
    tests = [] if result.grader_failed else _tests(result)
    report = {
        "schema": "classroom50/result/v1",
        "classroom": given.get("CLASSROOM", "local"),
        "assignment": given.get("ASSIGNMENT", result.assignment),
        "assignment_type": given.get("ASSIGNMENT_TYPE", "individual"),
        "owner": given.get("OWNER", result.student),
        "submission": given.get("SUBMISSION_TAG", f"submit/{now:%Y-%m-%dT%H-%M-%SZ}-local"),
        "commit": commit,
        "release": given.get("RELEASE_URL", _NO_LINK),
        "review": given.get("REVIEW_URL", commit),
        "datetime": f"{now:%Y-%m-%dT%H:%M:%SZ}",
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }
    return json.dumps(report, indent=2) + "\n"


def scale_for(points: Iterable[float]) -> int:
    """What points are multiplied by to make them all whole, which keeps every check's weight."""
    hundredths = [round(value * 100) for value in points]
    return next(scale for scale in (1, 10, 100) if not any(n % (100 // scale) for n in hundredths))


def whole_scores(checks: Sequence[CheckResult], scale: int) -> list[int]:
    """Rounded so that they add up to the rounded total, but never up to full marks."""
    exact = [round(check.score * scale, 6) for check in checks]
    scores = [math.floor(value) for value in exact]
    spare = math.floor(sum(exact) + 0.5) - sum(scores)
    may_rise = [
        index
        for index, check in enumerate(checks)
        if scores[index] < exact[index] and scores[index] + 1 < round(check.max_score * scale)
    ]
    for index in sorted(may_rise, key=lambda index: scores[index] - exact[index])[:spare]:
        scores[index] += 1
    return scores


def _name(check: CheckResult) -> str:
    """A row can only pass or fail, so its name must say that it is waiting."""
    waiting = ", which your instructor marks later" if check.status is Status.UNMARKED else ""
    return one_line(check.title) + waiting


def _tests(result: Result) -> list[dict[str, Any]]:
    scale = scale_for([result.hidden_points, *(check.max_score for check in result.checks)])
    tests = [
        {
            "test-name": _name(check),
            "passed": check.status is Status.PASSED,
            "score": score,
            "max-score": round(check.max_score * scale),
            "id": check.id,
            "status": check.status.value,
            "message": details(check),
        }
        for check, score in zip(result.checks, whole_scores(result.checks, scale), strict=True)
    ]
    if result.hidden_points:
        # Classroom 50 shows a bare score, which without this row would read as 100%.
        row = {"passed": False, "score": 0, "max-score": round(result.hidden_points * scale)}
        name = "Hidden checks, which your instructor runs later"
        tests.append({"test-name": name, **row, "message": score_line(result)})
    return tests
