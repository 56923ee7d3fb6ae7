"""The settings of steps checks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.base import Part, SpecContext
from grader.checks.cases import (
    CASE_KEYS,
    PARTIAL_CREDIT,
    TOLERANCE,
    by_visibility,
    case_keys,
    case_names,
    object_schema,
)
from grader.languages.units import Fragment
from grader.yamlfile import Node

_EXPECTATIONS = ("is", "shows", "prints", "raises")
_CODE = {"type": "string", "pattern": r"\S"}
_COMPARING = {
    "tolerance": TOLERANCE,
    "match": {
        "type": "string",
        "enum": ["tolerant", "exact"],
        "description": "How 'prints' is compared. Default: tolerant.",
    },
}
_STEP = object_schema(
    [],
    do={**_CODE, "description": "Give statements to run."},
    value={**_CODE, "description": "Give an expression."},
    shows={"type": "string", "description": "The value's repr, operator<< or toString."},
    prints={"type": "string", "description": "What this step prints."},
    raises={"type": "string", "description": "The type of the exception, or a base of it."},
    **{"is": {"description": "The right value. `grader record` fills it in."}},
    **_COMPARING,
)
CASE_SCHEMA = object_schema(
    ["steps"],
    **CASE_KEYS,
    stdin={"type": "string", "description": "What is typed. A last line end is added."},
    steps={"type": "array", "items": _STEP, "minItems": 1},
)
SCHEMA = {"properties": {**_COMPARING, "partial_credit": PARTIAL_CREDIT, **case_keys(CASE_SCHEMA)}}


@dataclass(frozen=True)
class Step:
    fragment: Fragment
    # Compared only if the fragment gives a value.
    value: Any = None
    shows: str | None = None
    prints: str | None = None
    raises: str | None = None
    tolerance: float = 0.0
    match: str = "tolerant"


@dataclass(frozen=True)
class Case:
    name: str
    steps: tuple[Step, ...]
    about: str = ""
    stdin: str = ""


@dataclass(frozen=True)
class Config:
    cases: tuple[Case, ...]
    partial_credit: float


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    nodes = spec.read_cases(check, CASE_SCHEMA)
    if not nodes:
        raise check.error("a steps check needs 'cases' or 'fixtures'.")
    names = case_names(nodes, check.get("id"))
    parts = []
    for hidden, chosen in by_visibility(check, nodes):
        cases = tuple(_case(nodes[index], names[index], check, spec) for index in chosen)
        blank = (step for index in chosen for step in nodes[index]["steps"] if is_blank(step))
        errors = (step.error("this step has no expected result.") for step in blank)
        code = " ".join(step.fragment.code for case in cases for step in case.steps)
        parts.append(
            Part(
                Config(cases, check.get("partial_credit", 0)),
                hidden,
                weight=len(cases),
                landmarks=tuple(re.findall(r"\w{3,}(?=\()", code)),
                unrecorded=next(errors, None),
            )
        )
    return parts


def is_blank(step: Node) -> bool:
    """Whether `record` has something to fill in."""
    return _expects_nothing(step) or step.get("raises") == ""


def _expects_nothing(step: Node) -> bool:
    return "value" in step and not any(key in step for key in _EXPECTATIONS)


def _case(node: Node, name: str, check: Node, spec: SpecContext) -> Case:
    steps = tuple(_step(step, check, spec) for step in node["steps"])
    typed = node.get("stdin", "")
    if typed and not typed.endswith("\n"):
        typed += "\n"
    return Case(name, steps, node.get("about", ""), typed)


def _step(node: Node, check: Node, spec: SpecContext) -> Step:
    if ("do" in node) == ("value" in node):
        raise node.error("a step needs one of 'do' and 'value'.")
    for key in ("is", "shows"):
        if key in node and "do" in node:
            raise node[key].error(f"'{key}' needs an expression. Write 'value' in place of 'do'.")
        if key in node and "raises" in node:
            raise node[key].error(f"a step that raises has no value, so it cannot have '{key}'.")
    fragment = Fragment(
        node.get("do", node.get("value")).strip("\n"),
        is_expression="value" in node,
        gives_value="is" in node or _expects_nothing(node),
        gives_text="shows" in node,
        may_raise="raises" in node,
    )
    if refusal := spec.language.steps.refusal(fragment, node.get("is")):
        raise node.error(refusal)
    return Step(
        fragment,
        value=node.get("is"),
        shows=node.get("shows"),
        prints=node.get("prints"),
        raises=node.get("raises"),
        tolerance=node.get("tolerance", check.get("tolerance", 0.0)),
        match=node.get("match", check.get("match", "tolerant")),
    )
