"""An assignment as its author has it: the spec's own lines, the solution and the labelled class."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader import engine, yamlfile
from grader.checks.function import config as function_config
from grader.checks.io import config as io_config
from grader.checks.transcript import config as transcript_config
from grader.errors import InputError, InternalError
from grader.intake import read_submission
from grader.model import Assignment, Check, Result, Status, Submission
from grader.sandbox import Sandbox
from grader.spec import find_spec, load_assignment
from grader.spec.loading import read_beside
from grader.spec.reading import HIDDEN_SUFFIX, SpecReader, normal_path
from grader.spec.schema import LABELS_SCHEMA
from grader.toolchains import LANGUAGES
from grader.toolchains.workbench import Workbench
from grader.yamlfile import Node

_CASE_SCHEMAS = {"io": io_config.CASE_SCHEMA, "function": function_config.CASE_SCHEMA}


@dataclass(frozen=True)
class Example:
    """A labelled submission. Either half may be missing, which is a fault."""

    name: str
    # Where it is, or where it should be.
    path: Path
    label: Node | None

    def read(self) -> Submission:
        return read_submission(self.path, str(self.path))


@dataclass(frozen=True)
class Workspace:
    spec: Path
    reader: SpecReader
    assignment: Assignment

    @classmethod
    def open(cls, name_or_path: str, *, allow_unrecorded: bool = False) -> "Workspace":
        spec = find_spec(name_or_path)
        if spec.suffix == ".kit" or (read_beside(spec, spec.name) or b"").startswith(b"PK"):
            raise InputError(f"{spec} is a kit, which has no model solution. Name its spec.")
        assignment = load_assignment(name_or_path, allow_unrecorded=allow_unrecorded)
        return cls(spec, read_spec(spec, {}), assignment)

    @property
    def root(self) -> Node:
        return self.reader.root

    def beside(self, path: Node) -> Path:
        return locate(self.spec, path.value)

    def solution(self) -> Submission:
        if "solution" not in self.root:
            raise self.root.error("name the model solution, as in 'solution: solution.py'.")
        path = self.beside(self.root["solution"])
        if not path.exists():
            raise self.root["solution"].error(f"there is no file or folder {path}.")
        own = [name for name, facts in LANGUAGES.items() if path.suffix in facts.suffixes]
        if own and "language" not in self.root and own[0] != self.assignment.language:
            raise self.root["solution"].error(f"add 'language: {own[0]}', as the default is cpp.")
        return read_submission(path, str(path))

    def bench(self, sandbox: Sandbox) -> Workbench:
        return engine.open_workbench(self.assignment, self.solution(), sandbox)

    def checks(self, kind: str) -> list[Check]:
        return [check for check in self.assignment.checks if check.kind == kind]

    def node_of(self, check: Check) -> Node:
        nodes = {node.get("id"): node for node in self.root.each("checks")}
        return nodes.get(check.id) or nodes[check.id.removesuffix(HIDDEN_SUFFIX)]

    def case_nodes(self, check: Check) -> list[Node]:
        """Where each of a check's cases is written, in the order that its settings hold them."""
        if check.kind == "transcript":
            nodes = self.reader.read_cases(self.root["transcript"], transcript_config.CASE_SCHEMA)
            return [node for node in nodes if check.hidden or not node.get("hidden")]
        owner = self.node_of(check)
        return [
            node
            for node in self.reader.read_cases(owner, _CASE_SCHEMAS[check.kind])
            if bool(owner.get("hidden") or node.get("hidden")) == check.hidden
            and node.get("function", owner.get("function")) == owner.get("function")
        ]

    def path_of(self, node: Node) -> Path:
        """The file that holds a node."""
        folder = str(self.spec.parent)
        return next(
            locate(self.spec, path)
            for path in self.assignment.bundle.files
            if posixpath.normpath(posixpath.join(folder, path)) == node.file
        )

    def examples(self) -> Iterator[Example]:
        for entry in self.root.each("classes"):
            folder, file = self.beside(entry["folder"]), self.beside(entry["labels"])
            if not file.is_file():
                raise entry["labels"].error(f"there is no file {file}.")
            labels = yamlfile.load(file.read_bytes(), str(file), LABELS_SCHEMA)
            listing = sorted(folder.iterdir()) if folder.is_dir() else []
            present = {
                path.name if path.is_dir() or path.name in labels else path.stem: path
                for path in listing
                if not path.name.startswith((".", "__")) and path != file
            }
            for name in dict.fromkeys([*labels.value, *present]):
                if name != "format":
                    label = labels[name] if name in labels.value else None
                    yield Example(name, present.get(name, folder / name), label)


def locate(spec: Path, written: str) -> Path:
    """The path that a spec means, without its '..' where no link makes that matter."""
    path = spec.parent / normal_path(written)
    short = Path(posixpath.normpath(path))
    return short if short.resolve() == path.resolve() else path


def read_spec(spec: Path, pending: Mapping[Path, bytes]) -> SpecReader:
    """Read a spec as it would be once the `pending` files are written."""

    def fetch(path: str) -> bytes | None:
        return pending.get(locate(spec, path)) or read_beside(spec, path)

    return SpecReader(spec.name, fetch, str(spec.parent))


def trusted(result: Result) -> Result:
    """The result, unless it is the grader that failed."""
    for check in result.checks:
        if check.status is Status.ERROR:
            raise InternalError(f"{result.student}: {check.message}")
    return result
