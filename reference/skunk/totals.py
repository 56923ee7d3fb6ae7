"""Judging the total that a turn ends on, and finding the cause when it is wrong."""

from collections.abc import Collection
from dataclasses import dataclass

from grader.plugin import Event

from .ledger import Ledger, Rival
from .rules import Player
from .slips import TOTAL_MISTAKES, TOTAL_NOT_REAL, undercount


@dataclass(slots=True)
class Standing:
    """A player's last printed total, and what could have made the real one differ since."""

    total: float = 0
    # The rule that his last turn came under, what it started from, and what its rolls added to.
    rule: str = "scoring"
    started_on: float = 0
    rolled: int = 0
    # Who has had a skunk since his last turn.
    skunked: str = ""
    after_any_skunk: bool = False
    has_played: bool = False
    # False if his last turn had no total line, so that the next one speaks for both.
    was_shown: bool = True
    # The rules that have shaped his total since it was last shown.
    unconfirmed: frozenset[str] = frozenset()

    def unconfirmed_after(self, tally: "Tally") -> frozenset[str]:
        earlier = self.unconfirmed & {"skunk"} if tally.rule == "skunk" else self.unconfirmed
        return earlier | {tally.rule} if self.total > 0 else earlier

    def lingering(self, shown: float) -> list[Rival]:
        """A 0 that an earlier skunk may have caused."""
        why = "This happens only after a skunk, so something that a skunk sets is never set back."
        return [Rival("skunk", "skunk-lingers", why)] * (self.after_any_skunk and shown == 0)

    def doubts(self) -> set[str]:
        """The mistakes that, if the program has them, make this total untrustworthy."""
        doubts = set(TOTAL_NOT_REAL)
        if not self.has_played:
            doubts.add("wrong-start")
        if self.after_any_skunk:
            doubts.add("skunk-lingers")
        if self.skunked:
            doubts.add("wipes-others")
        if self.rule != "scoring":
            doubts.add("reset-not-kept" if self.rule == "skunk" else "one-changes-total-later")
        return doubts


@dataclass(slots=True)
class Tally:
    """What a turn's dice came to."""

    player: Player
    # "scoring" if no 1 came up, and otherwise "single-one" or "skunk".
    rule: str
    # The sum of the rolls before any 1, and how many of them there were.
    rolled: int
    count: int

    @property
    def worth(self) -> int:
        return self.rolled if self.rule == "scoring" else 0

    @property
    def ones(self) -> str:
        return "two 1s" if self.rule == "skunk" else "a single 1"

    def total_after(self, before: float) -> float:
        return 0 if self.rule == "skunk" else before + self.worth


def judge_total(
    tally: Tally,
    standing: Standing,
    others: Collection[float],
    shown: float,
    line: int,
    ledger: Ledger,
) -> float:
    """Judge a total line. Returns the total that the program seems to have started the turn on."""
    name, before, worth = tally.player.name, standing.total, tally.worth
    right = tally.total_after(before)
    if shown == right:
        # A rule about losing points is seen at work only when there are some to lose.
        if before > 0 or (tally.rolled and tally.rule != "skunk"):
            ledger.held.add(tally.rule)
        if not standing.was_shown and standing.started_on > 0 and tally.rule != "skunk":
            ledger.held.add(standing.rule)
        return before
    expected, printed = Event("total", {"total": right}), f"Your program printed {shown}."
    if tally.rule == "skunk":
        message = (
            f"{name} had {before} points and rolled two 1s, so his total should be 0. {printed}"
        )
        unreal = ["total-lags", *["total-shared"] * (shown in others)]
        ledger.broke("skunk", "no-reset", line, message, expected, excused_by=unreal)
        return before
    assumed = shown - worth
    if tally.rule == "scoring":
        sums = f"{name} had {before} points and his turn was worth {worth}, so his total should be"
    else:
        sums = f"{name} had {before} points and rolled a single 1, so his total should stay"
    message = f"{sums} {right}. {printed}"
    earlier = _earlier_cause(tally, standing, assumed)
    if earlier:
        check, mistake, why = earlier
        # With no sum to get wrong, only a total that is not the real one can explain it otherwise.
        excuses = set(TOTAL_MISTAKES if worth else TOTAL_NOT_REAL)
        if not worth:
            excuses |= {"one-changes-total", *_scoring_excuses(shown, tally, standing, others)}
        ledger.broke(check, mistake, line, f"{message} {why}", expected, excused_by=excuses)
        return assumed
    rivals = standing.lingering(shown)
    if not standing.has_played:
        rivals.append(Rival("scoring", "wrong-start", "Check that his total starts at 0."))
    if tally.rule == "single-one":
        if shown and shown in others:
            why = "That is another player's total: check which variable is his."
            rivals.insert(0, Rival("scoring", "total-shared", why))
        ledger.broke(
            "single-one",
            "one-changes-total",
            line,
            message,
            expected,
            excused_by=_scoring_excuses(shown, tally, standing, others),
            rivals=rivals,
        )
        return before
    mistake = "wrong-total"
    if assumed == 0:
        mistake = "total-forgotten"
    elif shown in (before, before + standing.rolled * (standing.rule == "scoring")):
        mistake = "total-lags"
    elif assumed in others:
        mistake = "total-shared"
    implies = [undercount(tally.count)] * (shown < right)
    implies += [_adds_as_he_rolls(tally)] * (shown == right + worth)
    ledger.broke("scoring", mistake, line, message, expected, implies=implies, rivals=rivals)
    return before


def _earlier_cause(tally: Tally, standing: Standing, assumed: float) -> tuple[str, str, str] | None:
    """A 1 in an earlier turn that changed the real total in a way that was not printed then."""
    if standing.rule == "skunk" and assumed == standing.started_on > 0:
        why = f"The {assumed} points that his skunk should have wiped out have come back."
        return "skunk", "reset-not-kept", why
    if standing.rule == "skunk" and assumed == 0:
        why = "His skunk wiped out his total only after it had been printed."
        return "skunk", "no-reset", why
    if (
        standing.rule == "single-one"
        and standing.rolled
        and assumed == standing.total + standing.rolled
    ):
        why = f"The {standing.rolled} points that a 1 cancelled last turn were added anyway."
        return "single-one", "one-changes-total-later", why
    if assumed == 0 and standing.skunked:
        why = f"{standing.skunked}'s skunk should not have touched his total."
        return "skunk", "wipes-others", why
    if assumed == 0 and standing.rule == "single-one" and tally.rule == "scoring":
        why = "The single 1 in his last turn should not have wiped out his total."
        return "single-one", "one-changes-total-later", why
    return None


def _adds_as_he_rolls(tally: Tally) -> str:
    """The fact that each roll goes into this player's total at once, and again with the turn."""
    return f"{tally.player.name} adds as he rolls"


def _scoring_excuses(
    shown: float, tally: Tally, standing: Standing, others: Collection[float]
) -> list[str]:
    fits = {
        "total-forgotten": shown == 0,
        "total-shared": shown in others,
        _adds_as_he_rolls(tally): shown == standing.total + tally.rolled,
        "total-lags": standing.rule != "single-one",
    }
    return [mistake for mistake, explains in fits.items() if explains]
