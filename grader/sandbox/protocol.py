"""Limits in, facts out. A sandbox knows no language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Protocol, runtime_checkable

from grader.model import Limits


class Ending(str, Enum):
    EXITED = "exited"
    SIGNALLED = "signalled"
    CPU_LIMIT = "cpu-limit"
    WALL_LIMIT = "wall-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    DISK_LIMIT = "disk-limit"
    PROCESS_LIMIT = "process-limit"


@dataclass(frozen=True)
class Command:
    """One run, in a fresh scratch folder that is its working directory and is then removed."""

    argv: tuple[str, ...]
    limits: Limits
    stdin: bytes = b""
    # Added to a fixed PATH, locale, HOME and TMPDIR; nothing comes from the caller.
    env: Mapping[str, str] = field(default_factory=dict)
    # Written into the scratch folder, by relative path.
    files: Mapping[str, bytes] = field(default_factory=dict)
    # The paths among `files` that can be run.
    executables: tuple[str, ...] = ()
    # Trusted files and folders, which appear read-only in the scratch folder under a relative path.
    shared: Mapping[str, Path] = field(default_factory=dict)
    # Toolchain folders outside the system's own, readable at their real paths.
    readable: tuple[Path, ...] = ()
    # Relative paths to read back. One that is absent, or not a regular file, is left out.
    collect: tuple[str, ...] = ()
    # For a JVM or a sanitizer, which reserve far more than they use. Memory is then limited only
    # by what is resident, which is polled, and may reach twice the limit.
    reserves_addresses: bool = False
    # Folders of the system's toolchain that it can do without, named as in view.py. Each one that
    # is left out makes the start quicker.
    unneeded: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    # The exit status, or the signal's number.
    code: int
    # Each is what was written up to the output limit, however the run ended.
    stdout: bytes
    stderr: bytes
    files: Mapping[str, bytes] = field(default_factory=dict)
    cpu_seconds: float = 0.0

    @property
    def succeeded(self) -> bool:
        return self.ending is Ending.EXITED and self.code == 0


class Sandbox(Protocol):
    @property
    def name(self) -> str: ...

    def run(self, command: Command) -> Outcome:
        """Safe to call from several threads. Raises `InternalError` if the run cannot be set up."""
        ...


@runtime_checkable
class Lodging(Protocol):
    """A sandbox that can keep a tool running. residents.py has the format of what is said."""

    def consult(self, command: Command, question: bytes, seconds: float) -> bytes | None:
        """The answer of `command`, which is started unless it is still running from last time.

        None if it ends, or takes longer than `seconds`. Its limits are for its whole life. It may
        read many students' files, so it must never run their code.
        """
        ...
