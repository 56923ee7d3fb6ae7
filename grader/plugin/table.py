"""What a game loop is given."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol


class Table(Protocol):
    """The loop's view of one game, be it a student's output or one that the engine makes up.

    A `rule` is what a check names, a `line` is one of the spec's `lines`, and `why` is a sentence
    for a student whose program does otherwise.
    """

    @property
    def args(self) -> Sequence[str]:
        """The program's command-line arguments."""
        ...

    def drawn(self, line: str, /, **known: Any) -> Mapping[str, Any]:
        """The fields of the next line that shows random values. `known` gives its other fields."""
        ...

    def holds(self, rule: str, truth: bool, why: str, /) -> None:
        """Judge a field of the line just drawn, which `truth` compares with ==."""

    def shows(self, rule: str, line: str, why: str, /, **fields: Any) -> Any:
        """Compare the next line. Returns the field as printed, or a mapping if it has several."""

    def next_is(self, rule: str, line: str, right: bool, why: str, /, **fields: Any) -> bool:
        """Judge whether this line comes next, and return what the program did."""
        ...

    def asks(self, rule: str, why: str, /, *answers: Any) -> Any:
        """The program must wait for a line. One of the answers is typed, and returned."""

    def mistake(self, rule: str, title: str, /) -> bool:
        """False, except when the engine tries whether this one cause explains what went wrong."""
        ...

    def waits_for(self, what: str, happened: bool, /) -> None:
        """Name a rare event. Unscripted games go on until it has happened."""
