"""Learning how a program turns raw draws into the values it shows, so that it can be scripted.

Steering only decides which situations come up. What is judged is always the values that were
printed, so a program that cannot be steered is never wrong for that.
"""

import itertools
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.checks.transcript.config import Game
from grader.running.supervisor import Draw, scripted

Group = tuple[int, ...]
# Runs each script, repeated for ever if asked, and returns the groups that each run showed.
Probe = Callable[[Sequence[Sequence[Draw]], bool], list[Sequence[Group]]]

_PROBE_DRAWS = 400
_GROUPS_COMPARED = 12
_FEWEST_GROUPS = 5
_MOST_SKIPPED = 100
_MOST_SPARE = 4
_MOST_TABULATED = 36


@dataclass(frozen=True)
class Steering:
    game: Game = field(repr=False)
    # The draw that gives each value, or each whole group. Empty for remainder or scaling.
    table: Mapping[Group, Draw] = field(default_factory=dict)
    # Draws that the program throws away before its first group.
    skip: int = 0
    # For each draw of a group, the position of the value that it carries.
    layout: tuple[int, ...] = ()

    @property
    def _size(self) -> int:
        """How many values one draw gives."""
        return len(next(iter(self.table), (0,)))

    def _draw(self, values: Group) -> Draw:
        if not self.table:
            return scripted(values[0] - self.game.low, self.game.high - self.game.low + 1)
        return self.table.get(values) or self.table.get(values[::-1]) or (0, 0, 0)

    def _split(self, values: Sequence[int]) -> list[Group]:
        return list(zip(*[iter(values)] * self._size, strict=False))

    def script(self, values: Sequence[int]) -> list[Draw]:
        units = self._split(values)
        count = self.game.together // self._size
        if self.layout:
            starts = range(0, len(units) - count + 1, count)
            units = [units[start + position] for start in starts for position in self.layout]
        draws = {unit: self._draw(unit) for unit in set(units)}
        return [draws[unit] for unit in units[:1] * self.skip + units]

    def probe_values(self) -> list[int]:
        chance = random.Random(0)
        span = self.game.high - self.game.low + 1
        count = _PROBE_DRAWS * self._size
        return [self.game.low + int(chance.random() * span) for _ in range(count)]

    def explains(self, shown: Sequence[Group]) -> bool:
        """Whether the probe showed its script, in a game too short to tell any other way by."""
        groups = zip(*[iter(self.probe_values())] * self.game.together, strict=False)
        pairs = zip(shown, groups, strict=False)
        return len(shown) < _FEWEST_GROUPS and all(sorted(a) == sorted(b) for a, b in pairs)

    def aligned(self, shown: Sequence[Group]) -> "Steering | None":
        """The steering under which the probe's script explains what was shown, if any does."""
        units = self._split(self.probe_values())
        wanted = [sorted(group) for group in shown[:_GROUPS_COMPARED]]
        if len(wanted) < _FEWEST_GROUPS:
            return None
        for skip, stride, used in _layouts(self.game.together // self._size):
            starts = range(skip, len(units) - stride, stride)
            drawn = (sorted(v for i in used for v in units[start + i]) for start in starts)
            if all(group == expected for group, expected in zip(drawn, wanted, strict=False)):
                layout = tuple(used.index(i) if i in used else 0 for i in range(stride))
                return replace(self, skip=skip, layout=layout)
        return None


def _layouts(count: int) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    for stride in range(count, count + _MOST_SPARE + 1):
        for skip in range(_MOST_SKIPPED + 1):
            for used in itertools.combinations(range(stride), count):
                if used[0] == 0:
                    yield skip, stride, used


def tabulate(game: Game, probe: Probe) -> Steering | None:
    """Feed one raw value over and over to learn what it shows, for many values, then align."""
    span = game.high - game.low + 1
    if span > _MOST_TABULATED:
        return None
    chance = random.Random(0)
    groups = span**game.together
    draws = [scripted(index, groups) for index in range(groups * (groups <= _MOST_TABULATED))]
    draws += [(chance.getrandbits(64), 0, 0) for _ in range(2 * span)]
    shown = probe([[draw] for draw in draws], True)
    table = {seen[0]: draw for draw, seen in zip(draws, shown, strict=False) if seen}
    if all(len(set(group)) == 1 for group in table):
        table = {group[:1]: draw for group, draw in table.items()}
    if len(table) < span or any(len(group) not in (1, game.together) for group in table):
        return None
    learnt = Steering(game, table)
    found = probe([learnt.script(learnt.probe_values())], False)
    return learnt.aligned(found[0]) if found else None
