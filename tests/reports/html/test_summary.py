from dataclasses import replace

import pytest

from grader.adjust import Entry, Rules, Timing, apply
from grader.model import Status
from grader.reports.html.detail import blocks, problems
from grader.reports.html.summary import summarise
from tests.reports.html.samples import FAILED, MENDED, PASSED, result, small_class


def test_an_incomplete_result_is_in_no_figure():
    summary = summarise(small_class())
    assert (summary.graded, summary.median, summary.full_marks) == (3, 60, 1)
    assert [rate.percent for rate in summary.pass_rates] == [100, 33]
    assert summary.needs_a_look == [3]


@pytest.mark.parametrize(("score", "band"), [(0, 0), (29.99, 2), (30, 3), (99.99, 9), (120, 10)])
def test_each_score_falls_in_its_band(score, band):
    assert summarise([result("student01", PASSED, MENDED, score=score)]).bands[band].students == [0]


def test_work_graded_by_hand_is_in_the_scores_but_fails_no_check():
    *others, pdf = small_class()
    summary = summarise([*others, apply(pdf, Rules(), Entry(score=85), Timing())])
    assert (summary.graded, summary.needs_a_look) == (4, [])
    assert [rate.percent for rate in summary.pass_rates] == [100, 33]


def test_unmarked_work_is_in_the_pass_rates_but_not_the_scores():
    summary = summarise([result("student01", PASSED, replace(FAILED, status=Status.UNMARKED))])
    assert (summary.graded, summary.to_mark, summary.reteach.causes) == (0, [0], [])
    assert [rate.check.id for rate in summary.pass_rates] == ["order"]


@pytest.mark.parametrize("status", [Status.SKIPPED, Status.FAILED])
def test_one_cause_that_stops_many_checks_is_told_once(status):
    stopped = [replace(FAILED, id=id, status=status) for id in "abc"]
    assert problems(result("student01", *stopped)) == [stopped]


def test_compiler_output_is_set_apart_from_prose():
    assert blocks("One.\nTwo.") == [(False, "One.\nTwo.")]
    assert blocks("It fails:\n\na.c:1:2: x\n   ^\nMend it.") == [
        (False, "It fails:"),
        (True, "a.c:1:2: x\n   ^"),
        (False, "Mend it."),
    ]
