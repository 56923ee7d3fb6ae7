"""Which of a program's texts may show its random values, before the loop is tried on them."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from grader.checks.transcript.loop.lexicon import Dealing, Way, blocks_of
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Sheet, Text, picks, resemblance

_SHARE_IN_RANGE = 0.7
_SHARE_OF_AN_ECHO = 0.95
_FEWEST_TO_TELL = 3
_MOST_TRIED = 10


class DrawLines:
    def __init__(self, book: Rulebook, sheets: Sequence[Sheet]) -> None:
        self._book, self._game, self._sheets = book, book.game, sheets
        self._texts = [[item for _, item in s.items if isinstance(item, Text)] for s in sheets]
        self._counts = Counter(itertools.chain(*self._texts))
        # Shapes in the words of a line with a random value that are a banner, or repeat a value.
        self.talk: frozenset[str] = frozenset()
        if wordy := self.wordy():
            own = [
                Way(self._shown(text)[0], text.shape)
                for text in self._counts
                if text.shape in wordy
            ]
            self.talk = frozenset(way.shape for way in self._talk_among(set(own)))

    def _shown(self, text: Text) -> tuple[str, list[Any]]:
        """The first line with random values that a text holds in the sample's words, and those."""
        for event in text.events:
            if event.name in self._game.shown_by:
                return event.name, [event.fields[name] for name in self._game.shown_by[event.name]]
        return "", []

    def wordy(self) -> list[str]:
        """The shapes that hold the words of such a line among others."""
        common = (text for text, _ in self._counts.most_common() if not text.bare)
        return list(dict.fromkeys(t.shape for t in common if self._shown(t)[0]))[:_MOST_TRIED]

    def _talk_among(self, ways: set[Way]) -> Iterator[Way]:
        rows = zip(*self._texts, strict=False) if len(self._texts) >= _FEWEST_TO_TELL else ()
        banner = Counter(
            row[0].shape for row in itertools.takewhile(lambda r: len(set(r)) == 1, rows)
        )
        seen: Counter[Way] = Counter()
        echoes: Counter[Way] = Counter()
        by_shape = {way.shape: [own for own in ways if own.shape == way.shape] for way in ways}
        for texts in self._texts:
            last: list[Any] = []
            for text in texts:
                shown = self._shown(text)[1] if text.events else []
                for way in by_shape.get(text.shape, ()):
                    seen[way] += 1
                    echoes[way] += last == ([text.slots[at] for at in way.pick] or shown)
                last = shown or last
        for way, count in seen.items():
            is_echo = echoes[way] >= _SHARE_OF_AN_ECHO * count and self._has_others(way.shape)
            if is_echo or count == banner[way.shape] * len(self._texts):
                yield way

    def _has_others(self, shape: str) -> bool:
        """A die that is stuck echoes itself."""
        return any(text.shape != shape and self._shown(text)[0] for text in self._counts)

    def are_all_in_place(self) -> bool:
        """Whether the sample's words account for the draws made, but for a few at the start."""
        dealing = Dealing(talk=self.talk)
        shown = [
            (len(blocks_of(self._book, sheet, dealing)) - 1, sheet.draws)
            for sheet in self._sheets
            if sheet.draws
        ]
        spare = {draws - count * self._game.together for count, draws in shown}
        return len(set(shown)) >= _FEWEST_TO_TELL and len(spare) == 1 and min(spare) >= 0

    def sample_game(self) -> int:
        """How many items every sheet starts with, if those hold random values."""
        rows = zip(*(sheet.items for sheet in self._sheets), strict=False)
        same = [row[0][1] for row in itertools.takewhile(lambda row: len(set(row)) == 1, rows)]
        names = [
            {e.name for e in item.events} if isinstance(item, Text) else set() for item in same
        ]
        draws = [at for at, own in enumerate(names) if not own.isdisjoint(self._game.shown_by)]
        openings = [at for at, own in enumerate(names) if self._book.opening in own]
        return max([draws[-1] + 1, *openings]) if draws else 0

    def reworded(self) -> list[Way]:
        """The ways to read other texts as such lines, the likeliest first."""
        game = self._game
        seen: Counter[Way] = Counter()
        in_range: Counter[Way] = Counter()
        for text, count in self._counts.items():
            for line, names in () if text.bare else game.shown_by.items():
                for pick in picks(game, names, text):
                    way, values = Way(line, text.shape, pick), [text.slots[at] for at in pick]
                    seen[way] += count
                    is_news = (line, values) != self._shown(text)
                    in_range[way] += count * (is_news and all(v in game.faces for v in values))
        likely = [way for way, count in seen.items() if in_range[way] >= _SHARE_IN_RANGE * count]
        likely.sort(key=lambda way: (-resemblance(game.lines[way.line], way.shape), -seen[way]))
        talk = set(self._talk_among(set(likely))) if likely else ()
        return [way for way in likely if way not in talk][:_MOST_TRIED]

    def never_shown(self, dealing: Dealing) -> Any:
        """The one value that is missing from the output, if there is just one."""
        blocks = (block for s in self._sheets for block in blocks_of(self._book, s, dealing))
        shown = {value for block in blocks if block.drawn for value in block.drawn.fields.values()}
        if self._game.together > 1 or len(self._game.faces) > len(shown) + 1:
            return None
        missing = [face for face in self._game.faces if face not in shown]
        return missing[0] if len(missing) == 1 else None

    def signs(self) -> list[Text]:
        """Texts that may follow a value which is not printed, those in other words first."""
        counts: Counter[tuple[str, tuple[Any, ...]]] = Counter()
        texts = {}
        for text, count in self._counts.items():
            if not self._shown(text)[0]:
                counts[text.shape, text.slots] += count
                texts[text.shape, text.slots] = text
        common = [texts[key] for key, _ in counts.most_common(_MOST_TRIED)]
        return sorted(common, key=lambda text: bool(text.events))
