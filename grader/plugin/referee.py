"""What a referee is given, and what it gives back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol


@dataclass(frozen=True)
class Event:
    """One of the spec's `lines`, with the value of each field."""

    name: str
    fields: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Line:
    """A line of output. Equal texts share one object, so work on a line can be remembered."""

    text: str
    events: tuple[Event, ...]
    # The words and numbers that are in no event: lower case, spaced, with no punctuation.
    rest: str


@dataclass(frozen=True)
class Run:
    """What the program printed in one case. Line numbers count from 1."""

    case: str
    lines: Sequence[Line]
    # Whether every draw was left to chance.
    seeded: bool = False
    # False if the program crashed or was stopped.
    finished: bool = True
    # What went wrong, in words for the student. Empty if the grader just stopped it early.
    trouble: str = ""
    # The number of the line being printed at each read of the keyboard.
    reads: Sequence[int] = ()
    # The case's own `stdin`, a line at a time, and the program's arguments.
    typed: Sequence[str] = ()
    args: Sequence[str] = ()


@dataclass(frozen=True)
class Finding:
    """A rule seen held or broken. A check passes if it was held, and never broken.

    With `held=None` the rule could not be observed, and `blocked_by` names the check at fault.
    """

    check: str
    held: bool | None
    case: str = ""
    line: int = 0
    message: str = ""
    mistake: str | None = None
    mistake_title: str | None = None
    expected: Event | None = None
    # "wrong": `expected` belongs in place of the line. "missing": it belongs before the line.
    change: Literal["wrong", "missing"] = "wrong"
    blocked_by: str | None = None
    # Whether `mistake` is itself the cause, so that no sanitised build need look for another.
    is_cause: bool = False


class Referee(Protocol):
    """One is made for each program, and is shown its runs a batch at a time.

    Programs that print the same are judged once. A class that never uses the `text` of a line with
    no `rest` may set `ignores_spelling = True`, so that spacing and the like do not count.
    """

    def __init__(self, rules: Mapping[str, Any]) -> None:
        """Raises ValueError if the rules make no sense."""

    def checks(self) -> Iterable[str]:
        """The ids that findings may carry."""
        ...

    def watch(self, runs: Sequence[Run]) -> None: ...

    def unseen(self) -> Sequence[str]:
        """Situations still worth waiting for. Seeded runs go on while there are any."""
        ...

    def findings(self) -> Iterable[Finding]:
        """The findings on all runs so far."""
        ...

    def draws(self, run: Run) -> Sequence[tuple[int, ...]]:
        """The random values that a run shows, grouped as drawn together. Must not judge the run."""
        ...
