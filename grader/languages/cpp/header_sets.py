"""Which sets of standard headers are worth precompiling."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence

from grader.languages.cpp.portability.standard_names import C_HEADERS

# In alphabetical order.
HeaderSet = tuple[str, ...]

# Milliseconds that precompiling saves g++ 12 on each file. Only their proportions matter.
_SAVINGS = {
    "iostream": 290,
    "bits/stdc++.h": 860,
    "regex": 310,
    "functional": 190,
    "random": 280,
    "cmath": 160,
    "math.h": 160,
    "unordered_map": 100,
    "memory": 80,
    "iomanip": 70,
    "algorithm": 40,
    "fstream": 40,
    "chrono": 30,
    "limits": 15,
    "sstream": 10,
    "array": 10,
    "numeric": 5,
    "stdexcept": 5,
    "utility": 5,
    "string": 5,
}
_USUAL_SAVING = 50
# Of <iostream>'s saving, the part that these bring too.
_STRINGS_SAVING = 200
_WITH_STRINGS = frozenset({"string", "fstream", "sstream", "iomanip", "random", "stdexcept"})
_BUILD_MS, _BUILD_PER_SAVING = 150, 2.3
_MOST_COMBINED = 5
_BASIC: HeaderSet = ("iostream",)


@functools.lru_cache(maxsize=4096)
def _saving(names: HeaderSet) -> int:
    saving = sum(_SAVINGS.get(name, _USUAL_SAVING) for name in names)
    has_strings_apart = "iostream" not in names and not _WITH_STRINGS.isdisjoint(names)
    return saving + _STRINGS_SAVING if has_strings_apart else saving


def _cost(names: HeaderSet) -> float:
    return _BUILD_MS + _BUILD_PER_SAVING * _saving(names)


def within(headers: Iterable[str]) -> list[HeaderSet]:
    """The sets that a file with these includes could use, the one that saves most first."""
    costly = {name for name in headers if name in _SAVINGS or name not in C_HEADERS}
    if "iostream" in costly:
        costly.discard("string")
    chosen = sorted(sorted(costly, key=lambda name: (-_saving((name,)), name))[:_MOST_COMBINED])
    sets = (s for size in range(len(chosen)) for s in itertools.combinations(chosen, size + 1))
    return sorted(sets, key=_saving, reverse=True)


def worth_counting(usable: Sequence[HeaderSet], built: HeaderSet) -> list[HeaderSet]:
    """Those whose uses are tallied, by a grader that meets its files one at a time."""
    wanted = dict.fromkeys([*usable[:1], *(names for names in usable if names == _BASIC)])
    return [names for names in wanted if _saving(names) > _saving(built)]


def uses_to_repay(names: HeaderSet, built: HeaderSet) -> int:
    """A set is built once going without it has cost as much as building it."""
    fallback = built or (_BASIC if names != _BASIC and "iostream" in names else ())
    return math.ceil(_cost(names) / (_saving(names) - _saving(fallback)))


def best_for(files: Iterable[Sequence[str]]) -> list[HeaderSet]:
    """For files with these includes, the sets that save more than they cost, chosen greedily.

    The slowest to build comes first, so that several builders finish together.
    """
    counts = Counter(tuple(within(headers)) for headers in files)
    chosen: list[HeaderSet] = []
    while True:
        gains: Counter[HeaderSet] = Counter()
        for usable, count in counts.items():
            saved = max((_saving(names) for names in usable if names in chosen), default=0)
            gains.update({names: count * max(_saving(names) - saved, 0) for names in usable})
        best = max(gains, key=lambda names: gains[names] - _cost(names), default=None)
        if best is None or gains[best] <= _cost(best):
            return sorted(chosen, key=_cost, reverse=True)
        chosen.append(best)
