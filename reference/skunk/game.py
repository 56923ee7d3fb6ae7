"""Judging one game, turn by turn, from the dice and totals that the program printed."""

from collections.abc import Sequence

from grader.plugin import Event, Run

from .ending import Ending
from .ledger import Ledger
from .routine import routine_tally
from .rules import RULE_FOR_ONES, SKUNK, Player, Rules, shown_value
from .slips import undercount
from .stopping import Stopping
from .totals import Standing, Tally, judge_total
from .turns import Roll, Turn
from .unshown import Habit
from .wording import judge_wording, roll_event


class Game:
    def __init__(
        self, run: Run, rules: Rules, ledger: Ledger, by_position: bool, habit: Habit
    ) -> None:
        """With `by_position`, a turn is taken to be whoever's is due, whatever name it bears."""
        self.run, self.rules, self.ledger, self.by_position = run, rules, ledger, by_position
        self.habit = habit
        self.standings = {player.name: Standing() for player in rules.players}
        self.stopping = Stopping(rules, ledger)
        self.ending = Ending(run, rules, ledger)
        ledger.case = run.case

    def judge(self, turns: Sequence[Turn]) -> None:
        player = None
        if self.run.seeded and self.run.finished:
            self.ledger.lengths[len(turns)] += 1
        for index, turn in enumerate(turns):
            player = self._judge_order(turn, player)
            if not self._judge_if_new(turn, player, turns[index + 1 : index + 2]):
                self.ending.note_threshold(turns[index:])
                return
        if not turns and self.run.trouble:
            self.ending.blame_trouble("winning", self.run.trouble)

    def _judge_order(self, turn: Turn, previous: Player | None) -> Player:
        due = self.rules.after(previous)
        if turn.player is due or (turn.player is None and turn.rolls):
            self.ledger.in_order.add(due.name)
        if turn.player is due:
            self.ledger.named.add(due.name)
        elif turn.player:
            when = f"After {previous.name} it is" if previous else "The game starts with"
            message = f"{when} {due.name}'s turn, but your program gave it to {turn.player.name}."
            expected = Event("turn", {"player": due.name})
            self.ledger.broke("turn-order", "wrong-order", turn.line, message, expected)
        elif turn.alias in (due.name[0].lower(), str(self.rules.players.index(due) + 1)):
            # An initial or a number will do for a name.
            self.ledger.named.add(due.name)
        return due if self.by_position else turn.player or due

    def _judge_if_new(self, turn: Turn, player: Player, following: Sequence[Turn]) -> bool:
        """Returns whether the game should go on, and is to be judged further."""
        ledger, standing = self.ledger, self.standings[player.name]
        before = standing.total
        tally = routine_tally(turn, player, before, self.rules.target)
        if not (tally and following and standing.was_shown) or self.habit.check:
            return self._judge_turn(turn, player, following)
        kind = player, tally.rule, tally.count, before > 0
        if kind in ledger.routines:
            self._carry_over(turn, tally, before, turn.totals[0].value)
            return True
        slips = len(ledger.slips)
        goes_on = self._judge_turn(turn, player, following)
        if len(ledger.slips) == slips:
            ledger.routines.add(kind)
        return goes_on

    def _judge_turn(self, turn: Turn, player: Player, following: Sequence[Turn]) -> bool:
        ledger, standing = self.ledger, self.standings[player.name]
        tally, derailed = self._judge_rolls(turn, player, standing.total)
        right = self.habit.total_after(player, tally.rule, standing.total, tally.rolled)
        cut_off = not following and not turn.wins and not self.run.finished
        left_early = not following and not (turn.wins or turn.totals) and right < self.rules.target
        readable = bool(turn.rolls) and not derailed
        before, total = standing.total, right
        if turn.totals:
            total = turn.totals[-1].value
        elif turn.wins and (won := turn.wins[0].total) is not None:
            if not readable or _follows_from_wrong_points(turn, tally, before, won):
                total = won
            elif won == right or right >= self.rules.target:
                ledger.held |= standing.unconfirmed_after(tally)
        if readable:
            self._judge_points(turn, tally, standing, total)
            others = [s.total for s in self.standings.values() if s is not standing]
            for figure in turn.totals:
                if _follows_from_wrong_points(turn, tally, standing.total, figure.value):
                    continue
                before = judge_total(tally, standing, others, figure.value, figure.line, ledger)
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
                # Wrong sums can put him at the target before he starts.
                excused_by=["wrong-turn-points"] * (bool(turn.wins) or total >= self.rules.target),
            )
        unfinished = cut_off or ended_midway or derailed
        self.stopping.judge(turn, tally, standing, before, unfinished, not following)
        if cut_off or ended_midway:
            self.ending.judge_breakdown(turn, tally, total)
            return False
        judge_wording(turn, player, tally.worth, total, not following, self.rules, ledger)
        goes_on = self.ending.judge(turn, tally, standing, total, following)
        self._carry_over(turn, tally, before, total)
        return goes_on

    def _carry_over(self, turn: Turn, tally: Tally, before: float, total: float) -> None:
        player, standing = tally.player, self.standings[tally.player.name]
        for other in self.standings.values() if tally.rule == "skunk" else ():
            other.skunked, other.after_any_skunk = player.name, True
        if tally.rule == "single-one" and not turn.totals and not standing.was_shown:
            # Nothing has been shown, so the earlier turn is still to be confirmed.
            standing.unconfirmed, standing.total = standing.unconfirmed_after(tally), total
            return
        if tally.rule == standing.rule == "skunk":
            # A second skunk shows nothing of what the first may have failed to wipe out.
            before = standing.started_on
        self.standings[player.name] = Standing(
            total,
            tally.rule,
            before,
            tally.rolled,
            after_any_skunk=standing.after_any_skunk,
            has_played=True,
            was_shown=bool(turn.totals),
            unconfirmed=frozenset() if turn.totals else standing.unconfirmed_after(tally),
        )

    def _judge_rolls(self, turn: Turn, player: Player, before: float) -> tuple[Tally, bool]:
        """The turn's tally, and whether a broken rule leaves the rest of it meaningless."""
        ledger, tally = self.ledger, Tally(player, "scoring", 0, 0)
        for roll in turn.rolls:
            if tally.rule != "scoring":
                mistake = "rolls-on-after-skunk" if tally.rule == "skunk" else "rolls-on-after-one"
                message = f"{player.name} rolled {tally.ones}, but then rolled again."
                ledger.broke(
                    tally.rule, mistake, roll.line, message, Event("turn_points", {"points": 0})
                )
                return tally, True
            first, second = roll.first, roll.second
            tally.rule = RULE_FOR_ONES[(first == 1) + (second == 1)]
            if roll.printed:
                ledger.held.add("dice")
                self._judge_value(roll, tally, before)
            if roll.value == SKUNK and tally.rule == "scoring":
                # The rest of the turn follows from a skunk that was not one.
                tally.rule = "skunk"
                return tally, True
            if tally.rule == "scoring":
                tally.rolled += first + second
                tally.count += 1
            else:
                place = min(tally.count, 2)
                ledger.situations.add((tally.rule, player.name, place, before > 0))
        return tally, False

    def _judge_value(self, roll: Roll, tally: Tally, before: float) -> None:
        first, second, shown = roll.first, roll.second, roll.value
        right = shown_value(first, second)
        if roll.gist:
            shown = _value_in_other_words(roll, tally, before)
        if shown == right or shown is None:
            return
        lead = {
            "scoring": ("wrong-roll-value", f"A roll of {first} and {second} is worth {right}."),
            "single-one": ("one-not-shown-as-0", "A roll with a single 1 should be shown as 0."),
            "skunk": ("skunk-not-shown", "A roll of two 1s should be shown as SKUNK."),
        }
        mistake, rule = lead[tally.rule]
        message = f"{rule} Your program printed {shown}."
        self.ledger.broke(tally.rule, mistake, roll.line, message, roll_event(first, second))

    def _judge_points(self, turn: Turn, tally: Tally, standing: Standing, total: float) -> None:
        for figure in turn.points:
            if figure.value == tally.worth:
                continue
            name, shows_total = tally.player.name, figure.value == total
            expected = Event("turn_points", {"points": tally.worth})
            printed = f"Your program printed {figure.value}."
            if tally.rule == "scoring":
                parts = " + ".join(str(roll.first + roll.second) for roll in turn.rolls[:30])
                message = f"{name} rolled {parts}, so his turn is worth {tally.worth}. {printed}"
                mistake = "turn-shows-total" if shows_total else "wrong-turn-points"
                implies = []
                if _follows_from_wrong_points(turn, tally, standing.total, total):
                    low = figure.value < tally.worth
                    implies = ["wrong-total", *[undercount(tally.count)] * low]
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
                message = f"{name} rolled {tally.ones}, so his turn is worth 0. {printed}"
                mistake = "skunk-keeps-points" if tally.rule == "skunk" else "one-keeps-points"
                excuses = ["turn-shows-total"] * shows_total
                self.ledger.broke(
                    tally.rule, mistake, figure.line, message, expected, excused_by=excuses
                )


def _follows_from_wrong_points(turn: Turn, tally: Tally, before: float, total: float) -> bool:
    """Whether a total is wrong only because the turn's wrong points were added to it."""
    wrong = [figure.value for figure in turn.points if figure.value != tally.worth]
    return tally.rule == "scoring" and bool(wrong) and total == before + wrong[0]


def _value_in_other_words(roll: Roll, tally: Tally, before: float) -> float | str | None:
    """The value that a roll in other words shows, or None if that cannot be told."""
    assert roll.gist is not None
    dice, others = roll.first + roll.second, roll.gist.numbers[2:]
    if roll.gist.says_skunk:
        return SKUNK
    if tally.rule == "scoring":
        fitting = {dice, tally.rolled + dice, before + tally.rolled + dice}
        return None if not others or fitting.intersection(others) else others[0]
    if tally.rule == "skunk":
        return others[0] if len(others) == 1 and not roll.gist.says_wipe_out else None
    return dice if others == (dice,) and not roll.gist.says_wipe_out else None
