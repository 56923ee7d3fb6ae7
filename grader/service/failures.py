"""How each kind of failure is answered: as JSON to a program, and as a page to a person."""

import json
import logging
import re
import sqlite3
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from grader.errors import GraderError, InputError
from grader.service.pages.signing_in import ask_to_sign_in
from grader.service.refusals import Conflict, Forbidden, TooSoon
from grader.service.settings import LABELS
from grader.service.views import page
from grader.text import plural, visible

_log = logging.getLogger(__name__)
_STATUSES = {Conflict: 409, Forbidden: 403, InputError: 422, GraderError: 503}
_HEADINGS = {403: "Not allowed", 404: "Page not found", 405: "Not a page", 409: "Not saved"}
_NO_SUCH_PAGE = "There is no page at this address. Check it, or start from the assignments."
# In place of the framework's own words.
_PLAINLY = {
    "Not Found": _NO_SUCH_PAGE,
    "Method Not Allowed": "This address is not a page to open. It only takes what a form sends.",
}
_KEY = re.compile(rf"'(?:[\w.]+\.)?({'|'.join(LABELS)})'")


class AsciiJSON(JSONResponse):
    """Any string can be written as ASCII JSON, even one that is not valid Unicode."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        return _refuse(request, error.status_code, error.detail, error.headers)

    @app.exception_handler(GraderError)
    def failed(request: Request, error: GraderError) -> Response:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        reason = str(error).replace("with --column", "as the column")
        return _refuse(request, status, reason.replace("--encoding", "the encoding field"))

    @app.exception_handler(UnicodeEncodeError)
    def not_text(request: Request, _: UnicodeEncodeError) -> Response:
        return _refuse(request, 422, "Some of the text is not valid Unicode.")

    @app.exception_handler(RequestValidationError)
    def bad_request(request: Request, error: RequestValidationError) -> Response:
        if not _is_api(request):
            return _refuse(request, 404, _NO_SUCH_PAGE)
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors())
        return _refuse(request, 422, " ".join(faults))

    @app.exception_handler(ClientDisconnect)
    def cut_off(request: Request, _: ClientDisconnect) -> Response:
        return _refuse(request, 400, "The upload was cut off, so it was not accepted.")

    @app.exception_handler(TooSoon)
    def too_soon(request: Request, error: TooSoon) -> Response:
        wait = plural(error.seconds, "second")
        reason = f"Too many submissions in a minute: this one was not accepted. Wait {wait}."
        return _refuse(request, 429, reason, {"Retry-After": str(error.seconds)})

    @app.exception_handler(sqlite3.OperationalError)
    def cannot_store(request: Request, error: sqlite3.OperationalError) -> Response:
        _log.error("The database failed: %s.", error)
        return _refuse(request, 503, "The server could not save this. Tell your instructor.")


def _is_api(request: Request) -> bool:
    return bool(request.scope["path"].startswith("/api/"))


def _refuse(
    request: Request, status: int, reason: str, headers: Mapping[str, str] | None = None
) -> Response:
    if status == 401 and request.method == "POST" and request.scope["path"] != "/login":
        is_upload = request.scope["path"].endswith("/submissions")
        lost = "Your upload was not accepted" if is_upload else "Nothing was saved"
        cause = "" if _is_api(request) else ": you are signed out, or your link was revoked"
        reason = f"{lost}{cause}. {reason}"
    if _is_api(request):
        return AsciiJSON({"detail": visible(reason)}, status, headers)
    reason = _PLAINLY.get(reason) or _KEY.sub(lambda key: f"“{LABELS[key[1]]}”", reason)
    # A page's own script sends its forms, so that a refusal leaves all that was typed in place.
    if request.headers.get("accept") == "application/json":
        return AsciiJSON({"detail": visible(reason)}, status, headers)
    if status == 401:
        return ask_to_sign_in(request, reason)
    heading = _HEADINGS.get(status, "That did not work")
    response = page(request, "problem.html", status, heading=heading, problem=reason)
    response.headers.update(headers or {})
    return response
