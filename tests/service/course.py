"""A classroom with no HTTP in front of it, which grades when it is told to."""

import time
from concurrent.futures import ThreadPoolExecutor

from grader import batch
from grader.model import SourceFile
from grader.service import jobs, marking
from grader.service.classroom import Classroom, UploadLimits
from grader.service.dispatcher import Workers
from grader.service.work import Work
from grader.spec import load_assignment
from tests.service.running import MARKED_SPEC


class Course:
    def __init__(self, folder, database):
        self.spec = folder / "double.yaml"
        self.spec.write_text(MARKED_SPEC)
        self.database = database
        self.restart()
        self.instructor = self.person("instructor", "instructor")

    def restart(self):
        place, workers = str(self.spec), Workers(ThreadPoolExecutor, 1)
        assignments = {"double": load_assignment(place)}
        self.room = Classroom(
            assignments, self.database, workers, UploadLimits(), {"double": place}
        )

    @property
    def assignment(self):
        return self.room.assignments["double"]

    def person(self, name, role=None, sections=None):
        accounts = self.room.accounts
        return accounts.by_token(accounts.issue(name, role, sections))

    def submit(self, name, program, filename="main.py"):
        id = self.room.submit(self.assignment, self.person(name), SourceFile(filename, program))
        self.grade()
        return self.room.submissions.get(id)

    def submit_earlier(self, name, program, days):
        file, received = SourceFile("main.py", program), time.time() - days * 24 * 3600
        self.room.submissions.add("double", self.person(name).id, file, received)
        self.grade()

    def grade(self):
        while attempt := self.room.submissions.next_in_line(["double"], ()):
            job = batch.Job(self.assignment.bundle, self.room.submissions.unpacked(attempt))
            self.room.store(attempt, jobs.grade(job))

    def mark(self, attempt, check="design", by=None, seen=None, **edit):
        marking.save(self.room, by or self.instructor, check, {attempt: seen}, marking.Edit(**edit))

    def change(self, change):
        self.room.change_settings(self.assignment, change, by="instructor")

    def edit_spec(self, old, new):
        assert old in self.spec.read_text()
        self.spec.write_text(self.spec.read_text().replace(old, new))
        assert self.room.reload("double", by="instructor")

    def propose(self):
        """Regrade, and give each student's move."""
        self.room.regrade(self.assignment, approved=False, by="instructor")
        self.grade()
        regrades = self.room.regrades
        return regrades.moves(self.assignment, regrades.pending("double"))

    def apply(self):
        self.room.regrades.apply(self.assignment, None, by="instructor")

    def set_teams(self, **teams):
        members = {team: list(map(self.room.accounts.find, names)) for team, names in teams.items()}
        self.room.teams.set("double", members, by="instructor")

    def standing(self, name):
        """The class's list and one student's page are worked out apart, and must agree."""
        alone = self.room.standing(self.assignment, self.room.accounts.find(name))
        assert alone in self.room.standings(self.assignment)
        return alone

    def grades(self):
        names = [each.name for each in self.room.people.students()]
        return [self.standing(name).grade for name in names]

    def seen_by(self, name, attempt):
        return Work.open(self.room, self.person(name), attempt)

    def log(self):
        return [(line.actor, line.student, line.text) for line in self.room.log.read("", 0, 1000)]
