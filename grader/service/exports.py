"""The files that an instructor takes away, made by the code that `grader grade` uses."""

from collections.abc import Iterator, Sequence

from grader.course import exports
from grader.gradebooks import Filled, read_gradebook
from grader.model import Assignment, Result, SourceFile
from grader.reports.html import class_report
from grader.service.classroom import Classroom
from grader.service.gradebook import fill_gradebook
from grader.service.standings import Standing


def results_of(standings: Sequence[Standing]) -> list[Result]:
    return [each.result for each in standings if each.result]


def report(classroom: Classroom, assignment: Assignment) -> Iterator[str]:
    standings = classroom.standings(assignment)
    counted = {each.student.name: each.counted for each in standings}
    return class_report(
        assignment.title,
        results_of(standings),
        lambda result: classroom.sources(counted[result.student], result),
        not_submitted=_absent(standings),
    )


def grades_csv(standings: Sequence[Standing]) -> bytes:
    names = {each.student.name: each.student.full_name for each in standings}
    return exports.grades_csv(results_of(standings), names, _absent(standings))


def gradebook(
    classroom: Classroom, assignment: Assignment, file: SourceFile, column: str
) -> Filled:
    titles = assignment.title, assignment.name
    book = read_gradebook(file.data, file.path, titles, column or None)
    return fill_gradebook(book, classroom.standings(assignment))


def _absent(standings: Sequence[Standing]) -> list[str]:
    return [each.student.name for each in standings if not each.result]
