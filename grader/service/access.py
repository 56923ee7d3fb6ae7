"""Who is asking, and what they may reach. The API takes only tokens, and pages only cookies."""

import hashlib
import hmac
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import FormData

from grader.model import Assignment
from grader.service.accounts import Caller
from grader.service.classroom import Classroom
from grader.service.submissions import Attempt
from grader.text import listed

COOKIE = "grader_session"
_MOST_FILES = 100
_bearer = HTTPBearer(auto_error=False)


async def _classroom(request: Request) -> Classroom:
    classroom: Classroom = request.app.state.classroom
    return classroom


TheClassroom = Annotated[Classroom, Depends(_classroom)]


def _token_holder(
    classroom: TheClassroom,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Caller:
    caller = classroom.accounts.by_token(credentials.credentials) if credentials else None
    if not caller:
        reason = "The token is missing, mistyped or revoked. Ask your instructor for one."
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})
    return caller


def _visitor(classroom: TheClassroom, request: Request) -> Caller:
    caller = classroom.accounts.by_session(request.cookies.get(COOKIE, ""))
    if not caller:
        raise HTTPException(401, "Open the personal link that your instructor gave you.")
    request.state.visitor = caller
    return caller


TokenHolder = Annotated[Caller, Depends(_token_holder)]
Visitor = Annotated[Caller, Depends(_visitor)]


async def instructor_token(caller: TokenHolder) -> None:
    _require_instructor(caller)


async def instructor_session(caller: Visitor) -> None:
    _require_instructor(caller)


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
    served = attempt is not None and attempt.assignment in classroom.assignments
    if not attempt or not served or not (caller.instructor or attempt.person == caller.id):
        raise HTTPException(404, "There is no such submission.")
    return attempt


def csrf_token(request: Request) -> str:
    """Another site can make the browser send the cookie, but cannot read it to work this out."""
    session = request.cookies.get(COOKIE, "").encode(errors="replace")
    return hmac.new(session, b"form", hashlib.sha256).hexdigest()


async def _form(request: Request) -> AsyncIterator[FormData]:
    """A dependency rather than a parameter, so that no body is read before access is checked."""
    async with request.form(max_files=_MOST_FILES) as form:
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
