"""Kits, a course, results and an adjust file from the release open, whole."""

import csv
import json
import shutil

import pytest

import grader
from tests.release.stored import SPECS, STORED, lost, read, scores
from tests.support import run_grader

KITS = read("kits/verdicts.json")
GRADED = STORED / "graded"


def slow(name):
    return pytest.param(name, marks=pytest.mark.slow)


@pytest.mark.parametrize("name", KITS)
def test_a_kit_holds_every_check(name):
    kit = grader.load_assignment(STORED / "kits" / f"{name}.kit")
    assert [[check.id, check.title, check.points] for check in kit.checks] == KITS[name]["checks"]


@pytest.mark.parametrize("name", ["skunk", *map(slow, ["yahtzee", "c-functions", "guessing-game"])])
def test_a_kit_gives_the_same_verdicts(name):
    program = STORED / "kits" / KITS[name]["program"]
    result = grader.grade(STORED / "kits" / f"{name}.kit", program)
    assert list(lost(KITS[name]["result"], scores(result.to_dict()))) == []


@pytest.mark.parametrize("name", [slow("marks"), "coin"])
def test_a_course_verifies(name):
    ran = run_grader("verify", SPECS / f"{name}.yaml")
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_results_are_read_whole():
    stored = read("graded/results.json")["results"]
    assert list(lost(stored, [grader.Result.from_dict(row).to_dict() for row in stored])) == []


def grade_again(tmp_path, *options):
    out = tmp_path / "out"
    shutil.copytree(GRADED, out)
    students = STORED / "course" / "fixtures" / "marks" / "class"
    ran = run_grader("grade", SPECS / "marks.yaml", students, "-o", out, "--jobs", 1, *options)
    assert ran.returncode == 0, ran.stderr
    return out, ran.stdout


def test_an_adjust_file_gives_the_same_grades(tmp_path):
    def by_student(folder):
        results = json.loads((folder / "results.json").read_text())["results"]
        return {result["student"]: scores(result) for result in results}

    def table(folder):
        rows = csv.DictReader((folder / "grades.csv").read_text("utf-8-sig").splitlines())
        return [{**row, "adjustments": bool(row["adjustments"]), "attention": ""} for row in rows]

    out, _ = grade_again(tmp_path, "--adjust", GRADED / "adjust.yaml")
    assert list(lost(by_student(GRADED), by_student(out))) == []
    assert list(lost(table(GRADED), table(out))) == []
    assert "Regraded after we spoke." in (out / "feedback" / "student02.txt").read_text()


@pytest.mark.slow
def test_a_regrade_is_compared_with_the_stored_results(tmp_path):
    _, printed = grade_again(tmp_path)
    assert "student02: 9 → 6" in printed
    assert "student04: 9.6 → 12" in printed
