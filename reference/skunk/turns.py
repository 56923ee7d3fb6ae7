"""Reading a run as turns.

Lines in the handout's words are taken as they stand. Other lines only fill the gaps that those
leave, so a banner or a scoreboard is never mistaken for play.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from grader.plugin import Event, Line, Run

from .layouts import dice_first, reordered
from .other_words import Gist, read_gist, split_rolls
from .rules import SKUNK, Player, Rules

# Sums of two dice soon go above this, and a die that is one too large does not.
_LARGEST_LONE_DIE = 7


@dataclass(slots=True)
class Roll:
    line: int
    first: int
    second: int
    # The value after "That's", for a line in the handout's words.
    value: float | str | None = None
    # What a line in other words says.
    gist: Gist | None = None
    # False for a roll that must have happened but whose dice were not shown.
    printed: bool = True


@dataclass(slots=True)
class Figure:
    line: int
    value: float
    worded: bool = True


@dataclass(slots=True)
class Win:
    line: int
    player: Player | None
    total: float | None
    worded: bool = True


@dataclass(slots=True)
class Turn:
    line: int
    # None if no name could be read.
    player: Player | None
    # "worded", "other" or "missing".
    header: str
    rolls: list[Roll] = field(default_factory=list)
    points: list[Figure] = field(default_factory=list)
    totals: list[Figure] = field(default_factory=list)
    wins: list[Win] = field(default_factory=list)
    # Lines in the handout's words that stand where they should not.
    strays: list[int] = field(default_factory=list)
    # What stands for the name in a header that has none.
    alias: str = ""
    # Lines in other words since the last roll.
    tail: list[tuple[int, Gist]] = field(default_factory=list)


class TurnReader:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._by_name = {player.name: player for player in rules.players}
        self._gists: dict[str, list[Gist]] = {}
        self._orders: dict[str, tuple[int, ...]] = {}

    def _pieces(self, words: str) -> list[Gist]:
        if words not in self._gists:
            self._gists[words] = [read_gist(piece, self._rules) for piece in split_rolls(words)]
        return self._gists[words]

    def _gist(self, words: str) -> Gist:
        return self._pieces(words)[0]

    def _survey(self, run: Run) -> None:
        """What the run as a whole says about how its lines are to be read."""
        distinct = set(run.lines)
        events = [event for line in distinct for event in line.events]
        self._headed = {event.fields.get("player") for event in events if event.name == "turn"}
        self._has_headers = bool(self._headed)
        self._has_rolls = any(event.name == "roll" for event in events)
        names = (e.name for line in run.lines for e in line.events if e.name != "turn_points")
        self._sums_up_every_roll = self._has_rolls and ("roll", "roll") not in pairwise(names)
        self._lone_dice = False
        if not self._has_rolls:
            gists = [self._gist(line.rest) for line in distinct if line.rest and not line.events]
            self._orders |= dice_first(gists)
            lone = {gist.lone_number for gist in gists if gist.lone_number is not None}
            pairs = sum(gist.could_be_roll for gist in gists)
            self._lone_dice = len(lone) > max(pairs, 1) and max(lone) <= _LARGEST_LONE_DIE

    def read(self, run: Run) -> list[Turn]:
        self._survey(run)
        turns = self._read(run, other_rolls=True)
        mixed = self._has_rolls and self._took_other_rolls
        # Beside the sample's roll lines, others are only talk, unless some turn needs them.
        if mixed and not any(map(_needs_other_rolls, turns)):
            return self._read(run, other_rolls=False)
        return turns

    def _read(self, run: Run, other_rolls: bool) -> list[Turn]:
        self._other_rolls, self._took_other_rolls = other_rolls, False
        self._turns: list[Turn] = []
        # The last line since a roll that may announce a turn, and a die shown on its own line.
        self._announced: tuple[int, Player | None] | None = None
        self._die: int | None = None
        self._alias = ""
        for number, line in enumerate(run.lines, 1):
            for event in line.events:
                self._take_event(number, event, line)
            if line.rest and not line.events:
                for gist in self._pieces(line.rest):
                    self._take_other(number, reordered(gist, self._orders.get(gist.shape)))
        return self._turns

    def _take_event(self, number: int, event: Event, line: Line) -> None:
        fields, turn = event.fields, self._turns[-1] if self._turns else None
        if event.name == "roll":
            value = SKUNK if line.rest == "skunk" else fields["value"]
            self._take_roll(Roll(number, fields["first"], fields["second"], value))
            return
        player = self._by_name.get(fields.get("player", ""))
        if event.name == "turn":
            self._announced = None
            if turn and turn.player is player and not (turn.points or turn.totals or _over(turn)):
                turn.strays.append(number)
            else:
                self._turns.append(Turn(number, player, "worded"))
            return
        if turn is None or (self._announced and turn.totals and event.name == "turn_points"):
            # Without roll lines, a turn's points are the first sign of it.
            if turn is None and event.name == "total":
                return
            turn = self._begin(number)
        if event.name == "turn_points":
            turn = turn if turn.rolls else self._rejoin(turn)
            turn.points.append(Figure(number, fields["points"]))
        elif event.name == "win":
            turn.wins.append(Win(number, player, fields["total"]))
        elif not ((line.rest or turn.totals) and self._is_on_scoreboard(number, line, turn)):
            turn.totals.append(Figure(number, fields["total"]))

    def _rejoin(self, turn: Turn) -> Turn:
        """A header that comes after its turn's rolls is one line out of place."""
        earlier = self._turns[-2] if len(self._turns) > 1 else turn
        if earlier.header != "missing" or not earlier.rolls or earlier.points or earlier.totals:
            return turn
        earlier.player, earlier.header = turn.player, turn.header
        earlier.strays.append(self._turns.pop().line)
        return earlier

    def _is_on_scoreboard(self, number: int, line: Line, turn: Turn) -> bool:
        """Whether a total in the sample's words is labelled as someone's, and is not the turn's."""
        named = self._gist(line.rest).players if line.rest else ()
        if turn.totals:
            return bool(named or (self._announced and self._announced[0] == number - 1))
        label = line.text.lower().partition("total")[0]
        return len(named) == 1 and named[0] is not turn.player and named[0].name.lower() in label

    def _take_other(self, number: int, gist: Gist) -> None:
        turn = self._turns[-1] if self._turns else None
        in_play = turn is not None or not self._has_headers
        die = gist.one_die if gist.lone_number is None or not self._lone_dice else gist.lone_number
        if die is not None and not self._has_rolls:
            if self._die is None:
                self._die = die
            else:
                self._take_roll(Roll(number, self._die, die, None, self._gist("roll")))
                self._die = None
            return
        named = gist.players[0] if len(gist.players) == 1 else None
        # One player's copy of the code may be in other words throughout.
        speaker = named or (self._announced and self._announced[1])
        apart = speaker and self._has_headers and speaker.name not in self._headed
        summed_up = self._has_rolls and turn is not None and bool(turn.totals) and not apart
        closed = summed_up or (turn is not None and bool(turn.wins))
        is_roll = self._other_rolls and gist.surely_roll if self._has_rolls else gist.could_be_roll
        if is_roll and in_play and not closed and (turn or self._announced or gist.surely_roll):
            known = turn.player if turn else None, self._announced[1] if self._announced else None
            if named and named not in known:
                self._announced = number, named
            self._take_roll(Roll(number, gist.numbers[0], gist.numbers[1], None, gist))
            self._took_other_rolls = True
            return
        if turn:
            turn.tail.append((number, gist))
        if turn and gist.players[:-1] == (turn.player,) and not (gist.numbers or self._has_headers):
            # One player hands the dice to the next.
            named = gist.players[1]
        if named and not (gist.says_win and turn):
            self._announced = number, named
        elif " your turn" in gist.shape and "#" not in gist.shape and "points" not in gist.shape:
            self._announced, self._alias = self._announced or (number, None), gist.alias

    def _take_roll(self, roll: Roll) -> None:
        turn = self._turns[-1] if self._turns else None
        if turn is None or self._starts_turn(turn):
            turn = self._begin(roll.line)
        elif turn.points or turn.totals:
            turn.strays += [figure.line for figure in (*turn.points, *turn.totals)]
            turn.points, turn.totals = [], []
        turn.rolls.append(roll)
        if turn.tail:
            turn.tail = []
        self._announced = None

    def _starts_turn(self, turn: Turn) -> bool:
        """Whether a roll with no turn line in the handout's words before it begins a new turn."""
        if turn.wins:
            return True
        if not turn.rolls:
            return False
        summed_up = bool(turn.totals or turn.points)
        if self._announced and self._announced[1] not in (turn.player, None):
            return summed_up or not self._has_headers or _over(turn)
        if self._announced and turn.header != "worded" and (summed_up or _over(turn)):
            return bool(turn.totals) or self._announced[1] is None or len(turn.tail) > 2
        if turn.header == "missing":
            return summed_up or any(gist.role and gist.numbers for _, gist in turn.tail)
        if not turn.totals or turn.player is None:
            return False
        if _over(turn) or len(turn.rolls) == turn.player.rolls:
            return True
        unheaded = self._rules.after(turn.player).name not in self._headed
        return unheaded and not self._sums_up_every_roll

    def _begin(self, number: int) -> Turn:
        if self._announced:
            line, player = self._announced
            if self._turns:
                self._turns[-1].tail = [row for row in self._turns[-1].tail if row[0] < line]
            turn = Turn(line, player, "other", alias=self._alias)
        else:
            turn = Turn(number, None, "missing")
        self._announced = None
        self._turns.append(turn)
        return turn


def _needs_other_rolls(turn: Turn) -> bool:
    """Whether the turn makes sense only with its rolls that are in other words."""

    def adds_up(rolls: list[Roll]) -> bool:
        dice = [face for roll in rolls for face in (roll.first, roll.second)]
        return 1 in dice[-2:] or any(figure.value == sum(dice) for figure in turn.points)

    worded = [roll for roll in turn.rolls if not roll.gist]
    if len(worded) == len(turn.rolls):
        return False
    return not worded or (adds_up(turn.rolls) and not adds_up(worded))


def _over(turn: Turn) -> bool:
    return bool(turn.rolls) and 1 in (turn.rolls[-1].first, turn.rolls[-1].second)
