"""Roles, the roster, and joining the LMS's people to those already in a class."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.service.lti import identity
from grader.service.lti.messages import Member
from grader.service.people import clean_name
from tests.service.lti.school import Lesson, eventually, text_of
from tests.service.lti.standin import ASSISTANT, CLAIM, LEARNER, ROLE, TEACHER
from tests.service.running import RIGHT

INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"


@pytest.fixture
def existing(school):
    """A class that was run with links before its LMS course came."""
    number = max(school.tool.classes.all()) + 1
    return number, school.tool.classes.get(number)


def names(classroom):
    return [student.name for student in classroom.people.students()]


def joined(school, course, user):
    sync = school.sync(course)
    return sync.classroom.member(sync.members.of_subject(user.sub).person)


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        (LEARNER, "student"),
        (["Learner"], "student"),
        (TEACHER, "instructor"),
        (ASSISTANT, "assistant"),
        ([*LEARNER, f"{INSTITUTION}#Instructor", f"{INSTITUTION}#Administrator"], "student"),
        ([f"{ROLE}/Learner#Instructor"], "student"),
        ([f"{ROLE}#Mentor", f"{INSTITUTION}#Student"], None),
        (["https://elsewhere.example/membership#Instructor"], None),
        ([], None),
    ],
)
def test_roles(roles, role):
    assert identity.role_of(roles) == role


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(min_size=1), st.text(max_size=300), st.text())
def test_whatever_the_lms_says_of_someone_gives_a_usable_name(subject, login, sections):
    message = {f"{CLAIM}/custom": {"login": login, "sections": sections}}
    member = Member.model_validate({"user_id": subject, "roles": LEARNER, "message": [message]})
    assert clean_name(identity.of_member(member).name)


@pytest.mark.slow
def test_the_roster_is_read_page_by_page_and_follows_the_course(school, lms):
    lesson = Lesson(school, lms, students=120)
    assert len(names(lesson.classroom)) == 120
    leaver = lesson.enter(lesson.students[0])
    work = leaver.hand_in("open", RIGHT)
    del lesson.course.users["student01"]
    lesson.course.enrol("observer", [f"{ROLE}#Mentor"] if lms.canvas else LEARNER)
    school.refresh(lesson.course)
    assert "student01" not in names(lesson.classroom)
    assert len(names(lesson.classroom)) == (119 if lms.canvas else 120)
    assert leaver.get(work).status_code == 401
    returned = lesson.course.enrol("student01")
    school.refresh(lesson.course)
    assert joined(school, lesson.course, returned).role == "student"
    assert lesson.enter(returned).get(work).status_code == 200


@pytest.mark.slow
def test_a_roster_that_is_cut_short_or_empty_drops_nobody(school, canvas):
    lesson = Lesson(school, canvas, students=60)
    canvas.fault = lambda asked: "refuse" if "from" in asked.query else None
    school.refresh(lesson.course)
    assert "503" in lesson.sync.roster.problem
    lesson.course.users.clear()
    school.refresh(lesson.course)
    assert "roster was empty" in text_of(lesson.staff.get("/lti/course"))
    assert len(names(lesson.classroom)) == 60


def test_people_join_by_an_exact_id_and_never_by_name_or_address(school, lms, existing):
    number, classroom = existing
    for name in ("login1", "1002", "student03@example.edu", "Student Four", "login5", "100"):
        classroom.people.add(name, "Student Four", by="a test")
    token = classroom.accounts.issue("login1")
    work = school.with_token(token).hand_in("open", RIGHT)
    course = lms.add_course()
    by_login = course.enrol("a", login="LOGIN1")
    by_number = course.enrol("b", number="1002")
    others = [
        course.enrol("c", email="student03@example.edu"),
        course.enrol("d", name="Student Four"),
        course.enrol("e", login="login"),
        course.enrol("f", number="0100"),
    ]
    teacher = school.connect(lms, course, number)
    link = school.visitor().pick(lms, course, teacher, "open")
    school.launch(lms, course, teacher, link)
    school.settle(course)
    assert [joined(school, course, user).name for user in (by_login, by_number)] == [
        "login1",
        "1002",
    ]
    assert all(school.sync(course).members.of_subject(user.sub).made_here for user in others)
    assert len(names(classroom)) == 10
    eventually(lambda: link.column.scores() == {"a": 10})
    for visitor in (school.launch(lms, course, by_login, link), school.with_token(token)):
        assert visitor.get(work).status_code == 200
    by_login.login, by_login.name = "login5", "Renamed"
    assert school.launch(lms, course, by_login, link).get(work).status_code == 200


@pytest.mark.slow
def test_an_id_in_doubt_joins_nobody_until_the_instructor_says(school, moodle, existing):
    number, classroom = existing
    entry = classroom.people.add("1001", by="a test")
    classroom.people.add("login2", ids={"login": "login2", "number": "1002"}, by="a test")
    classroom.people.add("head", role="instructor", by="a test")
    course = moodle.add_course()
    users = [
        course.enrol(sub, number=n) for sub, n in (("a", "1001"), ("b", "1001"), ("c", "1002"))
    ]
    users.append(course.enrol("d", login="head"))
    teacher = school.connect(moodle, course, number)
    assert all(school.sync(course).members.of_subject(user.sub).made_here for user in users)
    assert joined(school, course, users[-1]).role == "student"
    link = course.add_link({})
    school.launch(moodle, course, users[1], link)
    assert joined(school, course, users[1]).name == "b"
    staff = school.launch(moodle, course, teacher, link)
    assert "No exact id joins 2 students" in text_of(staff.get("/lti/course"))
    staff.press("/lti/course/join", entry=entry.id, newcomer=joined(school, course, users[0]).id)
    assert joined(school, course, users[0]).id == entry.id
    assert "a" not in names(classroom)


@pytest.mark.slow
def test_email_addresses_are_matched_when_the_instructor_asks(school, moodle, existing):
    number, classroom = existing
    classroom.people.add("student01@example.edu", by="a test")
    course = moodle.add_course()
    course.enrol("a", email="student01@example.edu")
    school.connect(moodle, course, number, by_email="on")
    assert names(classroom) == ["student01@example.edu"]


@pytest.mark.slow
def test_a_canvas_assistant_is_held_to_their_sections(school, canvas):
    lesson = Lesson(school, canvas)
    lesson.students[0].sections, lesson.students[1].sections = ["Lab A"], ["Lab B"]
    school.refresh(lesson.course)
    for name in ("student01", "student02"):
        lesson.override(name, 5)
        lesson.shows(name, 5)
    user = lesson.course.enrol("assistant", ASSISTANT, sections=["Lab A"], own_sections_only=True)
    assistant = lesson.enter(user)
    page = assistant.get(lesson.page).text
    assert ("student01" in page, "student02" in page) == (True, False)
    user.own_sections_only = False
    assert "student02" in lesson.enter(user).get(lesson.page).text
    lesson.change(lambda s: replace(s, anonymous=True))
    page = text_of(assistant.get(lesson.page))
    assert (page.count("sent 5 / 10"), "student01" in page.lower()) == (2, False)


@pytest.mark.slow
def test_a_moodle_teacher_who_may_not_edit_is_an_assistant(school, moodle):
    lesson = Lesson(school, moodle)
    user = lesson.course.enrol("marker", TEACHER, edits=False)
    lesson.enter(user)
    school.settle(lesson.course)
    lesson.enter(user)
    assert joined(school, lesson.course, user).role == "assistant"
    assert "marker" not in names(lesson.classroom)


@pytest.mark.slow
def test_a_role_follows_the_lms_when_the_lms_changes_it(school, canvas):
    lesson = Lesson(school, canvas)
    user = lesson.course.enrol("second", TEACHER)
    visitor = lesson.enter(user)
    lesson.classroom.people.update(
        joined(school, lesson.course, user).id, by="a test", role="assistant"
    )
    lesson.enter(user)
    assert joined(school, lesson.course, user).role == "assistant"
    user.roles = LEARNER
    school.refresh(lesson.course)
    assert visitor.get("/lti/course").status_code == 403
