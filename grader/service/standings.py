"""From a student's attempts to the one grade that counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader import adjust, scoring
from grader.adjust import Entry, Timing
from grader.adjust.people import Person
from grader.course.roll import Seat, grades
from grader.gradebooks import Filled, Gradebook, fill, match
from grader.intake.handin import Handin
from grader.model import Assignment, Result
from grader.service.accounts import Student
from grader.service.settings import Settings
from grader.service.submissions import Attempt, Submissions


@dataclass(frozen=True)
class Standing:
    student: Student
    attempts: Sequence[Attempt]
    counted: Attempt | None
    # After adjustments, with hidden checks. None if there is no attempt and no override.
    result: Result | None


def with_lateness(result: Result, attempt: Attempt, settings: Settings) -> Result:
    """One attempt's own score. An override or a comment is about the student, not an attempt."""
    entry = replace(settings.entry(attempt.student), score=None, comment="")
    return adjust.apply(result, settings.rules, entry, Timing(attempt.received))


def standing(
    assignment: Assignment,
    settings: Settings,
    student: Student,
    attempts: Sequence[Attempt],
    submissions: Submissions,
) -> Standing:
    entry = settings.entry(student.name)
    if not attempts and entry.score is None:
        return Standing(student, (), None, None)
    counted = _choose(assignment, settings, attempts) if attempts else None
    reason = "This is still being graded." if counted else "Nothing was handed in."
    result = submissions.result(counted) if counted else None
    result = result or scoring.ungraded(assignment, student.name, reason, our_fault=False)
    doubts = list(result.attention)
    if counted and counted.graded and counted.waiting:
        doubts.append("This is waiting to be graded again.")
    elif result.assignment_digest != assignment.digest:
        doubts.append("This was graded under an earlier spec. Regrade to bring it up to date.")
    if counted and counted != attempts[-1] and attempts[-1].graded and _is_empty(attempts[-1]):
        doubts.append("The last upload held nothing to grade, so an earlier one counts.")
    timing = Timing(counted.received if counted else None)
    adjusted = adjust.apply(replace(result, attention=tuple(doubts)), settings.rules, entry, timing)
    return Standing(student, attempts, counted, adjusted)


def _is_empty(attempt: Attempt) -> bool:
    return attempt.graded and attempt.raw_score is None and not attempt.grader_failed


def _choose(assignment: Assignment, settings: Settings, attempts: Sequence[Attempt]) -> Attempt:
    """While an attempt that could count has no score, it is chosen, and so there is no grade."""
    candidates = [attempt for attempt in attempts if not _is_empty(attempt)] or attempts[-1:]
    if settings.counts == "latest":
        return candidates[-1]
    blank = Result(assignment.name, "", (), True, 0, assignment.max_score, 0, ())

    def worth(attempt: Attempt) -> float:
        score = with_lateness(replace(blank, raw_score=attempt.raw_score), attempt, settings).score
        return float("inf") if score is None else score

    return max(reversed(candidates), key=worth)


def fill_gradebook(book: Gradebook, standings: Sequence[Standing], settings: Settings) -> Filled:
    """The warnings name everyone with work whose grade was not written, or may yet change."""
    results = [each.result for each in standings if each.result]
    people = [
        Person(each.student.name, each.student.full_name or each.student.name, (each.student.name,))
        for each in standings
        if each.result
    ]
    entries: dict[str, Entry] = {person.label: settings.entry(person.label) for person in people}
    matches = match(book, people, {name: entry.gradebook_id for name, entry in entries.items()})
    seats = [
        Seat(Handin(person, ()), matches.rows.get(person.label, ()), entries[person.label])
        for person in people
    ]
    filled = fill(book, grades(seats, results))
    warnings = [
        *(f"{name} was left out: {why}." for name, why in matches.unmatched.items()),
        *(
            f"{result.student}{'' if result.complete else ' has no grade'}: {reason}"
            for result in results
            for reason in result.attention
        ),
        *filled.warnings,
    ]
    return replace(filled, warnings=warnings)
