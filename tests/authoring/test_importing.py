"""`grader new --from-tests` writes a spec that grades as the teacher's own tests did."""

import pytest

from grader.spec import load_assignment
from tests.grading import grade_files, lost
from tests.support import run_grader

DOUBLES = "print(2 * float(input()))"


def imported(tmp_path, files, *options):
    for path, text in files.items():
        (tmp_path / "old" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "old" / path).write_text(text)
    done = run_grader("new", "lab", "--from-tests", "old", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    return load_assignment(tmp_path / "specs" / "lab.yaml"), done.stdout


def test_pairs(tmp_path):
    files = {"1.in": "1", "1.out": "2.0\n", "hidden/a.in": "2", "hidden/a.ans": "4.0", "odd.in": ""}
    assignment, said = imported(tmp_path, files, "--language", "python")
    assert [(c.id, c.hidden) for c in assignment.checks] == [("output", False), ("hidden", True)]
    assert "Not carried over: odd.in." in said
    assert grade_files(assignment, {"a.py": DOUBLES}).score == 2
    assert list(lost(grade_files(assignment, {"a.py": "print(2.0)"}))) == ["hidden"]


def test_a_kattis_package(tmp_path):
    files = {
        "problem.yaml": "name: Twice\nvalidator_flags: float_tolerance 1e-3\nlimits: {memory: 512}",
        "data/sample/1.in": "1\n",
        "data/sample/1.ans": "2\n",
        "data/secret/big/1.in": "5000\n",
        "data/secret/big/1.ans": "10001\n",
        "submissions/accepted/a.py": DOUBLES,
        "input_validators/v.py": "",
    }
    assignment, said = imported(tmp_path, files)
    assert (assignment.title, assignment.limits.memory_mb) == ("Twice", 512)
    assert [(c.id, c.hidden) for c in assignment.checks] == [
        ("sample", False),
        ("secret-big", True),
    ]
    assert "Not carried over: input_validators/." in said
    assert run_grader("verify", "specs/lab.yaml", "--jobs", 1, cwd=tmp_path).returncode == 0


def test_check50s_yaml(tmp_path):
    text = """
check50:
  files:
    - !exclude "*"
    - !require hello.py
  checks:
    greets by name:
      - {run: python3 hello.py -v, stdin: [007, b], stdout: "Hi, 007", exit: 0}
    is short:
      - {run: cat hello.py | wc -l, stdout: 3}
"""
    assignment, said = imported(tmp_path, {".cs50.yml": text})
    assert "Not carried over: 'is short'" in said
    right = "import sys\nname = input('Name: ')\ninput(sys.argv[1])\nprint('Hi,', name, '!')"
    assert grade_files(assignment, {"hello.py": right}).score == 1
    assert grade_files(assignment, {"hello.py": right.replace("Hi", "hi")}).score == 0


WEIGHTED = '''import unittest
from gradescope_utils.autograder_utils.decorators import visibility, weight
from sums import twice

class TestSums(unittest.TestCase):
    @weight(2.5)
    def test_small(self):
        """Doubles a small number"""
        self.assertEqual(twice(2), 4)

    @weight(4)
    @visibility("after_due_date")
    def test_large(self):
        self.assertEqual(twice(50), 100)
'''


def test_unit_tests_keep_their_weights_and_visibility(tmp_path):
    files = {
        "tests/test_sums.py": WEIGHTED,
        "sums.py": "def twice(n): return n + n",
        "setup.sh": "",
    }
    assignment, said = imported(tmp_path, files)
    assert [(c.title, c.points, c.hidden) for c in assignment.checks] == [
        ("Doubles a small number", 2.5, False),
        ("Large", 4, True),
    ]
    assert "Not carried over: setup.sh." in said
    assert grade_files(assignment, {"sums.py": "def twice(n): return n * n"}).score == 2.5
    assert run_grader("verify", "specs/lab.yaml", "--jobs", 1, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("files", "said"),
    [({"notes.txt": ""}, "holds no pairs"), ({".cs50.yml": "check50: true"}, "in Python")],
)
def test_a_folder_with_nothing_to_carry_leaves_nothing_behind(tmp_path, files, said):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = run_grader("new", "lab", "--from-tests", ".", cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True)
    assert not (tmp_path / "specs").exists()


ROUTES = {
    "conftest.py": "import pytest\nfrom maps_util import load\nload = pytest.fixture(load)",
    "maps_util.py": "def load(): return open('data/roads.txt').read().split()",
    "tests/data/roads.txt": "4 2 9",
    "tests/test_routes.py": "from shortest import best\ndef test_it(load): assert best(load) == 2",
    "handout/shortest.py": "def best(roads): pass",
    "solution/shortest.py": "from lengths import parse\ndef best(roads): return min(parse(roads))",
    "solution/lengths.py": "def parse(roads): return map(int, roads)",
}


def test_all_that_unit_tests_lead_to_comes_along(tmp_path):
    assignment, said = imported(tmp_path, ROUTES)
    assert "Students must hand in lengths.py and shortest.py." in said
    assert "Not carried over: handout/." in said
    assert "match: exact" not in said
    right = {name: ROUTES[f"solution/{name}"] for name in ("shortest.py", "lengths.py")}
    assert grade_files(assignment, right).score == 1
    assert grade_files(assignment, right | {"shortest.py": "best = len"}).score == 0


def drafted(course, files, *options):
    for path, text in files.items():
        course.write(f"old/{path}", text)
    course.run("new", "lab", "--from-tests", "old", *options)
    load_assignment(course.folder / "specs" / "lab.yaml")
    return course.load("specs/lab.yaml")


def test_installed_packages_are_lent(course):
    test = "import numpy.testing\nimport pytest\nimport helpers\ndef test_a(): assert helpers.a"
    spec = drafted(course, {"test_a.py": test, "helpers.py": "import os\na = 1"})
    assert (spec["packages"], spec["submit"]) == (["numpy"], ["helpers.py"])


def test_a_helper_is_not_taken_for_an_absent_solution(course):
    test = "import helpers\nimport jar\ndef test_a(): assert helpers.a"
    assert not {"solution", "submit"} & set(drafted(course, {"test_a.py": test, "helpers.py": ""}))


GUARDED = """
#include "leap.h"
#ifdef OWN_COPY
#include "catch.hpp"
#else
#include <catch2/catch.hpp>
#endif
TEST_CASE("first") {}
#if defined(RUN_ALL)
TEST_CASE("second") {}
#endif
"""


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_guarded_tests_run_on_a_solution_of_another_name(course, language):
    files = {"leap_test.cpp": GUARDED, "leap.h": "", f"leap.{language}": ""}
    answers = {".meta/example.h": "int leap(int);", f".meta/example.{language}": "int answer;"}
    spec = drafted(course, files | answers, "--from", "old/.meta")
    assert (spec["language"], spec["build"]) == (language, {"flags": ["-DRUN_ALL"]})
    assert course.read(f"reference/lab/solution/leap.{language}") == "int answer;"


def test_a_lone_file_of_tests_is_not_its_own_solution(course):
    files = {"test_a.py": "import jar\ndef test_a(): assert jar.a", "1.in": "1", "1.out": "2"}
    assert "solution" not in drafted(course, files)


def test_c_is_told_from_the_code_under_test(course):
    spec = drafted(course, {"leap_test.cpp": GUARDED, "leap.h": "", "leap.c": ""})
    assert (spec["language"], spec["submit"]) == ("c", ["leap.c", "leap.h"])
