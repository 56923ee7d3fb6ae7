"""Specs, recording, kits, hidden tests and replay for steps and unit tests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.kit import make_kit
from grader.checks.steps.comparing import Comparison, is_type
from grader.checks.tests.selecting import Catalogue
from grader.errors import InputError
from grader.languages.python.runtime.values import encode_whole
from grader.languages.units import Declared
from grader.running.values import decode_line
from grader.spec import load_bundle
from tests.checks.units.test_python import JAR, UNITTEST
from tests.grading import edited, grade_files, lost, written
from tests.support import run_grader

TESTS = """\
from jar import Jar

def test_open():
    print("opening")
    assert Jar(3).size == 0

class TestSecret:
    def test_big(self):
        assert Jar(987654).capacity == 987654
"""
SPEC = """\
language: python
solution: jar.py
checks:
  - {id: open, kind: tests, file: test_jar.py, select: [test_open]}
  - {id: big, kind: tests, file: test_jar.py, select: [TestSecret], hidden: true}
  - id: steps
    kind: steps
    cases:
      - {name: shown, steps: [{value: "Jar(1).size", is: 0}, {value: "0.1 + 0.2", is: 0.3}]}
      - {hidden: true, steps: [{value: "Jar(987654).size", is: 0}]}
"""
FILES = {"test_jar.py": TESTS, "jar.py": JAR}


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("kind: tests, file: test_jar.py, select: [test_opne]", "Did you mean 'test_open'?"),
        ("kind: tests, file: test_jam.py", "there is no file"),
        ("kind: tests, file: jar.py", "does not seem to hold Python tests"),
        ("kind: tests, file: jar.py, framework: pytest", "there is no test in jar.py"),
        ("kind: tests, file: broken.py", "broken.py, line 2"),
        ("kind: tests, file: test_jar.py, framework: catch2", "are pytest and unittest"),
        ("kind: steps", "needs 'cases' or 'fixtures'"),
        ("kind: steps, cases: [{steps: [{do: a, value: b}]}]", "one of 'do' and 'value'"),
        ("kind: steps, cases: [{steps: [{do: a, is: 1}]}]", "needs an expression"),
        ("kind: steps, cases: [{steps: [{value: 'a = 1', is: 1}]}]", "not a Python expression"),
        ("kind: steps, cases: [{steps: [{value: a}]}]", "grader record"),
        ("kind: steps, cases: [{steps: [{do: a, raise: X}]}]", "Did you mean 'raises'?"),
        ("kind: student-tests, file: t.py, passes: jar.py, catches: [b/*]", "no file matches"),
        ("kind: student-tests, file: t.py, passes: jar.py, catches: [jar.py]", "the same as"),
    ],
)
def test_a_bad_check_is_told_with_its_line(tmp_path, check, said):
    files = {**FILES, "broken.py": "import pytest\ndef test_(:\n"}
    with pytest.raises(InputError, match=r"spec\.yaml:5: ") as raised:
        written(tmp_path, f"language: python\nchecks:\n  - {{id: a, {check}}}", files)
    assert said in str(raised.value)


def test_hidden_tests_are_in_no_kit_and_no_visible_run(tmp_path):
    lab = written(tmp_path, SPEC, FILES)
    bundle = make_kit(lab).bundle
    assert not any(b"987654" in data or b"class Jar" in data for data in bundle.files.values())
    assert grade_files(load_bundle(bundle), {"jar.py": JAR}).score == 1.5
    prying = edited(JAR, "self.size = 0", "self.size = open('test_jar.py').read().count('987654')")
    found = lost(grade_files(lab, {"jar.py": prying}))
    assert "open" not in found
    assert "big" not in found


def test_record_fills_in_what_the_solution_does(tmp_path):
    steps = """\
language: python
solution: jar.py
checks:
  - id: a
    kind: steps
    cases:
      - steps:
          - {do: "j = Jar(3)"}
          - {value: "[j.split(), None, 1.5, '2', {'a: b': True, (1, 2): tally(['x'])}]"}
          - value: j
            shows:
          - {do: "j.report()", prints: ""}
          - {do: "j.deposit(9)", raises: ""}
