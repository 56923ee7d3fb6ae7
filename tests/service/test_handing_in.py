"""Teams, deadlines and limits."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from grader.errors import InputError
from grader.service.refusals import NotAccepted
from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE, WRONG


def day(offset):
    return f"{datetime.now(timezone.utc) + timedelta(days=offset):%Y-%m-%d %H:%M}"


def set_due(course, offset):
    late = {"percent_per_day": 20}
    course.change(lambda old: old.with_adjustments(due=day(offset), timezone="UTC", late=late))


def scores(course):
    return [s.result and s.result.score for s in course.room.standings(course.assignment)]


def test_a_team_hands_in_once_and_shares_its_grade_and_its_extension(course):
    course.submit("student01", WRONG)
    for name in ("student02", "student03"):
        course.person(name)
    course.set_teams(Red=["student01", "student02"])
    course.mark(course.submit("student02", RIGHT), tick=["long"])
    set_due(course, -0.5)
    assert course.grades() == [10, 10, None]
    course.change(lambda old: old.with_entry("student01", {"extension": day(1)}))
    assert course.grades() == [13, 13, None]
    assert len(course.standing("student02").attempts) == 2


def test_work_stays_with_the_team_when_its_sender_moves(course):
    for name in ("student01", "student02", "student03"):
        course.person(name)
    course.set_teams(Red=["student01", "student02"])
    course.mark(course.submit("student02", RIGHT))
    course.set_teams(Blue=["student02", "student03"])
    assert course.grades() == [15, None, None]
    with pytest.raises(InputError, match="in both"):
        course.set_teams(Red=["student03"], Blue=["student03"])
    assert ("instructor", "", "Team Red: student01 and student02 → student01.") in course.log()


def test_the_later_of_an_extension_and_the_due_date_holds(course):
    course.submit("student01", RIGHT)
    set_due(course, -5)
    course.change(lambda old: old.with_entry("student01", {"extension": day(-1.5)}))
    assert scores(course) == [4]
    set_due(course, -0.5)
    assert scores(course) == [7]
    set_due(course, -5)
    assert scores(course) == [4]


def test_days_late_spares_the_attempts_that_were_on_time(course):
    course.submit_earlier("student01", RIGHT_WHERE_VISIBLE, days=9)
    course.submit("student01", RIGHT)
    set_due(course, -5)
    course.change(lambda old: old.with_entry("student01", {"days_late": 2}))
    assert scores(course) == [4]
    course.change(lambda old: replace(old, counts="best"))
    assert scores(course) == [6]


def test_attempts_are_limited_for_the_team_and_a_pdf_uses_none(course):
    for name in ("student01", "student02"):
        course.person(name)
    course.set_teams(Red=["student01", "student02"])
    course.change(lambda old: replace(old, max_attempts=1))
    course.submit("student01", b"%PDF-1.4", "work.pdf")
    course.submit("student01", WRONG)
    with pytest.raises(NotAccepted, match="1 attempt allowed"):
        course.submit("student02", RIGHT)
    course.change(lambda old: replace(old, extra_attempts={"student01": 1}))
    course.submit("student02", RIGHT)
    assert scores(course) == [10, 10]


def test_nothing_is_accepted_after_closing_but_under_an_extension(course):
    set_due(course, -5)
    course.change(lambda old: replace(old, closes=day(-1)))
    with pytest.raises(NotAccepted, match="closed on"):
        course.submit("student01", RIGHT)
    course.change(lambda old: old.with_entry("student01", {"extension": day(1)}))
    course.submit("student01", RIGHT)
    with pytest.raises(InputError, match="closing date is before"):
        set_due(course, 0)


def test_the_quota_counts_each_distinct_upload(course):
    course.change(lambda old: replace(old, quota_mb=0.01))
    for _ in range(2):
        course.submit("student01", RIGHT + b"#" * 6000)
    with pytest.raises(NotAccepted, match=r"quota of 0\.01 MB"):
        course.submit("student01", WRONG + b"#" * 6000)
    course.submit("student02", WRONG + b"#" * 6000)


def test_a_lone_header_does_not_displace_a_program(course):
    course.edit_spec("language: python", "language: c")
    source = (
        b'#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }\n'
    )
    course.submit("student01", source, "main.c")
    header = course.submit("student01", b"int twice(int n);\n", "twice.h")
    assert scores(course) == [10]
    assert course.seen_by("student01", header).passed_over
