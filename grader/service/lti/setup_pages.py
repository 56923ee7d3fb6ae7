"""Registering an LMS and connecting its courses. This concerns the whole server."""

from dataclasses import replace
from datetime import datetime, timezone
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.errors import InputError
from grader.service.access import OwnForm, TheClassroom, Visitor
from grader.service.accounts import Caller
from grader.service.classes import MAIN
from grader.service.lti import messages, registration
from grader.service.lti.addresses import checked, origin
from grader.service.lti.courses import Course
from grader.service.lti.errors import LmsError, Refusal
from grader.service.lti.members import ACTOR
from grader.service.lti.platforms import Platform
from grader.service.lti.tool import OwnAddress, TheTool, Tool
from grader.service.transfers import field
from grader.service.views import go_to, page
from grader.text import plural


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, timezone.utc)


def runs_the_server(visitor: Caller, number: int) -> bool:
    """Not someone whom an LMS made an instructor: they would see the other courses."""
    return visitor.instructor and visitor.by_token and number == MAIN


def _owner(visitor: Visitor, classroom: TheClassroom, tool: TheTool) -> Caller:
    if not runs_the_server(visitor, tool.classes.number_of(classroom)):
        reason = "This is for whoever runs the grader, signed in with an instructor's token."
        raise HTTPException(403, reason)
    return visitor


Owner = Annotated[Caller, Depends(_owner)]
public = APIRouter(prefix="/lti", include_in_schema=False)
router = APIRouter(prefix="/lti", include_in_schema=False, dependencies=[Depends(_owner)])


@public.get("/jwks")
def key_set(tool: TheTool) -> dict[str, Any]:
    return tool.keys.published()


@public.get("/canvas.json")
def canvas_configuration(own: OwnAddress) -> dict[str, Any]:
    return registration.canvas_configuration(own)


@public.get("/register/{code}")
def register(request: Request, code: str, tool: TheTool, own: OwnAddress) -> Response:
    """The code is in the path, where no LMS will disturb it when it adds its own query."""
    ticket = tool.tickets.get("code", code)
    another = f"Whoever runs the grader can make another at {own}/lti."
    if not ticket:
        reason = f"It is mistyped, or over a week old. {another}"
        raise Refusal("This registration address does not work", reason)
    site = ticket.contents["site"]
    request.state.framer = site
    configuration = request.query_params.get("openid_configuration")
    if not configuration:
        reason = f"Paste it into the form for dynamic registration at {site}. It is still unused."
        raise Refusal("This address is for the LMS's administrator", reason, 400)
    if not tool.tickets.use(code):
        reason = f"If the grader is among the LMS's tools, all is well. If not: {another}"
        raise Refusal("This registration address has been used", reason)
    token = request.query_params.get("registration_token", "")
    try:
        platform = registration.register(configuration, token, site, own)
        if tool.platforms.find(platform.issuer, platform.client_id):
            raise InputError("An LMS with this issuer and client id is registered already.")
    except (InputError, LmsError) as error:
        tool.tickets.give_back(code)
        reason = f"{error} The address can be tried again."
        raise Refusal("The grader was not registered", reason, 400) from None
    tool.save_platform(replace(platform, admits_all=ticket.contents["admits_all"]), by=ACTOR)
    return page(request, "lti/registered.html", site=site)


@router.get("")
def set_up(request: Request, tool: TheTool, own: OwnAddress) -> Response:
    classes = {
        number: f"{f'Class {number}' if number else 'The main class'}, with "
        + plural(len(classroom.people.students()), "student")
        for number, classroom in tool.classes.all().items()
    }
    return page(
        request,
        "lti/setup.html",
        own=own,
        moment=moment,
        tool=tool,
        refusals=[*tool.refusals],
        classes=classes,
        free=[number for number in classes if not tool.sync(number)],
        variables=messages.VARIABLES,
        blank=Platform("", "", "", "", ""),
    )


@router.post("/codes")
def make_code(request: Request, form: OwnForm, tool: TheTool, own: OwnAddress) -> Response:
    site = origin(checked(_with_scheme(field(form, "site")), "The LMS's address", own))
    code = tool.tickets.issue("code", site=site, admits_all=bool(field(form, "admits_all")))
    return page(request, "lti/code.html", address=f"{own}/lti/register/{code}", site=site)


@router.post("/platforms")
def save_platform(owner: Owner, form: OwnForm, tool: TheTool, own: OwnAddress) -> Response:
    names = ("issuer", "client_id", "auth_url", "token_url", "keys_url")
    issuer, client_id, auth_url, token_url, keys_url = (field(form, name) for name in names)
    platform = Platform(
        issuer,
        client_id,
        auth_url,
        token_url,
        keys_url,
        sites=tuple(map(_with_scheme, _items(field(form, "sites")))),
        deployments=_items(field(form, "deployments")),
        token_audience=field(form, "token_audience"),
        admits_all=bool(field(form, "admits_all")),
    ).checked(own)
    for stored in tool.platforms.find(issuer, client_id):
        unchanged = replace(platform, id=stored.id) == stored
        if not unchanged and field(form, "version") != stored.version:
            raise HTTPException(
                409,
                "This LMS is registered already, and not as this form last saw it. Reload the "
                "set-up page, and make the change there.",
            )
    tool.save_platform(platform, by=owner.name)
    return go_to("/lti")


@router.post("/platforms/{id}/remove")
def remove_platform(owner: Owner, id: int, _: OwnForm, tool: TheTool) -> Response:
    if platform := tool.platforms.get(id):
        tool.remove_platform(platform, by=owner.name)
    return go_to("/lti")


@router.post("/courses/{id}/connect")
def connect(owner: Owner, id: int, form: OwnForm, tool: TheTool) -> Response:
    number = {str(each): each for each in tool.classes.all()}.get(field(form, "class"))
    tool.connect(_course(tool, id), number, by=owner.name, by_email=bool(field(form, "by_email")))
    return go_to("/lti")


@router.post("/courses/{id}/disconnect")
def disconnect(owner: Owner, id: int, _: OwnForm, tool: TheTool) -> Response:
    tool.disconnect(_course(tool, id), by=owner.name)
    return go_to("/lti")


@router.post("/keys")
def rotate_key(owner: Owner, form: OwnForm, tool: TheTool) -> Response:
    if tool.keys.rotate(field(form, "kid")):
        tool.classes.main.log.record(owner.name, "Replaced the key that signs for the LMS.")
    return go_to("/lti")


def _course(tool: Tool, id: int) -> Course:
    for course in tool.courses.all():
        if course.id == id:
            return course
    raise HTTPException(404, "There is no such course.")


def _items(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text.replace(",", " ").split()))


def _with_scheme(site: str) -> str:
    return site if "://" in site or not site else f"https://{site}"
