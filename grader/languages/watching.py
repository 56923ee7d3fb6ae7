"""The optional part that runs a program under watch, to see what goes wrong inside it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from grader.languages.base import Build, BuildPlan, Variant
from grader.languages.parts import LanguagePart
from grader.languages.quality import Workshop
from grader.model import Location
from grader.text import one_line


class Fault(str, Enum):
    """What a `memory` check can forbid."""

    BAD_ACCESS = "bad-access"
    LEAK = "leak"
    UNDEFINED = "undefined"


@dataclass(frozen=True)
class Mend:
    """A change to a run that undoes a slip. If the program then does the same, it did no harm."""

    env: Mapping[str, str] = field(default_factory=dict)
    more_input: bytes = b""


@dataclass(frozen=True)
class Finding:
    """Something that was seen to happen in a run."""

    # An id and a title, shared by every student who made the same slip.
    mistake: str
    title: str
    message: str
    locations: tuple[Location, ...] = ()
    # None for what may explain a wrong answer, but is too unsure to cost points.
    fault: Fault | None = None
    mend: Mend | None = None
    # Whether it was the watch that ended the run here.
    stopped_run: bool = False


@dataclass(frozen=True)
class Sighting:
    """One watched run."""

    # What the runtime sent after the run's own detail.
    report: str
    stderr: bytes
    stdin: bytes
    # The other things that it was given: files, and arguments to functions.
    data: tuple[bytes, ...] = ()


@dataclass(frozen=True)
class Failure:
    """What the ordinary build's run shows of a check that it failed."""

    # The message, and the lines of the diff that the program printed.
    told: str
    stdin: bytes
    stdout: bytes
    stderr: bytes
    # The function that was called, if not the whole program.
    function: str | None
    crashed: bool
    # Whether it ran out of input, memory or stack, went outside an array, or drew a warning.
    misbehaved: bool


class Watcher(LanguagePart, ABC):
    """`watching`. A language with the feature "causes" or "memory" has one."""

    def require_tools(self, workshop: Workshop) -> None:
        """Raises `InternalError`, with the fix, if no program can be watched here."""
        return

    def could_explain(self, failure: Failure, plan: BuildPlan) -> bool:
        """Whether it is worth a watched run."""
        return True

    def forgiving(self) -> Variant:
        """An ordinary build that survives what bad accesses it can."""
        return Variant()

    def with_zeros(self, plan: BuildPlan) -> Mend | None:
        """Where the ordinary build starts unset variables as 0, what makes a watched run do so."""
        return None

    def explain_fill(self, failure: str, printed: bytes) -> str | None:
        """What to say if a failure shows the value that stands in for an unset one."""
        return None

    @abstractmethod
    def plans(self, workshop: Workshop) -> Sequence[BuildPlan]:
        """Watched forms of the plan, with every line at its number. The first to build is used."""

    @abstractmethod
    def findings(
        self, sightings: Sequence[Sighting], build: Build, workshop: Workshop
    ) -> list[list[Finding]]:
        """For each run of a watched build, in the order that they happened."""


def at(place: Location | None) -> str:
    """Ends a sentence."""
    return f" ({one_line(place.file)}, line {place.line})." if place else "."


# An offset into a file's UTF-8, the order among the texts that go there, and the text.
Insertion = tuple[int, int, str]


def inserted(text: str, insertions: Iterable[Insertion]) -> str:
    data, done = text.encode(errors="replace"), 0
    parts: list[bytes] = []
    for offset, _, added in sorted(insertions):
        parts += data[done:offset], added.encode()
        done = offset
    return b"".join([*parts, data[done:]]).decode(errors="replace")
