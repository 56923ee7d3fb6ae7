"""A manual check, from the spec to every output."""

import json

import junitparser
import pytest

from tests.gradebooks.exports import CANVAS, cells
from tests.intake.packing import write_folder
from tests.platforms.runner import commands
from tests.support import run_grader

SPEC = """\
format: 1
name: yahtzee
language: python
checks:
  - {id: sum, kind: io, points: 15, cases: [{stdin: "2\\n3", stdout: "Sum: 5"}]}
  - id: design
    kind: manual
    points: 5
    items: [{id: long-main, title: main does too much, points: -2}]
"""
RIGHT = 'print("Sum:", int(input()) + int(input()))'
SLOWLY = [pytest.param(name, marks=pytest.mark.slow) for name in ("json", "junit")]


@pytest.fixture
def course(tmp_path):
    students = {f"class/student0{n}.py": RIGHT for n in (1, 2, 3)}
    return write_folder(tmp_path, {"s.yaml": SPEC, "export.csv": CANVAS, **students})


def check(course, format_name, status=0):
    run = run_grader("check", "s.yaml", "class/student01.py", "--format", format_name, cwd=course)
    assert run.returncode == status, run.stderr
    return run.stdout


@pytest.mark.slow
def test_no_format_takes_an_unmarked_check_for_a_failure(course):
    assert "Score: 15/15 so far. Points still to be marked by hand: 5." in check(course, "text")
    assert json.loads(check(course, "json"))["checks"][1]["status"] == "unmarked"
    (suite,) = junitparser.JUnitXml.fromstring(check(course, "junit").encode())
    assert (suite.tests, suite.failures, suite.skipped) == (2, 0, 1)
    assert "::error" not in check(course, "github")
    assert {"score", "status"}.isdisjoint(json.loads(check(course, "gradescope"))["tests"][1])
    assert "marks later" in json.loads(check(course, "classroom50"))["tests"][1]["test-name"]


@pytest.mark.parametrize("format_name", ["text", *SLOWLY])
def test_what_a_program_prints_is_no_command_in_a_log(course, format_name):
    write_folder(course, {"class/student01.py": 'print("::error::a ##[error]b")'})
    printed = check(course, format_name, status=1)
    assert "[error]b" in printed
    assert list(commands(printed)) == []


def test_only_marked_work_gets_a_grade(course):
    marks = """\
format: 1
students:
  student01: {checks: {design: {comment: Very clear.}}}
  student02: {checks: {design: {items: [long-main]}, sum: {score: 3}}}
"""
    write_folder(course, {"marks.yaml": marks})
    arguments = "grade s.yaml class -o out --gradebook export.csv --adjust marks.yaml --jobs 1"
    run = run_grader(*arguments.split(), cwd=course)
    assert run.returncode == 0, run.stderr
    assert "--adjust file (1):\n  student03: design\n" in run.stdout
    out = course / "out"
    book = cells((out / "gradebook.csv").read_text("utf-8"))
    assert [row[6] for row in book[3:]] == ["10.00", "3.00", "7.00"]
    assert [row[2:7] for row in cells((out / "grades.csv").read_text("utf-8"))[1:]] == [
        ["20", "20", "20", "15", "5"],
        ["6", "20", "6", "3", "3"],
        ["", "20", "", "15", ""],
    ]
    for extension in ("txt", "html"):
        said = [(out / f"feedback/student0{n}.{extension}").read_text("utf-8") for n in (1, 2, 3)]
        assert "Very clear." in said[0]
        assert "main does too much (-2)" in said[1]
        assert "15 so far" in said[2]
