"""Which courses get in, and that no two see each other."""

import re

import pytest

from tests.service.lti.school import Lesson, eventually, register, text_of
from tests.service.lti.standin import TEACHER, StandIn
from tests.service.running import RIGHT, WRONG


def test_an_unknown_course_waits_for_approval(school, lms):
    course = lms.add_course("A sandbox")
    link = course.add_link({"assignment": "open"})
    teacher, student = course.enrol("teacher", TEACHER), course.enrol("student01")
    assert f"{school.url}/lti" in text_of(school.launch(lms, course, teacher, link).landed)
    visitor = school.launch(lms, course, student, link)
    assert "not connected to the grader yet" in text_of(visitor.landed)
    assert visitor.get("/assignments/open").status_code == 401
    assert "last opened by Teacher" in text_of(school.owner.get("/lti"))
    classes = len(school.tool.classes.all())
    for _ in range(2):
        school.owner.press(f"/lti/courses/{school.known(course).id}/connect", **{"class": "new"})
    assert len(school.tool.classes.all()) == classes + 1
    assert school.launch(lms, course, student, link).landed.url.path == "/assignments/open"
    assert school.launch(lms, course, teacher, link).landed.url.path == "/assignments/open/class"


@pytest.mark.slow
def test_an_lms_can_be_allowed_to_connect_all_its_courses(school):
    with StandIn("moodle") as lms:
        register(school.owner, lms, admits_all="on")
        course = lms.add_course()
        link = course.add_link({}, f"{school.url}/lti/launch?assignment=double")
        landed = school.launch(lms, course, course.enrol("student01"), link).landed
        assert landed.url.path == "/assignments/double"
        assert school.known(course).class_number != 0
        school.settle(course)


def test_two_courses_never_see_each_other(school, canvas, moodle):
    first, second = Lesson(school, canvas), Lesson(school, canvas)
    first.course.enrol("only-in-first")
    school.refresh(first.course)
    work = first.enter(first.students[0]).hand_in("open", RIGHT)
    second.make_late()
    same_student = second.enter(second.students[0])
    same_student.hand_in("open", WRONG)
    first.shows("student01", 10)
    second.shows("student01", 0)
    for outsider in (same_student, second.staff, school.owner):
        assert outsider.get(work).status_code == outsider.get(f"{work}/file").status_code == 404
        assert "only-in-first" not in outsider.get("/roster").text
    assert "only-in-first" in first.staff.get("/roster").text
    assert first.staff.get("/lti").status_code == 403
    # Ids are an LMS's own, so the same ones from another mean nothing.
    twin = moodle.add_course(id=first.course.id)
    landed = school.launch(moodle, twin, twin.enrol(first.teacher.sub, TEACHER)).landed
    assert "not connected" in text_of(landed)


@pytest.mark.slow
def test_a_further_class_has_links_and_tokens_of_its_own(school, canvas):
    lesson = Lesson(school, canvas)
    token = lesson.classroom.accounts.issue("student01")
    headers = {"Authorization": f"Bearer {token}"}
    address, files = "/api/v1/assignments/open/submissions", {"file": ("main.py", RIGHT)}
    sent = school.visitor().post(address, files=files, headers=headers).json()
    lesson.shows("student01", 10)
    assert school.with_token(token).get(f"/submissions/{sent['id']}").status_code == 200


@pytest.mark.slow
def test_a_launch_signs_out_whoever_was_there(school, canvas):
    lesson = Lesson(school, canvas)
    session = lesson.staff.cookies["grader_session"]
    lesson.staff.launch(canvas, lesson.course, lesson.students[0], lesson.link)
    assert lesson.staff.get("/roster").status_code == 403
    assert lesson.classroom.accounts.by_session(session) is None


@pytest.mark.slow
def test_a_copy_has_its_own_class_and_column(school, lms):
    lesson = Lesson(school, lms)
    lesson.override("student01", 3)
    lesson.shows("student01", 3)
    copy = lms.copy(lesson.course)
    (link,) = copy.links
    student = school.launch(lms, copy, copy.enrol("student01"), link)
    assert student.landed.url.path == "/assignments/open"
    student.hand_in("open", RIGHT)
    eventually(lambda: link.column.scores() == {"student01": 10})
    assert lesson.column.scores() == {"student01": 3}
    stranger = copy.enrol("new-teacher", TEACHER)
    assert "not connected" in text_of(school.launch(lms, copy, stranger, link).landed)
    for teacher in (copy.enrol(lesson.teacher.sub, TEACHER), stranger):
        assert "student01" in school.launch(lms, copy, teacher, link).landed.text


@pytest.mark.slow
def test_a_disconnected_course_is_shut_out_and_its_class_is_kept(school, canvas):
    lesson = Lesson(school, canvas)
    lesson.enter(lesson.students[0]).hand_in("open", RIGHT)
    cell = lesson.shows("student01", 10)
    known = school.known(lesson.course)
    school.owner.press(f"/lti/courses/{known.id}/disconnect")
    assert lesson.staff.get("/roster").status_code == 401
    assert "not connected" in text_of(lesson.enter(lesson.teacher).landed)
    assert re.search(f"Class {known.class_number}, with 2 students", school.owner.get("/lti").text)
    school.owner.press(f"/lti/courses/{known.id}/connect", **{"class": known.class_number})
    lesson.override("student01", 9)
    lesson.shows("student01", 9)
    assert cell.attempts == 1


@pytest.mark.slow
def test_a_class_takes_one_course(school, canvas):
    taken = school.known(Lesson(school, canvas).course).class_number
    course = canvas.add_course()
    school.launch(canvas, course, course.enrol("teacher", TEACHER))
    answer = school.owner.press(
        f"/lti/courses/{school.known(course).id}/connect", **{"class": taken}
    )
    assert "connected to another course" in text_of(answer)
