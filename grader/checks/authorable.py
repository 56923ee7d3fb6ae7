"""What a kind of check does for `new`, `record`, `verify`, `audit` and kits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any, Protocol

from grader.checks.base import SpecContext
from grader.errors import InputError
from grader.languages.base import Build
from grader.model import Assignment, Check
from grader.running.program import Program
from grader.yamlfile import Node

UNCHANGED = "Nothing was changed."
# Far from the numbers of the seeded runs that grading makes.
FIRST_FRESH_SEED = 2**40


class Source(Protocol):
    """An assignment as its author has it."""

    @property
    def spec(self) -> Path: ...

    @property
    def reader(self) -> SpecContext: ...

    @property
    def assignment(self) -> Assignment: ...

    def node_of(self, check: Check) -> Node: ...

    def locate(self, written: str) -> Path:
        """Where a path in the spec leads."""
        ...


class Recorder(Protocol):
    """Collects what `record` will write."""

    @property
    def source(self) -> Source: ...

    def wanted(self, node: Node, missing: bool, agrees: bool, may_rewrite: bool = True) -> bool:
        """Whether to write an expectation, which is then counted."""
        ...

    def set(self, node: Node, key: str, value: Any) -> None: ...

    def write(self, path: Path, data: bytes) -> None: ...

    def say(self, remark: str) -> None: ...


class KitWriter(Protocol):
    @property
    def reader(self) -> SpecContext: ...

    def add(self, path: str, document: dict[str, Any]) -> str:
        """Write a YAML file, and return its path."""
        ...

    def write(self, path: str, data: bytes) -> None: ...

    def copy(self, path: Node) -> None:
        """Carry over the files that a path, a folder or a pattern in the spec means."""
        ...

    def copy_all_of(self, check: Node) -> None:
        """Carry over every file that was read as this check loaded."""
        ...

    def python(self, path: Node, role: str) -> str:
        """Carry over an instructor's module and those it imports, and return its new path."""
        ...

    def set(self, key: str, value: Any) -> None:
        """Set a top-level key of the kit's spec."""
        ...

    def say(self, warning: str) -> None:
        """Tell the author of something that students will be able to read."""
        ...


class Probe(Protocol):
    """Inputs that no check uses, with what the model solution does on them.

    They tell a mutant that the checks missed from one that makes no difference.
    """

    @property
    def size(self) -> int:
        """How many inputs it holds."""
        ...

    def difference(self, program: Program) -> str | None:
        """An input on which this program departs from the solution, in words."""
        ...


class Reach(IntEnum):
    """How much of a solution the checks of a kind run."""

    NOTHING = 0
    FUNCTIONS = 1
    PROGRAM = 2


@dataclass(frozen=True)
class Draft:
    """First checks for a solution."""

    lines: Sequence[str]
    summary: str
    remarks: Sequence[str] = ()


class Authorable:
    """Each method is given all the checks of its kind. As it stands, it suits one with no cases."""

    reach = Reach.NOTHING
    # False if it may fail a mutant for its looks, which would hide that no case catches it.
    judges_mutants = True
    # `new` asks the kinds for a draft in this order. None for one that makes no draft.
    draft_order: int | None = None

    def draft(self, solution: Program, chosen: bool) -> Draft | None:
        """None if another kind suits the solution better, unless the author has `chosen` this."""
        return None

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        """Raises `InputError` if the solution cannot answer a case."""

    def verify(
        self, checks: Sequence[Check], solution: Program, source: Source
    ) -> tuple[int, list[str]]:
        """How many cases were held to something besides the solution, and the faults found."""
        return 0, []

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        """What is allowed, but is more often a slip than meant."""
        return ()

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        return ()

    def called(self, checks: Sequence[Check]) -> set[str] | None:
        """The only functions that these checks call, if that is known."""
        return None if self.reach else set()

    def spared(self, checks: Sequence[Check]) -> set[str]:
        """The names of the solution's files that are no part of its program, to mutate."""
        return set()

    def hurried(self, config: Any) -> Any:
        """Settings for a quick first look at a mutant. What fails under them must fail in full."""
        return config

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        """A visible check as a kit holds it."""
        kit.copy_all_of(node)
        return dict(node.value)

    def essence(self, config: Any) -> object:
        """Settings, less the ways in which a kit's copy rightly differs."""
        return config


def built(build: Build) -> Build:
    if build.error:
        raise InputError(f"the model solution does not build. {UNCHANGED}\n{build.error.message}")
    return build


def without(node: Node, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in node.value.items() if key not in keys}


def on_side_of(check: Check, owner: Node, cases: Iterable[Node]) -> list[Node]:
    """The cases that went to this check, and not to its visible or hidden twin."""
    return [c for c in cases if bool(owner.get("hidden") or c.get("hidden")) == check.hidden]
