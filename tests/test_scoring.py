from hypothesis import given
from hypothesis import strategies as st

from grader.model import Adjustment, Check, Result, Status, Verdict
from grader.scoring import for_student, score_checks, total

ROWS = st.lists(st.tuples(st.integers(0, 50), st.floats(0, 1), st.booleans()), min_size=1)


def result_of(rows):
    checks = [
        Check(f"c{i}", "", "io", points, hidden=hidden)
        for i, (points, _, hidden) in enumerate(rows)
    ]
    verdicts = {
        f"c{i}": Verdict(Status.FAILED, fraction, "secret" * hidden)
        for i, (_, fraction, hidden) in enumerate(rows)
    }
    scored = score_checks(checks, verdicts)
    most = sum(points for points, _, _ in rows)
    late = (Adjustment("late", -1, "1 day late."),)
    return Result(
        "a", "s", (), True, total(scored), most, total(scored), scored, late, attention=("secret",)
    )


@given(ROWS)
def test_each_check_is_rounded_and_then_summed(rows):
    result = result_of(rows)
    assert result.score == round(sum(check.score for check in result.checks), 2)
    for check, (points, share, _) in zip(result.checks, rows, strict=True):
        rounded = round(points * share, 2)
        is_short_of_full = share < 1 and rounded == points > 0
        assert check.score == (round(points - 0.01, 2) if is_short_of_full else rounded)
    assert 0 <= result.score <= result.max_score


@given(ROWS)
def test_a_student_sees_nothing_hidden_but_knows_how_much_there_is(rows):
    result = result_of(rows)
    shown = for_student(result)
    assert "secret" not in repr(shown)
    assert shown.max_score + shown.hidden_points == result.max_score
    assert shown.score == total(check for check in result.checks if not check.hidden)
    assert shown.adjustments[0].reason == "1 day late."
    assert for_student(shown) == shown


def test_a_check_waits_for_its_prerequisite_and_a_hint_comes_only_with_a_failure():
    checks = [
        Check("a", "A", "io", 1, hint="Look."),
        Check("b", "B", "io", 1, hint="No.", requires=("a",)),
    ]
    first, second = score_checks(checks, {"a": Verdict(Status.FAILED), "b": Verdict.passed()})
    assert first.hint == "Look."
    assert (second.status, second.score, second.blocked_by, second.hint) == (
        "skipped",
        0,
        "a",
        None,
    )
