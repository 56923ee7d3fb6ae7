"""Finding the spec's line formats in output, whatever the spacing, case and punctuation."""

import re
import string
from collections.abc import Mapping, Sequence
from typing import Any

from grader.checks.transcript.config import Game
from grader.checks.words import words_of
from grader.plugin import Event, Line

_NUMBER = r"-?\d{1,30}(?:\.\d{1,30})?(?![\d.])"
_LONGEST_LINE = 20_000
_MOST_JOINED = 4
_MOST_KEPT = 500_000


def _letters(words: str) -> str:
    return " ?".join(map(re.escape, words.replace(" ", "")))


class Reader:
    def __init__(
        self,
        formats: Mapping[str, str],
        fields: Mapping[str, Sequence[str]],
        wordings: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._fields = fields
        self._groups: dict[str, tuple[str, list[tuple[str, str]]]] = {}
        patterns, openings = [], []
        others = [(name, line) for name, lines in (wordings or {}).items() for line in lines]
        for index, (name, line) in enumerate([*formats.items(), *others]):
            pieces, groups = self._pieces(f"e{index}", line)
            self._groups[f"e{index}"] = name, groups
            patterns.append(f"(?P<e{index}>{' ?'.join(pieces)})")
            openings.append(pieces[0])
        # Where one format starts as another does, the longer must be tried first.
        self._event = re.compile("|".join(sorted(patterns, key=len, reverse=True)))
        self._opening = re.compile("|".join(openings))
        self._known: dict[str, Line] = {}
        self._unfinished: set[Line] = set()
        # The same for lines that are nothing but the same events, however those are spelt.
        self.meanings: dict[Line, str] = {}
        self.characters_kept = 0

    def _pieces(self, prefix: str, line: str) -> tuple[list[str], list[tuple[str, str]]]:
        pieces: list[str] = []
        groups: list[tuple[str, str]] = []
        for literal, field, _, _ in string.Formatter().parse(line):
            if words_of(literal):
                pieces.append(_letters(words_of(literal)))
            if field:
                group = f"{prefix}_{len(groups)}"
                choices = sorted(self._fields.get(field, ["number"]), key=len, reverse=True)
                either = (_NUMBER if c == "number" else _letters(words_of(c)) for c in choices)
                pieces.append(f"(?P<{group}>{'|'.join(either)})")
                groups.append((group, field))
        return pieces, groups

    def read(self, texts: Sequence[str]) -> list[Line]:
        known = self._known
        lines = [known.get(text) or self._read_line(text) for text in texts]
        if not self._unfinished.isdisjoint(lines):
            self._join_split_events(lines)
        return lines

    def _read_line(self, text: str) -> Line:
        words = words_of(text[:_LONGEST_LINE])
        events, rest, position = [], [], 0
        for found in self._event.finditer(words):
            if found.start() > position and words[found.start() - 1] != " ":
                continue
            name, groups = self._groups[found.lastgroup or ""]
            values = {field: self._value(field, found[group]) for group, field in groups}
            events.append(Event(name, values))
            rest.append(words[position : found.start()])
            position = found.end()
        line = Line(text, tuple(events), " ".join(" ".join([*rest, words[position:]]).split()))
        if not events and self._opening.search(words):
            self._unfinished.add(line)
        self.meanings[line] = repr(text if line.rest else [(e.name, e.fields) for e in events])
        self._known[text] = line
        self.characters_kept += len(text)
        return line

    def _value(self, field: str, found: str) -> Any:
        for choice in self._fields.get(field, ()):
            if words_of(choice).replace(" ", "") == found.replace(" ", ""):
                return choice
        whole, _, fraction = found.partition(".")
        return float(found) if fraction.strip("0") else int(whole)

    def _join_split_events(self, lines: list[Line]) -> None:
        """A line break inside an event is only spacing."""
        for start, line in enumerate(lines):
            if line not in self._unfinished:
                continue
            text = line.text
            for end in range(start + 1, min(start + _MOST_JOINED, len(lines))):
                if lines[end].events:
                    break
                text = f"{text} {lines[end].text}"
                joined = self._known.get(text) or self._read_line(text)
                if joined.events:
                    lines[start : end + 1] = [joined, *self.read([""] * (end - start))]
                    break


_readers: dict[str, Reader] = {}


def reader_for(game: Game) -> Reader:
    """A reader shared by a whole class, whose programs print mostly the same lines."""
    key = repr((game.lines, game.fields, game.wordings))
    if key not in _readers or _readers[key].characters_kept > _MOST_KEPT:
        _readers[key] = Reader(game.lines, game.fields, game.wordings)
    return _readers[key]
