"""The pages for signing in, submitting and reading feedback. Instructors can use them too."""

from datetime import datetime, timezone

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.service import access
from grader.service.access import COOKIE, Form, OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.transfers import download, field, uploaded
from grader.service.views import go_to, page

_LONGEST_REFRESH_SECONDS = 15

router = APIRouter(include_in_schema=False)


@router.get("/login")
def login_page(request: Request) -> Response:
    return page(request, "login.html", problem=None)


@router.post("/login", dependencies=[Depends(access.same_site)])
def log_in(request: Request, form: Form, classroom: TheClassroom) -> Response:
    session = classroom.accounts.sign_in(field(form, "token").rpartition("#")[2])
    if not session:
        raise HTTPException(401, "That link is incomplete or revoked. Ask your instructor for one.")
    response = go_to("/")
    access.set_session(response, request, session)
    return response


@router.post("/logout")
def log_out(request: Request, _: Visitor, form: OwnForm, classroom: TheClassroom) -> Response:
    classroom.accounts.sign_out(request.cookies[COOKIE])
    response = go_to("/login")
    access.clear_session(response)
    return response


@router.get("/")
def home(request: Request, classroom: TheClassroom) -> Response:
    visitor = classroom.accounts.by_session(request.cookies.get(COOKIE, ""))
    if not visitor:
        return go_to("/login")
    if len(classroom.assignments) == 1 and not visitor.instructor:
        return go_to(f"/assignments/{next(iter(classroom.assignments))}")
    request.state.visitor = visitor
    return page(request, "home.html")


@router.get("/assignments/{id}")
def assignment_page(
    request: Request, visitor: Visitor, assignment: TheAssignment, classroom: TheClassroom
) -> Response:
    settings = classroom.settings.get(assignment.name)
    standing = classroom.standing(assignment, classroom.member(visitor.id))
    # Even which attempt is best would tell of hidden results.
    disclosed = settings.released or not any(check.hidden for check in assignment.checks)
    grade = classroom.shown_to(visitor, standing.result) if standing.result and disclosed else None
    return page(
        request,
        "assignment.html",
        assignment=assignment,
        settings=settings,
        standing=standing,
        attempts=standing.attempts,
        grade=grade if grade and not grade.hidden_points else None,
        counted=standing.counted if disclosed else None,
    )


@router.post("/assignments/{id}/submissions")
def submit(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    file = uploaded(form, classroom.limits.megabytes)
    return go_to(f"/submissions/{classroom.submit(assignment, visitor, file, once=True)}")


@router.get("/submissions/{id}")
def submission_page(
    request: Request, visitor: Visitor, id: str, classroom: TheClassroom
) -> Response:
    attempt = access.own_attempt(classroom, visitor, id)
    result = classroom.result_for(visitor, attempt, classroom.standing_with(attempt, visitor))
    waited = (datetime.now(timezone.utc) - attempt.received).total_seconds()
    return page(
        request,
        "submission.html",
        assignment=classroom.assignments[attempt.assignment],
        settings=classroom.settings.get(attempt.assignment),
        attempt=attempt,
        result=result,
        sources=classroom.sources(attempt, result),
        # A long queue is a busy server, so those in it ask less often.
        refresh=min(1 + max(int(waited), 0) // 10, _LONGEST_REFRESH_SECONDS),
    )


@router.get("/submissions/{id}/file")
def submitted_file(visitor: Visitor, id: str, classroom: TheClassroom) -> Response:
    attempt = access.own_attempt(classroom, visitor, id)
    return download(attempt.filename, classroom.submissions.upload(attempt))
