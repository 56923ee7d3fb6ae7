"""The class's list and each student's page, for all staff."""

from collections.abc import Iterator
from typing import NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from grader.service import access
from grader.service.access import TheAssignment, TheClassroom, TheStudent, Visitor
from grader.service.pages.listing import listing, natural
from grader.service.pages.settings import assignment_fields, student_fields
from grader.service.standings import Standing
from grader.service.veil import Veil, label_of, work_label
from grader.service.views import page
from grader.service.work import Work

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.staff_session)])


class Row(NamedTuple):
    standing: Standing
    label: str
    # These are empty where names are hidden.
    full_name: str
    group: str

    @property
    def tags(self) -> Iterator[tuple[str, str]]:
        """Each with its badge's style."""
        each, result = self.standing, self.standing.result
        if each.unmarked:
            yield "unmarked", ""
        if each.outdated:
            yield "new attempt since marking", "error"
        elif result and result.attention:
            yield "needs a look", "error"
        for change in result.adjustments if result else ():
            yield change.kind, ""
        if each.record.entry.extension:
            yield "extension", ""

    @property
    def text(self) -> str:
        tags = [tag for tag, _ in self.tags] if self.standing.result else ["not submitted"]
        return " ".join([self.label, self.full_name, self.group, *tags])

    @property
    def share(self) -> float:
        result = self.standing.result
        if not result or result.score is None:
            return -1 if result else -2
        return result.score / (result.max_score or 1)


def _row(standing: Standing, assignment: str, *, hidden: bool) -> Row:
    student, label = standing.student, label_of(standing, assignment, hidden=hidden)
    team = [work_label(standing, assignment, hidden=hidden)] if standing.team else []
    if hidden:
        return Row(standing, label, "", "".join(team))
    return Row(standing, label, student.full_name, " · ".join([*student.sections, *team]))


@router.get("/assignments/{id}/class")
def class_page(
    request: Request, visitor: Visitor, assignment: TheAssignment, classroom: TheClassroom
) -> Response:
    hidden = classroom.hides_names(assignment, visitor)
    standings = [s for s in classroom.standings(assignment) if visitor.oversees(s.student)]
    results = [each.result for each in standings if each.result]
    origins = (each.counted.origin for each in standings if each.counted)
    rows = [_row(each, assignment.name, hidden=hidden) for each in standings]
    return page(
        request,
        "class.html",
        assignment=assignment,
        standings=standings,
        outdated=sum(result.assignment_digest != assignment.digest for result in results),
        for_lms=any(origin and origin.feedback_path for origin in origins),
        unmarked=sum(bool(each.unmarked) for each in standings),
        fields=assignment_fields(classroom.settings.get(assignment.name)),
        students=listing(
            request,
            rows,
            lambda row: row.text,
            {
                "student": lambda row: natural(row.label),
                "group": lambda row: natural(row.group),
                "attempts": lambda row: len(row.standing.attempts),
                "grade": lambda row: row.share,
            },
        ),
    )


@router.get("/assignments/{id}/students/{person}")
def student_page(
    request: Request,
    visitor: Visitor,
    assignment: TheAssignment,
    student: TheStudent,
    classroom: TheClassroom,
) -> Response:
    standing = classroom.standing(assignment, student)
    hidden = classroom.hides_names(assignment, visitor)
    row, grade = _row(standing, assignment.name, hidden=hidden), standing.result
    if hidden and grade:
        team = standing.team
        people = map(classroom.member, team.people) if team else [student]
        grade = Veil(people, team.name if team else "").result(grade, row.label)
    return page(
        request,
        "student.html",
        assignment=assignment,
        standing=standing,
        row=row,
        grade=grade,
        hidden=hidden,
        history=Work.history(classroom, visitor, standing),
        fields=student_fields(classroom.settings.get(assignment.name), standing, assignment),
    )
