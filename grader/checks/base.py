"""What every kind of check provides, and what it is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Protocol

from grader.errors import InputError
from grader.model import Check, DiffLine, Verdict
from grader.toolchains.workbench import Workbench
from grader.yamlfile import Node, Schema


class SpecContext(Protocol):
    """The spec being loaded. Every file read through it joins the assignment's bundle."""

    @property
    def root(self) -> Node: ...

    def exists(self, path: Node) -> bool: ...

    def read_yaml(self, path: Node, schema: Schema) -> Node: ...

    def read_cases(self, owner: Node, case_schema: Schema) -> list[Node]:
        """The cases under `owner`'s `cases` key, then those in the files under its `fixtures`."""
        ...

    def read_python(self, path: Node) -> "Plugin": ...


class Plugin(Protocol):
    """An instructor's Python file, which is not run until it is needed."""

    @property
    def digest(self) -> str: ...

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


@dataclass
class Judgement:
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    attention: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Replay:
    """One whole case: what the program was given, and its output against the expected."""

    case: str
    about: str
    diff: tuple[DiffLine, ...]
    remarks: tuple[str, ...] = ()


class CheckKind(Protocol):
    """Each module in the table of kinds provides these."""

    # JSON Schema: the `properties` and `required` keys that this kind adds to a check.
    SCHEMA: Mapping[str, Any]

    def load(self, check: Node, spec: SpecContext) -> Sequence[Part]: ...

    def judge(self, checks: Sequence[Check], bench: Workbench) -> Judgement:
        """Give a verdict for each check. They are all visible, or all hidden."""
        ...
