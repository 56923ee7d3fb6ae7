"""An assignment as its author has it: the spec's own lines, the solution and the labelled class."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader import engine, yamlfile
from grader.checks import find_kind
from grader.checks.authorable import Authorable
from grader.errors import InputError, InternalError
from grader.intake import read_submission
from grader.languages import LANGUAGES
from grader.model import Assignment, Check, Result, Status, Submission
from grader.running.program import Program
from grader.sandbox import Sandbox
from grader.spec import find_spec, load_assignment
from grader.spec.files import FolderFiles, normal_path
from grader.spec.loading import read_beside
from grader.spec.reading import HIDDEN_SUFFIX, SpecReader
from grader.spec.schema import LABELS_SCHEMA
from grader.yamlfile import Node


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

    def locate(self, written: str) -> Path:
        return locate(self.spec, written)

    def beside(self, path: Node) -> Path:
        return self.locate(path.value)

    def solution(self) -> Submission:
        if "solution" not in self.root:
            raise self.root.error("name the model solution, as in 'solution: solution.py'.")
        path = self.beside(self.root["solution"])
        if not path.exists():
            raise self.root["solution"].error(f"there is no file or folder {path}.")
        own = [name for name, known in LANGUAGES.items() if path.suffix in known.suffixes]
        if own and "language" not in self.root and own[0] != self.assignment.language:
            raise self.root["solution"].error(f"add 'language: {own[0]}', as the default is cpp.")
        return read_submission(path, str(path))

    def program(self, sandbox: Sandbox) -> Program:
        return engine.open_program(self.assignment, self.solution(), sandbox)

    def by_kind(self) -> list[tuple[Authorable, list[Check]]]:
        return by_kind(self.assignment)

    def cautions(self, sandbox: Sandbox) -> list[str]:
        """What is allowed, but is more often a slip than meant."""
        solution = self.program(sandbox)
        found = (kind.cautions(checks, solution, self) for kind, checks in self.by_kind())
        return list(dict.fromkeys(caution for cautions in found for caution in cautions))

    def node_of(self, check: Check) -> Node:
        nodes = {node.get("id"): node for node in self.root.each("checks")}
        return nodes.get(check.id) or nodes[check.id.removesuffix(HIDDEN_SUFFIX)]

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


def by_kind(assignment: Assignment) -> list[tuple[Authorable, list[Check]]]:
    groups: dict[str, list[Check]] = {}
    for check in assignment.checks:
        groups.setdefault(check.kind, []).append(check)
    return [(find_kind(name).authorable, checks) for name, checks in groups.items()]


def locate(spec: Path, written: str) -> Path:
    """The path that a spec means, without its '..' where no link makes that matter."""
    path = spec.parent / normal_path(written)
    short = Path(posixpath.normpath(path))
    return short if short.resolve() == path.resolve() else path


def read_spec(spec: Path, pending: Mapping[Path, bytes]) -> SpecReader:
    """Read a spec as it would be once the `pending` files are written."""
    written = {path.resolve(): data for path, data in pending.items()}
    return SpecReader(spec.name, FolderFiles(spec.parent, written), str(spec.parent))


def trusted(result: Result) -> Result:
    """The result, unless it is the grader that failed."""
    for check in result.checks:
        if check.status is Status.ERROR:
            raise InternalError(f"{result.student}: {check.message}")
    return result
