"""Running an assignment: its settings, its spec, regrades, and the files that go in and out."""

import base64
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any, Literal

from fastapi import Response
from pydantic import BaseModel, Field

from grader import adjust
from grader.errors import InputError
from grader.service import access, exports, gradebook, marking
from grader.service.access import Form, TheAssignment, TheClassroom, TokenHolder
from grader.service.api.describing import Body, file_of, multipart, router_for
from grader.service.downloads import Loaded, Loader
from grader.service.settings import MOST_ATTEMPTS, MOST_QUOTA_MB, Counts, Settings
from grader.service.transfers import download, gradebook_in, load_download
from grader.text import did_you_mean
from grader.version import FORMAT

router = router_for("instructors", access.instructor_token)


class SettingsBody(Body):
    counts: Counts
    released: bool = Field(description="Whether students see their hidden results and marks.")
    adjustments: dict[str, Any] = Field(
        json_schema_extra={key: value for key, value in adjust.SCHEMA.items() if key != "$schema"}
    )


class Options(Body):
    anonymous: bool = Field(False, description="Whether names are hidden from markers.")
    closes: str = Field("", description="Written as the due date is.")
    max_attempts: int | None = Field(None, ge=1, le=MOST_ATTEMPTS)
    quota_mb: float | None = Field(None, gt=0, le=MOST_QUOTA_MB)


class SpecVersion(BaseModel):
    number: int
    digest: str
    max_score: float
    at: datetime
    actor: str


class Change(BaseModel):
    submission: str
    student: str
    before: float | None
    after: float | None
    causes: list[str]


class StudentChange(BaseModel):
    student: str
    before: float | None
    after: float | None
    max_before: float
    max_after: float
    causes: list[str]


class Regrade(BaseModel):
    waiting: int
    changes: list[Change] = Field(description="Each attempt's score, once it is applied.")
    state: Literal["proposed", "approved", "applied"] | None
    students: list[StudentChange] = Field(description="Each final grade that changes.")


class FilledGradebook(BaseModel):
    base64: str = Field(description="The filled copy, in the encoding of the export.")
    written: int
    warnings: list[str]


@router.get("/assignments/{id}/settings")
def get_settings(assignment: TheAssignment, classroom: TheClassroom) -> SettingsBody:
    now = classroom.settings.get(assignment.name)
    return SettingsBody(counts=now.counts, released=now.released, adjustments=dict(now.adjustments))


@router.put("/assignments/{id}/settings")
def set_settings(
    caller: TokenHolder, assignment: TheAssignment, body: SettingsBody, classroom: TheClassroom
) -> SettingsBody:
    """`adjustments` has the keys of the `--adjust` file, with students under their exact names.

    A student's `checks` become marks on the attempt that counts, and are not kept here.
    """
    wanted = Settings(body.counts, body.released, body.adjustments)
    people = {member.name: member for member in classroom.people.everyone()}
    for name in wanted.rules.students.keys() - people.keys():
        raise InputError(f"No student is called '{name}'.{did_you_mean(name, people)}")
    marks = {name: entry.checks for name, entry in wanted.rules.students.items() if entry.checks}
    for name in marks:
        rest = {key: value for key, value in wanted.written(name).items() if key != "checks"}
        wanted = wanted.with_entry(name, rest)
    changes = {**dict(body), "adjustments": wanted.adjustments}
    with classroom.database.writing():
        classroom.change_settings(assignment, lambda old: replace(old, **changes), by=caller.name)
        for name, given in marks.items():
            counted = classroom.standing(assignment, people[name]).counted
            if not counted:
                raise InputError(f"{name} has handed in nothing to mark. Set their score instead.")
            marking.take_marks(classroom, caller, counted, given)
    return get_settings(assignment, classroom)


@router.get("/assignments/{id}/options")
def get_options(assignment: TheAssignment, classroom: TheClassroom) -> Options:
    now = classroom.settings.get(assignment.name)
    return Options(**{name: getattr(now, name) for name in Options.model_fields})


