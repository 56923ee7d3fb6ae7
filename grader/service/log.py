"""Who changed which grade or setting, and when. Lines are added, and never changed."""

import time
from dataclasses import dataclass
from datetime import datetime, timezone

from grader.service.database import Database

_COLUMNS = ("actor", "assignment", "student")
_FOUND = (
    "FROM log WHERE instr(lower(printf('%s %s %s %s', actor, assignment, student, text)), lower(?))"
)


@dataclass(frozen=True)
class Line:
    at: datetime
    actor: str
    assignment: str
    student: str
    text: str


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, by: str, text: str, assignment: str = "", student: str = "") -> None:
        """Call this in the transaction that makes the change."""
        statement = "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)"
        self._database.write(statement, time.time(), by, assignment, student, text)

    def count(self, search: str) -> int:
        return int(self._database.rows(f"SELECT count(*) {_FOUND}", search)[0][0])

    def read(self, search: str, skip: int, most: int, sort: str = "-when") -> list[Line]:
        """`sort` names a column, after a minus sign for descending order."""
        column = sort.lstrip("-") if sort.lstrip("-") in _COLUMNS else "number"
        order = f"{column} {'DESC' if sort.startswith('-') else 'ASC'}, number DESC"
        query = f"SELECT * {_FOUND} ORDER BY {order} LIMIT ? OFFSET ?"
        return [
            Line(datetime.fromtimestamp(at, timezone.utc), *rest)
            for _, at, *rest in self._database.rows(query, search, most, skip)
        ]
