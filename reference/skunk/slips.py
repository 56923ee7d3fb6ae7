"""Broken rules, and deciding which of them are only another mistake showing again."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grader.plugin import Finding

# Mistakes after which the printed total is not the one that the program goes by.
TOTAL_NOT_REAL = frozenset({"total-forgotten", "total-shared", "total-lags"})
TOTAL_MISTAKES = TOTAL_NOT_REAL | {"wrong-total", "wrong-start"}
# Causes come first: a slip is excused only by a mistake under an earlier check.
_CAUSES_FIRST = ("dice", "scoring", "single-one", "skunk", "winning")
# A wrong sum can fit one of these patterns by chance, so a pattern must be this common to count.
_SHARE_FOR_A_PATTERN = 0.3
_FEWEST_FOR_A_PATTERN = 3


@dataclass(frozen=True)
class Slip:
    finding: Finding
    # Mistakes, or whole checks, that would explain it.
    excused_by: Collection[str] = ()
    # What it shows about the program, beyond its mistake, that may excuse later slips.
    implies: Collection[str] = ()
    # Other readings of it. One is taken if it fits every slip with this mistake.
    rivals: Sequence["Slip"] = ()


def undercount(rolls: int) -> str:
    """The fact that the program credits a turn of so many rolls with too few points."""
    return "undercounts one roll" if rolls == 1 else "undercounts several rolls"


def _reread(slips: Sequence[Slip]) -> list[Slip]:
    counts = Counter(slip.finding.mistake for slip in slips)
    fits = Counter((s.finding.mistake, rival.finding.mistake) for s in slips for rival in s.rivals)
    reread = []
    for slip in slips:
        mistake = slip.finding.mistake
        fitting = (r for r in slip.rivals if fits[mistake, r.finding.mistake] == counts[mistake])
        reread.append(next(fitting, slip) if counts[mistake] >= _FEWEST_FOR_A_PATTERN else slip)
    return reread


def charged(slips: Sequence[Slip], known: Collection[str]) -> list[Finding]:
    """The slips that nothing else explains. `known` holds facts already established."""
    slips = _reread(slips)
    established = set(known)
    findings: list[Finding] = []
    checks = dict.fromkeys([*_CAUSES_FIRST, *(slip.finding.check for slip in slips)])
    for check in checks:
        own = [slip for slip in slips if slip.finding.check == check]
        own = [slip for slip in own if established.isdisjoint(slip.excused_by)]
        counts = Counter(slip.finding.mistake or "" for slip in own)
        wrong_totals = sum(counts[mistake] for mistake in TOTAL_MISTAKES)
        for mistake, count in counts.items():
            by_chance = mistake in TOTAL_NOT_REAL and count < _SHARE_FOR_A_PATTERN * wrong_totals
            established.update((check, "wrong-total" if by_chance else mistake))
        established.update(fact for slip in own for fact in slip.implies)
        findings += [slip.finding for slip in own]
    return findings
