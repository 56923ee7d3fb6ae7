"""What the kinds that have cases share: schema fragments, names, and splitting off hidden cases."""

import hashlib
from collections.abc import Sequence
from typing import Any

from grader.yamlfile import Node, Schema

NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,79}$"
NAME_RULE = "Use letters, digits, '-', '_' and '.', with no spaces."

CASE_KEYS: dict[str, Any] = {
    "name": {"type": "string", "pattern": NAME_PATTERN, "description": NAME_RULE},
    "about": {"type": "string", "description": "What this case is there to show."},
    "hidden": {"type": "boolean", "description": "Keep this case from students."},
}
PARTIAL_CREDIT: dict[str, Any] = {
    "type": "number",
    "minimum": 0,
    "maximum": 1,
    "description": "The share of the points still open to a program with some wrong answers.",
}
TOLERANCE: dict[str, Any] = {
    "type": "number",
    "minimum": 0,
    "description": "How far a number may be from the expected one.",
}


def object_schema(
    required: Sequence[str], description: str = "", /, **properties: Any
) -> dict[str, Any]:
    """The schema of a mapping that has no other keys."""
    described = {"description": description} if description else {}
    return {
        "type": "object",
        **described,
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def case_keys(case_schema: Schema) -> dict[str, Any]:
    return {
        "cases": {"type": "array", "items": case_schema, "description": "Cases, written in place."},
        "fixtures": {
            "type": ["string", "array"],
            "items": {"type": "string"},
            "description": "One or more files of cases, relative to the spec.",
        },
    }


def fixture_schema(case_schema: Schema) -> dict[str, Any]:
    cases = {"type": "array", "items": case_schema}
    return object_schema(["format", "cases"], format={"type": "integer", "const": 1}, cases=cases)


def case_names(cases: Sequence[Node], prefix: str) -> list[str]:
    """Unnamed cases are numbered, hidden ones apart, so removing those renames no other."""
    names: list[str] = []
    counts = {False: 0, True: 0}
    for case in cases:
        hidden = case.get("hidden", False)
        counts[hidden] += 1
        name = case.get("name", f"{prefix}-{'hidden-' * hidden}{counts[hidden]}")
        if name in names:
            raise case.error(f"there is already a case named '{name}'.")
        names.append(name)
    return names


def by_visibility(check: Node, cases: Sequence[Node]) -> list[tuple[bool, list[int]]]:
    """The positions of the visible cases and of the hidden ones, leaving out an empty group."""
    hidden = [check.get("hidden", False) or case.get("hidden", False) for case in cases]
    groups = [
        (side, [i for i, flag in enumerate(hidden) if flag == side]) for side in (False, True)
    ]
    return [group for group in groups if group[1]]


def seed_of(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def behaviour_of(wrong_answers: object) -> str:
    """A short name for a set of wrong answers, which must have a stable `repr`."""
    return hashlib.sha256(repr(wrong_answers).encode(errors="replace")).hexdigest()[:12]


def close_enough(expected: float, actual: float, tolerance: float) -> bool:
    try:
        # The slack keeps a difference of exactly the tolerance inside it.
        return expected == actual or abs(expected - actual) <= tolerance * (1 + 1e-9)
    except OverflowError:
        return False