"""
    (tmp_path / "spec.yaml").write_text(f"format: 1\nname: lab\n{steps}")
    (tmp_path / "jar.py").write_text(JAR)
    assert run_grader("record", "spec.yaml", cwd=tmp_path).returncode == 0
    recorded = (tmp_path / "spec.yaml").read_text()
    for part in ('[[0, 0], null, 1.5, "2", {"a: b": true', "Jar(0/3)", '"0 of 3"', '"Full"'):
        assert part in recorded
    assert run_grader("check", "spec.yaml", "jar.py", cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_replay_shows_the_test_its_output_and_its_errors(tmp_path):
    written(tmp_path, SPEC, FILES)
    (tmp_path / "own").mkdir()
    noisy = "import sys; print('oops', file=sys.stderr); self.size = 4"
    (tmp_path / "own/jar.py").write_text(edited(JAR, "self.size = 0", noisy))
    test = run_grader("replay", "spec.yaml", "own", "test_open", cwd=tmp_path).stdout
    for part in ("def test_open", "1  opening", "Standard error:\noops", "4 == 0"):
        assert part in test
    case = run_grader("replay", "spec.yaml", "own", "shown", cwd=tmp_path).stdout
    assert "Standard error:\noops" in case
    assert "is 4; it should be 0" in case
    hidden = run_grader("replay", "spec.yaml", "own", "TestSecret::test_big", cwd=tmp_path)
    assert "--show-hidden" in hidden.stderr


@pytest.mark.slow
def test_verify_and_audit_tell_what_the_tests_leave_out(tmp_path):
    spec = "language: python\nsolution: jar.py\nchecks:\n"
    spec += "  - {id: a, kind: tests, file: t.py, select: [test_size, test_full, test_tally]}"
    written(tmp_path, spec, {"t.py": UNITTEST, "jar.py": JAR})
    verified = run_grader("verify", "spec.yaml", cwd=tmp_path)
    assert verified.returncode == 0
    assert "no check selects 'JarCase::test_split'" in verified.stdout + verified.stderr
    audited = run_grader("audit", "spec.yaml", "--jobs", 1, cwd=tmp_path)
    assert audited.returncode == 1
    assert "jar.py:21" in audited.stdout


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.slow
@given(VALUES)
def test_a_value_that_a_program_gives_is_itself_and_nothing_more(value):
    (arrived,) = decode_line(encode_whole(value))
    strict = Comparison(0, numbers_are_truths=False)
    assert strict.same(value, arrived)
    assert not strict.same([value], arrived)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [(True, 1), (0, False), ("2", 2), (None, 0), (10**12, 10.0**12 + 1), (2, 2.001), ([1], (1, 1))],
)
def test_values_that_only_look_alike_differ(expected, actual):
    (arrived,) = decode_line(encode_whole(actual))
    assert not Comparison(0, numbers_are_truths=False).same(expected, arrived)


@pytest.mark.parametrize(
    ("select", "meant"),
    [
        ("test_a*", ["test_a1", "test_a2"]),
        ("test_a[13]", ["test_a1"]),
        ("[fast]", ["test_a2"]),
        ("test_b[1-2]", ["Sums.test_b"]),
        ("Small/Sums.test_b/0", ["Sums.test_b"]),
        ("test_bb", []),
    ],
)
def test_brackets_are_a_tag_a_parameter_or_a_choice(select, meant):
    declared = [
        Declared("test_a1", (), 1, 1),
        Declared("test_a2", ("[fast]",), 2, 2),
        Declared("Sums.test_b", ("test_b",), 3, 3, has_variants=True),
    ]
    assert [test.name for test in Catalogue(declared).meant_by([select])] == meant


def test_an_exception_is_known_with_or_without_its_namespace():
    assert is_type("out_of_range", ["Empty", "std::out_of_range"])
    assert is_type("jar.Full", ["Full", "ValueError"])
    assert not is_type("std::out_of_range", ["mine::out_of_range"])
    assert not is_type("Error", ["ValueError"])


@pytest.mark.slow
def test_an_audit_counts_no_style_fault_and_spares_the_students_tests(tmp_path):
    spec = """\
language: python
solution: answer
submit: [jar.py, test_jar.py]
checks:
  - {id: tidy, kind: style, tool: ruff}
  - {id: runs, kind: steps, requires: [tidy], cases: [{steps: [{do: fill()}]}]}
  - {id: own, kind: student-tests, file: test_jar.py, passes: answer/jar.py}
"""
    # Without its call, ruff reports an unused import.
    jar = "import gc\n\n\ndef fill():\n    gc.collect()\n"
    tests = "from jar import fill\n\n\ndef test_it():\n    assert fill() != 1\n"
    written(tmp_path, spec, {"answer/jar.py": jar, "answer/test_jar.py": tests})
    said = run_grader("audit", "spec.yaml", "--jobs", 1, cwd=tmp_path).stdout
    assert "0 caught, 1 survived" in said
    assert "test_jar.py" not in said
