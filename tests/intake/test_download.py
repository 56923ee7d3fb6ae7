from datetime import datetime, timezone

import pytest

from grader.errors import InputError
from grader.intake.download import open_download
from tests.intake.packing import write_folder, write_zip, zipped

CODE = "int main() {}\n"


@pytest.fixture(params=["folder", "zip", "zip of the folder", "folder holding the zip"])
def read(request, tmp_path):
    """Read an LMS download in each form that it reaches an instructor."""

    def read_as(files, **options):
        if request.param == "folder":
            source = write_folder(tmp_path / "in", files)
        elif request.param == "zip":
            source = write_zip(tmp_path / "in.zip", files)
        elif request.param == "zip of the folder":
            wrapped = {f"all/{name}": contents for name, contents in files.items()}
            source = write_zip(tmp_path / "in.zip", {**wrapped, "__MACOSX/all/._a": ""})
        else:
            source = write_folder(tmp_path / "in", {"download.zip": zipped(files)})
        return Class(source, **options)

    return read_as


class Class:
    def __init__(self, source, **options):
        with open_download(source, **options) as download:
            self.kind, self.set_aside = download.kind, download.set_aside
            self.handins = {handin.person.label: handin for handin in download.handins}
            self.work = {label: handin.read() for label, handin in self.handins.items()}
        self.paths = {label: [f.path for f in work.files] for label, work in self.work.items()}


def test_canvas(read):
    found = read(
        {
            "onestudent_4101_90001_main.cpp": CODE,
            "twostudent_LATE_4102_90002_main-2.cpp": '#include "list.h"\n#include "part-1.h"',
            "twostudent_LATE_4102_90003_list-1.h": "",
            "twostudent_LATE_4102_90004_part-1.h": "",
            "threestudent_4103_text.html": "<p>hi</p>",
            "team_101_4106_90006_8_a-0b9f6c1e-3d52-4a7b-9c10-5e2f8a4d7b63.test.cpp": CODE,
            "12_4107_90007_lab-1.zip": zipped({"lab-1.cpp": CODE}),
            "fünfstudent_late_4105_90008_data.csv": "",
            "LATE_anon_Qw7rT_90005_hw-8.cpp": CODE,
            "emailed.cpp": CODE,
        }
    )
    assert found.kind == "Canvas download"
    assert found.paths == {
        "12 (4107)": ["lab-1.cpp"],
        "anon_Qw7rT": ["hw-8.cpp"],
        "emailed": ["emailed.cpp"],
        "fünfstudent (4105)": ["data.csv"],
        "onestudent (4101)": ["main.cpp"],
        "team_101 (4106)": ["8_a.test.cpp"],
        "threestudent (4103)": [],
        "twostudent (4102)": ["list.h", "main.cpp", "part-1.h"],
    }
    late = [label for label, handin in found.handins.items() if handin.marked_late]
    assert late == ["anon_Qw7rT", "fünfstudent (4105)", "twostudent (4102)"]
    assert "text entry" in found.work["threestudent (4103)"].problem
    assert "check whose it is" in found.work["emailed"].attention[0]
    assert found.handins["team_101 (4106)"].feedback_path == "team101_4106_90006_feedback.txt"
    assert found.handins["12 (4107)"].feedback_path == "group12_4107_90007_feedback.txt"
    assert found.handins["anon_Qw7rT"].feedback_path == "anon_Qw7rT_90005_feedback.txt"


def test_canvas_takes_the_newest_copy_but_keeps_numbered_parts(read):
    found = read(
        {
            "a_4101_90002_main-1.cpp": "new",
            "a_4101_90001_main.cpp": "old",
            "b_4102_90003_part-1.cpp": "",
            "b_4102_90004_part-2.cpp": "",
        }
    )
    assert [(f.path, f.data) for f in found.work["a (4101)"].files] == [("main.cpp", b"new")]
    assert "newest" in found.work["a (4101)"].attention[0]
    assert found.paths["b (4102)"] == ["part-1.cpp", "part-2.cpp"]


