"""What every language provides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from grader.model import Limits, Location
from grader.sandbox import Sandbox
from grader.toolchains.wire import Signature

RUNTIME = Path(__file__).with_name("runtime")


@dataclass(frozen=True)
class Remark:
    """Something said about one place in the source."""

    message: str
    location: Location | None = None


@dataclass(frozen=True)
class Build:
    """A program ready to run trials, or the reason why there is none."""

    error: Remark | None = None
    argv: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    executables: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    readable: tuple[Path, ...] = ()
    # The student's own name for each file that was built under another.
    names: Mapping[str, str] = field(default_factory=dict)
    # What was forgiven.
    notes: tuple[str, ...] = ()
    # Likely causes of a wrong result, such as a missing return.
    warnings: tuple[Remark, ...] = ()
    # Why a function cannot be called, by its position among the signatures.
    uncallable: Mapping[int, str] = field(default_factory=dict)
    # False if the machine may have decided the outcome, which must then not be cached.
    repeatable: bool = True


class Toolchain(Protocol):
    @property
    def description(self) -> str:
        """The compiler's name and version, for results."""
        ...

    @property
    def identity(self) -> str:
        """Changes whenever the compiler does."""
        ...

    def warm_up(self, sandbox: Sandbox) -> None:
        """Make what every build shares."""
        ...

    def build(
        self,
        sources: Mapping[str, str],
        signatures: Sequence[Signature],
        sandbox: Sandbox,
        limits: Limits,
    ) -> Build:
        """Build the whole program or, given signatures, a caller for each function."""
        ...
