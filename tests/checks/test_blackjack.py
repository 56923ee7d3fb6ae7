"""A card game with a person at the keyboard, which uses only what docs/games.md tells."""

import functools
import shutil
from pathlib import Path

import pytest

from grader import engine
from grader.model import SourceFile, Submission
from grader.sandbox import open_sandbox
from grader.spec import load_assignment
from tests.checks.libraries import LIBCXX
from tests.grading import edited, grade_files, lost

FOLDER = Path(__file__).with_name("examples") / "blackjack"
SOLUTION = (FOLDER / "solution.py").read_text()
SHUFFLE, POP = "random.shuffle(deck)", "deck.pop()"
SWAP = "\n    deck[i], deck[j] = deck[j], deck[i]"
TWO_ACES = [
    "Player draws A", "Player draws A", "Dealer draws 9", "Player draws 9", "Dealer draws 8",
]  # fmt: skip
CPP = """
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
int main() {
    vector<string> deck;
    for (string rank : {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"})
        deck.insert(deck.end(), 4, rank);
    SHUFFLE;
    cout << "Player draws " << deck[0] << "\\nPlayer draws " << deck[2] << "\\n";
    cout << "Dealer draws " << deck[1] << "\\nPlayer draws " << deck[3] << "\\n";
    cout << "Dealer draws " << deck[4] << "\\n";
}
"""


@functools.cache
def blackjack():
    return load_assignment(FOLDER / "blackjack.yaml")


def changed(*edits):
    return functools.reduce(lambda text, pair: edited(text, *pair), edits, SOLUTION)


def dealt(assignment, name, source):
    submission = Submission("student01", (SourceFile(name, source.encode()),))
    sandbox = open_sandbox(allow_unconfined=True)
    shown = engine.replay(assignment, submission, sandbox, "two-aces", False)
    return [row.text for row in shown.diff if row.mark != "-" and " draws " in row.text]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def test_the_solution_gets_full_marks():
    result = grade_files(blackjack(), {"main.py": SOLUTION})
    assert (lost(result), result.attention, result.notes) == ({}, (), ())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        ("while total > 21 and aces", "while False", "hands"),
        (">= 17", "> 17", "dealer"),
        ("value(hand) > 21", "value(hand) >= 21", "bust"),
        ('== "s"', '== "h"', "choice"),
        ('return "Push"', 'return "Dealer wins"', "result"),
        ("value(player) > value(dealer)", "value(player) < value(dealer)", "result"),
        ("RANKS * 4", "RANKS[:-1] * 4", "cards"),
        ('"draws"', '"is dealt a"', "format"),
        ('"has"', '"is now on"', "format"),
    ],
)
def test_one_mistake_costs_one_check(old, new, check):
    assert list(lost(grade_files(blackjack(), {"main.py": changed((old, new))}))) == [check]


@pytest.mark.slow
@pytest.mark.parametrize(
    "edits",
    [
        [(POP, "deck.pop(0)"), ("first, second, up =", "first, up, second =")],
        slow([(SHUFFLE, "deck = random.sample(deck, 52)")]),
        slow([(SHUFFLE, f"for i in range(52):\n    j = random.randrange(52){SWAP}")]),
        slow([(SHUFFLE, f"for i in range(51):\n    j = random.randint(i, 51){SWAP}")]),
        slow([(SHUFFLE, f"for _ in range(200):\n    i, j = random.choices(range(52), k=2){SWAP}")]),
        slow([(SHUFFLE, ""), (POP, "deck.pop(random.randrange(len(deck)))")]),
        slow([(SHUFFLE, ""), (f"return {POP}", "deck.remove(c := random.choice(deck)); return c")]),
        slow([(SHUFFLE, ""), (POP, "random.choice(RANKS)")]),
    ],
)
def test_a_case_deals_its_hand_however_the_deck_is_shuffled(edits):
    assert dealt(blackjack(), "main.py", changed(*edits)) == TWO_ACES


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", LIBCXX])
@pytest.mark.parametrize(
    "shuffle",
    [
        "shuffle(deck.begin(), deck.end(), mt19937(random_device{}()))",
        "random_shuffle(deck.begin(), deck.end())",
        "for (int i = 51; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)])",
    ],
)
def test_a_deck_is_stacked_in_cpp(shuffle, compiler, tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    shutil.copy(FOLDER / "loop.py", tmp_path)
    spec = edited((FOLDER / "blackjack.yaml").read_text(), "language: python", "language: cpp")
    (tmp_path / "cpp.yaml").write_text(spec)
    source = edited(CPP, "SHUFFLE", shuffle)
    assert dealt(load_assignment(tmp_path / "cpp.yaml"), "main.cpp", source) == TWO_ACES
