import json
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.adjust import SCHEMA, Entry, Timing, apply, entries_for, read_adjustments
from grader.adjust.dates import read_written_time, read_written_times
from grader.adjust.people import Person
from grader.errors import InputError
from grader.model import Result
from tests.support import ROOT

POLICY = """\
format: 1
due: 2026-10-31 23:59
timezone: America/Chicago
late: {percent_per_day: 10, max_percent: 30}
"""


def rules(text=POLICY):
    return read_adjustments(text.encode(), "adjust.yaml")


def result(score=40):
    return Result("lab", "student01", (), score is not None, score, 50, score, ())


def test_the_published_schema_is_the_one_in_use():
    assert json.loads((ROOT / "specs/adjust.schema.json").read_text()) == SCHEMA


@pytest.mark.parametrize(
    ("submitted", "score"),
    [
        (datetime(2026, 10, 31, 23, 59, 59), 40),
        (datetime(2026, 11, 1, 0, 0), 35),
        (datetime(2026, 11, 1, 4, 59, tzinfo=timezone.utc), 40),
        (datetime(2026, 11, 1, 5, 0, tzinfo=timezone.utc), 35),
        # The clocks went back, so this is over 24 hours but still the first day.
        (datetime(2026, 11, 1, 23, 30), 35),
        (datetime(2026, 11, 2, 0, 0), 30),
        (datetime(2026, 12, 1), 25),
    ],
)
def test_each_day_started_costs_its_share(submitted, score):
    after = apply(result(), rules(), None, Timing(submitted))
    assert (after.score, after.raw_score) == (score, 40)


def test_grace_and_extensions():
    lenient = rules(
        POLICY.replace("max_percent: 30", "grace_minutes: 5")
        + "students: {a: {extension: 2026-11-03}}"
    )
    assert apply(result(), lenient, None, Timing(datetime(2026, 11, 1, 0, 4))).score == 40
    entry = lenient.students["a"]
    assert apply(result(), lenient, entry, Timing(datetime(2026, 11, 3, 22))).score == 40
    assert apply(result(), lenient, entry, Timing(datetime(2026, 11, 4, 22))).score == 35


def test_a_late_mark_without_a_time_is_one_day_and_says_so():
    marked = Timing(marked_late=True)
    after = apply(result(), rules(), None, marked)
    assert (after.score, "one day late" in after.attention[0]) == (35, True)
    assert apply(result(), rules(), Entry(days_late=2), marked).score == 30
    assert apply(result(), rules(), Entry(extension=rules().due), marked).score == 40
    assert apply(result(), rules("format: 1"), None, marked) == result()


def test_an_override_is_final_and_can_grade_what_the_grader_could_not():
    late = Timing(datetime(2026, 12, 1))
    assert apply(result(), rules(), Entry(score=0), late).score == 0
    by_hand = apply(result(None), rules(), Entry(score=45, comment="Read on paper."), late)
    assert (by_hand.complete, by_hand.score, by_hand.raw_score) == (True, 45, None)
    assert [change.kind for change in by_hand.adjustments] == ["override", "comment"]
    assert apply(result(None), rules(), None, late) == result(None)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 5000), st.integers(-9000, 9000), st.integers(0, 9000))
def test_later_is_never_better_and_adjustments_add_up(cents, minutes, more):
    policy = rules()
    timings = [Timing(policy.due + timedelta(minutes=m)) for m in (minutes, minutes + more)]
    sooner, later = (apply(result(cents / 100), policy, None, timing) for timing in timings)
    assert 0 <= later.score <= sooner.score <= cents / 100
    assert later.score == round(later.raw_score + sum(a.points for a in later.adjustments), 2)
    assert apply(later, policy, None, timings[1]) == later


