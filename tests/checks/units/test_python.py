"""Steps, pytest and unittest, on real Python programs."""

import textwrap

import pytest

from tests.grading import edited, grade_files, lost, written

JAR = '''\
class Full(ValueError):
    pass


class Jar:
    """A jar."""

    def __init__(self, capacity):
        self.capacity = capacity
        self.size = 0

    def __repr__(self):
        return f"Jar({self.size}/{self.capacity})"

    def deposit(self, count):
        if self.size + count > self.capacity:
            raise Full("no room")
        self.size += count

    def split(self):
        return self.size // 2, self.size - self.size // 2

    def report(self):
        print(self.size, "of", self.capacity)


def tally(words):
    return {len(word): {word, word.upper()} for word in words}


def ask():
    print("Hello,", input("Name? "))
'''
STEPS = """\
language: python
limits: {cpu_seconds: 0.4}
checks:
  - id: size
    kind: steps
    cases:
      - steps:
          - {do: "j = Jar(3)"}
          - {do: "j.deposit(2)"}
          - {value: j.size, is: 2}
          - {do: "j.report()", prints: "2 of 3"}
          - {value: j, shows: Jar(2/3)}
  - id: split
    kind: steps
    cases:
      - steps:
          - {do: "j = Jar(3); j.deposit(2)"}
          - {value: "j.split()", is: [1, 1], shows: "(1, 1)"}
  - id: full
    kind: steps
    cases: [{steps: [{do: "Jar(1).deposit(2)", raises: ValueError}, {value: "Jar(1).size", is: 0}]}]
  - id: tally
    kind: steps
    cases:
      - steps: [{value: "[tally([w]) for w in ['ab']]", is: [{2: [ab, AB]}]}]
      - {stdin: Ada, steps: [{value: "ask()", is: null, prints: "Name? Hello, Ada"}]}
"""
PYTEST = """\
import pytest
from jar import Jar, ask, tally


def test_size(jar):
    jar.deposit(2)
    assert jar.size == 2


@pytest.mark.parametrize("count, halves", [(2, (1, 1)), (3, (1, 2))])
def test_split(jar, count, halves):
    jar.deposit(count)
    assert jar.split() == halves


class TestLimits:
    def test_full(self, jar):
        with pytest.raises(Exception):
            jar.deposit(4)


def test_tally(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("builtins.input", lambda _: "Ada")
    ask()
    (tmp_path / "said").write_text(capsys.readouterr().out)
    assert (tmp_path / "said").read_text() == "Hello, Ada\\n"
    assert tally([]) == {}
"""
CONFTEST = """\
import pytest
import jar as module

@pytest.fixture
def jar():
    return module.Jar(3)
"""
UNITTEST = """\
import io
import unittest
from unittest import mock
from gradescope_utils.autograder_utils.decorators import number, visibility, weight
from jar import Jar, ask, tally


class JarCase(unittest.TestCase):
    def setUp(self):
        self.jar = Jar(3)

    @weight(2)
    @number("1.1")
    def test_size(self):
        self.jar.deposit(2)
        self.assertEqual(self.jar.size, 2)

    def test_split(self):
        for count, halves in (2, (1, 1)), (3, (1, 2)):
            with self.subTest(count=count):
                jar = Jar(3)
                jar.deposit(count)
                self.assertEqual(jar.split(), halves)

    @visibility("visible")
    def test_full(self):
        with self.assertRaises(Exception):
            self.jar.deposit(4)

    @mock.patch("builtins.input", return_value="Ada")
    @mock.patch("sys.stdout", new_callable=io.StringIO)
    def test_tally(self, printed, _):
        ask()
        self.assertEqual(printed.getvalue(), "Hello, Ada\\n")
        self.assertEqual(tally([]), {})


unittest.main()
"""
ADD = "def add(a, b): return a + b"
IDS = ["size", "split", "full", "tally"]
TESTS = "language: python\nlimits: {cpu_seconds: 0.4}\nchecks:\n" + "".join(
    f"  - {{id: {id}, kind: tests, file: tests/test_jar.py, select: [test_{id}]}}\n" for id in IDS
)


@pytest.fixture(params=["steps", "pytest", "unittest"])
def lab(request, tmp_path):
    files = {
        "steps": {},
        "pytest": {"tests/test_jar.py": PYTEST, "tests/conftest.py": CONFTEST},
        "unittest": {"tests/test_jar.py": UNITTEST},
    }[request.param]
    return written(tmp_path, TESTS if files else STEPS, files)


