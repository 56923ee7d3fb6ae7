"""The bundled game loop, on whole programs."""

import pytest
import yaml

import grader
from grader.authoring.kit import make_kit
from grader.spec import load_bundle
from tests.grading import bundled, edited, grade_source, lost, solution
from tests.support import FIXTURES, ROOT, run_grader

PIG = solution("pig")
LABELS = yaml.safe_load((FIXTURES / "pig" / "labels.yaml").read_text())
QUICK = ("ok-banner-prompts-and-pauses", "exactly-50-does-not-win", "seeds-before-every-roll")


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(n, marks=() if n in QUICK else pytest.mark.slow)
        for n in LABELS
        if n != "format"
    ],
)
def test_label(name):
    failed = lost(grader.grade(bundled("pig"), FIXTURES / "pig" / "class" / name))
    assert list(failed) == LABELS[name]["loses"], [check.message for check in failed.values()]


def test_the_rules_take_at_most_80_lines():
    texts = [path.read_text() for path in (ROOT / "reference" / "pig").glob("*.py")]
    assert 0 < sum(bool(line.strip()) for text in texts for line in text.splitlines()) <= 80


def test_a_kit_grades_alike_and_says_that_it_holds_the_loop():
    kit = make_kit(bundled("pig"))
    result = grade_source(load_bundle(kit.bundle), PIG)
    assert (result.score, result.notes, result.attention) == (100, (), ())
    assert "close to a solution" in " ".join(kit.warnings)


def test_a_failure_shows_the_rule_and_what_was_typed():
    (check,) = lost(grade_source("pig", edited(PIG, "== 'r'", "!= 'r'"))).values()
    assert check.id == "choice"
    assert check.message.startswith("Ann typed ")
    assert any(row.text.startswith("Roll or hold (r/h)? ") for row in check.diff)


@pytest.mark.slow
def test_a_program_that_cannot_be_read_is_told_which_line_and_is_flagged():
    result = grade_source("pig", edited(PIG, '"You rolled " << die', "std::string(die, '*')"))
    failed = lost(result)
    assert failed.pop("format").status == "failed"
    assert {check.status for check in failed.values()} == {"skipped"}
    assert 'No line like "You rolled …" was ever recognised' in result.attention[0]


@pytest.mark.slow
def test_a_crash_is_charged_to_the_rule_at_work():
    result = grade_source("pig", edited(PIG, "points = 0;\n            break;", "abort();"))
    assert "aborted" in lost(result)["pig"].message
    assert list(lost(result)) == ["pig"]


@pytest.mark.slow
def test_replay_shows_what_was_typed():
    ran = run_grader("replay", "pig", ROOT / "reference" / "pig" / "solution.cpp", "ann-exactly-50")
    assert "Roll or hold (r/h)? r\n" in ran.stdout
    assert "Nothing is wrong" in ran.stdout
