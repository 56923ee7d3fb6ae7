"""Work loaded from an LMS gets the very files that `grader grade` gives it."""

import io
import json
import zipfile

import pytest

from grader.gradebooks import read_gradebook, read_groups
from grader.service import exports
from grader.service.downloads import Loader
from grader.service.enrolment import enrol
from grader.service.gradebook import fill_gradebook
from grader.service.roster import read_roster
from tests.service.routes import zipped
from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE, WRONG
from tests.support import run_grader

RULES = {"due": "2026-09-14 12:00", "timezone": "Europe/Paris", "late": {"percent_per_day": 10}}
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Doubling (5)\nPoints Possible,,,,,30\n"
    + "".join(f'"Number{n}, Student",410{n},S100{n},student0{n},A,\n' for n in range(1, 6))
)
MOODLE = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Feedback comments\n"
) + "".join(
    f"Participant 700{n},Student Number{n},student0{n}@example.edu,Submitted for grading,"
    f'{{{n}}},,30.00,Yes,"Monday, {13 + n // 3 * 2} September 2026, 21:05",\n'
    for n in range(1, 5)
)
CASES = {
    "canvas": (
        {
            "number1student_4101_90001_main.py": RIGHT,
            "number2student_LATE_4102_90002_main.py": RIGHT_WHERE_VISIBLE,
            "number3student_4103_90003_work.pdf": b"%PDF-1.4",
        },
        CANVAS,
        None,
    ),
    "canvas teams": (
        {"teamred_4102_90001_main.py": RIGHT, "teamblue_4103_90002_main.py": WRONG},
        CANVAS,
        "name,canvas_user_id,login_id,group_name\n"
        + "".join(
            f"Student Number{n},410{n},student0{n},Team {'Red' if n < 3 else 'Blue'}\n"
            for n in range(1, 5)
        ),
    ),
    "moodle": (
        {
            "Student Number1_7001_assignsubmission_file/main.py": RIGHT,
            "Student Number3_7003_assignsubmission_file/main.py": RIGHT,
        },
        MOODLE.format(*[""] * 5),
        None,
    ),
    "moodle teams": (
        {
            "Team Red_7003_assignsubmission_file/main.py": RIGHT_WHERE_VISIBLE,
            "Team Blue_7001_assignsubmission_file/main.py": RIGHT,
        },
        MOODLE.format("", "Team Red", "Team Red", "Team Blue", "Team Blue"),
        None,
    ),
}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def load(course, folder, files, export=None, groups=None):
    (folder / "class.zip").write_bytes(zipped(files))
    book = export and read_gradebook(export.encode(), "export.csv", ["Doubling"])
    teams = groups and read_groups(groups.encode(), "groups.csv")
    loader = Loader(course.room, course.assignment, "instructor")
    loaded = loader.load(folder / "class.zip", book, teams, None)
    course.grade()
    return loaded, book


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_the_gradebook_and_feedback_are_those_of_the_command(course, tmp_path, case):
    files, export, groups = CASES[case]
    course.change(lambda old: old.with_adjustments(**RULES))
    for repeat in (False, True):
        loaded, book = load(course, tmp_path, files, export, groups)
        assert loaded.added == (0 if repeat else len(files))
    marks = {}
    for each in course.room.standings(course.assignment):
        if each.counted and not each.counted.is_empty:
            course.mark(each.counted, tick=["long"], comment="Split it up.")
            label = each.counted.origin.labels[each.student.name][0]
            marks[label] = {"checks": {"design": {"items": ["long"], "comment": "Split it up."}}}
    (tmp_path / "adjust.yaml").write_text(json.dumps({"format": 1, **RULES, "students": marks}))
    (tmp_path / "export.csv").write_text(export)
    options = ["--gradebook", "export.csv", "--adjust", "adjust.yaml", "--jobs", 1]
    if groups:
        (tmp_path / "groups.csv").write_text(groups)
        options += ["--groups", "groups.csv"]
    run = run_grader("grade", course.spec, "class.zip", "-o", "out", *options, cwd=tmp_path)
    assert run.returncode == 0, run.stderr

    out, standings = tmp_path / "out", course.room.standings(course.assignment)
    filled = fill_gradebook(book, standings)
    assert filled.written >= 2
    assert filled.data == (out / "gradebook.csv").read_bytes()
    ours = unzipped(exports.feedback(course.room, course.assignment, for_lms=False))
    theirs = {f"feedback/{path.name}": path.read_bytes() for path in (out / "feedback").iterdir()}
    assert ours.keys() == theirs.keys()
    for name, data in theirs.items():
        assert ours[name].splitlines() == data.splitlines()
    if (out / "feedback.zip").exists():
        ours = exports.feedback(course.room, course.assignment, for_lms=True)
        assert unzipped(ours) == unzipped((out / "feedback.zip").read_bytes())


@pytest.mark.parametrize("case", ["canvas", "moodle"])
def test_a_download_without_its_gradebook_is_joined_to_it_later(course, tmp_path, case):
    files, export, _ = CASES[case]
    load(course, tmp_path, files)
    first = course.room.standings(course.assignment)[0]
    course.mark(first.counted)
    book = read_gradebook(export.encode(), "export.csv", ["Doubling"])
    assert fill_gradebook(book, course.room.standings(course.assignment)).written == 1
    loaded, _ = load(course, tmp_path, files, export)
    assert (loaded.added, len(course.room.people.students())) == (0, len(book.rows))
    assert course.standing(first.student.name).grade == 15


def test_changed_work_in_a_later_download_is_a_new_attempt(course, tmp_path):
    course.person("student01")
    load(course, tmp_path, {"student01/main.py": WRONG, "student02/main.py": WRONG})
    course.mark(course.standing("student01").counted)
    loaded, _ = load(course, tmp_path, {"student01/main.py": RIGHT, "student02/main.py": WRONG})
    assert (loaded.added, loaded.unchanged, loaded.enrolled) == (1, 1, [])
    assert course.standing("student01").outdated == ("design",)


def test_those_who_came_from_a_download_get_links_from_a_roster(course, tmp_path):
    load(course, tmp_path, {"student01/main.py": WRONG, "student02/main.py": WRONG})
    course.person("student02")
    students = read_roster(b"student01\nstudent02\n", "roster.txt").students
    assert [new for _, new in enrol(course.room.people, students, by="instructor")] == [True, False]
