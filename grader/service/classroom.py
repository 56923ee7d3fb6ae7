"""What the service can do, apart from HTTP. The pages and the API both go through here."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grader import scoring
from grader.course import exports
from grader.course.regrade import Change, change
from grader.gradebooks import Filled, read_gradebook
from grader.intake import read_upload
from grader.model import Assignment, Result
from grader.reports.html import class_report
from grader.service.accounts import Accounts, Caller, Student
from grader.service.database import Database
from grader.service.dispatcher import Dispatcher, Workers
from grader.service.settings import SettingsStore
from grader.service.standings import Standing, fill_gradebook, standing, with_lateness
from grader.service.submissions import Attempt, Submissions
from grader.text import decode

State = Literal["queued", "running", "done"]
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class UploadLimits:
    megabytes: int = 10
    per_minute: int = 30


class Classroom:
    def __init__(
        self,
        assignments: Mapping[str, Assignment],
        database: Database,
        workers: Workers,
        limits: UploadLimits,
    ) -> None:
        self.assignments = assignments
        self.limits = limits
        self.accounts = Accounts(database)
        self.settings = SettingsStore(database)
        self.submissions = Submissions(database)
        self.dispatcher = Dispatcher(assignments, self.submissions, workers)

    def submit(self, assignment: Assignment, caller: Caller, filename: str, data: bytes) -> str:
        most = self.limits.per_minute
        id = self.submissions.add(assignment.name, caller.id, filename, data, most)
        self.dispatcher.wake()
        _log.info("Received %s for %s from %s.", id, assignment.name, caller.name)
        return id

    def regrade(self, assignment: Assignment) -> int:
        count = self.submissions.regrade(assignment.name)
        self.dispatcher.wake()
        return count

    def state(self, attempt: Attempt) -> State:
        if attempt.graded:
            return "done"
        return "running" if self.dispatcher.is_running(attempt) else "queued"

    def result_for(self, caller: Caller, attempt: Attempt) -> Result | None:
        result = self.submissions.result(attempt) if attempt.graded else None
        if not result:
            return None
        settings = self.settings.get(attempt.assignment)
        return self.shown_to(caller, with_lateness(result, attempt, settings))

    def shown_to(self, caller: Caller, result: Result) -> Result:
        """Every result that a student can reach passes through here."""
        if caller.instructor:
            return result
        released = self.settings.get(result.assignment).released
        return scoring.for_student(result, show_hidden=released)

    def sources(self, attempt: Attempt | None, result: Result | None) -> dict[str, str]:
        if not (attempt and result and result.files):
            return {}
        files = read_upload(attempt.student, attempt.filename, self.submissions.upload(attempt))
        return {f.path: decode(f.data)[0] for f in files.files if f.path in result.files}

    def standing(self, assignment: Assignment, student: Student) -> Standing:
        settings = self.settings.get(assignment.name)
        attempts = self.submissions.history(assignment.name, student.id)
        return standing(assignment, settings, student, attempts, self.submissions)

    def standings(self, assignment: Assignment) -> list[Standing]:
        settings = self.settings.get(assignment.name)
        by_person = defaultdict(list)
        for attempt in self.submissions.of_class(assignment.name):
            by_person[attempt.person].append(attempt)
        return [
            standing(assignment, settings, student, by_person[student.id], self.submissions)
            for student in self.accounts.students()
        ]

    def changes(self, assignment: Assignment) -> list[tuple[Attempt, Change]]:
        """What each attempt's last regrade did to its score, before adjustments."""
        return [
            (attempt, found)
            for attempt, before, after in self.submissions.regraded(assignment.name)
            if (found := change(before, after))
        ]

    def report(self, assignment: Assignment) -> Iterator[str]:
        standings = self.standings(assignment)
        counted = {each.student.name: each.counted for each in standings}
        return class_report(
            assignment.title,
            results_of(standings),
            lambda result: self.sources(counted[result.student], result),
            not_submitted=[each.student.name for each in standings if not each.result],
        )

    def grades_csv(self, assignment: Assignment) -> bytes:
        standings = self.standings(assignment)
        names = {each.student.name: each.student.full_name for each in standings}
        return exports.grades_csv(results_of(standings), names)

    def gradebook(self, assignment: Assignment, file: str, data: bytes, column: str) -> Filled:
        book = read_gradebook(data, file, (assignment.title, assignment.name), column or None)
        return fill_gradebook(book, self.standings(assignment), self.settings.get(assignment.name))


def results_of(standings: Sequence[Standing]) -> list[Result]:
    return [each.result for each in standings if each.result]
