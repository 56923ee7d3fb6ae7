"""Grading every attempt again. The new results count only once the regrade is applied."""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Literal, NamedTuple

from grader.course.regrade import Change, change
from grader.model import Assignment
from grader.service.attempts import Attempt
from grader.service.database import Database
from grader.service.grades import Grades
from grader.service.jobs import Graded
from grader.service.log import Log
from grader.service.refusals import Conflict
from grader.service.rubrics import Rubrics
from grader.service.standings import Standing
from grader.service.submissions import Submissions, parse_result
from grader.text import plural, points

_OF_ASSIGNMENT = "submission IN (SELECT number FROM submissions WHERE assignment = ?)"


class Score(NamedTuple):
    score: float | None
    max_score: float
    # False while marks are still to come.
    is_grade: bool

    @property
    def percent(self) -> float | None:
        """A gradebook's cell goes by this, so it falls when only the total rises."""
        return None if self.score is None else round(100 * self.score / (self.max_score or 1), 2)

    def __str__(self) -> str:
        if self.score is None:
            return "no grade"
        return (
            f"{points(self.score)} / {points(self.max_score)}{'' if self.is_grade else ' so far'}"
        )


class Move(NamedTuple):
    """One student's final grade on each side of a regrade."""

    person: int
    student: str
    before: Score
    after: Score
    causes: Sequence[str]

    @property
    def changed(self) -> bool:
        return self.before != self.after

    @property
    def points_of_percent(self) -> float:
        return round((self.after.percent or 0) - (self.before.percent or 0), 2)


@dataclass(frozen=True)
class Regrade:
    number: int
    at: datetime
    actor: str
    state: Literal["proposed", "approved", "applied"]


class Regrades:
    def __init__(self, database: Database, grades: Grades) -> None:
        self._database = database
        self._grades = grades
        self._submissions = Submissions(database)
        self._log = Log(database)

    def all(self, assignment: str) -> list[Regrade]:
        """Newest first."""
        query = "SELECT number, at, actor, state FROM regrades WHERE assignment = ? ORDER BY 1 DESC"
        return [
            Regrade(number, datetime.fromtimestamp(at, timezone.utc), actor, state)
            for number, at, actor, state in self._database.rows(query, assignment)
        ]

    def pending(self, assignment: str) -> Regrade | None:
        return next((each for each in self.all(assignment) if each.state != "applied"), None)

    def left(self, assignment: str) -> int:
        query = (
            "SELECT count(*) FROM queue CROSS JOIN submissions ON number = submission"
            " WHERE regrade AND assignment = ?"
        )
        return int(self._database.rows(query, assignment)[0][0])

    def start(self, assignment: Assignment, *, approved: bool, by: str) -> None:
        """Queue every graded attempt, newest first and behind new work. A repeat adds nothing."""
        write, name = self._database.write, assignment.name
        with self._database.writing():
            if not self.pending(name):
                statement = "INSERT INTO regrades VALUES (NULL, ?, ?, ?, 'proposed', NULL)"
                write(statement, name, time.time(), by)
                write(
                    "INSERT OR IGNORE INTO queue SELECT number, person, TRUE, -number, 0"
                    " FROM submissions WHERE assignment = ?",
                    name,
                )
                self._log.record(by, "Started a regrade.", name)
            if approved:
                write(
                    "UPDATE regrades SET state = 'approved', actor = ?"
                    " WHERE assignment = ? AND state = 'proposed'",
                    *(by, name),
                )
                self._apply_if_due(assignment)

    def store(self, assignment: Assignment, attempt: Attempt, graded: Graded) -> None:
        """Any result from a worker. A first result counts at once."""
        with self._database.writing():
            pending = attempt.graded and self.pending(assignment.name) is not None
            self._submissions.finish(attempt, graded.result, graded.shapes, propose=pending)
            if pending:
                self._apply_if_due(assignment)

    def discard(self, assignment: str, *, by: str) -> None:
        write = self._database.write
        with self._database.writing():
            if pending := self.pending(assignment):
                write("DELETE FROM regrades WHERE number = ?", pending.number)
                write(f"DELETE FROM queue WHERE regrade AND {_OF_ASSIGNMENT}", assignment)
                write(f"DELETE FROM proposals WHERE {_OF_ASSIGNMENT}", assignment)
                self._log.record(by, "Discarded a regrade.", assignment)

    def apply(self, assignment: Assignment, seen: str | None, *, by: str) -> None:
        """`seen` is the `fingerprint` of the list that was approved."""
        name = assignment.name
        with self._database.writing():
            pending = self.pending(name)
            if not pending:
                return
            if left := self.left(name):
                raise Conflict(f"The regrade has {plural(left, 'attempt')} to go.")
            moves = self.moves(assignment, pending)
            if seen is not None and seen != fingerprint(moves):
                raise Conflict("Some grades have changed since you saw the list. Look at it again.")
            self._submissions.accept_proposals(_OF_ASSIGNMENT, name)
            Rubrics(self._database).follow_spec(assignment)
            self._database.write(
                "UPDATE regrades SET state = 'applied', outcome = ?, actor = ? WHERE number = ?",
                *(json.dumps(moves), by, pending.number),
            )
            changed = [move for move in moves if move.changed]
            for move in changed:
                self._log.record(by, f"Regrade: {move.before} → {move.after}", name, move.student)
            self._log.record(by, f"Applied a regrade: {plural(len(changed), 'change')}.", name)

    def moves(self, assignment: Assignment, regrade: Regrade) -> list[Move]:
        """For every student who has a result, whether it changes or not."""
        if regrade.state == "applied":
            query = "SELECT outcome FROM regrades WHERE number = ?"
            stored = json.loads(self._database.rows(query, regrade.number)[0][0])
            return [Move(id, name, Score(*a), Score(*b), why) for id, name, a, b, why in stored]
        after = {s.student.id: s for s in self._grades.standings(assignment, regraded=True)}
        pairs = ((each, after.get(each.student.id)) for each in self._grades.standings(assignment))
        return [move for old, new in pairs if new and (move := _move(old, new))]

    def attempts_changed(self, assignment: str) -> Iterator[tuple[str, Change]]:
        """What each attempt's last regrade did to its score, before marks and adjustments."""
        for id, before, after in self._database.rows(
            "SELECT id, previous_json, json FROM submissions JOIN results ON submission = number"
            " WHERE assignment = ? AND previous_json IS NOT NULL"
            " AND number NOT IN (SELECT submission FROM queue) ORDER BY received, number",
            assignment,
        ):
            if found := change(parse_result(before), parse_result(after)):
                yield id, found

    def _apply_if_due(self, assignment: Assignment) -> None:
        pending = self.pending(assignment.name)
        if pending and pending.state == "approved" and not self.left(assignment.name):
            self.apply(assignment, None, by=pending.actor)


def fingerprint(moves: Sequence[Move]) -> str:
    changes = [move[:4] for move in moves if move.changed]
    return hashlib.sha256(json.dumps(changes).encode()).hexdigest()[:20]


def _move(old: Standing, new: Standing) -> Move | None:
    if not (old.result and new.result):
        return None
    found = change(old.result, new.result)
    causes = list(found.causes if found else ())
    if old.counted and new.counted and old.counted.number != new.counted.number:
        causes.append("another attempt counts")
    if old.result.max_score != new.result.max_score and old.record.entry.score is not None:
        causes = ["the final score set by hand keeps its share of the total"]
    before = Score(old.result.score, old.result.max_score, old.grade is not None)
    after = Score(new.result.score, new.result.max_score, new.grade is not None)
    return Move(old.student.id, old.student.name, before, after, causes)
