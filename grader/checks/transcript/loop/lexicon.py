"""What one program's own lines mean, and a sheet as it reads under that."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grader.checks.transcript.config import Game, fields_of
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Sheet, Text, Wait, fits
from grader.plugin import Event


class Way(NamedTuple):
    """A way to take the texts of one shape for one of the spec's lines."""

    line: str
    shape: str
    # Which of a text's values are the fields. Empty if it holds the line's own words.
    pick: tuple[int, ...] = ()
    # The fields that it stands for, if it shows none, as "You win" does.
    means: tuple[Any, ...] | None = None

    @property
    def reworded(self) -> bool:
        return bool(self.pick) or self.means is not None


@dataclass(frozen=True)
class Dealing:
    """Where a program's random values are, beyond those in the sample's words."""

    reworded: frozenset[Way] = frozenset()
    # Shapes that hold the words of a line with a random value, but only talk of one.
    talk: frozenset[str] = frozenset()
    # How many of the first items of every sheet are a banner with a sample game in it.
    banner: int = 0
    # A value that is drawn and never printed, and the texts that follow it.
    unprinted: Any = None
    signs: frozenset[tuple[str, tuple[Any, ...]]] = frozenset()


@dataclass(frozen=True)
class Lexicon:
    dealing: Dealing = Dealing()
    # How often each way has fitted, out of 100. One in the line's own words that is not here did.
    trust: frozenset[tuple[Way, int]] = frozenset()
    # Whether a draw is still to come, after lines that do not make up the whole end of a turn.
    goes_on: frozenset[tuple[tuple[str, ...], bool]] = frozenset()
    # Lines that the program never prints.
    absent: frozenset[str] = frozenset()
    # Lines that it prints by themselves, so that their words among others are probably talk.
    bare: frozenset[str] = frozenset()
    # While nothing is known of its words, a program is taken to do right wherever it says anything.
    trusting: bool = False

    @functools.cached_property
    def trusted(self) -> Mapping[Way, int]:
        return dict(self.trust)

    @functools.cached_property
    def reworded(self) -> Mapping[str, list[Way]]:
        by_shape: dict[str, list[Way]] = {}
        for way in sorted((way for way, _ in self.trust if way.reworded), key=repr):
            by_shape.setdefault(way.shape, []).append(way)
        return by_shape

    @functools.cached_property
    def verdicts(self) -> Mapping[tuple[str, ...], bool]:
        return dict(self.goes_on)


class Entry(NamedTuple):
    """An event, a text that holds none, or a read."""

    number: int
    text: Text | None = None
    event: Event | None = None
    wait: Wait | None = None


@dataclass(slots=True)
class Block:
    """A line with random values, and all up to the next. The first block has none."""

    number: int = 0
    drawn: Event | None = None
    # "sample", "reworded" or "unprinted".
    wording: str = "sample"
    entries: list[Entry] = field(default_factory=list)


@functools.lru_cache(maxsize=512)
def blocks_of(book: Rulebook, sheet: Sheet, dealing: Dealing) -> list[Block]:
    game, blocks = book.game, [Block()]
    reworded = {way.shape: way for way in dealing.reworded}
    entries = blocks[0].entries
    for position, (number, item) in enumerate(sheet.items):
        if isinstance(item, Wait):
            entries.append(Entry(number, wait=item))
            continue
        if position < dealing.banner:
            continue
        way = reworded.get(item.shape)
        if dealing.signs and (item.shape, item.slots) in dealing.signs:
            line, names = next(iter(game.shown_by.items()))
            drawn = Event(line, dict.fromkeys(names, dealing.unprinted))
            blocks.append(Block(number, drawn, "unprinted", entries := []))
        elif way:
            drawn = Event(way.line, dict(_drawn_fields(game, way, item)))
            blocks.append(Block(number, drawn, "reworded", entries := []))
        told = False
        for event in item.events:
            if event.name not in game.shown_by:
                entries.append(Entry(number, item, event))
                told = True
            elif not way and item.shape not in dealing.talk:
                blocks.append(Block(number, event, "sample", entries := []))
        if not told and not (item.bare and item.events):
            entries.append(Entry(number, item))
    return blocks


def _drawn_fields(game: Game, way: Way, text: Text) -> Iterator[tuple[str, Any]]:
    random = game.shown_by[way.line]
    yield from ((name, text.slots[at]) for name, at in zip(random, way.pick, strict=True))
    rest = [value for at, value in enumerate(text.slots) if at not in way.pick]
    for name in fields_of(game.lines[way.line]):
        fitting = [value for value in rest if fits(game, name, value)]
        if name not in random and len(fitting) == 1:
            yield name, fitting[0]
