"""One course, apart from HTTP. The pages and the API both go through here."""

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timezone, tzinfo
from typing import Literal

from grader import scoring
from grader.model import Assignment, Result, SourceFile
from grader.service.accounts import Accounts, Caller
from grader.service.allowance import Allowance
from grader.service.appeals import Appeals
from grader.service.attempts import Attempt
from grader.service.database import Database
from grader.service.dispatcher import Dispatcher, Source, Workers
from grader.service.grades import Grades
from grader.service.jobs import Graded, graded_sources
from grader.service.log import Log
from grader.service.marks import Marks
from grader.service.people import Member, People
from grader.service.presence import Presence
from grader.service.regrades import Regrades
from grader.service.reruns import Reruns
from grader.service.rubrics import Rubrics
from grader.service.settings import Settings, SettingsStore
from grader.service.similar import SimilarityReport
from grader.service.specs import Specs
from grader.service.standings import Standing
from grader.service.submissions import Submissions, digest_of
from grader.service.teams import Teams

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
        places: Mapping[str, str] | None = None,
        dispatcher: Dispatcher | None = None,
    ) -> None:
        self.title = ""
        self.database = database
        self.workers = workers
        self.limits = limits
        self.log = Log(database)
        self.people = People(database)
        self.accounts = Accounts(database)
        self.teams = Teams(database)
        self.settings = SettingsStore(database)
        self.submissions = Submissions(database)
        self.marks = Marks(database)
        self.rubrics = Rubrics(database)
        self.appeals = Appeals(database)
        self.presence = Presence()
        self.reruns = Reruns()
        self.similarity = SimilarityReport(self.submissions)
        self.grades = Grades(database)
        self.regrades = Regrades(database, self.grades)
        self.specs = Specs(database, assignments, places or {})
        self.assignments = self.specs.assignments
        self.dispatcher = dispatcher or Dispatcher(workers)
        for assignment in assignments.values():
            self.change_settings(assignment, lambda same: same, by="the server's start")
            self._drop_outdated_regrade(assignment, by="the server's start")
        self.dispatcher.serve(Source(self.assignments, self.submissions, self.store))

    def sibling(self, database: Database) -> "Classroom":
        """Another course with the same assignments and workers, and nothing else in common."""
        shared = self.workers, self.limits, self.specs.places, self.dispatcher
        return Classroom(self.assignments, database, *shared)

    def member(self, id: int) -> Member:
        """For an id that the database itself gave."""
        found = self.people.get(id)
        assert found
        return found

    def zone(self, assignment: str | None = None) -> tzinfo:
        """The one that times are shown in: the assignment's, or else any other's."""
        names = [assignment] if assignment else []
        zones = (self.settings.get(name).zone for name in (*names, *self.assignments))
        return next(filter(None, zones), timezone.utc)

    def submit(
        self, assignment: Assignment, caller: Caller, file: SourceFile, *, once: bool = False
    ) -> str:
        """With `once`, the same file as last time is the same attempt, and its id is returned."""
        received = time.time()
        with self.database.writing():
            record = self.grades.record(assignment, self.member(caller.id))
            if once and record.attempts and self._repeats(record.attempts[-1], file, assignment):
                return record.attempts[-1].id
            if not caller.is_staff:
                others = [each for each in record.attempts if each.upload != digest_of(file)]
                size = self.submissions.bytes_stored(others) + len(file.data)
                Allowance.of(self.settings.get(assignment.name), record).admit(size)
            self.people.note_arrival(caller.id)
            self.submissions.hold_to_rate(caller.id, self.limits.per_minute)
            id = self.submissions.add(assignment.name, caller.id, file, received, record.team)
        self.dispatcher.wake()
        _log.info("Received %s for %s from %s.", id, assignment.name, caller.name)
        return id

    def _repeats(self, last: Attempt, file: SourceFile, assignment: Assignment) -> bool:
        if (last.upload, last.filename) != (digest_of(file), file.path) or last.grader_failed:
            return False
        result = self.submissions.result(last)
        return result is None or result.assignment_digest == assignment.digest

    def store(self, attempt: Attempt, graded: Graded) -> None:
        """A result from a spec that was replaced meanwhile is dropped, and so is graded again."""
        with self.database.writing():
            assignment = self.assignments[attempt.assignment]
            if graded.digest in (None, assignment.digest):
                self.regrades.store(assignment, attempt, graded)

    def regrade(self, assignment: Assignment, *, approved: bool, by: str) -> None:
        self.regrades.start(assignment, approved=approved, by=by)
        self.dispatcher.wake()

    def reload(self, name: str, *, by: str) -> bool:
        """Use the spec that is on disk for new work. Return whether it differs."""
        found = self.specs.on_disk(name)
        with self.database.writing():
            differs = found.digest != self.assignments[name].digest
            self.specs.use(found, by=by)
            self._drop_outdated_regrade(found, by=by)
        self.dispatcher.wake()
        return differs

    def _drop_outdated_regrade(self, assignment: Assignment, *, by: str) -> None:
        pending = self.regrades.pending(assignment.name)
        if pending and pending.at < self.specs.versions(assignment.name)[-1].at:
            self.regrades.discard(assignment.name, by=by)
            if pending.state == "approved":
                self.regrade(assignment, approved=True, by=pending.actor)

    def change_settings(
        self, assignment: Assignment, change: Callable[[Settings], Settings], *, by: str
    ) -> Settings:
        """Each final score that is set by hand is stored with the total that it is out of."""

        def with_totals(old: Settings) -> Settings:
            new = change(old)
            totals = {}
            for name, entry in new.rules.students.items():
                if entry.score is not None:
                    kept = new.out_of.get(name) if entry.score == old.entry(name).score else None
                    totals[name] = kept or self._total_for(assignment, name)
            return replace(new, out_of=totals)

        return self.settings.update(assignment.name, with_totals, by=by)

    def _total_for(self, assignment: Assignment, name: str) -> float:
        student = self.people.named(name)
        result = self.standing(assignment, student).result if student else None
        return result.max_score if result else assignment.max_score

    def standing(self, assignment: Assignment, student: Member) -> Standing:
        return self.grades.standing(assignment, student)

    def standings(self, assignment: Assignment) -> list[Standing]:
        return self.grades.standings(assignment)

    def owners(self, attempt: Attempt) -> list[Member]:
        """Those whose work it is: one student, or a team."""
        team = self.teams.of_attempt(attempt)
        return [self.member(id) for id in (team.people if team else [attempt.person])]

    def hides_names(self, assignment: Assignment, viewer: Caller, *, marking: bool = False) -> bool:
        """From assistants everywhere, and from instructors while they mark."""
        bound = viewer.role == "assistant" or (viewer.instructor and marking)
        return bound and self.settings.get(assignment.name).anonymous

    def state(self, attempt: Attempt) -> State:
        if attempt.graded:
            return "done"
        return "running" if self.dispatcher.is_running(attempt) else "queued"

    def shown_to(self, caller: Caller, result: Result) -> Result:
        """Every result that a student can reach passes through here."""
        if caller.is_staff:
            return result
        released = self.settings.get(result.assignment).released
        return scoring.for_student(result, show_hidden=released)

    def sources(self, attempt: Attempt | None, result: Result | None) -> dict[str, str]:
        if not (attempt and result and result.files):
            return {}
        assignment = self.assignments[attempt.assignment]
        return graded_sources(assignment, self.submissions.unpacked(attempt), result)
