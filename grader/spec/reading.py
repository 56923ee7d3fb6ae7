"""Reading a spec, and all that it names, into an `Assignment`."""

import hashlib
import posixpath
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from grader import yamlfile
from grader.checks import find_kind
from grader.checks.base import Part, Plugin
from grader.checks.cases import fixture_schema
from grader.errors import InputError
from grader.languages import DEFAULT_LANGUAGE, LANGUAGES
from grader.model import Assignment, Bundle, Check, Limits, Rubric
from grader.spec import building, plugins
from grader.spec.files import SpecFiles, expand, is_pattern, normal_path
from grader.spec.schema import spec_schema
from grader.text import decode, did_you_mean, is_encoding
from grader.yamlfile import Node, Schema

COMPILE_LIMITS = Limits(10, 100, memory_mb=2048, output_kb=256, disk_mb=128, processes=64)
_WALL_PER_CPU_SECOND = 10
HIDDEN_SUFFIX = "-hidden"


class SpecReader:
    def __init__(self, spec: str, files: SpecFiles, shown_folder: str) -> None:
        self._spec = spec
        self._source = files
        self._shown_folder = shown_folder
        self._files: dict[str, bytes] = {}
        self._documents: dict[tuple[str, str], Node] = {}
        self._reading_for = ""
        # All that the assignment depends on besides its bundle.
        self.listings: dict[str, list[str]] = {}
        self.absent: set[str] = set()
        self.plugins: list[plugins.BundledPlugin] = []
        # The paths that were read for each check, by its id.
        self.read_for: dict[str, set[str]] = defaultdict(set)
        self.earlier: list[Check] = []
        self.root = yamlfile.load(self._read(spec), self._shown(spec), spec_schema())
        if is_encoding(named := self.root.get("encoding", "")):
            self.root = yamlfile.load(self._read(spec), self._shown(spec), spec_schema(), named)
        self.language = LANGUAGES[self.root.get("language", DEFAULT_LANGUAGE)]

    def _shown(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self._shown_folder, path))

    def _read(self, path: str) -> bytes:
        self._files[path] = self._files.get(path) or self._source.read(path) or b""
        self.read_for[self._reading_for].add(path)
        return self._files[path]

    def _is_there(self, path: str) -> bool:
        if path not in self._files and self._source.read(path) is None:
            self.absent.add(path)
        return path not in self.absent

    def _names_in(self, folder: str) -> list[str]:
        if folder not in self.listings:
            self.listings[folder] = self._source.names_in(folder)
        return self.listings[folder]

    def _locate(self, path: Node) -> str:
        place = normal_path(path.value)
        if not self._is_there(place):
            folder, name = posixpath.split(place)
            advice = did_you_mean(name, self._source.names_in(folder or "."))
            raise path.error(f"there is no file {self._shown(place)}.{advice}")
        return place

    def exists(self, path: Node) -> bool:
        return self._is_there(normal_path(path.value))

    def read_bytes(self, path: Node) -> bytes:
        return self._read(self._locate(path))

    def read_text(self, path: Node) -> str:
        return decode(self.read_bytes(path), self.root.get("encoding"))[0]

    def matching(self, pattern: Node) -> list[Node]:
        written = normal_path(pattern.value)
        found = [] if self._is_there(written) else expand(written, self._names_in)
        if not found and not self._is_there(written) and is_pattern(written):
            raise pattern.error(f"no file matches {self._shown(written)}.")
        return [replace(pattern, value=path) for path in found or [self._locate(pattern)]]

    def read_yaml(self, path: Node, schema: Schema) -> Node:
        place = self._locate(path)
        key = place, repr(schema)
        if key not in self._documents:
            self._documents[key] = yamlfile.load(
                self._read(place), self._shown(place), schema, self.root.get("encoding")
            )
        return self._documents[key]

    def read_cases(self, owner: Node, case_schema: Schema) -> list[Node]:
        single = isinstance(owner.get("fixtures"), str)
        cases = owner.each("cases")
        for path in [owner["fixtures"]] if single else owner.each("fixtures"):
            cases += self.read_yaml(path, fixture_schema(case_schema)).each("cases")
        return cases

    def read_python(self, path: Node) -> Plugin:
        self.plugins.append(plugins.collect(self._locate(path), self._read, self._is_there))
        return self.plugins[-1]

    def assignment(self, allow_unrecorded: bool = False) -> Assignment:
        root = self.root
        checks = self.earlier = []
        landmarks: set[str] = set()
        case_files: set[str] = set()
        student_files: set[str] = set()
        settings, supplied = building.read_settings(self), building.read_supplied(self)
        for node in root.each("checks"):
            kind, self._reading_for = find_kind(node.get("kind")), node.get("id")
            if kind.needs and kind.needs not in self.language.features:
                raise node["kind"].error(f"there is no such check for {self.language.title}.")
            parts = kind.load(node, self)
            for part in parts:
                landmarks.update(() if part.hidden or node.get("hidden") else part.landmarks)
                case_files |= part.case_files
                student_files.update(part.student_files)
                if part.unrecorded and not allow_unrecorded:
                    advice = f"Fill it in with: grader record {self._shown(self._spec)}"
                    raise InputError(f"{part.unrecorded} {advice}")
            checks += _checks(node, parts, checks)
        assignment = Assignment(
            name=root.get("name"),
            title=root.get("title", root.get("name")),
            language=self.language.name,
            checks=tuple(checks),
            bundle=Bundle(self._spec, dict(self._files)),
            limits=_limits(Limits(), root.get("limits", {})),
            compile_limits=_limits(COMPILE_LIMITS, root.get("compile_limits", {})),
            preferred_files=tuple(root.get("files", ())),
            landmarks=tuple(sorted(landmarks)),
            withheld_points=root.get("withheld_points", 0),
            submit=tuple(root.get("submit", ())),
            optional_files=tuple(sorted(student_files)),
            supplied=supplied,
            build=settings,
            encoding=root.get("encoding"),
            case_files=frozenset(case_files),
        )
        judged = [(check.id, check.kind, check.hidden, check.config) for check in checks]
        inputs = assignment.language, assignment.limits, assignment.compile_limits, judged
        return replace(assignment, judging_digest=hashlib.sha256(repr(inputs).encode()).hexdigest())


