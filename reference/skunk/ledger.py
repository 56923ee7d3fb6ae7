"""Everything that the referee has seen of one program."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from grader.plugin import Event, Finding, Slip

_TITLES = {
    "wrong-order": "The players take their turns in the wrong order",
    "too-many-rolls": "{player} rolls too many times",
    "stops-early": "{player} stops rolling too soon",
    "rolls-past-target": "{player} rolls on past {target}",
    "wrong-roll-value": "A roll is not shown as the sum of its dice",
    "wrong-turn-points": "A turn's points are not the sum of its rolls",
    "turn-shows-total": "The total is shown as the turn's points",
    "wrong-total": "The total is not the old total plus the turn's points",
    "wrong-start": "A total does not start at 0",
    "total-forgotten": "The total is not carried from turn to turn",
    "total-shared": "The players share a total",
    "total-lags": "The total is shown before the turn is added",
    "one-not-shown-as-0": "A roll with one 1 is not shown as 0",
    "rolls-on-after-one": "The turn goes on after a single 1",
    "one-keeps-points": "A single 1 does not cancel the turn's points",
    "one-changes-total": "A single 1 changes the total",
    "one-changes-total-later": "A single 1 changes the total, though the next line hides it",
    "skunk-not-shown": "Two 1s are not shown as SKUNK",
    "rolls-on-after-skunk": "The turn goes on after two 1s",
    "skunk-keeps-points": "Two 1s do not cancel the turn's points",
    "no-reset": "Two 1s do not wipe out the total",
    "reset-not-kept": "The total comes back after a skunk",
    "skunk-lingers": "A skunk goes on wiping out points in later turns",
    "wipes-others": "A skunk wipes out another player's total",
    "plays-on": "Play goes on after a player has won",
    "exact-target": "Exactly {target} does not win",
    "wins-early": "The game is won before {target}",
    "ends-early": "The game ends before anyone has won",
    "wrong-winner": "The wrong player is announced as the winner",
    "wrong-winning-total": "The winner is announced with the wrong total",
    "other-words": "A line is in other words",
    "missing-line": "A line is missing",
    "stray-line": "A line is repeated or out of order",
}
# An unset variable or a stray pointer gives other symptoms than these.
_SLIPS_OF_LOGIC = frozenset(
    {
        *("turn-shows-total", "total-lags", "one-not-shown-as-0", "one-keeps-points"),
        *("skunk-not-shown", "skunk-keeps-points", "no-reset", "exact-target", "other-words"),
    }
)


class Rival(NamedTuple):
    """Another cause that would give the same wrong line."""

    check: str
    mistake: str
    why: str


@dataclass
class Ledger:
    target: int
    slips: list[Slip] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    # Checks that are held only if the game turns out to be won too soon.
    held_at_early_win: set[str] = field(default_factory=set)
    # Checks that are held only if the program keeps each player's total apart, as it names nobody.
    held_by_position: set[str] = field(default_factory=set)
    # The players who have been seen to take a turn when it was theirs, and those named in it.
    in_order: set[str] = field(default_factory=set)
    named: set[str] = field(default_factory=set)
    # Whether a game has ended at the target with no line that says so.
    ended_silently: bool = False
    # How many games of chance have had each number of turns.
    lengths: Counter[int] = field(default_factory=Counter)
    situations: set[tuple[Any, ...]] = field(default_factory=set)
    # The kinds of routine turn that have been judged and found right. Another shows nothing new.
    routines: set[tuple[Any, ...]] = field(default_factory=set)
    # Where the program really draws the line: its totals that won, and those that did not.
    winning_totals: set[float] = field(default_factory=set)
    losing_totals: set[float] = field(default_factory=set)
    case: str = ""

    def broke(
        self,
        check: str,
        mistake: str | None,
        line: int,
        message: str,
        expected: Event | None = None,
        *,
        player: str = "",
        change: Literal["wrong", "missing"] = "wrong",
        excused_by: Collection[str] = (),
        implies: Collection[str] = (),
        rivals: Sequence[Rival] = (),
    ) -> None:
        title = _TITLES[mistake].format(player=player, target=self.target) if mistake else None
        shown = line, message, mistake, title, expected, change
        finding = Finding(check, False, self.case, *shown, is_cause=mistake in _SLIPS_OF_LOGIC)
        readings = [
            replace(
                finding,
                check=rival.check,
                mistake=rival.mistake,
                mistake_title=_TITLES[rival.mistake],
                message=f"{message} {rival.why}",
                is_cause=False,
            )
            for rival in rivals
        ]
        # Wrong sums can give any number, so they explain more than a later rule can.
        others = [Slip(other, ["scoring"]) for other in readings]
        self.slips.append(Slip(finding, excused_by, implies, others))

    def facts(self) -> set[str]:
        """Each total at or past the target at which the program itself does not count a win."""
        missed = {total for total in self.losing_totals if total >= self.target}
        if missed and self.winning_totals and max(missed) < min(self.winning_totals):
            # It has another target, and keeps to it.
            missed = set(range(self.target, int(min(*self.winning_totals, 10 * self.target))))
        else:
            missed &= {self.target}
        return {f"no win at {total}" for total in missed}
