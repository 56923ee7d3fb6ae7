"""The roster, staff, teams and the log."""

from datetime import datetime
from typing import Annotated

from fastapi import Query, Request
from pydantic import BaseModel

from grader.service import access
from grader.service.access import Form, TheAssignment, TheClassroom, TokenHolder
from grader.service.api.describing import multipart, router_for
from grader.service.enrolment import enrol
from grader.service.people import Role
from grader.service.transfers import link_to, roster_in

router = router_for("instructors", access.instructor_token)


class Person(BaseModel):
    id: int
    name: str
    full_name: str
    has_access: bool
    role: Role
    sections: list[str]


class Name(BaseModel):
    name: str


class Link(Name):
    token: str
    link: str


class LogLine(BaseModel):
    at: datetime
    actor: str
    assignment: str
    student: str
    text: str


def _link(request: Request, name: str, token: str) -> Link:
    return Link(name=name, token=token, link=link_to(request, token))


@router.get("/roster")
def get_roster(classroom: TheClassroom) -> list[Person]:
    return [Person.model_validate(s, from_attributes=True) for s in classroom.people.students()]


@router.post("/roster", openapi_extra=multipart("encoding"))
def import_roster(
    request: Request, caller: TokenHolder, form: Form, classroom: TheClassroom
) -> list[Link]:
    """Enrol students. Only those who are new get a link, and it cannot be shown again."""
    students = roster_in(form).students
    with classroom.database.writing():
        new = [m for m, is_new in enrol(classroom.people, students, by=caller.name) if is_new]
        return [_link(request, m.name, classroom.accounts.grant(m, by=caller.name)) for m in new]


@router.delete("/roster", status_code=204)
def remove_from_roster(caller: TokenHolder, name: str, classroom: TheClassroom) -> None:
    """The student's work is kept, and counts again if they are enrolled again."""
    classroom.people.remove(classroom.accounts.find(name).id, by=caller.name, keep_role=True)


@router.post("/tokens", status_code=201)
def issue_token(request: Request, caller: TokenHolder, body: Name, classroom: TheClassroom) -> Link:
    """A token that opens only what a student may see."""
    return _link(request, body.name, classroom.accounts.issue_to_student(body.name, by=caller.name))


@router.delete("/tokens", status_code=204)
def revoke_tokens(caller: TokenHolder, name: str, classroom: TheClassroom) -> None:
    """A student's. What a member of staff holds as staff is left alone."""
    classroom.accounts.revoke(name, by=caller.name)


@router.get("/staff")
def get_staff(classroom: TheClassroom) -> list[Person]:
    return [Person.model_validate(m, from_attributes=True) for m in classroom.people.staff()]


@router.get("/assignments/{id}/teams")
def get_teams(assignment: TheAssignment, classroom: TheClassroom) -> dict[str, list[str]]:
    return {team.name: list(team.names) for team in classroom.teams.all(assignment.name)}


@router.patch("/assignments/{id}/teams")
def change_teams(
    caller: TokenHolder,
    assignment: TheAssignment,
    body: dict[str, list[str]],
    classroom: TheClassroom,
) -> dict[str, list[str]]:
    """Give each named team these members. An empty list dissolves it."""
    teams = {team: list(map(classroom.accounts.find, names)) for team, names in body.items()}
    classroom.teams.set(assignment.name, teams, by=caller.name)
    return get_teams(assignment, classroom)


@router.get("/log")
def get_log(
    classroom: TheClassroom,
    search: str = "",
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    most: Annotated[int, Query(ge=1, le=10_000)] = 1000,
) -> list[LogLine]:
    """Who changed what, newest first."""
    return [LogLine(**vars(line)) for line in classroom.log.read(search, skip, most)]
