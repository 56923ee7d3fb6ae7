"""Reading the export of each LMS."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.adjust.dates import read_written_times
from grader.adjust.people import Person, words
from grader.errors import InputError
from grader.gradebooks.book import Column, Gradebook, Row, choose_column
from grader.gradebooks.sheet import Sheet, decimal_mark, read_number, readings, squeeze
from grader.text import shorten

_CANVAS_COLUMN = re.compile(r"(?P<title>.*\S)\s*\((?P<id>\d+)\)", re.DOTALL)
_BLACKBOARD_COLUMN = re.compile(r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])?\s*\|(?P<id>\d+)")
_BRIGHTSPACE_COLUMN = re.compile(r"(?P<title>.*?)\s+Points Grade\s*(?P<about><.*>)?", re.IGNORECASE)
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")
# Moodle and Blackboard translate their headers.
_IDENTIFIER = ("Identifier", "Identifiant", "Identificador", "Identificativo", "ID", "Id-nummer")
_GRADE = ("Grade", "Mark", "Bewertung", "Note", "Calificación", "Nota", "Valutazione", "Cijfer")
_FULL_NAME = ("Full name", "Vollständiger Name", "Nom complet", "Nombre completo", "Nome completo")
_USERNAME = (
    "Username",
    "Benutzername",
    "Nom d'utilisateur",
    "Nombre de usuario",
    "Nome de usuário",
    "Gebruikersnaam",
)

Reader = Callable[[Sheet, Sequence[str], str | None], Gradebook]


def read_gradebook(
    data: bytes, file: str, titles: Sequence[str], column: str | None = None
) -> Gradebook:
    """Read an export. The column to fill is `column`, or the one named like one of `titles`."""
    for sheet in readings(data, file):
        if reader := _reader_for(sheet):
            book = reader(_squared(sheet), titles, column)
            if not book.rows:
                raise sheet.error("there are no students in it.")
            return book
    raise InputError(
        f"{file}: this is not a gradebook export that the grader knows. The header needs "
        "Student and ID (Canvas), Identifier and Grade (Moodle), Username and a column ending in "
        "|id (Blackboard), or OrgDefinedId or Username and a Points Grade column (Brightspace)."
    )


def _reader_for(sheet: Sheet) -> Reader | None:
    def has(*titles: str) -> bool:
        return sheet.find(*titles) is not None

    def has_like(pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(cell.strip()) for cell in sheet.header)

    if has("ID") and has("Student", "LastName") and not has(*_USERNAME):
        return _canvas
    if has("OrgDefinedId", "End-of-Line Indicator") or (
        has("Username") and has_like(_BRIGHTSPACE_COLUMN)
    ):
        return _brightspace
    if has(*_USERNAME) and has_like(_BLACKBOARD_COLUMN):
        return _blackboard
    return _moodle if has(*_IDENTIFIER) and has(*_GRADE) else None


def _squared(sheet: Sheet) -> Sheet:
    """Give each row the header's width."""
    width = len(sheet.header)
    for row in sheet.rows:
        # Either would put a grade in the wrong cell, or swallow the rows that follow.
        if any(cell.strip() for cell in row[width:]):
            fault = "has more cells than the header"
        elif len(row) < width and "\n" in row[-1].replace("\r", "\n"):
            fault = "has a quotation mark that is never closed"
        else:
            continue
        raise sheet.error(f"the row that starts '{shorten(row[0], 40)}' {fault}. Export it again.")
    return replace(sheet, rows=[[*row, *[""] * width][:width] for row in sheet.rows])


def _cell(row: Sequence[str], column: int | None) -> str:
    return "" if column is None else row[column].strip()


def _person(
    row: Sequence[str], names: Sequence[int], ids: Sequence[int], lms: str, lms_id: str
) -> Person:
    name = ", ".join(filter(None, (_cell(row, column) for column in names)))
    known = tuple(filter(None, (_cell(row, column).lstrip("#") for column in ids)))
    shown_id = lms_id or "".join(known[:1])
    return Person(f"{name} ({shown_id})" if name else shown_id, name, known, lms, lms_id)


def _mark(sheet: Sheet, columns: Sequence[Column]) -> str:
    """The decimal mark of the cells. Numbers in a header survive a change of locale unchanged."""
    cells = [cell for row in sheet.rows for cell in row]
    in_headers = [column.maximum for column in columns]
    in_cells = decimal_mark(cells, ",") == decimal_mark(cells, ";")
    unsaved = sheet.style.separator != ";"
    return decimal_mark(in_headers if unsaved and not in_cells else cells, sheet.style.separator)


