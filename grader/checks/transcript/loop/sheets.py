"""A run as a person at the keyboard saw it: lines of output, and the lines typed between them."""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from grader.checks.transcript.config import Game, fields_of, literal_text
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.reading import reader_for
from grader.checks.words import words_of
from grader.plugin import Event, Line
from grader.text import decode_output

_MOST_SLOTS = 8
_MOST_WORDS = 60
# A call on the table stands for a line or less, and a talkative program prints many more.
_LINES_PER_CALL = 12
_NUMBER = re.compile(r"-?\d{1,30}(\.\d{1,30})?")
_FILLER = frozenset(["you", "the", "and", "for", "has", "its", "tha", "are", "wit"])


class Close(Enum):
    """How the output came to an end."""

    EXITED = "exited"
    # It waited for more than had been typed, or the grader stopped reading.
    OPEN = "open"
    TROUBLE = "trouble"


@dataclass(frozen=True, eq=False)
class Text:
    """A line, or the part of one between reads. Equal texts share one object."""

    events: tuple[Event, ...]
    # Whether it holds one event and nothing else.
    bare: bool
    # Its words, with # for each number and @ for each word that a field may hold.
    shape: str
    # The values that those stand for.
    slots: tuple[Any, ...]


class Wait(NamedTuple):
    """A read that a person would have had to type a line for."""

    # The position of that line in the input, and the line; None if the input had run out.
    place: int
    typed: str | None
    # The shape of the last text since the read before.
    prompt: str


@dataclass(frozen=True, eq=False)
class Sheet:
    # With the typed lines in place.
    texts: tuple[str, ...]
    # With the number of the line that each is on.
    items: tuple[tuple[int, Text | Wait], ...]
    close: Close
    # How many raw draws the program made in printing this; 0 if that is not known.
    draws: int
    # What went wrong, as a sentence.
    trouble: str
    args: tuple[str, ...]
    # The case's own answers, which go before the loop's.
    scripted: tuple[str, ...]

    @functools.cached_property
    def distinct(self) -> tuple[Text, ...]:
        return tuple({item: None for _, item in self.items if isinstance(item, Text)})


@functools.lru_cache(maxsize=1024)
def sheet_of(
    book: Rulebook,
    stdout: bytes,
    waits: tuple[tuple[int, int], ...],
    typed: tuple[str, ...],
    close: Close,
    draws: int,
    trouble: str,
    args: tuple[str, ...],
    scripted: tuple[str, ...],
) -> Sheet:
    """`waits` has the bytes printed at each, and its line of input. Equal runs share one sheet."""
    pieces: list[str] = []
    shown: list[str] = []
    answers: dict[int, int] = {}
    start, most = 0, _LINES_PER_CALL * max(book.longest, 100)
    for printed, index in (*waits, (len(stdout), -1)):
        lines = decode_output(stdout[start:printed]).replace("\r\n", "\n").split("\n")
        start = printed
        pieces += lines
        shown += lines
        if index >= 0:
            answers[len(pieces)] = index
            shown[-1] += typed[index] if index < len(typed) else ""
    if len(pieces) > most:
        close, draws = Close.OPEN, 0
        del pieces[most:], shown[most:]
    items: list[tuple[int, Text | Wait]] = []
    prompt = ""
    for number, line in enumerate(reader_for(book.game).read(pieces), 1):
        text = text_of(book, line)
        if text.shape:
            items.append((number, text))
            prompt = text.shape
        if (index := answers.get(number, -1)) >= 0:
            items.append(
                (number, Wait(index, typed[index] if index < len(typed) else None, prompt))
            )
            prompt = ""
    texts = shown if shown[-1] else shown[:-1]
    return Sheet(tuple(texts), tuple(items), close, draws, trouble, args, scripted)


@functools.lru_cache(maxsize=20_000)
def text_of(book: Rulebook, line: Line) -> Text:
    words = words_of(line.text[: _MOST_WORDS * 20])
    pattern, meanings = _vocabulary(book)
    slots: list[Any] = []

    def mask(found: re.Match[str]) -> str:
        value: Any
        if _NUMBER.fullmatch(found[1]):
            whole, _, fraction = found[1].partition(".")
            value, mark = float(found[1]) if fraction.strip("0") else int(whole), "#"
        else:
            value, mark = meanings[found[1]]
        slots.append(value)
        return mark

    shape = pattern.sub(mask, words)
    # Several figures on one line are as often a running count as the lines that they spell.
    return Text(
        line.events, not line.rest and len(line.events) < 2, shape, tuple(slots[:_MOST_SLOTS])
    )


@functools.lru_cache(maxsize=16)
def _vocabulary(book: Rulebook) -> tuple[re.Pattern[str], dict[str, tuple[str, str]]]:
    meanings = {}
    for choices in book.game.fields.values():
        for choice in (choice for choice in choices if choice != "number"):
            if "number" in choices:
                meanings[words_of(choice)] = choice, "#"
            else:
                # A name may be a possessive, whose apostrophe has gone.
                meanings[words_of(choice)] = meanings[f"{words_of(choice)}s"] = choice, "@"
    words = sorted(map(re.escape, filter(None, meanings)), key=len, reverse=True)
    return re.compile(rf"(?<!\S)({'|'.join([*words, _NUMBER.pattern])})(?!\S)"), meanings


def fits(game: Game, field: str, value: Any) -> bool:
    return (value if isinstance(value, str) else "number") in game.fields.get(field, ("number",))


def picks(game: Game, fields: Sequence[str], text: Text) -> Iterator[tuple[int, ...]]:
    """Each way of finding the fields, in order, among a text's values."""
    for pick in itertools.combinations(range(len(text.slots)), len(fields)):
        if all(fits(game, name, text.slots[at]) for name, at in zip(fields, pick, strict=True)):
            yield pick


def resemblance(line_format: str, shape: str) -> int:
    """How many of a line's words, or of its fields' names, a text has in some form."""
    own = words_of(" ".join([literal_text(line_format), *fields_of(line_format)]))
    return len(_stems(own) & _stems(shape))


@functools.lru_cache(maxsize=4096)
def _stems(words: str) -> frozenset[str]:
    stems = {word[:3] for word in words.split() if len(word) > 2 and word.isalpha()}
    return frozenset(stems - _FILLER)