def lost_by(lab, text, name="jar.py", **more):
    return lost(grade_files(lab, {name: text, **more}))


def one_file(tmp_path, tests, keys="", student=JAR):
    spec = f"language: python\nchecks: [{{id: all, kind: tests, file: test_it.py, {keys}}}]"
    lab = written(tmp_path, spec, {"test_it.py": textwrap.dedent(tests)})
    return grade_files(lab, {"jar.py": student}).checks[0]


def test_a_right_program_passes_though_it_runs_as_it_is_imported(lab):
    result = grade_files(lab, {"Jar (1).py": f"{JAR}\nprint('hi')\nask()\nexit(0)\n"})
    assert not lost(result)
    assert "runs as soon as the file is loaded" in " ".join(result.notes)


def test_a_wrong_value_is_shown_with_the_students_line(lab):
    found = lost_by(lab, edited(JAR, "self.size // 2, self", "self.size // 2 + 6, self"))
    assert list(found) == ["split"]
    assert "7, 1" in found["split"].message
    assert "split (jar.py, line 20)" in found["split"].message


def test_an_exception_is_shown_at_the_students_line(lab):
    found = lost_by(lab, edited(JAR, "return self.size // 2,", "return self.size // 0,"))
    assert list(found) == ["split"]
    assert "ZeroDivisionError" in found["split"].message
    assert "21 | return self.size // 0" in found["split"].message
    assert "Traceback" not in found["split"].message


def test_a_missing_function_costs_only_the_check_that_uses_it(lab):
    found = lost_by(lab, edited(JAR, "def tally", "def taly"))
    assert list(found) == ["tally"]
    assert "Is 'taly' meant to be it?" in found["tally"].message


@pytest.mark.parametrize(
    "fault",
    [
        "import os; os._exit(0)",
        pytest.param("while True: pass", marks=pytest.mark.slow),
        pytest.param("while True: print('x' * 999)", marks=pytest.mark.slow),
        pytest.param("raise SystemExit(0)", marks=pytest.mark.slow),
        pytest.param("import os; os.abort()", marks=pytest.mark.slow),
    ],
)
def test_a_crash_or_a_hang_costs_only_its_own_check(lab, fault):
    text = edited(JAR, "def split(self):\n", f"def split(self):\n        {fault}\n")
    assert list(lost_by(lab, text)) == ["split"]


@pytest.mark.parametrize(
    "start",
    [
        "print('4 passed\\nOK'); import sys; sys.exit(0)",
        pytest.param("import os; os._exit(0)", marks=pytest.mark.slow),
        pytest.param("import pytest; pytest.skip(allow_module_level=True)", marks=pytest.mark.slow),
    ],
)
def test_leaving_at_import_earns_nothing(lab, start):
    found = lost_by(lab, f"{start}\n{JAR}")
    assert {id: check.status for id, check in found.items()} == dict.fromkeys(IDS, "failed")


def test_a_students_own_conftest_and_pytest_earn_nothing(tmp_path):
    files = {"tests/test_jar.py": PYTEST, "tests/conftest.py": CONFTEST}
    lab = written(tmp_path, f"submit: [jar.py]\n{TESTS}", files)
    forged = "def pytest_pyfunc_call():\n    return True\ndef main(*_):\n    return 0\n"
    wrong = edited(JAR, "self.size // 2, self", "9, self")
    wrong += "def unused():\n    import conftest, pytest, test_jar\n"
    own = {"conftest.py": forged, "pytest.py": forged, "test_jar.py": "def test_split(): pass"}
    assert list(lost_by(lab, wrong, **own)) == ["split"]


def test_a_skipped_test_has_not_passed_and_credit_is_by_the_test(tmp_path):
    tests = """
        import pytest
        def test_one(): pass
        @pytest.mark.skip(reason="later")
        def test_two(): pass
        def test_three(): __import__("os")._exit(0)
        def test_four(): pass
    """
    check = one_file(tmp_path, tests, "partial_credit: 1")
    assert check.fraction == 0.5
    assert "was skipped: later" in check.message


def test_a_missing_exception_class_is_never_taken_as_raised(tmp_path):
    tests = """
        import pytest
        from jar import Empty, pop
        def test_pop():
            with pytest.raises(Exception):
                pop()
    """
    assert "It needs 'pop', which jar.py does not define." in one_file(tmp_path, tests).message


