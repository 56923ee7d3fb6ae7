"""Each student's standing, worked out from what is stored."""

import threading
from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field

from grader.model import Assignment, Result
from grader.service.attempts import Attempt
from grader.service.database import Database
from grader.service.marks import Marks
from grader.service.people import Member, People
from grader.service.rubrics import Rubrics
from grader.service.settings import Settings, SettingsStore
from grader.service.standings import Policy, Record, Standing, standing
from grader.service.submissions import BRIEF, Submissions
from grader.service.teams import Team, Teams

_ASSIGNMENTS_REMEMBERED = 6


@dataclass
class _Memory:
    """The last answer for a class. Any part of it is used again if all its inputs are equal."""

    policy: Policy | None = None
    standings: dict[int, Standing] = field(default_factory=dict)
    results: dict[tuple[int, int | None], Result | None] = field(default_factory=dict)


class Grades:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._people = People(database)
        self._teams = Teams(database)
        self._settings = SettingsStore(database)
        self._submissions = Submissions(database)
        self._marks = Marks(database)
        self._rubrics = Rubrics(database)
        self._memories: OrderedDict[tuple[str, bool], _Memory] = OrderedDict()
        self._lock = threading.Lock()

    def policy(self, assignment: Assignment, *, regraded: bool = False) -> Policy:
        rubrics = self._rubrics.get(assignment, regraded=regraded)
        return Policy.of(assignment, self._settings.get(assignment.name), rubrics)

    def record(self, assignment: Assignment, student: Member) -> Record:
        team = self._teams.of(assignment.name, student.id)
        attempts = self._submissions.history(assignment.name, student.id, team)
        bare = _record(student, team, attempts, self._settings.get(assignment.name))
        return bare._replace(marks=self._marks.of(attempts))

    def standing(self, assignment: Assignment, student: Member) -> Standing:
        record = self.record(assignment, student)
        return standing(self.policy(assignment), record, self._submissions.result)

    def standings(self, assignment: Assignment, *, regraded: bool = False) -> list[Standing]:
        """For everyone enrolled. With `regraded`, as if the regrade under way were applied."""
        policy, key = self.policy(assignment, regraded=regraded), (assignment.name, regraded)
        old, new = self._memories.get(key) or _Memory(), _Memory(policy)
        known = old.standings if old.policy == policy else {}

        def load(attempt: Attempt) -> Result | None:
            which = attempt.number, attempt.stamp
            new.results[which] = old.results.get(which) or self._submissions.result(attempt)
            return new.results[which]

        for record in self._records(assignment.name, regraded):
            found = known.get(record.student.id)
            if not found or found.record != record:
                found = standing(policy, record, load)
            elif found.counted:
                load(found.counted)
            new.standings[record.student.id] = found
        with self._lock:
            self._memories[key] = new
            self._memories.move_to_end(key)
            if len(self._memories) > _ASSIGNMENTS_REMEMBERED:
                self._memories.popitem(last=False)
        return list(new.standings.values())

    def _records(self, assignment: str, regraded: bool) -> list[Record]:
        settings, marks = self._settings.get(assignment), self._marks.of_class(assignment)
        teams = {person: team for team in self._teams.all(assignment) for person in team.people}
        alone, together = defaultdict(list), defaultdict(list)
        attempts = self._submissions.of_class(assignment)
        for attempt in self._with_proposals(attempts) if regraded else attempts:
            if attempt.team:
                together[attempt.team].append(attempt)
            elif attempt.person in teams:
                together[teams[attempt.person].id].append(attempt)
            else:
                alone[attempt.person].append(attempt)
        records = []
        for student in self._people.students():
            team = teams.get(student.id)
            own = together[team.id] if team else alone[student.id]
            given = [mark for each in own if each.number in marks for mark in marks[each.number]]
            records.append(_record(student, team, own, settings)._replace(marks=given))
        return records

    def _with_proposals(self, attempts: list[Attempt]) -> list[Attempt]:
        rows = self._database.rows(f"SELECT submission, {BRIEF} FROM proposals")
        briefs = {row[0]: dict(zip(BRIEF.split(", "), row[1:], strict=True)) for row in rows}
        return [
            each._replace(proposed=True, **briefs[each.number]) if each.number in briefs else each
            for each in attempts
        ]


def _record(
    student: Member, team: Team | None, attempts: list[Attempt], settings: Settings
) -> Record:
    entry = settings.entry(student.name, team.names if team else ())
    return Record(student, team, attempts, (), entry, settings.out_of.get(student.name))
