"""From the spec's `transcript` section to the settings of its checks."""

import string
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.checks.base import Part, SpecContext
from grader.checks.cases import case_names, seed_of
from grader.checks.transcript.config import (
    DICE,
    PROBE,
    SEEDING,
    Case,
    Config,
    Game,
    fields_of,
    literal_text,
    seeded_case,
)
from grader.checks.transcript.schemas import CASE_SCHEMA
from grader.text import did_you_mean, listed
from grader.yamlfile import Node

_LOOP_KEYS = ("values", "copies", "shown_by")


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    if "transcript" not in spec.root:
        raise check.error("a check of kind 'transcript' needs a 'transcript' section in the spec.")
    section, rule = spec.root["transcript"], _rule_of(check.value)
    game = _game_for(check.get("hidden", False), section, spec)
    known = _looped(game, rule) if game.is_loop else _refereed(game, section)
    if rule not in known:
        advice = did_you_mean(rule, known) or f" Set 'rule' to one of: {', '.join(known)}."
        if game.is_loop:
            advice += " If it is a rule that seldom comes up, add a case in which it does."
        judge = "game loop" if game.is_loop else "referee"
        raise check.error(f"the {judge} judges no rule named '{rule}'.{advice}")
    literal = " ".join(map(literal_text, game.lines.values())).replace(".", " ")
    words = [word for word in literal.split() if word.isalpha() and len(word) > 3]
    words += [word for choices in game.fields.values() for word in choices if word != "number"]
    config = Config(game, rule, check.get("match") == "exact")
    return [Part(config, landmarks=tuple(words))]


def _game_for(hidden: bool, section: Node, spec: SpecContext) -> Game:
    """One for all the visible checks, and one for all the hidden."""
    for earlier in spec.earlier:
        if isinstance(earlier.config, Config) and earlier.hidden == hidden:
            return earlier.config.game
    game = _load_game(section, spec)
    referee = None if game.is_loop else getattr(game.plugin.module(), "Referee", None)
    return replace(
        game,
        cases=tuple(case for case in game.cases if hidden or not case.hidden),
        ignores_spelling=getattr(referee, "ignores_spelling", False) is True,
    )


def _rule_of(check: Mapping[str, Any]) -> str:
    rule: str = check.get("rule", check["id"])
    return rule


def _looped(game: Game, rule: str) -> Sequence[str]:
    # The engine is slow to import, and a referee has no use for it.
    from grader.checks.transcript.loop.rulebook import rulebook_for

    return rulebook_for(game).rules(hoped_for=rule)


def _refereed(game: Game, section: Node) -> list[str]:
    try:
        return list(game.new_referee().checks())
    except (ValueError, AttributeError, KeyError, TypeError) as error:
        raise section.error(f"the referee cannot start: {error}") from None


def _load_game(section: Node, spec: SpecContext) -> Game:
    random, seeded = section["random"], section.get("seeded_runs", {})
    is_loop = "play" in section
    if is_loop == ("referee" in section):
        raise section.error("'transcript' needs 'play', a game loop, or else 'referee'.")
    for key in () if is_loop else (key for key in _LOOP_KEYS if key in random):
        raise random[key].error(f"'{key}' needs a game loop: 'play' in place of 'referee'.")
    _check_lines(section)
    faces = _faces(random)
    low = random.get("min", 0)
    shown_by = _shown_by(section) if is_loop else {}
    fields = dict(section.get("fields", {}))
    if words := [face for face in random.get("values", ()) if isinstance(face, str)]:
        fields |= {name: [*words, "number"] for names in shown_by.values() for name in names}
    nodes = spec.read_cases(section, CASE_SCHEMA)
    case_names(nodes, "case")
    checks = [check for check in spec.root.get("checks") if check.get("kind") == "transcript"]
    for node in nodes:
        if node.get("hidden") and not any(check.get("hidden") for check in checks):
            raise node.error("a hidden case is used only by hidden checks, and there is none.")
    least, copies = seeded.get("at_least", 12), random.get("copies", 0)
    return Game(
        plugin=spec.read_python(section["play" if is_loop else "referee"]),
        is_loop=is_loop,
        model=spec.read_python(spec.root["model"]) if "model" in spec.root else None,
        lines=section.get("lines"),
        wordings=section.get("wordings", {}),
        fields=fields,
        low=low,
        high=low + len(faces) - 1,
        faces=faces,
        together=random.get("together", 1),
        copies=copies,
        shown_by=shown_by,
        rules=section.get("rules", {}),
        args=tuple(section.get("args", ())),
        cases=tuple(_load_case(node, faces, low, copies) for node in nodes),
        least_seeded=least,
        most_seeded=max(least, seeded.get("at_most", 1000)),
        replies=tuple(section.get("replies", [""])),
        allows_strays=section.get("extra_lines") == "any",
        seeding_rule=SEEDING if SEEDING in map(_rule_of, checks) else DICE,
    )


