"""Teams, which hand in once and share a grade. Each assignment has its own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.errors import InputError
from grader.service.attempts import Attempt
from grader.service.database import Database
from grader.service.log import Log
from grader.service.people import Member, clean_name
from grader.text import listed


class Team(NamedTuple):
    id: int
    name: str
    # People's ids and names, in one order. Those who were removed from the roster are among them.
    people: tuple[int, ...]
    names: tuple[str, ...]


class Teams:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database)

    def all(self, assignment: str) -> list[Team]:
        return self._teams("assignment = ?", assignment)

    def of(self, assignment: str, person: int) -> Team | None:
        own = "assignment = ? AND teams.id IN (SELECT team FROM team_members WHERE person = ?)"
        return next(iter(self._teams(own, assignment, person)), None)

    def of_attempt(self, attempt: Attempt) -> Team | None:
        if attempt.team:
            return next(iter(self._teams("teams.id = ?", attempt.team)), None)
        return self.of(attempt.assignment, attempt.person)

    def set(self, assignment: str, wanted: Mapping[str, Sequence[Member]], *, by: str) -> None:
        """Give each named team these members, who leave any other. One with none is dissolved."""
        placed: dict[int, str] = {}
        for name, members in wanted.items():
            for member in members:
                if placed.setdefault(member.id, name) != name:
                    both = f"'{placed[member.id]}' and '{name}'"
                    raise InputError(f"{member.name} is in both {both}. Choose one team.")
        write = self._database.write
        with self._database.writing():
            before = {team.name: team.names for team in self.all(assignment)}
            for name, members in wanted.items():
                key = assignment, clean_name(name)
                write("INSERT OR IGNORE INTO teams VALUES (NULL, ?, ?)", *key)
                query = "SELECT id FROM teams WHERE assignment = ? AND name = ?"
                team = self._database.rows(query, *key)[0]["id"]
                write("DELETE FROM team_members WHERE team = ?", team)
                for member in {member.id: member for member in members}.values():
                    if other := self.of(assignment, member.id):
                        leave = "DELETE FROM team_members WHERE team = ? AND person = ?"
                        write(leave, other.id, member.id)
                    write("INSERT INTO team_members VALUES (?, ?)", team, member.id)
            write("DELETE FROM teams WHERE id NOT IN (SELECT team FROM team_members)")
            after = {team.name: team.names for team in self.all(assignment)}
            for name in {**before, **after}:
                old, new = (listed(each.get(name, ())) or "nobody" for each in (before, after))
                if old != new:
                    self._log.record(by, f"Team {name}: {old} → {new}.", assignment)

    def _teams(self, condition: str, *values: object) -> list[Team]:
        members = defaultdict(list)
        for id, name, *member in self._database.rows(
            "SELECT teams.id, teams.name, person, people.name FROM teams"
            " JOIN team_members ON team = teams.id JOIN people ON people.id = person"
            f" WHERE {condition} ORDER BY teams.name, people.name",
            *values,
        ):
            members[id, name].append(member)
        return [Team(*team, *zip(*rows, strict=True)) for team, rows in members.items()]
