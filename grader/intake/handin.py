"""One student's place in a class download."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from grader.adjust.people import Person
from grader.intake.submission import gather
from grader.intake.tree import Item
from grader.model import Submission


@dataclass(frozen=True)
class Handin:
    """Who handed in what, and when. The files stay unread until `read` is called."""

    person: Person
    items: Sequence[Item]
    # Without a zone, this is the wall clock of the LMS.
    submitted: datetime | None = None
    # None where the download has no late marks.
    marked_late: bool | None = None
    # The path under which the LMS takes a feedback file back.
    feedback_path: str | None = None
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    problem: str | None = None
    # The same for each member of a team that the download lists one by one.
    team: str = ""
    # The label in the download of the team's hand-in, if this is a member's copy of it.
    copy_of: str = ""
    # Undoes what the LMS did to the files.
    mend: Callable[[Submission], Submission] | None = None

    def read(self) -> Submission:
        if self.problem:
            found = Submission(self.person.label, (), problem=self.problem)
        else:
            found = gather(self.person.label, self.items, unwrap=True)
        if self.mend:
            found = self.mend(found)
        return replace(
            found, notes=self.notes + found.notes, attention=self.attention + found.attention
        )


@dataclass(frozen=True)
class Recognised:
    """What a layout made of the top level of a download."""

    handins: Sequence[Handin]
    # Items whose names do not follow the layout.
    strays: Sequence[Item] = ()
    warnings: Sequence[str] = ()
