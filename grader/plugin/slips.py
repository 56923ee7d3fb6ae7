"""Deciding which broken rules are only another mistake showing again."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from grader.plugin.referee import Finding

# A wrong number can fit another reading by chance, so it must do so this often to count.
_FEWEST_FOR_A_PATTERN = 3


@dataclass(frozen=True)
class Slip:
    """A broken rule, which may yet turn out to have its cause elsewhere."""

    finding: Finding
    # Mistakes, or whole checks, that would explain it.
    excused_by: Collection[str] = ()
    # What it shows about the program, beyond its mistake, that may excuse later slips.
    implies: Collection[str] = ()
    # Other readings of it. One is taken if it fits every slip with this mistake.
    rivals: Sequence["Slip"] = ()


def charged(
    slips: Sequence[Slip],
    causes_first: Sequence[str],
    known: Collection[str] = (),
    believed: Callable[[Counter[str]], Iterable[str]] = iter,
) -> list[Finding]:
    """The slips that nothing under an earlier check explains.

    `known` holds facts already established. `believed` is given the count of each mistake under one
    check, and returns those that may excuse others.
    """
    slips = _reread(slips)
    established = set(known)
    findings: list[Finding] = []
    for check in dict.fromkeys([*causes_first, *(slip.finding.check for slip in slips)]):
        own = [slip for slip in slips if slip.finding.check == check]
        own = [slip for slip in own if established.isdisjoint(slip.excused_by)]
        if own:
            established.add(check)
            established.update(believed(Counter(slip.finding.mistake or "" for slip in own)))
        established.update(fact for slip in own for fact in slip.implies)
        findings += [slip.finding for slip in own]
    return findings


def _reread(slips: Sequence[Slip]) -> list[Slip]:
    counts = Counter(slip.finding.mistake for slip in slips)
    fits = Counter((s.finding.mistake, rival.finding.mistake) for s in slips for rival in s.rivals)
    reread = []
    for slip in slips:
        mistake = slip.finding.mistake
        fitting = (r for r in slip.rivals if fits[mistake, r.finding.mistake] == counts[mistake])
        reread.append(next(fitting, slip) if counts[mistake] >= _FEWEST_FOR_A_PATTERN else slip)
    return reread
