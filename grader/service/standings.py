"""From a student's attempts and marks to the one grade that counts. All pure functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader import adjust, scoring
from grader.adjust import Entry, Rules, Timing, apply_marks, grade_of
from grader.adjust.rules import days_late
from grader.model import Assignment, Result, Rubric
from grader.service.attempts import Attempt
from grader.service.marks import StoredMark
from grader.service.people import Member
from grader.service.settings import Counts, Settings
from grader.service.teams import Team
from grader.text import listed, points

Load = Callable[[Attempt], Result | None]


@dataclass(frozen=True)
class Policy:
    """All that bears on every student's grade alike."""

    assignment: Assignment
    rules: Rules
    counts: Counts
    released: bool
    rubrics: Mapping[str, Rubric]

    @classmethod
    def of(
        cls, assignment: Assignment, settings: Settings, rubrics: Mapping[str, Rubric]
    ) -> "Policy":
        rules = replace(settings.rules, students={})
        return cls(assignment, rules, settings.counts, settings.released, rubrics)

    @property
    def disclosed(self) -> bool:
        """Whether students may see all of their results, and so their grade."""
        withheld = self.rubrics or any(check.hidden for check in self.assignment.checks)
        return self.released or not withheld

    def discloses(self, result: Result) -> bool:
        """A result from an earlier spec may have hidden checks that this one lacks."""
        return self.released or (self.disclosed and not any(c.hidden for c in result.checks))


class Record(NamedTuple):
    """All that bears on one student's grade alone."""

    student: Member
    team: Team | None
    attempts: Sequence[Attempt]
    marks: Sequence[StoredMark]
    entry: Entry
    # The assignment's total when `entry.score` was set.
    out_of: float | None


@dataclass(frozen=True)
class Standing:
    record: Record
    counted: Attempt | None = None
    # With marks, adjustments and hidden checks. None if there is no attempt and no override.
    result: Result | None = None
    # The marks that count, by check, and the checks whose mark was given to another attempt.
    marks: Mapping[str, StoredMark] = field(default_factory=dict)
    outdated: tuple[str, ...] = ()
    # Whether the score is the grade: all is graded and marked, and the student may see all of it.
    final: bool = False

    @property
    def student(self) -> Member:
        return self.record.student

    @property
    def team(self) -> Team | None:
        return self.record.team

    @property
    def attempts(self) -> Sequence[Attempt]:
        return self.record.attempts

    @property
    def unmarked(self) -> tuple[str, ...]:
        """The checks that the grade waits for. A final score set by hand waits for none."""
        return self.result.unmarked if self.result and self.record.entry.score is None else ()

    @property
    def grade(self) -> float | None:
        """What goes in a gradebook."""
        return grade_of(self.result) if self.result else None


def standing(policy: Policy, record: Record, load: Load) -> Standing:
    entry, assignment = record.entry, policy.assignment
    if not record.attempts and entry.score is None:
        return Standing(record)
    counted = _choose(policy, record, load) if record.attempts else None
    reason = "This is still being graded." if counted else "Nothing was handed in."
    result = load(counted) if counted else None
    result = result or scoring.ungraded(assignment, "", reason, our_fault=False)
    marks = marks_for(counted, policy, record, carry=True) if counted else {}
    outdated = tuple(id for id, mark in marks.items() if counted and mark.attempt != counted.number)
    doubts = _doubts(policy, record, counted, result, outdated) if entry.score is None else []
    if entry.score is not None and record.out_of and record.out_of != result.max_score:
        score = round(entry.score * result.max_score / record.out_of, 2)
        doubts.append(
            f"The final score was set to {points(entry.score)} out of {points(record.out_of)}. "
            f"The total has changed, so it counts as {points(score)} out of "
            f"{points(result.max_score)}."
        )
        entry = replace(entry, score=score)
    result = _adjusted(_marked(result, marks, policy), policy, entry, counted)
    result = replace(result, student=record.student.name, attention=(*result.attention, *doubts))
    settled = grade_of(result) is not None and (entry.score is not None or not outdated)
    final = settled and policy.discloses(result) and not result.hidden_points
    return Standing(record, counted, result, marks, outdated, final)


