"""The student's bundle: an assignment less its solutions and all that is hidden.

The spec and its cases are written anew from parsed data, as a comment could give something away.
"""

import math
import posixpath
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import yaml

from grader.checks import find_kind
from grader.errors import InputError, InternalError
from grader.model import Assignment, Bundle, Check
from grader.spec import load_bundle, plugins
from grader.spec.files import BundleFiles, normal_path
from grader.spec.reading import SpecReader
from grader.version import FORMAT
from grader.yamlfile import Node

# Named one by one, so that a key added to specs later stays out of kits until it is listed.
_PUBLIC_KEYS = (
    *("format", "name", "title", "language", "files", "limits", "compile_limits"),
    *("submit", "supplied", "build", "main", "prelude", "packages", "encoding"),
)
_SPEC = "spec.yaml"


@dataclass(frozen=True)
class Kit:
    bundle: Bundle
    visible_points: float
    withheld_points: float
    # The Python files inside, by their paths from the author's spec.
    python: tuple[str, ...]
    # What else students can read there that the author may not expect.
    warnings: tuple[str, ...] = ()


def make_kit(assignment: Assignment) -> Kit:
    """A kit that has been loaded again, and found to judge as the visible checks do."""
    visible = {check.id: check for check in assignment.checks if not check.hidden}
    if not visible:
        raise InputError("every check is hidden, so a kit would have nothing to run.")
    writer = _Writer(assignment.bundle)
    root = writer.reader.root
    writer.spec = {key: root.get(key) for key in _PUBLIC_KEYS if key in root}
    for path in [*root.each("supplied"), *([root["prelude"]] if "prelude" in root else [])]:
        writer.copy(path)
    hidden = sum(check.points for check in assignment.checks if check.hidden)
    writer.set("withheld_points", round(assignment.withheld_points + hidden, 2))
    nodes = [node for node in root.each("checks") if node.get("id") in visible]
    writer.set("checks", [writer.check(node, visible[node.get("id")]) for node in nodes])
    bundle = Bundle(writer.add(_SPEC, writer.spec), writer.files)
    packed = _proven(bundle, assignment)
    python, warnings = tuple(sorted(writer.modules)), tuple(dict.fromkeys(writer.warnings))
    return Kit(bundle, packed.max_score, packed.withheld_points, python, warnings)


class _Writer:
    def __init__(self, source: Bundle) -> None:
        self._source = source.files
        self.reader = SpecReader(source.spec, BundleFiles(source.files), "")
        self.reader.assignment()
        self.spec: dict[str, Any] = {}
        self.files: dict[str, bytes] = {}
        self.modules: set[str] = set()
        self.warnings: list[str] = []

    def check(self, node: Node, check: Check) -> dict[str, Any]:
        # A check that has hidden cases shares its points with them.
        return {**find_kind(check.kind).authorable.pack(node, check, self), "points": check.points}

    def add(self, path: str, document: dict[str, Any]) -> str:
        self.files[path] = to_yaml({"format": FORMAT, **document}).encode()
        return path

    def write(self, path: str, data: bytes) -> None:
        self.files[path] = data

    def copy(self, path: Node) -> None:
        for found in self.reader.matching(path):
            self._carry(found.value)

    def copy_all_of(self, check: Node) -> None:
        for path in self.reader.read_for[check.get("id")]:
            self._carry(path)

    def _carry(self, path: str) -> None:
        if self._secret(path) == "solution":
            self.say(f"{path} is in the kit, and it is the model solution, or a part of it.")
        self.files[path] = self._source[path]

    def _secret(self, path: str) -> str | None:
        root = self.reader.root
        secrets = {normal_path(root.get(key)): key for key in ("model", "solution") if key in root}
        return secrets.get(path) or secrets.get(posixpath.dirname(path))

    def python(self, path: Node, role: str) -> str:
        def moved(place: str) -> str:
            return f"{role}/{posixpath.basename(place)}"

        first = normal_path(path.value)
        plugin = plugins.collect(first, self._source.__getitem__, self._source.__contains__)
        for place, text in plugin.sources.values():
            if secret := self._secret(place):
                raise path.error(
                    f"the {role} needs {place}, but the {secret} cannot go in a kit. "
                    "Move what the two share into a file of its own."
                )
            self.files[moved(place)] = text.encode()
            self.modules.add(place)
        return moved(first)

    def say(self, warning: str) -> None:
        self.warnings.append(warning)

    def set(self, key: str, value: Any) -> None:
        self.spec[key] = value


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
    return replace(check, config=find_kind(check.kind).authorable.essence(check.config))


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
