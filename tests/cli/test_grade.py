"""From each LMS's download and export to every cell of the filled gradebook."""

import json
import zipfile
from concurrent.futures import Future

import pytest
from click.testing import CliRunner

from grader import batch
from grader.cli import cli
from tests.gradebooks.exports import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, cells
from tests.intake.packing import write_folder, write_zip, zipped
from tests.support import FIXTURES, run_grader

RIGHT = (FIXTURES / "yahtzee/class/ok-no-main/scores.cpp").read_bytes()
ZERO = (FIXTURES / "yahtzee/class/return-zero-everywhere/yahtzee.cpp").read_bytes()
POLICY = """\
format: 1
due: 2026-09-14 23:59
timezone: Europe/London
late: {percent_per_day: 12.5}
"""


def grade(folder, source, *options, status=0):
    run = run_grader("grade", "yahtzee", source, "-o", "out", *options, cwd=folder)
    assert run.returncode == status, run.stderr
    assert "Traceback" not in run.stderr
    return run


def grade_download(folder, files, export, adjust=POLICY, name="export.csv"):
    write_zip(folder / "download.zip", {**files, "__MACOSX/._x": ""})
    write_folder(folder, {name: export, "adjust.yaml": adjust})
    return grade(folder, "download.zip", "--gradebook", name, "--adjust", "adjust.yaml")


def scores(folder):
    results = json.loads((folder / "out/results.json").read_text())["results"]
    return {result["student"]: result["score"] for result in results}


def filled(folder):
    return cells((folder / "out/gradebook.csv").read_text(encoding="utf-8"))


