"""The web application: its routes, and how each kind of failure is answered."""

import json
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from grader.errors import InputError
from grader.service import api, instructor_pages, student_pages
from grader.service.classes import Classes
from grader.service.classroom import Classroom
from grader.service.guard import Guard
from grader.service.lti.app import install
from grader.service.lti.tool import Tool
from grader.service.refusals import TooSoon
from grader.service.views import page
from grader.text import plural, visible
from grader.version import __version__

_log = logging.getLogger(__name__)


class _AsciiJSON(JSONResponse):
    """Any string can be written as ASCII JSON, even one that is not valid Unicode."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


def create_app(classroom: Classroom) -> FastAPI:
    classes = Classes(classroom)
    lti = Tool(classes)

    @asynccontextmanager
    async def grading(_: FastAPI) -> AsyncIterator[None]:
        classroom.dispatcher.start()
        lti.start()
        yield
        lti.stop()
        classroom.dispatcher.stop()
        classes.close()

    # FastAPI's own documentation pages load scripts from outside, so they are off.
    app = FastAPI(
        title="grader",
        version=__version__,
        lifespan=grading,
        docs_url=None,
        redoc_url=None,
        default_response_class=_AsciiJSON,
    )
    app.state.classes = classes
    app.add_middleware(Guard, limit_mb=classroom.limits.megabytes, framers=lti.framers)
    for router in (api.everyone, api.instructors, student_pages.router, instructor_pages.router):
        app.include_router(router)
    install(app, lti)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Submissions are accepted even while grading is paused."""
        return {"status": "ok", "grading": "on" if classroom.dispatcher.healthy else "paused"}

    _answer_failures(app)
    return app


def _answer_failures(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        return _refuse(request, error.status_code, error.detail, error.headers)

    @app.exception_handler(InputError)
    def bad_input(request: Request, error: InputError) -> Response:
        return _refuse(request, 422, str(error).replace("with --column", "as the column"))

    @app.exception_handler(RequestValidationError)
    def bad_request(request: Request, error: RequestValidationError) -> Response:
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


def _refuse(
    request: Request, status: int, reason: str, headers: Mapping[str, str] | None = None
) -> Response:
    if request.scope["path"].startswith("/api/"):
        return _AsciiJSON({"detail": visible(reason)}, status, headers)
    response = page(
        request, "login.html" if status == 401 else "problem.html", status, problem=reason
    )
    response.headers.update(headers or {})
    return response
