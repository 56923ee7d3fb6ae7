import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.checks.transcript.reading import Reader
from grader.plugin import Event
from tests.grading import bundled, copied, edited, grade_source, lost, solution

SKUNK = solution("skunk")
RULES = [check.id for check in bundled("skunk").checks if check.kind == "transcript"]


def events(*lines):
    game = bundled("skunk").checks[0].config.game
    return [event for line in Reader(game.lines, game.fields).read(lines) for event in line.events]


def total(value):
    return Event("total", {"total": value})


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("TOTAL  POINTS:12!", [total(12)]),
        ("Total points = -12", [total(-12)]),
        ("Total points --- 12", [total(12)]),
        ("Total points = 12.00", [total(12)]),
        ("Total points = 12.5", [total(12.5)]),
        ("Subtotal points = 12", []),
        ("Total score = 12", []),
        ("Press EnterMoe, it’s your turn", [Event("turn", {"player": "Moe"})]),
        ("Total points = 1Total points = 2", [total(1), total(2)]),
        ("you rolled 1 and 1 thats *skunk*",
         [Event("roll", {"first": 1, "second": 1, "value": "SKUNK"})]),
    ],
)  # fmt: skip
def test_lines_are_read_tolerantly(line, expected):
    assert events(line) == expected


@given(st.integers(-999, 999), st.text(" \t.,:!*=", min_size=1), st.booleans())
def test_spacing_case_and_punctuation_never_change_a_reading(value, gap, upper):
    line = gap.join(["", "Total", "points", f" {value} ", ""])
    assert events(line.upper() if upper else line) == [total(value)]


def test_a_failure_shows_the_rule_the_numbers_and_the_line():
    check = lost(grade_source("skunk", edited(SKUNK, "        total = 0;\n", "")))["skunk"]
    assert check.message == (
        "Larry had 11 points and rolled two 1s, so his total should be 0. Your program printed 11."
    )
    assert (check.mistake, check.case) == ("no-reset", "larry-skunk")
    assert [(row.mark, row.text) for row in check.diff] == [
        (" ", "Larry, its your turn"),
        (" ", "    You rolled 1 and 1. That's SKUNK"),
        (" ", "That's 0 points for your turn"),
        ("-", "Total points = 0"),
        ("+", "Total points = 11"),
    ]


@pytest.mark.parametrize(
    ("body", "mistake", "said"),
    [
        ("", "prints-nothing", "printed nothing"),
        ('puts("so far"); for (;;) {}', "endless-loop", "endless loop"),
        ('for (;;) puts("so far");', "endless-output", "printed more than 1,024 KB"),
        ('printf("so far"); *(volatile int *)0 = 1;', "crash", "memory that is not its own"),
        ('puts("so far"); abort();', "crash", "aborted"),
        ('static int n; if (!n++) puts("so far"); main();', "stack-overflow", "recursion"),
        ('int n; puts("so far"); while (scanf("%d", &n) != 1) getchar();',
         "waits-for-input", "waiting for input"),
    ],
)  # fmt: skip
def test_a_program_that_never_plays_is_told_why_and_keeps_its_output(body, mistake, said):
    result = grade_source(
        "skunk", f"#include <cstdio>\n#include <cstdlib>\nint main() {{ {body} }}"
    )
    for check in result.checks[: len(RULES)]:
        assert (check.status, check.mistake) == ("failed", mistake)
        assert said in check.message
        assert ("so far" in [row.text for row in check.diff]) == bool(body)


def test_an_uninitialised_total_is_named_as_the_likely_cause():
    result = grade_source("skunk", edited(SKUNK, "int larry = 0;", "int larry;"))
    assert any("given a value" in check.message for check in lost(result).values())


def test_a_hang_after_the_game_is_only_a_note():
    result = grade_source(
        "skunk",
        edited(SKUNK, "    return 0;\n}\n\nint rollDie", "    for (;;) {}\n}\n\nint rollDie"),
    )
    assert result.score == 100
    assert "After its output was complete" in result.notes[-1]


def test_exact_matching_is_one_line_in_the_spec(tmp_path):
    exact = copied("skunk", tmp_path, "match: tolerant", "match: exact")
    assert grade_source(exact, SKUNK).score == 100
    failed = lost(grade_source(exact, edited(SKUNK, '". That', '".  That')))
    assert list(failed) == ["format"]
    assert ".··That's" in failed["format"].diff[-1].text


def test_the_target_is_set_in_the_spec(tmp_path):
    shorter = copied("skunk", tmp_path, "target: 100", "target: 50")
    assert grade_source(shorter, edited(SKUNK, "TARGET = 100", "TARGET = 50")).score == 100
    assert "winning" in lost(grade_source(shorter, SKUNK))


@pytest.mark.skipif(not shutil.which("clang++"), reason="clang++ is not installed")
def test_clang_steers_the_standard_engines_too(monkeypatch):
    monkeypatch.setenv("CXX", "clang++")
    source = "#include <random>\n" + edited(
        edited(SKUNK, "NO_LIMIT = -1", "NO_LIMIT = 24"),
        "return std::rand() % 6 + 1;",
        "static std::mt19937 engine(std::random_device{}());\n"
        "return std::uniform_int_distribution<int>(1, 6)(engine);",
    )
    result = grade_source("skunk", source)
    assert result.compiler.startswith("clang++")
    assert {id: check.case for id, check in lost(result).items()} == {"moe": "moe-25-rolls"}
