import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.checks.io.config import Case, Matching, Vocabulary
from grader.checks.io.matching import expectation, matches
from grader.checks.io.prompts import pieces_of, words_in
from grader.running.supervisor import Read, RunEnding, RunRecord

TOLERANT = Matching()
EXACT = Matching("exact", ignore_prompts=False)
NUMERIC = Matching("numeric", 0.01)
REGEX = Matching("regex")
SOME = Matching(only_lines_with=("too low", "sum"))
CASED = Matching(compare=("capitals",))
MARKED = Matching(compare=("punctuation",))
SPACED = Matching(compare=("spacing",))
ANY_ORDER = Matching(any_order=True)
RELATIVE = Matching("numeric", relative=0.001)
BYTES = Matching("bytes", ignore_prompts=False)


def pieces(printed, expected="", typed="7\n"):
    """Each ¶ stands for a wait at the keyboard, and each § for a read that needs no new line."""
    reads, output = [], b""
    for part in re.split("([¶§])", printed):
        if part in ("¶", "§"):
            reads.append(Read(len(output), (len(reads) + 1) * (part == "¶")))
        else:
            output += part.encode()
    lines = tuple(" ".join(words_in(line)) for line in expected.split("\n"))
    case = Case("a", stdin=typed.encode(), vocabulary=Vocabulary(tuple(words_in(expected)), lines))
    return pieces_of(RunRecord(RunEnding.EXIT, stdout=output, reads=tuple(reads)), case)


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
        ("Sum: 5", "First number\n¶Second number\n¶Sum: 5\n", TOLERANT),
        ("Sum: 5", "A = ¶B = §Sum: 5\n", TOLERANT),
        ("Sum: 5", "2 numbers, please: ¶Sum: 5\n", TOLERANT),
        ("Too low.", "Guess: ¶Too low. 6 tries left: ¶", SOME),
        ("AB, C?", "¶A§B§,§ §C§?§\n¶", TOLERANT),
        ("Ab, c", "Text: ¶Ab  c", CASED),
        ("it's a,b", "IT’S A, B", MARKED),
        (" a\nb  c", "Size: ¶ A \nb  c\n\n", SPACED),
        ("a 1\nb 2\na 1", "Go: ¶A: 1\nA: 1\nB: 2\n", ANY_ORDER),
        ("2.0\n10.0", "10.001\n1.999", replace(NUMERIC, any_order=True)),
        ("a\nb\n", "b\na\n", replace(BYTES, any_order=True)),
        ("5e9 0.001", "5.004e9 0.0010009", RELATIVE),
    ],
)
def test_right_output_matches(expected, printed, matching):
    assert matches(expected, pieces(printed, expected), matching)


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
        ("AB", "¶A§B§ §C§", TOLERANT),
        ("", "¶A§B§\n¶", TOLERANT),
        ("yes no", "¶yes ¶yes ¶no", TOLERANT),
        ("Too low\nToo high", "Welcome\n¶Too low\nToo low\n¶Too high\n", TOLERANT),
        ("Sum: 5", "Number: ¶Debugging\nNumber: ¶Sum: 5", TOLERANT),
        ("Ab", "ab", CASED),
        ("a,b", "a b", MARKED),
        (" a\nb", "a\nb", SPACED),
        ("a\nb\na", "a\nb\nb", ANY_ORDER),
        ("a\nb", "b", ANY_ORDER),
        ("a\nb", "b\na\na", ANY_ORDER),
        ("0.001", "0.0011", RELATIVE),
        ("0", "1e-12", RELATIVE),
        ("a\n", "a", BYTES),
    ],
)
def test_wrong_output_does_not(expected, printed, matching):
    assert not matches(expected, pieces(printed, expected), matching)


@pytest.mark.parametrize(
    ("printed", "recorded"),
    [
        ("Welcome.\nName: ¶Hi, Al\n", "Welcome.\nHi, Al\n"),
        ("Guess: ¶Too low. Guess again: ¶Right!\n", "Too low.\nRight!\n"),
        ("Enter a number. Be quick.\n> ¶4\n", "4\n"),
        ("¶W§h§o§?§\n¶O§K§", "Who?\nOK\n"),
        ("¶yes ¶no ¶", "yes no\n"),
        ("Sides? ¶Type: isosceles\n¶Bye\n", "Type: isosceles\nBye\n"),
    ],
)
def test_a_recording_keeps_answers_and_drops_prompts(printed, recorded):
    assert expectation(pieces(printed), TOLERANT) == recorded


@given(
    st.lists(st.sampled_from([*"ab1.,-*( \n\n¶¶§:?>!\\", "Enter ", "1e9", "é"])).map("".join),
    st.sampled_from(
        [
            TOLERANT,
            EXACT,
            NUMERIC,
            REGEX,
            Matching(only_lines_with=("a",)),
            Matching("exact"),
            BYTES,
            SPACED,
            ANY_ORDER,
        ]
    ),
)
def test_output_always_matches_its_own_recording(printed, matching):
    assert matches(expectation(pieces(printed), matching), pieces(printed), matching)


@given(
    st.lists(st.sampled_from([*"ab1.,-*( \n\n¶¶§§:?>!", "Enter ", "é"])).map("".join),
    st.sampled_from([TOLERANT, EXACT, NUMERIC, SOME, BYTES, CASED, MARKED, SPACED, ANY_ORDER]),
)
def test_the_very_output_always_passes_however_reads_and_writes_are_mixed(printed, matching):
    expected = re.sub("[¶§]", "", printed)
    assert matches(expected, pieces(printed, expected), matching)