def _limits(defaults: Limits, given: dict[str, Any]) -> Limits:
    cpu = given.get("cpu_seconds", defaults.cpu_seconds)
    return replace(defaults, **{"wall_seconds": max(cpu, 1) * _WALL_PER_CPU_SECOND, **given})


def _checks(node: Node, parts: Sequence[Part], earlier: Sequence[Check]) -> list[Check]:
    """One check, or a visible one and its hidden twin, which share the points."""
    known = {check.id: check for check in earlier}
    title = node.get("title", node.get("function", node.get("id")))
    points = node.get("points", 1)
    first_share = round(points * parts[0].weight / sum(part.weight for part in parts), 2)
    made = []
    for part, is_twin in zip(parts, (False, True), strict=False):
        check = Check(
            id=node.get("id") + HIDDEN_SUFFIX * is_twin,
            title=title + " (hidden cases)" * is_twin,
            kind=node.get("kind"),
            points=round(points - first_share, 2) if is_twin else first_share,
            config=part.config,
            hidden=part.hidden or node.get("hidden", False),
            hint=node.get("hint"),
            requires=tuple(node.get("requires", ())),
        )
        if check.id in known:
            raise node["id"].error(f"there is already a check with the id '{check.id}'.")
        for required in node.each("requires"):
            if required.value not in known:
                advice = did_you_mean(required.value, known)
                raise required.error(f"no earlier check has the id '{required.value}'.{advice}")
            if isinstance(known[required.value].config, Rubric):
                raise required.error("a check cannot require one that is marked by hand.")
            if known[required.value].hidden and not check.hidden:
                raise required.error("a visible check cannot require a hidden one.")
        made.append(check)
    return made
