"""The game that a right program prints for given dice."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from grader.plugin import Event

from .rules import SKUNK, Rules, shown_value


def play(draws: Iterator[int], settings: Mapping[str, Any]) -> Iterator[Event]:
    rules = Rules.read(settings)
    totals = dict.fromkeys(rules.players, 0)
    for player in itertools.cycle(rules.players):
        yield Event("turn", {"player": player.name})
        points = 0
        for count in itertools.count(1):
            first, second = next(draws), next(draws)
            value = shown_value(first, second)
            yield Event("roll", {"first": first, "second": second, "value": value})
            if value == SKUNK:
                totals[player] = 0
            points = 0 if 1 in (first, second) else points + first + second
            if not points or count == player.rolls or totals[player] + points >= rules.target:
                break
        totals[player] += points
        yield Event("turn_points", {"points": points})
        if totals[player] >= rules.target:
            yield Event("win", {"player": player.name, "total": totals[player]})
            return
        yield Event("total", {"total": totals[player]})
