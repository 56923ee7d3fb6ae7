"""Reading a list of students: a gradebook export, a table with a header, or one name a line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from grader.adjust.people import words
from grader.errors import InputError
from grader.gradebooks.sheet import Sheet, plain_text, readings, squeeze
from grader.gradebooks.workbook import is_workbook
from grader.service.people import clean_name
from grader.text import encoding_warnings

MAX_STUDENTS = 20_000
# The kind of id under each title. Best first: those that a student would know as their own.
_ID_TITLES = {
    **dict.fromkeys(("SIS Login ID", "Username", "Login", "Login ID", "NetID"), "login"),
    **dict.fromkeys(("Email address", "Email", "E-mail"), "email"),
    **dict.fromkeys(("SIS User ID", "OrgDefinedId", "Student ID", "SID", "ID number"), "number"),
    **dict.fromkeys(("User ID", "ID"), "number"),
    "Canvas User ID": "Canvas",
}
_NAME_TITLES = ("Full name", "Name", "Student name", "Student")


@dataclass(frozen=True)
class Listed:
    """One student, as a roster gives them."""

    # What they will be called here, unless they are known already.
    name: str
    full_name: str = ""
    ids: Mapping[str, str] = field(default_factory=dict)
    # None if the roster does not say.
    sections: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Roster:
    students: Sequence[Listed]
    warnings: Sequence[str]


def read_roster(data: bytes, file: str, encoding: str | None = None) -> Roster:
    students: dict[str, Listed] = {}
    for student in _entries(data, file, encoding):
        if students.setdefault(student.name.casefold(), student) is not student:
            raise InputError(
                f"{file}: '{student.name}' is there twice. Give each student their own id."
            )
    if not 0 < len(students) <= MAX_STUDENTS:
        raise InputError(f"{file}: a roster needs from 1 to {MAX_STUDENTS:,} students.")
    warnings = [] if is_workbook(data) else encoding_warnings(data, file, encoding)
    return Roster(list(students.values()), warnings)


def _entries(data: bytes, file: str, encoding: str | None) -> Iterable[Listed]:
    for sheet in readings(data, file, encoding):
        if sheet.find(*_ID_TITLES, *_NAME_TITLES) is not None:
            return _from_table(sheet)
    lines = [line.strip(' \t,;"') for line in plain_text(data, file, encoding).split("\n")]
    if any(mark in line for line in lines for mark in ",;\t|:"):
        raise InputError(
            f"{file}: the header needs a column called Username, Email, ID or Name. "
            "Or give one login on each line, and nothing else."
        )
    titles = {squeeze(title + s) for title in (*_ID_TITLES, *_NAME_TITLES) for s in ("", "s")}
    start = next((at for at, line in enumerate(lines, 1) if squeeze(line) in titles), 0)
    return [Listed(clean_name(line)) for line in lines[start:] if words(line)]


def _from_table(sheet: Sheet) -> Iterator[Listed]:
    names = sheet.find_all("Last Name", "First Name") or sheet.find_all(*_NAME_TITLES)[:1]
    kinds = {at: kind for t, kind in _ID_TITLES.items() if (at := sheet.find(t)) is not None}
    if sheet.find("Student", "LastName") is not None and sheet.find("Section") is not None:
        kinds |= dict.fromkeys(sheet.find_all("ID"), "Canvas")
    naming = list(kinds) or sheet.find_all(*reversed(_NAME_TITLES))[:1]
    section = sheet.find("Section", "Sections")
    rows = [
        [" ".join(cell.split()) for cell in row] + [""] * len(sheet.header) for row in sheet.rows
    ]
    whole_cells = set() if section is None else {cells[section] for cells in rows}
    for cells in rows:
        full_name = ", ".join(filter(None, (cells[at] for at in names)))
        # Brightspace puts a # before each id.
        found = {at: id for at in naming if words(id := cells[at].lstrip("#"))}
        if words(full_name) in (["points", "possible"], ["student", "test"]):
            continue
        if found:
            name = clean_name(next(iter(found.values())))
            ids = {kinds[at]: id for at, id in reversed(found.items()) if at in kinds}
            sections = None if section is None else _sections(cells[section], whole_cells)
            yield Listed(name, full_name if full_name != name else "", ids, sections)
        elif words(full_name):
            raise sheet.error(f"'{full_name}' has no login, email address or id.")


def _sections(cell: str, whole_cells: Set[str]) -> tuple[str, ...]:
    """Canvas writes several as "A, B, and C", but one section's own name may hold an "and"."""
    parts = re.split(r",? and |[,;] ?", cell)
    several = any(part in whole_cells for part in parts)
    return tuple(filter(None, parts if several else [cell]))
