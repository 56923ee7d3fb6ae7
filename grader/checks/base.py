"""What every kind of check provides, and what it is given."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

from grader.errors import InputError
from grader.languages.base import Language, Variant
from grader.model import Check, DiffLine, Verdict
from grader.running.program import Program
from grader.yamlfile import Node, Schema

if TYPE_CHECKING:
    from grader.checks.authorable import Authorable


class SpecContext(Protocol):
    """The spec being loaded. Every file read through it joins the assignment's bundle."""

    @property
    def root(self) -> Node: ...

    @property
    def language(self) -> Language: ...

    @property
    def earlier(self) -> Sequence[Check]:
        """The checks above the one that is being loaded."""
        ...

    def exists(self, path: Node) -> bool: ...

    def read_bytes(self, path: Node) -> bytes: ...

    def read_text(self, path: Node) -> str: ...

    def matching(self, pattern: Node) -> list[Node]:
        """The path of each file that a name, a folder or a wildcard means: one or more."""
        ...

    def read_yaml(self, path: Node, schema: Schema) -> Node: ...

    def read_cases(self, owner: Node, case_schema: Schema) -> list[Node]:
        """The cases under `owner`'s `cases` key, then those in the files under its `fixtures`."""
        ...

    def read_python(self, path: Node) -> "Plugin": ...


class Plugin(Protocol):
    """An instructor's Python file, which is not run until it is needed."""

    @property
    def digest(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def sources(self) -> Mapping[str, tuple[str, str]]:
        """The path and text of this module and of those that it imports, by module name."""
        ...

    def module(self) -> ModuleType: ...


@dataclass(frozen=True)
class Part:
    """A check's settings. A check with visible and hidden cases loads as two parts."""

    config: Any
    hidden: bool = False
    # This part's share of the check's points, relative to the other part's.
    weight: float = 1.0
    # Words that a program for this check is likely to hold, which tell it from other programs.
    landmarks: tuple[str, ...] = ()
    # Set where an expected result is still to be recorded.
    unrecorded: InputError | None = None
    # The files that its cases give the program, or expect from it.
    case_files: frozenset[str] = frozenset()
    # The student's files that it needs besides the program, which join its sources if handed in.
    student_files: tuple[str, ...] = ()


@dataclass
class Judgement:
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    attention: list[str] = field(default_factory=list)
    # The ids of failed checks whose messages already name the cause.
    understood: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Replay:
    """One whole case: what the program was given, and its output against the expected."""

    case: str
    about: str
    diff: tuple[DiffLine, ...]
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Replayable:
    case_names: Callable[[Check], Sequence[str]]
    # None if these checks have no case of that name.
    replay: Callable[[Sequence[Check], Program, str], Replay | None]
    # Whether a name means the same case in every check.
    shares_cases: bool = False


@dataclass(frozen=True)
class CheckKind:
    """What the package of each kind gives as `KIND`."""

    package: str
    # JSON Schema: the `properties` and `required` keys that this kind adds to a check.
    schema: Schema
    load: Callable[[Node, SpecContext], Sequence[Part]]
    # Gives a verdict for each check. They are all visible, or all hidden.
    judge: Callable[[Sequence[Check], Program], Judgement]
    replayable: Replayable | None = None
    # The feature that a language must have for it.
    needs: str | None = None
    # The schemas of its top-level keys in a spec, and of its own files, by name.
    sections: Mapping[str, Schema] = field(default_factory=dict)
    file_schemas: Mapping[str, Schema] = field(default_factory=dict)
    # Makes what all submissions share, given a program with no sources. It raises a
    # `GraderError`, with the fix, if a tool is missing.
    prepare: Callable[[Sequence[Check], Program], None] | None = None
    # How the whole assignment builds, given all its checks, if this kind has a say in that.
    variant: Callable[[Sequence[Check], Language], Variant] | None = None
    # What a CI machine must install for a check: Debian's packages, and Python's.
    system_packages: Callable[[Check], Sequence[str]] = lambda check: ()
    python_packages: Callable[[Check], Sequence[str]] = lambda check: ()

    @property
    def authorable(self) -> "Authorable":
        """From the package's `authoring.py`, which grading never loads."""
        part: Authorable = importlib.import_module(f"{self.package}.authoring").AUTHORABLE
        return part
