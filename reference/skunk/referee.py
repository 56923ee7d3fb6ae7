"""The referee for Skunk: it judges each rule apart, so that one mistake costs one check."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.plugin import Drawn, Fairness, Finding, Run

from .coverage import goals
from .game import Game
from .gaps import GapFiller
from .ledger import Ledger
from .rules import FACES, Player, Rules
from .slips import believed_among, unexcused
from .turns import Turn, TurnReader
from .unshown import Habit, find_habit

# With faults in hand, something that has not come up in this many games is taken to be blocked.
_GAMES_WITHOUT_NEWS = 250
# Wrong dice or sums often put a total out of reach altogether.
_GAMES_WITH_WRONG_NUMBERS = 60
_GAMES_OF_ONE_LENGTH = 12
_NEEDS = {
    "turn-order": "a whole round with the players' names",
    "dice": "a roll that shows its dice",
    "scoring": "a turn that adds to a total",
    "single-one": "a single 1 by a player with points to keep",
    "skunk": "two 1s by a player with points to lose",
    "winning": "a turn that reaches the target",
    "format": "a whole turn",
}
_BLOCKERS = ("dice", "turn-order", "winning", "scoring", "single-one", "skunk")


class Referee:
    ignores_spelling = True

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._rules = rules = Rules.read(settings)
        self._reader = TurnReader(rules)
        self._gaps = GapFiller(rules)
        self._dice = Fairness("dice", FACES, together=2)
        self._ledger = Ledger(rules.target)
        self._by_position: bool | None = None
        self._habit: Habit | None = None
        self._hidden_ones = False
        self._games_without_news = 0

    def checks(self) -> list[str]:
        own = [check for p in self._rules.players for check in (p.check, p.stop_check)]
        return list(dict.fromkeys([*_NEEDS, *own]))

    def draws(self, run: Run) -> list[tuple[int, ...]]:
        return [(roll.first, roll.second) for turn in self._reader.read(run) for roll in turn.rolls]

    def watch(self, runs: Sequence[Run]) -> None:
        games = [(run, self._reader.read(run)) for run in runs]
        if not all(map(_has_no_gaps, (turns for _, turns in games))):
            for _, turns in games:
                self._gaps.learn(turns)
            for _, turns in games:
                self._gaps.fill(turns)
                self._hidden_ones |= any(not r.printed for turn in turns for r in turn.rolls)
        situations = len(self._ledger.situations)
        self._judge(games, self._ledger, bool(self._by_position))
        if self._by_position is None:
            self._choose_naming(games)
        for run, turns in games:
            self._dice.watch(run.case, self._dice_shown(turns), run.seeded)
        news = len(self._ledger.situations) > situations
        self._games_without_news = 0 if news else self._games_without_news + len(runs)

    def _dice_shown(self, turns: Sequence[Turn]) -> Iterator[Drawn]:
        player: Player | None = None
        for turn in turns:
            player = turn.player or self._rules.after(player)
            for place, roll in enumerate(turn.rolls):
                if roll.printed:
                    yield Drawn((roll.first, roll.second), roll.line, player.name, place)

    def _judge(
        self, games: Sequence[tuple[Run, list[Turn]]], ledger: Ledger, by_position: bool
    ) -> None:
        if not self._habit or ledger is not self._ledger:
            self._habit = find_habit(games, self._rules, ledger)
        for run, turns in games:
            Game(run, self._rules, ledger, by_position, self._habit).judge(turns)

    def _choose_naming(self, games: Sequence[tuple[Run, list[Turn]]]) -> None:
        """A turn under the wrong name is one mistake, if all is well once the names are ignored."""
        self._by_position = False
        broken = _checks_of(unexcused(self._ledger.slips))
        if "turn-order" in broken and len(broken) > 1:
            other = Ledger(self._rules.target)
            self._judge(games, other, True)
            if len(_checks_of(unexcused(other.slips))) < len(broken):
                self._ledger, self._by_position = other, True

    def _broken(self) -> list[Finding]:
        dice = self._dice.broken(unprinted=[1] if self._hidden_ones else [])
        known = {*self._ledger.facts(), *(f.mistake or "" for f in dice), *_checks_of(dice)}
        return dice + unexcused(self._ledger.slips, known)

    def unseen(self) -> list[str]:
        broken, ledger = _checks_of(self._broken()), self._ledger
        patience = (
            _GAMES_WITH_WRONG_NUMBERS if broken & {"dice", "scoring"} else _GAMES_WITHOUT_NEWS
        )
        if "dice" not in ledger.held or (broken and self._games_without_news >= patience):
            return []
        wanted = [
            goal.description
            for goal in goals(self._rules)
            if goal.situation not in ledger.situations and broken.isdisjoint(goal.needs)
        ]
        return wanted + ([] if "dice" in broken else self._dice.unseen())

    def findings(self) -> Iterator[Finding]:
        found = self._broken()
        yield from found
        broken, held = _checks_of(found), self._held(found)
        if "dice" not in held and "format" not in broken:
            message = (
                "No line for a roll could be found. Each roll must be printed as in the sample."
            )
            yield Finding(
                "format", False, self._ledger.case, 0, message, "no-rolls", "No rolls shown"
            )
            broken.add("format")
        for check in self.checks():
            if check in held:
                yield Finding(check, True)
            elif check not in broken:
                yield self._unobserved(check, broken)

    def _held(self, found: Sequence[Finding]) -> set[str]:
        """The checks that were seen at work, and not only seen to fit by luck."""
        ledger, mistakes = self._ledger, {finding.mistake for finding in found}
        held, slips = set(ledger.held), believed_among(ledger.slips)
        names = [player.name for player in self._rules.players]
        # The first player's name alone would fit any order.
        if ledger.in_order.issuperset(names) and not ledger.named.isdisjoint(names[1:]):
            held.add("turn-order")
        if "wins-early" in mistakes:
            held |= ledger.held_at_early_win
        if "total-shared" not in mistakes:
            held |= ledger.held_by_position
        # With wrong sums, a game that ends at the target can end before ours reach it.
        ends_too_soon = "ends-early" in slips and "wrong-total" not in mistakes
        if ledger.ended_silently and not ends_too_soon and "total-shared" not in slips:
            held.add("winning")
        one_length = len(ledger.lengths) == 1 and ledger.lengths.total() >= _GAMES_OF_ONE_LENGTH
        if one_length and not slips.isdisjoint({"ends-early", "wins-early"}):
            # It stops after so many turns, whatever the totals are.
            held.discard("winning")
        return held

    def _unobserved(self, check: str, broken: set[str]) -> Finding:
        needed, near = _NEEDS.get(check), []
        for player in self._rules.players:
            if check in (player.check, player.stop_check):
                stopping = check == player.stop_check and player.rolls != 1
                what = (
                    "in which he stops on reaching the target"
                    if stopping
                    else "with all of its rolls"
                )
                needed, near = f"a turn of {player.name}'s {what}", [player.check]
        blocker = next((c for c in (*near, *_BLOCKERS, *sorted(broken)) if c in broken), None)
        message = f"To judge this, the grader needs to see {needed}, and never did."
        return Finding(check, None, message=message, blocked_by=blocker)


def _checks_of(findings: Sequence[Finding]) -> set[str]:
    return {finding.check for finding in findings}


def _has_no_gaps(turns: Sequence[Turn]) -> bool:
    """Whether every turn has its lines, and a roll with a 1 wherever it scored nothing."""
    return all(
        turn.points
        and (turn.totals or turn.wins)
        and turn.rolls
        and (turn.points[0].value or 1 in (turn.rolls[-1].first, turn.rolls[-1].second))
        for turn in turns
    ) and (not turns or bool(turns[-1].wins))
