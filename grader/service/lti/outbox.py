"""The durable queue of grades: for each student and column, what the LMS has and should have."""

import json
import time
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from grader.service.database import Database

State = Literal["held", "waiting", "sent", "failed"]


@dataclass(frozen=True)
class Grade:
    # None erases the LMS's grade.
    score: float | None
    maximum: float
    submitted: float | None = None
    # Sent with the grade. It is for telling one post from another with the same score.
    comment: str = ""


@dataclass(frozen=True)
class Held:
    reason: str


# None is for a student with nothing handed in and no override.
Wanted = Grade | Held | None
LEFT = Held("This student is no longer on the roster.")
_ERASED = Grade(None, 0)


@dataclass(frozen=True)
class Delivery:
    """A row of `lti_scores`, where the fields are explained."""

    column_id: int
    person: int
    state: State = "held"
    problem: str = ""
    tries: int = 0
    next_try: float = 0
    wanted: Grade | None = None
    sent: Grade | None = None
    sent_at: float | None = None
    stamp: float = 0
    unsure: Grade | None = None
    attempt: float | None = None

    def wanting(self, wanted: Wanted) -> "Delivery":
        if wanted is None:
            # Only a grade of ours is erased, never one that a teacher typed into the LMS.
            wanted = _ERASED if self.sent or self.unsure else Held("There is nothing to send.")
        if isinstance(wanted, Held):
            return replace(self, state="held", problem=wanted.reason, wanted=None, tries=0)
        if wanted == self.wanted:
            return self
        state: State = "sent" if wanted == self.sent and not self.unsure else "waiting"
        return replace(self, state=state, problem="", wanted=wanted, tries=0, next_try=time.time())


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_column(self, column: int) -> dict[int, Delivery]:
        return {each.person: each for each in self._select("WHERE column_id = ?", column)}

    def first(self, columns: Collection[int]) -> Delivery | None:
        """The one whose turn comes next, though that may not be yet."""
        among = ", ".join("?" * len(columns))
        condition = f"WHERE state = 'waiting' AND column_id IN ({among}) ORDER BY next_try LIMIT 1"
        return next(iter(self._select(condition, *columns)), None)

    def counts(self, column: int) -> dict[State, int]:
        query = "SELECT state, count(*) FROM lti_scores WHERE column_id = ? GROUP BY state"
        return {row[0]: row[1] for row in self._database.rows(query, column)}

    def want(self, column: int, wanted: Mapping[int, Wanted]) -> None:
        """Those missing from `wanted` have left the roster."""
        changed = []
        known = self.of_column(column)
        for person in sorted({*known, *wanted}):
            want = wanted.get(person, LEFT)
            if want or person in known:
                delivery = known.get(person, Delivery(column, person)).wanting(want)
                if delivery != known.get(person):
                    changed.append(delivery)
        if changed:
            self.save(*changed)

    def save(self, *deliveries: Delivery) -> None:
        rows = [{name: _encode(value) for name, value in vars(d).items()} for d in deliveries]
        names, places = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
        with self._database.writing() as connection:
            connection.executemany(f"REPLACE INTO lti_scores ({names}) VALUES ({places})", rows)

    def send_again(self, column: int, people: Collection[int]) -> None:
        with self._database.writing() as connection:
            connection.executemany(
                "UPDATE lti_scores SET state = 'waiting', problem = '', tries = 0, next_try = ?"
                " WHERE column_id = ? AND person = ? AND state != 'held'",
                [(time.time(), column, person) for person in people],
            )

    def _select(self, condition: str, *values: object) -> list[Delivery]:
        rows = self._database.rows(f"SELECT * FROM lti_scores {condition}", *values)
        return [_decode(dict(row)) for row in rows]


def _encode(value: object) -> object:
    return json.dumps(asdict(value)) if isinstance(value, Grade) else value


def _decode(row: dict[str, Any]) -> Delivery:
    for name in ("wanted", "sent", "unsure"):
        row[name] = row[name] and Grade(**json.loads(row[name]))
    return Delivery(**row)