def _faces(random: Node) -> Sequence[Any]:
    if "values" in random:
        if "min" in random or "max" in random:
            raise random.error("give 'values', or 'min' and 'max', but not both.")
        values = random.get("values")
        if len({str(value).lower() for value in values}) < len(values):
            raise random["values"].error("list each value once.")
        return tuple(values)
    if "min" not in random or "max" not in random:
        raise random.error("'random' needs the keys 'min' and 'max', or else 'values'.")
    if not 0 < random.get("max") - random.get("min") < 2**31:
        raise random.error("'max' must be above 'min', by less than 2**31.")
    return range(random.get("min"), random.get("max") + 1)


def _shown_by(section: Node) -> dict[str, tuple[str, ...]]:
    """A line's random values are its first fields that have no list of words."""
    random, lines = section["random"], section.get("lines")
    if not random.get("shown_by"):
        raise random.error("a game loop needs 'shown_by': the line that shows a random value.")
    found, together = {}, random.get("together", 1)
    named = random["shown_by"]
    for node in [named] if isinstance(named.value, str) else named:
        line = lines[_line_name(node.value, node, lines)]
        free = [name for name in fields_of(line) if name not in section.get("fields", {})]
        if len(free) < together:
            raise node.error(
                f"the line '{node.value}' needs a field for each of the values drawn together "
                f"({together}), and those fields must not be listed under 'fields'."
            )
        found[node.value] = tuple(free[:together])
    return found


def _line_name(name: str, node: Node, lines: Mapping[str, str]) -> str:
    if name not in lines:
        advice = did_you_mean(name, lines) or f" The lines are {listed(lines)}."
        raise node.error(f"'lines' has no line named '{name}'.{advice}")
    return name


def _check_lines(section: Node) -> None:
    lines = section.get("lines")
    for name in lines:
        _check_format(section["lines"][name])
    for name in section.get("wordings", ()):
        others = section["wordings"][name]
        wanted = fields_of(lines[_line_name(name, others, lines)])
        for other in others:
            _check_format(other)
            if set(fields_of(other.value)) != set(wanted):
                raise other.error(f"this needs the same fields as the line '{name}'.")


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


def _load_case(node: Node, faces: Sequence[Any], low: int, copies: int) -> Case:
    name, typed = node.get("name"), node.get("stdin", ())
    if name == PROBE or seeded_case(name):
        raise node["name"].error(f"'{name}' is the name of one of the grader's own runs.")
    values = list(_flatten(node["draws"], faces)) if "draws" in node else []
    for value, count in Counter(values).most_common(1):
        if 0 < copies < count:
            raise node["draws"].error(f"this deals {value} {count} times; the deck has {copies}.")
    return Case(
        name=name,
        about=node.get("about", ""),
        draws=tuple(low + faces.index(value) for value in values),
        seed=node.get("seed", seed_of(name)),
        output=node.get("output"),
        shows=tuple(node.get("shows", ())),
        hidden=node.get("hidden", False),
        typed=tuple(typed.splitlines() if isinstance(typed, str) else typed),
        args=tuple(node.get("args")) if "args" in node else None,
    )


def _flatten(node: Node, faces: Sequence[Any]) -> Iterator[Any]:
    types = (int,) if isinstance(faces, range) else (int, str)
    for index, value in enumerate(node.value):
        if isinstance(value, list):
            yield from _flatten(node[index], faces)
        elif type(value) in types and value in faces:
            yield value
        elif isinstance(faces, range):
            wanted = f"a whole number from {faces[0]} to {faces[-1]}"
            raise node[index].error(f"a draw is {wanted}, not {value!r}.")
        else:
            raise node[index].error(f"a draw is {listed(map(str, faces), 'or')}, not {value!r}.")
