"""What an LMS says of a person, in a launch or in its roster."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grader.service.lti.messages import Launch, Member, Personal
from grader.service.people import Role
from grader.text import one_line, shorten

# Roles in the institution are left out: they can come from teaching some other course.
_COURSE_ROLE = re.compile(r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?([\w#]+)")
_LONGEST = 180


@dataclass(frozen=True)
class Identity:
    subject: str
    # None for an observer, or anyone else who neither takes the course nor teaches it.
    role: Role | None
    full_name: str
    ids: Mapping[str, str]
    # None if the LMS does not say.
    sections: tuple[str, ...] | None
    # Moodle's roster has the bare role "Learner" for a teacher who may not edit, too.
    may_be_staff: bool = False

    @property
    def name(self) -> str:
        return next(iter(self.ids.values()), self.full_name or f"lms-{_clean(self.subject)}")


def of_launch(launch: Launch) -> Identity:
    login = launch.custom.get("login") or launch.moodle.user_username
    role = role_of(launch.roles)
    ids = _ids(login, launch.lis.person_sourcedid, launch.email)
    return Identity(launch.sub, role, _full_name(launch), ids, _sections(launch.custom, role))


def of_member(member: Member) -> Identity:
    custom = member.message[0].custom if member.message else {}
    login = custom.get("login") or member.ext_user_username
    role = role_of(member.roles) if member.status == "Active" else None
    ids = _ids(login, member.lis_person_sourcedid, member.email)
    name, sections = _full_name(member), _sections(custom, role)
    return Identity(member.user_id, role, name, ids, sections, member.roles == ["Learner"])


def role_of(roles: Sequence[str]) -> Role | None:
    names = [found[1] for role in roles if (found := _COURSE_ROLE.fullmatch(role))]
    # Canvas calls an assistant an instructor as well.
    if any("TeachingAssistant" in name or name == "Instructor#Grader" for name in names):
        return "assistant"
    principal = {name.partition("#")[0] for name in names}
    if "Instructor" in principal:
        return "instructor"
    return "student" if "Learner" in principal else None


def _ids(login: str, number: str, email: str) -> dict[str, str]:
    """The most trustworthy first."""
    ids = {"login": _clean(login), "number": _clean(number), "email": _clean(email)}
    return {kind: id for kind, id in ids.items() if id}


def _full_name(person: Personal) -> str:
    return _clean(person.name or f"{person.given_name} {person.family_name}")


def _sections(custom: Mapping[str, str], role: Role | None) -> tuple[str, ...] | None:
    try:
        listed = json.loads(custom.get("sections", ""))
    except (ValueError, RecursionError):
        listed = None
    names = tuple(sorted(_clean(str(n)) for n in listed)) if isinstance(listed, list) else None
    if role == "student":
        return names
    limited = custom.get("own_sections_only")
    if limited is None:
        return None
    # To have no sections would be to have no limit.
    return (names or ("no section",)) if limited.lower() == "true" else ()


def _clean(text: str) -> str:
    return shorten(one_line(" ".join(text.split())), _LONGEST)
