"""The game engine, on small games of an author's own."""

import functools
import itertools
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.checks.transcript.config import Case
from grader.checks.transcript.loop.lexicon import Lexicon
from grader.checks.transcript.loop.rehearsal import rehearse
from grader.checks.transcript.loop.rulebook import rulebook_for
from grader.checks.transcript.loop.sheets import Close, sheet_of
from grader.checks.transcript.loop.walk import walk
from grader.errors import InputError
from grader.plugin import Drawn, Event, Fairness
from grader.spec import load_assignment
from tests.grading import bundled, edited, grade_files, lost
from tests.support import ROOT, run_grader

SPEC = """\
format: 1
name: pairs
language: python
solution: solution.py
transcript:
  play: loop.py
  random: {min: 1, max: 6, together: 2, shown_by: roll}
  lines: {roll: "Rolled {a} and {b} making {sum}", total: "Total {total}"}
  wordings: {total: ["{total} in all"]}
  args: ["5"]
  cases: [{name: once, args: ["1"], draws: [3, 4], shows: [Total 7]}]
checks:
  - {id: sums, kind: transcript}
  - {id: total, kind: transcript}
  - {id: dice, kind: transcript}
  - {id: seeding, kind: transcript}
  - {id: format, kind: transcript}
"""
LOOP = """\
def play(t, rules):
    total = 0
    for _ in range(int(t.args[0])):
        roll = t.drawn("roll")
        t.holds("sums", roll["sum"] == roll["a"] + roll["b"], "The dice add up.")
        total += roll["a"] + roll["b"]
    t.shows("total", "total", "The rolls add up.", total=total)
"""
PROGRAM = """\
import random, sys, time
total = 0
for _ in range(int(sys.argv[1])):
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("Rolled", a, "and", b, "making", a + b)
    total += a + b
print("Total", total)
"""
REFEREE = """\
from grader.plugin import Finding
class Referee:
    def __init__(self, rules): self.found = []
    def checks(self): return ["sums", "total", "dice", "seeding", "format"]
    def draws(self, run): return []
    def unseen(self): return []
    def findings(self): return self.found
    def watch(self, runs):
        self.found += [Finding(c, run.finished) for run in runs for c in self.checks()]
"""


def write(folder, spec=SPEC, loop=LOOP):
    for name, text in {"pairs.yaml": spec, "loop.py": loop, "solution.py": PROGRAM}.items():
        (folder / name).write_text(text)
    return folder / "pairs.yaml"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("old", "new", "checks"),
    [
        ('"Rolled", a, "and", b', '"You rolled a", a, "and a", b', ["format"]),
        slow('"Total", total', 'total, "in all"', []),
        slow("total = 0", 'print("Doubles: Rolled 6 and 6 making 12"); total = 0', []),
        slow("    a, b =", "    random.seed(int(time.time())); a, b =", ["seeding"]),
        slow("    a, b =", "    random.seed(); a, b =", []),
        slow('"making", a + b', '"making", a * b', ["sums"]),
        slow("total += a + b", "total = a + b", ["total"]),
        slow("a, b = random.randint(1, 6),", "a = b =", ["dice"]),
        slow('print("Total", total)', 'print("Total", total); print("Total", 0)', ["format"]),
    ],
)
def test_what_a_change_costs(old, new, checks, tmp_path):
    result = grade_files(load_assignment(write(tmp_path)), {"a.py": edited(PROGRAM, old, new)})
    assert list(lost(result)) == checks


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('drawn("roll")', 'drawn("rol")', "loop.py:4: the spec has no line named 'rol'. Did you"),
        ("total=total", "totl=total", "loop.py:7: the line 'total' has no field 'totl'"),
        (", total=total", "", "loop.py:7: shows needs a value for 'total'"),
        ("total=total", 'total="many"', "'total' is given 'many'"),
        ("t.shows", "t.show", "loop.py:7: AttributeError: the table has no attribute 'show'"),
        ('roll["sum"] ==', 'roll["sum"] >=', "can only be compared with =="),
        ("range(int(t.args[0]))", "iter(int, 1)", "the game has not ended"),
        ("def play", "def main", "must define a function play"),
        ('"sums"', '"sum"', "judges no rule named 'sums'. Did you mean 'sum'?"),
        ("    t.shows", '    t.next_is("total", "roll", True, "")\n    t.shows', "next_is said"),
    ],
)
def test_a_mistake_in_the_loop_is_named(old, new, said, tmp_path):
    with pytest.raises(InputError, match=re.escape(said)):
        load_assignment(write(tmp_path, loop=edited(LOOP, old, new)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "loop", "said"),
    [
        (SPEC, LOOP + '    if t.mistake("total", "Rare"):\n        oops\n', "loop.py:9: NameError"),
        (
            edited(edited(SPEC, "play:", "referee:"), ", shown_by: roll", ""),
            REFEREE,
            "a Finding for 'sums' with no case",
        ),
    ],
)
def test_verify_finds_what_only_a_wrong_program_would_meet(spec, loop, said, tmp_path):
    ran = run_grader("verify", write(tmp_path, spec, loop))
    assert ran.returncode == 1
    assert said in ran.stdout


