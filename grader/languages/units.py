"""The parts that run an instructor's code against a student's: `steps.py` and `tests.py`.

A toolchain is given `BuildPlan.harness`, and builds a program that answers the requests below in
place of the student's own. A request has `function` -1, so what it prints is kept, and its `calls`
are one line of values. Its `answers` are lines of values too (running/values.py), each starting
with a word. Lines that were written before a crash or a hang must still arrive. A place is
"file:line" in a file of `Build.names`, or "".

Steps. The request is `POSITION`, of a case. Each step that ends is answered by one of:

    done    PRINTED
    value   PRINTED VALUE SHOWN          null for whichever the step does not ask for
    raised  PRINTED TYPES MESSAGE PLACE  the exception's type, then each of its bases

PRINTED counts the bytes of standard output so far. A case ends at a step that raises, unless that
step `may_raise`. `started PRINTED` comes first, once the student's code is loaded.

Tests. The request is `"list" PATTERN` or `"run" NAME`. The answers are:

    test    NAME ALIASES                 for "list": each test in the file, in order
    listed                               after the last of them
    start   NAME
    result  NAME STATUS ASSERTION EXPLANATION LINE PLACE

STATUS is "passed", "failed" or "skipped". A test may have several results, and the first that is
not a pass counts, so a pass is sent only at its end. LINE is in the test file, or 0. A framework
that `runs_together` goes on, after listing, to run the tests whose name or alias fits PATTERN, a
regular expression, and need list no others. That request has `function` 0, for the time that a
table of calls gets. Any tests that it leaves are asked for again.

Either kind may answer `unloadable EXPLANATION PLACE`, if the code fails as it is loaded, and
`note TEXT`, to tell the student what was forgiven.

What does not compile fails alone. `Build.unbuilt` gives the reason under a case's position, under
a test's declared name, or under the `detail` of a run that ends as UNDEFINED on reaching it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from grader.languages.parts import LanguagePart
from grader.model import Limits, SourceFile

if TYPE_CHECKING:
    from grader.languages.base import BuildPlan
    from grader.sandbox import Sandbox

# What stands for a file's name, where a place is in the steps.
STEPS = "steps"


@dataclass(frozen=True)
class Fragment:
    """A step, less what should come of it."""

    code: str
    # If false it is statements, and what they declare is there for later steps.
    is_expression: bool = False
    gives_value: bool = False
    gives_text: bool = False
    may_raise: bool = False


@dataclass(frozen=True)
class StepsHarness:
    cases: tuple[tuple[Fragment, ...], ...]


@dataclass(frozen=True)
class TestsHarness:
    framework: str
    # Its path is the one that messages give, and its data is UTF-8 with Unix line ends.
    file: SourceFile
    # Files that it needs, by their paths from its folder. A student's source of that name wins.
    companions: tuple[SourceFile, ...] = ()


class Importing(LanguagePart):
    """What steps and tests may need of the machine."""

    def libraries(self, code: str, submit: Sequence[str]) -> tuple[str, ...]:
        """The names that this code of the instructor's imports, and that no student writes."""
        return ()

    def absent(self, libraries: Sequence[str], said: str) -> str | None:
        """The one of these that a failure's message says is not there."""
        return None


class Steps(Importing):
    """What a language's steps can ask. `steps.py`."""

    # Whether a number will do for true or false.
    numbers_are_truths: ClassVar[bool] = False

    def refusal(self, fragment: Fragment, expected: object) -> str:
        """Why no program could satisfy this step, if that is plain."""
        return ""


@dataclass(frozen=True)
class Framework:
    # As a spec names it.
    name: str
    title: str
    # A sentence on how to install it.
    fix: str
    # The Debian packages that hold it.
    system_packages: tuple[str, ...] = ()
    runs_together: bool = False


@dataclass(frozen=True)
class Declared:
    """A test as its file's text shows it."""

    name: str
    # What else `select` may call it, such as its bare name and its class.
    aliases: tuple[str, ...]
    first_line: int
    last_line: int
    # Whether it runs under longer names, as one with parameters does.
    has_variants: bool = False


class Tests(Importing, ABC):
    """A language's test frameworks. `tests.py`."""

    frameworks: ClassVar[tuple[Framework, ...]]

    @abstractmethod
    def framework_of(self, text: str) -> str | None:
        """The name of the framework that a test file is written for."""

    @abstractmethod
    def declared(self, text: str) -> Sequence[Declared]:
        """Raises `SyntaxError`, with a line, for a file that can be seen to be broken."""

    def may_declare_more(self, text: str) -> bool:
        """Whether the file makes tests in ways that `declared` cannot follow."""
        return False

    def without(self, text: str, tests: Sequence[Declared]) -> str:
        """The file less these tests, with every other line at its own number."""
        lines = text.split("\n")
        for test in tests:
            for index in range(test.first_line - 1, test.last_line):
                lines[index] = ""
        return "\n".join(lines)

    def companions(self, name: str, text: str) -> Sequence[str]:
        """Paths, from this file's folder, of files that it would use if they were there."""
        return ()

    def is_framework_file(self, name: str) -> bool:
        """Whether a file of this name can only be a part of the tests, and never of a solution."""
        return False

    @abstractmethod
    def installed(self, framework: str) -> str | None:
        """The framework's title and version, if this machine has it."""

    @abstractmethod
    def prepare(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> None:
        """Make what all builds of `plan.harness` share.

        Like a build, it raises `InternalError`, with the fix, if the framework is missing.
        """
