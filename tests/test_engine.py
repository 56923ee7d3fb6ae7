"""The grader's own faults are never a student's grade."""

import errno
import json

import jsonschema
import pytest

import grader
from grader import engine
from grader.model import Result, SourceFile, Submission
from grader.sandbox import Ending, Outcome, open_sandbox
from grader.spec import load_assignment
from tests.grading import bundled, copied, copy_of, edited, grade_files, grade_source, solution
from tests.support import ROOT

SCHEMA = json.loads((ROOT / "specs" / "result.schema.json").read_text())


class Faulty:
    """The real sandbox, but for the first runs of the student's program."""

    def __init__(self, fault, times):
        self.real = open_sandbox(allow_unconfined=True)
        self.name, self.fault, self.times = self.real.name, fault, times

    def run(self, command):
        if command.argv[0] != "./program" or not self.times:
            return self.real.run(command)
        self.times -= 1
        if isinstance(self.fault, Exception):
            raise self.fault
        return self.fault


def graded(fault, times, mark):
    source = f"{solution('skunk')}// {mark}"
    submission = Submission("student01", (SourceFile("a.cpp", source.encode()),))
    return engine.grade(bundled("skunk"), submission, Faulty(fault, times))


def test_a_full_disk_gives_no_score_and_is_not_remembered():
    result = graded(OSError(errno.ENOSPC, "No space left on device"), 1, "disk")
    assert (result.complete, result.score, result.grader_failed) == (False, None, True)
    assert "No space left" in result.attention[0]
    assert graded(None, 0, "disk").score == 100


def test_a_wall_clock_timeout_is_tried_again_and_is_never_remembered():
    stall = Outcome(Ending.WALL_LIMIT, 9, b"", b"")
    assert graded(stall, 1, "once").score == 100
    assert "by the clock" in graded(stall, 2, "twice").checks[0].message
    assert graded(None, 0, "twice").score == 100


def test_a_referee_that_raises_is_our_fault(tmp_path):
    spec = copy_of("skunk", tmp_path)
    referee = tmp_path / "reference" / "skunk" / "referee.py"
    referee.write_text(
        edited(referee.read_text(), "        yield from found\n", "        yield 1 // 0\n")
    )
    result = grade_source(load_assignment(spec), solution("skunk"))
    assert (result.complete, result.score) == (False, None)
    assert [check.status for check in result.checks] == ["error"] * 11 + ["passed"] * 5
    assert "ZeroDivisionError" in result.checks[0].message
    assert "referee.py, line" in result.checks[0].message


def test_a_program_that_only_waits_is_named_for_it(tmp_path):
    impatient = copied("skunk", tmp_path, "cpu_seconds: 1,", "cpu_seconds: 1, wall_seconds: 0.3,")
    source = '#include <cstdio>\n#include <poll.h>\nint main() { puts("Hi"); poll(0, 0, 20000); }'
    check = grade_source(impatient, source).checks[0]
    assert (check.mistake, check.diff[0].text) == ("never-finishes", "Hi")


@pytest.mark.parametrize(
    "files",
    [
        {"a.cpp": edited(solution("skunk"), "        total = 0;\n", "")},
        {"a.cpp": "int main() { x; }"},
        {"a.pdf": "%PDF"},
    ],
)
def test_a_result_fits_its_schema_and_survives_json(files):
    result = grade_files("skunk", files)
    plain = json.loads(json.dumps(result.to_dict()))
    jsonschema.validate(plain, SCHEMA)
    assert Result.from_dict(plain) == result


def test_the_library():
    result = grader.grade(
        grader.load_assignment("yahtzee"), ROOT / "reference/yahtzee/solution.cpp"
    )
    assert isinstance(result, grader.Result)
    assert (result.student, result.score, result.checks[0].status) == (
        "solution",
        100,
        grader.Status.PASSED,
    )
    with pytest.raises(grader.InputError):
        grader.grade("yahtzee", ROOT / "no-such-file.cpp")


@pytest.mark.slow
def test_a_program_that_is_computing_is_never_timed_out_by_the_clock(tmp_path):
    starved = copied("skunk", tmp_path, "cpu_seconds: 1,", "cpu_seconds: 0.2, wall_seconds: 2,")
    # A sixteenth of a processor, as on a very busy machine, takes longer than the wall limit.
    source = """#include <poll.h>
    #include <sys/resource.h>
    rusage u;
    long used() { getrusage(RUSAGE_SELF, &u); return u.ru_utime.tv_usec + u.ru_stime.tv_usec; }
    int main() { for (;;) { for (long end = used() + 4000; used() < end;) {} poll(0, 0, 60); } }"""
    assert grade_source(starved, source).checks[0].mistake == "endless-loop"
