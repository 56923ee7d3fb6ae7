import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.checks.io.config import Matching
from grader.checks.io.matching import expectation, matches, split_prompts

TOLERANT = Matching()
EXACT = Matching("exact", ignore_prompts=False)
NUMERIC = Matching("numeric", 0.01)
REGEX = Matching("regex")
SOME = Matching(only_lines_with=("too low", "sum"))


def pieces(printed):
    """Each ¶ stands for a read of the keyboard."""
    parts = printed.encode().split("¶".encode())
    reads = [len(b"".join(parts[: n + 1])) for n in range(len(parts) - 1)]
    return split_prompts(b"".join(parts), reads)


@pytest.mark.parametrize(
    ("expected", "printed", "matching"),
    [
        ("Sum: 5", "sum 5.\n\n", TOLERANT),
        ("It's 5", "\x1b[32mIts   5\x1b[0m\r\n", TOLERANT),
        ("1, 2, 3", "1,2,3", TOLERANT),
        ("Sum: 5", "First: ¶Second: ¶Sum: 5", TOLERANT),
        ("Sum: 5", "Enter number 1\n¶Enter number 2\n¶\nSum: 5\n", TOLERANT),
        ("Sum: 5", "Please give me two numbers.\n¶Sum: 5\n", TOLERANT),
        ("Sum: 5", "Which numbers?\n\n> ¶Sum: 5\n", TOLERANT),
        ("Sum: 5", "Sum: 5\nPress any key to continue . . .", TOLERANT),
        ("Too low.\nRight!", "Guess: ¶Too low, try again: ¶Right!", TOLERANT),
        ("Number: Sum: 5", "Number: ¶Sum: 5", TOLERANT),
        ("Number:\nSum: 5", "Number: ¶Sum: 5", TOLERANT),
        (" *\n**\n", "Height? ¶ *  \n**\n", TOLERANT),
        ("Sum: 5", "1st number: ¶2> ¶Sum: 5", TOLERANT),
        ("Too low\nSum 5", "Summer game\nGuess: ¶TOO LOW! Again: ¶Sum: 5\nBye\n", SOME),
        ("Area 3.14", "Area 3.141592", NUMERIC),
        ("1234.5", "1,234.50", NUMERIC),
        ("0", "-0.00", NUMERIC),
        ("1000000", "1e+06", NUMERIC),
        ("a  B.", "a  B.\n", EXACT),
        (r"Took \d+ ms", "Size: ¶Took 12 ms\n", REGEX),
    ],
)
def test_right_output_matches(expected, printed, matching):
    assert matches(expected, pieces(printed), matching)


@pytest.mark.parametrize(
    ("expected", "printed", "matching"),
    [
        ("Sum: 5", "Sum: -5", TOLERANT),
        ("Sum: 5", "Sum: 55", TOLERANT),
        ("Sum: 5", "Sum: 5\nSum: 6\n", TOLERANT),
        ("3.50", "3.5", TOLERANT),
        ("1 2", "12", TOLERANT),
        ("1\n2", "1 2", TOLERANT),
        ("prime", "not prime", TOLERANT),
        ("a < b", "a > b", TOLERANT),
        ("a.c", "abc", TOLERANT),
        ("5", "", TOLERANT),
        ("5", "4 ¶5", TOLERANT),
        ("Too low.\nRight!", "Guess: ¶Too high, try again: ¶Right!", TOLERANT),
        ("Type: isosceles\nBye", "Type: scalene\n¶Bye", TOLERANT),
        (" *\n**\n", "*\n**\n", TOLERANT),
        ("Sum: 5", "Number: ¶Sum: 5", Matching(ignore_prompts=False)),
        ("Sum 5", "Sum 4\nSum 5\n", SOME),
        ("Sum 5", "Total 5\n", SOME),
        ("Area 3.14", "Area 3.16", NUMERIC),
        ("Area 3.14", "Area nan", NUMERIC),
        ("Area 3.14", "Area 1e999", NUMERIC),
        ("Area 3.14", "Size 3.14", NUMERIC),
        ("a B", "a  B", EXACT),
        ("a B", "Say: ¶a B", EXACT),
        (r"Took \d+ ms", "Took 12 ms or so", REGEX),
    ],
)
def test_wrong_output_does_not(expected, printed, matching):
    assert not matches(expected, pieces(printed), matching)


@pytest.mark.parametrize(
    ("printed", "recorded"),
    [
        ("Welcome.\nName: ¶Hi, Al\n", "Welcome.\nHi, Al\n"),
        ("Guess: ¶Too low. Guess again: ¶Right!\n", "Too low.\nRight!\n"),
        ("Enter a number. Be quick.\n> ¶4\n", "4\n"),
        ("Sides? ¶Type: isosceles\n¶Bye\n", "Type: isosceles\nBye\n"),
    ],
)
def test_a_recording_keeps_answers_and_drops_prompts(printed, recorded):
    assert expectation(pieces(printed), TOLERANT) == recorded


@given(
    st.lists(st.sampled_from([*"ab1.,-*( \n\n¶¶:?>!\\", "Enter ", "1e9", "é"])).map("".join),
    st.sampled_from(
        [TOLERANT, EXACT, NUMERIC, REGEX, Matching(only_lines_with=("a",)), Matching("exact")]
    ),
)
def test_output_always_matches_its_own_recording(printed, matching):
    assert matches(expectation(pieces(printed), matching), pieces(printed), matching)
