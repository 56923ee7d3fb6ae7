"""Recognising the turn that is plainly right and far from the target, as nine in ten are."""

from .rules import FACES, RULE_FOR_ONES, Player, shown_value
from .totals import Tally
from .turns import Turn

_RULE_OF_RIGHT_ROLL: dict[tuple[int, int, float | str | None], str] = {
    (first, second, shown_value(first, second)): RULE_FOR_ONES[(first, second).count(1)]
    for first in FACES
    for second in FACES
}


def routine_tally(turn: Turn, player: Player, before: float, target: int) -> Tally | None:
    """None unless each line is there once, in the sample's words and with the right numbers."""
    if turn.header != "worded" or turn.player is not player or turn.strays or turn.wins:
        return None
    if not (turn.rolls and len(turn.points) == len(turn.totals) == 1):
        return None
    tally = Tally(player, "scoring", 0, 0)
    for roll in turn.rolls:
        rule = _RULE_OF_RIGHT_ROLL.get((roll.first, roll.second, roll.value))
        if rule is None or tally.rule != "scoring":
            return None
        if rule == "scoring":
            tally.rolled += roll.first + roll.second
            tally.count += 1
        tally.rule = rule
    points, total = turn.points[0], turn.totals[0]
    is_right = points.value == tally.worth and total.value == tally.total_after(before)
    is_worded = points.worded and total.worded and points.line <= total.line
    return tally if is_right and is_worded and before + tally.rolled < target - 1 else None
