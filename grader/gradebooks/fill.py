"""Writing scores into a copy of the export, in the form that the LMS imports."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from grader.gradebooks.book import Gradebook, Row
from grader.gradebooks.sheet import inert_cell, read_number
from grader.text import plural, points

_END_OF_LINE = "End-of-Line Indicator"


@dataclass(frozen=True)
class Grade:
    row: Row
    score: float
    max_score: float
    comment: str = ""
    # Whether the score has had points taken off for lateness.
    penalised: bool = False


@dataclass(frozen=True)
class Filled:
    data: bytes
    written: int
    # What the instructor should know before importing.
    warnings: Sequence[str]


def fill(book: Gradebook, grades: Sequence[Grade]) -> Filled:
    """Every cell that is given no grade keeps what it had."""
    table = [list(row) for row in book.sheet.rows]
    column = book.column.index
    warnings = list(book.sheet.warnings)
    written = 0
    for grade in grades:
        cells, who = table[grade.row.index], grade.row.person.label
        if grade.row.locked:
            warnings.append(f"{who} {grade.row.locked}, so the cell was left as it was.")
            continue
        scaled = _scale(grade)
        if book.lms == "Moodle" and scaled > grade.row.maximum:
            scaled = grade.row.maximum
            warnings.append(f"{who} was given {points(scaled)}, the most that Moodle takes.")
        before = read_number(cells[column], book.decimal_mark)
        if before is not None and before != scaled:
            warnings.append(f"{who} had {points(before)} and now has {points(scaled)}.")
        cells[column] = f"{scaled:.2f}".replace(".", book.decimal_mark)
        written += 1
        if grade.comment and book.comment_column is not None:
            _add_comment(book, cells, book.comment_column, grade.comment)
    for row in book.rows:
        for at in book.name_columns:
            table[row.index][at] = inert_cell(table[row.index][at])
    if book.lms == "Canvas":
        warnings += _canvas_traps(book, [grade for grade in grades if not grade.row.locked])
        # Canvas takes a blank as an order to erase any score entered since the export.
        blank = {row.index for row in book.rows if not table[row.index][column].strip()}
        table = [cells for at, cells in enumerate(table) if at not in blank]
    table.insert(0, list(book.sheet.header))
    if book.lms == "Brightspace":
        table = _for_brightspace(book, table)
    return Filled(book.sheet.style.write(table), written, warnings)


def _canvas_traps(book: Gradebook, grades: Sequence[Grade]) -> Iterator[str]:
    """Two settings that change an imported score. An export shows neither."""
    if late := sum(grade.penalised for grade in grades):
        yield (
            f"Our late penalty is in {plural(late, 'score')}. If Canvas has a late policy of its "
            "own, it will take points off again: turn one of the two off."
        )
    cells = (book.sheet.rows[row.index][book.column.index] for row in book.rows)
    held = (read_number(cell, book.decimal_mark) for cell in cells)
    all_or_nothing = all(number in (None, 0, book.rows[0].maximum) for number in held)
    if all_or_nothing and any(0 < grade.score < grade.max_score for grade in grades):
        yield (
            f"If Canvas shows '{book.column.title}' as Complete/Incomplete, any score above 0 "
            "will get full points. Set it to display points first."
        )


def _scale(grade: Grade) -> float:
    if not grade.max_score:
        return 0.0
    score, ours, theirs = (
        Decimal(str(n)) for n in (grade.score, grade.max_score, grade.row.maximum)
    )
    return float((score * theirs / ours).quantize(Decimal("0.01"), ROUND_HALF_UP))


def _add_comment(book: Gradebook, cells: list[str], at: int, comment: str) -> None:
    """Both LMSs that take comments read them as HTML. What is there already stays."""
    escaped = html.escape(comment.strip(), quote=False).replace("\n", "<br>")
    paragraph = f"<p>{escaped}</p>".encode("ascii", "xmlcharrefreplace").decode()
    if html.unescape(escaped) not in html.unescape(cells[at]):
        cells[at] += paragraph
    if book.lms == "Blackboard" and at + 1 < len(cells):
        cells[at + 1] = cells[at + 1] or "HTML"


def _for_brightspace(book: Gradebook, table: list[list[str]]) -> list[list[str]]:
    """Brightspace wants no names or addresses, and a # at the end of each row."""
    end = book.sheet.find(_END_OF_LINE)
    dropped = {*book.name_columns, *book.sheet.find_all("Email"), end}
    header, *rows = [[cell for at, cell in enumerate(row) if at not in dropped] for row in table]
    return [[*header, _END_OF_LINE], *([*row, "#"] for row in rows)]
