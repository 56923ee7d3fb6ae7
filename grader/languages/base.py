"""What a language is, and how its programs are built."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from grader.model import BuildSettings, Limits, Location, SourceFile
from grader.text import decode

# Listing the languages must not load their parsers or the sandbox.
if TYPE_CHECKING:
    import tree_sitter

    from grader.languages.parts import Authoring, Programs, Syntax, Wording
    from grader.languages.units import Steps, StepsHarness, Tests, TestsHarness
    from grader.running.values import Signature
    from grader.sandbox import Sandbox

Sources = Mapping[str, str]


@dataclass(frozen=True)
class Language:
    """Its work is done by parts: modules of its package, each with a class under `PART`."""

    name: str
    title: str
    package: str
    suffixes: tuple[str, ...]
    header_suffixes: tuple[str, ...] = ()
    # The spec keys and optional parts that it has. A spec that needs another fails to load.
    features: frozenset[str] = frozenset()
    # The Debian packages that build and run it.
    system_packages: tuple[str, ...] = ()

    def part(self, module: str) -> Any:
        return _part(self, module)

    @property
    def programs(self) -> Programs:
        part: Programs = self.part("programs")
        return part

    @property
    def syntax(self) -> Syntax:
        part: Syntax = self.part("syntax")
        return part

    @property
    def wording(self) -> Wording:
        part: Wording = self.part("messages")
        return part

    @property
    def authoring(self) -> Authoring:
        part: Authoring = self.part("authoring")
        return part

    @property
    def steps(self) -> Steps:
        part: Steps = self.part("steps")
        return part

    @property
    def tests(self) -> Tests:
        part: Tests = self.part("tests")
        return part

    def grammar(self) -> tree_sitter.Language:
        from grader.syntax.trees import grammar

        return grammar(self.name)

    def toolchain(self, sandbox: Sandbox) -> Toolchain:
        """Raises `InternalError`, with the fix, if the language's tools are not installed."""
        found: Toolchain = importlib.import_module(f"{self.package}.build").find(self, sandbox)
        return found


@functools.cache
def _part(language: Language, module: str) -> Any:
    return importlib.import_module(f"{language.package}.{module}").PART(language)


@dataclass(frozen=True)
class Variant:
    """Another way to build the same program, as with a sanitizer."""

    flags: tuple[str, ...] = ()
    env: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class BuildPlan:
    """All that decides what is built."""

    # The student's files by path, the program's own first, decoded and with Unix line ends.
    sources: Mapping[str, str]
    # Where each belongs in the program's folder: "lab/Jar (1).py" may be "jar.py".
    names: Mapping[str, str] = field(default_factory=dict)
    # The instructor's files, by their places in that folder.
    supplied: Mapping[str, bytes] = field(default_factory=dict)
    # The student's other files that belong there: data, or a Makefile.
    data: Mapping[str, bytes] = field(default_factory=dict)
    settings: BuildSettings = field(default_factory=BuildSettings)
    # If there are any, a caller is built for each in place of the whole program.
    signatures: tuple[Signature, ...] = ()
    # An instructor's file that starts in place of the student's program.
    driver: SourceFile | None = None
    variant: Variant = Variant()
    # Steps or unit tests to run in place of the student's program. units.py has the protocol.
    harness: StepsHarness | TestsHarness | None = None

    def name_of(self, path: str) -> str:
        return self.names.get(path, path)

    def supplied_texts(self, suffixes: tuple[str, ...]) -> dict[str, str]:
        chosen = (name for name in self.supplied if name.lower().endswith(suffixes))
        return {name: decode(self.supplied[name])[0] for name in chosen}


@dataclass(frozen=True)
class Remark:
    """Something said about one place in the source."""

    message: str
    location: Location | None = None


@dataclass(frozen=True)
class Build:
    """A program ready to run requests, or the reason why there is none."""

    error: Remark | None = None
    argv: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    executables: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    readable: tuple[Path, ...] = ()
    # As in `sandbox.Command`.
    shared: Mapping[str, Path] = field(default_factory=dict)
    reserves_addresses: bool = False
    # Whether its supervisor can give each request a fresh folder, and arguments of its own.
    sets_up_requests: bool = False
    # The student's own name for each file that was built under another.
    names: Mapping[str, str] = field(default_factory=dict)
    # What was forgiven.
    notes: tuple[str, ...] = ()
    # Likely causes of a wrong result, such as a missing return.
    warnings: tuple[Remark, ...] = ()
    # Why a function cannot be called, by its position among the signatures.
    uncallable: Mapping[int, str] = field(default_factory=dict)
    # Why a part of the harness does not compile with this program.
    unbuilt: Mapping[str, Remark] = field(default_factory=dict)
    # False if the machine may have decided the outcome, which must then not be cached.
    repeatable: bool = True
    # As in `sandbox.Command`.
    unneeded: tuple[str, ...] = ()


class Toolchain(Protocol):
    @property
    def description(self) -> str:
        """The compiler's name and version, for results."""
        ...

    @property
    def identity(self) -> str:
        """Changes whenever the compiler does."""
        ...

    def warm_up(self, plan: BuildPlan, sandbox: Sandbox, coming: Iterable[Sources] = ()) -> None:
        """Make what every build shares. Raises a `GraderError` if the settings cannot be met.

        `coming` are the programs that will be built next. Reading each one takes time.
        """
        ...

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build: ...
