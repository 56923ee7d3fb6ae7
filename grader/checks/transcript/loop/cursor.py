"""A place in a sheet, and the search from there for the line that the loop wants next."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grader.checks.transcript.config import fields_of
from grader.checks.transcript.loop.lexicon import Block, Entry, Lexicon, Way, blocks_of
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Sheet, Text, picks, resemblance

TRUSTED = 70
_OWN_WORDS_BONUS = 25
# So many things are 0 that a fit on one tells little.
_WEIGHT_OF_ZERO = 0.2
_PAUSE = re.compile(r"\b(?:press|hit|push) (?:the )?(?:enter|return|any|a key)\b")


class Found(NamedTuple):
    position: int
    number: int
    values: tuple[Any, ...]
    way: Way
    bare: bool = False


@dataclass
class Votes:
    """What one sheet has to say about the meaning of a program's lines."""

    offered: dict[Way, float] = field(default_factory=dict)
    fitted: dict[Way, float] = field(default_factory=dict)
    goes_on: Counter[tuple[tuple[str, ...], bool]] = field(default_factory=Counter)

    def count(self, way: Way, fitted: bool, weight: float = 1) -> None:
        self.offered[way] = self.offered.get(way, 0) + weight
        self.fitted[way] = self.fitted.get(way, 0) + weight * fitted


