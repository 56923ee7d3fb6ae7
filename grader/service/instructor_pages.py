"""The pages for running a class."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from starlette.datastructures import FormData

from grader.gradebooks.sheet import Style, inert_cell
from grader.service import access, exports
from grader.service.access import OwnForm, TheAssignment, TheClassroom, TheStudent, Visitor
from grader.service.api import link_for
from grader.service.enrolment import enrol
from grader.service.exports import results_of
from grader.service.roster import read_roster
from grader.service.settings import Settings
from grader.service.transfers import download, field, uploaded
from grader.service.views import go_to, page

_LATE_FIELDS = ("percent_per_day", "max_percent", "grace_minutes")
_ENTRY_FIELDS = ("extension", "days_late", "score", "comment", "gradebook_id")
_EXCEL_CSV = Style(b"\xef\xbb\xbf", "utf-8", ",", "\r\n", quote_all=False)

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


def _filled_in(form: FormData, names: tuple[str, ...]) -> dict[str, str]:
    return {name: field(form, name) for name in names if field(form, name)}


def _data_url(data: bytes) -> str:
    """A file that exists only in the page, so the server has nothing to keep."""
    return f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"


@router.get("/roster")
def roster_page(request: Request, classroom: TheClassroom) -> Response:
    return page(request, "roster.html", students=classroom.people.students())


@router.post("/roster")
def import_roster(
    request: Request, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    if "names" in form:
        students = read_roster(field(form, "names").encode(errors="replace"), "The list")
    else:
        file = uploaded(form, classroom.limits.megabytes)
        students = read_roster(file.data, file.path)
    with classroom.database.writing():
        members = enrol(classroom.people, students, by=visitor.name)
        tokens = {m.name: classroom.accounts.grant(m, by=visitor.name) for m, new in members if new}
    return _links_page(request, tokens, {member.name: member.full_name for member, _ in members})


@router.post("/roster/{person}/link")
def replace_link(
    request: Request, student: TheStudent, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    classroom.accounts.revoke(student.name, by=visitor.name)
    tokens = {student.name: classroom.accounts.issue_to_student(student.name, by=visitor.name)}
    return _links_page(request, tokens, {student.name: student.full_name})


@router.post("/roster/{person}/revoke")
def revoke_link(
    student: TheStudent, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    classroom.accounts.revoke(student.name, by=visitor.name)
    return go_to("/roster")


@router.post("/roster/{person}/remove")
def remove_student(
    student: TheStudent, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    classroom.people.remove(student.id, by=visitor.name, keep_role=True)
    return go_to("/roster")


def _links_page(
    request: Request, tokens: Mapping[str, str], full_names: Mapping[str, str]
) -> Response:
    rows = [(name, full_names[name], link_for(request, name, t).link) for name, t in tokens.items()]
    table = [["student", "name", "link"], *([inert_cell(cell) for cell in row] for row in rows)]
    kept = len(full_names) - len(tokens)
    return page(request, "links.html", rows=rows, kept=kept, url=_data_url(_EXCEL_CSV.write(table)))


@router.get("/assignments/{id}/class")
def class_page(request: Request, assignment: TheAssignment, classroom: TheClassroom) -> Response:
    standings = classroom.standings(assignment)
    return page(
        request,
        "class.html",
        assignment=assignment,
        settings=classroom.settings.get(assignment.name),
        standings=standings,
        outdated=sum(r.assignment_digest != assignment.digest for r in results_of(standings)),
        saved="saved" in request.query_params,
    )


@router.post("/assignments/{id}/settings")
def save_settings(
    assignment: TheAssignment, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    late = _filled_in(form, _LATE_FIELDS)

    def change(settings: Settings) -> Settings:
        return replace(
            settings,
            counts="best" if field(form, "counts") == "best" else "latest",
            released="released" in form,
        ).with_adjustments(
            due=field(form, "due"),
            timezone=field(form, "timezone"),
            late=late and {"percent_per_day": 0, **late},
        )

    classroom.change_settings(assignment, change, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/class?saved")


@router.get("/assignments/{id}/students/{person}")
def student_page(
    request: Request, assignment: TheAssignment, student: TheStudent, classroom: TheClassroom
) -> Response:
    return page(
        request,
        "student.html",
        assignment=assignment,
        settings=classroom.settings.get(assignment.name),
        standing=classroom.standing(assignment, student),
        saved="saved" in request.query_params,
    )


@router.post("/assignments/{id}/students/{person}")
def save_entry(
    assignment: TheAssignment,
    student: TheStudent,
    form: OwnForm,
    visitor: Visitor,
    classroom: TheClassroom,
) -> Response:
    fields = _filled_in(form, _ENTRY_FIELDS)
    classroom.change_settings(
        assignment, lambda old: old.with_entry(student.name, fields), by=visitor.name
    )
    return go_to(f"/assignments/{assignment.name}/students/{student.id}?saved")


@router.get("/assignments/{id}/report")
def report(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return StreamingResponse(exports.report(classroom, assignment), media_type="text/html")


@router.get("/assignments/{id}/grades.csv")
def grades(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return download("grades.csv", exports.grades_csv(classroom.standings(assignment)), "text/csv")


@router.post("/assignments/{id}/gradebook")
def gradebook(
    request: Request,
    assignment: TheAssignment,
    form: OwnForm,
    visitor: Visitor,
    classroom: TheClassroom,
) -> Response:
    file = uploaded(form, classroom.limits.megabytes)
    filled = exports.gradebook(classroom, assignment, file, field(form, "column"))
    return page(
        request,
        "gradebook.html",
        assignment=assignment,
        filled=filled,
        name=f"gradebook{PurePath(file.path).suffix or '.csv'}",
        url=_data_url(filled.data),
    )


@router.post("/assignments/{id}/regrade")
def start_regrade(
    assignment: TheAssignment, form: OwnForm, visitor: Visitor, classroom: TheClassroom
) -> Response:
    classroom.regrade(assignment, approved=True, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/regrade")


@router.get("/assignments/{id}/regrade")
def regrade_page(request: Request, assignment: TheAssignment, classroom: TheClassroom) -> Response:
    waiting = classroom.submissions.count_waiting(assignment.name)
    return page(
        request,
        "regrade.html",
        assignment=assignment,
        settings=classroom.settings.get(assignment.name),
        waiting=waiting,
        changes=[] if waiting else list(classroom.regrades.attempts_changed(assignment.name)),
    )
