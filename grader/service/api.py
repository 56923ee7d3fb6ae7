"""The JSON API."""

import base64
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from grader import adjust
from grader.service import access, exports
from grader.service.access import Form, TheAssignment, TheClassroom, TokenHolder
from grader.service.accounts import Caller
from grader.service.attempts import Attempt
from grader.service.classroom import Classroom, State
from grader.service.enrolment import enrol
from grader.service.exports import results_of
from grader.service.roster import read_roster
from grader.service.settings import Counts, Settings
from grader.service.standings import Standing
from grader.service.transfers import download, field, uploaded
from grader.text import did_you_mean
from grader.version import FORMAT


class Refusal(BaseModel):
    detail: str


class AssignmentInfo(BaseModel):
    id: str
    title: str
    max_score: float
    due: datetime | None = Field(description="The caller's own, after any extension.")
    counts: Counts


class Receipt(BaseModel):
    id: str


class SubmissionInfo(Receipt):
    assignment: str
    student: str
    filename: str
    received_at: datetime
    state: State
    result: dict[str, Any] | None = Field(description="As `grader check --format json` gives.")


class SettingsBody(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    counts: Counts
    released: bool = Field(description="Whether students see their hidden results.")
    adjustments: dict[str, Any] = Field(
        json_schema_extra={key: value for key, value in adjust.SCHEMA.items() if key != "$schema"}
    )


class Change(BaseModel):
    submission: str
    student: str
    before: float | None
    after: float | None
    causes: list[str]


class Regrade(BaseModel):
    waiting: int
    changes: list[Change]


class FilledGradebook(BaseModel):
    base64: str = Field(description="The filled copy, in the encoding of the export.")
    written: int
    warnings: list[str]


class Student(BaseModel):
    id: int
    name: str
    full_name: str
    has_access: bool


class Name(BaseModel):
    name: str


class Link(Name):
    token: str
    link: str


def link_for(request: Request, name: str, token: str) -> Link:
    # A browser does not send what follows the #, so no server or proxy can log it.
    return Link(name=name, token=token, link=f"{request.base_url}login#{token}")


def _multipart(*text_fields: str) -> dict[str, Any]:
    file = {"type": "string", "format": "binary"}
    properties = {"file": file, **{name: {"type": "string"} for name in text_fields}}
    schema = {"type": "object", "properties": properties, "required": ["file"]}
    content = {"multipart/form-data": {"schema": schema}}
    return {"requestBody": {"required": True, "content": content}}


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal} for status in statuses}