class Cursor:
    def __init__(self, book: Rulebook, sheet: Sheet, lexicon: Lexicon) -> None:
        self._book, self._lexicon = book, lexicon
        self._blocks = blocks_of(book, sheet, lexicon.dealing)
        self.votes = Votes()
        self._index = -1
        self.enter_next_block()

    def enter_next_block(self) -> None:
        self._index += 1
        self.block = self._blocks[self._index]
        self.entries = self.block.entries
        following = self._blocks[self._index + 1 : self._index + 2]
        self.following: Block | None = following[0] if following else None
        # Nothing before `floor`, which is just past the last answer, is looked at again.
        self.position = self.floor = 0
        self.taken: set[int] = set()
        self._slots_taken: set[tuple[int, int]] = set()

    def ahead(self) -> Sequence[Entry]:
        return self.entries[self.position :]

    def lines_of(self, entry: Entry) -> list[str]:
        """The spec's lines that an entry may be."""
        ways = self._lexicon.reworded.get(entry.text.shape, ()) if entry.text else ()
        lines = [way.line for way in ways]
        return [entry.event.name, *lines] if entry.event else lines

    def sure_lines(self, entries: Iterable[Entry]) -> set[str]:
        """The lines among these, less any that is probably only mentioned."""
        lines = set()
        for entry in entries:
            own = self.lines_of(entry)
            if entry.event and entry.text and not entry.text.bare:
                del own[: entry.event.name in self._lexicon.bare]
            lines.update(own)
        return lines

    def reach(self, line: str = "") -> int:
        """Where a search ends: after the end of a turn, or at a read that may be the loop's own."""
        seen: set[str] = set()
        for position in range(self.position, len(self.entries)):
            entry = self.entries[position]
            if entry.wait and line in self._book.before_asking and not is_pause(entry.wait.prompt):
                return position
            if lines := self.sure_lines([entry]):
                # Talk may have the words of a line, so only a line by itself closes the search.
                if self._book.ends_a_stretch(seen) and entry.text and entry.text.bare:
                    return position
                seen.update(lines)
        return len(self.entries)

    def find(self, line: str, values: tuple[Any, ...] | None = None) -> Found | None:
        """The entry that is most likely the line. Among equals, one with these values is best."""
        names = fields_of(self._book.game.lines[line])
        if self.position < len(self.entries) and not self._lexicon.trusting:
            number, text, event, _ = self.entries[self.position]
            if event and text and text.bare and event.name == line:
                shown = tuple([event.fields[name] for name in names])
                if values in (None, shown):
                    return Found(self.position, number, shown, Way(line, text.shape), True)
        reworded = self._lexicon.trusting or self._lexicon.reworded
        if not reworded and not any(e.event and e.event.name == line for e in self.entries):
            return None
        end = self.reach(line)
        # What follows the line that closes a turn belongs to the next.
        closers = self._book.closers.get(line, set())
        closing = (
            at
            for at in range(self.position, end)
            if closers.intersection(self.lines_of(self.entries[at]))
        )
        last = max(closing, default=end)
        best, best_rank = None, (False, 0, False)
        for found in self._candidates(line, names, end):
            trust = 100 if found.bare else self._lexicon.trusted.get(found.way, 100)
            in_place = self.position - (not found.bare) <= found.position <= last
            if trust and (in_place or trust >= TRUSTED):
                merit = trust + _OWN_WORDS_BONUS * (found.bare + (not found.way.reworded))
                rank = in_place, merit, found.values == values
                if rank > best_rank:
                    best, best_rank = found, rank
        if values is not None and (self._lexicon.trusting or not (best and best.bare)):
            self._vote(line, names, values, min(end, last + 1))
        return best

    def _candidates(self, line: str, names: Sequence[str], end: int) -> Iterator[Found]:
        for position in range(self.floor, end):
            number, text, event, _ = self.entries[position]
            if text is None:
                continue
            if event and event.name == line and position not in self.taken:
                shown = tuple(event.fields[name] for name in names)
                yield Found(position, number, shown, Way(line, text.shape), text.bare)
            for way in self._lexicon.reworded.get(text.shape, ()):
                if way.line == line and self._slots_taken.isdisjoint(_slots(number, way)):
                    yield Found(position, number, _values(way, text), way)

    def _vote(self, line: str, names: Sequence[str], values: tuple[Any, ...], end: int) -> None:
        weight = _WEIGHT_OF_ZERO if values and not any(values) else 1
        self.votes.count(Way(line, ""), True, weight)
        for _, text, event, _ in self.entries[self.floor : end]:
            if text is None or (text.bare and event):
                continue
            if event and event.name == line:
                shown = tuple(event.fields[name] for name in names)
                self.votes.count(Way(line, text.shape), shown == values, weight)
                continue
            for way in self._ways(line, text, values):
                self.votes.count(way, _values(way, text) == values, weight)

    def _ways(self, line: str, text: Text, values: tuple[Any, ...]) -> list[Way]:
        """The ways to read a text as a line in other words. New ones need a first look."""
        if not self._lexicon.trusting:
            return [way for way in self._lexicon.reworded.get(text.shape, ()) if way.line == line]
        game = self._book.game
        found = picks(game, fields_of(game.lines[line]), text)
        ways = [Way(line, text.shape, pick) for pick in found if pick]
        worded = all(isinstance(value, str) for value in values)
        if worded and not ways and resemblance(game.lines[line], text.shape):
            return [Way(line, text.shape, means=values)]
        return ways

    def vote_against(self, line: str) -> None:
        """The line is not due here, so what is here is something else."""
        if self._lexicon.trusting or self._lexicon.reworded:
            for _, text, event, _ in self.entries[self.floor : self.reach(line)]:
                for way in (
                    self._ways(line, text, ("",)) if text and not (text.bare and event) else ()
                ):
                    self.votes.count(way, False)

    def take(self, found: Found) -> None:
        entry = self.entries[found.position]
        if found.way.reworded:
            self._slots_taken.update(_slots(found.number, found.way))
        if not found.way.reworded or (entry.text and len(entry.text.slots) == len(found.values)):
            self.taken.add(found.position)
        self.position = max(self.position, found.position + 1)

    def turn_ends(self) -> bool:
        """Whether all the lines that end a turn are ahead, and are not all mere mentions."""
        ahead = self.ahead()
        lines = {line for entry in ahead for line in self.lines_of(entry)}
        # With more play to come, words that end the game among others do not end it.
        lines -= self._book.last_lines - {
            e.event.name for e in ahead if e.event and e.text and e.text.bare
        }
        if not (lines and self._book.ends_a_stretch(lines)):
            return False
        has_bare = any(entry.text and entry.text.bare for entry in ahead)
        return has_bare or self.sure_lines(ahead) >= lines

    def draw_is_next(self, right: bool) -> bool:
        """Whether the program goes straight on to the next block, by what it prints before that."""
        if self.position >= len(self.entries):
            return True
        shapes, talks = [], False
        for entry in self.ahead():
            talks |= entry.text is not None
            if entry.text and self.lines_of(entry):
                shapes.append(entry.text.shape)
        if not shapes and not (talks and self._lexicon.trusting):
            return True
        if self.turn_ends():
            return False
        self.votes.goes_on[tuple(shapes), right] += 1
        return self._lexicon.verdicts.get(tuple(shapes), right)

    def question(self, answers: Sequence[Any]) -> int | None:
        """The position of the read that is most likely the loop's question."""
        seen: set[str] = set()
        best, best_rank = None, (-1, False)
        for position in range(self.position, len(self.entries)):
            entry = self.entries[position]
            if entry.wait is None:
                if entry.text and (entry.text.bare or not entry.event):
                    seen.update(self.lines_of(entry))
                if seen and self._book.ends_a_stretch(seen):
                    break
                continue
            words = entry.wait.prompt.split()
            starts = {str(answer).lower() for answer in answers}
            named = all(any(word.startswith(start) for word in words) for start in starts)
            rank = named and len(starts) > 1, not is_pause(entry.wait.prompt)
            if rank > best_rank and (any(rank) or not seen):
                best, best_rank = position, rank
            if rank[1] and (rank[0] or self._book.before_asking):
                break
        return best


def is_pause(prompt: str) -> bool:
    return bool(_PAUSE.search(prompt))


def _values(way: Way, text: Text) -> tuple[Any, ...]:
    return tuple(text.slots[at] for at in way.pick) if way.means is None else way.means


def _slots(number: int, way: Way) -> list[tuple[int, int]]:
    return [(number, at) for at in way.pick or (-1,)]