def marks_for(
    attempt: Attempt, policy: Policy, record: Record, *, carry: bool
) -> dict[str, StoredMark]:
    """With `carry`, a manual check that has no mark takes the newest given to another attempt.

    An override of an automatic check does not move: the new attempt may have mended the fault.
    """
    movable = carry and attempt.raw_score is not None
    others = [mark for mark in record.marks if movable and mark.check in policy.rubrics]
    own = [mark for mark in record.marks if mark.attempt == attempt.number]
    return {mark.check: mark for mark in (*sorted(others), *own)}


def own_result(
    result: Result, attempt: Attempt, marks: Mapping[str, StoredMark], policy: Policy, entry: Entry
) -> Result:
    """One attempt's own score. A final score or a comment is about the student, not an attempt."""
    entry = replace(entry, score=None, comment="")
    return _adjusted(_marked(result, marks, policy), policy, entry, attempt)


def lateness(attempt: Attempt, rules: Rules, entry: Entry) -> int:
    return days_late(rules, _entry_for(attempt, rules, entry), attempt.timing)[0]


def candidates(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Those that can count. A PDF cannot, nor a header alone beside a whole program."""
    filled = [attempt for attempt in attempts if not attempt.is_empty]
    return [attempt for attempt in filled if not attempt.headers_only] or filled


def _entry_for(attempt: Attempt | None, rules: Rules, entry: Entry) -> Entry:
    """`days_late` says how late the late work was. What we received on time stays on time."""
    if not (entry.days_late and attempt and (entry.extension or rules.due)) or attempt.origin:
        return entry
    by_the_clock = replace(entry, days_late=None)
    return entry if days_late(rules, by_the_clock, attempt.timing)[0] else by_the_clock


def _adjusted(result: Result, policy: Policy, entry: Entry, attempt: Attempt | None) -> Result:
    timing = attempt.timing if attempt else Timing()
    return adjust.apply(result, policy.rules, _entry_for(attempt, policy.rules, entry), timing)


def _marked(result: Result, marks: Mapping[str, StoredMark], policy: Policy) -> Result:
    given = {c.id: marks[c.id].worth(c.max_score) for c in result.checks if c.id in marks}
    return apply_marks(result, given, policy.rubrics)


def _doubts(
    policy: Policy, record: Record, counted: Attempt | None, result: Result, outdated: Sequence[str]
) -> list[str]:
    if not counted:
        return []
    doubts = []
    if counted.graded and counted.waiting:
        doubts.append("This is waiting to be graded again.")
    elif result.assignment_digest != policy.assignment.digest:
        doubts.append("This was graded under an earlier spec. Regrade to bring it up to date.")
    last = record.attempts[-1]
    if last != counted and last not in candidates(record.attempts):
        held = "only a header" if last.headers_only else "nothing to grade"
        doubts.append(f"The last upload held {held}, so an earlier one counts.")
    if outdated:
        doubts.append(f"A new attempt came after marking. Check the mark for {listed(outdated)}.")
    own = {mark.check for mark in record.marks if mark.attempt == counted.number}
    failed = {check.id for check in result.checks if check.score < check.max_score}
    scored = {mark.check for mark in record.marks if mark.score is not None}
    if left := (scored & failed) - own - policy.rubrics.keys():
        doubts.append(f"The score set for {listed(sorted(left))} was for another attempt.")
    return doubts


def _choose(policy: Policy, record: Record, load: Load) -> Attempt:
    """While an attempt that could count has no score, it is chosen, and so there is no grade."""
    possible = candidates(record.attempts) or record.attempts[-1:]
    if policy.counts == "latest" or len(possible) == 1:
        return possible[-1]
    # Manual marks go with the student, so they cannot tell attempts apart.
    automatic = [mark for mark in record.marks if mark.check not in policy.rubrics]
    rules = policy.rules
    timed = bool(rules.late and rules.late.percent_per_day)

    def worth(attempt: Attempt) -> float:
        score, total = attempt.raw_score, attempt.max_score or 1
        marks = {mark.check: mark for mark in automatic if mark.attempt == attempt.number}
        if marks and (result := load(attempt)):
            score = _marked(result, marks, policy).raw_score
        if score is not None and timed and lateness(attempt, rules, record.entry):
            blank = Result(policy.assignment.name, "", (), True, score, total, score, ())
            score = own_result(blank, attempt, {}, policy, record.entry).score
        return float("inf") if score is None else score / total

    return max(reversed(possible), key=worth)
