"""Each mistake costs its own check and no other, however dice are drawn and lines worded."""

from dataclasses import replace
from pathlib import Path

import pytest

from grader.languages.cpp.build import CppToolchain
from grader.model import SourceFile
from tests.grading import bundled, grade_source

GAME = Path(__file__).with_name("variable_game.cpp").read_text()
STRUCTURE = {
    "four-functions",
    "reference-parameter",
    "default-argument",
    "prototypes",
    "no-globals",
}
FAIR_DICE = ["plain", "scaled", "shifted", "spare", "rejected", "own", "one-draw", "sorted"]
SAME_WORDS = ["sample", "chatty", "coloured", "paused", "split", "inline-board", "next-up", "debug"]
OTHER_WORDS = [
    *("terse", "story", "labelled", "one-line", "spanish", "numbered", "initials", "row", "table"),
    *("value-first", "die-by-die", "moe-apart", "late-header", "handing", "decimals"),
]
BUGS = {
    "turn-order": ["curly-starts", "moe-called-larry"],
    "larry": ["larry-twice"],
    "curly": ["curly-twice", "curly-four", "curly-stops-99"],
    "curly-stops-at-100": ["curly-never-stops", "curly-past-exact", "curly-second-unchecked"],
    "moe": [
        "moe-never-stops",
        "moe-ten",
        "moe-past-exact",
        "moe-stops-99",
        "moe-hangs",
        "moe-never-rolls",
    ],
    "dice": [
        *("curly-reuses-dice", "moe-keeps-a-die", "second-die-to-five", "larry-die-to-seven"),
        *("moe-dice-to-five", "loaded", "pool-of-dice"),
    ],
    "scoring": [
        *("roll-shows-running", "added-twice", "turn-shows-total", "shared-total", "total-lags"),
        *("starts-at-one", "larry-starts-anywhere", "moe-uses-larrys-total"),
        *("curly-adds-as-he-rolls", "doubles-are-skunks", "moe-late-bonus", "one-point-extra"),
        "counts-the-rolls",
    ],
    "single-one": [
        "second-die-unchecked",
        "moe-late-one-unchecked",
        "one-wipes",
        "larry-one-wipes",
    ],
    "skunk": [
        *("no-reset", "reset-only-printed", "wipes-everyone", "negative-skunk", "crash-on-skunk"),
        *("curly-third-skunk-missed", "moe-skunk-missed", "rolls-on-after-skunk", "exit-on-skunk"),
        *("skunk-flag-never-cleared", "late-reset"),
    ],
    "winning": [
        *("target-99", "target-101", "larry-past-exact", "larry-wins-99", "announces-100"),
        *("never-wins", "plays-after-win", "ten-rounds"),
    ],
    "format": [
        "curley",
        "no-moe-header",
        "a-skunk",
        "skunk-without-dice",
        "hides-ones",
        "later-rolls-reworded",
        "no-total-after-ones",
        "no-totals",
        "no-curly-total",
    ],
}
EACH_BUG = [(bug, check) for check, bugs in BUGS.items() for bug in bugs]
COMMON_BUGS = [
    ("no-reset", "skunk"),
    ("curly-never-stops", "curly-stops-at-100"),
    ("moe-never-stops", "moe"),
    ("one-wipes", "single-one"),
    ("target-101", "winning"),
    ("added-twice", "scoring"),
    ("curly-four", "curly"),
]
# These run on every change, and the rest of the matrix is slow.
SAMPLE = {"plain", "own", "terse", "added-twice", "no-reset", "target-101", "curley"}


def sampled(rows):
    """Parameters that are slow unless their first value is in the sample."""
    return [
        pytest.param(*row, marks=() if row[0] in SAMPLE else pytest.mark.slow)
        for row in (row if isinstance(row, tuple) else (row,) for row in rows)
    ]


@pytest.fixture(autouse=True)
def _one_build(monkeypatch):
    """Only the running game reads the switches, so keep them out of the build's cache key."""
    build = CppToolchain.build

    def build_without_switches(toolchain, plan, sandbox, limits):
        return build(toolchain, replace(plan, supplied={}), sandbox, limits)

    monkeypatch.setattr(CppToolchain, "build", build_without_switches)


