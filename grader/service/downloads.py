"""Loading an LMS's download of a class, which is read just as `grader grade` reads it."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.adjust.people import Person
from grader.course.roll import Roll, Seat, doubts_about, take_roll
from grader.gradebooks import Gradebook, Groups
from grader.intake.download import open_download
from grader.model import Assignment, SourceFile
from grader.service.attempts import Origin
from grader.service.classroom import Classroom
from grader.service.enrolment import Newcomers
from grader.service.packing import pack
from grader.service.people import Member
from grader.service.submissions import digest_of
from grader.text import listed, plural


@dataclass
class Loaded:
    kind: str
    added: int = 0
    # Those whose files were here already.
    unchanged: int = 0
    enrolled: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Loader:
    classroom: Classroom
    assignment: Assignment
    by: str

    def load(
        self, path: Path, book: Gradebook | None, groups: Groups | None, encoding: str | None
    ) -> Loaded:
        """Loading the same download again adds nothing, so an interrupted load can be repeated."""
        classroom, name = self.classroom, self.assignment.name
        rules = replace(classroom.settings.get(name).rules, students={})
        with open_download(
            path, roster_ids=book.ids if book else (), encoding=encoding
        ) as download:
            roll = take_roll(download, book, rules, groups)
            loaded = Loaded(download.kind, warnings=[*roll.warnings, *roll.unmatched])
            if download.set_aside:
                loaded.warnings.append(f"Not taken as submissions: {listed(download.set_aside)}.")
            for seats, members in self._enrol(roll, book, loaded):
                added = self._hand_in(roll, seats, members)
                loaded.added += added
                loaded.unchanged += not added
        if loaded.added:
            said = f"Loaded {plural(loaded.added, 'submission')} from a {download.kind}."
            classroom.log.record(self.by, said, name)
        return loaded

    def _enrol(
        self, roll: Roll, book: Gradebook | None, loaded: Loaded
    ) -> list[tuple[list[Seat], list[Member]]]:
        """Each piece of work's seats and owners. A team has several of one or both."""
        together = defaultdict(list)
        # A team's work is put down to the member whom the LMS takes its feedback back for.
        for seat in sorted(roll.seats, key=lambda seat: not seat.handin.feedback_path):
            together[bool(seat.handin.copy_of), seat.handin.copy_of or seat.student].append(seat)
        owners = [[p for seat in seats for p in _people_in(seat)] for seats in together.values()]
        seated = {row.index for seat in roll.seats for row in seat.rows}
        absent = [r.person for r in book.rows if r.real and r.index not in seated] if book else []
        with self.classroom.database.writing():
            newcomers = Newcomers(self.classroom.people, self.assignment.name, self.by)
            found = iter(newcomers.enrol([*(p for people in owners for p in people), *absent]))
            works = [
                (seats, [next(found) for _ in people])
                for seats, people in zip(together.values(), owners, strict=True)
            ]
            teams = {_team_name(seats): members for seats, members in works if len(members) > 1}
            self.classroom.teams.set(self.assignment.name, teams, by=self.by)
        loaded.enrolled = newcomers.added
        loaded.warnings += newcomers.warnings
        return works

    def _hand_in(self, roll: Roll, seats: Sequence[Seat], members: Sequence[Member]) -> bool:
        classroom, name, seat = self.classroom, self.assignment.name, seats[0]
        submission = seat.handin.read()
        file = pack(submission.files) if submission.files else SourceFile("nothing", b"")
        labels = [(each.student, each.name) for each in seats for _ in _people_in(each)]
        origin = Origin(
            seat.handin.person,
            seat.timing,
            seat.handin.feedback_path,
            submission.notes,
            (*submission.attention, *doubts_about(seat, roll.rules)),
            submission.problem,
            {member.name: label for member, label in zip(members, labels, strict=True)},
        )
        sent = origin.timing.submitted
        moment = sent and sent.replace(tzinfo=sent.tzinfo or classroom.zone(name)).timestamp()
        with classroom.database.writing():
            record = classroom.grades.record(self.assignment, members[0])
            for known in reversed(record.attempts):
                if known.origin and known.upload == digest_of(file):
                    # A second load without the worksheet must not lose what the first one knew.
                    if sent or not known.origin.timing.submitted:
                        classroom.submissions.set_origin(known, origin, moment or known.seconds)
                    return False
            received = moment or time.time()
            classroom.submissions.add(name, members[0].id, file, received, record.team, origin)
        classroom.dispatcher.wake()
        return True


def _people_in(seat: Seat) -> Iterator[Person]:
    """A gradebook's row knows more of a student than a file's name does."""
    yield from (row.person for row in seat.rows)
    if not seat.rows:
        own = seat.handin.person
        # A Moodle folder's number may be a team's. Only the worksheet can tell.
        yield replace(own, lms="", lms_id="") if own.lms == "Moodle" else own


def _team_name(seats: Sequence[Seat]) -> str:
    seat = seats[0]
    return seat.handin.team or seat.rows[0].group or seat.student
