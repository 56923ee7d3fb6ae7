from dataclasses import replace

import pytest

from grader.errors import InputError
from grader.model import RubricItem, Status
from grader.service import marking
from grader.service.marks import LineComment
from grader.service.piles import Pile
from grader.service.refusals import Conflict, Forbidden
from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE, WRONG

LONG = RubricItem("long", "Too long", -2)


def release(course):
    course.change(lambda old: replace(old, released=True))


def pile(course, marker=None):
    return Pile.of(course.room, marker or course.instructor, course.assignment, "design")


def test_there_is_no_grade_until_the_mark_and_students_see_it_on_release(course):
    attempt = course.submit("student01", RIGHT)
    assert course.grades() == [None]
    course.mark(attempt, tick=["long"], comment="Split it up.")
    comment = LineComment(
        "comment-1", attempt.number, "design", "main.py", 1, "Here.", "instructor"
    )
    marking.save_comment(course.seen_by("instructor", attempt), comment, "")
    assert (course.grades(), course.standing("student01").final) == ([13], False)
    early = course.seen_by("student01", attempt)
    assert (early.result.score, early.result.checks[-1].status) == (6, Status.UNMARKED)
    assert early.comments == []
    release(course)
    late = course.seen_by("student01", attempt)
    assert (late.result.score, late.comments) == (13, [comment])
    assert late.result.checks[-1].message == "Too long (-2)\nSplit it up."
    assert course.standing("student01").final
    assert ("instructor", "student01", "design: unmarked → 3 (Too long)") in course.log()


def test_changing_an_items_points_changes_everyone_who_has_it(course):
    for number, items in enumerate((["long"], ["long", "names"], ["names"]), 1):
        course.mark(course.submit(f"student0{number}", RIGHT), tick=items)
    where = course.room, course.instructor, course.assignment, "design"
    marking.change_item(*where, LONG, replace(LONG, points=-3))
    assert course.grades() == [12, 11, 14]
    with pytest.raises(Conflict, match="-3"):
        marking.change_item(*where, LONG, replace(LONG, points=-4))
    marking.change_item(*where, replace(LONG, points=-3), None)
    course.restart()
    assert course.grades() == [15, 14, 14]


def test_an_item_added_twice_is_there_once(course):
    attempt, rubrics = course.submit("student01", RIGHT), course.room.rubrics
    first, second = (
        rubrics.add_item(course.assignment, "design", "Globals", -4, by="a") for _ in "12"
    )
    assert first == second
    course.mark(attempt, tick=[first.id, "long"])
    assert course.grades() == [10]


def test_an_assistant_changes_no_item_that_is_used_outside_their_sections(course):
    course.mark(course.submit("student01", RIGHT), tick=["long"])
    where = course.room, course.person("helper", "assistant", ["B"]), course.assignment, "design"
    with pytest.raises(Forbidden):
        marking.change_item(*where, LONG, None)
    with pytest.raises(Forbidden):
        marking.set_start(*where, at_zero=True)
    marking.change_item(*where, RubricItem("names", "Poor names", -1), None)
    assert course.room.rubrics.get(course.assignment)["design"].items == (LONG,)


def test_two_markers_never_overwrite_each_other_and_a_repeat_is_harmless(course):
    attempts = [course.submit(f"student0{number}", RIGHT) for number in (1, 2)]
    helper = course.person("helper", "assistant")
    for _ in range(2):
        course.mark(attempts[1], by=helper, seen=0, tick=["long"])
    both, edit = dict.fromkeys(attempts, 0), marking.Edit(tick=["names"])
    with pytest.raises(Conflict, match="helper has just changed the mark of student02"):
        marking.save(course.room, course.instructor, "design", both, edit)
    assert course.grades() == [None, 13]


def test_two_markers_are_sent_to_different_students(course):
    for number in (1, 2):
        course.submit(f"student0{number}", RIGHT)
    markers = [course.person(f"helper{number}", "assistant") for number in (1, 2, 3)]
    papers = [pile(course, marker).take_next("") for marker in markers]
    assert [paper and paper.label for paper in papers] == ["student01", "student02", None]


def test_a_new_attempt_keeps_the_mark_and_is_flagged_until_it_is_confirmed(course):
    release(course)
    course.mark(course.submit("student01", RIGHT_WHERE_VISIBLE), tick=["long"])
    course.submit("student01", b"%PDF-1.4", "work.pdf")
    assert course.standing("student01").outdated == ()
    second = course.submit("student01", RIGHT)
    flagged = course.standing("student01")
    assert (flagged.grade, flagged.outdated, flagged.final) == (13, ("design",), False)
    assert "new attempt came after marking" in flagged.result.attention[0]
    assert pile(course).take_next("").attempt == second
    course.mark(second)
    confirmed = course.standing("student01")
    assert (confirmed.grade, confirmed.result.attention, confirmed.final) == (13, (), True)


def test_an_override_of_one_check_stays_with_its_attempt(course):
    first = course.submit("student01", RIGHT_WHERE_VISIBLE)
    course.mark(first)
    course.mark(first, "large", sets_score=True, score=3)
    with pytest.raises(InputError, match="from 0 to 4"):
        course.mark(first, "large", sets_score=True, score=30)
    assert course.grades() == [14]
    course.submit("student01", RIGHT_WHERE_VISIBLE + b"\n")
    assert course.grades() == [11]
    assert "set for large was for another" in course.standing("student01").result.attention[-1]
    course.change(lambda old: replace(old, counts="best"))
    assert course.grades() == [14]


def test_groups_hold_the_same_code_or_the_same_mistake(course):
    programs = (
        b"n = int(input())\nprint(n * 2)\n",
        b"# Mine\nvalue=int( input() )\n\nprint(value*2)\n",
        b"n = int(input())\nprint(n + n)\n",
        WRONG,
        b"print(0)\n",
    )
    for number, program in enumerate(programs, 1):
        course.submit(f"student0{number}", program)
    found = pile(course)
    assert [[p.label for p in g.papers] for g in found.same_code] == [["student01", "student02"]]
    assert {tuple(p.label for p in g.papers) for g in found.same_mistake} == {
        ("student04", "student05")
    }


def test_a_request_is_kept_once_and_answered_once(course):
    attempt, appeals = course.submit("student01", RIGHT), course.room.appeals
    for _ in range(2):
        appeals.ask(attempt, "design", attempt.person, "Look at line 1.")
    (appeal,) = appeals.of([attempt])
    for _ in range(2):
        appeals.answer(attempt, appeal.number, "It stands.", by="helper")
    with pytest.raises(Conflict, match="helper has answered"):
        appeals.answer(attempt, appeal.number, "You are right.", by="instructor")