def _file_of(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


everyone = APIRouter(prefix="/api/v1", responses=_refusals(400, 401, 404, 413, 422))
instructors = APIRouter(
    prefix="/api/v1",
    tags=["instructors"],
    dependencies=[Depends(access.instructor_token)],
    responses=_refusals(400, 401, 403, 404, 413, 422),
)


@everyone.get("/assignments")
def list_assignments(caller: TokenHolder, classroom: TheClassroom) -> list[AssignmentInfo]:
    return [
        AssignmentInfo(
            id=name,
            title=assignment.title,
            max_score=assignment.max_score + assignment.withheld_points,
            due=settings.due(caller.name),
            counts=settings.counts,
        )
        for name, assignment in classroom.assignments.items()
        for settings in [classroom.settings.get(name)]
    ]


@everyone.post(
    "/assignments/{id}/submissions",
    status_code=202,
    responses=_refusals(429),
    openapi_extra=_multipart(),
)
def submit(
    caller: TokenHolder, assignment: TheAssignment, form: Form, classroom: TheClassroom
) -> Receipt:
    """Send a source file, several, or a zip. It is on disk before the answer is sent."""
    file = uploaded(form, classroom.limits.megabytes)
    return Receipt(id=classroom.submit(assignment, caller, file))


@everyone.get("/assignments/{id}/submissions")
def list_own_submissions(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom
) -> list[SubmissionInfo]:
    """Oldest first."""
    own = classroom.standing(assignment, classroom.member(caller.id))
    return [_describe(classroom, caller, attempt, own) for attempt in own.attempts]


@everyone.get("/submissions/{id}")
def get_submission(caller: TokenHolder, id: str, classroom: TheClassroom) -> SubmissionInfo:
    attempt = access.own_attempt(classroom, caller, id)
    return _describe(classroom, caller, attempt, classroom.standing_with(attempt, caller))


@everyone.get("/submissions/{id}/file", **_file_of("application/octet-stream"))
def get_submitted_file(caller: TokenHolder, id: str, classroom: TheClassroom) -> Response:
    attempt = access.own_attempt(classroom, caller, id)
    return download(attempt.filename, classroom.submissions.upload(attempt))


def _describe(
    classroom: Classroom, caller: Caller, attempt: Attempt, within: Standing
) -> SubmissionInfo:
    result = classroom.result_for(caller, attempt, within)
    return SubmissionInfo(
        id=attempt.id,
        assignment=attempt.assignment,
        student=attempt.student,
        filename=attempt.filename,
        received_at=attempt.received,
        state=classroom.state(attempt),
        result=result.to_dict() if result else None,
    )


@instructors.get("/assignments/{id}/settings")
def get_settings(assignment: TheAssignment, classroom: TheClassroom) -> SettingsBody:
    now = classroom.settings.get(assignment.name)
    return SettingsBody(counts=now.counts, released=now.released, adjustments=dict(now.adjustments))


@instructors.put("/assignments/{id}/settings")
def set_settings(
    caller: TokenHolder, assignment: TheAssignment, body: SettingsBody, classroom: TheClassroom
) -> SettingsBody:
    """`adjustments` has the keys of the `--adjust` file, with students under their exact names."""
    wanted = Settings(body.counts, body.released, body.adjustments)
    names = {student.name for student in classroom.people.everyone()}
    for name in wanted.rules.students.keys() - names:
        raise HTTPException(422, f"No student is called '{name}'.{did_you_mean(name, names)}")
    classroom.change_settings(assignment, lambda old: replace(old, **dict(body)), by=caller.name)
    return body


@instructors.get("/assignments/{id}/results")
def get_results(assignment: TheAssignment, classroom: TheClassroom) -> dict[str, Any]:
    """The result that counts for each student, as in `results.json`."""
    results = results_of(classroom.standings(assignment))
    return {"format": FORMAT, "results": [result.to_dict() for result in results]}


@instructors.get("/assignments/{id}/grades.csv", **_file_of("text/csv"))
def get_grades(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return download("grades.csv", exports.grades_csv(classroom.standings(assignment)), "text/csv")


@instructors.post("/assignments/{id}/gradebook", openapi_extra=_multipart("column"))
def fill_gradebook(
    assignment: TheAssignment, form: Form, classroom: TheClassroom
) -> FilledGradebook:
    """Fill a copy of an LMS's gradebook export."""
    file = uploaded(form, classroom.limits.megabytes)
    filled = exports.gradebook(classroom, assignment, file, field(form, "column"))
    encoded = base64.b64encode(filled.data).decode()
    return FilledGradebook(base64=encoded, written=filled.written, warnings=list(filled.warnings))


@instructors.post("/assignments/{id}/regrade", status_code=202)
def start_regrade(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom
) -> Regrade:
    classroom.regrade(assignment, approved=True, by=caller.name)
    return get_regrade(assignment, classroom)


@instructors.get("/assignments/{id}/regrade")
def get_regrade(assignment: TheAssignment, classroom: TheClassroom) -> Regrade:
    """How many submissions are still waiting, and whose score the last regrade changed."""
    waiting = classroom.submissions.count_waiting(assignment.name)
    changes = classroom.regrades.attempts_changed(assignment.name)
    return Regrade(
        waiting=waiting, changes=[Change(submission=id, **asdict(c)) for id, c in changes]
    )


@instructors.get("/roster")
def get_roster(classroom: TheClassroom) -> list[Student]:
    return [Student.model_validate(s, from_attributes=True) for s in classroom.people.students()]


@instructors.post("/roster", openapi_extra=_multipart())
def import_roster(
    request: Request, caller: TokenHolder, form: Form, classroom: TheClassroom
) -> list[Link]:
    """Enrol students. Only those who are new get a link, and it cannot be shown again."""
    file = uploaded(form, classroom.limits.megabytes)
    students = read_roster(file.data, file.path)
    with classroom.database.writing():
        new = [m for m, is_new in enrol(classroom.people, students, by=caller.name) if is_new]
        tokens = {m.name: classroom.accounts.grant(m, by=caller.name) for m in new}
    return [link_for(request, name, token) for name, token in tokens.items()]


@instructors.delete("/roster", status_code=204)
def remove_from_roster(caller: TokenHolder, name: str, classroom: TheClassroom) -> None:
    """The student's work is kept, and counts again if they are enrolled again."""
    classroom.people.remove(classroom.accounts.find(name).id, by=caller.name, keep_role=True)


@instructors.post("/tokens", status_code=201)
def issue_token(request: Request, caller: TokenHolder, body: Name, classroom: TheClassroom) -> Link:
    """A student's token. Only `grader token` can make an instructor's."""
    return link_for(
        request, body.name, classroom.accounts.issue_to_student(body.name, by=caller.name)
    )


@instructors.delete("/tokens", status_code=204)
def revoke_tokens(caller: TokenHolder, name: str, classroom: TheClassroom) -> None:
    classroom.accounts.revoke(name, by=caller.name)
