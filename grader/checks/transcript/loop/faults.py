"""What is found in following the loop through one sheet."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from grader.checks.transcript.loop.cursor import Votes
from grader.checks.transcript.loop.sheets import Wait
from grader.plugin import Drawn, Event

Mistake = tuple[str, str]
# The method, rule, line and right outcome of a call on the table.
Asked = tuple[str, str, str, Any]


class Fault(NamedTuple):
    rule: str
    # A key of `umpire.TITLES`, or "trouble" for a crash or a hang.
    kind: str
    number: int
    message: str
    # The spec's line that it is about.
    line: str = ""
    expected: Event | None = None
    change: Literal["wrong", "missing"] = "wrong"
    asked: Asked | None = None


class Passed(NamedTuple):
    """A read that the loop did not ask for, and the rule that was at work."""

    wait: Wait
    number: int
    rule: str
    why: str
    # Two reads with the same count have nothing of the game between them.
    calls: int


@dataclass
class Walk:
    faults: list[Fault] = field(default_factory=list)
    held: list[Asked] = field(default_factory=list)
    happened: set[str] = field(default_factory=set)
    draws: list[Drawn] = field(default_factory=list)
    answered: list[Wait] = field(default_factory=list)
    passed: list[Passed] = field(default_factory=list)
    # The first answer that is not what the loop wants: its read, and the lines to type from there.
    retype: tuple[Wait, tuple[str, ...]] | None = None
    # The reads after the loop's end, and the fault if they are only pauses before more play.
    afterwards: list[Wait] = field(default_factory=list)
    plays_on: Fault | None = None
    # Whether the loop needed more than the sheet has.
    ran_out: bool = False
    # What the loop raised, once it was following a program that had gone wrong.
    error: str = ""
    votes: Votes = field(default_factory=Votes)