def _maximum(sheet: Sheet, column: Column, mark: str, where: str) -> float:
    maximum = read_number(column.maximum, mark)
    if maximum is None or maximum <= 0:
        found = f"is '{column.maximum}'" if column.maximum else "is missing"
        raise sheet.error(
            f"scores cannot be scaled to '{column.title}', because {where} {found}. "
            "Give the assignment its points in the LMS, and export again."
        )
    return maximum


def _canvas(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    names = sheet.find_all("Student") or sheet.find_all("LastName", "FirstName")
    own_id = sheet.find("ID")
    ids = sheet.find_all("SIS User ID", "SIS Login ID", "Integration ID")
    points_rows = [row for row in sheet.rows if not _cell(row, own_id)]
    points = next((r for r in points_rows if "pointspossible" in map(squeeze, r)), None)
    columns = [
        Column(at, found["title"], found["id"], _cell(points, at) if points else "")
        for at, cell in enumerate(sheet.header)
        if (found := _CANVAS_COLUMN.fullmatch(cell.strip()))
    ]
    column = choose_column(sheet, columns, titles, asked)
    mark = _mark(sheet, columns)
    maximum = _maximum(sheet, column, mark, "its Points Possible")
    locks = {"ex": "is excused", "n/a": "was not assigned this"}
    rows = []
    for at, row in enumerate(sheet.rows):
        if _cell(row, own_id):
            person = _person(row, names, ids, "Canvas", _cell(row, own_id))
            locked = locks.get(_cell(row, column.index).lower())
            real = words(person.name) != ["student", "test"]
            rows.append(Row(at, person, maximum, locked, real=real))
    return Gradebook("Canvas", sheet, column, rows, mark, names)


def _moodle(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    """A worksheet is for one assignment, so there is no column to choose."""
    grade = sheet.find_all(*_GRADE)[0]
    maximum_at = sheet.find("Maximum Grade", "Maximum mark")
    if sheet.find("Scale") is not None:
        raise sheet.error("the assignment is graded on a scale. Give it points, and export again.")
    if maximum_at is None and sheet.find("Grade") is None and grade + 1 < len(sheet.header):
        maximum_at = grade + 1
    names = sheet.find_all(*_FULL_NAME)
    ids = sheet.find_all("Email address", "ID number", "Username")
    identifier, status, group = sheet.find(*_IDENTIFIER), sheet.find("Status"), sheet.find("Group")
    changeable = sheet.find("Grade can be changed")
    modified = sheet.find("Last modified (submission)")
    column = Column(grade, sheet.header[grade].strip())
    mark = _mark(sheet, [column])
    written = [_cell(row, modified) for row in sheet.rows]
    times = read_written_times(written)
    rows = []
    for at, row in enumerate(sheet.rows):
        if participant := re.search(r"\d+$", _cell(row, identifier)):
            own = replace(column, maximum=_cell(row, maximum_at))
            rows.append(
                Row(
                    at,
                    _person(row, names, ids, "Moodle", participant[0]),
                    _maximum(sheet, own, mark, "its Maximum Grade"),
                    "has a locked grade" if _cell(row, changeable).lower() == "no" else None,
                    times[at],
                    _cell(row, status).lower().startswith("draft"),
                    _cell(row, group),
                    written[at] if not times[at] and re.search(r"\d", written[at]) else "",
                )
            )
    return Gradebook("Moodle", sheet, column, rows, mark, names, sheet.find("Feedback comments"))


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
    mark = _mark(sheet, columns)
    points = _maximum(sheet, column, mark, "its Total Pts")
    shown_as = re.search(r"letter|text|complete|percentage", about[column.index], re.IGNORECASE)
    if shown_as and (shown_as[0].lower(), points) != ("percentage", 100):
        raise sheet.error(
            f"'{column.title}' is shown as {shown_as[0]}. "
            "Set its primary display to Score, and export again."
        )
    names = sheet.find_all("Last Name", "First Name")
    username = sheet.find(*_USERNAME)
    ids = sheet.find_all(*_USERNAME, "Student ID")
    rows = [
        Row(
            at,
            _person(row, names, ids, "Blackboard", _cell(row, username)),
            points,
            "is exempt" if _cell(row, column.index).lower() == "exempt" else None,
            real=not _cell(row, username).lower().endswith("_previewuser"),
        )
        for at, row in enumerate(sheet.rows)
        if _cell(row, username)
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
    mark = _mark(sheet, columns)
    points = _maximum(sheet, column, mark, "its MaxPoints")
    names, email = sheet.find_all("Last Name", "First Name"), sheet.find_all("Email")
    rows = [
        Row(at, _person(row, names, ids + email, "Brightspace", ""), points)
        for at, row in enumerate(sheet.rows)
        if any(_cell(row, column).lstrip("#") for column in ids)
    ]
    return Gradebook("Brightspace", sheet, column, rows, mark, names)