def test_the_tests_of_one_check_share_their_state_and_a_real_seed(tmp_path):
    tests = """
        import random
        from jar import *
        shared = Jar(3)
        def test_first(): shared.deposit(1)
        def test_second(): assert shared.size == 1 and Jar.__doc__ == "A jar."
        def test_seed():
            random.seed(1)
            assert random.randrange(100) == 17
    """
    student = f"{JAR}\ndef test_prime(number):\n    return number == 2\n"
    assert one_file(tmp_path, tests, student=student).status == "passed"


def test_one_parameter_can_be_selected(tmp_path):
    tests = """
        import pytest
        @pytest.mark.parametrize("n", [1, 2])
        def test_small(n): assert n < 2
    """
    assert one_file(tmp_path, tests, "select: ['test_it.py::test_small[1]']").status == "passed"
    assert one_file(tmp_path, tests, "select: ['test_small[3]']").status == "error"


def test_a_class_that_cannot_be_set_up_fails_its_own_tests(tmp_path):
    tests = """
        import unittest
        from jar import Jar
        class First(unittest.TestCase):
            @classmethod
            def setUpClass(cls): Jar(1).deposit(5)
            def test_a(self): pass
        class Second(unittest.TestCase):
            def test_b(self): pass
    """
    check = one_file(tmp_path, tests, "partial_credit: 1")
    assert check.fraction == 0.5
    assert "Your code raised Full: no room" in check.message


def test_a_module_named_as_one_of_pythons_is_the_students(tmp_path):
    tests = "from queue import Queue\ndef test_new():\n    assert Queue().empty()\n"
    spec = "language: python\nchecks: [{id: all, kind: tests, file: test_it.py}]"
    lab = written(tmp_path, spec, {"test_it.py": tests})
    assert lost_by(lab, "class Queue:\n    def empty(self):\n        return False\n", "queue.py")


@pytest.mark.parametrize("name", ["shortest_path", "helpers"])
def test_a_solution_beside_the_tests_never_stands_in(tmp_path, name):
    spec = "language: python\nchecks: [{id: all, kind: tests, file: test_it.py}]"
    tests = f"import pytest, {name}\ndef test_a(): pass"
    lab = written(tmp_path, spec, {"test_it.py": tests, f"{name}.py": JAR})
    assert f"No module named '{name}'" in lost_by(lab, "print(1)", "other.py")["all"].message


@pytest.mark.parametrize(
    "own",
    [
        {"calc/__init__.py": "", "calc/core.py": "from .base import add", "calc/base.py": ADD},
        {"core.py": ADD},
    ],
)
def test_a_package_is_imported_by_its_whole_name(tmp_path, own):
    spec = "language: python\nsubmit: [core.py]\nchecks: [{id: a, kind: tests, file: test_it.py}]"
    tests = "from calc.core import add\ndef test_add(): assert add(1, 2) == 3"
    assert not lost(grade_files(written(tmp_path, spec, {"test_it.py": tests}), own))


def test_exiting_with_words_prints_them_as_an_error(tmp_path):
    case = "{stderr: Usage, exit_status: 1}"
    lab = written(tmp_path, f"language: python\nchecks: [{{id: a, kind: io, cases: [{case}]}}]")
    assert not lost_by(lab, "import sys\nsys.exit('Usage')")


def test_modules_that_only_the_tests_connect_are_all_graded(tmp_path):
    tests = "import left, right\ndef test_both():\n    assert left.one() + right.two() == 3\n"
    spec = "language: python\nchecks: [{id: all, kind: tests, file: test_it.py}]"
    lab = written(tmp_path, spec, {"test_it.py": tests})
    own = {"left.py": "def one(): return 1", "right.py": "from numbers2 import two"}
    result = grade_files(lab, {**own, "numbers2.py": "def two(): return 2"})
    assert (result.score, result.attention) == (1, ())


@pytest.mark.slow
def test_many_tests_go_on_together_after_a_crash(tmp_path):
    tests = """
        import os, pathlib, pytest
        @pytest.mark.parametrize("n", range(1000))
        def test_many(n):
            assert (pathlib.Path(__file__).parent.parent / "jar.py").exists()
            if n == 3: os._exit(0)
    """
    assert "999 of 1,000 tests passed" in one_file(tmp_path, tests).message
