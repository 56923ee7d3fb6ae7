"""Which version of each spec is in use, and loading another from disk."""

import time
from collections.abc import Mapping
from datetime import datetime, timezone
from typing import NamedTuple

from grader.errors import InputError
from grader.model import Assignment
from grader.service.database import Database
from grader.service.log import Log
from grader.spec import load_assignment
from grader.text import points

_DIGITS_SHOWN = 8


class Version(NamedTuple):
    # Counts from 1 within the assignment.
    number: int
    digest: str
    max_score: float
    at: datetime
    actor: str

    @property
    def short(self) -> str:
        return self.digest[:_DIGITS_SHOWN]


class Specs:
    def __init__(
        self, database: Database, assignments: Mapping[str, Assignment], places: Mapping[str, str]
    ) -> None:
        self._database = database
        self._log = Log(database)
        self.assignments = dict(assignments)
        # The name or path that each was loaded by.
        self.places = places
        for assignment in assignments.values():
            self.use(assignment, by="the server's start")

    def versions(self, name: str) -> list[Version]:
        """Oldest first, so the last is in use."""
        query = (
            "SELECT digest, max_score, at, actor FROM versions WHERE assignment = ? ORDER BY number"
        )
        return [
            Version(number, digest, total, datetime.fromtimestamp(at, timezone.utc), actor)
            for number, (digest, total, at, actor) in enumerate(self._database.rows(query, name), 1)
        ]

    def place(self, name: str) -> str:
        return self.places.get(name, name)

    def on_disk(self, name: str) -> Assignment:
        """Raises `InputError` if the spec there cannot be used."""
        found = load_assignment(self.place(name))
        if found.name != name:
            raise InputError(
                f"The spec on disk is called '{found.name}', but students' work is kept under "
                f"'{name}'. Give it that name again."
            )
        return found

    def use(self, assignment: Assignment, *, by: str) -> None:
        name, total = assignment.name, assignment.max_score
        with self._database.writing():
            earlier = self.versions(name)
            if not earlier or earlier[-1].digest != assignment.digest:
                statement = "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?)"
                self._database.write(statement, name, assignment.digest, total, time.time(), by)
                said = f"Version {len(earlier) + 1} of the spec is in use: {points(total)} points."
                self._log.record(by, said, name)
        self.assignments[name] = assignment
