from dataclasses import replace

import pytest

from grader.errors import InputError
from grader.model import RubricItem, SourceFile
from grader.service import marking
from grader.service.refusals import Conflict
from grader.service.regrades import fingerprint
from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE


def shown(moves):
    return [f"{move.student}: {move.before} → {move.after}" for move in moves if move.changed]


def test_a_regrade_counts_only_once_it_is_applied_and_keeps_the_marks(course):
    course.mark(course.submit("student01", RIGHT), tick=["long"])
    course.mark(course.submit("student02", RIGHT_WHERE_VISIBLE))
    course.edit_spec('"146102"', '"73053"')
    first = ["student01: 13 / 15 → 9 / 15", "student02: 11 / 15 → 15 / 15"]
    assert shown(course.propose()) == first
    course.restart()
    assert course.grades() == [13, 11]
    course.apply()
    assert course.grades() == [9, 15]
    assert ("instructor", "student01", "Regrade: 13 / 15 → 9 / 15") in course.log()
    assert shown(course.propose()) == []
    course.apply()
    regrades = course.room.regrades
    assert [shown(regrades.moves(course.assignment, r)) for r in regrades.all("double")] == [
        [],
        first,
    ]


def test_a_grade_whose_share_falls_is_listed_though_its_points_stay(course):
    course.mark(course.submit("student01", RIGHT_WHERE_VISIBLE))
    course.edit_spec("points: 4", "points: 9")
    (move,) = course.propose()
    assert (str(move.before), str(move.after), move.points_of_percent) == (
        "11 / 15",
        "11 / 20",
        -18.33,
    )


def test_a_score_set_by_hand_keeps_its_share_of_a_new_total_and_says_so(course):
    course.submit("student01", RIGHT)
    attempt = course.submit("student02", RIGHT_WHERE_VISIBLE)
    course.change(lambda old: old.with_entry("student01", {"score": 12}))
    course.mark(attempt)
    course.mark(attempt, "large", sets_score=True, score=2)
    course.edit_spec("points: 4", "points: 9")
    assert course.grades() == [12, 13]
    assert shown(course.propose()) == [
        "student01: 12 / 15 → 16 / 20",
        "student02: 13 / 15 → 15.5 / 20",
    ]
    course.apply()
    assert "set to 12 out of 15" in course.standing("student01").result.attention[0]


def test_a_specs_changes_to_the_items_wait_for_the_regrade_and_spare_the_markers(course):
    course.mark(course.submit("student01", RIGHT), tick=["long", "names"])
    names = RubricItem("names", "Poor names", -1)
    where = course.room, course.instructor, course.assignment, "design"
    marking.change_item(*where, names, replace(names, points=-0.5))
    course.edit_spec("points: -2", "points: -4")
    assert course.grades() == [12.5]
    assert shown(course.propose()) == ["student01: 12.5 / 15 → 10.5 / 15"]
    course.apply()
    assert course.grades() == [10.5]


def test_a_list_that_has_changed_since_it_was_read_is_not_applied(course):
    attempt = course.submit("student01", RIGHT)
    course.edit_spec('"146102"', '"0"')
    seen = fingerprint(course.propose())
    course.mark(attempt)
    with pytest.raises(Conflict, match="Look at it again"):
        course.room.regrades.apply(course.assignment, seen, by="instructor")
    course.room.regrades.discard("double", by="instructor")
    assert course.grades() == [15]


def test_reloading_drops_a_regrade_under_the_spec_that_it_replaces(course):
    course.mark(course.submit("student01", RIGHT))
    course.edit_spec('"146102"', '"0"')
    course.propose()
    course.edit_spec('"0"', '"146102"')
    course.apply()
    assert course.grades() == [15]
    assert [version.number for version in course.room.specs.versions("double")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("old", "new"), [("kind: io", "kind: oi"), ("name: double", "name: twice")]
)
def test_a_spec_that_cannot_be_used_leaves_the_last_one_in_use(course, old, new):
    before = course.assignment
    with pytest.raises(InputError, match=new.split()[1]):
        course.edit_spec(old, new)
    assert course.assignment is before


def test_a_regrade_waits_for_new_work(course):
    course.submit("student01", RIGHT)
    course.room.regrade(course.assignment, approved=True, by="instructor")
    course.room.submit(course.assignment, course.person("student02"), SourceFile("main.py", RIGHT))
    assert course.room.submissions.next_in_line(["double"], ()).student == "student02"
    course.grade()
    assert [each.state for each in course.room.regrades.all("double")] == ["applied"]
