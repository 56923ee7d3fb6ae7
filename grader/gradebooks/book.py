"""A gradebook export in terms that are the same for every LMS."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from grader.adjust.people import Person, id_key, words
from grader.gradebooks.sheet import Sheet
from grader.text import did_you_mean

_OTHER_WORK = {"pre", "post", "quiz", "exam", "practice", "bonus", "extra", "report", "reflection"}


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    id: str = ""
    # As written in the export.
    maximum: str = ""


@dataclass(frozen=True)
class Row:
    """A student's row. `index` counts in `Sheet.rows`."""

    index: int
    person: Person
    maximum: float
    # Why the cell must stay as it is, if it must.
    locked: str | None = None
    # The next six are known only to Moodle.
    submitted: datetime | None = None
    draft: bool = False
    group: str = ""
    # A time of submission or a deadline that is there, but cannot be read for certain.
    unclear_time: str = ""
    # The later of the student's due date and their extension, where the worksheet has either.
    allowed_until: datetime | None = None
    # What stands for the name when marking is anonymous, such as "Participant".
    alias: str = ""
    # False for the LMS's own test student.
    real: bool = True


@dataclass(frozen=True)
class Gradebook:
    lms: str
    sheet: Sheet
    column: Column
    rows: Sequence[Row]
    decimal_mark: str
    name_columns: Sequence[int]
    comment_column: int | None = None

    @property
    def suffix(self) -> str:
        return self.sheet.suffix

    @property
    def ids(self) -> set[str]:
        people = [row.person for row in self.rows]
        return {id_key(id) for person in people for id in (person.lms_id, *person.ids) if id}


def choose_column(
    sheet: Sheet, columns: Sequence[Column], titles: Sequence[str], asked: str | None
) -> Column:
    """The column that was `asked` for, or else the one named like one of `titles`."""
    if not columns:
        raise sheet.error("there is no assignment column. Export the gradebook with one in it.")
    wanted = [words(title) for title in (titles if asked is None else [asked])]
    spelled = (asked or "").strip()
    tests = (
        lambda c: spelled in (sheet.header[c.index].strip(), c.title),
        lambda c: any(words(n) in wanted for n in (sheet.header[c.index], c.title, c.id) if n),
        lambda c: any(
            _holds(words(c.title), title)
            and not (asked is None and _names_other_work(c, title) and _has_grades(sheet, c))
            for title in wanted
        ),
    )
    found = next(filter(None, (list(filter(test, columns)) for test in tests)), [])
    if len(found) == 1:
        return found[0]
    # A lone column under another name is safe to take only if there is no grade in it to lose.
    if asked is None and len(columns) == 1 and not _has_grades(sheet, columns[0]):
        return columns[0]
    sought = titles[0] if asked is None else asked
    hint = "" if found else did_you_mean(sought, [column.title for column in columns])
    choices = "".join(f"\n  {sheet.header[c.index].strip()}" for c in found or columns)
    raise sheet.error(
        f"{'more than one' if found else 'no'} column matches '{sought}'.{hint} "
        f"Choose one with --column:{choices}"
    )


def _holds(whole: Sequence[str], part: Sequence[str]) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def _names_other_work(column: Column, title: Sequence[str]) -> bool:
    """Such as "Pre-Lab 1", "Lab 1.5" or "Lab 1 Quiz", for "Lab 1"."""
    own = words(column.title)
    after = " ".join(own).partition(" ".join(title))[2].split()
    renumbered = title[-1].isdigit() and after[:1] and after[0].isdigit()
    return bool(renumbered or _OTHER_WORK.intersection(own).difference(title))


def _has_grades(sheet: Sheet, column: Column) -> bool:
    return any(
        any(char.isdigit() for char in row[column.index])
        and words(row[0]) != ["points", "possible"]
        for row in sheet.rows
    )
