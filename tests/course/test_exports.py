import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.course import exports, regrade
from grader.model import Adjustment, CheckResult, Result, Status
from grader.reports.table import class_table
from tests.gradebooks.exports import cells


def result(student="student01", score=7.5):
    check = CheckResult("adds", "Adds", Status.FAILED, 0, score or 0, 10)
    return Result("lab", student, (), score is not None, score, 10, score, (check,))


def test_grades_csv_keeps_text_as_text_and_no_grade_blank():
    ungraded = replace(result("Twö;=2+2", None), attention=("@a.pdf\nis a PDF.",))
    data = exports.grades_csv([result("=1+1"), ungraded], {"=1+1": "-One"})
    assert cells(data.decode("utf-8-sig")) == [
        ["student", "name", "score", "max_score", "raw_score", "adds", "adjustments", "attention"],
        ["'=1+1", "'-One", "7.5", "10", "7.5", "7.5", "", ""],
        ["Twö;'=2+2", "", "", "10", "", "", "", "'@a.pdf\\nis a PDF."],
    ]


def test_the_table_shows_names_as_they_are_and_lets_none_act():
    table = class_table([result("007"), result("\x1b[2J\nx", None)])
    assert re.search(r"^007 +7.5/10 +adds$", table, re.MULTILINE)
    assert re.search(r"^\\x1b\[2J\\nx +no grade", table, re.MULTILINE)


@settings(derandomize=True, deadline=None)
@given(st.sets(st.text() | st.sampled_from(["a", "A", "a_2", "../a", "CON", "..", "é" * 300])))
def test_any_names_give_distinct_safe_file_names(students):
    stems = exports.file_stems(students)
    assert len({stem.casefold() for stem in stems.values()}) == len(students)
    for stem in stems.values():
        assert re.fullmatch(r"\w[\w.-]*", stem)
        assert len(stem.encode()) < 200
        assert stem != "CON"


def test_a_regrade_names_who_changed_and_why():
    late = replace(result("b"), score=6.5, adjustments=(Adjustment("late", -1, ""),))
    found = regrade.compare(
        [result("a"), result("b"), result("c", None), result("same"), result("gone")],
        [result("a", 10), late, result("c"), result("same"), result("new")],
    )
    assert [str(change) for change in found.changes] == [
        "a: 7.5 → 10 (adds 7.5 → 10)",
        "b: 7.5 → 6.5 (late 0 → -1)",
        "c: no grade → 7.5",
    ]
    assert (found.added, found.removed) == (["new"], ["gone"])
