import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import Executor, Future
from pathlib import Path

import pytest

from grader import batch, scoring
from grader.errors import InternalError
from grader.intake import read_submission
from grader.model import Submission
from grader.spec import load_assignment
from tests.support import FIXTURES


@pytest.fixture(scope="module")
def assignment():
    return load_assignment("yahtzee")


def test_a_job_survives_pickling_and_is_refused_by_another_version(assignment):
    submission = read_submission(FIXTURES / "yahtzee/class/ok-no-main")
    job = batch.Job(assignment.bundle, submission)
    assert batch.run_job(pickle.loads(pickle.dumps(job))).score == 100
    with pytest.raises(InternalError, match="same version"):
        batch.run_job(batch.Job(assignment.bundle, submission, grader_version="0.0.0"))


class Flaky(Executor):
    """Loses each student's job a set number of times."""

    def __init__(self, assignment, losses):
        self.assignment, self.losses = assignment, losses

    def submit(self, function, job):
        future, student = Future(), job.submission.student
        if self.losses.get(student):
            self.losses[student] -= 1
            future.set_exception(OSError("lost"))
        else:
            future.set_result(scoring.ungraded(self.assignment, student, "Empty.", our_fault=False))
        return future


def test_a_lost_job_is_retried_and_then_costs_only_that_student(assignment):
    executor = Flaky(assignment, {"once": 1, "always": 99})
    submissions = [Submission(name, ()) for name in ("once", "always", "never")]
    done = batch.grade_all(assignment, submissions, executor)
    failed = {result.student: result.grader_failed for _, result in done}
    assert failed == {"once": False, "always": True, "never": False}


def test_submissions_are_drawn_only_as_there_is_room(assignment):
    drawn = []
    submissions = (drawn.append(n) or Submission(str(n), ()) for n in range(50))
    stream = batch.grade_all(assignment, submissions, Flaky(assignment, {}), in_flight=3)
    ahead = [len(drawn) - done for done, _ in enumerate(stream)]
    assert (len(ahead), max(ahead)) == (50, 3)


def test_a_killed_worker_costs_only_its_own_job():
    with batch.LocalPool(2) as pool:
        killed = pool.submit(signal.raise_signal, signal.SIGKILL)
        others = [pool.submit(abs, -n) for n in range(6)]
        assert "killed" in str(killed.exception())
        assert [future.result() for future in others] == list(range(6))
        assert isinstance(pool.submit(int, "x").exception(), ValueError)


BUSY_POOL = """
import os, time
from grader.batch import LocalPool

def work():
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(60)

with LocalPool(2) as pool:
    for future in [pool.submit(work) for _ in range(2)]:
        future.result()
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_busy_workers_end_with_their_parent(ending):
    with subprocess.Popen(
        [
            sys.executable,
            "-c",
            "import signal as s; s.signal(2, s.default_int_handler)" + BUSY_POOL,
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as parent:
        workers = [int(parent.stdout.readline()) for _ in range(2)]
        os.kill(parent.pid, ending)
        give_up = time.monotonic() + 30
        while any(map(is_running, workers)) and time.monotonic() < give_up:
            time.sleep(0.05)
        assert not any(map(is_running, workers))
