"""The JSON Schemas of specs and fixtures. `python -m grader.spec.schema specs` publishes them."""

import functools
import json
import sys
from pathlib import Path
from typing import Any

from grader.checks import KINDS, find_kind
from grader.checks.cases import NAME_PATTERN, NAME_RULE, object_schema
from grader.languages import LANGUAGES
from grader.spec import building

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_NAME = {"type": "string", "pattern": NAME_PATTERN, "description": NAME_RULE}
_FORMAT = {"type": "integer", "const": 1, "description": "The version of this file's format."}
_TEXTS = {"type": "array", "items": {"type": "string"}}


def _text(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


def _limits(description: str) -> dict[str, Any]:
    def bound(kind: str, least: float, most: float) -> dict[str, Any]:
        return {"type": kind, "minimum": least, "maximum": most}

    return object_schema(
        [],
        description,
        cpu_seconds=bound("number", 0.05, 600),
        wall_seconds=bound("number", 0.1, 6000),
        memory_mb=bound("integer", 16, 65536),
        output_kb=bound("integer", 1, 16384),
        disk_mb=bound("integer", 1, 4096),
        processes=bound("integer", 1, 1024),
    )


_CHECK_KEYS = {
    "id": _NAME,
    "kind": {"type": "string", "enum": list(KINDS)},
    "title": _text("What holds when it passes, as a plain sentence. Default: the id."),
    "points": {"type": "number", "minimum": 0, "maximum": 1e6, "description": "Default: 1."},
    "hint": _text("Shown to a student who fails it."),
    "requires": {**_TEXTS, "description": "Earlier checks that must pass before it counts."},
    "hidden": {"type": "boolean", "description": "Keep this check from students."},
}
LABELS_SCHEMA = {
    "type": "object",
    "description": "The verdicts that each example submission must get, by folder name.",
    "properties": {"format": _FORMAT},
    "additionalProperties": object_schema(
        ["loses"],
        loses={**_TEXTS, "description": "Checks that must not pass."},
        may_lose={**_TEXTS, "description": "Checks that may go either way."},
        why=_text("What the program does."),
    ),
}


def _check_schema() -> dict[str, Any]:
    branches = []
    for name in KINDS:
        own = find_kind(name).schema
        whole = object_schema(own.get("required", []), **_CHECK_KEYS, **own["properties"])
        condition = {"properties": {"kind": {"const": name}}, "required": ["kind"]}
        branches.append({"if": condition, "then": whole})
    return {
        "type": "object",
        "properties": _CHECK_KEYS,
        "required": ["id", "kind"],
        "allOf": branches,
    }


@functools.cache
def spec_schema() -> dict[str, Any]:
    return object_schema(
        ["format", "name", "checks"],
        "An assignment. Paths are relative to this file.",
        format=_FORMAT,
        name=_NAME,
        title=_text("Also picks the gradebook's column. Default: the name."),
        language={"type": "string", "enum": list(LANGUAGES), "description": "Default: cpp."},
        files={**_TEXTS, "description": "Name patterns that mark the program among several."},
        **building.KEYS,
        handout=_text("The assignment as students read it, in Markdown."),
        starter=_text("A file that students start from."),
        solution=_text("The model solution: a file or a folder."),
        model=_text("A Python file that models the rules."),
        classes={
            "type": "array",
            "description": "Example submissions, for `grader verify`.",
            "items": object_schema(
                ["folder", "labels"],
                folder=_text("Holds one submission for each label."),
                labels=_text("The file of labels."),
            ),
        },
        waivers={
            "type": "array",
            "description": "Mutants that `grader audit` may let survive.",
            "items": object_schema(
                ["function", "from", "to", "reason"],
                function=_text("The function that holds the change."),
                reason=_text("Why no check need catch it."),
                to=_text("The source text after the change."),
                **{"from": _text("The source text before the change.")},
            ),
        },
        withheld_points={
            "type": "number",
            "minimum": 0,
            "description": "Points of hidden checks that are left out. `grader pack` sets it.",
        },
        limits=_limits("What one run, or one call of a function, may use."),
        compile_limits=_limits("What the compiler may use."),
        **{key: own for name in KINDS for key, own in find_kind(name).sections.items()},
        checks={"type": "array", "items": _check_schema(), "minItems": 1},
    )


def published() -> dict[str, str]:
    """The text of each schema file, by name."""
    schemas = {
        "spec": spec_schema(),
        **{file: own for name in KINDS for file, own in find_kind(name).file_schemas.items()},
        "labels": LABELS_SCHEMA,
    }
    return {
        f"{name}.schema.json": json.dumps({**_DIALECT, **schema}, indent=1) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for file, text in published().items():
        Path(sys.argv[1], file).write_text(text)
