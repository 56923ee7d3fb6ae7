from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader import adjust, scoring
from grader.adjust import Entry, Mark, Rules, Timing, apply_marks, grade_of, rubrics_of
from grader.errors import InputError
from grader.model import Assignment, Bundle, Check, Result, Rubric, RubricItem, Status, Verdict

FAULTS = Rubric((RubricItem("long", "main is long", -2), RubricItem("names", "Poor names", -4)))
MERITS = Rubric((RubricItem("tested", "It has tests", 3),), starts_at_zero=True)
CHECKS = (
    Check("copy", "Copies", "io", 10),
    Check("design", "Design", "manual", 5, FAULTS),
    Check("extras", "Extras", "manual", 3, MERITS),
)
WAITING = Verdict(Status.UNMARKED)
WRONG = Verdict(Status.FAILED, message="It is wrong.")


def graded(copy=WRONG, checks=CHECKS):
    verdicts = {check.id: WAITING if check.config else Verdict.passed() for check in checks}
    scored = scoring.score_checks(checks, verdicts | {"copy": copy})
    score = None if copy.status is Status.ERROR else scoring.total(scored)
    return Result("lab", "student01", ("a.c",), score is not None, score, 18, score, scored)


def marked(result, **marks):
    return apply_marks(result, marks, rubrics_of(CHECKS))


def read(checks):
    text = f"format: 1\nstudents:\n  student01: {{checks: {checks}}}"
    return adjust.read_adjustments(text.encode(), "a.yaml", CHECKS).students["student01"].checks


def test_there_is_no_grade_until_every_manual_check_is_marked():
    half = marked(graded(), design=Mark(("long",), comment="Split it."))
    assert (half.score, half.unmarked, grade_of(half)) == (3, ("extras",), None)
    assert half.checks[1].message == "main is long (-2)\nSplit it."
    assert grade_of(marked(graded(), design=Mark(), extras=Mark(("tested",)))) == 8


def test_a_final_score_does_not_wait_for_marks():
    assert grade_of(adjust.apply(graded(), Rules(), Entry(score=12), Timing())) == 12


@given(st.lists(st.sampled_from(["long", "names", "tested", "gone"])))
def test_items_count_once_and_keep_a_check_within_its_points(items):
    result = marked(graded(), design=Mark(tuple(items)), extras=Mark(tuple(items)))
    design = max(0, 5 - 2 * ("long" in items) - 4 * ("names" in items))
    assert [check.score for check in result.checks] == [0, design, 3 * ("tested" in items)]
    assert result.score == result.raw_score == scoring.total(result.checks)


def test_an_override_keeps_the_explanation_only_while_points_are_lost():
    part, whole = (marked(graded(), copy=Mark(score=n)).checks[0] for n in (3, 10))
    assert (part.status, part.score, "It is wrong." in part.message) == (Status.FAILED, 3, True)
    assert (whole.status, "It is wrong." in whole.message) == (Status.PASSED, False)
    assert "above its 10 points" in marked(graded(), copy=Mark(score=30)).attention[0]


def test_scores_can_stand_in_for_what_the_grader_could_not_judge():
    failed = replace(graded(Verdict(Status.ERROR, message="No cc.")), attention=("No cc.",))
    assert marked(failed, design=Mark()).score is None
    mended = marked(failed, copy=Mark(score=4))
    assert (mended.score, mended.grader_failed, mended.attention) == (4, False, ())
    lab = Assignment("lab", "Lab", "c", CHECKS, Bundle("", {}))
    pdf = scoring.ungraded(lab, "student01", "A PDF.", our_fault=False)
    assert grade_of(marked(pdf, design=Mark())) is None
    assert grade_of(marked(pdf, copy=Mark(score=1), design=Mark(), extras=Mark())) == 6


def test_passing_a_prerequisite_by_hand_does_not_leave_silent_zeros():
    needing = [Check("big", "Big", "io", 1), CHECKS[1]]
    result = graded(checks=[CHECKS[0], *(replace(c, requires=("copy",)) for c in needing)])
    assert result.unmarked == ()
    freed = marked(result, copy=Mark(score=10))
    assert freed.unmarked == ("design",)
    assert freed.attention == ("big was not judged because copy failed. Give it a score too.",)


def test_a_settled_student_leaves_the_list_unless_there_is_no_grade():
    flagged = replace(graded(), attention=("Two programs.",))
    for entry in (Entry(score=3), Entry(settled=True)):
        assert adjust.apply(flagged, Rules(), entry, Timing()).attention == ()
    assert adjust.apply(flagged, Rules(), Entry(comment="Hm."), Timing()).attention
    blank = replace(flagged, raw_score=None)
    assert adjust.apply(blank, Rules(), Entry(settled=True), Timing()).attention


def test_marks_are_read_from_the_file():
    marks = read(
        "{design: {items: long, comment: Split it.}, copy: {score: 3}, extras: {items: []}}"
    )
    assert marks == {
        "design": Mark(("long",), None, "Split it."),
        "copy": Mark((), 3),
        "extras": Mark(),
    }


@pytest.mark.parametrize(
    ("checks", "message"),
    [
        ("{desgn: {}}", "Did you mean 'design'"),
        ("{design: {items: [lung]}}", "Did you mean 'long'"),
        ("{copy: {items: [long]}}", "not a manual check"),
        ("{extras: {comment: Good.}}", "needs items or a score"),
        ("{copy: {score: -1}}", "minimum"),
    ],
)
def test_a_mark_that_does_not_fit_the_spec_is_refused(checks, message):
    with pytest.raises(InputError, match=f"a.yaml:3: .*{message}"):
        read(checks)