def verdicts(bugs="", dice="plain", words="sample"):
    switches = SourceFile("switches.txt", f" {bugs} dice={dice} words={words} ".encode())
    result = grade_source(replace(bundled("skunk"), supplied=(switches,)), GAME)
    assert result.complete, result.attention
    return {c.id: c for c in result.checks if c.status != "passed" and c.id not in STRUCTURE}


def assert_loses(expected, **switches):
    lost = verdicts(**switches)
    said = {id: f"{c.status.value} {c.mistake} {c.case}: {c.message}" for id, c in lost.items()}
    assert set(lost) == set(expected), said


@pytest.mark.parametrize("dice", sampled(FAIR_DICE))
def test_any_fair_dice_lose_nothing(dice):
    assert_loses([], dice=dice)


@pytest.mark.parametrize("words", sampled(SAME_WORDS))
def test_spacing_colour_and_extra_text_lose_nothing(words):
    assert_loses([], words=words)


@pytest.mark.parametrize("words", sampled(OTHER_WORDS))
def test_other_words_lose_the_format_alone(words):
    assert_loses(["format"], words=words)


@pytest.mark.parametrize(("bug", "check"), sampled(EACH_BUG))
def test_one_mistake_costs_one_check(bug, check):
    assert_loses([check], bugs=bug)


@pytest.mark.slow
@pytest.mark.parametrize("dice", ["shifted", "spare", "rejected", "one-draw"])
def test_unusual_dice_are_still_steered_to_a_turn_that_chance_would_never_give(dice):
    assert_loses(["moe"], bugs="moe-twenty", dice=dice)


@pytest.mark.slow
@pytest.mark.parametrize("missing", ["no-totals", "no-curly-total"])
@pytest.mark.parametrize(("bug", "check"), [*COMMON_BUGS, ("announces-100", "winning")])
def test_rules_are_judged_from_the_win_line_when_totals_are_missing(bug, check, missing):
    assert_loses([check, "format"], bugs=f"{bug} {missing}")


@pytest.mark.slow
def test_a_turn_without_its_header_is_told_from_one_that_ended_too_soon():
    assert_loses(["format", "curly"], bugs="no-moe-header curly-twice")


@pytest.mark.slow
def test_numbered_players_in_the_wrong_order_do_not_pass():
    assert "turn-order" in verdicts("curly-starts", words="numbered")


@pytest.mark.slow
def test_wrong_sums_do_not_excuse_playing_on_after_the_win_line():
    assert_loses(["scoring", "winning"], bugs="counts-the-rolls plays-after-win")


@pytest.mark.slow
def test_sums_that_are_far_too_low_still_let_moe_be_judged():
    assert_loses(["scoring"], bugs="first-die-only")


@pytest.mark.slow
def test_a_second_total_line_gains_nothing():
    assert {"format", "scoring"} <= set(verdicts("two-totals"))


def test_a_rule_that_cannot_come_up_is_skipped_and_names_its_blocker():
    lost = verdicts("no-ones")
    assert {id: (c.status, c.blocked_by) for id, c in lost.items()} == {
        "dice": ("failed", None),
        "curly-stops-at-100": ("skipped", "dice"),
        "single-one": ("skipped", "dice"),
        "skunk": ("skipped", "dice"),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "bug", ["total-forgotten", "curly-total-forgotten", "last-roll-only", "prints-larrys-total"]
)
def test_a_total_that_never_grows_fails_scoring_alone(bug):
    assert [id for id, check in verdicts(bug).items() if check.status == "failed"] == ["scoring"]


@pytest.mark.slow
@pytest.mark.parametrize(("bug", "check"), EACH_BUG)
def test_one_mistake_costs_one_check_when_the_dice_cannot_be_steered(bug, check):
    assert_loses([check], bugs=bug, dice="own")


@pytest.mark.slow
@pytest.mark.parametrize("words", [*SAME_WORDS[1:], *OTHER_WORDS])
@pytest.mark.parametrize(("bug", "check"), COMMON_BUGS)
def test_rules_are_judged_through_any_wording(bug, check, words):
    assert_loses([check, *["format"] * (words in OTHER_WORDS)], bugs=bug, words=words)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second"),
    [(a, b) for index, a in enumerate(COMMON_BUGS) for b in COMMON_BUGS[index + 1 :]],
    ids=lambda pair: pair[0],
)
def test_two_mistakes_cost_two_checks(first, second):
    assert_loses([first[1], second[1]], bugs=f"{first[0]} {second[0]}")
