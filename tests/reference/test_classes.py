"""Every example submission gets its label."""

import shutil
from pathlib import Path

import pytest
import yaml

import grader
from tests.grading import bundled, lost
from tests.support import FIXTURES

LABELLED = [
    pytest.param(name, FIXTURES / name / f"class{suffix}" / folder, label, id=f"{name}/{folder}")
    for name in ("skunk", "yahtzee")
    for suffix in ("", "-2", "-3")
    for folder, label in yaml.safe_load(
        (FIXTURES / name / f"labels{suffix}.yaml").read_text()
    ).items()
    if folder != "format"
]
# Awkward programs that are too many to ship, or to run on every change.
MORE = Path(__file__).with_name("more")
MORE_LABELLED = [
    pytest.param(name, MORE / name / folder, label, id=f"{name}/{folder}")
    for name in ("skunk", "yahtzee")
    for folder, label in yaml.safe_load((MORE / f"{name}.yaml").read_bytes()).items()
]


def assert_label(name, folder, label):
    result = grader.grade(bundled(name), folder)
    assert result.complete, result.attention
    failed = lost(result)
    said = {id: check.message for id, check in failed.items()}
    assert set(label["loses"]) <= set(failed) <= {*label["loses"], *label.get("may_lose", ())}, said
    return result


@pytest.mark.parametrize(("name", "folder", "label"), LABELLED)
def test_label(name, folder, label):
    assert_label(name, folder, label)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "folder", "label"), MORE_LABELLED)
def test_more_labels(name, folder, label):
    assert_label(name, folder, label)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("clang++"), reason="clang++ is not installed")
@pytest.mark.parametrize(("name", "folder", "label"), [*LABELLED, *MORE_LABELLED])
def test_label_under_clang(name, folder, label, monkeypatch):
    if label.get("undefined"):
        pytest.skip("Compilers need agree only on defined behaviour.")
    monkeypatch.setenv("CXX", "clang++")
    assert assert_label(name, folder, label).compiler.startswith("clang++")


@pytest.mark.parametrize(
    ("folder", "check", "score", "mistake", "said"),
    [
        ("small-straight-broken-by-duplicate", "small-straight", 7.35, "duplicate-breaks-run",
         "smallStraight({1, 2, 2, 3, 4}) returned 0; it should return 30.\n"
         "Wrong on 360 of 7,776 hands."),
        ("exactly-three-or-four", "three-of-a-kind", 9.51, "exactly-three", "Wrong on 156 of"),
        ("full-house-accepts-five-alike", "full-house", 10.49, "five-alike", "Wrong on 6 of"),
        ("five-of-a-kind-three-dice", "five-of-a-kind", 5.51, "handout-slip", "handout misled"),
        ("full-house-always-scores", "full-house", 0, "constant", "Wrong on 7,476 of"),
        ("return-zero-everywhere", "sum-of-value", 0, "constant", "of 46,656 calls"),
        ("assumes-sorted-dice", "large-straight", 0.09, "assumes-sorted", "increasing order"),
        ("near-miss-name", "three-of-a-kind", 0, "near-miss-name", "exactly threeOfAKind"),
        ("prototype-without-definition", "full-house", 0, "missing-function", "not defined"),
        ("crashes-on-five-alike", "full-house", 10.49, "crash", "threw std::out_of_range"),
        ("calls-exit", "five-of-a-kind", 0, "calls-exit", "ended the whole program"),
        ("hangs-on-some-hands", "full-house", 0, "endless-loop", "fullHouse({1, 1, 1, 2, 3}) was"),
    ],
)  # fmt: skip
def test_yahtzee_scores_and_messages(folder, check, score, mistake, said):
    found = lost(grader.grade(bundled("yahtzee"), FIXTURES / "yahtzee" / "class" / folder))[check]
    assert (found.score, found.mistake) == (score, mistake)
    assert said in found.message


@pytest.mark.parametrize(
    ("folder", "said"),
    [
        ("yahtzee/class/ok-changes-the-dice", "sumOfValue changes the values"),
        ("yahtzee/class/ok-reads-past-the-array", "largeStraight reaches outside the array"),
        ("skunk/class/ok-printf-reseeds", "again and again"),
        ("skunk/class/ok-engine-never-seeded", "never seeds"),
        ("skunk/class/ok-unused-missing-return", "can end without returning a value"),
        ("skunk/class/ok-utf16-visual-studio", "saved as UTF-16"),
        ("skunk/class/ok-windows-1252-conio", "'void main'"),
        ("skunk/class/ok-constant-named-size", "C++14"),
        ("skunk/class/ok-missing-headers-waits-for-enter", "<algorithm> and <limits.h>"),
    ],
)
def test_what_was_forgiven_is_noted(folder, said):
    result = grader.grade(bundled(folder.partition("/")[0]), FIXTURES / folder)
    assert result.score == 100
    assert said in "\n".join(result.notes)
