"""What `grade` tells students of hidden checks, and the commands that its pages print."""

import html
import re
import shlex

import pytest

from tests.intake.packing import write_folder, write_zip
from tests.support import run_grader

SPEC = """\
format: 1
name: lab
language: python
checks:
  - {id: sum, kind: io, points: 86, cases: [{stdin: "2\\n3", stdout: "5"}]}
  - {id: secret, kind: io, points: 14, hidden: true, cases: [{stdin: "4242\\n0", stdout: "4242"}]}
"""
WORK = {
    "o'one_4101_90001_a.py": "print(5)",
    "two_4102_90002_a.pdf": "%PDF-1.7",
    "three_4103_90003_a.py": "print(6)",
}


@pytest.fixture
def course(tmp_path):
    write_zip(tmp_path / "my class.zip", WORK)
    return write_folder(
        tmp_path, {"s.yaml": SPEC, "a.yaml": "format: 1\nstudents: {4102: {score: 85}}"}
    )


def feedback(course, *options):
    arguments = "grade", "s.yaml", "my class.zip", "-o", "out", "--adjust", "a.yaml", "--jobs", 1
    run = run_grader(*arguments, *options, cwd=course)
    assert run.returncode == 0, run.stderr
    return {path.name: path.read_text("utf-8") for path in (course / "out/feedback").iterdir()}


@pytest.mark.slow
def test_final_scores_are_released_apart_from_the_hidden_checks(course):
    held = feedback(course)
    assert "Score: 86/86 on the visible checks" in held["o_one_4101.txt"]
    assert "has not been released yet" in held["two_4102.txt"]
    assert "/ 86" not in held["two_4102.html"]
    released = feedback(course, "--release")
    assert "Score: 86/100\n" in released["o_one_4101.txt"]
    assert "Score: 85/100\n" in released["two_4102.txt"]
    assert "<b>85</b> / 100" in released["two_4102.html"]
    assert not any(re.search("4242|secret", text) for text in (*held.values(), *released.values()))
    assert "4242" in feedback(course, "--show-hidden")["o_one_4101.txt"]


@pytest.mark.slow
def test_each_printed_replay_command_works_from_any_folder(course):
    assert not any("grader replay" in page for page in feedback(course).values())
    report = (course / "out/report.html").read_text("utf-8")
    commands = [html.unescape(found) for found in re.findall("<code>grader (replay .*?)<", report)]
    assert len(commands) == 3
    for command, printed in zip(commands, "566", strict=True):
        run = run_grader(*shlex.split(command), cwd="/")
        assert re.search(rf"\+ 1  {printed}\n", run.stdout), run.stderr
