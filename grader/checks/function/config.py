"""The settings of function checks."""

import difflib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.checks.base import Part, Plugin, SpecContext
from grader.checks.cases import (
    CASE_KEYS,
    NAME_PATTERN,
    NAME_RULE,
    PARTIAL_CREDIT,
    TOLERANCE,
    by_visibility,
    case_keys,
    object_schema,
)
from grader.languages.base import Language
from grader.running.values import TYPE_PATTERN, Parameter, Signature, ValueType
from grader.text import did_you_mean, plural
from grader.yamlfile import Node

MAX_CALLS = 200_000
MAX_ITEMS = 100_000
_IDENTIFIER = {
    "type": "string",
    "pattern": r"^[A-Za-z_][A-Za-z0-9_]*$",
    "description": "A name is letters, digits and '_', with no brackets.",
}
_TYPE = {
    "type": "string",
    "pattern": TYPE_PATTERN.replace("^(?:", "^(?:void|", 1),
    "description": "A type is int, long, float, double, bool, char or string; or an array of one, "
    "as int[5] or int[]; or, in C++, vector<int>. For int&, add 'reference: true'.",
}
_RANGE = {"min": {"type": "integer"}, "max": {"type": "integer"}}
_PARAMETER = object_schema(
    ["name", "type"],
    name=_IDENTIFIER,
    type=_TYPE,
    values={
        **object_schema(["min", "max"], **_RANGE),
        "type": ["object", "array"],
        "minItems": 1,
        "description": "Every value to try, or that an item may take: a list, or min and max.",
    },
    lengths=object_schema(
        ["min", "max"], "The lengths to try, for an array of no set length.", **_RANGE
    ),
    length_of={"type": "string", "description": "Filled in with the length of that parameter."},
    reference={"type": "boolean", "description": "Its value after the call is checked too."},
)
CASE_SCHEMA = object_schema(
    ["args"],
    **CASE_KEYS,
    function={"type": "string", "description": "Whose case it is, in a file that several share."},
    args={"type": "array", "description": "The arguments, leaving out any with length_of."},
    returns={"description": "The right result."},
    after={"type": "object", "description": "The right value of each reference parameter."},
)
_MISCONCEPTION = object_schema(
    ["id", "title", "says"],
    id={"type": "string", "pattern": NAME_PATTERN, "description": NAME_RULE},
    title={"type": "string", "description": "The mistake in a few words, for the class report."},
    says={"type": "string", "description": "Told to a student whose answers are exactly these."},
    model={"type": "string", "description": "The model's function that makes this mistake."},
    accept={"type": "boolean", "description": "Count these answers as right too."},
    attention={"type": "boolean", "description": "List these students for the instructor."},
)
ANSWERS_SCHEMA = object_schema(
    ["format", "answers"],
    format={"type": "integer", "const": 1},
    answers={
        "type": "object",
        "description": "By check id, then by 'expected' or a misconception's id.",
        "additionalProperties": {"type": "object", "additionalProperties": {"type": "string"}},
    },
)
SCHEMA = {
    "properties": {
        "function": _IDENTIFIER,
        "parameters": {"type": "array", "items": _PARAMETER, "maxItems": 16},
        "returns": _TYPE,
        "model": {"type": "string", "description": "The model's function that gives the answers."},
        "answers": {"type": "string", "description": "A file of answers from `grader record`."},
        "misconceptions": {"type": "array", "items": _MISCONCEPTION},
        "noun": {"type": "string", "description": "What to call one call in messages."},
        "tolerance": TOLERANCE,
        "partial_credit": PARTIAL_CREDIT,
        **case_keys(CASE_SCHEMA),
    },
    "required": ["function"],
}


@dataclass(frozen=True)
class Axis:
    """The values that one parameter, or each of its items, runs through."""

    values: tuple[Any, ...]
    lengths: tuple[int, ...] | None = None

    @property
    def size(self) -> int:
        return sum(len(self.values) ** length for length in self.lengths or (1,))


@dataclass(frozen=True)
class Row:
    # One for each parameter that has no length_of.
    arguments: tuple[Any, ...]
    # The result, then each reference parameter's value. None until it is recorded.
    answer: tuple[Any, ...] | None


@dataclass(frozen=True)
class Misconception:
    id: str
    title: str
    says: str
    model: str | None = None
    accept: bool = False
    attention: bool = False


