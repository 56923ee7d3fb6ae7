"""The optional parts that judge source without running it: `warnings.py` and `style.py`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from grader.languages.base import BuildPlan, Remark, Toolchain
from grader.languages.parts import LanguagePart
from grader.model import Limits, SourceFile

if TYPE_CHECKING:
    from grader.sandbox import Sandbox


@dataclass(frozen=True)
class Workshop:
    """A program's files, and the means to run a tool on them."""

    plan: BuildPlan
    toolchain: Toolchain
    sandbox: Sandbox
    limits: Limits


@dataclass(frozen=True)
class Complaints:
    # Each message is bare, such as "unused variable 'n'". Only the student's own files have any.
    remarks: tuple[Remark, ...] = ()
    # Why the source could not be judged, if that is the student's fault.
    error: Remark | None = None
    # False if the machine may have decided the outcome.
    repeatable: bool = True


class Warnings(LanguagePart, ABC):
    """What the language's own compiler warns of. `warnings.py`."""

    default_flags: ClassVar[tuple[str, ...]] = ()
    # Whether a file of tests compiles without its framework and the code that it tests.
    reads_tests: ClassVar[bool] = False

    @abstractmethod
    def refusal(self, flags: Sequence[str], workshop: Workshop) -> str:
        """What is wrong with the spec's flags, if anything. The plan has no sources."""

    @abstractmethod
    def find(self, flags: Sequence[str], workshop: Workshop) -> Complaints:
        """A warning switched off in the source counts."""


class Style(LanguagePart, ABC):
    """An outside tool that judges layout and habits. `style.py`."""

    tool: ClassVar[str]
    # What installs it: from Debian, or with pip.
    system_packages: ClassVar[tuple[str, ...]] = ()
    python_packages: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def stamp(self) -> str:
        """Changes whenever the installed tool does."""

    @abstractmethod
    def version(self, sandbox: Sandbox) -> str:
        """Raises `InternalError`, with the fix, if the tool cannot be run."""

    @abstractmethod
    def refusal(self, config: SourceFile | None, workshop: Workshop) -> str:
        """What the tool says against the instructor's settings, if anything."""

    @abstractmethod
    def find(self, config: SourceFile | None, workshop: Workshop) -> Complaints: ...
