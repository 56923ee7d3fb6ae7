"""What the readers of every export share."""

from collections.abc import Sequence

from grader.adjust.people import Person
from grader.gradebooks.book import Column
from grader.gradebooks.sheet import Sheet, decimal_mark, read_number

# Moodle and Blackboard translate their headers.
USERNAME = (
    "Username",
    "Benutzername",
    "Anmeldename",
    "Nom d'utilisateur",
    "Nom d’utilisateur",
    "Nombre de usuario",
    "Nome de usuário",
    "Gebruikersnaam",
)


def cell_at(row: Sequence[str], column: int | None) -> str:
    return "" if column is None else " ".join(row[column].split())


def person_at(
    row: Sequence[str],
    names: Sequence[int],
    ids: Sequence[int],
    lms: str,
    lms_id: str,
    login: int | None = None,
) -> Person:
    name = ", ".join(filter(None, (cell_at(row, column) for column in names)))
    known = tuple(filter(None, (cell_at(row, column).lstrip("#") for column in ids)))
    shown_id = lms_id or "".join(known[:1])
    label = f"{name} ({shown_id})" if name else shown_id
    return Person(label, name, known, lms, lms_id, cell_at(row, login).lstrip("#"))


def mark_of(sheet: Sheet, columns: Sequence[Column]) -> str:
    """The decimal mark of the cells. Numbers in a header survive a change of locale unchanged."""
    cells = [cell for row in sheet.rows for cell in row]
    in_headers = [column.maximum for column in columns]
    in_cells = decimal_mark(cells, ",") == decimal_mark(cells, ";")
    unsaved = sheet.style.separator != ";"
    return decimal_mark(in_headers if unsaved and not in_cells else cells, sheet.style.separator)


def maximum_of(sheet: Sheet, column: Column, mark: str, where: str) -> float:
    maximum = read_number(column.maximum, mark)
    if maximum is None or maximum <= 0:
        found = f"is '{column.maximum}'" if column.maximum else "is missing"
        raise sheet.error(
            f"scores cannot be scaled to '{column.title}', because {where} {found}. "
            "Give the assignment its points in the LMS, and export again."
        )
    return maximum
