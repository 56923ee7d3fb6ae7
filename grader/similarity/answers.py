"""The evidence that only a grader has: the same wrong answers, where few others gave them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from grader.model import Result, Status

# Wrong answers are rare if at most this many gave them, or one in a hundred of a large class.
_FEW = 3
_ONE_IN = 100


@dataclass(frozen=True)
class SameAnswers:
    check: str
    # How many gave just these answers, and how many fail the check in any way.
    alike: int
    failing: int


def same_rare_answers(results: Sequence[Result | None]) -> dict[tuple[int, int], list[SameAnswers]]:
    """By the pair's positions in `results`, the lower first."""
    groups = defaultdict(list)
    failing: Counter[str] = Counter()
    for at, result in enumerate(results):
        for check in result.checks if result else ():
            if check.status is Status.FAILED:
                failing[check.id] += 1
                if check.behaviour:
                    groups[check.id, check.title, check.behaviour].append(at)
    graded = sum(result is not None for result in results)
    most = min(max(_FEW, graded // _ONE_IN), max(graded // 2, 2))
    found = defaultdict(list)
    for (id, title, _), members in groups.items():
        if len(members) <= most:
            for pair in combinations(members, 2):
                found[pair].append(SameAnswers(title, len(members), failing[id]))
    return dict(found)
