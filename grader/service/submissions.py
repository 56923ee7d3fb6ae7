"""Submissions, the queue they wait in, and their results."""

import hashlib
import json
import math
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import closing
from dataclasses import replace

from grader.intake import names, read_upload
from grader.model import Result, SourceFile, Submission
from grader.service.attempts import Attempt, Origin
from grader.service.database import Database
from grader.service.refusals import TooSoon
from grader.service.teams import Team

_RATE_WINDOW_SECONDS = 60
BRIEF = "raw_score, grader_failed, max_score, headers_only, stamp"
_ATTEMPTS = f"""
    SELECT number, submissions.id, assignment, submissions.person, name, team, received, filename,
        upload, origin, queue.submission IS NOT NULL, {BRIEF}, FALSE
    FROM submissions CROSS JOIN people ON people.id = submissions.person
    LEFT JOIN results INDEXED BY results_in_brief ON results.submission = number
    LEFT JOIN queue ON queue.submission = number
"""


class Submissions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        assignment: str,
        person: int,
        file: SourceFile,
        received: float,
        team: Team | None = None,
        origin: Origin | None = None,
    ) -> str:
        """Put a submission on disk and in the queue, and return its id."""
        id, digest = secrets.token_hex(12), digest_of(file)
        about = team and team.id, origin and origin.encode()
        with self._database.writing() as connection:
            connection.execute("INSERT OR IGNORE INTO uploads VALUES (?, ?)", (digest, file.data))
            number = connection.execute(
                "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                (id, assignment, person, received, file.path, digest, *about),
            ).lastrowid
            connection.execute(
                "INSERT INTO queue VALUES (?, ?, FALSE, ?, ?)",
                (number, person, *_next_turn(connection, person)),
            )
        return id

    def hold_to_rate(self, person: int, most: int) -> None:
        now = time.time()
        ((count, oldest),) = self._database.rows(
            "SELECT count(*), min(received) FROM submissions"
            " WHERE person = ? AND received > ? AND origin IS NULL",
            *(person, now - _RATE_WINDOW_SECONDS),
        )
        if count >= most:
            raise TooSoon(math.ceil(oldest + _RATE_WINDOW_SECONDS - now))

    def set_origin(self, attempt: Attempt, origin: Origin, received: float) -> None:
        statement = "UPDATE submissions SET origin = ?, received = ? WHERE number = ?"
        self._database.write(statement, origin.encode(), received, attempt.number)

    def get(self, id: str) -> Attempt | None:
        return next(iter(self._attempts("submissions.id = ?", id)), None)

    def history(self, assignment: str, person: int, team: Team | None = None) -> list[Attempt]:
        """A team's holds what was handed in for it, and what its members handed in alone."""
        return self._attempts(
            "number IN (SELECT number FROM submissions WHERE team = ? UNION ALL"
            " SELECT number FROM submissions INDEXED BY submissions_by_assignment"
            " WHERE assignment = ? AND team IS NULL"
            " AND person IN (SELECT value FROM json_each(?)))",
            *(team and team.id, assignment, json.dumps(team.people if team else [person])),
        )

    def of_class(self, assignment: str) -> list[Attempt]:
        return self._attempts("assignment = ?", assignment)

    def upload(self, attempt: Attempt) -> bytes:
        query = "SELECT data FROM uploads WHERE digest = ?"
        return bytes(self._database.rows(query, attempt.upload)[0]["data"])

    def bytes_stored(self, attempts: Iterable[Attempt]) -> int:
        """The same upload twice is stored, and counted, once."""
        query = (
            "SELECT total(length(data)) FROM uploads"
            " WHERE digest IN (SELECT value FROM json_each(?))"
        )
        return int(self._database.rows(query, json.dumps([a.upload for a in attempts]))[0][0])

    def unpacked(self, attempt: Attempt) -> Submission:
        origin = attempt.origin
        if not origin:
            return read_upload(attempt.student, attempt.filename, self.upload(attempt))
        found = Submission(attempt.student, (), problem=origin.problem)
        if not origin.problem:
            found = read_upload(attempt.student, attempt.filename, self.upload(attempt))
        return replace(found, notes=origin.notes, attention=origin.attention)

    def result(self, attempt: Attempt) -> Result | None:
        table = "proposals" if attempt.proposed else "results"
        query = f"SELECT json FROM {table} WHERE submission = ?"
        rows = self._database.rows(query, attempt.number) if attempt.graded else None
        return parse_result(rows[0]["json"]) if rows else None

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

    def finish(
        self, attempt: Attempt, result: Result, shapes: Mapping[str, str], *, propose: bool = False
    ) -> None:
        """Store a result, unless the submission has already left the queue."""
        write, number = self._database.write, attempt.number
        headers = [names.is_source(path) and not names.is_program(path) for path in result.files]
        brief = (
            result.raw_score,
            result.grader_failed,
            result.max_score,
            min(headers, default=False),
        )
        values = number, *brief, time.time_ns(), json.dumps(result.to_dict())
        with self._database.writing():
            if write("DELETE FROM queue WHERE submission = ?", number).rowcount:
                write("REPLACE INTO proposals VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
                if not propose:
                    self.accept_proposals("submission = ?", number)
                for part, digest in shapes.items():
                    write("REPLACE INTO shapes VALUES (?, ?, ?)", number, part, digest)

    def accept_proposals(self, condition: str, *values: object) -> None:
        changes = ", ".join(f"{column} = excluded.{column}" for column in BRIEF.split(", "))
        with self._database.writing():
            self._database.write(
                f"INSERT INTO results (submission, {BRIEF}, json) SELECT * FROM proposals"
                f" WHERE {condition} ON CONFLICT (submission) DO UPDATE SET {changes},"
                " json = excluded.json, previous_json = nullif(json, excluded.json)",
                *values,
            )
            self._database.write(f"DELETE FROM proposals WHERE {condition}", *values)

    def shapes(self, attempts: Iterable[Attempt], part: str) -> dict[int, str]:
        """By the attempt's number."""
        query = (
            "SELECT submission, digest FROM json_each(?) CROSS JOIN shapes"
            " ON submission = value AND part = ?"
        )
        rows = self._database.rows(query, json.dumps([a.number for a in attempts]), part)
        return dict(map(tuple, rows))

    def parts(self, attempts: Iterable[Attempt]) -> dict[str, int]:
        """How many of the attempts have each function, commonest first."""
        query = (
            "SELECT part, count(*) FROM json_each(?) CROSS JOIN shapes ON submission = value"
            " WHERE part != '' GROUP BY part ORDER BY 2 DESC, 1"
        )
        rows = self._database.rows(query, json.dumps([a.number for a in attempts]))
        return dict(map(tuple, rows))

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        """Oldest first."""
        query = f"{_ATTEMPTS} WHERE {condition} ORDER BY received, number"
        with self._database.reading() as connection:
            cursor = connection.cursor()
            cursor.row_factory = None
            return list(map(Attempt._make, cursor.execute(query, values).fetchall()))


def digest_of(file: SourceFile) -> str:
    return hashlib.sha256(file.data).hexdigest()


def parse_result(encoded: str) -> Result:
    return Result.from_dict(json.loads(encoded))


def _next_turn(connection: sqlite3.Connection, person: int) -> tuple[int, int]:
    """The queue goes in rounds, in which each person has one turn. The current round is closed."""
    (current,) = connection.execute("SELECT min(round) FROM queue WHERE regrade = 0").fetchone()
    own_last, backlog = connection.execute(
        "SELECT max(round), count(*) FROM queue WHERE person = ? AND regrade = 0", (person,)
    ).fetchone()
    return max(current or 0, own_last or 0) + 1, backlog
