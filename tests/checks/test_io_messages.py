"""What a student reads when output is wrong, and what an author is warned of."""

import pytest

from grader import engine
from grader.authoring.record import record
from grader.authoring.workspace import Workspace
from grader.sandbox import open_sandbox
from tests.checks.programs import assignment_of, grade_text, io_check, submission_of


def failed(source, expected, stdin="2", **keys):
    return grade_text(source, [io_check({"stdin": stdin, "stdout": expected}, **keys)]).checks[0]


@pytest.mark.parametrize(
    ("source", "expected", "said"),
    [
        ("pass", "a\n", "printed nothing"),
        ("import sys\nprint('a', file=sys.stderr)", "a\n", "went to standard error"),
        ("print('a ')", "a\n", "spaces at the ends of lines"),
        ("print('a\\nb')", "a b\n", "Only the line breaks differ"),
        ("print('A')", "a\n", "not the capitals"),
        ("print('a.')", "a\n", "not the punctuation"),
        ("print('Mean 2.5')", "Mean 2.50\n", '"2.5" should be written as "2.50"'),
        ("print('Mean 3')", "Mean 2.50\n", 'It has "3" in place of "2.50"'),
        (
            "print(input('Side: '))",
            "2\n",
            'the prompt "Side:", which this assignment does not',
        ),
        ("print(2)", "1\n2\n", 'The line "1" is missing'),
        ("print(2)\nprint(1)", "1\n2\n", "not their order"),
        ("print(1)", "1\n2\n3\n", "stops too soon, with 2 lines still to come"),
    ],
)
def test_the_difference_is_put_in_words(source, expected, said):
    assert said in failed(source, expected, match="bytes").message


@pytest.mark.parametrize(
    ("prompt", "answer", "expected", "rows"),
    [
        ("Entr side: ", 4, "Enter side: Area 4", ["-Enter side: Area 4", "+Entr side: Area 4"]),
        ("Lenght: ", 4, "Length:\nArea 4", ["-Length:", "+Lenght:"]),
        ("Side: ", 5, "Area 4", ["-Area 4", "+Area 5"]),
        ("Side (e.g. 4)\n", 5, "Area 4", ["-Area 4", "+Area 5"]),
    ],
)  # fmt: skip
def test_a_diff_shows_a_prompt_only_if_it_is_at_fault(prompt, answer, expected, rows):
    check = failed(f"input({prompt!r})\nprint('Area', {answer})", expected)
    assert [row.mark + row.text for row in check.diff] == rows


def test_programs_that_are_wrong_alike_share_a_behaviour():
    sources = "print('Area 5')", "input('N? ')\nprint('AREA: 5')", "print('Area 6')"
    first, alike, other = (failed(source, "Area 4") for source in sources)
    assert first.behaviour == alike.behaviour != other.behaviour
    assert first.given == "Input: 2"


def test_a_pattern_that_takes_too_long_stops_and_is_flagged():
    check = io_check({"stdout": r"(?:(\w|\w\w)+\1?)+!\d"}, match="regex")
    result = grade_text("print('a' * 9000 + '!')", [check])
    assert "could not be matched with the pattern" in result.attention[0]


def warnings(tmp_path, source, stdin, keys=""):
    (tmp_path / "a.py").write_text(source)
    spec = tmp_path / "a.yaml"
    spec.write_text(
        "format: 1\nname: a\nlanguage: python\nsolution: a.py\n"
        f'checks: [{{id: a, kind: io, {keys} cases: [{{stdin: "{stdin}"}}]}}]'
    )
    recording = record(Workspace.open(str(spec), allow_unrecorded=True), open_sandbox())
    recording.save()
    return " ".join([*recording.remarks, *Workspace.open(str(spec)).cautions(open_sandbox())])


CIPHER = "import codecs\nprint(codecs.encode(input(), 'rot13'))"


@pytest.mark.parametrize(
    ("source", "stdin", "keys", "said"),
    [
        (CIPHER, "Hello", "", "compare: [capitals]"),
        (CIPHER, "hi, you!", "compare: [capitals],", "compare: [capitals, punctuation]"),
        ("print(input().lower())", "ABC", "", "compare: [capitals]"),
        ("print(*input().split(), sep=',')", "a 1", "", "compare: [punctuation]"),
        ("for n in (1, 2): print(f'{n * input():>4}')", "x\\ny", "", "compare: [spacing]"),
        ("print(input('Name: '))", "a", "", 'Left out as prompts, which students may word'),
        ("print(input('Name: '))", "a", "match: exact,", 'holds "Name:", which the solution'),
        ("print('First one')\nprint(input())", "a", "", 'holds "First one"'),
        ("input()", "a", "", "a program that does nothing would pass"),
    ],
)  # fmt: skip
def test_an_author_hears_of_what_would_be_ignored_or_required(tmp_path, source, stdin, keys, said):
    assert said in warnings(tmp_path, source, stdin, keys)


@pytest.mark.parametrize(
    ("source", "keys"),
    [("print(f'Hello, {input()}! You owe 1,200.')", ""), (CIPHER, "compare: [],")],
)
def test_ordinary_output_draws_no_warning(tmp_path, source, keys):
    assert warnings(tmp_path, source, "Bob", keys) == ""


def test_replay_takes_any_checks_id_and_shows_standard_error():
    checks = [
        io_check({"stdin": "1", "stdout": "1"}, {"stdin": "2", "stdout": "4"}),
        {"kind": "structure", "require": ["loop"]},
    ]
    source = submission_of("import sys\nprint(input())\nprint('careful', file=sys.stderr)")
    ran, read = (
        engine.replay(assignment_of(checks), source, open_sandbox(), id, False)
        for id in ("check1", "check2")
    )
    assert (ran.case, ran.remarks[1]) == ("check1-2", "Standard error: careful")
    assert "must use a loop" in read.remarks[0]
