"""The Skunk referee's short cut past routine turns changes nothing that it finds."""

import random
import re
import sys

import pytest

from grader.checks.transcript.reading import reader_for
from grader.plugin import Run
from tests.grading import bundled


def damaged_game(game, chance):
    dice = iter(lambda: chance.randint(1, 6), None)
    events = game.model.module().play(dice, game.rules)
    texts = "\n".join(map(game.write, events)).split("\n")
    for _ in range(chance.choice([0, 0, 1, 2])):
        at = chance.randrange(len(texts))
        renumbered = re.sub(r"\d+$", str(chance.choice([0, 7, 99, 100])), texts[at])
        choices = [[], [renumbered], [renumbered], [texts[at]] * 2, [chance.choice(texts)]]
        texts[at : at + 1] = chance.choice(choices)
    return texts


@pytest.mark.parametrize("seed", range(12))
def test_findings_are_those_of_judging_every_turn(seed, monkeypatch):
    game, chance = bundled("skunk").checks[0].config.game, random.Random(seed)
    read = reader_for(game).read
    runs = [Run(f"seed-{n}", read(damaged_game(game, chance)), seeded=True) for n in range(12)]

    def judged():
        referee = game.new_referee()
        referee.watch(runs)
        return list(referee.findings()), referee.unseen(), bool(referee._ledger.routines)

    *quickly, took_short_cuts = judged()
    judging = sys.modules[f"{game.plugin.module().__package__}.game"]
    monkeypatch.setattr(judging, "routine_tally", lambda *_: None)
    assert took_short_cuts
    assert judged() == (*quickly, False)
