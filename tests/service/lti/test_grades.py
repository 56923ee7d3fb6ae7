"""Grades on their way to the LMS."""

import time
from dataclasses import replace
from itertools import pairwise

import pytest

from grader.service.lti import outgoing
from tests.service.lti.listener import Answer, Listener
from tests.service.lti.school import Lesson, eventually, register, text_of
from tests.service.lti.standin import SPEC, StandIn
from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE, WRONG


def on_scores(lms, *faults):
    """The next posts of scores meet these faults, one each."""
    left = list(faults)
    lms.fault = lambda asked: left.pop(0) if left and asked.path.endswith("/scores") else None


def test_a_grade_arrives_rescaled_and_follows_each_change(school, lms):
    lesson = Lesson(school, lms)
    lesson.column.maximum = 100
    lesson.enter(lesson.students[0]).hand_in("open", RIGHT_WHERE_VISIBLE)
    lesson.shows("student01", 60)
    for score in (7, 8):
        lesson.override("student01", score)
        lesson.shows("student01", score * 10)
    assert len(lms.posts()) == 3
    assert list(lesson.column.cells) == ["student01"]
    assert "student01 Student01 sent 8 / 10" in text_of(lesson.staff.get(lesson.page))


def test_nothing_is_sent_before_release_and_then_with_its_real_time(school, canvas):
    lesson = Lesson(school, canvas, "double")
    before = time.time()
    lesson.enter(lesson.students[0]).hand_in("double", RIGHT_WHERE_VISIBLE)
    after = time.time()
    lesson.override("student02", 3)
    for name in ("student01", "student02"):
        lesson.reaches(name, "held", "Not released yet")
    assert canvas.posts() == []
    lesson.change(lambda s: replace(s, released=True))
    assert before - 0.001 <= lesson.shows("student01", 6).submitted <= after
    assert lesson.shows("student02", 3).attempts == 0


def test_nothing_unmarked_is_sent(school, canvas):
    lesson = Lesson(school, canvas, "marked")
    lesson.change(lambda s: replace(s, released=True))
    lesson.enter(lesson.students[0]).hand_in("marked", RIGHT)
    lesson.reaches("student01", "held", "Not marked yet")
    assert canvas.posts() == []


def test_only_the_newest_is_sent_and_not_one_hidden_since_it_queued(school, canvas):
    lesson = Lesson(school, canvas, "double")
    lesson.staff.press(f"{lesson.page}/pause", paused="yes")
    lesson.change(lambda s: replace(s, released=True))
    for score in (1, 2):
        lesson.override("student01", score)
        eventually(lambda: lesson.reaches("student01", "waiting").wanted.score == score)  # noqa: B023
    with lesson.classroom.database.writing():
        lesson.change(lambda s: replace(s, released=False))
        lesson.sync.columns.pause(lesson.sync.columns.all()[0], False)
    lesson.reaches("student01", "held")
    assert canvas.posts() == []
    lesson.change(lambda s: replace(s, released=True))
    assert lesson.shows("student01", 2).history == [2]


@pytest.mark.slow
def test_a_regrade_or_an_override_is_not_a_new_attempt(school, canvas, tmp_path):
    lesson = Lesson(school, canvas)
    student = lesson.enter(lesson.students[0])
    student.hand_in("open", RIGHT_WHERE_VISIBLE)
    submitted = lesson.shows("student01", 6).submitted
    spec = tmp_path / "open.yaml"
    spec.write_text((school.data.parent / "open.yaml").read_text().replace("146102", "73053"))
    lesson.classroom.specs.places = {"open": str(spec)}
    lesson.classroom.reload("open", by="a test")
    lesson.classroom.regrade(lesson.classroom.assignments["open"], approved=True, by="a test")
    cell = lesson.shows("student01", 10)
    lesson.override("student01", 9)
    lesson.shows("student01", 9)
    assert (cell.attempts, cell.submitted) == (1, submitted)
    lesson.override("student01", None)
    student.hand_in("open", WRONG)
    lesson.shows("student01", 0)
    assert cell.attempts == 2
    assert cell.submitted > submitted


@pytest.mark.slow
def test_a_withdrawn_grade_is_erased(school, lms):
    lesson = Lesson(school, lms)
    lesson.override("student01", 4)
    lesson.shows("student01", 4)
    lesson.override("student01", None)
    assert lesson.shows("student01", None).attempts == 0


@pytest.mark.slow
def test_the_grader_takes_off_lateness_where_the_lms_has_no_due_date(school, canvas):
    lesson = Lesson(school, canvas)
    lesson.make_late()
    lesson.enter(lesson.students[0]).hand_in("open", RIGHT)
    lesson.shows("student01", 9)
    assert school.visitor().pick(canvas, lesson.course, lesson.teacher, "open").column.due is None


def test_with_two_due_dates_a_late_grade_waits_for_the_instructors_choice(school, canvas):
    lesson = Lesson(school, canvas)
    lesson.column.due = "2020-01-01T00:00:00Z"
    lesson.make_late(days=2)
    lesson.enter(lesson.students[0]).hand_in("open", RIGHT)
    lesson.reaches("student01", "held", "Choose who takes off the penalty")
    assert canvas.posts() == []
    lesson.staff.press(f"{lesson.page}/lateness", side="lms")
    lesson.shows("student01", 10)
    lesson.staff.press(f"{lesson.page}/lateness", side="grader")
    assert lesson.shows("student01", 8).attempts == 1


