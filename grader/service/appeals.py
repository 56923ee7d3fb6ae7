"""Students' requests to have one check looked at again, and the answers."""

import json
import time
from collections.abc import Iterable
from datetime import datetime, timezone
from typing import NamedTuple

from grader.errors import InputError
from grader.service.accounts import Caller
from grader.service.attempts import Attempt
from grader.service.database import Database
from grader.service.log import Log
from grader.service.people import People
from grader.service.refusals import Conflict


class Appeal(NamedTuple):
    number: int
    # The attempt's number.
    attempt: int
    check: str
    person: int
    seconds: float
    reason: str
    # None while it is open.
    answer: str | None
    marker: str | None

    @property
    def at(self) -> datetime:
        return datetime.fromtimestamp(self.seconds, timezone.utc)


class Appeals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database)

    def of(self, attempts: Iterable[Attempt]) -> list[Appeal]:
        numbers = json.dumps([attempt.number for attempt in attempts])
        return self._appeals("submission IN (SELECT value FROM json_each(?))", numbers)

    def of_class(self, assignment: str) -> list[Appeal]:
        own = "(SELECT assignment FROM submissions WHERE submissions.number = submission) = ?"
        return self._appeals(own, assignment)

    def waiting(self, assignment: str, marker: Caller) -> int:
        """How many open requests are from students whom the marker oversees."""
        people = People(self._database)
        askers = (people.get(a.person) for a in self.of_class(assignment) if a.answer is None)
        return sum(bool(each and each.enrolled and marker.oversees(each)) for each in askers)

    def ask(self, attempt: Attempt, check: str, person: int, reason: str) -> None:
        """A check has one open request at a time, so a repeat adds nothing."""
        if not reason:
            raise InputError(
                "Say what you think was missed, so that the marker knows where to look."
            )
        with self._database.writing():
            waiting = [a for a in self.of([attempt]) if a.check == check and a.answer is None]
            if not waiting:
                statement = "INSERT INTO appeals VALUES (NULL, ?, ?, ?, ?, ?, NULL, NULL)"
                self._database.write(statement, attempt.number, check, person, time.time(), reason)
            elif waiting[0].reason != reason:
                raise Conflict("A request about this check is already waiting for an answer.")

    def answer(self, attempt: Attempt, number: int, answer: str, *, by: str) -> None:
        if not answer:
            raise InputError("Write an answer for the student.")
        with self._database.writing():
            appeal = next((each for each in self.of([attempt]) if each.number == number), None)
            if not appeal:
                raise InputError("There is no such request.")
            if appeal.answer is None:
                statement = "UPDATE appeals SET answer = ?, marker = ? WHERE number = ?"
                self._database.write(statement, answer, by, number)
                said = f"{appeal.check}: answered a request to look again."
                self._log.record(by, said, attempt.assignment, attempt.student)
            elif appeal.answer != answer:
                raise Conflict(f"{appeal.marker} has answered this already: {appeal.answer}")

    def _appeals(self, condition: str, *values: object) -> list[Appeal]:
        query = f"SELECT * FROM appeals WHERE {condition} ORDER BY number"
        return list(map(Appeal._make, self._database.rows(query, *values)))
