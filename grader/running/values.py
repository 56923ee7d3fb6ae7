"""Function signatures, and the text in which arguments and answers travel.

A call or an answer is one line of tokens, each followed by a space: a number, `true` or `false`,
`x` and the hex of a string, `[N` and then N items, or `?` and the hex of a description of a value
of some other type. Steps and tests also answer with `null`, with `(N` and the items of a set, and
with `{N` and N keys, each followed by its value.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from grader.text import decode_output

BASE_TYPES = ("int", "long", "float", "double", "bool", "char", "string")
_BASE = "|".join(BASE_TYPES)
TYPE_PATTERN = rf"^(?:({_BASE})(\[(\d{{0,4}})\])?|vector<({_BASE})>)$"


@dataclass(frozen=True)
class ValueType:
    base: str
    # "" for a single value, "array" or "vector". Python has a list for both.
    container: str = ""
    length: int | None = None

    @classmethod
    def parse(cls, text: str) -> "ValueType":
        found = re.match(TYPE_PATTERN, text)
        if not found:
            raise ValueError(text)
        if found[4]:
            return cls(found[4], "vector")
        return cls(found[1], "array" if found[2] else "", int(found[3]) if found[3] else None)


@dataclass(frozen=True)
class Parameter:
    name: str
    type: ValueType
    # Its value after the call is part of the answer.
    reference: bool = False


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]
    returns: ValueType | None


@dataclass(frozen=True)
class Foreign:
    """An answer of a type that no check expects, such as None."""

    description: str


@dataclass(frozen=True)
class Unordered:
    """A set. Its items need not be hashable here."""

    items: list[Any]


@dataclass(frozen=True)
class Pairs:
    """A map, whose keys may be of any type."""

    items: list[tuple[Any, Any]]


def encode(value: Any) -> str:
    if type(value) is int:
        return f"{value} "
    if isinstance(value, bool):
        return "true " if value else "false "
    if isinstance(value, int | float):
        return f"{value!r} "
    if isinstance(value, str):
        return f"x{value.encode().hex()} "
    return f"[{len(value)} " + "".join(map(encode, value))


def encode_line(values: Any) -> str:
    return "".join(map(encode, values))


def decode_line(line: str) -> list[Any]:
    tokens = line.split()[::-1]
    values = []
    try:
        while tokens:
            values.append(_decode(tokens))
    except (ValueError, IndexError, RecursionError):
        return [Foreign("something unreadable")]
    return values


def _decode(tokens: list[str]) -> Any:
    token = tokens.pop()
    if token[0] == "[":
        return [_decode(tokens) for _ in range(int(token[1:]))]
    if token[0] == "(":
        return Unordered([_decode(tokens) for _ in range(int(token[1:]))])
    if token[0] == "{":
        return Pairs([(_decode(tokens), _decode(tokens)) for _ in range(int(token[1:]))])
    if token == "null":
        return None
    if token[0] in "x?":
        text = decode_output(bytes.fromhex(token[1:]))
        return text if token[0] == "x" else Foreign(text)
    if token in ("true", "false"):
        return token == "true"
    return int(token) if token.lstrip("-").isdigit() else float(token)


@dataclass(frozen=True)
class Notation:
    """How a language writes values."""

    brackets: tuple[str, str] = ("{", "}")
    truths: tuple[str, str] = ("false", "true")
    nothing: str = "null"


def show(value: Any, notation: Notation) -> str:
    if isinstance(value, Foreign):
        return value.description
    if value is None:
        return notation.nothing
    if isinstance(value, Unordered):
        return "{" + ", ".join(show(item, notation) for item in value.items) + "}"
    if isinstance(value, Pairs):
        pairs = (f"{show(key, notation)}: {show(item, notation)}" for key, item in value.items)
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        opening, closing = notation.brackets
        return opening + ", ".join(show(item, notation) for item in value) + closing
    if isinstance(value, bool):
        return notation.truths[value]
    if isinstance(value, float):
        return f"{value:.12g}"
    return json.dumps(value, ensure_ascii=False)