@pytest.mark.parametrize(
    "due",
    [
        "2026-10-31",
        "2026/10/31 11:59 pm",
        "2026-10-31T23:59:59",
        "2026-11-01 04:59Z",
        "31 Oct 2026",
        "31.10.2026",
        "10/31/2026 23:59",
        "October 31, 2026 11:59 PM",
    ],
)
def test_ways_to_write_one_deadline(due):
    assert rules(POLICY.replace("2026-10-31 23:59", due)).due == rules().due


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("timezone: America/Chicago\n", "", "adjust.yaml:2: a date needs a time zone"),
        ("Chicago", "Chicgo", "adjust.yaml:3: .*Did you mean 'America/Chicago'"),
        ("America/Chicago", "EST", "by region and city"),
        ("2026-10-31", "01/02/2026", "written like 2026-09-14"),
        ("10-31", "02-30", "is not a date"),
        ("max_percent", "max_precent", "adjust.yaml:4: .*Did you mean 'max_percent'"),
        ("30}", "30}\nstudents: {a: {extension: 2025-11-03}}", "before the due date"),
    ],
)
def test_a_bad_file_names_the_line_and_the_fix(old, new, message):
    with pytest.raises(InputError, match=message):
        rules(POLICY.replace(old, new))


def test_an_entry_finds_its_student_by_label_id_or_name():
    people = [
        Person("onestudent (4101)", "onestudent", (), "Canvas", "4101"),
        Person("b", "Student Two", ("s2",)),
        Person("c", "Student Two", ("s3",)),
    ]

    def find(*keys):
        lines = "".join(f"\n  {key}: {{score: 1}}" for key in keys)
        return [list(part) for part in entries_for(rules(f"format: 1\nstudents:{lines}"), people)]

    assert find("4101", "S2", "c", "d") == [["onestudent (4101)", "b", "c"], ["d"]]
    assert find("Student One") == find("One, Student") == [["onestudent (4101)"], []]
    with pytest.raises(InputError, match="could be b or c"):
        find("Student Two")
    with pytest.raises(InputError, match="already has an entry"):
        find("b", "s2")


@pytest.mark.parametrize(
    "text",
    [
        "Sep 14, 2026 905 PM",
        "Sept. 14, 2026 9_05\u202fp.m.",
        "Monday, 14 September 2026, 9:05 PM",
        "14 septembre 2026 21 h 05",
        "14 de septiembre de 2026 2105",
        "Montag, 14. September 2026, 21:05",
        "2026-09-14 21:05:00",
        "2026/09/14 21:05",
        "14-Sep-2026 21:05",
        "poniedziałek, 14 września 2026, 21:05",
        "maanantai, 14. syyskuuta 2026, 21.05",
        "2026. szeptember 14., hétfő, 21:05",
        "14 Eylül 2026, Pazartesi, 21:05",
        "2026年09月14日(週一) 下午9:05",
        "2026년 9월 14일(월) 오후 9:05",
    ],
)
def test_times_as_an_lms_writes_them(text):
    assert read_written_time(text) == datetime(2026, 9, 14, 21, 5)


@pytest.mark.parametrize(
    ("text", "month"),
    [("sobota, 14 listopada", 11), ("srijeda, 14. listopada", 10), ("14. marraskuuta", 11)],
)
def test_a_months_name_that_looks_like_anothers(text, month):
    assert read_written_time(f"{text} 2026, 21:05").month == month


@pytest.mark.parametrize(
    "text", ["-", "14 listopada 2026 9:05", "01/02/2026 9:05", "31 Sep 2026 905", "1 Xyz 2026 905"]
)
def test_a_time_is_never_guessed(text):
    assert read_written_time(text) is None


@pytest.mark.parametrize(
    "texts",
    [
        ["9/2/2026 21:05", "9/14/2026 9:05 PM"],
        ["02/09/26 21:05", "14/09/26 21:05"],
        ["2.9.2026 21:05"],
    ],
)
def test_a_spreadsheets_times_are_read_when_the_order_is_clear(texts):
    assert read_written_times(texts)[0] == datetime(2026, 9, 2, 21, 5)


def test_an_override_above_the_points_asks_for_a_look():
    assert "above" in apply(result(), rules(), Entry(score=900), Timing()).attention[0]
