"""Starting a game of chance: a small one that works, for the author to turn into their own."""

import re
from pathlib import Path

from grader.authoring import scaffold
from grader.intake import read_submission
from grader.languages import LANGUAGES

_SPEC = """\
# yaml-language-server: $schema=spec.schema.json
format: 1
name: NAME
title: TITLE
language: LANGUAGE
solution: ../SOLUTION
classes:
  - {folder: ../fixtures/NAME/class, labels: ../fixtures/NAME/labels.yaml}

transcript:
  play: ../reference/NAME/loop.py
  # For cards: {values: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K], copies: 4, shown_by: card}
  random: {min: 1, max: 6, shown_by: roll}
  # Each line that the program prints, but for its prompts. A field holds a number, unless its
  # words are listed, as in `fields: {player: [Red, Blue]}`.
  lines:
    roll: "You rolled {die}"
    sum: "Sum: {sum}"
    bust: "Bust"
    stop: "You stop on {sum}"
  rules: {limit: 12}
  # Script the boundaries. Unscripted games cover the rest.
  cases:
    - {name: on-the-limit, draws: [6, 6], stdin: [y, n], shows: ["You stop on 12"]}
    - {name: just-over, draws: [6, 5, 2], stdin: [y, y], shows: [Bust]}

# One for each rule that the loop names. `dice` and `format` are built in.
checks:
  - {id: adding, kind: transcript, points: 3, title: The rolls are added up}
  - {id: bust, kind: transcript, points: 3, title: A sum above 12 is bust}
  - {id: choice, kind: transcript, points: 2, title: The player rolls on y and stops on n}
  - {id: dice, kind: transcript, points: 1, title: The die is fair and is seeded once}
  - {id: format, kind: transcript, points: 1, title: The output follows the sample}
"""
_LOOP = '''\
"""The rules: a player rolls a die as often as they dare, and is bust above the limit.

Each call names a rule, and says why in a sentence for the student. It returns what the program
did, so going on from that charges one slip once. The grader's docs/games.md has all the calls.
"""


def play(t, rules):
    limit = rules["limit"] - t.mistake("bust", "Exactly the limit is bust")
    total = 0
    while True:
        die = t.drawn("roll")["die"]
        total = t.shows("adding", "sum", f"{total} and {die} make {total + die}.", sum=total + die)
        t.waits_for("a sum of exactly the limit", total == limit)
        why = f"The sum is {total}, and only a sum above {limit} is bust."
        if t.next_is("bust", "bust", total > limit, why):
            t.shows("bust", "bust", why)
            return
        answer = t.asks("choice", "The player is asked after each roll.", "y", "y", "n")
        if not t.next_is("choice", "roll", answer == "y", f"The player typed {answer}."):
            t.shows("adding", "stop", f"The sum is {total}.", sum=total)
            return
'''
_SOLUTION_FILE = "solution.py"
_SOLUTION = """\
import random

total = 0
while True:
    die = random.randint(1, 6)
    total += die
    print("You rolled", die)
    print("Sum:", total)
    if total > 12:
        print("Bust")
        break
    if input("Roll again (y/n)? ") != "y":
        print("You stop on", total)
        break
"""


def start(name: str, path: Path | None) -> scaffold.Draft:
    """`path` is the author's own solution. With none, the small game's is written."""
    spec, home = scaffold.claim(name), Path("reference", name)
    if path is None:
        given, suffix = {_SOLUTION_FILE: _SOLUTION.encode()}, Path(_SOLUTION_FILE).suffix
        language = next(key for key, known in LANGUAGES.items() if suffix in known.suffixes)
    else:
        submission = read_submission(path)
        language = scaffold.language_of(submission, path)
        given = {file.path: file.data for file in submission.files}
    solution = home / "solution"
    files = {solution / file: data for file, data in given.items()}
    words = {
        "NAME": name,
        "TITLE": scaffold.title_of(name),
        "LANGUAGE": language,
        "SOLUTION": solution.as_posix(),
    }
    files[spec] = re.sub("|".join(words), lambda found: words[found[0]], _SPEC).encode()
    files[home / "loop.py"] = _LOOP.encode()
    files[Path("fixtures", name, "labels.yaml")] = scaffold.LABELS.encode()
    scaffold.write(files)
    Path("fixtures", name, "class").mkdir()
    change = "the loop, and the spec's lines, cases and checks,"
    if path is None:
        remark = f"It is a small dice game that works. Change the solution, {change} into your own."
    else:
        remark = f"The loop is that of a small dice game. Change {change} to fit your solution."
    return scaffold.Draft(spec, f"{spec}, {home / 'loop.py'} and {solution}/.", [remark])
