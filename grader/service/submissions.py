"""Submissions, the queue they wait in, and their results."""

import hashlib
import json
import math
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timezone

from grader.model import Result
from grader.service.database import Database

_RATE_WINDOW_SECONDS = 60
_ATTEMPTS = """
    SELECT number, submissions.id, assignment, submissions.person, name, received, filename,
        results.submission IS NOT NULL AS graded, raw_score, grader_failed,
        queue.submission IS NOT NULL AS waiting
    FROM submissions JOIN people ON people.id = submissions.person
    LEFT JOIN results ON results.submission = number
    LEFT JOIN queue ON queue.submission = number
"""


class TooSoon(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


@dataclass(frozen=True)
class Attempt:
    """One submission, without its contents or the details of its result."""

    number: int
    id: str
    assignment: str
    person: int
    student: str
    received: datetime
    filename: str
    graded: bool
    # Includes hidden checks, so it is not for a student's eyes.
    raw_score: float | None
    grader_failed: bool
    # True during a regrade too, while the earlier result still stands.
    waiting: bool


class Submissions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, assignment: str, person: int, filename: str, data: bytes, per_minute: int) -> str:
        """Put a submission on disk and in the queue, and return its id."""
        received = time.time()
        id = secrets.token_hex(12)
        digest = hashlib.sha256(data).hexdigest()
        with self._database.writing() as connection:
            _hold_to_rate(connection, person, received, per_minute)
            connection.execute("INSERT OR IGNORE INTO uploads VALUES (?, ?)", (digest, data))
            number = connection.execute(
                "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (id, assignment, person, received, filename, digest),
            ).lastrowid
            connection.execute(
                "INSERT INTO queue VALUES (?, ?, FALSE, ?, ?)",
                (number, person, *_next_turn(connection, person)),
            )
        return id

    def get(self, id: str) -> Attempt | None:
        return next(iter(self._attempts("WHERE submissions.id = ?", id)), None)

    def history(self, assignment: str, person: int) -> list[Attempt]:
        return self._attempts("WHERE assignment = ? AND submissions.person = ?", assignment, person)

    def of_class(self, assignment: str) -> list[Attempt]:
        return self._attempts("WHERE assignment = ? AND enrolled", assignment)

    def upload(self, attempt: Attempt) -> bytes:
        query = "SELECT data FROM uploads JOIN submissions ON upload = digest WHERE number = ?"
        return bytes(self._database.rows(query, attempt.number)[0]["data"])

    def result(self, attempt: Attempt) -> Result | None:
        rows = self._database.rows("SELECT json FROM results WHERE submission = ?", attempt.number)
        return _parse(rows[0]["json"]) if rows else None

    def count_waiting(self, assignment: str) -> int:
        query = "SELECT count(*) FROM queue CROSS JOIN submissions ON number = submission"
        return int(self._database.rows(f"{query} WHERE assignment = ?", assignment)[0][0])

    def next_in_line(self, assignments: Collection[str], busy: Collection[int]) -> Attempt | None:
        """The next to grade, passing over the people in `busy`."""
        query = (
            "SELECT id, assignment, queue.person FROM queue CROSS JOIN submissions"
            " ON number = submission ORDER BY regrade, round, backlog, submission"
        )
        with self._database.reading() as connection, closing(connection.execute(query)) as rows:
            for id, assignment, person in rows:
                if assignment in assignments and person not in busy:
                    return self.get(id)
        return None

    def finish(self, attempt: Attempt, result: Result) -> None:
        """Store a result, unless the submission has already left the queue."""
        encoded = json.dumps(result.to_dict())
        with self._database.writing() as connection:
            taken = connection.execute("DELETE FROM queue WHERE submission = ?", (attempt.number,))
            if taken.rowcount:
                connection.execute(
                    "INSERT INTO results VALUES (?, ?, ?, ?, NULL) ON CONFLICT (submission)"
                    " DO UPDATE SET raw_score = excluded.raw_score, json = excluded.json,"
                    " grader_failed = excluded.grader_failed,"
                    " previous_json = nullif(json, excluded.json)",
                    (attempt.number, result.raw_score, result.grader_failed, encoded),
                )

    def regrade(self, assignment: str) -> int:
        """Queue every graded attempt, newest first and behind new work. Return how many."""
        with self._database.writing() as connection:
            return connection.execute(
                "INSERT OR IGNORE INTO queue SELECT number, person, TRUE, -number, 0"
                " FROM submissions WHERE assignment = ?",
                (assignment,),
            ).rowcount

    def regraded(self, assignment: str) -> Iterator[tuple[Attempt, Result, Result]]:
        """Each attempt that a regrade altered, with its result before and after."""
        for attempt in self._attempts(
            "WHERE assignment = ? AND previous_json IS NOT NULL AND NOT waiting", assignment
        ):
            ((before, after),) = self._database.rows(
                "SELECT coalesce(previous_json, json), json FROM results WHERE submission = ?",
                attempt.number,
            )
            yield attempt, _parse(before), _parse(after)

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        """Oldest first."""
        rows = self._database.rows(f"{_ATTEMPTS} {condition} ORDER BY received, number", *values)
        return [
            Attempt(
                number=row["number"],
                id=row["id"],
                assignment=row["assignment"],
                person=row["person"],
                student=row["name"],
                received=datetime.fromtimestamp(row["received"], timezone.utc),
                filename=row["filename"],
                graded=bool(row["graded"]),
                raw_score=row["raw_score"],
                grader_failed=bool(row["grader_failed"]),
                waiting=bool(row["waiting"]),
            )
            for row in rows
        ]


def _parse(encoded: str) -> Result:
    return Result.from_dict(json.loads(encoded))


def _hold_to_rate(connection: sqlite3.Connection, person: int, now: float, most: int) -> None:
    count, oldest = connection.execute(
        "SELECT count(*), min(received) FROM submissions WHERE person = ? AND received > ?",
        (person, now - _RATE_WINDOW_SECONDS),
    ).fetchone()
    if count >= most:
        raise TooSoon(math.ceil(oldest + _RATE_WINDOW_SECONDS - now))


def _next_turn(connection: sqlite3.Connection, person: int) -> tuple[int, int]:
    """The queue goes in rounds, in which each person has one turn. The current round is closed."""
    (current,) = connection.execute("SELECT min(round) FROM queue WHERE regrade = 0").fetchone()
    own_last, backlog = connection.execute(
        "SELECT max(round), count(*) FROM queue WHERE person = ? AND regrade = 0", (person,)
    ).fetchone()
    return max(current or 0, own_last or 0) + 1, backlog
