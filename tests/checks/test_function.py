import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.checks.function.judge import _credit
from grader.running.values import decode_line, encode_line
from grader.spec import load_assignment
from tests.grading import copied, edited, grade_files, grade_source, lost, solution

YAHTZEE = solution("yahtzee")
FIVE = "return hasGroup(dice, 5) ? 50 : 0;"
VALUES = st.recursive(
    st.integers() | st.booleans() | st.text() | st.floats(allow_nan=False), st.lists, max_leaves=8
)


def with_five(body):
    return grade_source("yahtzee", "#include <cstdlib>\n" + edited(YAHTZEE, FIVE, body))


@given(st.lists(VALUES, max_size=4))
def test_values_survive_the_wire(values):
    assert decode_line(encode_line(values)) == values


@given(st.text())
def test_any_answer_can_be_read(line):
    assert isinstance(decode_line(line), list)


@given(st.lists(st.sampled_from(["0 ", "25 ", "30 "])), st.sampled_from(["0 ", "25 ", "7 "]))
def test_a_constant_earns_no_credit(answers, constant):
    expected = [*answers, "0 ", "25 "]
    assert _credit(expected, [i for i, answer in enumerate(expected) if answer != constant]) == 0
    assert _credit(expected, []) == 1


def test_a_crash_is_one_wrong_answer_and_the_run_resumes():
    check = lost(with_five(f"if (sumOfAll(dice) == 6) abort(); {FIVE}"))["five-of-a-kind"]
    assert "fiveOfAKind({1, 1, 1, 1, 2}) crashed" in check.message
    assert "Wrong on 5 of 7,776 hands." in check.message


def test_after_twenty_resumes_the_rest_count_as_wrong():
    failed = lost(with_five(f"if (dice[4] == 6) abort(); {FIVE}"))
    assert list(failed) == ["five-of-a-kind"]
    assert "Wrong on 7,671 of 7,776 hands. That includes 7,650" in failed["five-of-a-kind"].message


def test_state_kept_between_calls_shows():
    body = "static int score; if (hasGroup(dice, 5)) score = 50; return score;"
    assert {id: c.mistake for id, c in lost(with_five(body)).items()} == {
        "five-of-a-kind": "keeps-state"
    }


def test_a_likely_cause_is_given_only_to_the_function_that_holds_it():
    source = edited(YAHTZEE, FIVE, "int n; for (int i = 0; i < 5; i++) n += dice[i]; return n;")
    failed = lost(grade_source("yahtzee", edited(source, "? 40", "? 45")))
    assert "'n' is used before it is given a value" in failed["five-of-a-kind"].message
    assert "likely cause" not in failed["large-straight"].message


def test_an_index_outside_a_local_array_is_reported_at_its_line():
    result = with_five(f"int seen[6] = {{}}; volatile int unused = seen[dice[0]]; {FIVE}")
    line = YAHTZEE[: YAHTZEE.index(FIVE)].count("\n") + 2
    assert result.score == 100
    assert result.notes == (f"An index is outside its array (main.cpp, line {line}).",)


@pytest.mark.parametrize(
    ("head", "mistake"),
    [
        ("int fiveOfAKind(int (&dice)[5])", None),
        ("template <class Die> long fiveOfAKind(Die *dice, int unused = 0)", None),
        ("int fiveOfAKind(int dice[], int count)", "wrong-signature"),
        ("int five_of_a_kind(int dice[])", "near-miss-name"),
    ],
)
def test_signatures(head, mistake):
    failed = lost(
        grade_source("yahtzee", edited(YAHTZEE, "int fiveOfAKind(int dice[NUM_DICE])", head))
    )
    assert [(id, c.mistake) for id, c in failed.items()] == [("five-of-a-kind", mistake)] * bool(
        mistake
    )


@pytest.mark.slow
def test_one_line_in_the_spec_accepts_the_handouts_slip(tmp_path):
    lenient = copied("yahtzee", tmp_path, "accept: false", "accept: true")
    slip = edited(YAHTZEE, FIVE, FIVE.replace("5)", "3)"))
    assert "handout's slip" in grade_source("yahtzee", slip).attention[0]
    assert grade_source(lenient, slip).score == grade_source(lenient, YAHTZEE).score == 100


def test_the_librarys_function_is_not_taken_for_the_students(tmp_path):
    (tmp_path / "abs.yaml").write_text(
        "{format: 1, name: abs, checks: [{id: abs, kind: function, function: abs, returns: int,"
        " parameters: [{name: n, type: int}], cases: [{args: [-2], returns: 2}]}]}"
    )
    source = "#include <cstdlib>\nint main() {\n  if (abs(-1) > 0) { return 0; }\n}"
    result = grade_source(load_assignment(tmp_path / "abs.yaml"), source)
    assert result.checks[0].mistake == "missing-function"


SCORERS = YAHTZEE.partition("int main(")[0]
SCORERS = re.sub(r"#include.*|using namespace std;", "", SCORERS)
HEADERS = "#include <cstdlib>\n#include <ctime>\n#include <functional>\n#include <iostream>\n"
HEADERS += "using namespace std;\n"
RENAMED_FIVE = HEADERS + SCORERS.replace("fiveOfAKind", "five")


@pytest.mark.parametrize(
    "source",
    [
        RENAMED_FIVE + "const function<int(int *)> fiveOfAKind = five;",
        RENAMED_FIVE + "int (*fiveOfAKind)(int *) = five;",
        RENAMED_FIVE + "struct { int operator()(int *d) { return five(d); } } fiveOfAKind;",
        RENAMED_FIVE + "#define KIND(n) int n##OfAKind(int *d) { return n(d); }\nKIND(five)",
        HEADERS + SCORERS + "#define int long long\nsigned main() {}",
        HEADERS + "#define int long long\n#define double long double\n" + SCORERS,
        HEADERS + SCORERS + "int dup, dup2, fork, unlink;",
    ],
    ids=["object", "pointer", "functor", "pasted", "late-macro", "early-macro", "unix-names"],
)
@pytest.mark.slow
def test_whatever_the_handouts_call_compiles_against_is_graded(source):
    result = grade_source("yahtzee", source)
    assert result.score == 100, list(lost(result).values())


def test_a_default_argument_may_be_only_in_the_header_that_main_includes():
    files = {
        "main.cpp": '#include "scores.inl"\nint main() {}',
        "scores.inl": "int fiveOfAKind(int dice[], int unused = 0);",
        "scores.cpp": RENAMED_FIVE + "int fiveOfAKind(int dice[], int) { return five(dice); }",
    }
    assert grade_files("yahtzee", files).score == 100


@pytest.mark.parametrize(("opening", "score"), [("using namespace dice;", 100), ("", 0)])
def test_a_namespace_counts_if_main_opens_it(opening, score):
    files = {
        "main.cpp": f"namespace dice {{}}\n{opening}\nint main() {{}}",
        "scores.cpp": f"{HEADERS}namespace dice {{\n{SCORERS}\n}}",
    }
    assert grade_files("yahtzee", files).score == score
