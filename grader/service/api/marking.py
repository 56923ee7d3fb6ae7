"""Marks, for staff."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, Field

from grader.model import Rubric
from grader.service import access, marking
from grader.service.access import TheAssignment, TheClassroom, TokenHolder
from grader.service.api.describing import Body, router_for
from grader.service.work import Work

router = router_for("staff", access.staff_token)


class MarkBody(Body):
    items: list[str] = Field(default_factory=list)
    score: float | None = Field(None, description="Overrides the items, or an automatic check.")
    comment: str = Field("", max_length=marking.LONGEST_TEXT)
    revision: int = Field(
        marking.NO_REVISION, description="That of the mark that this replaces, or 0 if none."
    )


class MarkInfo(BaseModel):
    items: list[str]
    score: float | None
    comment: str
    revision: int
    marker: str


def _work(caller: TokenHolder, id: str, classroom: TheClassroom) -> Work:
    return Work.open(classroom, caller, access.own_attempt(classroom, caller, id))


TheWork = Annotated[Work, Depends(_work)]


@router.get("/assignments/{id}/rubrics")
def get_rubrics(assignment: TheAssignment, classroom: TheClassroom) -> dict[str, Rubric]:
    """Each manual check's items, with what markers have added or changed."""
    return classroom.rubrics.get(assignment)


@router.get("/submissions/{id}/marks")
def get_marks(work: TheWork) -> dict[str, MarkInfo]:
    """By check."""
    return {id: MarkInfo.model_validate(m, from_attributes=True) for id, m in work.marks.items()}


@router.put("/submissions/{id}/marks/{check}")
def set_mark(work: TheWork, check: str, body: MarkBody) -> dict[str, MarkInfo]:
    """Answered with 409 if the mark has changed since `revision`."""
    whole = marking.Edit(body.items, (), True, body.score, body.comment)
    edit = marking.exactly(whole, work.policy.rubrics.get(check))
    marking.save(work.classroom, work.viewer, check, {work.attempt: body.revision}, edit)
    return get_marks(Work.open(work.classroom, work.viewer, work.attempt))
