"""The settings of transcript checks, from the spec's `transcript` section."""

import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grader.checks.base import Part, Plugin, SpecContext
from grader.checks.cases import CASE_KEYS, case_keys, case_names, object_schema, seed_of
from grader.plugin import Event, Referee
from grader.text import did_you_mean
from grader.yamlfile import Node

SEEDED_PREFIX = "seed-"
PROBE = "mixed-draws"

CASE_SCHEMA = object_schema(
    ["name"],
    **CASE_KEYS,
    draws={"type": "array", "description": "The random values, in order. Lists may be nested."},
    seed={"type": "integer", "minimum": 0, "maximum": 2**63, "description": "Seeds later draws."},
    output={"type": "string", "description": "The whole of the right output."},
    shows={
        "type": "array",
        "items": {"type": "string"},
        "description": "Lines that the right output holds, in this order.",
    },
)
SECTION_SCHEMA = object_schema(
    ["referee", "lines", "random"],
    "How the output of a program that uses randomness is read and judged.",
    referee={"type": "string", "description": "A Python file with a Referee class."},
    lines={
        "type": "object",
        "additionalProperties": {"type": "string", "minLength": 1},
        "description": "The format of each kind of line, with {fields}.",
    },
    fields={
        "type": "object",
        "additionalProperties": {"type": "array", "items": {"type": "string"}, "minItems": 1},
        "description": "The words that a field may hold; 'number' stands for any. Default: number.",
    },
    random=object_schema(
        ["min", "max"],
        "The range of one random value.",
        min={"type": "integer"},
        max={"type": "integer"},
        together={"type": "integer", "minimum": 1, "maximum": 8, "description": "Drawn at once."},
    ),
    rules={"type": "object", "description": "Handed to the referee and the model as it is."},
    seeded_runs=object_schema(
        [],
        "How many unscripted runs to make while the referee still wants to see something.",
        at_least={"type": "integer", "minimum": 0, "maximum": 100_000},
        at_most={"type": "integer", "minimum": 0, "maximum": 100_000},
    ),
    replies={
        "type": "array",
        "items": {"type": "string"},
        "minItems": 1,
        "description": "What to type at every prompt. The one that works best is used.",
    },
    **case_keys(CASE_SCHEMA),
)
SCHEMA = {
    "properties": {
        "rule": {"type": "string", "description": "The referee's name for it. Default: the id."},
        "match": {
            "type": "string",
            "enum": ["tolerant", "exact"],
            "description": "With exact, any departure from the line formats fails this check.",
        },
    },
    "required": [],
}


@dataclass(frozen=True)
class Case:
    name: str
    about: str = ""
    draws: tuple[int, ...] = ()
    seed: int = 0
    output: str | None = None
    shows: tuple[str, ...] = ()
    hidden: bool = False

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

    referee: Plugin
    model: Plugin | None
    lines: Mapping[str, str]
    fields: Mapping[str, Sequence[str]]
    low: int
    high: int
    together: int
    rules: Mapping[str, Any]
    cases: tuple[Case, ...]
    least_seeded: int
    most_seeded: int
    replies: tuple[str, ...]

    def new_referee(self) -> Referee:
        referee: Referee = self.referee.module().Referee(self.rules)
        return referee

    def write(self, event: Event) -> str:
        """An event as the right program prints it, less the final line end."""
        return self.lines[event.name].format_map(event.fields)


@dataclass(frozen=True)
class Config:
    game: Game
    rule: str
    exact: bool


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    if "transcript" not in spec.root:
        raise check.error("a check of kind 'transcript' needs a 'transcript' section in the spec.")
    section = spec.root["transcript"]
    game = _load_game(section, spec)
    try:
        known = list(game.new_referee().checks())
    except (ValueError, AttributeError, KeyError, TypeError) as error:
        raise section.error(f"the referee cannot start: {error}") from None
    rule = check.get("rule", check.get("id"))
    if rule not in known:
        advice = did_you_mean(rule, known) or f" Set 'rule' to one of: {', '.join(known)}."
        raise check.error(f"the referee judges no rule named '{rule}'.{advice}")
    if not check.get("hidden"):
        game = replace(game, cases=tuple(case for case in game.cases if not case.hidden))
    words = [word for line in game.lines.values() for word in _literal_words(line)]
    words += [word for choices in game.fields.values() for word in choices if word != "number"]
    config = Config(game, rule, check.get("match") == "exact")
    return [Part(config, landmarks=tuple(words))]


def _load_game(section: Node, spec: SpecContext) -> Game:
    random, seeded = section["random"], section.get("seeded_runs", {})
    low, high = random.get("min"), random.get("max")
    if not 0 < high - low < 2**31:
        raise random.error("'max' must be above 'min', by less than 2**31.")
    for name in section.get("lines"):
        _check_format(section["lines"][name])
    nodes = spec.read_cases(section, CASE_SCHEMA)
    case_names(nodes, "case")
    checks = [check for check in spec.root.get("checks") if check.get("kind") == "transcript"]
    for node in nodes:
        if node.get("hidden") and not any(check.get("hidden") for check in checks):
            raise node.error("a hidden case is used only by hidden checks, and there is none.")
    least = seeded.get("at_least", 12)
    return Game(
        referee=spec.read_python(section["referee"]),
        model=spec.read_python(spec.root["model"]) if "model" in spec.root else None,
        lines=section.get("lines"),
        fields=section.get("fields", {}),
        low=low,
        high=high,
        together=random.get("together", 1),
        rules=section.get("rules", {}),
        cases=tuple(_load_case(node, low, high) for node in nodes),
        least_seeded=least,
        most_seeded=max(least, seeded.get("at_most", 1000)),
        replies=tuple(section.get("replies", [""])),
    )


def _check_format(line: Node) -> None:
    try:
        pieces = list(string.Formatter().parse(line.value))
    except ValueError as error:
        raise line.error(f"{error}. Write a brace that is plain text twice.") from None
    for _, name, spec, conversion in pieces:
        if name is not None and (not name.isidentifier() or spec or conversion):
            raise line.error("a field is one plain word in braces, such as {total}.")
    if not any(char.isalnum() for char in line.value):
        raise line.error("a line needs at least one word or field.")


def _literal_words(line: str) -> list[str]:
    literal = " ".join(text for text, *_ in string.Formatter().parse(line))
    return [word for word in literal.replace(".", " ").split() if word.isalpha() and len(word) > 3]


def _load_case(node: Node, low: int, high: int) -> Case:
    name = node.get("name")
    if name == PROBE or seeded_case(name):
        raise node["name"].error(f"'{name}' is the name of one of the grader's own runs.")
    return Case(
        name=name,
        about=node.get("about", ""),
        draws=tuple(_flatten(node["draws"], low, high)) if "draws" in node else (),
        seed=node.get("seed", seed_of(name)),
        output=node.get("output"),
        shows=tuple(node.get("shows", ())),
        hidden=node.get("hidden", False),
    )


def _flatten(node: Node, low: int, high: int) -> Iterator[int]:
    for item in node:
        if isinstance(item.value, list):
            yield from _flatten(item, low, high)
        elif type(item.value) is int and low <= item.value <= high:
            yield item.value
        else:
            raise item.error(f"a draw is a whole number from {low} to {high}, not {item.value!r}.")
