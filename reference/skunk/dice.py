"""The `dice` check: two fresh, independent dice, each with the faces 1 to 6.

The order of a pair is never relied on. Each test of chance is set so that fair dice fail it less
than once in a billion programs.
"""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.plugin import Finding, Run

from .rules import FACES, Player, Rules
from .turns import Turn

_PAIRS = frozenset(itertools.combinations_with_replacement(FACES, 2))
# (35/36)**1000 is under 1e-12, and (25/36)**80 too.
_ROLLS_TO_MISS_A_PAIR = 1000
_ROLLS_TO_MISS_A_FACE = 80
# A fair roll shares a face with the one before at most five times in nine.
_ROLLS_TO_BE_STALE = 45
# Fair dice never give so long a stretch twice; a pool or a short cycle does so all the time.
_ROLLS_IN_A_STRETCH = 16
_STRETCHES_KEPT = 1000
_SHARE_OF_NEW_STRETCHES = 0.8
_BIAS = 0.3
_SUSPECT_BIAS = 0.2
_DEVIATIONS = 7
_DICE_TO_TELL = 6000

# A player, and whether the roll is his first of the turn.
Group = tuple[str, bool]


class DiceWatcher:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._pairs: dict[Group, set[tuple[int, int]]] = defaultdict(set)
        self._by_chance: Counter[Group] = Counter()
        self._faces: Counter[int] = Counter()
        # By player and roll of the turn: rolls, and those that shared a face with the one before.
        self._followers: Counter[tuple[str, int]] = Counter()
        self._repeaters: Counter[tuple[str, int]] = Counter()
        self._stretches: Counter[tuple[tuple[int, int], ...]] = Counter()
        self._found: list[Finding] = []
        self._example = ""

    def watch(self, run: Run, turns: Sequence[Turn]) -> None:
        sequence: list[tuple[int, int]] = []
        player: Player | None = None
        for turn in turns:
            player = turn.player or self._rules.after(player)
            for count, roll in enumerate(turn.rolls):
                if not roll.printed:
                    continue
                first, second = roll.first, roll.second
                pair = (first, second) if first < second else (second, first)
                if pair not in _PAIRS:
                    face = second if first in FACES else first
                    message = f"A die showed {face}, but a die has only the faces 1 to 6."
                    self._found.append(_broken("bad-face", message, run.case, roll.line))
                self._pairs[player.name, not count].add(pair)
                if run.seeded:
                    self._by_chance[player.name, not count] += 1
                    if sequence:
                        place = player.name, min(count, 2)
                        self._followers[place] += 1
                        self._repeaters[place] += first in sequence[-1] or second in sequence[-1]
                    sequence.append(pair)
        if run.seeded:
            self._example = self._example or run.case
            self._faces.update(itertools.chain.from_iterable(sequence))
            self._watch_for_cycle(sequence)

    def _watch_for_cycle(self, sequence: Sequence[tuple[int, int]]) -> None:
        if self._stretches.total() < _STRETCHES_KEPT:
            starts = range(min(len(sequence), _STRETCHES_KEPT) - _ROLLS_IN_A_STRETCH)
            self._stretches.update(tuple(sequence[i : i + _ROLLS_IN_A_STRETCH]) for i in starts)

    def unseen(self) -> list[str]:
        wanted = [
            f"every pair of faces in {self._rolls_of(group)}"
            for group, pairs in self._pairs.items()
            if not pairs >= _PAIRS and self._by_chance[group] < _ROLLS_TO_MISS_A_PAIR
        ]
        for (name, count), rolls in self._followers.items():
            if rolls == self._repeaters[name, count] < _ROLLS_TO_BE_STALE:
                wanted.append(f"fresh dice in {name}'s roll {count + 1}")
        if (
            self._bias(_SUSPECT_BIAS)
            and not self._bias_is_sure()
            and self._faces.total() < _DICE_TO_TELL
        ):
            wanted.append("every face about as often as the others")
        return wanted

    def broken(self, hidden_ones: bool) -> list[Finding]:
        """`hidden_ones` says that rolls with a 1 go unprinted, so their absence proves nothing."""
        if self._found:
            return self._found
        for (name, count), rolls in self._followers.items():
            if rolls == self._repeaters[name, count] >= _ROLLS_TO_BE_STALE:
                message = (
                    f"{name}'s roll {count + 1} kept a die from the roll before in all {rolls} "
                    "tries. Draw both dice afresh for every roll."
                )
                return [_broken("stale-dice", message, self._example)]
        if len(self._stretches) < _SHARE_OF_NEW_STRETCHES * self._stretches.total():
            message = "The same dice come round again and again. Draw both afresh for every roll."
            return [_broken("stale-dice", message, self._example)]
        wanted = {pair for pair in _PAIRS if not (hidden_ones and 1 in pair)}
        everyone = set().union(*self._pairs.values())
        groups = [("your program's rolls", everyone, self._by_chance.total())]
        groups += [
            (self._rolls_of(g), pairs, self._by_chance[g]) for g, pairs in self._pairs.items()
        ]
        for whose, pairs, rolls in groups:
            found = _never_comes_up(wanted - pairs, wanted, rolls, whose)
            if found:
                return [_broken(*found, self._example)]
        if not hidden_ones and self._bias_is_sure():
            face, count = self._bias()[0]
            share = count / self._faces.total()
            message = f"A {face} came up on {share:.0%} of the dice; a fair die shows it on 17%."
            return [_broken("unfair-dice", message, self._example)]
        return []

    def _bias(self, least: float = _BIAS) -> list[tuple[int, int]]:
        """The faces that come up far too often or too seldom, the worst first."""
        fair = self._faces.total() / len(FACES)
        counts = [(face, self._faces[face]) for face in FACES]
        far = [row for row in counts if abs(row[1] - fair) > least * fair]
        return sorted(far, key=lambda row: -abs(row[1] - fair))

    def _bias_is_sure(self) -> bool:
        fair = self._faces.total() / len(FACES)
        return any(abs(n - fair) > _DEVIATIONS * math.sqrt(fair) for _, n in self._bias())

    @staticmethod
    def _rolls_of(group: Group) -> str:
        return f"{group[0]}'s {'first' if group[1] else 'later'} rolls"


