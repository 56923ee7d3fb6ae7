"""The settings of structure checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.base import Part, SpecContext
from grader.syntax.constructs import CONSTRUCTS
from grader.text import listed
from grader.yamlfile import Node

_FUNCTION_NAME = {
    "type": "string",
    "pattern": r"^[^\s().:]+((::|\.)[^\s().:]+)*$",
    "description": "Give a function's name without brackets, such as sqrt or random.randint.",
}
_HEADER_NAME = {"type": "string", "minLength": 1, "description": "A header or a module."}
_CONSTRUCT_NAME = {"type": "string", "enum": list(CONSTRUCTS), "description": "A construct."}


def _list_of(item: Mapping[str, Any], description: str) -> dict[str, Any]:
    return {"type": "array", "items": item, "description": description}


LISTS = {
    "require": _list_of(_CONSTRUCT_NAME, "Constructs that must all appear."),
    "forbid": _list_of(_CONSTRUCT_NAME, "Constructs that must not appear."),
    "require_calls": _list_of(_FUNCTION_NAME, "Functions that must all be called."),
    "forbid_calls": _list_of(_FUNCTION_NAME, "Library functions that must not be called."),
    "require_headers": _list_of(_HEADER_NAME, "Headers or modules that must all be brought in."),
    "forbid_headers": _list_of(_HEADER_NAME, "Headers or modules that must not be brought in."),
}
SCHEMA: Mapping[str, Any] = {
    "properties": {
        "rule": {
            "type": "string",
            "enum": ["functions", "prototypes", "no-globals"],
            "description": "A rule for the whole program: enough functions, prototypes above "
            "main with definitions below it, or no global variables.",
        },
        "at_least": {
            "type": "integer",
            "minimum": 1,
            "description": "How many functions 'rule: functions' needs, counting main.",
        },
        **LISTS,
        "within": {
            **_FUNCTION_NAME,
            "description": "Name one function, without brackets, to look for constructs and calls "
            "only in it and in the student's own functions that it calls. "
            "In Java, a class will do.",
        },
    },
    "required": [],
}


@dataclass(frozen=True)
class Settings:
    rule: str | None = None
    at_least: int = 0
    within: str | None = None
    require: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    require_calls: tuple[str, ...] = ()
    forbid_calls: tuple[str, ...] = ()
    require_headers: tuple[str, ...] = ()
    forbid_headers: tuple[str, ...] = ()


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    language = spec.language
    lists = {key: tuple(dict.fromkeys(check.get(key, ()))) for key in LISTS}
    rule = check.get("rule")
    if not rule and not any(lists.values()):
        raise check.error(f"this check asks nothing. Give it {listed(['rule', *LISTS], 'or')}.")
    if rule == "functions" and "at_least" not in check:
        raise check["rule"].error("'rule: functions' needs a number, such as 'at_least: 4'.")
    if rule != "functions" and "at_least" in check:
        raise check["at_least"].error("'at_least' goes only with 'rule: functions'.")
    if rule == "prototypes" and "prototypes" not in language.features:
        raise check["rule"].error(f"{language.title} has no prototypes.")
    if "within" in check and (rule or lists["require_headers"] or lists["forbid_headers"]):
        raise check["within"].error(
            "'within' goes only with constructs and calls. "
            "Rules and headers are about the whole program, so give them a check of their own."
        )
    for item in (*check.each("require"), *check.each("forbid")):
        known = [name for name in CONSTRUCTS if name in language.syntax.constructs]
        if item.value not in known:
            raise item.error(f"{language.title} has no '{item.value}'. It has {listed(known)}.")
    for suffix in ("", "_calls", "_headers"):
        for item in check.each("require" + suffix):
            is_loop = not suffix and item.value.endswith(("-loop", "comprehension"))
            if item.value in lists["forbid" + suffix] or (is_loop and "loop" in lists["forbid"]):
                raise item.error(f"'{item.value}' is both required and forbidden.")
    return [Part(Settings(rule, check.get("at_least", 0), check.get("within"), **lists))]
