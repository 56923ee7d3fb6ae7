"""Handing in, and reading feedback. Staff can use these pages too."""

import time
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader import batch
from grader.errors import InputError
from grader.model import CheckResult
from grader.service import access
from grader.service.access import OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.allowance import Allowance
from grader.service.jobs import Rerun
from grader.service.marking import LONGEST_TEXT
from grader.service.pages import forms
from grader.service.transfers import download, field, uploaded
from grader.service.views import go_to, page
from grader.service.work import Work

_LONGEST_POLL_SECONDS = 15

router = APIRouter(include_in_schema=False)


def _work(visitor: Visitor, id: str, classroom: TheClassroom) -> Work:
    return Work.open(classroom, visitor, access.own_attempt(classroom, visitor, id))


TheWork = Annotated[Work, Depends(_work)]


@router.get("/")
def home(request: Request, classroom: TheClassroom) -> Response:
    visitor = access.signed_in(request)
    if not visitor:
        return go_to("/login")
    if len(classroom.assignments) == 1 and not visitor.is_staff:
        return go_to(f"/assignments/{next(iter(classroom.assignments))}")
    member = classroom.member(visitor.id)
    rows = [
        (each, Allowance.of(classroom.settings.get(name), classroom.grades.record(each, member)))
        for name, each in classroom.assignments.items()
    ]
    return page(request, "home.html", rows=rows)


@router.get("/assignments/{id}")
def assignment_page(
    request: Request, visitor: Visitor, assignment: TheAssignment, classroom: TheClassroom
) -> Response:
    standing = classroom.standing(assignment, classroom.member(visitor.id))
    policy, result = classroom.grades.policy(assignment), standing.result
    disclosed = policy.discloses(result) if result else policy.disclosed
    grade = classroom.shown_to(visitor, result) if result and disclosed else None
    return page(
        request,
        "assignment.html",
        assignment=assignment,
        standing=standing,
        allowance=Allowance.of(classroom.settings.get(assignment.name), standing.record),
        history=Work.history(classroom, visitor, standing),
        grade=grade if grade and not grade.hidden_points else None,
        disclosed=disclosed,
        now=time.time(),
    )


@router.post("/assignments/{id}/submissions")
def submit(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    file, asked = uploaded(form, classroom.limits.megabytes), time.time()
    id = classroom.submit(assignment, visitor, file, once=True)
    attempt = access.own_attempt(classroom, visitor, id)
    is_old = attempt.seconds < asked - _LONGEST_POLL_SECONDS
    return go_to(f"/submissions/{id}{'?again' if is_old else ''}")


@router.get("/submissions/{id}")
def submission_page(request: Request, work: TheWork) -> Response:
    waited = max(int(time.time() - work.attempt.seconds), 0)
    # A long queue is a busy server, so those in it ask less often.
    poll = min(1 + waited // 10, _LONGEST_POLL_SECONDS)
    return page(request, "submission.html", assignment=work.assignment, work=work, poll=poll)


@router.get("/submissions/{id}/file")
def submitted_file(work: TheWork) -> Response:
    return download(work.filename, work.classroom.submissions.upload(work.attempt))


@router.get("/submissions/{id}/runs/{check}")
def whole_run(request: Request, work: TheWork, check: str) -> Response:
    """Only the case that the viewer's own feedback names, so none that is hidden from them."""
    found, classroom = _shown_check(work, check), work.classroom
    if not found or not found.case:
        raise HTTPException(404, "This attempt's feedback names no such case.")
    submission = classroom.submissions.unpacked(work.attempt)
    job = batch.Job(work.assignment.bundle, submission, classroom.workers.sandbox)
    wanted = Rerun(job, found.case, found.hidden)
    run = classroom.reruns.get(classroom.dispatcher, work.attempt.id, wanted)
    shown = run and work.veil.check(replace(found, message=run.about, diff=run.diff))
    return page(
        request,
        "run.html",
        assignment=work.assignment,
        work=work,
        check=found,
        run=run,
        shown=shown,
    )


@router.post("/submissions/{id}/requests")
def ask_again(work: TheWork, form: OwnForm) -> Response:
    if not work.is_own:
        raise HTTPException(403, "Only the student whose work it is can ask.")
    if not work.disclosed:
        raise HTTPException(403, "You can ask once the results have been released.")
    if not work.counts:
        raise InputError("Ask on the attempt that counts.")
    check = _shown_check(work, field(form, "check"))
    if not check:
        raise InputError("Choose the check that should be looked at again.")
    reason = forms.text(form, "reason", "A request", LONGEST_TEXT)
    work.classroom.appeals.ask(work.attempt, check.id, work.viewer.id, reason)
    return go_to(f"/submissions/{work.attempt.id}?asked")


def _shown_check(work: Work, id: str) -> CheckResult | None:
    return next((c for c in work.result.checks if c.id == id), None) if work.result else None
