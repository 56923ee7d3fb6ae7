"""Judging how many times a player rolled."""

from grader.plugin import Event

from .ledger import Ledger
from .rules import SKUNK, Player, Rules
from .slips import TOTAL_MISTAKES, undercount
from .totals import Standing, Tally
from .turns import Roll, Turn

_LONG_TURN = 10


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


class Stopping:
    def __init__(self, rules: Rules, ledger: Ledger) -> None:
        self.rules, self.ledger = rules, ledger

    def judge(
        self,
        turn: Turn,
        tally: Tally,
        standing: Standing,
        before: float,
        unfinished: bool,
        last: bool,
    ) -> None:
        ledger, target, player = self.ledger, self.rules.target, tally.player
        held = ledger.held if turn.player or turn.alias else ledger.held_by_position
        name, reached = player.name, before
        counted = turn.points[0].value if turn.points else tally.rolled
        by_choice = tally.rule == "scoring" and 0 < tally.count != player.rolls
        if by_choice and counted != tally.rolled and before + counted >= target:
            # His sums are wrong, but he stopped where they told him to.
            held.add(player.stop_check)
        # The rolls that were his to choose: those up to the first 1.
        rolls = turn.rolls[: tally.count + 1]
        for count, roll in enumerate(rolls):
            if count and reached >= target - 1:
                ledger.situations.add(("reaches", name, min(count, 3), min(reached - target, 1)))
            if count and (reached >= target or count == player.rolls):
                self._rolled_on(roll, player, count, reached, before, standing)
                return
            reached += roll.first + roll.second
        if unfinished or not rolls or tally.rule != "scoring":
            return
        count = tally.count
        if reached >= target - 1:
            ledger.situations.add(("reaches", name, min(count, 3), min(reached - target, 1)))
        if count >= _LONG_TURN:
            ledger.situations.add(("long turn", name))
        if count == player.rolls:
            held.add(player.check)
        elif reached >= target:
            held.add(player.stop_check)
        else:
            self._stopped_early(turn, player, count, reached, standing, last)

    def _rolled_on(
        self,
        roll: Roll,
        player: Player,
        count: int,
        reached: float,
        before: float,
        standing: Standing,
    ) -> None:
        name, target = player.name, self.rules.target
        expected = Event("turn_points", {"points": reached - before})
        if reached < target or player.rolls == 1:
            message = f"{name} rolls {_times(count)} in a turn, but he rolled again."
            self.ledger.broke(
                player.check, "too-many-rolls", roll.line, message, expected, player=name
            )
            return
        message = (
            f"{name} had {before} points and {reached - before} more from this turn. That makes "
            f"{reached}, enough to win, so he should stop. Your program rolled again."
        )
        excuses = {f"no win at {reached}", *standing.doubts()}
        excuses.update(map(undercount, (1, count)))
        # A roll beyond his number would have come whatever the total, if he always takes one.
        check = player.stop_check
        if player.rolls and count >= player.rolls:
            excuses.add("too-many-rolls")
        self.ledger.broke(
            check,
            "rolls-past-target",
            roll.line,
            message,
            expected,
            player=name,
            excused_by=excuses,
        )

    def _stopped_early(
        self, turn: Turn, player: Player, count: int, reached: float, standing: Standing, last: bool
    ) -> None:
        # A wrong total explains a stop only if the program then acts as if he had won.
        excuses = standing.doubts() if turn.wins or last else set()
        if turn.wins:
            # He stopped because the program thinks he has won, and that is the mistake.
            excuses |= {"wins-early", *TOTAL_MISTAKES}
            self.ledger.held_at_early_win.add(player.stop_check)
        elif any(figure.value >= self.rules.target for figure in turn.totals):
            excuses |= TOTAL_MISTAKES | standing.doubts()
        if any(figure.value == 0 for figure in turn.points) or turn.rolls[-1].value in (0, SKUNK):
            excuses |= {"wrong-roll-value", "wrong-turn-points", "bad-face"}
        habit = f"rolls {_times(player.rolls)}" if player.rolls else "keeps rolling"
        message = (
            f"{player.name} {habit} unless a 1 comes up or he reaches {self.rules.target}. "
            f"He stopped after rolling {_times(count)}, on {reached}."
        )
        line = turn.points[0].line if turn.points else turn.rolls[-1].line + 1
        self.ledger.broke(
            player.check, "stops-early", line, message, player=player.name, excused_by=excuses
        )
