"""Learning how a program shuffles and deals, so that a case can stack its deck.

A few runs are given known raw draws. Each usual way of building, shuffling and dealing a deck is
worked through on those, and the one that gives the cards that were shown is then run backwards.
"""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.transcript.config import Game
from grader.plugin import Event
from grader.running.supervisor import Draw, scripted

PROBES = 10
_PROBE_DRAWS = 2400
_FIRST_CARDS = 10
_FEWEST_TO_TELL = 4
_LARGEST_DECK = 520
_LOW_BITS = 2**16

# A line, its other words, a field, and how many like it came before: "the dealer's second card".
Seat = Hashable
Pick = Callable[[int], int]


def seated(game: Game, events: Iterable[Event]) -> list[tuple[Seat, Any]]:
    counts: Counter[Hashable] = Counter()
    cards: list[tuple[Seat, Any]] = []
    for event in (event for event in events if event.name in game.shown_by):
        names = game.shown_by[event.name]
        words = [v for name, v in event.fields.items() if name not in names and isinstance(v, str)]
        for name in names:
            kind = event.name, *words, name
            cards.append(((kind, counts[kind]), event.fields[name]))
            counts[kind] += 1
    return cards


@functools.cache
def probe_script(number: int) -> list[Draw]:
    chance = random.Random(f"deck {number}")
    return [(chance.getrandbits(64), 0, 0) for _ in range(_PROBE_DRAWS)]


@dataclass(frozen=True)
class Swaps:
    """A loop that swaps each card in turn with one chosen from a range."""

    # Each step's card, and the first and the count of those that it may be swapped with.
    steps: tuple[tuple[int, int, int], ...]
    from_end: bool

    def deal(self, deck: list[Any], pick: Pick) -> list[Any]:
        for place, first, count in self.steps:
            other = first + pick(count)
            deck[place], deck[other] = deck[other], deck[place]
        return deck[::-1] if self.from_end else deck

    def choices(self, deck: list[Any], wanted: list[Any]) -> list[tuple[int, int]]:
        wanted = wanted[::-1] if self.from_end else list(wanted)
        chosen, steps = [], self.steps
        # A loop that swaps only with cards that it has passed is solved from its end.
        backwards = steps[0][2] < steps[-1][2]
        if backwards:
            deck, wanted, steps = wanted, deck, steps[::-1]
        free = list(range(len(deck)))
        for place, first, count in steps:
            other = next(at for at in free if deck[at] == wanted[place])
            deck[place], deck[other] = deck[other], deck[place]
            free.remove(place)
            chosen.append((other - first, count))
        return chosen[::-1] if backwards else chosen


@dataclass(frozen=True)
class PairSwaps:
    """A loop that swaps two cards chosen at random, so many times."""

    times: int
    from_end: bool

    def deal(self, deck: list[Any], pick: Pick) -> list[Any]:
        for _ in range(self.times):
            first, second = pick(len(deck)), pick(len(deck))
            deck[first], deck[second] = deck[second], deck[first]
        return deck[::-1] if self.from_end else deck

    def choices(self, deck: list[Any], wanted: list[Any]) -> list[tuple[int, int]]:
        size = len(deck)
        places = range(size - 1, -1, -1) if self.from_end else range(size)
        loop = Swaps(tuple((place, 0, size) for place in places), self.from_end)
        pairs = zip(places, loop.choices(deck, wanted), strict=True)
        chosen = [choice for place, other in pairs for choice in ((place, size), other)]
        return [*chosen, *[(0, size)] * (2 * self.times)][: 2 * self.times]


@dataclass(frozen=True)
class Picks:
    """No shuffle: each card is chosen as it is dealt, and then is kept, popped or removed."""

    taking: str

    def _take(self, deck: list[Any], at: int) -> None:
        if self.taking != "keep":
            del deck[at if self.taking == "pop" else deck.index(deck[at])]

    def deal(self, deck: list[Any], pick: Pick) -> list[Any]:
        cards = []
        for _ in range(min(_FIRST_CARDS, len(deck))):
            cards.append(deck[at := pick(len(deck))])
            self._take(deck, at)
        return cards

    def choices(self, deck: list[Any], wanted: list[Any]) -> list[tuple[int, int]]:
        chosen: list[tuple[int, int]] = []
        for card in wanted:
            places = [at for at, own in enumerate(deck) if own == card]
            # A program that keeps its deck whole may refuse a card that it has dealt.
            at = next((at for at in places if (at, len(deck)) not in chosen), places[0])
            chosen.append((at, len(deck)))
            self._take(deck, at)
        return chosen


Method = Swaps | PairSwaps | Picks


