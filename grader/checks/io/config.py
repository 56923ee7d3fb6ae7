"""The settings of io checks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from grader.checks.base import Part, SpecContext
from grader.checks.cases import (
    CASE_KEYS,
    PARTIAL_CREDIT,
    TOLERANCE,
    by_visibility,
    case_keys,
    case_names,
    object_schema,
    seed_of,
)
from grader.yamlfile import Node

_FILES = {"type": "object", "additionalProperties": {"type": "string"}}
_MATCHING = {
    "match": {
        "type": "string",
        "enum": ["tolerant", "exact", "numeric", "regex"],
        "description": "How output is compared. Default: tolerant, or numeric given a tolerance.",
    },
    "tolerance": TOLERANCE,
    "only_lines_with": {
        "type": "array",
        "items": {"type": "string", "pattern": r"\w", "description": "Give a word or a number."},
        "description": "Compare only the lines that hold one of these phrases. Default: all.",
    },
    "prompts": {
        "type": "string",
        "enum": ["ignore", "compare"],
        "description": "Whether 'stdout' may leave out prompts. Default: ignore, unless exact.",
    },
}
CASE_SCHEMA = object_schema(
    [],
    **CASE_KEYS,
    **_MATCHING,
    stdin={"type": "string", "description": "What is typed. A last line end is added."},
    args={"type": "array", "items": {"type": "string"}, "description": "Command-line arguments."},
    files={**_FILES, "description": "Files that the program finds in its folder, by name."},
    draws={"type": "array", "items": {"type": "integer"}, "description": "Its random values."},
    stdout={"type": "string", "description": "The right output. `grader record` fills it in."},
    exit_status={"type": "integer", "minimum": 0, "maximum": 255, "description": "Default: any."},
    files_out={
        "type": "object",
        "additionalProperties": {"type": ["string", "null"]},
        "description": "The right contents of files that it writes. Leave one empty to record it.",
    },
)
SCHEMA = {
    "properties": {
        **_MATCHING,
        "random": object_schema(
            ["min", "max"],
            "The range of the values under 'draws'.",
            min={"type": "integer"},
            max={"type": "integer"},
        ),
        "partial_credit": PARTIAL_CREDIT,
        **case_keys(CASE_SCHEMA),
    },
    "required": [],
}
_RESERVED = {"plan", "program", "stream", ".grader", "__program__.py"}


@dataclass(frozen=True)
class Matching:
    mode: str = "tolerant"
    tolerance: float = 0.0
    ignore_prompts: bool = True
    only_lines_with: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    name: str
    about: str
    stdin: str
    arguments: tuple[str, ...]
    files: Mapping[str, str]
    draws: tuple[int, ...]
    # The least and the greatest value that a draw may have.
    span: tuple[int, int]
    seed: int
    matching: Matching
    stdout: str | None
    exit_status: int | None
    files_out: Mapping[str, str | None]
    # How the draws are scripted for the program in hand: see steering.py.
    steering: str = ""


@dataclass(frozen=True)
class Config:
    cases: tuple[Case, ...]
    partial_credit: float


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    nodes = spec.read_cases(check, CASE_SCHEMA)
    if not nodes:
        raise check.error("a check of kind 'io' needs 'cases' or 'fixtures'.")
    span = check.get("random", {"min": 0, "max": 1})
    if not 0 < span["max"] - span["min"] < 2**31:
        raise check["random"].error("'max' must be above 'min', by less than 2**31.")
    names = case_names(nodes, check.get("id"))
    cases = [
        _case(node, name, check, (span["min"], span["max"]))
        for node, name in zip(nodes, names, strict=True)
    ]
    unrecorded = None
    for node, case in zip(nodes, cases, strict=True):
        expects = case.stdout is not None or case.exit_status is not None or case.files_out
        if not expects or None in case.files_out.values():
            unrecorded = unrecorded or node.error("this case has no expected output yet.")
    parts = []
    for hidden, chosen in by_visibility(check, nodes):
        own = tuple(cases[index] for index in chosen)
        words = {w for case in own for w in re.findall(r"[A-Za-z]{4,}", case.stdout or "")}
        config = Config(own, check.get("partial_credit", 0))
        landmarks = () if hidden else tuple(sorted(words)[:200])
        parts.append(Part(config, hidden, len(own), landmarks, unrecorded))
    return parts


def _case(node: Node, name: str, check: Node, span: tuple[int, int]) -> Case:
    for draw in node.each("draws"):
        if "random" not in check:
            raise draw.error("'draws' needs their range on the check: random: {min: 1, max: 6}.")
        if not span[0] <= draw.value <= span[1]:
            raise draw.error(f"{draw.value} is not from {span[0]} to {span[1]}.")
    for key in ("files", "files_out"):
        for file in node.get(key, {}):
            path = PurePosixPath(file)
            if path.is_absolute() or ".." in path.parts or str(path) != file or not path.parts:
                raise node[key][file].error(
                    f"'{file}' must be a plain name in the program's folder."
                )
            if any(str(folder) in node.get(key) for folder in path.parents):
                raise node[key][file].error(f"a part of '{file}' is both a file and a folder.")
            if path.parts[0] in _RESERVED:
                raise node[key][file].error(f"the grader uses the name '{file}' itself.")
    for argument in node.each("args"):
        if "\0" in argument.value:
            raise argument.error("an argument cannot hold a NUL character.")
    matching = _matching(node, check)
    if matching.mode == "regex":
        patterns = [node["stdout"]] if "stdout" in node else []
        for pattern in [*patterns, *(node["files_out"][f] for f in node.get("files_out", {}))]:
            try:
                re.compile(pattern.value or "")
            except re.error as error:
                raise pattern.error(f"this is not a regular expression: {error}.") from None
    typed = node.get("stdin", "")
    return Case(
        name=name,
        about=node.get("about", ""),
        stdin=typed + "\n" * (not typed.endswith("\n") and "stdin" in node),
        arguments=tuple(node.get("args", ())),
        files=node.get("files", {}),
        draws=tuple(node.get("draws", ())),
        span=span,
        seed=seed_of(repr((typed, node.get("args"), node.get("draws")))),
        matching=matching,
        stdout=node.get("stdout"),
        exit_status=node.get("exit_status"),
        files_out={name: text or None for name, text in node.get("files_out", {}).items()},
    )


def _matching(node: Node, check: Node) -> Matching:
    given = {key: owner.get(key) for owner in (check, node) for key in _MATCHING if key in owner}
    mode = given.get("match", "numeric" if "tolerance" in given else "tolerant")
    prompts = given.get("prompts", "compare" if mode == "exact" else "ignore")
    phrases = tuple(given.get("only_lines_with", ()))
    return Matching(mode, given.get("tolerance", 1e-6), prompts == "ignore", phrases)
