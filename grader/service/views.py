"""Turning templates into responses."""

from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from grader.reports.html.rendering import environment
from grader.service.access import classroom_of, csrf_token, signed_in


def when(moment: datetime, zone: tzinfo, clock: str = "%H:%M") -> str:
    return moment.astimezone(zone).strftime(f"%a %d %b %Y, {clock} %Z")


_templates = environment(Path(__file__).with_name("templates"))
_templates.filters.update(when=when)


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """All times on a page are in `zone`, which is that of its `assignment` if it has one."""
    classroom, assignment = classroom_of(request), values.get("assignment")
    name = assignment.name if assignment else None
    common = {
        "visitor": signed_in(request),
        "csrf": csrf_token(request),
        "classroom": classroom,
        "zone": classroom.zone(name),
        "settings": classroom.settings.get(name) if name else None,
        "here": f"/assignments/{name}",
        "path": request.scope["path"],
        "query": request.query_params,
    }
    return HTMLResponse(_templates.get_template(template).render(common | values), status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)
