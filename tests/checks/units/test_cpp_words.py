"""What a beginner is told of the usual slips in a C++ class."""

import pytest

from tests.checks.units.test_cpp import need
from tests.grading import grade_files, lost, written

pytestmark = pytest.mark.slow
SHAPES = """\
#include <stdexcept>
struct Shape { virtual int area() const = 0; };
struct Box : Shape { int area() { return 1; } };
class Dot : Shape { public: int area() const { return 0; } };
void check() { throw new std::invalid_argument("no"); }
void ones(int *a, int n) { for (int i = 0; i <= n; i++) a[i] = 1; }
"""
STEPS = """\
checks:
  - {id: abstract, kind: steps, cases: [{steps: [{do: Box b}]}]}
  - {id: private, kind: steps, cases: [{steps: [{do: "Dot d; Shape *s = &d"}]}]}
  - {id: shows, kind: steps, cases: [{steps: [{value: Dot(), shows: dot}]}]}
  - {id: new, kind: steps, cases: [{steps: [{do: check(), raises: invalid_argument}]}]}
"""


def told(tmp_path, spec, files=None):
    result = grade_files(written(tmp_path, spec, files), {"shapes.cpp": SHAPES})
    return {id: check.message for id, check in lost(result).items()}


def test_slips_in_a_class_are_told_with_their_cure(tmp_path):
    said = told(tmp_path, STEPS)
    assert "'Box' is abstract: it must define each pure virtual function" in said["abstract"]
    assert "'Dot' must inherit from 'Shape' with the word 'public'" in said["private"]
    assert "there is no operator<< that prints a 'Dot'" in said["shows"]
    assert "without 'new'" in said["new"]


def test_memory_that_steps_or_tests_made_is_named_plainly(tmp_path):
    need("doctest")
    code = "int *a = new int[3]; ones(a, 3); delete[] a;"
    tests = f'#include "doctest.h"\nvoid ones(int *, int);\nTEST_CASE("a") {{ {code} }}\n'
    spec = f"""\
checks:
  - {{id: step, kind: steps, cases: [{{steps: [{{do: "{code}"}}]}}]}}
  - {{id: test, kind: tests, file: t.cpp}}
  - {{id: in-step, kind: memory, runs: [step]}}
  - {{id: in-test, kind: memory, runs: [test]}}
"""
    said = told(tmp_path, spec, {"t.cpp": tests})
    assert "past the end of the memory made in a step, at item 3" in said["in-step"]
    assert "past the end of the array made at t.cpp:3, at item 3" in said["in-test"]
