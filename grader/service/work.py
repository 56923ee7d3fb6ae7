"""One attempt, as one person may see it."""

from dataclasses import dataclass
from functools import cached_property

from grader.model import Assignment, Result
from grader.service.accounts import Caller
from grader.service.appeals import Appeal
from grader.service.attempts import Attempt
from grader.service.classroom import Classroom
from grader.service.marks import LineComment, StoredMark
from grader.service.standings import Policy, Standing, candidates, lateness, marks_for, own_result
from grader.service.veil import Veil, work_label


@dataclass(frozen=True)
class Work:
    classroom: Classroom
    viewer: Caller
    attempt: Attempt
    standing: Standing
    # While marking, names that are hidden are hidden from instructors too.
    marking: bool = False

    @classmethod
    def open(
        cls, classroom: Classroom, viewer: Caller, attempt: Attempt, *, marking: bool = False
    ) -> "Work":
        """The caller has checked that the viewer may see it."""
        owners = classroom.owners(attempt)
        owner = max(owners, key=lambda m: (m.id == viewer.id, m.enrolled, viewer.oversees(m)))
        standing = classroom.standing(classroom.assignments[attempt.assignment], owner)
        fresh = next((each for each in standing.attempts if each.id == attempt.id), attempt)
        return cls(classroom, viewer, fresh, standing, marking)

    @classmethod
    def history(cls, classroom: Classroom, viewer: Caller, standing: Standing) -> list["Work"]:
        return [cls(classroom, viewer, attempt, standing) for attempt in standing.attempts]

    @property
    def assignment(self) -> Assignment:
        return self.classroom.assignments[self.attempt.assignment]

    @cached_property
    def policy(self) -> Policy:
        return self.classroom.grades.policy(self.assignment)

    @property
    def is_own(self) -> bool:
        return self.standing.student.id == self.viewer.id

    @property
    def counts(self) -> bool:
        """Until `disclosed`, which attempt is best would tell a student of hidden results."""
        return self.standing.counted is not None and self.standing.counted.id == self.attempt.id

    @property
    def passed_over(self) -> bool:
        """It held nothing to grade, or only a header, and so displaces no other attempt."""
        return self.attempt.graded and self.attempt not in candidates(self.standing.attempts)

    @property
    def days_late(self) -> int:
        return lateness(self.attempt, self.policy.rules, self.standing.record.entry)

    @cached_property
    def anonymous(self) -> bool:
        hidden = self.classroom.hides_names(self.assignment, self.viewer, marking=self.marking)
        return hidden and not self.is_own

    @cached_property
    def veil(self) -> Veil:
        if not self.anonymous:
            return Veil()
        team = self.standing.team
        return Veil(self.classroom.owners(self.attempt), team.name if team else "")

    @property
    def label(self) -> str:
        return work_label(self.standing, self.attempt.assignment, hidden=self.anonymous)

    @property
    def sender(self) -> str:
        return self.label if self.anonymous else self.attempt.student

    @property
    def filename(self) -> str:
        return self.veil.text(self.attempt.filename)

    @cached_property
    def raw(self) -> Result | None:
        """As the grader gave it."""
        return self.classroom.submissions.result(self.attempt)

    @cached_property
    def disclosed(self) -> bool:
        """Whether the viewer may see marks and comments."""
        return self.viewer.is_staff or bool(self.raw and self.policy.discloses(self.raw))

    @cached_property
    def marks(self) -> dict[str, StoredMark]:
        found = marks_for(self.attempt, self.policy, self.standing.record, carry=self.counts)
        return found if self.disclosed else {}

    @cached_property
    def result(self) -> Result | None:
        """With its marks and lateness."""
        if not self.raw:
            return None
        entry = self.standing.record.entry
        result = own_result(self.raw, self.attempt, self.marks, self.policy, entry)
        result = self.classroom.shown_to(self.viewer, result)
        return self.veil.result(result, self.label) if self.anonymous else result

    @cached_property
    def sources(self) -> dict[str, str]:
        sources = self.classroom.sources(self.attempt, self.raw)
        return self.veil.sources(sources) if self.anonymous else sources

    @property
    def comments(self) -> list[LineComment]:
        found = self.classroom.marks.comments([self.attempt]) if self.disclosed else []
        return [each._replace(file=self.veil.text(each.file)) for each in found]

    @property
    def appeals(self) -> list[Appeal]:
        found = self.classroom.appeals.of([self.attempt]) if self.disclosed else []
        return [each._replace(reason=self.veil.text(each.reason)) for each in found]