@pytest.mark.slow
def test_a_new_game_verifies_and_is_the_one_in_the_docs(tmp_path):
    assert run_grader("new", "climb", "--game", cwd=tmp_path).returncode == 0
    page = (ROOT / "docs" / "games.md").read_text()
    spec, loop = (re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("yaml", "python"))
    (tmp_path / "loop.py").write_text(loop)
    head = "format: 1\nname: climb\nlanguage: python\nsolution: reference/climb/solution\n"
    (tmp_path / "docs.yaml").write_text(head + spec)
    for name in ("specs/climb.yaml", "docs.yaml"):
        ran = run_grader("verify", name, cwd=tmp_path)
        assert ran.returncode == 0, ran.stdout + ran.stderr


@functools.cache
def pig():
    return rulebook_for(bundled("pig").checks[0].config.game)


def faults_in(story):
    """Follow Pig's loop through lines printed, which end in a line feed, and lines typed."""
    ends = itertools.accumulate(len(line.encode()) * line.endswith("\n") for line in story)
    reads = [end for line, end in zip(story, ends, strict=True) if not line.endswith("\n")]
    typed = tuple(line for line in story if not line.endswith("\n"))
    printed = "".join(line for line in story if line.endswith("\n")).encode()
    waits = tuple((end, index) for index, end in enumerate(reads))
    sheet = sheet_of(pig(), printed, waits, typed, Close.EXITED, 0, "", (), ())
    return {fault.rule for fault in walk(pig(), sheet, Lexicon()).faults}


def right_game(seed):
    game = pig().game
    story = rehearse(game, Case.seeded(seed)).story
    return [f"{game.write(line)}\n" if isinstance(line, Event) else line for line in story]


@settings(max_examples=40)
@given(st.integers(0), st.integers(0))
def test_a_right_game_has_no_fault_and_any_changed_figure_is_noticed(seed, choice):
    story = right_game(seed)
    assert faults_in(story) == set()
    places = [at for at, line in enumerate(story[:200]) if ":" in line]
    at = places[choice % len(places)]
    story[at] = re.sub(r"\d+", lambda found: str(int(found[0]) + 1), story[at])
    assert faults_in(story) & {"scoring", "pig"}


@settings(max_examples=40)
@given(st.integers(0), st.lists(st.tuples(st.integers(0), st.text(max_size=30)), max_size=12))
def test_the_engine_survives_any_damage_to_a_game(seed, damage):
    story = right_game(seed)
    for at, text in damage:
        story[at % len(story)] = f"{text}\n" if text else story[at // 7 % len(story)]
    assert faults_in(story) <= set(pig().rules())


@pytest.mark.parametrize(
    ("faces", "draw", "mistake"),
    [
        (range(2), lambda r: r.randrange(2), None),
        (range(1, 1001), lambda r: r.randint(1, 1000), None),
        (range(1, 101), lambda r: r.randint(1, 99), "missing-face"),
        (range(1, 1001), lambda r: min(r.randint(1, 1000), r.randint(1, 1000)), "unfair-dice"),
        (("A", 2), lambda r: "K", "bad-face"),
    ],
)
def test_fairness_suits_any_range(faces, draw, mistake):
    fairness, chance = Fairness("dice", faces), random.Random(1)
    fairness.watch("case", [Drawn((draw(chance),)) for _ in range(4000)], True)
    assert next((finding.mistake for finding in fairness.broken()), None) == mistake
