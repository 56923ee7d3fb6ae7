"""Which of Skunk's mistakes explain which others."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from grader.plugin import Finding, Slip, charged

# Mistakes after which the printed total is not the one that the program goes by.
TOTAL_NOT_REAL = frozenset({"total-forgotten", "total-shared", "total-lags"})
TOTAL_MISTAKES = TOTAL_NOT_REAL | {"wrong-total", "wrong-start"}
_CAUSES_FIRST = ("dice", "scoring", "single-one", "skunk", "winning")
# A wrong sum can fit one of these patterns by chance, so a pattern must be this common to count.
_SHARE_FOR_A_PATTERN = 0.3


def undercount(rolls: int) -> str:
    """The fact that the program credits a turn of so many rolls with too few points."""
    return "undercounts one roll" if rolls == 1 else "undercounts several rolls"


def unexcused(slips: Sequence[Slip], known: Collection[str] = ()) -> list[Finding]:
    return charged(slips, _CAUSES_FIRST, known, _believed)


def believed_among(slips: Sequence[Slip]) -> set[str]:
    """Their mistakes, less any that a wrong total only resembles by chance."""
    return set(_believed(Counter(slip.finding.mistake or "" for slip in slips)))


def _believed(counts: Counter[str]) -> Iterator[str]:
    wrong_totals = sum(counts[mistake] for mistake in TOTAL_MISTAKES)
    for mistake, count in counts.items():
        by_chance = mistake in TOTAL_NOT_REAL and count < _SHARE_FOR_A_PATTERN * wrong_totals
        yield "wrong-total" if by_chance else mistake
