from dataclasses import replace

import pytest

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


def test_mistakes_are_grouped_by_check_and_id_with_the_commonest_first():
    other = replace(FAILED, mistake="wrong-player", mistake_title="The wrong total is wiped")
    results = [result("student01", other), result("student02", FAILED), result("student03", FAILED)]
    found = [(mistake.title, mistake.students) for mistake in summarise(results).mistakes]
    assert found == [("The total is kept", [1, 2]), ("The wrong total is wiped", [0])]


@pytest.mark.parametrize("status", [Status.SKIPPED, Status.FAILED])
def test_one_cause_that_stops_many_checks_is_told_once(status):
    stopped = [replace(FAILED, id=id, status=status, mistake="compile") for id in "abc"]
    assert problems(result("student01", *stopped)) == [stopped]
    (mistake,) = summarise([result("student01", *stopped)]).mistakes
    assert (mistake.students, mistake.check_ids) == ([0], ["a", "b", "c"])


def test_compiler_output_is_set_apart_from_prose():
    assert blocks("One.\nTwo.") == [(False, "One.\nTwo.")]
    assert blocks("It fails:\n\na.c:1:2: x\n   ^\nMend it.") == [
        (False, "It fails:"),
        (True, "a.c:1:2: x\n   ^"),
        (False, "Mend it."),
    ]
