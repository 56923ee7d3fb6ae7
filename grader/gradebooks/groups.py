"""Who is in which team: Canvas's export of a group set, or any table like it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grader.adjust.people import Person, id_key
from grader.errors import InputError
from grader.gradebooks.cells import USERNAME, cell_at, person_at
from grader.gradebooks.sheet import Sheet, readings, squared

_GROUP = ("group_name", "Group", "Team", "Team name", "canvas_group_id", "group_id")
_LOGIN = ("login_id", "SIS Login ID", "Login", *USERNAME)
_IDS = (*_LOGIN, "user_id", "SIS User ID", "Email", "Email address", "Student ID", "ID")
_NAME = ("Name", "Full name", "Student", "Student name", "Member")


@dataclass(frozen=True)
class Groups:
    # By the group's name.
    members: Mapping[str, Sequence[Person]]
    warnings: Sequence[str] = ()


def read_groups(data: bytes, file: str, encoding: str | None = None) -> Groups:
    for sheet in readings(data, file, encoding):
        if sheet.find_all(*_GROUP) and sheet.find_all("canvas_user_id", *_IDS, *_NAME, "Last Name"):
            return Groups(_members(squared(sheet)), sheet.warnings)
    raise InputError(
        f"{file}: a groups file has a row for each student. Its header needs group_name, and "
        "canvas_user_id, login_id, email or name. Canvas's export of a group set will do."
    )


def _members(sheet: Sheet) -> dict[str, list[Person]]:
    names = sheet.find_all("Last Name", "First Name") or sheet.find_all(*_NAME)[:1]
    ids, login, canvas = sheet.find_all(*_IDS), sheet.find(*_LOGIN), sheet.find("canvas_user_id")
    group_columns = sheet.find_all(*_GROUP)
    members = defaultdict(list)
    group_of: dict[str, str] = {}
    for row in sheet.rows:
        group = next(filter(None, (cell_at(row, at) for at in group_columns)), "")
        own_id = cell_at(row, canvas)
        person = person_at(row, names, ids, "Canvas" if own_id else "", own_id, login)
        if not own_id and not person.ids:
            # As with a folder that the instructor named, this may be a name or an id.
            person = Person(person.name, person.name, (person.name,))
        if not group or not person.label:
            continue
        key = id_key(own_id or person.ids[0])
        if key not in group_of:
            members[group].append(person)
        if group_of.setdefault(key, group) != group:
            raise sheet.error(f"{person.label} is in both '{group_of[key]}' and '{group}'.")
    if not members:
        raise sheet.error("nobody is in a group.")
    return dict(members)
