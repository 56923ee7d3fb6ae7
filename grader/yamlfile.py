"""YAML read against a JSON Schema, with errors that give the file, the line and a suggestion.

The schema decides each scalar's type, so `010`, `no` and `1:30` stay text where text is wanted.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from grader.errors import InputError
from grader.text import closest, decode, did_you_mean, listed, shorten

# yaml and jsonschema are imported where they are used: a cached spec needs neither.
if TYPE_CHECKING:
    import yaml

    Pair = tuple[yaml.Node, yaml.Node]

Schema = Mapping[str, Any]
Key = str | int

MAX_BYTES = 8 * 2**20
# Aliases can multiply a small file without limit.
MAX_VALUES = 1_000_000
MAX_DEPTH = 40

_MERGE = "tag:yaml.org,2002:merge"
_INTEGER = re.compile(r"[-+]?\d{1,100}")
_DECIMAL = re.compile(r"[-+]?(\d+\.\d*|\.\d+|\d+)([eE][-+]?\d{1,2})?")
_BOOLEANS = {"true": True, "false": False}
_SWITCHES = {**_BOOLEANS, "yes": True, "no": False, "on": True, "off": False}
_TYPE_WORDS = {
    "object": "a set of 'key: value' lines",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "empty",
}


@dataclass(frozen=True)
class Node:
    """A value that knows where it was written."""

    value: Any
    file: str
    path: tuple[Key, ...]
    lines: Mapping[tuple[Key, ...], int]

    @property
    def line(self) -> int:
        return self.lines.get(self.path, 1)

    def __getitem__(self, key: Key) -> Node:
        return Node(self.value[key], self.file, (*self.path, key), self.lines)

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def __iter__(self) -> Iterator[Node]:
        return (self[index] for index in range(len(self.value)))

    def get(self, key: str, default: Any = None) -> Any:
        """The plain value under `key`."""
        return self.value.get(key, default)

    def each(self, key: str) -> list[Node]:
        """The items of the list under `key`, if there is one."""
        return list(self[key]) if key in self else []

    def error(self, message: str) -> InputError:
        return InputError(f"{self.file}:{self.line}: {message}")


def load(data: bytes, file: str, schema: Schema, encoding: str | None = None) -> Node:
    import yaml

    if len(data) > MAX_BYTES:
        raise InputError(f"{file}: the file is over the limit of {MAX_BYTES // 2**20} MB.")
    text = decode(data, encoding)[0]
    if re.search(rf"(?:[\[{{]\s*){{{MAX_DEPTH * 10}}}", text):
        raise InputError(f"{file}: values are nested more than {MAX_DEPTH} deep.")
    try:
        tree = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise _syntax_error(error, file, text) from None
    if tree is None:
        raise InputError(f"{file}:1: the file is empty.")
    builder = _Builder(file, schema)
    root = Node(builder.build(tree, schema, ()), file, (), builder.lines)
    _validate(root, schema)
    return root


def _syntax_error(error: yaml.YAMLError, file: str, text: str) -> InputError:
    mark = getattr(error, "problem_mark", None)
    line = mark.line + 1 if mark else 1
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
    written = "".join(text.split("\n")[line - 1 : line])
    if "\t" in written:
        advice = "Indent with spaces, not tabs."
    else:
        advice = "Check the indentation, and put quotes round text that holds ': ' or '{'."
    return InputError(f"{file}:{line}: this is not valid YAML ({problem}). {advice}")


class _Builder:
    def __init__(self, file: str, root: Schema) -> None:
        self.file = file
        self.root = root
        self.lines: dict[tuple[Key, ...], int] = {}
        self.merged: dict[yaml.Node, list[Pair]] = {}

    def build(self, node: yaml.Node, schema: Schema, path: tuple[Key, ...]) -> Any:
        self.lines.setdefault(path, node.start_mark.line + 1)
        if len(self.lines) > MAX_VALUES or len(path) > MAX_DEPTH:
            raise self._error(node, "the file holds too many values, or nests them too deeply.")
        schema = self._resolve(schema)
        if _is(node, "MappingNode"):
            return self._mapping(node, schema, path)
        if isinstance(node.value, list):
            items = schema.get("items", {})
            return [self.build(item, items, (*path, i)) for i, item in enumerate(node.value)]
        return _scalar(node.value, bool(getattr(node, "style", None)), schema)

    def _mapping(self, node: yaml.Node, schema: Schema, path: tuple[Key, ...]) -> dict[str, Any]:
        pairs = self._pairs(node, len(path))
        properties = self._properties(pairs, schema)
        other = schema.get("additionalProperties")
        built: dict[str, Any] = {}
        for key_node, value_node in pairs:
            key = key_node.value
            if not isinstance(key, str):
                raise self._error(key_node, "a key must be plain text. Put quotes round '{...}'.")
            if key in built:
                first = self.lines[(*path, key)]
                raise self._error(
                    key_node, f"'{key}' is given twice; the first is on line {first}."
                )
            self.lines[(*path, key)] = key_node.start_mark.line + 1
            inner = properties.get(key, other if isinstance(other, dict) else {})
            built[key] = self.build(value_node, inner, (*path, key))
        return built

    def _pairs(self, node: yaml.Node, depth: int) -> list[Pair]:
        """A mapping's own pairs, after those that it takes from others with `<<`."""
        own = [pair for pair in node.value if pair[0].tag != _MERGE]
        if len(own) == len(node.value):
            return own
        if depth > MAX_DEPTH:
            raise self._error(node, "'<<' takes keys from itself, or through too many others.")
        if node not in self.merged:
            taken: dict[str, Pair] = {}
            for value in (value for key, value in node.value if key.tag == _MERGE):
                for source in value.value if _is(value, "SequenceNode") else [value]:
                    if not _is(source, "MappingNode"):
                        raise self._error(source, "'<<' needs a set of keys, as in '<<: *name'.")
                    for pair in self._pairs(source, depth + 1):
                        taken.setdefault(str(pair[0].value), pair)
            given = {str(key.value) for key, _ in own}
            self.merged[node] = [pair for key, pair in taken.items() if key not in given] + own
        return self.merged[node]

    def _properties(self, pairs: list[Pair], schema: Schema) -> dict[str, Schema]:
        """The schema's properties, with those of each `if`/`then` branch that applies."""
        properties = dict(schema.get("properties", {}))
        for branch in schema.get("allOf", ()):
            wanted = branch.get("if", {}).get("properties", {})
            given = [(key.value, value.value) for key, value in pairs]
            if wanted and all((key, rule.get("const")) in given for key, rule in wanted.items()):
                properties.update(self._resolve(branch["then"]).get("properties", {}))
        return properties

    def _resolve(self, schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        target: Schema = self.root["$defs"][schema["$ref"].rsplit("/", 1)[1]]
        return target

    def _error(self, node: yaml.Node, message: str) -> InputError:
        return InputError(f"{self.file}:{node.start_mark.line + 1}: {message}")


def _is(node: yaml.Node, kind: str) -> bool:
    return type(node).__name__ == kind


def _scalar(text: str, quoted: bool, schema: Schema) -> Any:
    declared = schema.get("type", ())
    types = {declared} if isinstance(declared, str) else set(declared)
    numeric = bool(types & {"integer", "number"})
    if "string" in types and not numeric and "boolean" not in types:
        return text
    if quoted and ("string" in types or not types):
        return text
    switches = _SWITCHES if types == {"boolean"} else _BOOLEANS
    if text.lower() in switches:
        return switches[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return None if text in ("", "~", "null") else text


def _validate(root: Node, schema: Schema) -> None:
    import jsonschema

    errors = list(jsonschema.Draft202012Validator(schema).iter_errors(root.value))
    if not errors:
        return
    # A misspelt key is also a missing one, and the misspelling is the better clue.
    error = min(errors, key=lambda found: found.validator != "additionalProperties")
    node = root
    for key in error.absolute_path:
        node = node[key]
    raise _explain(node, str(error.validator), error.validator_value, error.schema, error.message)


def _explain(node: Node, rule: str, bound: Any, schema: Any, fallback: str) -> InputError:
    keys = [key for key in node.path if isinstance(key, str)]
    name = f"'{keys[-1]}'" if keys else "the file"
    if node.path and isinstance(node.path[-1], int):
        name = f"each item of {name}"
    shown = "empty" if node.value is None else shorten(repr(node.value), 60)
    if rule == "additionalProperties":
        known = list(schema.get("properties", {}))
        key = next(key for key in node.value if key not in known)
        advice = did_you_mean(key, known) or f" The keys here are {listed(known)}."
        return node[key].error(f"unknown key '{key}'.{advice}")
    if rule == "required":
        missing = next(key for key in bound if key not in node.value)
        slip = closest(missing, set(node.value) - set(schema.get("properties", ())))
        if slip:
            return node[slip].error(f"unknown key '{slip}'. Did you mean '{missing}'?")
        return node.error(f"{name} needs the key '{missing}'.")
    if rule == "type":
        wanted = [_TYPE_WORDS[word] for word in ([bound] if isinstance(bound, str) else bound)]
        return node.error(f"{name} must be {listed(wanted, 'or')}, not {shown}.")
    if rule in ("enum", "const"):
        choices = [str(choice) for choice in (bound if rule == "enum" else [bound])]
        advice = did_you_mean(str(node.value), choices)
        return node.error(f"{name} must be {listed(choices, 'or')}, not {shown}.{advice}")
    if rule == "pattern" and "description" in schema:
        return node.error(f"{shown} will not do for {name}. {schema['description']}")
    return node.error(f"{name}: {shorten(fallback, 200)}.")
