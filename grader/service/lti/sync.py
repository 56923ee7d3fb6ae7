"""The thread that keeps one LMS course and its class in step.

Nothing tells it which grade changed. After any write it compares every grade with the queue, and
it does so at start too, so no change and no crash can slip past it.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from grader.service.classroom import Classroom
from grader.service.lti import identity, posting
from grader.service.lti.addresses import with_query
from grader.service.lti.columns import Column, Columns
from grader.service.lti.courses import Course
from grader.service.lti.errors import LmsError
from grader.service.lti.identity import Identity
from grader.service.lti.lms import Lms
from grader.service.lti.members import Members
from grader.service.lti.outbox import LEFT, Delivery, Outbox
from grader.service.lti.wanted import wanted
from grader.text import one_line

_REFRESH_SECONDS = 3600
_LONGEST_PAUSE_SECONDS = 60
_FAILURES_BEFORE_PAUSING = 3
# Comparing a large class takes a while, so it gets a tenth of the time at most.
_REST_PER_SECOND_COMPARING = 9
_SHORTEST_REST_SECONDS = 0.2
_log = logging.getLogger(__name__)


class Chore:
    """Something to read from the LMS every hour, and sooner after a failure or when asked."""

    def __init__(self, work: Callable[[], None]) -> None:
        self.problem = ""
        self.done_at: float | None = None
        self.due = 0.0
        self._work = work
        self._failures = 0
        self._working = False

    @property
    def pending(self) -> bool:
        return self._working or self.due == 0

    def do_if_due(self) -> bool:
        if time.time() < self.due:
            return False
        self._working = True
        self.due = time.time() + _REFRESH_SECONDS
        try:
            self._work()
        except LmsError as error:
            self.problem = str(error)
            if error.passing:
                self.due = min(self.due, time.time() + max(2**self._failures, error.wait_seconds))
                self._failures = min(self._failures + 1, 12)
        else:
            self.problem, self.done_at, self._failures = "", time.time(), 0
        finally:
            self._working = False
        return True


class Sync:
    def __init__(self, course: Course, classroom: Classroom, lms: Lms) -> None:
        self.course = course
        self.classroom = classroom
        self.lms = lms
        self.members = Members(classroom, lms.platform.issuer, by_email=course.join_by_email)
        self.columns = Columns(classroom.database, course.id)
        self.outbox = Outbox(classroom.database)
        self.roster = Chore(self._read_roster)
        self.search = Chore(self._find_columns)
        self._changed = True
        self._compare_after = self._post_after = 0.0
        self._failures = 0
        self._news = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_in_step, daemon=True)
        classroom.database.on_commit(self._note_change)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """This does not wait for a request under way. The queue is made to survive its loss."""
        self._stopping.set()
        self._news.set()

    def refresh(self) -> None:
        self.roster.due = self.search.due = 0
        self.hurry()

    def hurry(self) -> None:
        self._post_after = self._failures = 0
        self._news.set()

    def _note_change(self) -> None:
        if threading.current_thread() is not self._thread:
            self._changed = True
            self._news.set()

    def _keep_in_step(self) -> None:
        while not self._stopping.is_set():
            self._news.clear()
            try:
                self._news.wait(max(self._step() - time.time(), 0))
            # Such as a full disk, which is no reason to give up.
            except Exception as error:
                _log.error("Sending grades to the LMS is paused: %s", one_line(repr(error)))
                self._changed = True
                self._stopping.wait(_LONGEST_PAUSE_SECONDS)

    def _step(self) -> float:
        """Do what is due, and return when there will be more."""
        for chore in (self.roster, self.search):
            if chore.do_if_due():
                self._changed = True
        served = [c for c in self.columns.all() if c.assignment in self.classroom.assignments]
        if self._changed and time.time() >= self._compare_after:
            self._changed, began = False, time.thread_time()
            for column in served:
                self._compare(column)
            rest = (time.thread_time() - began) * _REST_PER_SECOND_COMPARING
            self._compare_after = time.time() + max(rest, _SHORTEST_REST_SECONDS)
        times = [self.roster.due, self.search.due]
        if self._changed:
            times.append(self._compare_after)
        live = {column.id: column for column in served if not column.paused}
        if first := self.outbox.first(live):
            times.append(max(first.next_try, self._post_after))
            if times[-1] <= time.time() and not self._stopping.is_set():
                self._send(first, live[first.column_id])
        return min(times)

    def _compare(self, column: Column) -> None:
        links = {link.person: link for link in self.members.links()}
        lateness = self.columns.lateness(column.assignment)
        standings = self.classroom.standings(self.classroom.assignments[column.assignment])
        grades = {s.student.id: wanted(s, links.get(s.student.id), lateness) for s in standings}
        self.outbox.want(column.id, grades)

    def _send(self, queued: Delivery, column: Column) -> None:
        """The grade is worked out afresh: it may have changed, or been hidden, since it queued."""
        student = self.classroom.member(queued.person)
        standing = self.classroom.standing(self.classroom.assignments[column.assignment], student)
        link, lateness = (
            self.members.of_person(student.id),
            self.columns.lateness(column.assignment),
        )
        present = link and student.enrolled
        delivery = queued.wanting(wanted(standing, link, lateness) if present else LEFT)
        if delivery.state != "waiting" or not link:
            self.outbox.save(delivery)
            return
        error = posting.post(delivery, link.subject, column, lateness, self.lms, self.outbox)
        self._failures = min(self._failures + 1, 12) if error else 0
        # One student's trouble delays only that student. A run of failures means the LMS is down.
        excess = self._failures - _FAILURES_BEFORE_PAUSING
        pause = min(2**excess, _LONGEST_PAUSE_SECONDS) if excess >= 0 else 0
        self._post_after = time.time() + max(pause, error.wait_seconds if error else 0)

    def _read_roster(self) -> None:
        if not self.course.roster_url:
            raise LmsError(
                "The LMS offers no roster, so people join as they arrive.", passing=False
            )
        read_at = time.time()
        roster = self._listed(self.course.roster_url)
        if not roster:
            raise LmsError("The LMS's roster was empty, so it was not used.", passing=False)
        # Canvas gives logins and sections only with a link's own list, which may be shorter.
        if links := self.columns.links():
            with suppress(LmsError):
                fuller = self._listed(with_query(self.course.roster_url, rlid=[*links][-1]))
                roster |= {subject: fuller[subject] for subject in roster.keys() & fuller.keys()}
        self.members.take_roster([*roster.values()])
        if self.members.missing_from([*roster.values()], read_at):
            # Someone can fall between two pages when the roster changes as it is read.
            again = self._listed(self.course.roster_url)
            for link in self.members.missing_from([*roster.values(), *again.values()], read_at):
                self.members.drop(link)

    def _listed(self, address: str) -> dict[str, Identity]:
        people = map(identity.of_member, self.lms.members(address))
        return {each.subject: each for each in people if each.role}

    def _find_columns(self) -> None:
        if self.course.columns_url:
            self.columns.discover(self.lms, self.course.columns_url, self.classroom.assignments)
