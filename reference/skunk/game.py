"""Judging one game, turn by turn, from the dice and totals that the program printed."""

from collections.abc import Sequence

from grader.plugin import Event, Run

from .ledger import Ledger
from .rules import SKUNK, Player, Rules, shown_value
from .slips import TOTAL_MISTAKES, TOTAL_NOT_REAL, undercount
from .totals import Outcome, Standing, judge_total
from .turns import Roll, Turn
from .wording import judge_wording, roll_event

_ONES = {"single-one": "a single 1", "skunk": "two 1s"}
_RULE_FOR_ONES = ("scoring", "single-one", "skunk")
_LONG_TURN = 10


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


class Game:
    def __init__(self, run: Run, rules: Rules, ledger: Ledger, by_position: bool) -> None:
        """With `by_position`, a turn is taken to be whoever's is due, whatever name it bears."""
        self.run, self.rules, self.ledger, self.by_position = run, rules, ledger, by_position
        self.standings = {player.name: Standing() for player in rules.players}
        self.first_slip = len(ledger.slips)
        ledger.case = run.case

    def judge(self, turns: Sequence[Turn]) -> None:
        player = None
        for index, turn in enumerate(turns):
            player = self._judge_order(turn, player)
            if not self._judge_turn(turn, player, turns[index + 1 : index + 2]):
                self._note_threshold(turns[index:])
                return
        if not turns and self.run.trouble:
            self._blame_trouble("winning", self.run.trouble)

    def _judge_order(self, turn: Turn, previous: Player | None) -> Player:
        due = self.rules.after(previous)
        if turn.player is due:
            if previous:
                self.ledger.held.add("turn-order")
        elif turn.player:
            when = f"After {previous.name} it is" if previous else "The game starts with"
            message = f"{when} {due.name}'s turn, but your program gave it to {turn.player.name}."
            expected = Event("turn", {"player": due.name})
            self.ledger.broke("turn-order", "wrong-order", turn.line, message, expected)
        return due if self.by_position else turn.player or due

    def _judge_turn(self, turn: Turn, player: Player, following: Sequence[Turn]) -> bool:
        """Returns whether the game should go on, and is to be judged further."""
        ledger, standing = self.ledger, self.standings[player.name]
        outcome, rolled_on = self._judge_rolls(turn, player, standing.total)
        right = outcome.total_after(standing.total)
        cut_off = not following and not turn.wins and not self.run.finished
        left_early = not following and not (turn.wins or turn.totals) and right < self.rules.target
        readable = bool(turn.rolls) and not rolled_on
        before, total = standing.total, right
        if turn.totals:
            total = turn.totals[-1].value
        elif turn.wins and turn.wins[0].total is not None and not readable:
            total = turn.wins[0].total
        if readable:
            self._judge_points(turn, outcome, standing, total)
            others = [s.total for s in self.standings.values() if s is not standing]
            for figure in turn.totals:
                if _follows_from_wrong_points(turn, outcome, standing.total, figure.value):
                    continue
                before = judge_total(outcome, standing, others, figure.value, figure.line, ledger)
        ended_midway = left_early and not turn.points and "format" in ledger.held
        if not turn.rolls and (turn.points or following) and "dice" in ledger.held:
            message = f"{player.name} did not roll at all in this turn."
            ledger.broke(
                player.check,
                "stops-early",
                turn.line + 1,
                message,
                player=player.name,
                change="missing",
            )
        self._judge_stopping(turn, outcome, standing, before, cut_off or ended_midway or rolled_on)
        if cut_off or ended_midway:
            self._judge_breakdown(turn, outcome, total)
            return False
        judge_wording(turn, player, outcome.worth, total, not following, self.rules, ledger)
        goes_on = self._judge_winning(turn, outcome, standing, total, following)
        for other in self.standings.values() if outcome.rule == "skunk" else ():
            other.skunked, other.after_any_skunk = player.name, True
        if outcome.rule == standing.rule == "skunk":
            # A second skunk shows nothing of what the first may have failed to wipe out.
            before = standing.started_on
        self.standings[player.name] = Standing(
            total, outcome.rule, before, outcome.rolled, "", standing.after_any_skunk, True
        )
        return goes_on

    def _judge_rolls(self, turn: Turn, player: Player, before: float) -> tuple[Outcome, bool]:
        """The turn's outcome, and whether it went on after a 1."""
        ledger, outcome = self.ledger, Outcome(player, "scoring", 0, 0)
        for roll in turn.rolls:
            if outcome.rule != "scoring":
                mistake = (
                    "rolls-on-after-skunk" if outcome.rule == "skunk" else "rolls-on-after-one"
                )
                message = f"{player.name} rolled {_ONES[outcome.rule]}, but then rolled again."
                ledger.broke(
                    outcome.rule, mistake, roll.line, message, Event("turn_points", {"points": 0})
                )
                return outcome, True
            first, second = roll.first, roll.second
            outcome.rule = _RULE_FOR_ONES[(first == 1) + (second == 1)]
            if roll.printed:
                ledger.held.add("dice")
                self._judge_value(roll, outcome, before)
            if outcome.rule == "scoring":
                outcome.rolled += first + second
                outcome.count += 1
            else:
                place = min(outcome.count, 2)
                ledger.situations.add((outcome.rule, player.name, place, before > 0))
        return outcome, False

    def _judge_value(self, roll: Roll, outcome: Outcome, before: float) -> None:
        first, second, shown = roll.first, roll.second, roll.value
        right = shown_value(first, second)
        if roll.gist:
            shown = _value_in_other_words(roll, outcome, before)
        if shown == right or shown is None:
            return
        lead = {
            "scoring": ("wrong-roll-value", f"A roll of {first} and {second} is worth {right}."),
            "single-one": ("one-not-shown-as-0", "A roll with a single 1 should be shown as 0."),
            "skunk": ("skunk-not-shown", "A roll of two 1s should be shown as SKUNK."),
        }
        mistake, rule = lead[outcome.rule]
        message = f"{rule} Your program printed {shown}."
        # A SKUNK where there is none is the skunk test's doing, unless a 1 is there to mislead it.
        check = "skunk" if shown == SKUNK and outcome.rule == "scoring" else outcome.rule
        self.ledger.broke(check, mistake, roll.line, message, roll_event(first, second))

    def _judge_points(self, turn: Turn, outcome: Outcome, standing: Standing, total: float) -> None:
        for figure in turn.points:
            if figure.value == outcome.worth:
                continue
            name, shows_total = outcome.player.name, figure.value == total
            expected = Event("turn_points", {"points": outcome.worth})
            printed = f"Your program printed {figure.value}."
            if outcome.rule == "scoring":
                parts = " + ".join(str(roll.first + roll.second) for roll in turn.rolls[:30])
                message = f"{name} rolled {parts}, so his turn is worth {outcome.worth}. {printed}"
                mistake = "turn-shows-total" if shows_total else "wrong-turn-points"
                implies = []
                if _follows_from_wrong_points(turn, outcome, standing.total, total):
                    low = figure.value < outcome.worth
                    implies = ["wrong-total", *[undercount(outcome.count)] * low]
                self.ledger.broke(
                    "scoring",
                    mistake,
                    figure.line,
                    message,
                    expected,
                    implies=implies,
                    rivals=standing.lingering(figure.value),
                )
            else:
                message = f"{name} rolled {_ONES[outcome.rule]}, so his turn is worth 0. {printed}"
                mistake = "skunk-keeps-points" if outcome.rule == "skunk" else "one-keeps-points"
                excuses = ["turn-shows-total"] * shows_total
                self.ledger.broke(
                    outcome.rule, mistake, figure.line, message, expected, excused_by=excuses
                )

    def _judge_stopping(
        self, turn: Turn, outcome: Outcome, standing: Standing, before: float, unfinished: bool
    ) -> None:
        ledger, target, player = self.ledger, self.rules.target, outcome.player
        name, reached = player.name, before
        # The rolls that were his to choose: those up to the first 1.
        rolls = turn.rolls[: outcome.count + 1]
        for count, roll in enumerate(rolls):
            if count and reached >= target - 1:
                ledger.situations.add(("reaches", name, min(count, 3), min(reached - target, 1)))
            if count and (reached >= target or count == player.rolls):
                self._rolled_on(roll, player, count, reached, before, standing)
                return
            reached += roll.first + roll.second
        if unfinished or not rolls or outcome.rule != "scoring":
            return
        count = outcome.count
        if reached >= target - 1:
            ledger.situations.add(("reaches", name, min(count, 3), min(reached - target, 1)))
        if count >= _LONG_TURN:
            ledger.situations.add(("long turn", name))
        if count == player.rolls:
            ledger.held.add(player.check)
        elif reached >= target:
            ledger.held.add(player.stop_check)
        else:
            self._stopped_early(turn, player, count, reached, standing)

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
        self, turn: Turn, player: Player, count: int, reached: float, standing: Standing
    ) -> None:
        excuses = standing.doubts()
        if turn.wins:
            # He stopped because the program thinks he has won, and that is the mistake.
            excuses |= {"wins-early", *TOTAL_MISTAKES}
            self.ledger.held_at_early_win.add(player.stop_check)
        elif any(figure.value >= self.rules.target for figure in turn.totals):
            excuses |= TOTAL_MISTAKES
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

    def _judge_winning(
        self,
        turn: Turn,
        outcome: Outcome,
        standing: Standing,
        total: float,
        following: Sequence[Turn],
    ) -> bool:
        ledger, target, name = self.ledger, self.rules.target, outcome.player.name
        if total < target and following and not turn.wins:
            return True
        # Without a total line, a mistake in keeping the total shows here for the first time.
        excuses = standing.doubts() if not turn.totals else set(TOTAL_NOT_REAL)
        if not turn.totals:
            excuses |= TOTAL_MISTAKES if outcome.rule == "scoring" else {outcome.rule}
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
            elif win.player not in (None, outcome.player, turn.player):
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
            expected_line = None if turn.wins else due
            ledger.broke(
                "winning", mistake, following[0].line, message, expected_line, excused_by=excuses
            )
        elif total >= target and len(ledger.slips) == slips:
            ledger.held.add("winning")
        return False

    def _starts_again(self, turn: Turn, following: Turn) -> bool:
        """Whether the program asked about another game after this one, and then began it."""
        asked = turn.wins and any(
            turn.wins[0].line <= at <= following.line for at in self.run.reads
        )
        worth = following.points[0].value if following.points else 0
        fresh = all(figure.value == worth for figure in following.totals)
        return bool(asked) and following.player is self.rules.players[0] and fresh

    def _note_threshold(self, turns: Sequence[Turn]) -> None:
        """The rest of a game is not judged, but it shows what total the program counts as a win."""
        for turn in turns:
            if turn.wins:
                if turn.wins[0].total is not None:
                    self.ledger.winning_totals.add(turn.wins[0].total)
                return
            if turn is not turns[-1]:
                self.ledger.losing_totals.update(figure.value for figure in turn.totals)

    def _judge_breakdown(self, turn: Turn, outcome: Outcome, total: float) -> None:
        """Charge a crash, a hang or a sudden end to the rule that was at work."""
        if not self.run.finished and not self.run.trouble:
            return
        what = self.run.trouble or "Your program ended before the game was over."
        name = outcome.player.name
        if outcome.rule != "scoring" and not turn.totals:
            self._blame_trouble(
                outcome.rule, f"{what} {name} had just rolled {_ONES[outcome.rule]}."
            )
        elif total >= self.rules.target:
            self._blame_trouble("winning", f"{what} {name} had just reached {total} points.")
        elif turn.totals or "printed more than" in what:
            self._blame_trouble("winning", f"{what} The game had not been won.")
        else:
            self._blame_trouble(outcome.player.check, f"{what} It was {name}'s turn.")

    def _blame_trouble(self, check: str, message: str) -> None:
        earlier = {slip.finding.check for slip in self.ledger.slips[self.first_slip :]}
        excuses = {"dice", *earlier} - {"format", "turn-order", check} if check == "winning" else ()
        line = len(self.run.lines) + 1
        self.ledger.broke(check, None, line, message, change="missing", excused_by=excuses)


def _follows_from_wrong_points(turn: Turn, outcome: Outcome, before: float, total: float) -> bool:
    """Whether a total is wrong only because the turn's wrong points were added to it."""
    wrong = [figure.value for figure in turn.points if figure.value != outcome.worth]
    return outcome.rule == "scoring" and bool(wrong) and total == before + wrong[0]


def _value_in_other_words(roll: Roll, outcome: Outcome, before: float) -> float | str | None:
    """The value that a roll in other words shows, or None if that cannot be told."""
    assert roll.gist is not None
    dice, others = roll.first + roll.second, roll.gist.numbers[2:]
    if roll.gist.says_skunk:
        return SKUNK
    if outcome.rule == "scoring":
        fitting = {dice, outcome.rolled + dice, before + outcome.rolled + dice}
        return None if not others or fitting.intersection(others) else others[0]
    if outcome.rule == "skunk":
        return others[0] if len(others) == 1 and not roll.gist.says_wipe_out else None
    return dice if others == (dice,) and not roll.gist.says_wipe_out else None