def test_the_roster_settles_which_number_is_the_canvas_id(read):
    assert list(read({"team_2026_4106_9006_a.cpp": ""}, roster_ids={"4106"}).paths) == [
        "team_2026 (4106)"
    ]


def test_moodle(read):
    found = read(
        {
            "Student One_7001_assignsubmission_file/src/main.cpp": CODE,
            "Student One_7001_assignsubmission_onlinetext/onlinetext.html": "",
            "Student Two_7002_assignsubmission_file_/main.cpp": CODE,
            "Student Two_7003_assignsubmission_file_my_main.cpp": CODE,
            "Student Two_7003_assignsubmission_file_lib/a.h": "",
            "Participant_7004_assignsubmission_onlinetext_onlinetext.html": "",
            "Default team_assignsubmission_file/main.cpp": CODE,
        }
    )
    assert found.paths == {
        "Default team": ["main.cpp"],
        "Participant (7004)": [],
        "Student One (7001)": ["src/main.cpp"],
        "Student Two (7002)": ["main.cpp"],
        "Student Two (7003)": ["lib/a.h", "my_main.cpp"],
    }
    assert "online text" in found.work["Participant (7004)"].problem


def receipt(name, username, *pairs):
    files = "\r\n".join(f"\tOriginal filename: {a}\r\n\tFilename: {b}\r\n" for a, b in pairs)
    return f"Name: {name} ({username})\r\nAssignment: Lab_1\r\n\r\nFiles:\r\n{files}"


def test_blackboard(read):
    first = "Lab_1_student_01_attempt_2026-09-13-08-00-00"
    second = "Lab_1_student_01_attempt_2026-09-14-21-05-33"
    other = "Lab_1_student_0{}_attempt_2026-09-14-10-00-00".format
    found = read(
        {
            f"{first}.txt": receipt("Student One", "student_01"),
            f"{first}_old.cpp": CODE,
            f"{second}.txt": receipt(
                "Student One", "student_01", ("my game.h", f"{second}_my20game.h")
            ),
            f"{second}_my20game.h": "",
            f"{other(2)}_main.cpp": CODE,
            f"{other(3)}.txt": receipt("Student Three", "student_03"),
            f"{other(4)}.txt": receipt("Four", "student_04", ("a.cpp", f"{other(4)}_a.cpp")),
        }
    )
    assert found.paths == {
        "student_01": ["my game.h"],
        "student_02": ["main.cpp"],
        "student_03": [],
        "student_04": [],
    }
    assert found.handins["student_01"].submitted == datetime(2026, 9, 14, 21, 5, 33)
    assert "old.cpp" in found.work["student_01"].attention[0]
    assert "No file" in found.work["student_03"].problem
    assert "receipt lists a.cpp" in found.work["student_04"].problem


def test_brightspace(read):
    found = read(
        {
            "index.html": "",
            "51001-8800 - Student One - Sep 9, 2026 905 PM/a.cpp": "old",
            "51001-8800 - Student One - Sep 14, 2026 1205 AM/a.cpp": "old",
            "51001-8800 - Student One - Sep 14, 2026 905 AM/a.cpp": "new",
            "51002-8800 - Two-Smith 1002 - 14 September 2026 1105 PM - a - 2026 b.cpp": CODE,
            "51003-8800 - Three - 14 Xyz 2026 900/a.cpp": CODE,
            "51003-8800 - Three - 15 Xyz 2026 900/a.cpp": CODE,
        }
    )
    assert found.work["Student One (51001)"].files[0].data == b"new"
    assert found.paths["Two-Smith 1002 (51002)"] == ["a - 2026 b.cpp"]
    assert found.handins["Two-Smith 1002 (51002)"].person.ids == ("1002",)
    assert "latest is not known" in found.work["Three (51003)"].problem
    assert len(found.paths) == 3


METADATA = """\
---
submission_1:
  :submitters:
  - :name: Student One
    :sid: '0101'
    :email: student01@example.edu
  - :name: Student Two
    :sid:
    :email: student02@example.edu
  :created_at: 2026-09-14 21:05:33.000000000 -07:00
  :results:
    output: |
      submission_9:
  :history:
  - :created_at: *1
...
submission_2:
  :submitters:
  - :name: Student Three
  :created_at: 2026-09-14 21:05:33.000000000 Z
"""