@pytest.mark.parametrize("fault", ["lose the reply", "lose the request"])
@pytest.mark.slow
def test_a_lost_message_makes_one_attempt_even_with_an_equal_score(school, canvas, fault):
    lesson = Lesson(school, canvas)
    student = lesson.enter(lesson.students[0])
    for attempts, program in enumerate((RIGHT, RIGHT + b"# again\n"), 1):
        on_scores(canvas, fault)
        student.hand_in("open", program)
        eventually(lambda: len(canvas.posts()) == 2 * attempts)  # noqa: B023
        assert lesson.shows("student01", 10).attempts == attempts


@pytest.mark.slow
def test_an_old_post_that_arrives_late_does_not_undo_a_newer_grade(school, lms):
    lesson = Lesson(school, lms)
    lesson.override("student01", 5)
    lesson.shows("student01", 5)
    on_scores(lms, "arrive late")
    lesson.override("student01", 7)
    lesson.reaches("student01", "waiting", "No answer came")
    lesson.override("student01", 5)
    lesson.reaches("student01", "sent")
    time.sleep(lms.late_seconds + 0.2)
    assert lesson.column.scores() == {"student01": 5}


@pytest.mark.slow
def test_delays_grow_and_the_reason_is_shown(school, canvas, monkeypatch):
    lesson = Lesson(school, canvas)
    monkeypatch.setattr(outgoing, "SECONDS", 1)
    times, faults = [], ["refuse", "throttle", "answer late"]

    def fault(asked):
        if asked.path.endswith("/scores"):
            times.append(time.time())
            return faults.pop(0) if faults else None
        return None

    canvas.fault = fault
    lesson.override("student01", 5)
    lesson.reaches("student01", "waiting", "did not answer in 1 seconds")
    assert "Tried 3 times" in text_of(lesson.staff.get(lesson.page))
    lesson.shows("student01", 5)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert all(gap >= least for gap, least in zip(gaps, (1, 2, 4), strict=True))


@pytest.mark.slow
def test_a_failure_that_needs_a_person_is_shown_and_can_be_sent_again(school, canvas):
    lesson = Lesson(school, canvas)
    lesson.column.published = False
    lesson.override("student01", 5)
    lesson.reaches("student01", "failed")
    assert "1 failed" in text_of(lesson.staff.get("/lti/course"))
    assert "This assignment is still unpublished" in text_of(lesson.staff.get(lesson.page))
    lesson.column.published = True
    lesson.staff.press(f"{lesson.page}/send", which="unsent")
    cell = lesson.shows("student01", 5)
    cell.score = 1
    lesson.staff.press(f"{lesson.page}/send", which="all")
    lesson.shows("student01", 5)


@pytest.mark.slow
def test_an_expired_token_is_renewed_and_a_withheld_scope_is_explained(school, lms):
    lesson = Lesson(school, lms)
    lesson.override("student01", 1)
    lesson.shows("student01", 1)
    lms.tokens.clear()
    lms.withheld = {f"{SPEC}/lti-ags/scope/score"}
    lesson.override("student02", 2)
    lesson.reaches("student02", "waiting", "does not let the grader send grades")
    lms.withheld = set()
    lesson.shows("student02", 2)


@pytest.mark.slow
def test_a_column_at_an_unregistered_address_gets_nothing(school, canvas):
    lesson = Lesson(school, canvas)
    with Listener(lambda _: Answer({})) as decoy:
        visitor = school.visitor()
        state, claims = visitor.begin(canvas, lesson.course, lesson.students[0], lesson.link)
        endpoint = claims[f"{SPEC}/lti-ags/claim/endpoint"]
        endpoint["lineitem"] = endpoint["lineitem"].replace(canvas.url, decoy.url)
        visitor.finish(state, canvas.sign(claims))
        lesson.override("student01", 5)
        lesson.reaches("student01", "failed", "not one of its registered addresses")
        assert decoy.asked == []


@pytest.mark.slow
def test_columns_are_found_unopened_and_made_for_a_link_that_has_none(school, lms):
    lesson = Lesson(school, lms)
    lesson.course.add_column(5, "Another tool's")
    second = school.visitor().pick(lms, lesson.course, lesson.teacher, "open")
    bare = lesson.course.add_link({"assignment": "double"})
    school.launch(lms, lesson.course, lesson.students[0], bare)
    school.settle(lesson.course)
    school.refresh(lesson.course)
    labels = [column.label for column in lesson.course.columns.values()]
    assert labels == ["Open doubling", "Another tool's", "Open doubling", "Doubling"]
    lesson.override("student01", 5)
    eventually(lambda: second.column.scores() == lesson.column.scores() == {"student01": 5})


@pytest.mark.slow
def test_the_queue_and_the_key_outlast_a_restart(new_school):
    with StandIn("moodle") as lms:
        register(new_school.owner, lms)
        lesson = Lesson(new_school, lms)
        keys = new_school.owner.get("/lti/jwks").json()
        lms.fault = lambda _: "refuse"
        lesson.override("student01", 5)
        lesson.reaches("student01", "waiting", "503")
        new_school.restart()
        lms.fault = lambda _: None
        lesson.shows("student01", 5)
        assert new_school.visitor().get("/lti/jwks").json() == keys
        assert "Programming 1" in text_of(lesson.staff.get("/lti/course"))
