"""Where a verified launch leads: to an assignment, signed in, or to the picker."""

import secrets
from typing import Any

import httpx
from fastapi import APIRouter, Depends, Request, Response

from grader.model import Assignment
from grader.service import access
from grader.service.access import Form
from grader.service.lti import identity, messages
from grader.service.lti.addresses import origin, with_query
from grader.service.lti.columns import describe
from grader.service.lti.errors import Refusal
from grader.service.lti.members import SESSION_SECONDS
from grader.service.lti.messages import CLAIM, DEEP_LINKING, Launch, PickSettings
from grader.service.lti.platforms import Platform
from grader.service.lti.sync import Sync
from grader.service.lti.tickets import Kind
from grader.service.lti.tool import OwnAddress, TheTool, Tool
from grader.service.lti.verify import AGAIN, TELL, quoted
from grader.service.people import Member
from grader.service.transfers import field
from grader.service.views import go_to, page

router = APIRouter(prefix="/lti", include_in_schema=False, dependencies=[Depends(access.same_site)])


def receive(
    request: Request,
    tool: Tool,
    platform: Platform,
    launch: Launch,
    own: str,
    *,
    keeps_cookies: bool,
) -> Response:
    who = identity.of_launch(launch)
    if not who.role:
        raise Refusal(
            "The grader has no place for your role",
            "It is for a course's students, assistants and instructors, and the LMS says that "
            "you are none of these in this course.",
        )
    if launch.kind == messages.PICK and who.role == "student":
        raise _staff_only()
    sync = tool.admit(platform, launch, who, own)
    known = sync.members.of_subject(who.subject)
    member = sync.members.arrive(who)
    if member.is_staff and (not known or known.role == "student"):
        # Only Moodle's roster tells a teacher who may edit from one who may not.
        sync.refresh()
    if launch.kind == messages.PICK and launch.pick:
        return _offer_assignments(request, tool, sync, member, launch.pick)
    assignment = _linked_assignment(sync, launch)
    path = "/"
    if assignment:
        _learn_from(launch, sync, assignment, member)
        path = f"/assignments/{assignment.name}{'/class' if member.is_staff else ''}"
    if keeps_cookies:
        return _sign_in(request, tool, sync, member, path)
    ticket = _ticket(tool, "open", sync, member, path=path)
    heading = assignment.title if assignment else sync.course.title
    return page(request, "lti/new_tab.html", ticket=ticket, heading=heading)


def _staff_only() -> Refusal:
    return Refusal("This page is for staff", "Only a course's staff can add assignments to it.")


def _linked_assignment(sync: Sync, launch: Launch) -> Assignment | None:
    """A course copy keeps a link's custom values and its address, and changes all its ids."""
    assignments = sync.classroom.assignments
    name = launch.custom.get("assignment") or httpx.URL(launch.target).params.get("assignment")
    if not name:
        return next(iter(assignments.values())) if len(assignments) == 1 else None
    if name not in assignments:
        reason = f"The link is for {quoted(name)}, which the grader is not serving. {TELL}"
        raise Refusal("This assignment is not here", reason, 404)
    return assignments[name]


def _learn_from(launch: Launch, sync: Sync, assignment: Assignment, member: Member) -> None:
    name, column = assignment.name, launch.grades.lineitem
    has_due = bool(launch.custom.get("due") or launch.custom.get("canvas_due"))
    with sync.classroom.database.writing():
        if column:
            sync.columns.note(column, name, launch.link.title or assignment.title)
        # An instructor is told the latest of anyone's dates, so none means that nobody has one.
        if has_due or (column and member.role == "instructor"):
            sync.columns.note_due(name, has_due)
        news = sync.columns.note_link(launch.link.id, name)
    if news:
        sync.refresh()


def _sign_in(request: Request, tool: Tool, sync: Sync, member: Member, path: str) -> Response:
    """Whoever was signed in on this browser is signed out."""
    earlier = access.session_of(request)
    tool.classes.holding_session(earlier).accounts.sign_out(earlier)
    response = go_to(path)
    session = sync.classroom.accounts.start_session(member.id, SESSION_SECONDS)
    access.set_session(response, request, session)
    return response


