"""Adding the tool to the web application."""

from fastapi import FastAPI, Request, Response

from grader.service.lti import arrival, course_pages, login_pages, setup_pages
from grader.service.lti.errors import Refusal
from grader.service.lti.tool import Tool
from grader.service.views import page

ROUTERS = (
    login_pages.router,
    arrival.router,
    setup_pages.public,
    setup_pages.router,
    course_pages.router,
)


def install(app: FastAPI, tool: Tool) -> None:
    app.state.lti = tool
    for router in ROUTERS:
        app.include_router(router)

    @app.exception_handler(Refusal)
    def refused(request: Request, refusal: Refusal) -> Response:
        tool.note_refusal(refusal)
        values = {"heading": refusal.title, "reason": str(refusal)}
        return page(request, "lti/refusal.html", refusal.status, **values)