@dataclass(frozen=True)
class Config:
    signature: Signature
    # The position of each length parameter, and of the parameter that it measures.
    lengths_of: Mapping[int, int]
    axes: tuple[Axis, ...]
    rows: tuple[Row, ...]
    plugin: Plugin | None
    model: str | None
    misconceptions: tuple[Misconception, ...]
    noun: str
    tolerance: float
    partial_credit: float
    recorded: Mapping[str, str] = field(default_factory=dict)


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    signature = _signature(check, spec.language)
    given = [node for node in check.each("parameters") if "length_of" not in node]
    nodes = [
        node
        for node in spec.read_cases(check, CASE_SCHEMA)
        if _belongs(node, signature.name, spec.root)
    ]
    bases = {
        kind.base for kind in (signature.returns, *(p.type for p in signature.parameters)) if kind
    }
    config = Config(
        signature=signature,
        lengths_of=_lengths_of(check),
        axes=_axes(check, given),
        rows=(),
        plugin=_plugin(check, spec),
        model=check.get("model"),
        misconceptions=tuple(Misconception(**row) for row in check.get("misconceptions", ())),
        noun=check.get("noun", "call"),
        tolerance=check.get("tolerance", 1e-4 if "float" in bases else 1e-9),
        partial_credit=check.get("partial_credit", 0),
    )
    unrecorded = None
    if not config.model:
        config = replace(config, recorded=_recorded(check, spec))
        size = math.prod(axis.size for axis in config.axes)
        if config.axes and config.recorded.get("expected", "").count(",") != size:
            unrecorded = check.error("the answers for these values are not recorded yet.")
    rows = [_row(node, given, signature) for node in nodes]
    for node, row in zip(nodes, rows, strict=True):
        if row.answer is None and not config.model:
            unrecorded = node.error("this case has no expected result yet.")
    groups = dict(by_visibility(check, nodes))
    own_side = check.get("hidden", False)
    if config.axes:
        groups = {own_side: [], **groups}
    if not groups:
        raise check.error("give it 'cases' or 'fixtures', or 'values' for every parameter.")
    return [
        Part(
            replace(
                config,
                rows=tuple(rows[i] for i in chosen),
                axes=config.axes if hidden == own_side else (),
            ),
            hidden,
            1 if config.axes else len(chosen),
            (signature.name,),
            unrecorded,
        )
        for hidden, chosen in groups.items()
    ]


def _belongs(case: Node, function: str, root: Node) -> bool:
    named = case.get("function", function)
    known = [check["function"] for check in root.get("checks") if "function" in check]
    # A file may hold cases for a check that was taken out, but a near miss is a slip.
    if named not in known and difflib.get_close_matches(
        named.lower(), map(str.lower, known), 1, 0.9
    ):
        raise case["function"].error(f"no check calls '{named}'.{did_you_mean(named, known)}")
    return bool(named == function)


def _signature(check: Node, language: Language) -> Signature:
    parameters = []
    for node in check.each("parameters"):
        kind = _type(node["type"], language)
        if kind is None:
            raise node["type"].error("a parameter cannot be void.")
        if node.get("reference") and (refusal := language.wording.refusal(kind, changed=True)):
            raise node["reference"].error(refusal)
        parameters.append(Parameter(node.get("name"), kind, node.get("reference", False)))
    returns = _type(check["returns"], language) if "returns" in check else None
    if returns and (refusal := language.wording.refusal(returns, returned=True)):
        raise check["returns"].error(refusal)
    if returns is None and not any(parameter.reference for parameter in parameters):
        raise check.error("nothing would be checked: give 'returns', or a reference parameter.")
    return Signature(check.get("function"), tuple(parameters), returns)


def _type(node: Node, language: Language) -> ValueType | None:
    kind = None if node.value == "void" else ValueType.parse(node.value.strip())
    if kind and (refusal := language.wording.refusal(kind)):
        raise node.error(refusal)
    return kind


def _lengths_of(check: Node) -> dict[int, int]:
    nodes = check.each("parameters")
    sized = {
        node.get("name"): index
        for index, node in enumerate(nodes)
        if node.get("type").endswith(("]", ">", "string")) and "length_of" not in node
    }
    for node in nodes:
        if node.get("length_of") not in (None, *sized):
            name = node.get("length_of")
            raise node["length_of"].error(f"no array is named '{name}'.{did_you_mean(name, sized)}")
    return {i: sized[n.get("length_of")] for i, n in enumerate(nodes) if "length_of" in n}


