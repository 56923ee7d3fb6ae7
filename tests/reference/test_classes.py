"""Every example submission gets its label."""

import shutil

import pytest

from grader import engine
from grader.intake import read_submission
from grader.reports.html.reteach import find_causes
from grader.sandbox import open_sandbox
from tests.grading import bundled, lost
from tests.reference.labelled import ASSIGNMENTS, classes, labelled
from tests.support import FIXTURES

PROGRAMS = {program.id: program for name in ASSIGNMENTS for program in labelled(name)}


def case(id, *expected):
    """Only the shipped classes are graded on every change."""
    marks = () if PROGRAMS[id].is_shipped else pytest.mark.slow
    return pytest.param(PROGRAMS[id], *expected, id=id, marks=marks)


def graded(program):
    """Seeking a failure's cause takes a further build, so it is left to the slow cases."""
    submission, sandbox = (
        read_submission(program.folder),
        open_sandbox("auto", allow_unconfined=True),
    )
    return engine.grade(
        bundled(program.assignment), submission, sandbox, explain=not program.is_shipped
    )


def assert_label(program):
    result, label = graded(program), program.label
    assert result.complete, result.attention
    failed = lost(result)
    said = {id: check.message for id, check in failed.items()}
    assert set(label["loses"]) <= set(failed) <= {*label["loses"], *label["may_lose"]}, said
    return result


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_every_program_has_a_label_and_every_label_a_program(name):
    present = {program for folder, _ in classes(name) for program in folder.glob("*/")}
    assert present == {program.folder for program in labelled(name)}


def test_no_windows_program_is_shipped():
    assert not [path for path in FIXTURES.rglob("*") if path.suffix.lower() == ".exe"]


@pytest.mark.parametrize("program", [case(id) for id in PROGRAMS])
def test_label(program):
    assert_label(program)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("clang++"), reason="clang++ is not installed")
@pytest.mark.parametrize("program", PROGRAMS.values(), ids=list(PROGRAMS))
def test_label_under_clang(program, monkeypatch):
    if program.label.get("undefined"):
        pytest.skip("Compilers need agree only on defined behaviour.")
    monkeypatch.setenv("CXX", "clang++")
    assert assert_label(program).compiler.startswith("clang++")


@pytest.mark.parametrize(
    ("program", "check", "score", "mistake", "said"),
    [
        case("yahtzee/class/small-straight-broken-by-duplicate",
             "small-straight", 7.35, "duplicate-breaks-run",
             "smallStraight({1, 2, 2, 3, 4}) returned 0; it should return 30.\n"
             "Wrong on 360 of 7,776 hands."),
        case("yahtzee/class/exactly-three-or-four", "three-of-a-kind", 9.51, "exactly-three",
             "Wrong on 156 of"),
        case("yahtzee/class/full-house-accepts-five-alike", "full-house", 10.49, "five-alike",
             "Wrong on 6 of"),
        case("yahtzee/class/five-of-a-kind-three-dice", "five-of-a-kind", 5.51, "handout-slip",
             "handout misled"),
        case("yahtzee/rules/full-house-always-scores", "full-house", 0, "constant",
             "Wrong on 7,476 of"),
        case("yahtzee/class/return-zero-everywhere", "sum-of-value", 0, "constant",
             "of 46,656 calls"),
        case("yahtzee/class/assumes-sorted-dice", "large-straight", 0.09, "assumes-sorted",
             "increasing order"),
        case("yahtzee/class/near-miss-name", "three-of-a-kind", 0, "near-miss-name",
             "exactly threeOfAKind"),
        case("yahtzee/missing/prototype-without-definition", "full-house", 0, "missing-function",
             "not defined"),
        case("yahtzee/class/crashes-on-five-alike", "full-house", 10.49, "crash",
             "threw std::out_of_range"),
        case("yahtzee/running/calls-exit", "five-of-a-kind", 0, "calls-exit",
             "ended the whole program"),
        case("yahtzee/running/hangs-on-some-hands", "full-house", 0, "endless-loop",
             "fullHouse({1, 1, 1, 2, 3}) was"),
    ],
)  # fmt: skip
def test_yahtzee_scores_and_messages(program, check, score, mistake, said):
    found = lost(graded(program))[check]
    assert (found.score, found.mistake) == (score, mistake)
    assert said in found.message


def test_exactly_three_and_exactly_four_are_one_thing_to_reteach():
    (cause,) = find_causes({0: graded(PROGRAMS["yahtzee/class/exactly-three-or-four"])}).causes
    assert cause.check_ids == ["four-of-a-kind", "three-of-a-kind"]


@pytest.mark.parametrize(
    ("program", "said"),
    [
        case("yahtzee/class/ok-changes-the-dice", "sumOfValue changes the values"),
        case("yahtzee/state/ok-reads-past-the-array", "largeStraight reaches outside the array"),
        case("skunk/class/ok-printf-reseeds", "again and again"),
        case("skunk/dice/ok-engine-never-seeded", "never seeds"),
        case("skunk/endings/ok-unused-missing-return", "can end without returning a value"),
        case("skunk/class/ok-utf16-visual-studio", "saved as UTF-16"),
        case("skunk/files/ok-windows-1252-conio", "'void main'"),
        case("skunk/files/ok-constant-named-size", "C++14"),
        case("skunk/files/ok-missing-headers-waits-for-enter", "<algorithm> and <limits.h>"),
    ],
)
def test_what_was_forgiven_is_noted(program, said):
    result = graded(program)
    assert result.score == 100
    assert said in "\n".join(result.notes)
