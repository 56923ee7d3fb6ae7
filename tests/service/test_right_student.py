"""A roster never splits or merges people, and a grade goes on its owner's row or on none."""

import csv
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.adjust import Entry
from grader.errors import InputError
from grader.gradebooks import read_gradebook
from grader.model import Result
from grader.service import exports
from grader.service.database import Database
from grader.service.enrolment import enrol
from grader.service.gradebook import fill_gradebook
from grader.service.people import People
from grader.service.roster import read_roster
from grader.service.standings import Record, Standing
from tests.service.running import RIGHT

HEADER = "Student,ID,SIS User ID,SIS Login ID,Section,Doubling (5)\nPoints Possible,,,,,100\n"


def import_roster(people, text):
    students = read_roster(text.encode(), "roster.csv").students
    known = {member.id for member in people.everyone()}
    return [(m.name, m.id not in known) for m, _ in enrol(people, students, by="instructor")]


def fill(standings, rows):
    filled = fill_gradebook(
        read_gradebook((HEADER + rows).encode(), "a.csv", ["Doubling"]), standings
    )
    table = list(csv.reader(filled.data.decode().splitlines()))[2:]
    return {row[1]: float(row[-1]) for row in table}, " ".join(filled.warnings)


@pytest.mark.parametrize(
    "first",
    [
        HEADER + '"One, Student",41,,,A,\n',
        HEADER + '"One, Student",41,S1001,,A,\n',
        "Name,Email\nStudent One,student01@example.edu\n",
        "41\n",
        "S1001\n",
        "Student One\n",
    ],
)
def test_a_student_who_has_gained_a_login_is_not_added_again(course, first):
    people = course.room.people
    ((name, _),) = import_roster(people, first)
    later = "Student,ID,SIS User ID,SIS Login ID,Email,Section\n"
    later += '"One, Student",41,S1001,student01,student01@example.edu,B\n'
    assert import_roster(people, later) == [(name, False)]
    assert course.person("student01").name == name
    assert [each.sections for each in people.students()] == [("B",)]


def test_namesakes_and_ids_of_different_kinds_are_kept_apart(course):
    people = course.room.people
    import_roster(people, HEADER + '"One, Student",41,42,,A,\n')
    rows = '"One, Student",41,42,student01,A,\n"One, Student",42,41,student02,A and B,\n'
    assert import_roster(people, HEADER + rows) == [("42", False), ("student02", True)]
    assert people.named("student02").sections == ("A", "B")


def test_a_row_that_would_merge_two_people_is_refused(course):
    import_roster(course.room.people, "Login,Email\nstudent01,\n,two@example.edu\n")
    with pytest.raises(InputError, match="different people"):
        import_roster(course.room.people, "Login,Email\nstudent01,two@example.edu\n")


def test_a_roster_leaves_the_staff_as_they_are(course):
    assert import_roster(course.room.people, "instructor\nstudent01\n") == [("student01", True)]
    assert [member.name for member in course.room.people.staff()] == ["instructor"]


@pytest.mark.parametrize("roster", ["Login,Name\nstudentone,Student One\n", "studentone\n"])
def test_no_grade_goes_on_a_namesakes_row_and_the_absent_are_named(course, roster):
    import_roster(course.room.people, roster)
    course.mark(course.submit("studentone", RIGHT))
    course.person("student02")
    standings = course.room.standings(course.assignment)
    rows = '"One, Student",41,,sone2,A,\n"Two, Student",42,,student02,A,\n'
    written, warnings = fill(standings, rows)
    assert written == {}
    assert "studentone was left out" in warnings
    assert "Handed in nothing, so no grade was written: student02." in warnings
    assert b"student02,,,,,,,,,Nothing was handed in." in exports.grades_csv(standings)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    names=st.lists(st.sampled_from(["One, Student", "Two, Student"]), min_size=4, max_size=4),
    numbers=st.permutations([1001, 1002, 1003, 1004]),
    column=st.sampled_from(["SIS Login ID", "SIS User ID", "all"]),
    enrolled=st.sets(st.integers(0, 3), min_size=1),
    exported=st.sets(st.integers(0, 3), min_size=1),
)
def test_each_grade_is_on_its_owners_row_or_on_none(names, numbers, column, enrolled, exported):
    """Each student's number is some student's id in Canvas, and most have a namesake."""
    rows = [f'"{names[n]}",{1001 + n},{numbers[n]},student0{n},A,\n' for n in range(4)]
    ids = numbers if column == "SIS User ID" else [f"student0{n}" for n in range(4)]
    roster = f"Name,{column}\n" + "".join(f'"{names[n]}",{ids[n]}\n' for n in sorted(enrolled))
    if column == "all":
        roster = HEADER + "".join(rows[n] for n in sorted(enrolled))
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        people = People(database)
        members = [people.named(name) for name, _ in import_roster(people, roster)]
    standings = [
        Standing(
            Record(m, None, (), (), Entry(), None),
            None,
            Result("a", m.name, (), True, n, 100, n, ()),
        )
        for n, m in zip(sorted(enrolled), members, strict=True)
    ]
    written, _ = fill(standings, "".join(rows[n] for n in sorted(exported)))
    assert written == {str(1001 + n): n for n in enrolled & exported}
