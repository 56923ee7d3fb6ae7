"""The roster, the staff, their links, and the log."""

from collections.abc import Iterable, Sequence
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from starlette.datastructures import FormData

from grader.errors import InputError
from grader.gradebooks.sheet import Style, inert_cell
from grader.service import access
from grader.service.access import OwnForm, TheClassroom, Visitor
from grader.service.classroom import Classroom
from grader.service.enrolment import enrol
from grader.service.links import Links
from grader.service.pages.forms import edits
from grader.service.pages.listing import ROWS_A_PAGE, Asked, Listing, listing, natural
from grader.service.people import Member, Role
from grader.service.transfers import data_url, field, link_to, roster_in
from grader.service.views import go_to, page
from grader.text import did_you_mean

_EXCEL_CSV = Style(b"\xef\xbb\xbf", "utf-8", ",", "\r\n", quote_all=False)
_ROLES: dict[str, Role] = {
    "student": "student",
    "assistant": "assistant",
    "instructor": "instructor",
}
_MOST_IN_AN_ADDRESS = 200
_LABELS = {"role": "Role", "sections": "Sections", "full_name": "Full name"}

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


def _member(person: int, classroom: TheClassroom) -> Member:
    member = classroom.people.get(person)
    if not member:
        raise HTTPException(404, "There is no such person.")
    return member


def _links(request: Request, visitor: Visitor, classroom: TheClassroom) -> Links:
    return Links(classroom, access.session_of(request), visitor.name)


TheMember = Annotated[Member, Depends(_member)]
TheLinks = Annotated[Links, Depends(_links)]


@router.get("/roster")
def roster_page(request: Request, classroom: TheClassroom) -> Response:
    everyone = classroom.people.everyone()
    students = [member for member in everyone if member.enrolled]
    return page(
        request,
        "roster.html",
        staff=[member for member in everyone if member.is_staff],
        enrolled=len(students),
        absent=len(_not_arrived(students)),
        generation=max(member.generation for member in everyone),
        link_state=_link_state,
        students=listing(
            request,
            students,
            lambda m: " ".join([m.name, m.full_name, *m.sections, *m.ids.values(), _link_state(m)]),
            {
                "student": lambda member: natural(member.name),
                "name": lambda member: natural(member.full_name),
                "section": lambda member: natural(" ".join(member.sections)),
                "link": _link_state,
            },
        ),
    )


def _link_state(member: Member) -> str:
    if member.revoked:
        return "revoked"
    return "has signed in" if member.arrived else "not signed in yet"


def _not_arrived(students: Iterable[Member]) -> list[Member]:
    return [each for each in students if not (each.arrived or each.revoked or each.is_staff)]


@router.post("/roster")
def import_roster(
    request: Request, visitor: Visitor, form: OwnForm, classroom: TheClassroom, links: TheLinks
) -> Response:
    roster = roster_in(form)
    with classroom.database.writing():
        enrolled = enrol(classroom.people, roster.students, by=visitor.name)
        for member, is_new in enrolled:
            if is_new:
                links.give(member)
    warnings = list(roster.warnings)
    if staff := len(roster.students) - len(enrolled):
        warnings.append(f"{staff} of those listed are on the staff, and were left as they are.")
    return _links_page(request, links, [member for member, _ in enrolled], warnings)


@router.get("/roster/links")
def links_page(request: Request, classroom: TheClassroom, links: TheLinks) -> Response:
    """Every link that was made since the instructor signed in, and that still works."""
    only = request.query_params.getlist("for")
    made = links.made(m for m in classroom.people.everyone() if not only or str(m.id) in only)
    return _links_page(request, links, [member for member, _ in made])


@router.post("/roster/links")
def replace_links(
    request: Request, form: OwnForm, classroom: TheClassroom, links: TheLinks
) -> Response:
    students = [m for m in classroom.people.students() if not (m.revoked or m.is_staff)]
    chosen = students if field(form, "who") == "everyone" else _not_arrived(students)
    links.replace(chosen, _generation(form))
    return _links_page(request, links, chosen)


@router.post("/roster/{person}/link")
def replace_link(
    request: Request, visitor: Visitor, member: TheMember, form: OwnForm, links: TheLinks
) -> Response:
    _not_oneself(member, visitor.id)
    if not (member.enrolled or member.is_staff):
        raise InputError(f"{member.name} was removed. Add them to the roster again.")
    links.replace([member], _generation(form))
    return _links_page(request, links, [member])


