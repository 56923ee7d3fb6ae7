"""Judging how a game ended: with a win, too soon, too late, or in a crash."""

from collections.abc import Sequence

from grader.plugin import Event, Run

from .ledger import Ledger
from .rules import Rules
from .slips import TOTAL_MISTAKES, TOTAL_NOT_REAL
from .totals import Standing, Tally
from .turns import Turn


class Ending:
    def __init__(self, run: Run, rules: Rules, ledger: Ledger) -> None:
        self.run, self.rules, self.ledger = run, rules, ledger
        self.first_slip = len(ledger.slips)

    def judge(
        self,
        turn: Turn,
        tally: Tally,
        standing: Standing,
        total: float,
        following: Sequence[Turn],
    ) -> bool:
        """Returns whether the game should go on after this turn."""
        ledger, target, name = self.ledger, self.rules.target, tally.player.name
        if total < target and following and not turn.wins:
            return True
        # Without a total line, a mistake in keeping the total shows here for the first time.
        excuses = standing.doubts() if not turn.totals else set(TOTAL_NOT_REAL)
        if not turn.totals:
            excuses |= TOTAL_MISTAKES if tally.rule == "scoring" else {tally.rule}
        slips = len(ledger.slips)
        due = Event("win", {"player": name, "total": total})
        for win in turn.wins:
            if total < target:
                message = f"{name} has {total} points, and it takes {target} to win."
                if win.total not in (None, total):
                    message += f" Your program says that he won with {win.total}."
                expected = Event("total", {"total": total})
                ledger.broke(
                    "winning", "wins-early", win.line, message, expected, excused_by=excuses
                )
            elif win.player not in (None, tally.player, turn.player):
                winner = win.player.name if win.player else ""
                message = f"{name} reached {total} points, but your program says that {winner} won."
                ledger.broke("winning", "wrong-winner", win.line, message, due)
            elif win.total not in (None, total):
                message = f"{name} won with {total} points. Your program printed {win.total}."
                ledger.broke(
                    "winning", "wrong-winning-total", win.line, message, due, excused_by=excuses
                )
        if total < target and not turn.wins:
            message = f"The game ended here, but nobody has {target} points yet."
            line = len(self.run.lines) + 1
            ledger.broke(
                "winning", "ends-early", line, message, change="missing", excused_by=excuses
            )
        elif total >= target and following and not self._starts_again(turn, following[0]):
            ledger.losing_totals.add(total)
            mistake = "exact-target" if total == target else "plays-on"
            message = (
                f"{name} ended his turn on {total} points, which wins. Your program played on."
            )
            # Whatever its sums, a program that has named a winner must stop.
            expected_line, excuses = (None, set()) if turn.wins else (due, excuses)
            ledger.broke(
                "winning", mistake, following[0].line, message, expected_line, excused_by=excuses
            )
        elif total >= target and (len(ledger.slips) == slips or _above(turn, target)):
            if turn.wins:
                ledger.held.add("winning")
            else:
                ledger.ended_silently = True
        return False

    def _starts_again(self, turn: Turn, following: Turn) -> bool:
        """Whether the program asked about another game after this one, and then began it."""
        asked = turn.wins and any(
            turn.wins[0].line <= at <= following.line for at in self.run.reads
        )
        worth = following.points[0].value if following.points else 0
        fresh = all(figure.value == worth for figure in following.totals)
        return bool(asked) and following.player is self.rules.players[0] and fresh

    def note_threshold(self, turns: Sequence[Turn]) -> None:
        """The rest of a game is not judged, but it shows what total the program counts as a win."""
        for turn in turns:
            if turn.wins:
                if turn.wins[0].total is not None:
                    self.ledger.winning_totals.add(turn.wins[0].total)
                return
            if turn is not turns[-1]:
                self.ledger.losing_totals.update(figure.value for figure in turn.totals)

    def judge_breakdown(self, turn: Turn, tally: Tally, total: float) -> None:
        """Charge a crash, a hang or a sudden end to the rule that was at work."""
        if not self.run.finished and not self.run.trouble:
            return
        what = self.run.trouble or "Your program ended before the game was over."
        name = tally.player.name
        if tally.rule != "scoring" and not turn.totals:
            self.blame_trouble(tally.rule, f"{what} {name} had just rolled {tally.ones}.")
        elif total >= self.rules.target:
            self.blame_trouble("winning", f"{what} {name} had just reached {total} points.")
        elif turn.totals or "printed more than" in what:
            self.blame_trouble("winning", f"{what} The game had not been won.")
        else:
            self.blame_trouble(tally.player.check, f"{what} It was {name}'s turn.")

    def blame_trouble(self, check: str, message: str) -> None:
        earlier = {slip.finding.check for slip in self.ledger.slips[self.first_slip :]}
        excuses = {"dice", *earlier} - {"format", "turn-order", check} if check == "winning" else ()
        line = len(self.run.lines) + 1
        self.ledger.broke(check, None, line, message, change="missing", excused_by=excuses)


def _above(turn: Turn, target: int) -> bool:
    """Whether the win line's total, if wrong, may be only wrong sums showing once more."""
    return all(win.total is None or win.total > target for win in turn.wins)
