"""Working out how a program keeps the totals that it never prints, from its win lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.plugin import Event, Run

from .ledger import Ledger
from .rules import RULE_FOR_ONES, Player, Rules
from .turns import Turn, Win

# What a turn with a 1 may wrongly leave of the total: the check, the mistake, the shares of the
# old total and of the turn's rolls that are kept, and the advice.
_HABITS = (
    ("skunk", "no-reset", 1, 0, "two 1s did not wipe out the total"),
    ("skunk", "no-reset", 1, 1, "two 1s did not wipe out the total"),
    ("skunk", "skunk-keeps-points", 0, 1, "two 1s did not cancel the turn's points"),
    ("single-one", "one-changes-total", 0, 0, "a single 1 wiped out the total"),
    ("single-one", "one-keeps-points", 1, 1, "a single 1 did not cancel the turn's points"),
)


@dataclass(frozen=True)
class Habit:
    """A way of keeping totals. The default is the right one."""

    check: str = ""
    mistake: str = ""
    keeps_total: int = 0
    keeps_rolls: int = 0
    why: str = ""
    # None if every player has it.
    player: Player | None = None

    def total_after(self, player: Player | None, rule: str, before: float, rolled: int) -> float:
        if rule == self.check and self.player in (None, player):
            return self.keeps_total * before + self.keeps_rolls * rolled
        return 0 if rule == "skunk" else before + rolled * (rule == "scoring")


@dataclass(frozen=True)
class _Winner:
    case: str
    win: Win
    turns: Sequence[Turn]

    def total_under(self, habit: Habit) -> float:
        total: float = 0
        for turn in self.turns:
            ones = [(roll.first, roll.second).count(1) for roll in turn.rolls]
            rolled = sum(r.first + r.second for r in turn.rolls if 1 not in (r.first, r.second))
            rule = RULE_FOR_ONES[max(ones, default=0)]
            total = habit.total_after(turn.player, rule, total, rolled)
        return total


def _silent_winners(games: Sequence[tuple[Run, list[Turn]]]) -> Iterator[_Winner]:
    """The winners who are given a total in the win line, and in no game before it."""
    shown = {turn.player for _, turns in games for turn in turns if turn.totals and not turn.wins}
    for run, turns in games:
        last = next((turn for turn in turns if turn.wins), None)
        if last and last.player and last.player not in shown and last.wins[0].total is not None:
            own = [turn for turn in turns if turn.player is last.player and turn.line <= last.line]
            if len(own) > 1 and all(turn.rolls for turn in own):
                yield _Winner(run.case, last.wins[0], own)


def find_habit(games: Sequence[tuple[Run, list[Turn]]], rules: Rules, ledger: Ledger) -> Habit:
    """The habit that explains every winning total. A wrong one is entered in the ledger."""
    winners, right = list(_silent_winners(games)), Habit()
    wrong = [winner for winner in winners if winner.total_under(right) != winner.win.total]
    if not wrong:
        return right
    habits = (Habit(*row, player) for player in (None, *rules.players) for row in _HABITS)
    fitting = (h for h in habits if all(w.total_under(h) == w.win.total for w in winners))
    habit = next(fitting, right)
    if habit is right and all(winner.total_under(right) >= rules.target for winner in wrong):
        # The games end when they should, so only the win line is at fault.
        return right
    first = min(wrong, key=lambda winner: winner.win.line)
    player, total = first.turns[0].player, first.total_under(right)
    assert player is not None
    message = (
        f"By his rolls, {player.name} has {total} points, but your program says {first.win.total}. "
        + (f"That is what he would have if {habit.why}. " if habit.why else "")
        + "Print the total after each turn to see where it goes wrong."
    )
    ledger.case = first.case
    ledger.broke(
        habit.check or "scoring",
        habit.mistake or "wrong-total",
        first.win.line,
        message,
        Event("total", {"total": total}),
        excused_by=["dice"],
    )
    return habit
