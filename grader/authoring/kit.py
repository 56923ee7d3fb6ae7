"""The student's bundle: an assignment less its solutions and all that is hidden.

The spec and its cases are written anew from parsed data, as a comment could give something away.
"""

import math
import posixpath
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import yaml

from grader.authoring import kit_functions
from grader.checks.base import Plugin
from grader.checks.io import config as io
from grader.checks.transcript import config as transcript
from grader.errors import InputError, InternalError
from grader.model import Assignment, Bundle, Check
from grader.spec import load_bundle, plugins
from grader.spec.reading import SpecReader, normal_path
from grader.version import FORMAT
from grader.yamlfile import Node, Schema

# Named one by one, so that a key added to specs later stays out of kits until it is listed.
_PUBLIC_KEYS = ("format", "name", "title", "language", "files", "limits", "compile_limits")
_CASE_KEYS = ("cases", "fixtures")
_SPEC = "spec.yaml"


@dataclass(frozen=True)
class Kit:
    bundle: Bundle
    visible_points: float
    withheld_points: float
    # The Python files inside, by their paths from the author's spec.
    python: tuple[str, ...]


def make_kit(assignment: Assignment) -> Kit:
    """A kit that has been loaded again, and found to judge as the visible checks do."""
    visible = {check.id: check for check in assignment.checks if not check.hidden}
    if not visible:
        raise InputError("every check is hidden, so a kit would have nothing to run.")
    writer = _Writer(assignment.bundle)
    root = writer.reader.root
    spec = {key: root.get(key) for key in _PUBLIC_KEYS if key in root}
    hidden = sum(check.points for check in assignment.checks if check.hidden)
    spec["withheld_points"] = round(assignment.withheld_points + hidden, 2)
    if any(check.kind == "transcript" for check in visible.values()):
        spec["transcript"] = writer.transcript(root["transcript"])
    nodes = [node for node in root.each("checks") if node.get("id") in visible]
    spec["checks"] = [writer.check(node, visible[node.get("id")]) for node in nodes]
    bundle = Bundle(writer.add(_SPEC, spec), writer.files)
    packed = _proven(bundle, assignment)
    return Kit(bundle, packed.max_score, packed.withheld_points, tuple(sorted(writer.python)))


class _Writer:
    def __init__(self, source: Bundle) -> None:
        self._source = source.files
        self.reader = SpecReader(source.spec, source.files.get, "")
        self.files: dict[str, bytes] = {}
        self.python: list[str] = []

    def add(self, path: str, document: dict[str, Any]) -> str:
        self.files[path] = to_yaml({"format": FORMAT, **document}).encode()
        return path

    def check(self, node: Node, check: Check) -> dict[str, Any]:
        # A check that has hidden cases shares its points with them.
        written = {**_without(node, _CASE_KEYS), "points": check.points}
        cases: list[Any] = []
        if check.kind == "io":
            cases = self._visible_cases(node, io.CASE_SCHEMA)
        elif check.kind == "function":
            cases = kit_functions.cases(check)
            answers = {"answers": {check.id: kit_functions.answers(check)}}
            written["answers"] = self.add(f"answers/{check.id}.yaml", answers)
            written["misconceptions"] = [
                _without(row, ("model",)) for row in node.each("misconceptions")
            ]
            written.pop("model", None)
        if cases:
            written["fixtures"] = self.add(f"cases/{check.id}.yaml", {"cases": cases})
        return written

    def transcript(self, section: Node) -> dict[str, Any]:
        cases = self._visible_cases(section, transcript.CASE_SCHEMA)
        return {
            **_without(section, _CASE_KEYS),
            "referee": self._referee(section["referee"]),
            "fixtures": self.add("transcripts.yaml", {"cases": cases}),
        }

    def _visible_cases(self, owner: Node, schema: Schema) -> list[Any]:
        return [c.value for c in self.reader.read_cases(owner, schema) if not c.get("hidden")]

    def _referee(self, named: Node) -> str:
        def moved(path: str) -> str:
            return f"referee/{posixpath.basename(path)}"

        first, root = normal_path(named.value), self.reader.root
        secrets = {normal_path(root.get(key)): key for key in ("model", "solution") if key in root}
        referee = plugins.collect(first, self._source.__getitem__, self._source.__contains__)
        for path, text in referee.sources.values():
            if secret := secrets.get(path) or secrets.get(posixpath.dirname(path)):
                raise named.error(
                    f"the referee needs {path}, but the {secret} cannot go in a kit. "
                    "Move what the two share into a file of its own."
                )
            self.files[moved(path)] = text.encode()
            self.python.append(path)
        return moved(first)


def _without(node: Node, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in node.value.items() if key not in keys}


def _proven(bundle: Bundle, full: Assignment) -> Assignment:
    try:
        packed = load_bundle(bundle)
    except InputError as error:
        raise InputError(f"this assignment does not fit in a kit: {error}") from None
    visible = [check for check in full.checks if not check.hidden]
    for ours, theirs in zip(packed.checks, visible, strict=True):
        if _essence(ours) != _essence(theirs):
            raise InternalError(f"a kit would not judge '{theirs.id}' as the spec does.")
    return packed


def _essence(check: Check) -> Check:
    """A check, less the ways in which a kit's copy rightly differs."""
    config = check.config
    if check.kind == "function":
        config = kit_functions.essence(config)
    elif check.kind == "transcript":
        referee: Plugin = config.game.referee
        config = replace(config, game=replace(config.game, model=None, referee=referee.digest))
    return replace(check, config=config)


def to_yaml(document: Any) -> str:
    """Text that `yamlfile` reads back as the same values, under any schema."""
    text: str = yaml.serialize(_node(document), allow_unicode=True, width=math.inf)
    return text


def _node(value: Any) -> yaml.Node:
    tag = "tag:yaml.org,2002:"
    if isinstance(value, dict):
        return yaml.MappingNode(f"{tag}map", [(_node(k), _node(v)) for k, v in value.items()])
    if isinstance(value, list | tuple):
        flat = not any(isinstance(item, dict) for item in value)
        return yaml.SequenceNode(f"{tag}seq", list(map(_node, value)), flow_style=flat)
    if isinstance(value, str):
        return yaml.ScalarNode(f"{tag}str", value, style='"')
    if isinstance(value, float):
        # Written out in full, as our reader takes no exponent of three digits.
        digits = format(Decimal(repr(value)), "f")
        return yaml.ScalarNode(f"{tag}float", digits if "." in digits else f"{digits}.0")
    if value is None:
        return yaml.ScalarNode(f"{tag}null", "null")
    return yaml.ScalarNode(f"{tag}{type(value).__name__}", str(value).lower())
