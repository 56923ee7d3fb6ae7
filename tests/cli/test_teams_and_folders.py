"""`grade` with teams, with a quiz's uploads, and into a folder that is in use."""

import json

import pytest

from grader.errors import InputError
from grader.gradebooks import read_groups
from tests.gradebooks.exports import CANVAS, cells
from tests.intake.packing import write_folder
from tests.support import run_grader

SPEC = """\
format: 1
name: yahtzee
language: python
checks: [{id: hello, kind: io, points: 10, cases: [{stdout: Hello}]}]
"""
RIGHT, WRONG = 'print("Hello")', 'print("Bye")'
GROUPS = """\
name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
"One, Student",4101,S1001,student01,CS101,Team Red,7,
"Twö, Student",4102,S1002,student02,CS101,Team Red,7,
"Three, Student",4103,S1003,student03,CS101,,,
"""


def grade(folder, files, options="", **environment):
    write_folder(folder, {"s.yaml": SPEC, "export.csv": CANVAS, "groups.csv": GROUPS, **files})
    arguments = f"grade s.yaml class -o out --jobs 1 {options}".split()
    run = run_grader(*arguments, cwd=folder, env=environment)
    assert run.returncode == 0, run.stderr
    return run


def column(folder):
    return [row[6] for row in cells((folder / "out/gradebook.csv").read_text("utf-8"))[3:]]


def test_members_share_the_teams_grade_and_can_be_adjusted_alone(tmp_path):
    files = {
        "class/teamred_4102_90001_a.py": RIGHT,
        "class/studentthree_4103_90002_a.py": WRONG,
        "a.yaml": "format: 1\nstudents:\n  Team Red: {checks: {hello: {score: 8}}}\n"
        "  student02: {score: 4}",
    }
    run = grade(tmp_path, files, "--gradebook export.csv --groups groups.csv --adjust a.yaml")
    assert column(tmp_path) == ["8.00", "4.00", "0.00"]
    assert "Did not submit" not in run.stdout


@pytest.mark.slow
def test_an_out_of_date_groups_file_shares_nothing(tmp_path):
    files = {"class/teamred_4103_90001_a.py": RIGHT}
    run = grade(tmp_path, files, "--gradebook export.csv --groups groups.csv")
    assert column(tmp_path) == ["10.00"]
    assert "so it was not shared" in run.stdout


def test_a_student_in_two_groups_is_refused():
    with pytest.raises(InputError, match="is in both 'Team Red' and 'Blue'"):
        read_groups(f"{GROUPS}x,4101,,,,Blue,8,".encode(), "groups.csv")


@pytest.mark.slow
def test_a_quizs_uploads(tmp_path):
    files = {
        "class/one_student4101_question_301_90001_a.py": WRONG,
        "class/tw_student4102_question_301_90002_a.py": RIGHT,
    }
    assert "Canvas quiz download" in grade(tmp_path, files, "--gradebook export.csv").stderr
    assert column(tmp_path) == ["0.00", "10.00", "7.00"]


@pytest.mark.slow
def test_another_assignments_output_is_kept_even_in_an_ascii_locale(tmp_path):
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    grade(tmp_path, {"class/stüdent01/a.py": RIGHT}, **plain)
    run = grade(tmp_path, {"s.yaml": SPEC.replace("yahtzee", "lab2")}, **plain)
    assert "held the results of yahtzee" in run.stderr
    for folder, name in (("out", "lab2"), ("out/earlier-yahtzee", "yahtzee")):
        (result,) = json.loads((tmp_path / folder / "results.json").read_text())["results"]
        assert result["assignment"] == name
        assert (tmp_path / folder / "feedback/stüdent01.txt").exists()
