"""The forms for an assignment's settings, and for one student's."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Depends, Response
from starlette.datastructures import FormData

from grader.model import Assignment
from grader.service import access
from grader.service.access import OwnForm, TheAssignment, TheClassroom, TheStudent, Visitor
from grader.service.pages.forms import edits, number, whole_number
from grader.service.refusals import Conflict
from grader.service.settings import LABELS, MOST_ATTEMPTS, MOST_QUOTA_MB, Settings
from grader.service.standings import Standing
from grader.service.transfers import field
from grader.service.views import go_to
from grader.text import points

_LATE = ("percent_per_day", "max_percent", "grace_minutes")
# A script written for the form without these does not empty them.
_OPTIONS = ("anonymous", "closes", "max_attempts", "quota_mb", "extra_attempts")
_FOR_TEAMS = ("extension", "days_late", "score", "comment", "extra_attempts")

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


def assignment_fields(settings: Settings) -> dict[str, str]:
    """The form's values, as it sends them back if they are left alone."""
    late = settings.adjustments.get("late") or {}
    return {
        "due": _moment(settings.rules.due),
        "timezone": settings.adjustments.get("timezone", ""),
        **{name: _figure(late.get(name)) for name in _LATE},
        "counts": settings.counts,
        "released": "on" if settings.released else "",
        "anonymous": "on" if settings.anonymous else "",
        "closes": _moment(settings.closing),
        "max_attempts": _figure(settings.max_attempts),
        "quota_mb": _figure(settings.quota_mb),
    }


def student_fields(
    settings: Settings, standing: Standing, assignment: Assignment
) -> dict[str, str]:
    name, result = standing.student.name, standing.result
    entry = settings.rules.students.get(name) or settings.entry(name)
    return {
        "extension": _moment(entry.extension),
        "days_late": _figure(entry.days_late),
        "score": _figure(result.score if result and entry.score is not None else None),
        "comment": entry.comment.strip(),
        "gradebook_id": entry.gradebook_id,
        "extra_attempts": _figure(settings.extra_attempts.get(name)),
        "out_of": points(result.max_score if result else assignment.max_score),
    }


@router.post("/assignments/{id}/settings")
def save_settings(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    def change(old: Settings) -> Settings:
        current = assignment_fields(old)
        changed = _edits(form, current)
        adjustments: dict[str, Any] = {n: changed[n] for n in ("due", "timezone") if n in changed}
        if changed.keys() & set(_LATE):
            late = {name: value for name in _LATE if (value := (current | changed)[name])}
            adjustments["late"] = late and {"percent_per_day": 0, **late}
        options = {n: _option(n, v) for n, v in changed.items() if n in vars(Settings())}
        return replace(old, **options).with_adjustments(**adjustments)

    classroom.change_settings(assignment, change, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/class?saved")


@router.post("/assignments/{id}/students/{person}")
def save_entry(
    visitor: Visitor,
    assignment: TheAssignment,
    student: TheStudent,
    form: OwnForm,
    classroom: TheClassroom,
) -> Response:
    def change(settings: Settings) -> Settings:
        standing = classroom.standing(assignment, student)
        current = student_fields(settings, standing, assignment)
        total = current.pop("out_of")
        changed = _edits(form, current)
        if changed.get("score") and field(form, "out_of") not in ("", total):
            raise Conflict(f"The total has changed to {total}. Reload the page and try again.")
        if field(form, "out_of") == total and field(form, "score") == current["score"] != "":
            # Saving a score that was scaled to a new total accepts it.
            settings = _with_entry(settings, student.name, {"score": current["score"]})
        settings = _with_entry(settings, student.name, changed)
        shared = {name: value for name, value in changed.items() if name in _FOR_TEAMS}
        for name in standing.team.names if standing.team and "only" not in form else ():
            settings = _with_entry(settings, name, shared)
        return settings

    classroom.change_settings(assignment, change, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/students/{student.id}?saved")


def _edits(form: FormData, current: Mapping[str, str]) -> dict[str, str]:
    sent = {n: value for n, value in current.items() if n not in _OPTIONS or {n, "was"} & {*form}}
    return edits(form, sent, LABELS)


def _with_entry(settings: Settings, name: str, changed: Mapping[str, str]) -> Settings:
    fields = {**settings.written(name), **changed}
    if "extra_attempts" in changed:
        extra = {
            **settings.extra_attempts,
            name: _option("extra_attempts", changed["extra_attempts"]),
        }
        settings = replace(settings, extra_attempts={who: n for who, n in extra.items() if n})
    if "score" in changed:
        settings = replace(settings, out_of={k: v for k, v in settings.out_of.items() if k != name})
    kept = {key: value for key, value in fields.items() if value != "" and key != "extra_attempts"}
    return settings.with_entry(name, kept)


def _option(name: str, value: str) -> Any:
    if name == "counts":
        return "best" if value == "best" else "latest"
    if name in ("released", "anonymous"):
        return bool(value)
    if name == "closes":
        return value
    if not value:
        return None
    if name == "quota_mb":
        return number(value, LABELS[name], 0.01, MOST_QUOTA_MB)
    return whole_number(value, LABELS[name], 1 if name == "max_attempts" else 0, MOST_ATTEMPTS)


def _moment(moment: datetime | None) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M") if moment else ""


def _figure(value: str | float | None) -> str:
    return "" if value is None else f"{float(value):.10g}"
