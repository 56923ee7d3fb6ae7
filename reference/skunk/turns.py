"""Reading a run as turns.

Lines in the handout's words are taken as they stand. Other lines only fill the gaps that those
leave, so a banner or a scoreboard is never mistaken for play.
"""

from dataclasses import dataclass, field

from grader.plugin import Event, Line, Run

from .other_words import Gist, read_gist
from .rules import SKUNK, Player, Rules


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
    # Lines in other words since the last roll.
    tail: list[tuple[int, Gist]] = field(default_factory=list)


class TurnReader:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._by_name = {player.name: player for player in rules.players}
        self._gists: dict[str, Gist] = {}

    def _gist(self, words: str) -> Gist:
        if words not in self._gists:
            self._gists[words] = read_gist(words, self._rules)
        return self._gists[words]

    def read(self, run: Run) -> list[Turn]:
        worded = {event.name for line in set(run.lines) for event in line.events}
        self._has_headers, self._has_rolls = "turn" in worded, "roll" in worded
        turns = self._read(run, other_rolls=True)
        mixed = self._has_rolls and any(roll.gist for turn in turns for roll in turn.rolls)
        # Beside the sample's roll lines, others are only talk, unless some turn needs them.
        if mixed and not any(map(_needs_other_rolls, turns)):
            return self._read(run, other_rolls=False)
        return turns

    def _read(self, run: Run, other_rolls: bool) -> list[Turn]:
        self._other_rolls = other_rolls
        self._turns: list[Turn] = []
        # The last line since a roll that may announce a turn, and a die shown on its own line.
        self._announced: tuple[int, Player | None] | None = None
        self._die: int | None = None
        for number, line in enumerate(run.lines, 1):
            for event in line.events:
                self._take_event(number, event, line)
            if line.rest and not line.events:
                self._take_other(number, self._gist(line.rest))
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
            turn.points.append(Figure(number, fields["points"]))
        elif event.name == "win":
            turn.wins.append(Win(number, player, fields["total"]))
        else:
            if not self._is_on_scoreboard(number, line, turn):
                turn.totals.append(Figure(number, fields["total"]))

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
        if gist.one_die is not None and not self._has_rolls:
            if self._die is None:
                self._die = gist.one_die
            else:
                self._take_roll(Roll(number, self._die, gist.one_die, None, self._gist("roll")))
                self._die = None
            return
        closed = turn is not None and bool(turn.wins or (self._has_rolls and turn.totals))
        is_roll = self._other_rolls and gist.surely_roll if self._has_rolls else gist.could_be_roll
        named = gist.players[0] if len(gist.players) == 1 else None
        if is_roll and in_play and not closed and (turn or self._announced or gist.surely_roll):
            known = turn.player if turn else None, self._announced[1] if self._announced else None
            if named and named not in known:
                self._announced = number, named
            self._take_roll(Roll(number, gist.numbers[0], gist.numbers[1], None, gist))
            return
        if turn:
            turn.tail.append((number, gist))
        if named and not (gist.says_win and turn):
            self._announced = number, named
        elif " your turn" in gist.shape and "#" not in gist.shape and "points" not in gist.shape:
            self._announced = self._announced or (number, None)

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
        return _over(turn) or len(turn.rolls) == turn.player.rolls

    def _begin(self, number: int) -> Turn:
        if self._announced:
            line, player = self._announced
            if self._turns:
                self._turns[-1].tail = [row for row in self._turns[-1].tail if row[0] < line]
            turn = Turn(line, player, "other")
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
