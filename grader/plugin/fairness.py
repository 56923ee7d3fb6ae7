"""Whether random values are fresh, independent and evenly spread over their range.

The order of values drawn together is never relied on. Each test of chance is set so that fair draws
fail it less than once in a billion programs.
"""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from grader.plugin.referee import Finding

_BY_LUCK = 1e-12
_MOST_COMBINATIONS = 21
# Fair dice never give so long a stretch twice; a pool or a short cycle does so all the time.
_SHORTEST_STRETCH = 16
_STRETCHES_KEPT = 1000
_SHARE_OF_NEW_STRETCHES = 0.8
_BIAS = 0.3
_SUSPECT_BIAS = 0.2
_DEVIATIONS = 7
_SUSPECT_DEVIATIONS = 2.3
_VALUES_TO_TELL = 6000
# A wider range is judged in this many equal parts, as it would take too long to show every value.
_MOST_PARTS = 20
_EVERYONE = "your program's draws"
_TITLES = {
    "bad-face": "A random value is outside its range",
    "missing-face": "A value never comes up",
    "missing-pair": "Some combination of values never comes up",
    "always-doubles": "Values shown together come from one draw",
    "stale-dice": "The values are not drawn afresh",
    "unfair-dice": "The values are far from equally likely",
}


class Drawn(NamedTuple):
    """The values that one line shows."""

    values: tuple[Any, ...]
    line: int = 0
    # Each player may have a copy of the code, so their draws are tested apart.
    player: str = ""
    # How many draws came before it in this turn.
    place: int = 0


