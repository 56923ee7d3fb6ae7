"""Tests that students write, held to right code and to wrong."""

import pytest

from tests.checks.units.test_cpp import need
from tests.grading import grade_files, lost, written

RIGHT = "def count(text):\n    return sum(letter in 'aeiou' for letter in text.lower())\n"
FILES = {
    "given/vowels.py": RIGHT,
    "bugs/capitals.py": RIGHT.replace(".lower()", ""),
    "bugs/no_u.py": RIGHT.replace("ou", "o"),
}
SPEC = """\
language: python
checks:
  - id: own
    kind: student-tests
    file: test_vowels.py
    passes: given/vowels.py
    catches: ["bugs/*.py"]
    partial_credit: 1
"""
START = "from vowels import count\n"
GOOD = f"{START}def test_u(): assert count('up') == 1\ndef test_A(): assert count('A') == 1\n"


def judged(tmp_path, files):
    return grade_files(written(tmp_path, SPEC, FILES), files).checks[0]


def test_tests_that_catch_every_bug_pass_whatever_the_students_own_code_does(tmp_path):
    own = {"test_vowels.py": GOOD, "vowels.py": "def count(text): return 0\n"}
    assert judged(tmp_path, own).status == "passed"


def test_a_slip_in_the_tests_does_not_fail_the_program(tmp_path):
    steps = "  - {id: code, kind: steps, cases: [{steps: [{value: count('a'), is: 1}]}]}"
    own = {"test_vowels.py": f"{GOOD}def test_(:", "vowels.py": RIGHT}
    assert list(lost(grade_files(written(tmp_path, SPEC + steps, FILES), own))) == ["own"]


def test_a_students_tests_may_use_fixtures_of_their_own(tmp_path):
    fixtures = "import pytest\n@pytest.fixture\ndef word(): return 'Au'\n"
    tests = f"{START}def test_it(word): assert count(word) == 2\n"
    assert judged(tmp_path, {"test_vowels.py": tests, "conftest.py": fixtures}).status == "passed"


def test_a_bug_that_is_missed_is_named(tmp_path):
    tests = f"import unittest\n{START}class T(unittest.TestCase):\n"
    tests += "    def test_u(self): self.assertEqual(count('u'), 1)\n"
    check = judged(tmp_path, {"test_vowels.py": tests})
    assert check.fraction == 0.5
    assert "They all pass on capitals.py" in check.message


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"test_vowels.py": f"{START}def test_a(): assert count('a') == 2"}, "1 == 2"),
        ({"test_vowels.py": f"import pytest\n{START}def check_a(): pass"}, "No test in"),
        ({"test_vowels.py": f"{GOOD}exit(0)\n"}, "calling exit"),
        ({"test_vowels.py": f"{GOOD}def test_(:\n"}, "SyntaxError"),
        ({"vowels.py": RIGHT}, "There is no test_vowels.py"),
    ],
)
def test_tests_that_do_not_pass_right_code_earn_nothing(tmp_path, files, said):
    check = judged(tmp_path, files)
    assert (check.status, check.fraction) == ("failed", 0)
    assert said in check.message
    assert "aeiou" not in check.message


@pytest.mark.slow
def test_tests_in_cpp_catch_a_wrong_answer_and_a_crash(tmp_path):
    need("doctest")
    right = '#include "half.h"\nint half(int n) { return n / 2; }\n'
    files = {
        "half.h": "int half(int n);\n",
        "given/half.cpp": right,
        "bugs/a.cpp": right.replace("n / 2", "n >> 1"),
        "bugs/b.cpp": right.replace("n / 2", "n / 2 + 0 * (n ? 0 : *(volatile int *)0)"),
    }
    spec = "supplied: [half.h]\nchecks:\n  - {id: own, kind: student-tests, file: tests.cpp, "
    lab = written(tmp_path, spec + "passes: given/half.cpp, catches: [bugs]}", files)
    tests = '#include "doctest.h"\n#include "half.h"\nTEST_CASE("odd") { CHECK(half(-3) == -1); }\n'
    own = {"tests.cpp": tests, "half.cpp": "int half(int) { return 7; }"}
    assert "They all pass on b.cpp" in grade_files(lab, own).checks[0].message
    own["tests.cpp"] += 'TEST_CASE("zero") { CHECK(half(0) == 0); }\n'
    assert grade_files(lab, own).score == 1
