"""Who is asking, and what they may reach. The API takes only tokens, and pages only cookies."""

import hashlib
import hmac
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import FormData

from grader.intake.limits import MAX_FILES
from grader.model import Assignment
from grader.service.accounts import SESSION_SECONDS, Caller
from grader.service.attempts import Attempt
from grader.service.classes import Classes
from grader.service.classroom import Classroom
from grader.service.people import Member
from grader.text import listed

COOKIE = "grader_session"
# A cookie for a frame in an LMS's page. Browsers that block third-party cookies may keep this kind.
CROSS_SITE = "SameSite=None; Secure; Partitioned"
_HOW_TO_SIGN_IN = (
    "Open the personal link that your instructor gave you, or the assignment in your LMS."
)
_bearer = HTTPBearer(auto_error=False)


def classroom_of(request: Request) -> Classroom:
    """The class that the request's token or session belongs to."""
    if not hasattr(request.state, "classroom"):
        classes: Classes = request.app.state.classes
        if request.scope["path"].startswith("/api/"):
            token = request.headers.get("authorization", "").rpartition(" ")[2]
            request.state.classroom = classes.holding_token(token)
        else:
            request.state.classroom = classes.holding_session(session_of(request))
    classroom: Classroom = request.state.classroom
    return classroom


def classroom_for_token(request: Request, token: str) -> Classroom:
    classes: Classes = request.app.state.classes
    return classes.holding_token(token)


TheClassroom = Annotated[Classroom, Depends(classroom_of)]


def session_of(request: Request) -> str:
    return request.cookies.get(COOKIE, "")


def is_framed(request: Request) -> bool:
    return request.headers.get("sec-fetch-dest") in ("iframe", "frame")


def set_session(response: Response, request: Request, session: str) -> None:
    """A frame's cookie and a tab's are kept apart, and a browser could send both, so both go."""
    if session_of(request):
        clear_session(response)
    if is_framed(request):
        _set_frame_cookie(response, session, SESSION_SECONDS)
    else:
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, session, SESSION_SECONDS, secure=secure, httponly=True)


def clear_session(response: Response) -> None:
    response.delete_cookie(COOKIE)
    _set_frame_cookie(response, "", 0)


def _set_frame_cookie(response: Response, session: str, seconds: int) -> None:
    # Python's own cookies cannot be partitioned before 3.14.
    cookie = f"{COOKIE}={session}; Max-Age={seconds}; Path=/; HttpOnly; {CROSS_SITE}"
    response.headers.append("Set-Cookie", cookie)


def signed_in(request: Request) -> Caller | None:
    if not hasattr(request.state, "visitor"):
        request.state.visitor = classroom_of(request).accounts.by_session(session_of(request))
    visitor: Caller | None = request.state.visitor
    return visitor


def _token_holder(
    classroom: TheClassroom,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Caller:
    caller = classroom.accounts.by_token(credentials.credentials) if credentials else None
    if not caller:
        reason = "The token is missing, mistyped or revoked. Ask your instructor for one."
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})
    return caller


def _visitor(request: Request) -> Caller:
    caller = signed_in(request)
    if not caller:
        raise HTTPException(401, _HOW_TO_SIGN_IN)
    return caller


TokenHolder = Annotated[Caller, Depends(_token_holder)]
Visitor = Annotated[Caller, Depends(_visitor)]


async def instructor_token(caller: TokenHolder) -> None:
    _require_instructor(caller)


async def instructor_session(caller: Visitor) -> None:
    _require_instructor(caller)


async def staff_token(caller: TokenHolder) -> None:
    _require_staff(caller)


async def staff_session(caller: Visitor) -> None:
    _require_staff(caller)


def _require_staff(caller: Caller) -> None:
    if not caller.is_staff:
        raise HTTPException(403, "This is for the course's staff only.")


def _require_instructor(caller: Caller) -> None:
    if not caller.instructor:
        raise HTTPException(403, "This is for instructors only.")


async def _assignment(classroom: TheClassroom, id: str) -> Assignment:
    if id not in classroom.assignments:
        here = listed(classroom.assignments)
        raise HTTPException(404, f"There is no assignment '{id}'. This server has {here}.")
    return classroom.assignments[id]


TheAssignment = Annotated[Assignment, Depends(_assignment)]


def own_attempt(classroom: Classroom, caller: Caller, id: str) -> Attempt:
    """Someone else's submission is answered just as one that does not exist."""
    attempt = classroom.submissions.get(id)
    if attempt and attempt.assignment in classroom.assignments:
        owners = classroom.owners(attempt)
        if any(owner.id == caller.id or caller.oversees(owner) for owner in owners):
            return attempt
    raise HTTPException(404, "There is no such submission.")


def _student(person: int, visitor: Visitor, classroom: TheClassroom) -> Member:
    """So is a student outside an assistant's sections."""
    student = classroom.people.get(person)
    if not (student and student.enrolled and visitor.oversees(student)):
        raise HTTPException(404, "There is no such student.")
    return student


TheStudent = Annotated[Member, Depends(_student)]


def csrf_token(request: Request) -> str:
    """Another site can make the browser send the cookie, but cannot read it to work this out."""
    session = session_of(request).encode(errors="replace")
    return hmac.new(session, b"form", hashlib.sha256).hexdigest()


async def _form(request: Request) -> AsyncIterator[FormData]:
    """A dependency rather than a parameter, so that no body is read before access is checked."""
    async with request.form(max_files=MAX_FILES, max_fields=2 * MAX_FILES) as form:
        yield form


Form = Annotated[FormData, Depends(_form)]


async def same_site(request: Request) -> None:
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site:
        foreign = site not in ("same-origin", "none")
    else:
        foreign = bool(origin) and (origin or "").partition("://")[2] != request.url.netloc
    if foreign:
        raise HTTPException(403, "This form was sent from another site, so nothing was done.")


async def _own_form(request: Request, form: Form) -> FormData:
    await same_site(request)
    given = str(form.get("csrf", "")).encode(errors="replace")
    if not hmac.compare_digest(given, csrf_token(request).encode()):
        raise HTTPException(403, "This form is out of date. Go back, reload it and try again.")
    return form


OwnForm = Annotated[FormData, Depends(_own_form)]
