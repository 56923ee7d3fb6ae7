"""What is wrong with one run of an io case, if anything."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.io.config import Expected
from grader.checks.io.prompts import Piece
from grader.model import Location


@dataclass(frozen=True)
class Fault:
    message: str
    mistake: str | None = None
    title: str | None = None
    location: Location | None = None
    # What to show, and what to show it against. A diff is made only for the case that is told.
    pieces: Sequence[Piece] = ()
    expected: Expected | None = None
    # For the instructor, where the verdict rests on a guess or on a limit of ours.
    doubt: str | None = None