def test_gradescope(read):
    files = {"submission_metadata.yml": METADATA, "submission_1/a.cpp": "", "submission_3/a.c": ""}
    found = read({f"assignment_5_export/{name}": text for name, text in files.items()})
    assert found.paths == {
        "Student One (0101)": ["a.cpp"],
        "Student Three": [],
        "Student Two (student02@example.edu)": ["a.cpp"],
        "submission_3": ["a.c"],
    }
    when = datetime(2026, 9, 15, 4, 5, 33, tzinfo=timezone.utc)
    assert found.handins["Student One (0101)"].submitted == when


def test_clones_with_a_roster(read):
    roster = "identifier;github_username;github_id;name\ns1001;Stu-One;5;Student One\ns1003;;;\n"
    found = read(
        {
            "classroom_roster.csv": roster.encode("utf-16"),
            "lab1-submissions/lab1-stu-one/.git/HEAD": "",
            "lab1-submissions/lab1-stu-one/a.cpp": CODE,
            "lab1-submissions/lab1-two/.git/HEAD": "",
            "lab1-submissions/lab1-two/a.cpp": CODE,
            "lab1-submissions/scores.csv": "",
        }
    )
    assert found.paths == {"lab1-stu-one": ["a.cpp"], "lab1-two": ["a.cpp"]}
    assert [h.person.ids for h in found.handins.values()] == [("s1001",), ("lab1-two", "two")]
    assert found.set_aside == ["scores.csv"]


def test_a_plain_folder_accounts_for_everything_but_outputs(tmp_path):
    files = {
        "student10/a.cpp": CODE,
        "student2.cpp.txt": CODE,
        "student2.h": "",
        "student3.pdf": "%PDF",
        "student4.zip": "junk",
        "README.md": "",
        "runs/out/feedback/x.txt": "",
        **dict.fromkeys(["old/results.json", "old/grades.csv", "old/feedback/a.txt"], ""),
    }
    source = write_folder(tmp_path, files)
    (source / "student5").mkdir()
    found = Class(source, exclude=[source / "runs/out"])
    assert list(found.paths.items()) == [
        ("student2", ["student2.cpp.txt", "student2.h"]),
        ("student3", ["student3.pdf"]),
        ("student4", []),
        ("student5", []),
        ("student10", ["a.cpp"]),
    ]
    assert found.set_aside == ["README.md"]


@pytest.mark.parametrize(
    "names",
    [
        ["ann_2026_1_dice.cpp", "bob_2026_1_dice.cpp"],
        ["student_1_2026_dice.cpp", "student_2_2026_dice.cpp"],
        ["student01/Project/a.cpp"],
        ["student01/lab_1_2_dice.cpp"],
    ],
)
def test_a_plain_folder_is_not_mistaken_for_something_else(tmp_path, names):
    found = Class(write_folder(tmp_path, dict.fromkeys(names, CODE)))
    assert list(found.paths) == [name.split("/")[0].removesuffix(".cpp") for name in names]


def test_a_zipped_class_folder_and_a_path_that_leaves_it(tmp_path):
    files = {"all/s1/a.cpp": CODE, "all/s2/a.cpp": CODE, "all/s2/../../../b.cpp": CODE}
    found = Class(write_zip(tmp_path / "in.zip", {**files, "../c.cpp": CODE}))
    assert found.paths == {"c": [], "s1": ["a.cpp"], "s2": []}
    assert "leads out" in found.work["s2"].problem


@pytest.mark.parametrize(
    ("files", "source", "message"),
    [
        ({}, "", "holds no submissions"),
        ({"a.zip": "junk"}, "a.zip", "not a zip"),
        ({"a.cpp": ""}, "a.cpp", "grader check"),
    ],
)
def test_a_source_that_is_no_class(tmp_path, files, source, message):
    with pytest.raises(InputError, match=message):
        Class(write_folder(tmp_path, files) / source)
