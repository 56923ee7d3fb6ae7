"""Which of an LMS course's gradebook columns belong to which assignment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from grader.model import Assignment
from grader.service.database import Database
from grader.service.lti.lms import Lms
from grader.text import one_line, shorten

Side = Literal["", "grader", "lms"]
_RESOURCE_PREFIX = "grader:"


@dataclass(frozen=True)
class Column:
    id: int
    url: str
    assignment: str
    label: str
    paused: bool


@dataclass(frozen=True)
class Lateness:
    """Who takes off the late penalty. No LMS tells us whether it has one, only its due date."""

    side: Side = ""
    lms_has_due: bool = False


def describe(assignment: Assignment) -> dict[str, Any]:
    """The column that we ask an LMS to make."""
    return {
        "label": assignment.title,
        "scoreMaximum": assignment.max_score,
        "resourceId": f"{_RESOURCE_PREFIX}{assignment.name}",
    }


class Columns:
    def __init__(self, database: Database, course: int) -> None:
        self._database = database
        self._course = course

    def all(self) -> list[Column]:
        rows = self._database.rows(
            "SELECT id, url, assignment, label, paused FROM lti_columns WHERE course = ?"
            " ORDER BY id",
            self._course,
        )
        return [Column(*row) for row in rows]

    def links(self) -> dict[str, str]:
        """The assignment of each link that someone has opened, oldest first."""
        query = "SELECT id, assignment FROM lti_links WHERE course = ? ORDER BY rowid"
        return {row["id"]: row["assignment"] for row in self._database.rows(query, self._course)}

    def note_link(self, link: str, assignment: str) -> bool:
        """Return whether this is news."""
        if self.links().get(link) == assignment:
            return False
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO lti_links VALUES (?, ?, ?)",
                (self._course, link, assignment),
            )
        return True

    def note(self, url: str, assignment: str, label: str) -> None:
        label = shorten(one_line(label), 200)
        if any((c.url, c.assignment, c.label) == (url, assignment, label) for c in self.all()):
            return
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO lti_columns (course, path, url, assignment, label)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (course, path) DO UPDATE SET"
                " url = excluded.url, assignment = excluded.assignment, label = excluded.label",
                (self._course, _path(url), url, assignment, label),
            )

    def discover(self, lms: Lms, address: str, assignments: Mapping[str, Assignment]) -> None:
        """Find columns whose link nobody has opened, and make one for a link that has none."""
        links = self.links()
        listed = lms.columns(address)
        known = {_path(column.url): column.assignment for column in self.all()}
        for item in listed:
            ours = item.resource.startswith(_RESOURCE_PREFIX)
            named = item.resource.removeprefix(_RESOURCE_PREFIX) if ours else ""
            # A link can be pointed at another assignment, and its column keeps the old name.
            name = known.get(_path(item.id)) or links.get(item.link) or named
            if name in assignments:
                self.note(item.id, name, item.label or assignments[name].title)
                if item.due:
                    self.note_due(name, True)
        for name in {*links.values()} - {column.assignment for column in self.all()}:
            if name in assignments and assignments[name].max_score > 0:
                made = lms.add_column(address, describe(assignments[name]))
                self.note(made.id, name, assignments[name].title)

    def pause(self, column: Column, paused: bool) -> None:
        with self._database.writing() as connection:
            query = "UPDATE lti_columns SET paused = ? WHERE id = ?"
            connection.execute(query, (paused, column.id))

    def lateness(self, assignment: str) -> Lateness:
        query = "SELECT side, lms_has_due FROM lti_lateness WHERE assignment = ?"
        rows = self._database.rows(query, assignment)
        return Lateness(rows[0]["side"], bool(rows[0]["lms_has_due"])) if rows else Lateness()

    def note_due(self, assignment: str, has_due: bool) -> None:
        if self.lateness(assignment).lms_has_due != has_due:
            self._set_lateness(assignment, "lms_has_due", has_due)

    def choose_side(self, assignment: str, side: Side) -> None:
        self._set_lateness(assignment, "side", side)

    def _set_lateness(self, assignment: str, name: str, value: object) -> None:
        with self._database.writing() as connection:
            connection.execute(
                f"INSERT INTO lti_lateness (assignment, {name}) VALUES (?1, ?2)"
                f" ON CONFLICT (assignment) DO UPDATE SET {name} = ?2",
                (assignment, value),
            )


def _path(url: str) -> str:
    return url.split("/", 3)[-1]
