"""The class roll: each hand-in joined to its gradebook row and its entry in the adjust file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grader import adjust
from grader.adjust import Entry, Rules, Timing
from grader.adjust.people import Person
from grader.adjust.rules import days_late
from grader.course.teams import member_entry, share_with_teams, team_entries
from grader.errors import InputError
from grader.gradebooks import Grade, Gradebook, Groups, Matches, Row, match
from grader.intake.download import Download
from grader.intake.handin import Handin
from grader.model import Result, Rubric
from grader.text import did_you_mean, listed, plural, shorten


@dataclass(frozen=True)
class Seat:
    handin: Handin
    rows: Sequence[Row] = ()
    entry: Entry | None = None
    # Why there is no row, when there is a gradebook.
    unmatched: str | None = None

    @property
    def student(self) -> str:
        return self.handin.person.label

    @property
    def name(self) -> str:
        in_gradebook = self.rows[0].person.name if len(self.rows) == 1 else ""
        return in_gradebook or self.handin.person.name

    @property
    def person(self) -> Person:
        """Under the gradebook's name, with every id, and for a team its members' names too."""
        people = [self.handin.person, *(row.person for row in self.rows)]
        known = (word for each in people for word in (each.name, each.lms_id, *each.ids))
        return Person(self.student, self.name, tuple(dict.fromkeys([*known, self.handin.team])))

    @property
    def timing(self) -> Timing:
        # Moodle's download has no times, but its worksheet does.
        own = [row for row in self.rows if row.person.lms == self.handin.person.lms]
        recorded = next((row.submitted for row in own if not self._unclear), None)
        allowed = max((row.allowed_until for row in own if row.allowed_until), default=None)
        return Timing(self.handin.submitted or recorded, self.handin.marked_late, allowed)

    @property
    def _unclear(self) -> str:
        return next((row.unclear_time for row in self.rows if row.unclear_time), "")

    @property
    def untimed(self) -> bool:
        """Whether neither a time nor the instructor says how late the work is."""
        return not self.timing.submitted and not (self.entry and self.entry.days_late is not None)

    @property
    def unclear_time(self) -> str:
        return self._unclear if self.untimed else ""


@dataclass(frozen=True)
class Roll:
    seats: Sequence[Seat]
    rules: Rules
    not_submitted: Sequence[str]
    warnings: Sequence[str]

    @property
    def unmatched(self) -> list[str]:
        return [f"{seat.student}: {seat.unmatched}" for seat in self.seats if seat.unmatched]


def take_roll(
    download: Download, book: Gradebook | None, rules: Rules, groups: Groups | None = None
) -> Roll:
    """Everything about who is who is settled here, so a mistake is heard of before grading."""
    handins = share_with_teams(download.handins, groups, book) if groups else download.handins
    people = [handin.person for handin in handins]
    for_teams, for_students = team_entries(rules.students, handins)
    matches = Matches({}, {}, ())
    if book:
        pins = {key: entry for key, entry in for_students.items() if entry.gradebook_id}
        pinned = adjust.entries_for(replace(rules, students=pins), people)[0]
        matches = match(book, people, {label: e.gradebook_id for label, e in pinned.items()})
    labels = {person.label for person in people}
    absent = {
        f"{row.person.label}{' (no submission)' * (row.person.label in labels)}": row
        for row in matches.absent
    }
    known_as = _known_as(people, matches, absent)
    entries, unknown = adjust.entries_for(replace(rules, students=for_students), known_as)
    seats = [
        Seat(
            handin,
            matches.rows.get(person.label, ()),
            member_entry(for_teams.get(handin.team), entries.get(person.label)),
            matches.unmatched.get(person.label),
        )
        for handin, person in zip(handins, people, strict=True)
    ]
    # The instructor may have graded by hand what was handed in some other way.
    scored = {label for label in absent if label in entries and _gives_points(entries[label])}
    for label in sorted(scored):
        handin = Handin(Person(label), (), problem="Nothing was handed in.")
        seats.append(Seat(handin, [absent[label]], entries[label]))
    warnings = [
        *download.warnings,
        *(groups.warnings if groups else ()),
        *(_about_unknown(key, entry, [*labels, *absent]) for key, entry in unknown.items()),
        *(
            f"{entries[label].where}: {label} handed in nothing, so the comment was not used."
            for label in absent
            if label in entries and entries[label].comment and label not in scored
        ),
        *_about_lateness(download.kind, seats[: len(people)], rules),
        *_about_own_deadlines(seats, rules),
    ]
    return Roll(seats, rules, [label for label in absent if label not in scored], warnings)


def _gives_points(entry: Entry) -> bool:
    return entry.score is not None or bool(entry.checks)


def _known_as(
    people: Sequence[Person], matches: Matches, absent: Mapping[str, Row]
) -> Iterator[Person]:
    """Each student under every name and id that the download or the gradebook gives them."""
    yield from people
    for label, rows in matches.rows.items():
        yield from (replace(row.person, label=label) for row in rows)
    yield from (replace(row.person, label=label) for label, row in absent.items())


def _about_unknown(key: str, entry: Entry, labels: Sequence[str]) -> str:
    """An extension may be for work that is not in yet. Anything else would be silently lost."""
    message = (
        f"{entry.where}: there is no student '{key}' in this class.{did_you_mean(key, labels)}"
    )
    if entry != Entry(extension=entry.extension, where=entry.where):
        raise InputError(message)
    return f"{message} The extension was not used."


def _about_lateness(kind: str, seats: Sequence[Seat], rules: Rules) -> Iterator[str]:
    timings = [seat.timing for seat in seats]
    marked = sum(bool(timing.marked_late) for timing in timings)
    untimed = [seat.student for seat in seats if seat.untimed]
    if not rules.late and marked:
        yield f"{plural(marked, 'submission')} marked late, but there is no late policy to apply."
    elif not rules.late and not rules.due:
        return
    elif unclear := [seat for seat in seats if seat.unclear_time]:
        yield (
            f"The worksheet's time '{unclear[0].unclear_time}' cannot be read for certain, so "
            f"{plural(len(unclear), 'submission')} went without a check for lateness. "
            "Use the worksheet as Moodle saved it, or write the times as 2026-09-14 21:05."
        )
    elif any(timing.submitted for timing in timings):
        if not rules.due:
            yield "There is a late policy but no due date, so times of submission were not used."
        elif untimed:
            yield f"There is no time of submission for {listed(untimed)}, so none was counted late."
    elif any(timing.marked_late is not None for timing in timings):
        yield (
            f"The {kind} has no times of submission, so its late mark was used, "
            "as one day late. Set days_late for a student to change that."
        )
    else:
        yield (
            f"The {kind} has no times of submission and no late marks, "
            "so only students with days_late were counted late."
        )


def _is_excused(seat: Seat, rules: Rules) -> bool:
    """Whether a deadline in the worksheet makes the work less late than it would be."""
    timings = seat.timing, replace(seat.timing, allowed_until=None)
    with_it, without = (days_late(rules, seat.entry or Entry(), timing)[0] for timing in timings)
    return with_it < without


def _about_own_deadlines(seats: Sequence[Seat], rules: Rules) -> Iterator[str]:
    if excused := [seat.student for seat in seats if _is_excused(seat, rules)]:
        yield f"The worksheet's later deadline was used for {shorten(listed(excused), 300)}."


def doubts_about(seat: Seat, rules: Rules) -> list[str]:
    """What the worksheet shows that the instructor should look at."""
    doubts = []
    if any(row.draft for row in seat.rows):
        doubts.append("This is a draft, which the student has not submitted for grading.")
    if rules.due and seat.unclear_time:
        doubts.append(f"The time '{seat.unclear_time}' is unclear, so it was not counted late.")
    if len({row.allowed_until for row in seat.rows}) > 1 and _is_excused(seat, rules):
        doubts.append("The members' deadlines differ, and the latest was used for the team.")
    return doubts


def settle(result: Result, seat: Seat, rules: Rules, rubrics: Mapping[str, Rubric]) -> Result:
    """The result after the instructor's marks and adjustments, with all they should look at."""
    result = adjust.apply_marks(result, seat.entry.checks if seat.entry else {}, rubrics)
    result = replace(result, attention=(*result.attention, *doubts_about(seat, rules)))
    result = adjust.apply(result, rules, seat.entry, seat.timing)
    # No score settles this: only a gradebook_id does, or the instructor's word.
    if seat.unmatched and not (seat.entry and seat.entry.settled):
        missing = f"No grade was put in the gradebook: {seat.unmatched}."
        return replace(result, attention=(*result.attention, missing))
    return result


def grades(seats: Sequence[Seat], results: Sequence[Result]) -> list[Grade]:
    """What goes in the gradebook: never a result that is incomplete or waits for a mark."""
    return [
        Grade(
            row,
            grade,
            result.max_score,
            seat.entry.comment if seat.entry else "",
            any(change.kind == "late" and change.points for change in result.adjustments),
        )
        for seat, result in zip(seats, results, strict=True)
        if (grade := adjust.grade_of(result)) is not None
        for row in seat.rows
    ]
