"""The `format` check: every line is there, in order and in the handout's words."""

from grader.plugin import Event

from .ledger import Ledger
from .rules import Player, Rules, shown_value
from .turns import Turn

_NAMES = {
    "turn": "The line that starts a turn",
    "roll": "The line for a roll",
    "turn_points": "The line with the turn's points",
    "total": "The line with the total",
    "win": "The line that announces the winner",
}


def roll_event(first: int, second: int) -> Event:
    return Event("roll", {"first": first, "second": second, "value": shown_value(first, second)})


def judge_wording(
    turn: Turn, player: Player, worth: int, total: float, last: bool, rules: Rules, ledger: Ledger
) -> None:
    """`last` says that the game ends with this turn."""
    before = len(ledger.slips)

    def fault(expected: Event, line: int, missing: bool) -> None:
        name = _NAMES[expected.name]
        if missing:
            message = (
                f"{name} is missing{', or is not in the words of the sample' * bool(turn.tail)}."
            )
            ledger.broke("format", "missing-line", line, message, expected, change="missing")
        else:
            message = f"{name} must use the words of the sample."
            ledger.broke("format", "other-words", line, message, expected)

    if turn.header != "worded":
        fault(Event("turn", {"player": player.name}), turn.line, turn.header == "missing")
    end = turn.line
    for roll in turn.rolls:
        if not roll.printed:
            message = "The line for the roll that ended this turn is missing, or has no dice in it."
            ledger.broke("format", "missing-line", roll.line, message, change="missing")
        elif roll.gist:
            fault(roll_event(roll.first, roll.second), roll.line, False)
        end = roll.line
    won = bool(turn.wins) or (last and total >= rules.target)
    if not (turn.points and turn.points[0].worded):
        line = turn.points[0].line if turn.points else end + 1
        fault(Event("turn_points", {"points": worth}), line, not turn.points)
    end = max([end, *(figure.line for figure in turn.points)])
    if total < rules.target and not won and not (turn.totals and turn.totals[0].worded):
        line = turn.totals[0].line if turn.totals else end + 1
        fault(Event("total", {"total": total}), line, not turn.totals)
    end = max([end, *(figure.line for figure in turn.totals)])
    if won and not (turn.wins and turn.wins[0].worded):
        line = turn.wins[0].line if turn.wins else end + 1
        fault(Event("win", {"player": player.name, "total": total}), line, not turn.wins)
    for line in _strays(turn, won, rules):
        message = "This line does not belong here: it is repeated, or out of order."
        ledger.broke("format", "stray-line", line, message)
    if len(ledger.slips) == before and turn.rolls:
        ledger.held.add("format")


def _strays(turn: Turn, won: bool, rules: Rules) -> list[int]:
    points = [figure.line for figure in turn.points if figure.worded]
    totals = [figure.line for figure in turn.totals if figure.worded]
    wins = [win.line for win in turn.wins if win.worded]
    allowed_totals = 1 if rules.allow_total_before_win or not won else 0
    early = [line for line in (*totals, *wins) if points and line < points[0]]
    return [*turn.strays, *points[1:], *totals[allowed_totals:], *early]
