"""What a class's staff see of its LMS course: the roster, and each grade on its way there."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.errors import InputError
from grader.service import access
from grader.service.access import OwnForm, TheClassroom, Visitor
from grader.service.accounts import Caller
from grader.service.lti.columns import Column, Side
from grader.service.lti.outbox import Delivery
from grader.service.lti.setup_pages import moment, runs_the_server
from grader.service.lti.sync import Sync
from grader.service.lti.tool import TheTool
from grader.service.people import Member
from grader.service.transfers import field
from grader.service.veil import label_of
from grader.service.views import go_to, page

_SIDES: dict[Side, str] = {"grader": "the grader", "lms": "the LMS"}
_ORDER = ("failed", "waiting", "held", "sent")
_INSTRUCTORS = [Depends(access.instructor_session)]

router = APIRouter(
    prefix="/lti", include_in_schema=False, dependencies=[Depends(access.staff_session)]
)


def _sync(classroom: TheClassroom, tool: TheTool) -> Sync:
    if sync := tool.sync(tool.classes.number_of(classroom)):
        return sync
    raise HTTPException(404, "This class is not connected to a course in an LMS.")


TheSync = Annotated[Sync, Depends(_sync)]


def _column(id: int, sync: TheSync) -> Column:
    for column in sync.columns.all():
        if column.id == id:
            return column
    raise HTTPException(404, "There is no such gradebook column.")


TheColumn = Annotated[Column, Depends(_column)]


@router.get("/course")
def course_page(
    request: Request, visitor: Visitor, classroom: TheClassroom, tool: TheTool
) -> Response:
    number = tool.classes.number_of(classroom)
    owner = runs_the_server(visitor, number)
    if owner and not tool.sync(number):
        return go_to("/lti")
    sync = _sync(classroom, tool)
    links = [link for link in sync.members.links() if link.role == "student"]
    made_here = {link.person for link in links if link.made_here}
    return page(
        request,
        "lti/course.html",
        owner=owner,
        moment=moment,
        sync=sync,
        columns=[(each, sync.outbox.counts(each.id)) for each in sync.columns.all()],
        joined=len(links),
        unjoined=[member for member in sync.members.unjoined() if member.enrolled],
        newcomers=[member for member in classroom.people.students() if member.id in made_here],
    )


@router.post("/course/refresh")
def refresh(_: OwnForm, sync: TheSync) -> Response:
    sync.refresh()
    return go_to("/lti/course")


@router.post("/course/join", dependencies=_INSTRUCTORS)
def join(visitor: Visitor, form: OwnForm, sync: TheSync) -> Response:
    people = {str(member.id): member.id for member in sync.classroom.people.everyone()}
    newcomer, entry = (people.get(field(form, name)) for name in ("newcomer", "entry"))
    if not (newcomer and entry):
        raise InputError("Choose both students.")
    sync.members.join(newcomer, entry, by=visitor.name)
    return go_to("/lti/course")


@router.get("/columns/{id}")
def column_page(request: Request, visitor: Visitor, sync: TheSync, column: TheColumn) -> Response:
    classroom, rows = sync.classroom, _rows(sync, column, visitor)
    assignment = classroom.assignments.get(column.assignment)
    if assignment and classroom.hides_names(assignment, visitor):
        standings = classroom.standings(assignment)
        labels = {s.student.id: label_of(s, assignment.name, hidden=True) for s in standings}
        rows = [(Member(s.id, labels[s.id]), each) for s, each in rows if s.id in labels]
    rows.sort(key=lambda row: (_ORDER.index(row[1].state), row[0].name.casefold()))
    return page(
        request,
        "lti/column.html",
        column=column,
        rows=rows,
        moment=moment,
        zone=classroom.zone(column.assignment),
        lateness=sync.columns.lateness(column.assignment),
    )


@router.post("/columns/{id}/send")
def send_again(visitor: Visitor, form: OwnForm, sync: TheSync, column: TheColumn) -> Response:
    which = field(form, "which")
    people = [
        student.id
        for student, delivery in _rows(sync, column, visitor)
        if which in ("all", str(student.id)) or (which == "unsent" and delivery.state != "sent")
    ]
    sync.outbox.send_again(column.id, people)
    sync.hurry()
    return go_to(f"/lti/columns/{column.id}")


@router.post("/columns/{id}/pause", dependencies=_INSTRUCTORS)
def pause(visitor: Visitor, form: OwnForm, sync: TheSync, column: TheColumn) -> Response:
    paused = bool(field(form, "paused"))
    if paused != column.paused:
        said = f"{'Stopped' if paused else 'Resumed'} sending grades to {column.label}."
        with sync.classroom.database.writing():
            sync.columns.pause(column, paused)
            sync.classroom.log.record(visitor.name, said, column.assignment)
    return go_to(f"/lti/columns/{column.id}")


@router.post("/columns/{id}/lateness", dependencies=_INSTRUCTORS)
def choose_side(visitor: Visitor, form: OwnForm, sync: TheSync, column: TheColumn) -> Response:
    side = next((each for each in _SIDES if each == field(form, "side")), None)
    if not side:
        raise InputError("Choose who takes off the late penalty.")
    if side != sync.columns.lateness(column.assignment).side:
        said = f"The late penalty is taken off by {_SIDES[side]}."
        with sync.classroom.database.writing():
            sync.columns.choose_side(column.assignment, side)
            sync.classroom.log.record(visitor.name, said, column.assignment)
    return go_to(f"/lti/columns/{column.id}")


def _rows(sync: Sync, column: Column, visitor: Caller) -> list[tuple[Member, Delivery]]:
    deliveries = sync.outbox.of_column(column.id)
    return [
        (student, deliveries[student.id])
        for student in sync.classroom.people.everyone()
        if student.id in deliveries and visitor.oversees(student)
    ]
