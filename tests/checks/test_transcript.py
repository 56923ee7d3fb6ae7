import functools
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.checks.transcript.reading import Reader
from grader.plugin import Event
from tests.checks.libraries import LIBCXX
from tests.checks.programs import failures, grade_text, io_check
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
@pytest.mark.slow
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


@pytest.mark.slow
def test_a_hang_after_the_game_is_only_a_note():
    result = grade_source(
        "skunk",
        edited(SKUNK, "    return 0;\n}\n\nint rollDie", "    for (;;) {}\n}\n\nint rollDie"),
    )
    assert result.score == 100
    assert "After its output was complete" in result.notes[-1]


@pytest.mark.slow
def test_exact_matching_is_one_line_in_the_spec(tmp_path):
    exact = copied("skunk", tmp_path, "match: tolerant", "match: exact")
    assert grade_source(exact, SKUNK).score == 100
    failed = lost(grade_source(exact, edited(SKUNK, '". That', '".  That')))
    assert list(failed) == ["format"]
    assert ".··That's" in failed["format"].diff[-1].text


@pytest.mark.slow
def test_the_target_is_set_in_the_spec(tmp_path):
    shorter = copied("skunk", tmp_path, "target: 100", "target: 50")
    assert grade_source(shorter, edited(SKUNK, "TARGET = 100", "TARGET = 50")).score == 100
    assert "winning" in lost(grade_source(shorter, SKUNK))


@pytest.mark.skipif(not shutil.which("clang++"), reason="clang++ is not installed")
@pytest.mark.slow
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


ROUND = 'won = takeTurn("Larry", larry, 1) || takeTurn("Curly", curly, 3) || takeTurn("Moe", moe);'
NO_TURN_POINTS = ("""std::cout << "That's " << points << " points for your turn\\n";""", "")
NO_ONES = (
    'std::cout << "    You rolled "',
    "if (first == 1 || second == 1) return total *= first != second, 0;\n"
    'std::cout << "    You rolled "',
)


def draft(*edits):
    return grade_source("skunk", functools.reduce(lambda s, e: edited(s, *e), edits, SKUNK))


@pytest.mark.slow
def test_a_draft_that_crashes_before_moe_is_told_so_and_has_no_turn_order():
    result = draft(('takeTurn("Moe", moe)', "(abort(), 0)"), NO_TURN_POINTS, NO_ONES)
    assert "aborted" in lost(result)["moe"].message
    assert lost(result)["turn-order"].status == "skipped"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "checks"),
    [
        ([(', curly, 3', ', larry, 3'), ('"Moe", moe', '"Moe", larry, 3')], {"moe", "scoring"}),
        ([NO_TURN_POINTS, NO_ONES], {"format"}),
    ],
)  # fmt: skip
def test_one_fault_neither_hides_nor_adds_another(edits, checks):
    assert set(lost(draft(*edits))) == checks


@pytest.mark.slow
def test_a_game_for_one_player_with_no_winner_passes_no_players_rule():
    result = draft(
        (ROUND, 'won = takeTurn("", larry, 3);'),
        ('std::cout << name << ", its your turn\\n";', ""),
        ('name << " won the game with " << total << " points\\n"', '"Total points = " << total'),
    )
    assert set(lost(result)) >= {"turn-order", "larry", "curly", "moe", "winning"}


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", LIBCXX])
@pytest.mark.parametrize(
    "die",
    [
        "uniform_int_distribution<int>(1, 6)(engine)",
        "uniform_int_distribution<>(0, 5)(device) + 1",
        "int(uniform_real_distribution<double>(1, 7)(engine))",
        "1 + discrete_distribution<>({1, 1, 1, 1, 1, 1})(engine)",
        "1 + int(6 * generate_canonical<double, 10>(engine))",
    ],
)
def test_distributions_are_steered_under_both_libraries(die, compiler, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    source = (
        "#include <cstdio>\n#include <random>\nusing namespace std;\nint main() {\n"
        f'random_device device; default_random_engine engine(device()); printf("%d", {die}); }}'
    )
    cases = ({"draws": [face], "stdout": str(face)} for face in range(1, 7))
    assert (
        failures(grade_text(source, [io_check(*cases, random={"min": 1, "max": 6})], "cpp")) == {}
    )
