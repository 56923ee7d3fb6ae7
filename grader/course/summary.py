"""What the terminal shows when a class has been graded."""

from collections.abc import Iterable, Iterator

from grader.adjust import grade_of
from grader.course.feedback import Release
from grader.course.regrade import Comparison
from grader.course.run import ClassRun, GradedClass
from grader.reports.table import class_table
from grader.text import inert_log, listed, one_line, plural, points, shorten

_REASON_WIDTH = 300


def summary(run: ClassRun, graded: GradedClass) -> str:
    parts = [class_table(graded.results), *_sections(run, graded)]
    return inert_log("\n\n".join(part for part in parts if part))


def _sections(run: ClassRun, graded: GradedClass) -> Iterator[str]:
    looks = [
        f"{result.student}: {shorten(' '.join(result.attention), _REASON_WIDTH)}"
        for result in graded.results
        if result.attention
    ]
    yield _section("Needs a look", looks)
    waiting = [
        f"{result.student}: {listed(result.unmarked)}"
        for result in graded.results
        if result.unmarked and grade_of(result) is None
    ]
    yield _section("No grade until marked, under 'checks' in the --adjust file", waiting)
    yield _section("Did not submit", run.roll.not_submitted)
    advice = "Could not be matched; give each a gradebook_id in the --adjust file"
    yield _section(advice, run.roll.unmatched)
    if graded.comparison:
        yield from _changes(graded.comparison)
    if run.book and graded.filled:
        yield _section("Before you import the gradebook", graded.filled.warnings)
        maxima = listed(map(points, sorted({row.maximum for row in run.book.rows})), "or")
        yield one_line(
            f"Filled {plural(graded.filled.written, 'grade')} in the {run.book.lms} column "
            f"'{run.book.column.title}', out of {maxima}."
        )
    if run.output.release is Release.VISIBLE and any(c.hidden for c in run.assignment.checks):
        yield "The feedback has the visible checks only. Add --release to put final scores in it."
    yield one_line(f"Written to {run.output.path}: {listed(graded.written)}.")


def _changes(comparison: Comparison) -> Iterator[str]:
    changed = _section("Changed since the last run", map(str, comparison.changes))
    yield changed or "No score changed since the last run."
    yield _section("New since the last run", comparison.added)
    yield _section("In the last run but not this one", comparison.removed)


def _section(heading: str, lines: Iterable[str]) -> str:
    shown = [f"  {one_line(line)}" for line in lines]
    return "\n".join([f"{heading} ({len(shown):,}):", *shown]) if shown else ""
