"""New inputs that look like an assignment's own, drawn towards the constants in its solution."""

import random
import re
import string
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from grader.languages.base import Language
from grader.running.values import ValueType
from grader.syntax.trees import parse, text_of, walk

_TOKEN = re.compile(r"-?\d{1,18}(?:\.\d{1,18})?|[^\W\d]+")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d{1,9})?")
_LITERALS = {"string_content", "character", "number_literal", "integer", "float", "preproc_arg"}
_LONGEST_WORD = 20
_LARGEST_INT = 2**31 - 1


class Variety:
    """The same seed gives the same inputs, so an audit can be repeated."""

    def __init__(self, sources: Mapping[str, str], language: Language, seed: str) -> None:
        self.chance = random.Random(seed)
        literals = {
            text_of(node).strip()
            for text in sources.values()
            for node in walk(parse(text, language.name).root_node)
            if node.type in _LITERALS
        }
        self.constants = sorted({0.0, *(float(t) for t in literals if _NUMBER.fullmatch(t))})
        words = (word for word in literals if re.fullmatch(r"[^\s\\%{}]+", word))
        self.words = sorted(word for word in words if len(word) <= _LONGEST_WORD)
        self.seen: list[float] = []
        self._changed: dict[str, float] = {}

    def start_case(self) -> None:
        """Within a case, equal numbers mostly stay equal, as a guess and its secret must."""
        self._changed.clear()

    def learn(self, texts: Iterable[str]) -> None:
        """Take in the numbers and words of the inputs that there already are."""
        for token in (token for text in texts for token in _TOKEN.findall(text)):
            if _NUMBER.fullmatch(token):
                self.seen.append(float(token))
            elif token not in self.words:
                self.words.append(token)

    def number(self, old: float) -> float:
        """Whole if `old` is. Most are on, or next to, a number that may be a boundary."""
        if repr(old) not in self._changed or self.chance.random() < 0.3:
            self._changed[repr(old)] = self._number(old)
        return self._changed[repr(old)]

    def _number(self, old: float) -> float:
        chance, whole = self.chance, isinstance(old, int)
        step = chance.choice((-1, 0, 0, 1)) * (1 if whole else chance.choice((1, 0.5, 0.01)))
        low, high = min(self.seen, default=0), max(self.seen, default=10)
        new = chance.choice(
            (
                old + step,
                chance.choice(self.constants) + step,
                chance.choice(self.constants) + step,
                chance.choice(self.seen or [old]) + step,
                chance.uniform(low, high),
                chance.choice(self.constants) * chance.randint(1, 20),
                chance.choice((-old, old * 2, chance.uniform(-3, 30))),
            )
        )
        return max(-_LARGEST_INT, min(round(new), _LARGEST_INT)) if whole else round(float(new), 2)

    def word(self, old: str) -> str:
        chance = self.chance
        at, letter = chance.randrange(len(old) + 1), chance.choice(string.ascii_letters + "azAZ09")
        other = chance.choice(self.words or [letter])
        return chance.choice(
            (
                *(other, other, old.swapcase(), old[::-1], old + old[::-1], letter),
                *(old[:at] + letter + old[at:], old[:at] + old[at + 1 :], old[:at] + other),
            )
        )

    def text(self, old: str) -> str:
        """The same shape, with some numbers and words changed."""
        share = self.chance.choice((1, 0.5, 1.5 / max(len(_TOKEN.findall(old)), 1)))

        def change(found: re.Match[str]) -> str:
            token = found[0]
            if self.chance.random() >= share and token not in self._changed:
                return token
            if token[-1].isdecimal():
                return str(self.number(float(token) if "." in token else int(token)))
            return self.word(token) or token

        return _TOKEN.sub(change, old)

    def lines(self, old: str, others: Sequence[str]) -> str:
        """Now and then, also a line more or fewer, or the lines of another case."""
        lines, other = old.splitlines(), self.chance.choice(others).splitlines()
        if len({len(text.splitlines()) for text in others}) > 1 or len(lines) > 2:
            lines = self.chance.choice((lines, lines, self._reshaped(lines, other)))
        return "".join(f"{line}\n" for line in self.text("\n".join(lines)).split("\n") if lines)

    def arguments(self, old: Sequence[str]) -> tuple[str, ...]:
        """Now and then there is one too many or too few."""
        words = list(old)
        if words and self.chance.random() < 0.2:
            words = self.chance.choice((words[:-1], words + words[-1:]))
        return tuple(map(self.text, words))

    def _reshaped(self, items: list[Any], other: list[Any]) -> list[Any]:
        chance = self.chance
        at = chance.randrange(len(items) + 1)
        return chance.choice(
            (
                *(items[:at] + items[at + 1 :], items[: at + 1] + items[at:], items[:at]),
                *(items[:at] + other, other[:at] + items, chance.sample(items, len(items))),
            )
        )

    def value(self, old: Any, kind: ValueType) -> Any:
        chance = self.chance
        if kind.container:
            item = ValueType(kind.base)
            if kind.length is None:
                extra = [self.value(_BLANK[kind.base], item) for _ in range(chance.randint(1, 3))]
                old = chance.choice((old, self._reshaped(old, extra)))
            share = chance.choice((1, 0.5, 0.2))
            return [self.value(v, item) if chance.random() < share else v for v in old]
        if kind.base == "bool":
            return chance.random() < 0.5
        if kind.base == "char":
            known = [word for word in self.words if len(word.encode()) == 1]
            return chance.choice(chance.choice((known or [old], string.printable[:95])))
        if kind.base == "string":
            mark = chance.choice(string.punctuation + " " * 16)
            return chance.choice((self.word(old), self.text(old), self.word(old + mark), ""))
        return self.number(old)


_BLANK = {
    "int": 1,
    "long": 1,
    "float": 1.0,
    "double": 1.0,
    "bool": False,
    "char": "a",
    "string": "a",
}