def _axes(check: Node, given: Sequence[Node]) -> tuple[Axis, ...]:
    if not any("values" in node for node in given):
        return ()
    axes = []
    for node in given:
        if "values" not in node:
            raise node.error("this parameter needs 'values', as the others have them.")
        kind, values = ValueType.parse(node.get("type")), node["values"]
        items = _span(values) if isinstance(values.value, dict) else None
        if items and kind.base in ("string", "char", "bool"):
            raise values.error(f"list the values of a {kind.base}; min and max are for numbers.")
        lengths = None
        if kind.container:
            if kind.length is None and "lengths" not in node:
                raise node.error("an array of no set length needs 'lengths' with its 'values'.")
            lengths = (kind.length,) if kind.length is not None else _span(node["lengths"])
            if not 0 <= lengths[0] <= lengths[-1] <= 64:
                raise node.error("an array with 'values' may have from 0 to 64 items.")
        listed = items or tuple(_value(item, ValueType(kind.base)) for item in values)
        axes.append(Axis(listed, lengths))
    if math.prod(axis.size for axis in axes) > MAX_CALLS:
        raise check["parameters"].error(f"these values make more than {MAX_CALLS:,} calls.")
    return tuple(axes)


def _span(node: Node) -> tuple[int, ...]:
    if not 0 <= node.get("max") - node.get("min") < MAX_CALLS:
        raise node.error(f"'max' must be from 'min' to {MAX_CALLS:,} above it.")
    return tuple(range(node.get("min"), node.get("max") + 1))


def _plugin(check: Node, spec: SpecContext) -> Plugin | None:
    users = [node for node in (check, *check.each("misconceptions")) if "model" in node]
    if not users:
        return None
    if "model" not in spec.root:
        raise users[0]["model"].error("name the Python file with a top-level 'model' key.")
    plugin = spec.read_python(spec.root["model"])
    known = [name for name, value in vars(plugin.module()).items() if callable(value)]
    for node in users:
        name = node.get("model")
        if name not in known:
            raise node["model"].error(f"the model has no '{name}'.{did_you_mean(name, known)}")
    return plugin


def _recorded(check: Node, spec: SpecContext) -> Mapping[str, str]:
    if "answers" not in check or not spec.exists(check["answers"]):
        return {}
    answers = spec.read_yaml(check["answers"], ANSWERS_SCHEMA).get("answers")
    found: Mapping[str, str] = answers.get(check.get("id"), {})
    return found


def _row(case: Node, given: Sequence[Node], signature: Signature) -> Row:
    if len(case.get("args")) != len(given):
        names = ", ".join(node.get("name") for node in given)
        wanted = plural(len(given), "argument")
        raise case["args"].error(f"'args' must be a list of {wanted} ({names}).")
    types = [ValueType.parse(node.get("type")) for node in given]
    arguments = tuple(map(_value, case["args"], types))
    changed = {p.name: p.type for p in signature.parameters if p.reference}
    for name in case.get("after", {}):
        if name not in changed:
            advice = did_you_mean(name, changed)
            raise case["after"][name].error(f"'{name}' is not a reference parameter.{advice}")
    if signature.returns is None and "returns" in case:
        raise case["returns"].error("the check says that this function returns nothing.")
    if (signature.returns and "returns" not in case) or len(case.get("after", {})) < len(changed):
        return Row(arguments, None)
    answer = [_value(case["returns"], signature.returns)] if signature.returns else []
    answer += [_value(case["after"][name], kind) for name, kind in changed.items()]
    return Row(arguments, tuple(answer))


def _value(node: Node, kind: ValueType) -> Any:
    value = node.value
    if kind.container:
        if not isinstance(value, list) or kind.length not in (None, len(value)):
            raise node.error(
                f"this must be a list of {kind.length or 'any number of'} {kind.base}s."
            )
        if len(value) > MAX_ITEMS:
            raise node.error(f"a list may have at most {MAX_ITEMS:,} items.")
        return [_value(item, ValueType(kind.base)) for item in node]
    number = type(value) in (int, float)
    fits = {
        "int": type(value) is int and -(2**31) <= value < 2**31,
        "long": type(value) is int and -(2**63) <= value < 2**63,
        "float": number,
        "double": number,
        "bool": isinstance(value, bool),
        "char": isinstance(value, str) and len(value.encode()) == 1,
        "string": isinstance(value, str),
    }
    if not fits[kind.base]:
        advice = " Put quotes round it." if kind.base in ("string", "char") else ""
        raise node.error(f"{value!r} is not of type {kind.base}.{advice}")
    return float(value) if kind.base in ("float", "double") else value
