"""The settings of io checks."""

import codecs
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from grader.checks.base import Plugin
from grader.model import SourceFile

NONZERO = "nonzero"
_CONTROL = re.compile(rb"[\0-\x06\x0e-\x19\x1c-\x1f]")


def is_binary(data: bytes) -> bool:
    is_wide_text = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return not is_wide_text and bool(_CONTROL.search(data))


@dataclass(frozen=True)
class Matching:
    mode: str = "tolerant"
    tolerance: float = 0.0
    ignore_prompts: bool = True
    only_lines_with: tuple[str, ...] = ()
    relative: float = 0.0
    # Those of `schema.ASPECTS` that count.
    compare: tuple[str, ...] = ()
    any_order: bool = False

    @property
    def is_tolerant(self) -> bool:
        return self.mode in ("tolerant", "numeric")


@dataclass(frozen=True)
class Expected:
    data: bytes
    # None if it is not text, and so is compared byte for byte.
    text: str | None

    @classmethod
    def of(cls, text: str) -> "Expected":
        return cls(text.encode(errors="replace"), text)


@dataclass(frozen=True)
class Step:
    typed: str | None = None
    see: str | None = None
    then: str | None = None


@dataclass(frozen=True)
class Checker:
    plugin: Plugin
    name: str


@dataclass(frozen=True)
class Vocabulary:
    """What a check's answers are made of. Text like that is not taken for a prompt on a guess."""

    words: tuple[str, ...] = ()
    # The words of each line, with a space between each.
    lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    name: str
    about: str = ""
    stdin: bytes = b""
    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    draws: tuple[int, ...] = ()
    # The least and the greatest value that a draw may have.
    span: tuple[int, int] = (0, 1)
    seed: int = 0
    matching: Matching = Matching()
    stdout: Expected | None = None
    stderr: str | None = None
    exit_status: int | str | None = None
    # None for a file that is still to be recorded, or that only a checker reads.
    files_out: Mapping[str, Expected | None] = field(default_factory=dict)
    dialogue: tuple[Step, ...] = ()
    driver: SourceFile | None = None
    checker: Checker | None = None
    # How the draws are scripted for the program in hand: see steering.py.
    steering: str = ""
    vocabulary: Vocabulary = field(default=Vocabulary(), repr=False)

    @property
    def expects_something(self) -> bool:
        told = (self.stdout, self.stderr, self.exit_status, self.checker)
        return any(part is not None for part in told) or bool(self.files_out or self.dialogue)


@dataclass(frozen=True)
class Config:
    cases: tuple[Case, ...]
    partial_credit: float
