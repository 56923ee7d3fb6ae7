"""Reading a list of students: a gradebook export, a table with a header, or one name a line."""

from collections.abc import Iterable, Iterator

from grader.adjust.people import words
from grader.errors import InputError
from grader.gradebooks.sheet import Sheet, readings, squeeze
from grader.service.accounts import clean_name
from grader.text import decode

MAX_STUDENTS = 20_000
# Best first: those that a student would know as their own.
_ID_TITLES = (
    "SIS Login ID",
    "Username",
    "Login",
    "Login ID",
    "NetID",
    "Email address",
    "Email",
    "E-mail",
    "SIS User ID",
    "OrgDefinedId",
    "Student ID",
    "SID",
    "ID number",
    "ID",
)
_NAME_TITLES = ("Full name", "Name", "Student name", "Student")


def read_roster(data: bytes, file: str) -> dict[str, str]:
    """Each student's full name, which may be empty, by the name they will have in the service."""
    students: dict[str, str] = {}
    seen = set()
    for written, full_name in _entries(data, file):
        name = clean_name(written)
        if name.casefold() in seen:
            raise InputError(f"{file}: '{name}' is there twice. Give each student their own id.")
        seen.add(name.casefold())
        students[name] = " ".join(full_name.split())
    if not 0 < len(students) <= MAX_STUDENTS:
        raise InputError(f"{file}: a roster needs from 1 to {MAX_STUDENTS:,} students.")
    return students


def _entries(data: bytes, file: str) -> Iterable[tuple[str, str]]:
    for sheet in readings(data, file):
        if sheet.find(*_ID_TITLES, *_NAME_TITLES) is not None:
            return _from_table(sheet)
    lines = [line.strip(' \t,;"') for line in decode(data)[0].split("\n")]
    if any(mark in line for line in lines for mark in ",;\t|:"):
        raise InputError(
            f"{file}: the header needs a column called Username, Email, ID or Name. "
            "Or give one login on each line, and nothing else."
        )
    titles = {squeeze(title + s) for title in (*_ID_TITLES, *_NAME_TITLES) for s in ("", "s")}
    start = next((at for at, line in enumerate(lines, 1) if squeeze(line) in titles), 0)
    return [(line, "") for line in lines[start:] if words(line)]


def _from_table(sheet: Sheet) -> Iterator[tuple[str, str]]:
    names = sheet.find_all("Last Name", "First Name") or sheet.find_all(*_NAME_TITLES)[:1]
    ids = sheet.find_all(*_ID_TITLES) or sheet.find_all(*reversed(_NAME_TITLES))[:1]
    for row in sheet.rows:
        cells = [cell.strip() for cell in row] + [""] * len(sheet.header)
        full_name = ", ".join(filter(None, (cells[at] for at in names)))
        # Brightspace puts a # before each id.
        id = next(filter(None, (cells[at].lstrip("#") for at in ids)), "")
        if words(full_name) in (["points", "possible"], ["student", "test"]):
            continue
        if words(id):
            yield id, full_name if full_name != id else ""
        elif full_name:
            raise sheet.error(f"'{full_name}' has no login, email address or id.")
