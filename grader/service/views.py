"""Turning templates into responses."""

from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from grader.adjust import Timing
from grader.adjust.rules import days_late
from grader.reports.html.rendering import environment
from grader.service.access import classroom_of, csrf_token
from grader.service.attempts import Attempt
from grader.service.settings import Settings


def _when(moment: datetime, settings: Settings, clock: str = "%H:%M") -> str:
    zone = settings.rules.due.tzinfo if settings.rules.due else moment.tzinfo or timezone.utc
    return moment.astimezone(zone).strftime(f"%a %d %b %Y, {clock} %Z")


def _days_late(attempt: Attempt, settings: Settings) -> int:
    return days_late(settings.rules, settings.entry(attempt.student), Timing(attempt.received))[0]


_templates = environment(Path(__file__).with_name("templates"))
_templates.filters.update(when=_when, days_late=_days_late)


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    html = _templates.get_template(template).render(
        visitor=getattr(request.state, "visitor", None),
        csrf=csrf_token(request),
        classroom=classroom_of(request),
        **values,
    )
    return HTMLResponse(html, status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)
