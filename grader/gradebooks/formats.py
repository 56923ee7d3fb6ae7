"""Reading the export of each LMS."""

import re
from collections.abc import Callable, Sequence

from grader.adjust.people import words
from grader.errors import InputError
from grader.gradebooks import moodle
from grader.gradebooks.book import Column, Gradebook, Row, choose_column
from grader.gradebooks.cells import USERNAME, cell_at, mark_of, maximum_of, person_at
from grader.gradebooks.sheet import Sheet, readings, squared, squeeze

_CANVAS_COLUMN = re.compile(r"(?P<title>.*\S)\s*\((?P<id>\d+)\)", re.DOTALL)
_BLACKBOARD_COLUMN = re.compile(r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])?\s*\|(?P<id>\d+)")
_BRIGHTSPACE_COLUMN = re.compile(r"(?P<title>.*?)\s+Points Grade\s*(?P<about><.*>)?", re.IGNORECASE)
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")
_LAST_NAME = ("Last Name", "Nachname", "Nom", "Apellidos", "Sobrenome", "Achternaam")
_FIRST_NAME = ("First Name", "Vorname", "Prénom", "Nombre", "Nome", "Voornaam")

Reader = Callable[[Sheet, Sequence[str], str | None], Gradebook]


def read_gradebook(
    data: bytes,
    file: str,
    titles: Sequence[str],
    column: str | None = None,
    encoding: str | None = None,
) -> Gradebook:
    """Read an export. The column to fill is `column`, or the one named like one of `titles`."""
    for sheet in readings(data, file, encoding):
        if reader := _reader_for(sheet):
            book = reader(squared(sheet), titles, column)
            if not book.rows:
                raise sheet.error("there are no students in it.")
            return book
    raise InputError(
        f"{file}: this is not a gradebook export that the grader knows. The header needs "
        "Student and ID (Canvas), Identifier and Grade or else Moodle's own columns and order "
        "(Moodle), Username and a column ending in |id (Blackboard), or OrgDefinedId or Username "
        "and a Points Grade column (Brightspace)."
    )


def _reader_for(sheet: Sheet) -> Reader | None:
    def has(*titles: str) -> bool:
        return sheet.find(*titles) is not None

    def has_like(pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(cell.strip()) for cell in sheet.header)

    if has("ID") and has("Student", "LastName") and not has(*USERNAME):
        return _canvas
    if has("OrgDefinedId", "End-of-Line Indicator") or (
        has("Username") and has_like(_BRIGHTSPACE_COLUMN)
    ):
        return _brightspace
    if has(*USERNAME) and has_like(_BLACKBOARD_COLUMN):
        return _blackboard
    return moodle.read if moodle.is_worksheet(sheet) else None


def _canvas(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    names = sheet.find_all("Student") or sheet.find_all("LastName", "FirstName")
    own_id, login = sheet.find("ID"), sheet.find("SIS Login ID")
    ids = sheet.find_all("SIS User ID", "SIS Login ID", "Integration ID")
    points_rows = [row for row in sheet.rows if not cell_at(row, own_id)]
    points = next((r for r in points_rows if "pointspossible" in map(squeeze, r)), None)
    columns = [
        Column(at, found["title"], found["id"], cell_at(points, at) if points else "")
        for at, cell in enumerate(sheet.header)
        if (found := _CANVAS_COLUMN.fullmatch(cell.strip()))
    ]
    column = choose_column(sheet, columns, titles, asked)
    mark = mark_of(sheet, columns)
    maximum = maximum_of(sheet, column, mark, "its Points Possible")
    locks = {"ex": "is excused", "n/a": "was not assigned this"}
    rows = []
    for at, row in enumerate(sheet.rows):
        if cell_at(row, own_id):
            person = person_at(row, names, ids, "Canvas", cell_at(row, own_id), login)
            locked = locks.get(cell_at(row, column.index).lower())
            real = words(person.name) != ["student", "test"]
            rows.append(Row(at, person, maximum, locked, real=real))
    return Gradebook("Canvas", sheet, column, rows, mark, names)


def _blackboard(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    columns, about = [], {}
    for at, cell in enumerate(sheet.header):
        found = _BLACKBOARD_COLUMN.fullmatch(cell.strip())
        # "Up to" marks a total that Blackboard works out itself.
        if found and "up to" not in (found["about"] or "").lower():
            about[at] = found["about"] or ""
            maximum = "".join(_NUMBER.findall(about[at])[:1])
            columns.append(Column(at, found["title"], found["id"], maximum))
    column = choose_column(sheet, columns, titles, asked)
    mark = mark_of(sheet, columns)
    points = maximum_of(sheet, column, mark, "its Total Pts")
    shown_as = re.search(r"letter|text|complete|percentage", about[column.index], re.IGNORECASE)
    if shown_as and (shown_as[0].lower(), points) != ("percentage", 100):
        raise sheet.error(
            f"'{column.title}' is shown as {shown_as[0]}. "
            "Set its primary display to Score, and export again."
        )
    names = sheet.find_all(*_LAST_NAME)[:1] + sheet.find_all(*_FIRST_NAME)[:1]
    username = sheet.find(*USERNAME)
    ids = sheet.find_all(*USERNAME, "Student ID")
    rows = [
        Row(
            at,
            person_at(row, names, ids, "Blackboard", cell_at(row, username), username),
            points,
            "is exempt" if cell_at(row, column.index).lower() == "exempt" else None,
            real=not cell_at(row, username).lower().endswith("_previewuser"),
        )
        for at, row in enumerate(sheet.rows)
        if cell_at(row, username)
    ]
    # The four comment columns belong to the grade column that they follow.
    following = [squeeze(cell) for cell in sheet.header[column.index + 1 : column.index + 4]]
    has_comments = following == ["gradingnotes", "notesformat", "feedbacktolearner"]
    comments = column.index + 3 if has_comments else None
    return Gradebook("Blackboard", sheet, column, rows, mark, names, comments)


def _brightspace(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    ids = sheet.find_all("OrgDefinedId", "Username")
    if not ids:
        raise sheet.error("there is no OrgDefinedId or Username column. Export it with one.")
    columns = []
    for at, cell in enumerate(sheet.header):
        if found := _BRIGHTSPACE_COLUMN.fullmatch(cell.strip()):
            maximum = re.search(rf"MaxPoints:\s*({_NUMBER.pattern})", cell, re.IGNORECASE)
            columns.append(Column(at, found["title"], "", maximum[1] if maximum else ""))
    column = choose_column(sheet, columns, titles, asked)
    mark = mark_of(sheet, columns)
    points = maximum_of(sheet, column, mark, "its MaxPoints")
    names, email = sheet.find_all("Last Name", "First Name"), sheet.find_all("Email")
    login = sheet.find("Username")
    rows = [
        Row(at, person_at(row, names, ids + email, "Brightspace", "", login), points)
        for at, row in enumerate(sheet.rows)
        if any(cell_at(row, column).lstrip("#") for column in ids)
    ]
    return Gradebook("Brightspace", sheet, column, rows, mark, names)
