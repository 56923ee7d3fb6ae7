"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from grader.service import api, pages
from grader.service.classes import Classes
from grader.service.classroom import Classroom
from grader.service.failures import AsciiJSON, answer_failures
from grader.service.guard import Guard
from grader.service.lti.app import install
from grader.service.lti.tool import Tool
from grader.version import __version__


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
        default_response_class=AsciiJSON,
    )
    app.state.classes = classes
    app.add_middleware(Guard, limit_mb=classroom.limits.megabytes, framers=lti.framers)
    for router in (*api.routers, *pages.routers):
        app.include_router(router)
    install(app, lti)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Submissions are accepted even while grading is paused."""
        return {"status": "ok", "grading": "on" if classroom.dispatcher.healthy else "paused"}

    answer_failures(app)
    return app