class Fairness:
    def __init__(self, check: str, faces: Sequence[Any], together: int = 1) -> None:
        """Findings carry `check`. `faces` are the values that one draw may have."""
        self._check, self._faces, self._together = check, faces, together
        self._parts = min(len(faces), _MOST_PARTS)
        self._part = functools.cache(lambda position: position * self._parts // len(faces))
        self._combinations: set[tuple[int, ...]] = set()
        if together > 1 and math.comb(len(faces) + together - 1, together) <= _MOST_COMBINATIONS:
            self._combinations = set(
                itertools.combinations_with_replacement(range(len(faces)), together)
            )
        # By whose draws they are: the groups shown at all, and how many were left to chance.
        self._shown: dict[str, set[tuple[int, ...]]] = defaultdict(set)
        self._by_chance: Counter[str] = Counter()
        self._counts: dict[str, Counter[int]] = defaultdict(Counter)
        # By player and place in the turn: draws, and those that shared a value with the one before.
        self._followers: Counter[tuple[str, int]] = Counter()
        self._repeaters: Counter[tuple[str, int]] = Counter()
        self._stretches: Counter[tuple[tuple[int, ...], ...]] = Counter()
        self._outside: list[Finding] = []
        self._positions: dict[tuple[Any, ...], tuple[int, ...]] = {}
        self._example = ""

    def watch(self, case: str, draws: Iterable[Drawn], by_chance: bool) -> None:
        """Take in one run. Unless it was left to chance, it only shows what can come up."""
        sequence: list[tuple[int, ...]] = []
        places: list[tuple[str, int]] = []
        groups: dict[tuple[str, bool], list[tuple[int, ...]]] = defaultdict(list)
        for values, line, player, place in draws:
            if group := self._positions.get(values) or self._locate(values, case, line):
                groups[player, not place].append(group)
                places.append((player, place if place < 2 else 2))
                sequence.append(group)
        if by_chance:
            self._followers.update(places[1:])
            shares = map(_share_a_value, sequence[1:], sequence)
            self._repeaters.update(itertools.compress(places[1:], shares))
        for (player, first), own in groups.items():
            whose = f"{_possessive(player)} {'first' if first else 'later'} draws"
            self._shown[whose].update(own)
            if by_chance:
                self._by_chance[whose] += len(own)
                parts = list(map(self._part, itertools.chain.from_iterable(own)))
                self._counts[_EVERYONE].update(parts)
                if player:
                    self._counts[f"{player}'s draws"].update(parts)
        if by_chance:
            self._example = self._example or case
            self._watch_for_cycle(sequence)

    def _locate(self, values: tuple[Any, ...], case: str, line: int) -> tuple[int, ...]:
        for value in values:
            if value not in self._faces:
                message = f"A random value was {value}, but it must be {self._range}."
                self._outside.append(self._broken("bad-face", message, case, line))
                return ()
        self._positions[values] = tuple(sorted(map(self._faces.index, values)))
        return self._positions[values]

    @property
    def _range(self) -> str:
        if isinstance(self._faces, range):
            return f"from {self._faces[0]} to {self._faces[-1]}"
        return f"one of {', '.join(map(str, self._faces))}"

    def _watch_for_cycle(self, sequence: Sequence[tuple[int, ...]]) -> None:
        if self._stretches.total() < _STRETCHES_KEPT:
            length = max(_SHORTEST_STRETCH, _tries_to_miss(1 / len(self._faces)))
            starts = range(min(len(sequence), _STRETCHES_KEPT) - length)
            self._stretches.update(tuple(sequence[i : i + length]) for i in starts)

    def _draws_to_be_stale(self) -> float:
        sharing = 1 - max(0, 1 - self._together / len(self._faces)) ** self._together
        return _tries_to_miss(sharing) if sharing < 1 else math.inf

    def _draws_to_miss_a_face(self) -> int:
        return _tries_to_miss((1 - 1 / len(self._faces)) ** self._together)

    def _draws_to_miss_a_combination(self) -> int:
        return _tries_to_miss(1 - len(self._faces) ** -self._together)

    def _wanted_faces(self) -> set[int]:
        """Of a wide range, only the ends: they are what a slip of one leaves out."""
        count = len(self._faces)
        if count <= _MOST_PARTS:
            return set(range(count))
        return {0, count - 1} if self._draws_to_miss_a_face() < _VALUES_TO_TELL else set()

    def unseen(self) -> list[str]:
        """What more runs could still settle."""
        wanted, faces = [], self._wanted_faces()
        for whose, shown in self._shown.items():
            if self._combinations:
                missing, most = self._combinations - shown, self._draws_to_miss_a_combination()
                if missing and self._by_chance[whose] < most:
                    wanted.append(f"every combination of values in {whose}")
            elif faces.difference(*shown) and self._by_chance[whose] < self._draws_to_miss_a_face():
                wanted.append(f"every value in {whose}")
        stale = self._draws_to_be_stale()
        for (player, place), draws in self._followers.items():
            if draws == self._repeaters[player, place] < stale < math.inf:
                wanted.append(f"a fresh value in {_possessive(player)} draw {place + 1}")
        if any(self._is_suspect(whose, counts) for whose, counts in self._counts.items()):
            wanted.append("every value about as often as the others")
        return wanted

    def _is_suspect(self, whose: str, counts: Counter[int]) -> bool:
        if counts.total() >= _VALUES_TO_TELL or self._lopsided(counts, _BIAS, _DEVIATIONS):
            return False
        bias = _SUSPECT_BIAS if whose == _EVERYONE else _BIAS
        return bool(self._lopsided(counts, bias, _SUSPECT_DEVIATIONS))

    def broken(self, unprinted: Collection[Any] = ()) -> list[Finding]:
        """The absence of values that are known to go `unprinted` is no fault."""
        if self._outside:
            return self._outside
        hidden = {self._faces.index(value) for value in unprinted}
        faults = itertools.chain(
            self._stale(), self._missing(hidden), () if hidden else self._bias()
        )
        return [self._broken(*fault, self._example) for fault in itertools.islice(faults, 1)]

    def _stale(self) -> Iterator[tuple[str, str]]:
        for (player, place), draws in self._followers.items():
            if draws == self._repeaters[player, place] >= self._draws_to_be_stale():
                which = f"draw {place + 1} of a turn" if player else f"draw {place + 1}"
                yield (
                    "stale-dice",
                    f"In all {draws} tries, {_possessive(player)} {which} kept a value from the "
                    "one before. Draw each value afresh.",
                )
        if len(self._stretches) < _SHARE_OF_NEW_STRETCHES * self._stretches.total():
            yield "stale-dice", "The same values come round again and again. Draw each one afresh."

    def _missing(self, hidden: set[int]) -> Iterator[tuple[str, str]]:
        groups = [(_EVERYONE, set().union(*self._shown.values()), self._by_chance.total())]
        groups += [(whose, shown, self._by_chance[whose]) for whose, shown in self._shown.items()]
        for whose, shown, draws in groups:
            among = f"in {draws:,} of {whose}"
            if draws >= self._draws_to_miss_a_face():
                for position in sorted(self._wanted_faces().difference(hidden, *shown)):
                    face = self._faces[position]
                    yield "missing-face", f"{face} never came up {among}. Each is {self._range}."
                if self._together > 1 and all(len(set(group)) == 1 for group in shown):
                    yield "always-doubles", f"The values were alike {among}. Draw each one apart."
            missing = [group for group in self._combinations - shown if hidden.isdisjoint(group)]
            if missing and draws >= self._draws_to_miss_a_combination():
                values = " and ".join(str(self._faces[position]) for position in max(missing))
                yield (
                    "missing-pair",
                    f"{values} never came up together {among}. Each value must be {self._range}, "
                    "whatever the others are.",
                )

    def _bias(self) -> Iterator[tuple[str, str]]:
        for whose, counts in self._counts.items():
            for part in self._lopsided(counts, _BIAS, _DEVIATIONS):
                first, last = self._first_of(part), self._first_of(part + 1) - 1
                face = self._faces[first]
                what = face if first == last else f"A value from {face} to {self._faces[last]}"
                yield (
                    "unfair-dice",
                    f"{what} came up in {counts[part] / counts.total():.0%} of {whose}; "
                    f"by chance it would in {self._share(part):.0%}.",
                )

    def _first_of(self, part: int) -> int:
        return -(-part * len(self._faces) // self._parts)

    def _share(self, part: int) -> float:
        return (self._first_of(part + 1) - self._first_of(part)) / len(self._faces)

    def _lopsided(self, counts: Counter[int], bias: float, deviations: float) -> list[int]:
        """The parts of the range that come up far too often or too seldom, the worst first."""
        fair = [counts.total() * self._share(part) for part in range(self._parts)]
        gaps = {part: abs(counts[part] - due) for part, due in enumerate(fair)}
        # The last term covers few draws, whose spread is far from normal.
        far = [
            part
            for part, due in enumerate(fair)
            if gaps[part] > max(bias * due, deviations * math.sqrt(due), deviations**2 / 2)
        ]
        return sorted(far, key=lambda part: -gaps[part])

    def _broken(self, mistake: str, message: str, case: str, line: int = 0) -> Finding:
        return Finding(self._check, False, case, line, message, mistake, _TITLES[mistake])


@functools.lru_cache(maxsize=4096)
def _share_a_value(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return not set(one).isdisjoint(other)


def _possessive(player: str) -> str:
    return f"{player}'s" if player else "the"


def _tries_to_miss(chance: float) -> int:
    """After how many tries something with this chance cannot have happened every time by luck."""
    return math.ceil(math.log(_BY_LUCK) / math.log(chance))