def _never_comes_up(
    missing: set[tuple[int, int]], wanted: set[tuple[int, int]], rolls: int, whose: str
) -> tuple[str, str] | None:
    among = f"in {rolls:,} of {whose}"
    if missing and rolls >= _ROLLS_TO_MISS_A_FACE:
        shown = wanted - missing
        for face in sorted({*itertools.chain(*wanted)} - {*itertools.chain(*shown)}):
            return "missing-face", f"No die showed a {face} {among}. Each must run from 1 to 6."
        if all(first == second for first, second in shown):
            return "always-doubles", f"The two dice were the same {among}. Draw each one apart."
    if missing and rolls >= _ROLLS_TO_MISS_A_PAIR:
        first, second = max(missing)
        if len(missing) == 1 and first == second:
            return (
                "missing-face",
                f"Two {first}s never came up {among}: one die never shows a {first}.",
            )
        message = (
            f"A roll of {first} and {second} never came up {among}. Each die must run from 1 to 6, "
            "whatever the other shows."
        )
        return "missing-pair", message
    return None


def _broken(mistake: str, message: str, case: str, line: int = 0) -> Finding:
    titles = {
        "bad-face": "A die shows a number that is not from 1 to 6",
        "missing-face": "A face never comes up",
        "missing-pair": "Some pair of faces never comes up",
        "always-doubles": "Both dice come from one draw",
        "stale-dice": "The dice are not drawn afresh",
        "unfair-dice": "The faces are far from equally likely",
    }
    return Finding("dice", False, case, line, message, mistake, titles[mistake])