def feedback_zip(folder):
    with zipfile.ZipFile(folder / "out/feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_canvas(tmp_path):
    export = CANVAS + '"Four, Student",4104,S1004,student04,CS101,3.00,,15.00\n'
    files = {
        "onestudent_4101_90001_work.zip": zipped({"P\\scores.cpp": RIGHT, "P\\Debug\\a.exe": ""}),
        "twöstudent_LATE_4102_90002_main-2.cpp": b'#include "extra.h"\n' + RIGHT,
        "twöstudent_LATE_4102_90003_extra-1.h": "#pragma once\n",
        "threestudent_4103_90004_scores.pdf": "%PDF-1.7",
        "fourstudent_4999_90005_main.cpp": RIGHT,
    }
    run = grade_download(tmp_path, files, export)
    expected = cells(export)[:6]
    expected[3][6], expected[4][6] = "10.00", "8.75"
    assert filled(tmp_path) == expected
    assert "Did not submit (1):\n  Four, Student (4104)\n" in run.stdout
    assert "fourstudent (4999): no row of the gradebook has this id" in run.stdout
    assert "no times of submission" in run.stderr
    returned = feedback_zip(tmp_path)
    assert len(returned) == 4
    assert "1 day late" in returned["twöstudent_4102_90003_feedback.txt"]
    assert "twö" not in returned["onestudent_4101_90001_feedback.txt"]


def test_moodle(tmp_path):
    files = {
        "Student One_7001_assignsubmission_file/src/scores.cpp": ZERO,
        "Student Twö_7002_assignsubmission_file_scores.cpp": RIGHT,
        "Student Three_7003_assignsubmission_file_/work.zip": "cut short",
    }
    adjust = POLICY + "students: {student01@example.edu: {comment: <script>}}"
    run = grade_download(tmp_path, files, MOODLE, adjust)
    expected = cells(MOODLE)
    expected[1][4], expected[2][4] = "0.00", "7.50"
    expected[1][9] += "<p>&lt;script&gt;</p>"
    assert filled(tmp_path) == expected
    assert "work.zip could not be read" in run.stdout
    assert "Student One_7001_assignsubmission_file/feedback.txt" in feedback_zip(tmp_path)


def test_blackboard(tmp_path):
    export = BLACKBOARD.replace('","', '"\t"').replace("\n", "\r\n")
    files = {
        "Lab_11_student01_attempt_2026-09-13-10-00-00_scores.cpp": ZERO,
        "Lab_11_student01_attempt_2026-09-15-00-00-01_scores.cpp": RIGHT,
        "Lab_11_student01_attempt_2026-09-15-00-00-01.txt": "Name: Student One (student01)\r\n",
        "Lab_11_student02_attempt_2026-09-14-10-00-00_scores.cpp": "",
    }
    grade_download(tmp_path, files, export.encode("utf-16"), name="export.xls")
    expected = export.replace("Needs Grading", "8.75", 1).encode("utf-16")
    assert (tmp_path / "out/gradebook.xls").read_bytes() == expected
    assert scores(tmp_path) == {"student01": 87.5, "student02": None}


@pytest.mark.slow
def test_brightspace(tmp_path):
    export = BRIGHTSPACE + "#1004,#student04,Twö,Student,,#\n"
    files = {
        "index.html": "",
        "51001-8800 - Student One - Sep 9, 2026 905 PM/a.cpp": ZERO,
        "51001-8800 - Student One - Sep 16, 2026 905 AM/a.cpp": RIGHT,
        "1002-8800 - Student Twö - Sep 14, 2026 905 PM - a.cpp": RIGHT,
        "51004-8800 - Student Twö - Sep 14, 2026 905 PM - a.cpp": ZERO,
    }
    adjust = (
        POLICY + "students:\n  student01: {extension: 2026-09-16}\n  51004: {gradebook_id: 1004}\n"
        "  Student Three: {score: 55}\n"
    )
    run = grade_download(tmp_path, files, export, adjust)
    header = cells(export)[0]
    assert filled(tmp_path) == [
        header[:2] + header[4:],
        ["#1001", "#student01", "10.00", "#"],
        ["#1002", "#student02", "", "#"],
        ["#1003", "#student03", "5.50", "#"],
        ["#1004", "#student04", "0.00", "#"],
    ]
    assert "2 students in the gradebook have this name" in run.stdout


@pytest.mark.slow
def test_a_plain_folder_regraded_into_a_folder_inside_it(tmp_path):
    write_folder(tmp_path, {"student01/a.cpp": ZERO, "=1+1.cpp": RIGHT, "student03.cpp": RIGHT})
    grade(tmp_path, ".")
    assert scores(tmp_path) == {"=1+1": 100, "student01": 0, "student03": 100}
    assert cells((tmp_path / "out/grades.csv").read_text())[1][:3] == ["'=1+1", "'=1+1", "100"]

    write_folder(tmp_path, {"student01/a.cpp": RIGHT, "out/feedback/mine.txt": ""})
    (tmp_path / "student03.cpp").unlink()
    run = grade(tmp_path, ".")
    assert "Changed since the last run (1):\n  student01: 0 → 100 (" in run.stdout
    assert "but not this one (1):\n  student03\n" in run.stdout
    written = {path.name for path in (tmp_path / "out/feedback").iterdir()}
    assert written == {"1_1.txt", "1_1.html", "student01.txt", "student01.html", "mine.txt"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "no such file"),
        (["class", "--column", "A"], "--gradebook"),
        (["class", "--gradebook", "export.csv", "--column", "Quiz"], "Essay (5500)"),
        (["class", "--adjust", "adjust.yaml"], "adjust.yaml:2: there is no student 'studnet01'"),
        (["class", "-o", "class"], "a folder of its own"),
        (["class", "-o", "export.csv"], "needs a folder"),
        (["class", "-o", ".", "--gradebook", "gradebook.csv"], "would be overwritten"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, arguments, message):
    adjust = "format: 1\nstudents: {studnet01: {score: 5}}"
    exports = dict.fromkeys(["export.csv", "gradebook.csv"], CANVAS)
    write_folder(tmp_path, {"class/student01.cpp": RIGHT, "adjust.yaml": adjust, **exports})
    assert message in grade(tmp_path, *arguments, status=2).stderr
    assert not (tmp_path / "out").exists()


def test_the_graders_own_failure_is_status_3_and_no_grade(tmp_path, monkeypatch):
    submit = batch.LocalPool.submit

    def lose_one(pool, function, job):
        if function is not batch.run_job or job.submission.student != "student03":
            return submit(pool, function, job)
        lost = Future()
        lost.set_exception(MemoryError())
        return lost

    monkeypatch.setattr(batch.LocalPool, "submit", lose_one)
    unseen = RIGHT + b"// never graded"
    files = {"class/student01.cpp": RIGHT, "class/student03.cpp": unseen, "export.csv": CANVAS}
    monkeypatch.chdir(write_folder(tmp_path, files))
    run = CliRunner().invoke(cli, "grade yahtzee class -o out --gradebook export.csv --jobs 1")
    assert run.exit_code == 3
    assert scores(tmp_path) == {"student01": 100, "student03": None}
    assert [row[6] for row in filled(tmp_path)[3:]] == ["10.00", "7.00"]


def test_a_regrade_writes_the_same_files_and_gives_workers_only_what_is_new(tmp_path, monkeypatch):
    submit, handed_over = batch.LocalPool.submit, []

    def noting(pool, function, job):
        handed_over.extend([job.submission.student] if function is batch.run_job else [])
        return submit(pool, function, job)

    def files_after_grading():
        handed_over.clear()
        assert CliRunner().invoke(cli, "grade yahtzee class -o out --jobs 1").exit_code == 0
        return {path.name: path.read_bytes() for path in tmp_path.glob("out/**/*.*")}

    monkeypatch.setattr(batch.LocalPool, "submit", noting)
    mark = f"// {tmp_path}".encode()
    files = {"class/student01.cpp": ZERO + mark, "class/student02/notes.md": b"none"}
    monkeypatch.chdir(write_folder(tmp_path, files))
    first = files_after_grading()
    assert handed_over == ["student01", "student02"]
    assert {"student01.html", "student02.txt", "report.html"} <= set(first)
    assert (files_after_grading(), handed_over) == (first, [])
    (tmp_path / "class/student03.cpp").write_bytes(RIGHT + mark)
    assert files_after_grading()["student01.html"] == first["student01.html"]
    assert handed_over == ["student03"]
    assert scores(tmp_path) == {"student01": 0, "student02": None, "student03": 100}


def test_help_works_after_the_command_named_list():
    assert CliRunner().invoke(cli, "list").exit_code == 0
    assert "Grade a class" in CliRunner().invoke(cli, "--help").output