def _methods(size: int, draws: int) -> Iterator[Method]:
    down, up = range(size - 1, -1, -1), range(size)
    loops = (
        [(i, 0, i + 1) for i in down[:-1]],
        [(i, i, size - i) for i in up[:-1]],
        [(i, 0, i + 1) for i in up[1:]],
        [(i, 0, i + 1) for i in up],
        [(i, 0, size) for i in up],
        [(i, 0, size) for i in down],
        [(i, 0, size) for i in down[:-1]],
    )
    for from_end in (True, False):
        yield from (Swaps(tuple(steps), from_end) for steps in loops)
        if 2 * _FIRST_CARDS <= draws <= _PROBE_DRAWS:
            yield PairSwaps(draws // 2, from_end)
    yield from map(Picks, ("pop", "remove", "keep"))


def _layouts(faces: Sequence[Any], copies: int) -> Iterator[list[Any]]:
    """The first or the last value, such as an ace, may be at the other end."""
    for turn, step in itertools.product((0, 1, -1), (1, -1)):
        order = [*faces[turn:], *faces[:turn]][::step]
        yield order * copies
        yield [face for face in order for _ in range(copies)]


def _picker(script: Sequence[Draw], reducing: str) -> Pick:
    """How a raw draw becomes a choice: by scaling, as rand() % n, as engine() % n, or by bits."""
    words = itertools.cycle(word for word, _, _ in script)

    def pick(count: int) -> int:
        if reducing == "scaled":
            return next(words) * count >> 64
        if reducing == "bits":
            mask = (1 << (count - 1).bit_length()) - 1
            return next(low for word in words if (low := word >> 32 & mask) < count)
        return (next(words) >> (33 if reducing == "rand" else 32)) % count

    return pick


@dataclass(frozen=True)
class Stacking:
    layout: tuple[Any, ...]
    method: Method
    by_bits: bool
    # Where in the deck each card comes from, for those that always come from one place.
    places: Mapping[Seat, int]

    def script(self, cards: Sequence[tuple[Seat, Any]], seed: int) -> list[Draw]:
        fixed = {self.places[seat]: card for seat, card in reversed(cards) if seat in self.places}
        rest = Counter(self.layout) - Counter(card for _, card in cards)
        spare = random.Random(seed).sample(list(rest.elements()), rest.total())
        # The place of a card that is dealt before the others and shown after them is kept free.
        reserved = {at for at in self.places.values() if at < self._dealt_at_once()}
        waiting, placed = [], set()
        for seat, card in cards:
            if seat in self.places and self.places[seat] not in placed:
                placed.add(self.places[seat])
            else:
                waiting.append(card)
        order = []
        for at in range(len(self.layout)):
            source = spare if spare and (at in reserved or not waiting) else waiting
            order.append(fixed[at] if at in fixed else source.pop(0))
        choices = self.method.choices(list(self.layout), order)
        if self.by_bits:
            return [(0, _LOW_BITS, index) for index, _ in choices]
        return [scripted(index, count) for index, count in choices]

    def _dealt_at_once(self) -> int:
        """How far into the deck the cards are shown in another order than they are dealt."""
        shown = list(self.places.values())
        return max((a for a, b in itertools.combinations(shown, 2) if a > b), default=0)


def learn_stacking(
    game: Game, shown: Sequence[Sequence[tuple[Seat, Any]]], draws: int
) -> Stacking | None:
    """`shown` has the cards of a run for each `probe_script`, and `draws` is what one run used."""
    size = len(game.faces) * game.copies
    opening = [seat for seat, _ in shown[0][:2]] if shown else []
    if size > _LARGEST_DECK or not opening:
        return None
    scripts = [probe_script(number) for number in range(len(shown))]
    layouts = list(_layouts(game.faces, game.copies))
    for reducing in ("scaled", "rand", "engine", "bits"):
        fitting = []
        for method, layout in itertools.product(_methods(size, draws), layouts):
            dealt = (method.deal(list(layout), _picker(script, reducing)) for script in scripts)
            if places := _places(shown, dealt, opening):
                fitting.append(Stacking(tuple(layout), method, reducing == "bits", places))
        if fitting:
            # Two ways may agree on the first cards, and part later.
            return max(fitting, key=lambda stacking: len(stacking.places))
    return None


def _places(
    shown: Sequence[Sequence[tuple[Seat, Any]]], dealt: Iterable[Sequence[Any]], opening: list[Seat]
) -> dict[Seat, int] | None:
    possible: dict[Seat, set[int]] = {}
    counts: Counter[Seat] = Counter()
    for cards, deck in zip(shown, dealt, strict=True):
        for seat, card in cards[:_FIRST_CARDS]:
            places = {at for at, own in enumerate(deck[:_FIRST_CARDS]) if own == card}
            possible[seat] = possible.get(seat, places) & places
            counts[seat] += 1
        if not all(possible[seat] for seat in opening):
            return None
    return {s: min(at) for s, at in possible.items() if at and counts[s] >= _FEWEST_TO_TELL}
