"""Each student's standing, worked out from what is stored."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Sequence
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
# For more students than this, one query for the whole class is quicker.
_MOST_TO_CATCH_UP = 100


@dataclass(frozen=True)
class _Memory:
    """The last answer for a class, and what it was worked out from."""

    turn: int
    policy: Policy
    settings: Settings
    teams: Sequence[Team]
    standings: dict[int, Standing] = field(default_factory=dict)
    # As the grader gave them, by the attempt's number and stamp.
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
        name, key = assignment.name, (assignment.name, regraded)
        # Read first, so that whatever changes meanwhile is read again next time.
        ((turn,),) = self._database.rows("SELECT coalesce(max(turn), 0) FROM touched")
        old, policy = self._memories.get(key), self.policy(assignment, regraded=regraded)
        new = _Memory(turn, policy, self._settings.get(name), self._teams.all(name))
        students = self._people.students()
        if regraded or not old or not self._catch_up(old, new, students):
            self._work_out(old, new, self._records(new, students, regraded))
        # What a transaction has written may yet be undone.
        if not self._database.in_transaction:
            with self._lock:
                self._memories[key] = new
                self._memories.move_to_end(key)
                if len(self._memories) > _ASSIGNMENTS_REMEMBERED:
                    self._memories.popitem(last=False)
        return list(new.standings.values())

    def _catch_up(self, old: _Memory, new: _Memory, students: Sequence[Member]) -> bool:
        """Fill `new` by working out only those who have changed, if they are few."""
        if (old.policy, old.settings, old.teams) != (new.policy, new.settings, new.teams):
            return False
        assignment = new.policy.assignment
        rows = self._database.rows(
            "SELECT DISTINCT person, team FROM touched CROSS JOIN submissions"
            " ON number = submission WHERE turn > ? AND assignment = ?",
            *(old.turn, assignment.name),
        )
        senders, teams = {row["person"] for row in rows}, {row["team"] for row in rows}
        stale = senders.union(
            *(t.people for t in new.teams if t.id in teams or not senders.isdisjoint(t.people))
        )
        stale |= {
            s.id for s in students if (was := old.standings.get(s.id)) is None or was.student != s
        }
        if len(stale) > _MOST_TO_CATCH_UP:
            return False
        new.results.update(old.results)
        for student in students:
            if student.id in stale:
                record = self.record(assignment, student)
                new.standings[student.id] = standing(new.policy, record, self._submissions.result)
            else:
                new.standings[student.id] = old.standings[student.id]
        return True

    def _work_out(self, old: _Memory | None, new: _Memory, records: Sequence[Record]) -> None:
        """Reading results is most of the cost, so those that were read last time are used again."""
        known = old.standings if old and old.policy == new.policy else {}
        read = old.results if old else {}

        def load(attempt: Attempt) -> Result | None:
            which = attempt.number, attempt.stamp
            new.results[which] = read.get(which) or self._submissions.result(attempt)
            return new.results[which]

        for record in records:
            found = known.get(record.student.id)
            if not found or found.record != record:
                found = standing(new.policy, record, load)
            elif found.counted:
                load(found.counted)
            new.standings[record.student.id] = found

    def _records(self, new: _Memory, students: Sequence[Member], regraded: bool) -> list[Record]:
        assignment, settings = new.policy.assignment.name, new.settings
        marks = self._marks.of_class(assignment)
        teams = {person: team for team in new.teams for person in team.people}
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
        for student in students:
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
