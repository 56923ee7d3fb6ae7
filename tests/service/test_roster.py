from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import InputError
from grader.service.roster import read_roster

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab (5)\n,,,,,Manual Posting\n"
    '    Points Possible,,,,,10\n"One, Stüdent",41,S1,student01,A,\n"Student, Test",42,,ab,A,\n'
)
ONE = {"student01": "One, Stüdent"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "students"),
    [
        (CANVAS, ONE),
        ('"Last Name"\t"First Name"\t"Username"\r\n"One"\t"Stüdent"\t"student01"\r\n', ONE),
        ("OrgDefinedId,Username,Last Name,First Name\n#1001,#student01,One,Stüdent\n", ONE),
        ("Autumn class;\n\nNAME;E-MAIL\nOne, Stüdent; student01 \n;\n", ONE),
        ('student,name\nstudent01,"One, Stüdent"\n', ONE),
        ("student01\r\n\r\n student02 ,\r\n", {"student01": "", "student02": ""}),
        ("```\nLogin,Name\n---,\nstudent01,\n```\n", {"student01": ""}),
        ("Autumn class\nUsername\nstudent01\n", {"student01": ""}),
    ],
)
def test_a_roster_is_read_however_it_was_saved(text, students, encoding):
    found = read_roster(text.encode(encoding), "roster.csv").students
    assert {student.name: student.full_name for student in found} == students


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"student01\nStudent01\n", "there twice"),
        (b"name,email\nStudent 01,\n", "'Student 01' has no login"),
        (b"student01,Student 01\n", "header needs"),
        (b"format: 1\n", "header needs"),
        (b"Students\n", "from 1 to"),
        (b"username\n", "from 1 to"),
        (b"PK\3\4", "Save it as CSV"),
    ],
)
def test_a_doubtful_roster_is_refused_with_the_cause(data, complaint):
    with pytest.raises(InputError, match=complaint):
        read_roster(data, "roster.csv")


@given(st.lists(st.sampled_from(["ID", "Name", ",", ";", "\n", "\r", '"', "a", "\0", " "])))
def test_any_text_gives_usable_names_or_an_input_error(pieces):
    with suppress(InputError):
        names = [each.name for each in read_roster("".join(pieces).encode(), "roster.csv").students]
        assert all(name and name.isprintable() for name in names)
