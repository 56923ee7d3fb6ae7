"""Moodle's grading worksheet, in any language.

A column is found by its title where that is one we know, and otherwise by its place and contents.
Moodle's order is: identifier, [name, ids], status, [opens, due, cut-off], [group], [marker], grade,
maximum, [workflow], can be changed, modified (submission), [text], modified (grade), [comments].
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import compress

from grader.adjust.dates import read_written_times
from grader.adjust.people import words
from grader.gradebooks.book import Column, Gradebook, Row
from grader.gradebooks.cells import USERNAME, cell_at, mark_of, maximum_of, person_at
from grader.gradebooks.sheet import Sheet

_TITLES = {
    "identifier": "Identifier|Identifiant|Identificador|Identificativo|ID|Id-nummer",
    "name": "Full name|Vollständiger Name|Nom complet|Nombre completo|Nome completo|Volledige naam",
    "number": "ID number|Matrikelnummer|Numéro d'identification|Numéro d’identification|"
    "Número de ID|Número de identificação|Codice identificativo|ID-Nummer",
    "status": "Status|Statut|Estado|Estatus|Stato|Estat|Stav|Durum|Статус|ステータス|状态|狀態",
    "due": "Due date|Fälligkeitsdatum|Abgabetermin|Date de remise|Date limite de remise|"
    "Fecha de entrega|Data de entrega|Termine consegne",
    "group": "Group|Gruppe|Groupe|Grupo|Gruppo|Groep|Grupa|Grup|Группа|グループ",
    "grade": "Grade|Mark|Bewertung|Note|Calificación|Nota|Valutazione|Cijfer",
    "maximum": "Maximum Grade|Maximum mark|Bestwertung|Note maximale|Calificación máxima",
    "scale": "Scale|Skala|Barème|Escala|Scala|Schaal",
    "changeable": "Grade can be changed|Mark can be changed|Bewertung kann geändert werden",
    "submitted": "Last modified (submission)|Zuletzt geändert (Abgabe)|"
    "Dernière modification (travail remis)|Última modificación (entrega)|"
    "Última modificação (envio)|Ultima modifica (consegna)",
    "comments": "Feedback comments|Feedback als Kommentar",
}
_NO = re.compile(
    "no|nein|non|não|nee|nie|ne|nej|nei|ei|nem|nu|нет|ні|hayır|όχι|否|いいえ|아니오|לא|لا"
)
_DRAFT = re.compile(
    "draft|entwurf|brouillon|borrador|rascunho|bozza|klad|concept|esborrany|utkast|luonnos|"
    "wersja robocza|taslak|черновик|草稿|下書き|مسودة"
)
_PARTICIPANT = re.compile(r"(?P<alias>\D*)(?P<id>\d+)$")
_GRADE = re.compile(r"\d[\d.,]*")
_DATED = re.compile(r"\d{4}\D.*\d\d|\d[/.-]\d\d?[/.-]\d")
# The colon of "Extension granted until:", but not that of a time.
_LABEL = re.compile(r"^\D*[:：]\s*")


def is_worksheet(sheet: Sheet) -> bool:
    titled = _titled(sheet, "identifier") is not None and _titled(sheet, "grade") is not None
    return titled or _grade_by_place(sheet) is not None


def _titled(sheet: Sheet, role: str) -> int | None:
    return next(iter(sheet.find_all(*_TITLES[role].split("|"))), None)


def _values(sheet: Sheet, at: int) -> list[str]:
    return [row[at].strip() if at < len(row) else "" for row in sheet.rows]


def _grade_by_place(sheet: Sheet) -> int | None:
    """The grade stands before its maximum: a number that all rows share, with words after it."""
    people = [_PARTICIPANT.fullmatch(cell) for cell in _values(sheet, 0)]
    aliases = {person["alias"] for person in people if person}
    is_header = people and people[0] and not re.search(r"\d", sheet.header[0])
    if not is_header or len(aliases) != 1 or not words(aliases.pop()):
        return None
    sheet = replace(sheet, rows=list(compress(sheet.rows, people)))
    for at in range(2, len(sheet.header) - 3):
        grades, maxima, after = (set(_values(sheet, at + step)) for step in range(3))
        numeric = all(_GRADE.fullmatch(cell) for cell in (grades - {""}) | maxima)
        if numeric and len(maxima) == 1 and all(cell[:1].isalpha() for cell in after):
            return at
    return None


class _Columns:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.identifier = self._find("identifier", 0)
        self.grade = self._find("grade", _grade_by_place(sheet)) or 0
        english = sheet.find("Grade") is not None
        self.maximum = self._find("maximum", None if english else self.grade + 1)
        before, after = range(1, self.grade), range(self.grade + 2, len(sheet.header))
        due = _titled(sheet, "due")
        times = [at for at in after if at != due and self._holds_times(at, allow_blank=False)]
        # With one column of times there is no telling whether they are of grading.
        submitted, graded = (times[0], times[-1]) if len(times) > 1 else (None, None)
        self.submitted = self._find("submitted", None if english else submitted)
        self.changeable = self._find("changeable", self.submitted - 1 if self.submitted else None)
        self.comments = self._find("comments", graded + 1 if graded and not english else None)
        dates = [at for at in before if self._holds_times(at, allow_blank=True)]
        middle = next((at for at in reversed(dates) if {at - 1, at + 1} <= {*dates}), None)
        self.due = self._find("due", middle)
        emails = [at for at in range(len(sheet.header)) if self._holds_addresses(at)]
        self.login = sheet.find(*USERNAME)
        others = {_titled(sheet, "number"), self.login} - {self.identifier}
        self.ids = [*emails, *(at for at in others if at is not None)]
        rest = [at for at in before if at not in (*dates, *self.ids)]
        status = _titled(sheet, "status")
        # Under anonymous marking the status comes second, and is the only such column or repeats.
        named = 1 in rest and status != 1 and len(rest) > 1 and self._is_varied(1)
        self.name = self._find("name", 1 if named else None)
        self.statuses = [at for at in rest if at != self.name] if status is None else [status]
        later = [at for at in rest if at > min(self.statuses, default=self.grade)]
        place = 0 if status is not None else -1
        self.group = self._find("group", later[place] if later and not english else None)

    def _find(self, role: str, by_place: int | None) -> int | None:
        titled = _titled(self._sheet, role)
        if titled is not None:
            return titled
        return by_place if (by_place or 0) < len(self._sheet.header) else None

    def _holds_times(self, at: int, *, allow_blank: bool) -> bool:
        cells = set(_values(self._sheet, at)) - {"-"}
        if allow_blank:
            cells.discard("")
        return all(_DATED.search(cell) and not _LABEL.match(cell) for cell in cells)

    def _holds_addresses(self, at: int) -> bool:
        cells = set(_values(self._sheet, at)) - {""}
        return bool(cells) and all(re.fullmatch(r"[^\s@]+@[^\s@]+", cell) for cell in cells)

    def _is_varied(self, at: int) -> bool:
        cells = _values(self._sheet, at)
        return len(set(cells)) * 2 > len(cells) and not any(" - " in cell for cell in cells)


def read(sheet: Sheet, titles: Sequence[str], asked: str | None) -> Gradebook:
    """A worksheet is for one assignment, so there is no column to choose."""
    if _titled(sheet, "scale") is not None:
        raise sheet.error("the assignment is graded on a scale. Give it points, and export again.")
    at = _Columns(sheet)
    names = [] if at.name is None else [at.name]
    column = Column(at.grade, sheet.header[at.grade].strip())
    mark = mark_of(sheet, [column])
    written = [
        (cell_at(row, at.submitted), cell_at(row, at.due), _extension(row, at.statuses))
        for row in sheet.rows
    ]
    distinct = list({text for texts in written for text in texts})
    times = dict(zip(distinct, read_written_times(distinct), strict=True))
    rows = []
    for index, (row, texts) in enumerate(zip(sheet.rows, written, strict=True)):
        if participant := _PARTICIPANT.search(cell_at(row, at.identifier)):
            own = replace(column, maximum=cell_at(row, at.maximum))
            locked = _NO.fullmatch(cell_at(row, at.changeable).lower())
            rows.append(
                Row(
                    index,
                    person_at(row, names, at.ids, "Moodle", participant["id"], at.login),
                    maximum_of(sheet, own, mark, "its Maximum Grade"),
                    locked="has a locked grade" if locked else None,
                    submitted=times[texts[0]],
                    draft=any(_DRAFT.match(cell_at(row, n).lower()) for n in at.statuses),
                    group=cell_at(row, at.group),
                    unclear_time=next(
                        (t for t in texts if re.search(r"\d", t) and not times[t]), ""
                    ),
                    allowed_until=_latest([times[text] for text in texts[1:]]),
                    alias=participant["alias"],
                )
            )
    return Gradebook("Moodle", sheet, column, rows, mark, names, at.comments)


def _extension(row: Sequence[str], statuses: Sequence[int]) -> str:
    """The status is parts joined by dashes, and only that for an extension holds a date."""
    parts = (part for at in statuses for part in re.split(r"\s[-–—]\s|\n", row[at]))
    return next((_LABEL.sub("", part).strip(" -–—") for part in parts if _DATED.search(part)), "")


def _latest(deadlines: Sequence[datetime | None]) -> datetime | None:
    """Through the end of its minute, like every deadline of ours."""
    last = max(filter(None, deadlines), default=None)
    return last.replace(second=59, microsecond=999_999) if last else None
