"""Over generated classes, each grade is on its owner's row or on none."""

import csv
import html
import io
import re

from hypothesis import given
from hypothesis import strategies as st

from grader.adjust import Rules
from grader.adjust.people import CANVAS_QUIZ, Person
from grader.course.roll import take_roll
from grader.gradebooks import read_gradebook, read_groups
from grader.intake.download import Download
from grader.intake.handin import Handin

# Few names and few numbers, so that namesakes and colliding ids are the rule.
NAMES = ["Student One", "Student Two", "Student O'Three", "Stüdent Four-Five", "Student 1"]
TEAMS = ["Rot", "Blau", "R&D", "RD", "Team_1", "Team 1.1", "Team 11", "2", "Student One"]
NUMBERS = [1, 2, 3, 4, 11, 12, 13, 14, 21]
CANVAS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab (1)"]
MOODLE = ["ID", "Vollständiger Name", "Status", "Gruppe", "Bewertung", "Bestwertung"]


@st.composite
def classes(draw):
    ids, numbers, team_ids = (draw(st.permutations(NUMBERS)) for _ in range(3))
    students = [
        {
            "name": draw(st.sampled_from(NAMES)),
            "id": str(ids[n]),
            "number": str(numbers[n]),
            "login": f"student0{n}",
            "team": draw(st.sampled_from(TEAMS)),
            # Someone who has dropped the course is in the download alone.
            "enrolled": n == 0 or draw(st.integers(0, 5)) > 0,
            "handed_in": draw(st.integers(0, 3)) > 0,
        }
        for n in range(draw(st.integers(1, 7)))
    ]
    return students, dict(zip(TEAMS, map(str, team_ids), strict=True))


def table(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def canvas_book(students):
    rows = [
        [s["name"], s["id"], s["number"], s["login"], "A", ""] for s in students if s["enrolled"]
    ]
    return read_gradebook(
        table([CANVAS, ["Points Possible", *[""] * 4, "10"], *rows]), "b", ["Lab"]
    )


def graded_ids(book, people, groups=None):
    """For each hand-in, the ids of the rows that get its grade."""
    download = Download("", [Handin(person, ()) for person in people], ())
    found = {person.label: set() for person in people}
    for seat in take_roll(download, book, Rules(), groups).seats:
        found[seat.handin.copy_of or seat.student] |= {row.person.lms_id for row in seat.rows}
    return found


def as_downloaded(layout, student):
    name, label = student["name"], student["login"]
    return {
        "canvas": Person(label, re.sub(r"\W", "", name).lower(), (), "Canvas", student["id"]),
        "login folder": Person(label, label, (label,)),
        "gradescope": Person(label, name, (student["number"],)),
        "service": Person(label, name, (label,), login=label),
    }[layout]


@given(classes(), st.sampled_from(["canvas", "login folder", "gradescope", "service"]))
def test_students(generated, layout):
    students = [student for student in generated[0] if student["handed_in"]]
    found = graded_ids(canvas_book(generated[0]), [as_downloaded(layout, s) for s in students])
    for student in students:
        own = {student["id"]} if student["enrolled"] else set()
        assert found[student["login"]] <= own
        assert found[student["login"]] == own or layout == "gradescope"


@given(classes(), st.sampled_from(["name", "number", "id", "quiz"]))
def test_folders_named_in_ways_that_may_fit_two_rows(generated, key):
    students = [{**student, "enrolled": True} for student in generated[0]]
    book = canvas_book(students)
    for student in students:
        if key == "quiz":
            name, digits = re.fullmatch(r"(.*?)(\d+)", student["name"] + student["id"]).groups()
            person = Person("work", name, (), CANVAS_QUIZ, digits)
        else:
            person = Person(student[key], student[key], (student[key],))
        assert graded_ids(book, [person])[person.label] <= {student["id"]}


@given(classes(), st.booleans())
def test_moodle_teams(generated, older):
    students, team_ids = generated
    enrolled = [student for student in students if student["enrolled"]]
    rows = [[f"Teilnehmer/in{s['id']}", s["name"], "-", s["team"], "", "10,00"] for s in enrolled]
    book = read_gradebook(table([MOODLE, *rows]), "b", ["Lab"])
    people, members = {}, {}
    for student in filter(lambda student: student["handed_in"], enrolled):
        team = student["team"]
        folder = html.escape(team).replace("_", " ").replace("&", "")
        folder, id = (
            (f"{folder}-{student['name']}", student["id"]) if older else (folder, team_ids[team])
        )
        people[id] = Person(id, folder.replace("'", ""), (), "Moodle", id)
        members[id] = {each["id"] for each in enrolled if each["team"] == team}
    for id, found in graded_ids(book, list(people.values())).items():
        could_be_r_and_d = people[id].name == "RD" and not found
        assert found == ({id} if older else members[id]) or could_be_r_and_d


@given(classes(), st.sampled_from(["canvas_user_id", "login_id"]))
def test_canvas_teams(generated, column):
    students = [{**student, "enrolled": True} for student in generated[0]]
    key = "id" if column == "canvas_user_id" else "login"
    listed = [[student["name"], student[key], student["team"]] for student in students]
    groups = read_groups(table([["name", column, "group_name"], *listed]), "groups.csv")
    senders = {student["team"]: student["id"] for student in students if student["handed_in"]}
    people = [
        Person(t, re.sub(r"\W", "", t).lower(), (), "Canvas", id) for t, id in senders.items()
    ]
    for team, found in graded_ids(canvas_book(students), people, groups).items():
        assert found == {student["id"] for student in students if student["team"] == team}
