"""The settings of transcript checks."""

import functools
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.base import Plugin
from grader.plugin import Event, Referee

SEEDED_PREFIX = "seed-"
PROBE = "mixed-draws"
# The rules that the engine judges for every game loop.
FORMAT, DICE, SEEDING = "format", "dice", "seeding"


@dataclass(frozen=True)
class Case:
    name: str
    about: str = ""
    # From `Game.low` to `Game.high`.
    draws: tuple[int, ...] = ()
    seed: int = 0
    output: str | None = None
    shows: tuple[str, ...] = ()
    hidden: bool = False
    typed: tuple[str, ...] = ()
    # None for the game's own.
    args: tuple[str, ...] | None = None

    @classmethod
    def seeded(cls, number: int) -> "Case":
        return cls(f"{SEEDED_PREFIX}{number}", "Every draw is left to chance.", seed=number)


def seeded_case(name: str) -> Case | None:
    number = name.removeprefix(SEEDED_PREFIX)
    return (
        Case.seeded(int(number))
        if number != name and number.isdecimal() and len(number) < 19
        else None
    )


@dataclass(frozen=True)
class Game:
    """What all the transcript checks of a spec share."""

    # The author's game loop if `is_loop`, and otherwise a referee.
    plugin: Plugin
    is_loop: bool
    model: Plugin | None
    lines: Mapping[str, str]
    wordings: Mapping[str, Sequence[str]]
    fields: Mapping[str, Sequence[str]]
    low: int
    high: int
    # What each draw from `low` to `high` is shown as.
    faces: Sequence[Any]
    together: int
    # How many of each face a deck has; 0 if there is no deck.
    copies: int
    # The fields that hold random values, by the name of their line.
    shown_by: Mapping[str, tuple[str, ...]]
    rules: Mapping[str, Any]
    args: tuple[str, ...]
    cases: tuple[Case, ...]
    least_seeded: int
    most_seeded: int
    replies: tuple[str, ...]
    allows_strays: bool
    # The rule that seeding again and again breaks.
    seeding_rule: str
    # What the referee says of itself.
    ignores_spelling: bool = False

    def new_referee(self) -> Referee:
        referee: Referee = self.plugin.module().Referee(self.rules)
        return referee

    def write(self, event: Event) -> str:
        """An event as the right program prints it, less the final line end."""
        return self.lines[event.name].format_map(event.fields)

    def args_of(self, case: Case) -> tuple[str, ...]:
        return self.args if case.args is None else case.args


@dataclass(frozen=True)
class Config:
    game: Game
    rule: str
    exact: bool


@functools.cache
def fields_of(line_format: str) -> tuple[str, ...]:
    names = (name for _, name, _, _ in string.Formatter().parse(line_format) if name)
    return tuple(dict.fromkeys(names))


def literal_text(line_format: str) -> str:
    return " ".join(text for text, *_ in string.Formatter().parse(line_format))
