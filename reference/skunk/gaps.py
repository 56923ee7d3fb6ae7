"""Filling the gaps in a turn from lines in other words.

A number is taken for the turn's points, or for the total, when the numbers in its place on lines
of the same shape mostly fit that role. Failing that, its words decide.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from .other_words import Gist
from .rules import Player, Rules
from .turns import Figure, Roll, Turn, Win

# A line's shape, and a number's position on it.
Slot = tuple[str, int]

_FEWEST_TO_TELL = 3
_SHARE_TO_FIT = 0.7


def _slots(turn: Turn) -> Iterator[tuple[Slot, int, int, Gist]]:
    """Each number after the turn's last roll that could be this player's, with its line."""
    name = turn.player.name if turn.player else ""
    last = turn.rolls[-1] if turn.rolls else None
    if last and last.gist:
        for position, value in enumerate(last.gist.numbers[3:], 3):
            yield (last.gist.shape, position), value, last.line, last.gist
    repeats: Counter[str] = Counter()
    for line, gist in turn.tail:
        # Lines that differ only in punctuation are told apart by their order.
        shape = gist.shape + "'" * repeats[gist.shape]
        repeats[gist.shape] += 1
        if gist.says_win or (turn.wins and line > turn.wins[0].line):
            continue
        if len(gist.players) > 1 and name in gist.standings:
            yield (shape, -1), gist.standings[name], line, gist
        elif gist.players in ((), (turn.player,)):
            for position, value in enumerate(gist.numbers):
                yield (shape, position), value, line, gist


def _has_one(roll: Roll) -> bool:
    return 1 in (roll.first, roll.second)


class GapFiller:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._counts: dict[Slot, Counter[str]] = defaultdict(Counter)
        # The number of 1s on each roll that each player has been seen to print.
        self._ones_shown: set[tuple[Player | None, int]] = set()
        self._rollers: set[Player | None] = set()
        self._turns_seen = 0
        # Whether some turn has added its rolls to an earlier total.
        self._adds = False

    def learn(self, turns: Sequence[Turn]) -> None:
        totals: dict[Player | None, float] = defaultdict(int)
        previous: dict[tuple[Player | None, Slot], int] = {}
        for turn in turns:
            rolls = turn.rolls
            ones = (rolls[-1].first, rolls[-1].second).count(1) if rolls else 0
            self._ones_shown.add((turn.player, ones))
            if rolls:
                self._rollers.add(turn.player)
            self._turns_seen += turn is not turns[-1]
            worth = 0 if ones else sum(roll.first + roll.second for roll in rolls)
            total = 0 if ones == 2 else totals[turn.player] + worth
            if worth and turn.totals:
                self._adds |= turn.totals[0].value == total != worth
            totals[turn.player] = turn.totals[0].value if turn.totals else total
            for slot, value, _, _ in (
                _slots(turn) if turn.tail or (rolls and rolls[-1].gist) else ()
            ):
                counts = self._counts[slot]
                counts["mid-game"] += turn is not turns[-1]
                counts["beside points"] += bool(turn.points)
                counts["beside total"] += bool(turn.totals)
                if total != worth:
                    carried = previous.get((turn.player, slot), 0)
                    counts["telling"] += 1
                    counts["points"] += value == worth
                    counts["total"] += value == total or (carried > 0 and value == carried + worth)
                previous[turn.player, slot] = value

    def fill(self, turns: Sequence[Turn]) -> None:
        totals: dict[Player | None, float] = defaultdict(int)
        for turn in turns:
            if not (turn.points and turn.totals):
                self._fill_figures(turn)
            if not turn.rolls or not _has_one(turn.rolls[-1]):
                self._fill_last_roll(turn, totals[turn.player])
            if turn.totals:
                totals[turn.player] = turn.totals[-1].value
        if turns and not turns[-1].wins:
            self._fill_win(turns[-1])

    def _fill_figures(self, turn: Turn) -> None:
        free = list(_slots(turn))
        for by_fit in (True, False):
            for role, figures in (("total", turn.totals), ("points", turn.points)):
                suited = [row for row in free if not figures and self._suits(row, role, by_fit)]
                if suited:
                    chosen = max(
                        reversed(suited),
                        key=lambda row: (row[3].role == role, self._counts[row[0]][role]),
                    )
                    figures.append(Figure(chosen[2], chosen[1], worded=False))
                    free.remove(chosen)
        # A wrong total fits nothing, but it is still the number that follows the turn's points.
        for row in free if turn.points and not turn.totals else ():
            counts = self._counts[row[0]]
            usual = counts["mid-game"] >= _SHARE_TO_FIT * self._turns_seen
            if usual and not counts["beside total"] and row[2] >= turn.points[0].line:
                turn.totals.append(Figure(row[2], row[1], worded=False))
                return

    def _suits(self, row: tuple[Slot, int, int, Gist], role: str, by_fit: bool) -> bool:
        (_, position), _, _, gist = row
        counts = self._counts[row[0]]
        if by_fit:
            return counts[role] >= max(_FEWEST_TO_TELL, _SHARE_TO_FIT * counts["telling"])
        if counts[f"beside {role}"] or not counts["mid-game"]:
            return False
        # The two may be alone on their line, or follow a roll's three numbers.
        if (len(gist.numbers), position) in ((2, 0), (2, 1), (5, 3), (5, 4)):
            return bool(gist.role) and role == ("total" if position in (1, 4) else "points")
        return gist.role == role and len(gist.numbers) == 1

    def _fill_last_roll(self, turn: Turn, before: float) -> None:
        """Some programs never show the dice of a roll that ends the turn badly."""
        if turn.points:
            lost, line = turn.points[0].value == 0, turn.points[0].line
        elif turn.totals:
            lost, line = self._adds and turn.totals[0].value in (0, before), turn.totals[0].line
        else:
            return
        if not lost or turn.player not in self._rollers:
            return
        skunked = [number for number, gist in turn.tail if gist.says_skunk or "snake" in gist.shape]
        wiped = bool(turn.totals) and turn.totals[0].value == 0
        hides = {ones: (turn.player, ones) not in self._ones_shown for ones in (1, 2)}
        if hides[2] and (skunked or (wiped and (before > 0 or not hides[1]))):
            turn.rolls.append(Roll(skunked[0] if skunked else line, 1, 1, printed=False))
        elif hides[1]:
            turn.rolls.append(Roll(line, 1, 0, printed=False))

    def _fill_win(self, turn: Turn) -> None:
        claims = [(line, gist) for line, gist in turn.tail if gist.says_win]
        if not claims:
            return
        line, gist = max(claims, key=lambda claim: (bool(claim[1].players), bool(claim[1].numbers)))
        player = gist.players[0] if gist.players else None
        if len(gist.players) > 1:
            # The winner is the one named nearest to the word that says so.
            words = gist.shape.split()
            at = next((i for i, word in enumerate(words) if word[:3] in ("win", "won")), 0)
            places = [i for i, word in enumerate(words) if word == "@"][: len(gist.players)]
            player = gist.players[places.index(min(places, key=lambda i: abs(i - at)))]
        large = [number for number in gist.numbers if number >= self._rules.target // 2]
        turn.wins.append(Win(line, player, max(large) if len(large) == 1 else None, worded=False))
