"""The parts that every language has. Each is made once, for its `Language`."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from grader.languages.base import Language
from grader.model import SourceFile
from grader.running.values import Notation, Signature, ValueType, show
from grader.text import decode, is_guess

if TYPE_CHECKING:
    from tree_sitter import Node

    from grader.syntax.outline import Function, Outline


class LanguagePart:
    def __init__(self, language: Language) -> None:
        self.language = language


@dataclass(frozen=True)
class Reading:
    """A source file's text, which is empty if the file holds no program."""

    text: str
    encoding: str = "UTF-8"
    is_guess: bool = False


class Programs(LanguagePart, ABC):
    """Which of the files handed in make a program. `programs.py`."""

    # Finds source code under a wrong name, if that ends in one of `plain_suffixes`.
    looks_like: ClassVar[re.Pattern[str]]
    plain_suffixes: ClassVar[tuple[str, ...]] = ("", ".txt")
    # Finds code that may read or write files, whose cases then cannot share a folder.
    uses_files: ClassVar[re.Pattern[str]]

    # Other forms that a program may be handed in as, such as notebooks.
    other_suffixes: ClassVar[tuple[str, ...]] = ()

    def read(self, file: SourceFile, encoding: str | None) -> Reading:
        text, name = decode(file.data, encoding)
        return Reading(text, name, is_guess(name) and not encoding)

    @abstractmethod
    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        """The paths of each program's files, the one that starts it first."""

    @abstractmethod
    def completed(self, starts: Sequence[str], texts: Mapping[str, str]) -> list[str]:
        """These files, and then the others that they need."""

    @abstractmethod
    def without_comments(self, text: str) -> str: ...


class Syntax(LanguagePart, ABC):
    """What source says, read without building or running it. `syntax`."""

    @property
    @abstractmethod
    def constructs(self) -> Sequence[str]:
        """Those of `syntax.constructs.CONSTRUCTS` that the language has."""

    @abstractmethod
    def outline(self, sources: Mapping[str, str]) -> Outline:
        """The functions, constructs, calls and headers of a whole program."""

    @abstractmethod
    def functions(self, text: str) -> Sequence[Function]:
        """The functions that one file defines, outside comments and dead code."""

    def brings_in(self, written: str, wanted: str) -> bool:
        """Whether an include or import brings in the header or module that a spec names."""
        return f"{written}.".startswith(f"{wanted}.")


class Wording(LanguagePart, ABC):
    """How things are said to a student of this language. `messages.py`."""

    notation: ClassVar[Notation] = Notation()
    line_comment: ClassVar[str] = "//"
    # Each completes a sentence: "Your program ...", "It must ... X", "If it never changes, ...".
    build_fault: ClassVar[str] = "does not compile"
    import_verb: ClassVar[str] = "import"
    constant_advice: ClassVar[str]

    def show(self, value: object) -> str:
        return show(value, self.notation)

    @abstractmethod
    def declaration(self, signature: Signature) -> str:
        """The first line of a function that can be called so."""

    def refusal(self, kind: ValueType, *, changed: bool = False, returned: bool = False) -> str:
        """Why a parameter or a result cannot be of this type, if it cannot."""
        return ""

    def crash_reason(self, stderr: str) -> str | None:
        """Why a program crashed, if its last words tell."""
        return None


@dataclass(frozen=True)
class Guess:
    """One way to call a function. A reference parameter is one that the function may change."""

    signature: Signature
    # The name of each length parameter, and of the array that it measures.
    lengths: Mapping[str, str] = field(default_factory=dict)
    # If false, the type of the result is to be read from what the function returns.
    declares_result: bool = True


@dataclass(frozen=True)
class Habits:
    """What a solution seems to do, which tells `grader new` how to try it."""

    starts: bool
    reads_input: bool
    reads_numbers: bool
    takes_arguments: bool
    draws: bool


class Authoring(LanguagePart, ABC):
    """What `new` and `audit` need to know. `authoring.py`."""

    # Stands in for a statement that a mutant drops.
    empty_statement: ClassVar[str] = ";"

    @abstractmethod
    def guesses(self, sources: Mapping[str, str]) -> dict[str, list[Guess]]:
        """For each public function, its guesses, likeliest first. There may be none."""

    @abstractmethod
    def habits(self, sources: Mapping[str, str]) -> Habits: ...

    def can_drop(self, statement: Node) -> bool:
        return True

    def only_tries(self, function: str | None, ancestors: Sequence[Node]) -> bool:
        """Whether this code is there only to try the functions out. The root is last."""
        return function == "main"

    def changes(self, node: Node) -> Iterator[tuple[Node, str]]:
        """Mutations beyond those that all languages share: a node, and its new text."""
        return iter(())
