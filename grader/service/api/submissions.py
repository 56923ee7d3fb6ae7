"""Handing in, and reading the result."""

from datetime import datetime
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from grader.service import access
from grader.service.access import Form, TheAssignment, TheClassroom, TokenHolder
from grader.service.allowance import Allowance
from grader.service.api.describing import file_of, multipart, refusals
from grader.service.classroom import State
from grader.service.settings import Counts
from grader.service.transfers import download, uploaded
from grader.service.work import Work

router = APIRouter(prefix="/api/v1", responses=refusals(400, 401, 404, 413, 422))


class AssignmentInfo(BaseModel):
    id: str
    title: str
    max_score: float
    due: datetime | None = Field(description="The caller's own, after any extension.")
    counts: Counts
    closes: datetime | None
    attempts_left: int | None


class Receipt(BaseModel):
    id: str


class Comment(BaseModel):
    check: str
    file: str
    line: int
    text: str


class SubmissionInfo(Receipt):
    assignment: str
    student: str
    filename: str
    received_at: datetime
    state: State
    result: dict[str, Any] | None = Field(description="As `grader check --format json` gives.")
    comments: list[Comment] = Field(description="Markers' comments on lines, once released.")


@router.get("/assignments")
def list_assignments(caller: TokenHolder, classroom: TheClassroom) -> list[AssignmentInfo]:
    infos = []
    for name, assignment in classroom.assignments.items():
        settings = classroom.settings.get(name)
        allowed = Allowance.of(
            settings, classroom.grades.record(assignment, classroom.member(caller.id))
        )
        infos.append(
            AssignmentInfo(
                id=name,
                title=assignment.title,
                max_score=assignment.max_score + assignment.withheld_points,
                due=allowed.due,
                counts=settings.counts,
                closes=allowed.closes,
                attempts_left=allowed.attempts_left,
            )
        )
    return infos


@router.post(
    "/assignments/{id}/submissions",
    status_code=202,
    responses=refusals(403, 429),
    openapi_extra=multipart(),
)
def submit(
    caller: TokenHolder, assignment: TheAssignment, form: Form, classroom: TheClassroom
) -> Receipt:
    """Send a source file, several, or a zip. It is on disk before the answer is sent."""
    file = uploaded(form, classroom.limits.megabytes)
    return Receipt(id=classroom.submit(assignment, caller, file))


@router.get("/assignments/{id}/submissions")
def list_own_submissions(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom
) -> list[SubmissionInfo]:
    """The caller's, or their team's. Oldest first."""
    own = classroom.standing(assignment, classroom.member(caller.id))
    return [_describe(work) for work in Work.history(classroom, caller, own)]


@router.get("/submissions/{id}")
def get_submission(caller: TokenHolder, id: str, classroom: TheClassroom) -> SubmissionInfo:
    return _describe(Work.open(classroom, caller, access.own_attempt(classroom, caller, id)))


@router.get("/submissions/{id}/file", **file_of("application/octet-stream"))
def get_submitted_file(caller: TokenHolder, id: str, classroom: TheClassroom) -> Response:
    work = Work.open(classroom, caller, access.own_attempt(classroom, caller, id))
    return download(work.filename, classroom.submissions.upload(work.attempt))


def _describe(work: Work) -> SubmissionInfo:
    return SubmissionInfo(
        id=work.attempt.id,
        assignment=work.attempt.assignment,
        student=work.sender,
        filename=work.filename,
        received_at=work.attempt.received,
        state=work.classroom.state(work.attempt),
        result=work.result.to_dict() if work.result else None,
        comments=[Comment.model_validate(each, from_attributes=True) for each in work.comments],
    )
