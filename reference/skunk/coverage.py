"""The situations in which a bug can hide: each player, roll of a turn and boundary.

The dice are covered by `Fairness`, which waits for every pair of faces from every player.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .rules import Player, Rules

_ORDINALS = ("first", "second", "third or later")
_MARGINS = {-1: "one short of the target", 0: "exactly the target", 1: "more than the target"}


class Goal(NamedTuple):
    situation: tuple[Any, ...]
    description: str
    # Once one of these checks is broken, the goal may be out of reach and is given up.
    needs: tuple[str, ...]


def goals(rules: Rules) -> list[Goal]:
    return [goal for player in rules.players for goal in _goals_for(player)]


def _goals_for(player: Player) -> Iterator[Goal]:
    name, places = player.name, min(player.rolls or 3, 3)
    for place in range(places):
        own = (player.check,) * (place > 0)
        for rule, ones in (("single-one", "a single 1"), ("skunk", "two 1s")):
            # Only a player who ever stops by choice can have points to lose.
            situation = (rule, name, place, player.rolls is not None)
            description = f"{ones} on {name}'s {_ORDINALS[place]} roll"
            yield Goal(situation, description, (rule, *own))
    for count in range(1, places + 1) if player.rolls else (3,):
        for margin, words in _MARGINS.items():
            roll = f" on his {_ORDINALS[count - 1]} roll" if player.rolls else ""
            own = (player.check, player.stop_check) * (count > 1)
            yield Goal(("reaches", name, count, margin), f"{name} reaching {words}{roll}", own)
    if player.rolls is None:
        yield Goal(("long turn", name), f"a long turn by {name}", (player.check,))
