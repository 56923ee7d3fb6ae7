"""The grader's own failures, made to happen by an executor that misbehaves."""

from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from grader.model import SourceFile
from grader.service import dispatcher
from grader.service.classroom import Classroom, UploadLimits
from grader.service.database import Database
from grader.service.work import Work
from grader.spec import load_assignment
from tests.service.running import RIGHT, SPEC, wait_until


def crash(_):
    raise OSError("a private cause")


@contextmanager
def graded(folder, faults):
    class Faulty(ThreadPoolExecutor):
        def submit(self, function, job):
            fault = faults.pop() if faults else None
            if fault == "outage":
                raise BrokenExecutor
            return super().submit(crash if fault else function, job)

    (folder / "double.yaml").write_text(SPEC)
    assignment = load_assignment(str(folder / "double.yaml"))
    with closing(Database(folder / "data")) as database:
        workers = dispatcher.Workers(Faulty, 1)
        classroom = Classroom({"double": assignment}, database, workers, UploadLimits())
        student = classroom.accounts.by_token(classroom.accounts.issue("student01"))
        id = classroom.submit(assignment, student, SourceFile("main.py", RIGHT))
        (before,) = classroom.standings(assignment)
        assert before.result.score is None
        classroom.dispatcher.start()
        wait_until(lambda: classroom.submissions.get(id).graded)
        classroom.dispatcher.stop()
        (after,) = classroom.standings(assignment)
        yield after.result, Work.open(classroom, student, after.counted).result


@pytest.mark.parametrize("faults", [["crash"] * 2, ["outage"] * 10])
def test_a_passing_fault_costs_the_student_nothing(tmp_path, monkeypatch, faults):
    monkeypatch.setattr(dispatcher, "_SECONDS_BEFORE_RESTART", 0)
    with graded(tmp_path, faults) as (result, _):
        assert result.score == 10


def test_a_lasting_fault_gives_no_grade_and_only_the_instructor_its_cause(tmp_path):
    with graded(tmp_path, ["crash"] * 3) as (result, students_view):
        assert (result.score, result.grader_failed) == (None, True)
        assert "a private cause" in result.attention[0]
        assert "a private cause" not in repr(students_view)