def _ticket(tool: Tool, kind: Kind, sync: Sync, member: Member, **more: Any) -> str:
    course = sync.course
    holder = {"person": member.id, "generation": member.generation}
    return tool.tickets.issue(kind, course=course.id, number=course.class_number, **holder, **more)


def _redeem(tool: Tool, kind: Kind, secret: str) -> tuple[Sync, Member, dict[str, Any]]:
    ticket = tool.tickets.get(kind, secret)
    sync = tool.sync(ticket.contents["number"]) if ticket else None
    if ticket and sync and sync.course.id == ticket.contents["course"]:
        member = sync.classroom.member(ticket.contents["person"])
        if member.generation == ticket.contents["generation"]:
            return sync, member, ticket.contents
    raise Refusal("This page is out of date", AGAIN)


@router.post("/open")
def open_in_new_tab(request: Request, form: Form, tool: TheTool) -> Response:
    sync, member, facts = _redeem(tool, "open", field(form, "ticket"))
    visitor = access.signed_in(request)
    if visitor and visitor.id == member.id and access.classroom_of(request) is sync.classroom:
        return go_to(facts["path"])
    return _sign_in(request, tool, sync, member, facts["path"])


def _offer_assignments(
    request: Request, tool: Tool, sync: Sync, member: Member, settings: PickSettings
) -> Response:
    """The picker must stay in its frame, so it rests on a ticket in the page, not on a cookie."""
    if not member.is_staff:
        raise _staff_only()
    if "ltiResourceLink" not in settings.accept_types:
        reason = "The LMS takes no link at this place. Add an assignment or an activity instead."
        raise Refusal("An assignment cannot go here", reason, 400)
    address = settings.deep_link_return_url
    if origin(address) not in sync.lms.platform.origins:
        raise Refusal(
            "The LMS named an address that is not registered",
            f"It wants the choice sent to {quoted(origin(address) or address)}. If that is the "
            "LMS's own, add it on the grader's LMS set-up page.",
        )
    ticket = _ticket(tool, "pick", sync, member, address=address, data=settings.data)
    assignments = sync.classroom.assignments.values()
    return page(
        request, "lti/pick.html", ticket=ticket, course=sync.course, assignments=assignments
    )


@router.post("/pick")
def pick(request: Request, form: Form, tool: TheTool, own: OwnAddress) -> Response:
    sync, member, facts = _redeem(tool, "pick", field(form, "ticket"))
    if not member.is_staff:
        raise _staff_only()
    assignment = sync.classroom.assignments.get(field(form, "assignment"))
    if not assignment:
        raise Refusal("This assignment is not here", AGAIN, 404)
    platform = sync.lms.platform
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "nonce": secrets.token_hex(16),
        f"{CLAIM}/message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}/version": messages.VERSION,
        f"{CLAIM}/deployment_id": sync.course.deployment,
        f"{DEEP_LINKING}/content_items": [_link(sync, assignment, own)],
    }
    if facts["data"] is not None:
        claims[f"{DEEP_LINKING}/data"] = facts["data"]
    return page(
        request,
        "lti/picked.html",
        assignment=assignment,
        address=facts["address"],
        origins=platform.origins,
        message=tool.keys.sign(claims),
    )


def _link(sync: Sync, assignment: Assignment, own: str) -> dict[str, Any]:
    link: dict[str, Any] = {
        "type": "ltiResourceLink",
        "title": assignment.title,
        "url": with_query(f"{own}/lti/launch", assignment=assignment.name),
        "custom": {"assignment": assignment.name},
    }
    if assignment.max_score > 0:
        link["lineItem"] = describe(assignment)
    rules = sync.classroom.settings.get(assignment.name).rules
    penalised = rules.late and rules.late.percent_per_day
    # An LMS that has no due date cannot take off a second penalty.
    if rules.due and (not penalised or sync.columns.lateness(assignment.name).side == "lms"):
        link["submission"] = {"endDateTime": rules.due.isoformat()}
        sync.columns.note_due(assignment.name, True)
    return link
