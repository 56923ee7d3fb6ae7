"""Making personal links in a browser, in such a way that asking twice loses nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.service.classroom import Classroom
from grader.service.people import Member


@dataclass(frozen=True)
class Links:
    classroom: Classroom
    # The session of the instructor who is asking, and their name.
    session: str
    by: str

    def give(self, member: Member) -> None:
        accounts = self.classroom.accounts
        accounts.grant(member, accounts.derived_token(self.session, member), by=self.by)

    def replace(self, members: Iterable[Member], seen: int | None) -> None:
        """Whoever has had a new link since the page was drawn, at generation `seen`, keeps it."""
        classroom = self.classroom
        with classroom.database.writing():
            for member in members:
                if seen is None or classroom.member(member.id).generation <= seen:
                    classroom.people.end_access(member.id)
                    self.give(classroom.member(member.id))

    def made(self, members: Iterable[Member]) -> list[tuple[Member, str]]:
        """Those of them whose link was made in this session and still works, with its token."""
        accounts = self.classroom.accounts
        fresh = (self.classroom.member(member.id) for member in members)
        tokens = ((member, accounts.derived_token(self.session, member)) for member in fresh)
        return [(member, token) for member, token in tokens if accounts.is_valid(token)]