@router.patch("/assignments/{id}/options")
def change_options(
    caller: TokenHolder, assignment: TheAssignment, body: Options, classroom: TheClassroom
) -> Options:
    """Only what is given changes."""
    changes = body.model_dump(exclude_unset=True)
    classroom.change_settings(assignment, lambda old: replace(old, **changes), by=caller.name)
    return get_options(assignment, classroom)


@router.get("/assignments/{id}/spec")
def get_spec(assignment: TheAssignment, classroom: TheClassroom) -> SpecVersion:
    """The version in use."""
    return SpecVersion(**classroom.specs.versions(assignment.name)[-1]._asdict())


@router.post("/assignments/{id}/spec")
def reload_spec(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom
) -> SpecVersion:
    """Read the spec from disk again. Results stay as they are until a regrade."""
    classroom.reload(assignment.name, by=caller.name)
    return get_spec(assignment, classroom)


@router.post("/assignments/{id}/regrade", status_code=202)
def start_regrade(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom, preview: bool = False
) -> Regrade:
    """It counts as soon as it ends, unless it is a `preview`. To apply one, post again without."""
    classroom.regrade(assignment, approved=not preview, by=caller.name)
    return get_regrade(assignment, classroom)


@router.get("/assignments/{id}/regrade")
def get_regrade(assignment: TheAssignment, classroom: TheClassroom) -> Regrade:
    """How many submissions are still waiting, and what the last regrade changes."""
    name, regrades = assignment.name, classroom.regrades
    waiting = classroom.submissions.count_waiting(name)
    last = next(iter(regrades.all(name)), None)
    moves = regrades.moves(assignment, last) if last and not regrades.left(name) else []
    return Regrade(
        waiting=waiting,
        changes=[Change(submission=id, **asdict(c)) for id, c in regrades.attempts_changed(name)],
        state=last.state if last else None,
        students=[
            StudentChange(
                student=move.student,
                before=move.before.score,
                after=move.after.score,
                max_before=move.before.max_score,
                max_after=move.after.max_score,
                causes=list(move.causes),
            )
            for move in moves
            if move.changed
        ],
    )


@router.delete("/assignments/{id}/regrade", status_code=204)
def discard_regrade(
    caller: TokenHolder, assignment: TheAssignment, classroom: TheClassroom
) -> None:
    """Drop a regrade that does not count yet."""
    classroom.regrades.discard(assignment.name, by=caller.name)


@router.get("/assignments/{id}/results")
def get_results(assignment: TheAssignment, classroom: TheClassroom) -> dict[str, Any]:
    """The result that counts for each student, as in `results.json`."""
    results = exports.results_of(classroom.standings(assignment))
    return {"format": FORMAT, "results": [result.to_dict() for result in results]}


@router.get("/assignments/{id}/grades.csv", **file_of("text/csv"))
def get_grades(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return download("grades.csv", exports.grades_csv(classroom.standings(assignment)), "text/csv")


@router.get("/assignments/{id}/feedback.zip", **file_of("application/zip"))
def get_feedback(
    assignment: TheAssignment, classroom: TheClassroom, for_lms: bool = False
) -> Response:
    """Each student's text and page. With `for_lms`, the zip that the LMS takes back."""
    data = exports.feedback(classroom, assignment, for_lms=for_lms)
    return download("feedback.zip", data, "application/zip")


@router.post("/assignments/{id}/gradebook", openapi_extra=multipart("column", "encoding"))
def fill_gradebook(
    assignment: TheAssignment, form: Form, classroom: TheClassroom
) -> FilledGradebook:
    """Fill a copy of an LMS's gradebook export."""
    book = gradebook_in(form, "file", assignment)
    filled = gradebook.fill_gradebook(book, classroom.standings(assignment))
    encoded = base64.b64encode(filled.data).decode()
    return FilledGradebook(base64=encoded, written=filled.written, warnings=list(filled.warnings))


@router.post(
    "/assignments/{id}/download",
    openapi_extra=multipart("column", "encoding", more_files=("gradebook", "groups")),
)
def load_class(
    caller: TokenHolder, assignment: TheAssignment, form: Form, classroom: TheClassroom
) -> Loaded:
    """Take in an LMS's download of a whole class, as `grader grade` reads it."""
    return load_download(form, Loader(classroom, assignment, caller.name))