@router.post("/roster/{person}/revoke")
def revoke_link(
    visitor: Visitor, member: TheMember, form: OwnForm, classroom: TheClassroom
) -> Response:
    _not_oneself(member, visitor.id)
    classroom.accounts.revoke(member.name, staff_too=True, by=visitor.name)
    return go_to("/roster")


@router.post("/roster/{person}/remove")
def remove_person(
    visitor: Visitor, member: TheMember, form: OwnForm, classroom: TheClassroom
) -> Response:
    _not_oneself(member, visitor.id)
    classroom.people.remove(member.id, by=visitor.name)
    return go_to("/roster")


@router.post("/staff")
def add_staff(
    request: Request, visitor: Visitor, form: OwnForm, classroom: TheClassroom, links: TheLinks
) -> Response:
    name, people = field(form, "name"), classroom.people
    role: Role = "instructor" if field(form, "role") == "instructor" else "assistant"
    with classroom.database.writing():
        sections = _sections(field(form, "sections"), role, classroom)
        member = people.named(name)
        if member and (member.enrolled or member.role not in ("student", role)):
            raise InputError(f"{member.name} is here already. Change their role on their own page.")
        if not member:
            member = people.add(name, "", role, None, sections, by=visitor.name)
            links.give(member)
        elif not member.is_staff:
            links.give(people.update(member.id, by=visitor.name, role=role, sections=sections))
    return _links_page(request, links, [member])


@router.get("/roster/{person}")
def person_page(request: Request, member: TheMember) -> Response:
    return page(request, "person.html", member=member, fields=_fields(member))


@router.post("/roster/{person}")
def save_person(
    visitor: Visitor, member: TheMember, form: OwnForm, classroom: TheClassroom
) -> Response:
    with classroom.database.writing():
        member = classroom.member(member.id)
        changed = edits(form, _fields(member), _LABELS)
        role = _ROLES.get(changed.get("role", ""), member.role)
        if role != member.role:
            _not_oneself(member, visitor.id)
        sections = (
            _sections(changed["sections"], role, classroom) if "sections" in changed else None
        )
        if changed:
            full_name = " ".join(changed.get("full_name", "").split())
            classroom.people.update(
                member.id, by=visitor.name, role=role, sections=sections, full_name=full_name
            )
    return go_to(f"/roster/{member.id}?saved")


@router.get("/log")
def log_page(request: Request, classroom: TheClassroom) -> Response:
    asked, log = Asked.by(request, "-when"), classroom.log
    lines = log.read(asked.search, asked.skip, ROWS_A_PAGE, asked.sort)
    return page(request, "log.html", lines=Listing(asked, lines, log.count(asked.search)))


def _fields(member: Member) -> dict[str, str]:
    sections = "\n".join(member.sections)
    return {"full_name": member.full_name, "role": member.role, "sections": sections}


def _sections(written: str, role: Role, classroom: Classroom) -> list[str]:
    """A slip in an assistant's would leave them with nobody to mark."""
    sections = [" ".join(line.split()) for line in written.split("\n") if line.strip()]
    known = {section for each in classroom.people.students() for section in each.sections}
    for section in sections if role == "assistant" else ():
        if section not in known:
            advice = did_you_mean(section, known) or " Import a roster with a Section column."
            raise InputError(f"No student is in a section called '{section}'.{advice}")
    return sections


def _not_oneself(member: Member, visitor: int) -> None:
    if member.id == visitor:
        raise InputError(
            "That would lock you out. Another instructor, or `grader token`, can do it."
        )


def _generation(form: FormData) -> int | None:
    seen = field(form, "generation")
    return int(seen) if seen.isdecimal() and len(seen) < 19 else None


def _links_page(
    request: Request, links: Links, members: Sequence[Member], warnings: Sequence[str] = ()
) -> Response:
    made = links.made(members)
    rows = [(member.name, member.full_name, link_to(request, token)) for member, token in made]
    # A mail merge needs an address, which the name may not be.
    emails = [member.ids.get("email", "") for member, _ in made]
    cells = ([*row, email] for row, email in zip(rows, emails, strict=True))
    table = [["student", "name", "link", "email"], *(list(map(inert_cell, row)) for row in cells)]
    url, kept = data_url(_EXCEL_CSV.write(table)), len(members) - len(made)
    # Where a reload leads, so that the browser need not offer to send the form again.
    few = [("for", member.id) for member in members] if len(members) <= _MOST_IN_AN_ADDRESS else []
    address = f"/roster/links?{urlencode(few)}"
    return page(
        request, "links.html", rows=rows, kept=kept, url=url, warnings=warnings, address=address
    )
