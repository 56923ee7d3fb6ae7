"""A class's scores as a table for the terminal."""

from collections.abc import Sequence
from statistics import mean, median

from tabulate import tabulate

from grader.adjust.rules import grade_of
from grader.model import Result, Status
from grader.text import one_line, plural, points, shorten

_NAME_WIDTH = 48
_CHECKS_SHOWN = 3


def class_table(results: Sequence[Result]) -> str:
    rows = [
        (shorten(one_line(result.student), _NAME_WIDTH), _score(result), _remarks(result))
        for result in results
    ]
    table = tabulate(
        rows,
        ("Student", "Score", "Points lost on"),
        colalign=("left", "right", "left") if rows else None,
        disable_numparse=True,
    )
    return f"{table}\n\n{_statistics(results)}"


def _score(result: Result) -> str:
    grade = grade_of(result)
    if grade is None:
        return "no grade" if result.score is None else f"{points(result.score)} so far"
    return f"{points(grade)}/{points(result.max_score)}"


def _remarks(result: Result) -> str:
    lost = [c.id for c in result.checks if c.status is Status.FAILED]
    if len(lost) > _CHECKS_SHOWN + 1:
        lost[_CHECKS_SHOWN:] = [f"{len(lost) - _CHECKS_SHOWN} more"]
    if skipped := sum(check.status is Status.SKIPPED for check in result.checks):
        lost.append(f"{skipped} not judged")
    tags = [change.kind for change in result.adjustments if change.kind != "comment"]
    if result.complete and grade_of(result) is None:
        tags.append("to mark")
    if result.attention:
        tags.append("needs a look")
    checks = ", ".join(lost) if result.raw_score is not None else ""
    return one_line(" ".join([checks, *(f"[{tag}]" for tag in tags)]).strip())


def _statistics(results: Sequence[Result]) -> str:
    scores = [grade for grade in map(grade_of, results) if grade is not None]
    line = f"{len(scores):,} of {plural(len(results), 'submission')} graded."
    if not scores:
        return line
    return f"{line} Mean {points(mean(scores))}, median {points(median(scores))}."
