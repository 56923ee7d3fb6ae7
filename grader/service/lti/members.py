"""Who in a class each of the LMS's people is. They are known by issuer and subject alone."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.errors import InputError
from grader.service.classroom import Classroom
from grader.service.lti.identity import Identity
from grader.service.people import Member, Role

ACTOR = "the LMS"
SESSION_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Link:
    """A row of `lti_members`, where the fields are explained."""

    subject: str
    person: int
    made_here: bool
    role: Role | None = None
    sections: str = "null"
    may_be_staff: bool = False
    last_launch: float = 0
    listed: bool = False
    active: bool = True


class Members:
    def __init__(self, classroom: Classroom, issuer: str, *, by_email: bool = False) -> None:
        self._classroom = classroom
        self._database = classroom.database
        self._people = classroom.people
        self._log = classroom.log
        self._issuer = issuer
        # People can set their own address on most LMSs, so it takes the instructor's say.
        self._kinds = ("login", "number", "email") if by_email else ("login", "number")

    def links(self) -> list[Link]:
        return self._select("TRUE")

    def of_subject(self, subject: str) -> Link | None:
        return next(iter(self._select("subject = ?", subject)), None)

    def of_person(self, person: int) -> Link | None:
        return next(iter(self._select("person = ?", person)), None)

    def unjoined(self) -> list[Member]:
        """Those in the class who are nobody in the LMS."""
        query = "SELECT id FROM people EXCEPT SELECT person FROM lti_members WHERE issuer = ?"
        rows = self._database.rows(query, self._issuer)
        if not rows:
            return []
        ids = {id for (id,) in rows}
        return [member for member in self._people.everyone() if member.id in ids]

    def arrive(self, identity: Identity) -> Member:
        with self._database.writing():
            (link,) = self._link([identity])
            if identity.role == "instructor" and link.may_be_staff:
                identity = replace(identity, role="assistant")
            # Revoking ends a person's links. Who may come from the LMS is the LMS's to say.
            self._database.write("UPDATE people SET revoked = FALSE WHERE id = ?", link.person)
            return self._tell(replace(link, last_launch=time.time()), identity)

    def take_roster(self, roster: Sequence[Identity]) -> None:
        with self._database.writing():
            for link, identity in zip(self._link(roster), roster, strict=True):
                came_as_staff = link.last_launch and link.role in ("instructor", "assistant")
                if identity.may_be_staff and came_as_staff:
                    identity = replace(identity, role="assistant")
                self._tell(replace(link, listed=True, may_be_staff=identity.may_be_staff), identity)

    def missing_from(self, roster: Sequence[Identity], read_at: float) -> list[Link]:
        """Administrators and Canvas's test student are on no roster, and may finish their visit."""
        listed = {identity.subject for identity in roster}
        return [
            link
            for link in self.links()
            if link.active
            and link.subject not in listed
            and link.last_launch < read_at - (0 if link.listed else SESSION_SECONDS)
        ]

    def drop(self, link: Link) -> None:
        with self._database.writing():
            if self.of_subject(link.subject) != link:
                return
            self._save(replace(link, active=False, listed=False, role=None))
            if link.made_here or link.role == "student":
                self._people.remove(link.person, by=ACTOR)
            else:
                # Staff who were here first hold tokens that are not the LMS's to end.
                ended = "DELETE FROM sessions WHERE person = ? AND token IS NULL"
                self._database.write(ended, link.person)

    def join(self, newcomer: int, entry: int, *, by: str) -> None:
        """Say that the LMS's `newcomer` is the student who was on the roster as `entry`."""
        with self._database.writing():
            link = self.of_person(newcomer)
            free = [each for each in self.unjoined() if each.id == entry and not each.is_staff]
            if not (link and link.made_here and link.role == "student" and free):
                raise InputError("One of the two has been joined already. Reload the page.")
            if self._has_work(newcomer):
                raise InputError(
                    "The student from the LMS already has work, a team or an extension here, which "
                    "would be lost. Remove the other entry from the roster instead."
                )
            self._move(link, free[0], by)

    def _link(self, identities: Sequence[Identity]) -> list[Link]:
        """A person made from a roster that lacked their login can still join when it comes."""
        known = {each.subject: self.of_subject(each.subject) for each in identities}
        free = [i for i in identities if not (link := known[i.subject]) or link.made_here]
        entries = self._match(free) if free else {}
        links = []
        for identity in identities:
            link, entry = known[identity.subject], entries.get(identity.subject)
            if link and entry and not self._has_work(link.person):
                link = self._move(link, entry, ACTOR)
            elif entry and not link:
                link = Link(identity.subject, entry.id, made_here=False)
                self._log.record(ACTOR, "Joined to the LMS by an exact id.", student=entry.name)
            elif not link:
                details = identity.full_name, identity.role or "student", identity.ids
                made = self._people.add(identity.name, *details, identity.sections or (), by=ACTOR)
                link = Link(identity.subject, made.id, made_here=True)
            links.append(link)
        return links

    def _match(self, identities: Sequence[Identity]) -> dict[str, Member]:
        """By subject, the entry that an id names beyond doubt. Names are never compared."""
        matches: dict[str, Member] = {}
        entries = self.unjoined()
        for kind in self._kinds:
            taken = {entry.id for entry in matches.values()}
            by_id = defaultdict(list)
            for entry in entries:
                for id in {entry.name.casefold(), entry.ids.get(kind, entry.name).casefold()}:
                    by_id[id].append(entry)
            claims = defaultdict(list)
            for identity in identities:
                found = by_id.get(identity.ids.get(kind, "").casefold(), [])
                if len(found) == 1 and identity.subject not in matches:
                    claims[found[0].id].append((identity, found[0]))
            for (identity, entry), *rivals in claims.values():
                free = not rivals and entry.id not in taken and _agree(identity, entry)
                if free and not self._another_has(identity, kind):
                    matches[identity.subject] = entry
        return matches

    def _another_has(self, identity: Identity, kind: str) -> bool:
        links = (self.of_person(holder.id) for holder in self._people.with_id(identity.ids[kind]))
        return any(link and link.active and link.subject != identity.subject for link in links)

    def _move(self, link: Link, entry: Member, by: str) -> Link:
        old = self._classroom.member(link.person)
        self._people.remove(old.id, by=by)
        self._database.write("DELETE FROM ids WHERE person = ?", old.id)
        self._people.update(entry.id, by=by, ids=old.ids)
        self._log.record(by, f"Joined to the LMS, in place of {old.name}.", student=entry.name)
        moved = replace(link, person=entry.id, made_here=False, sections="null")
        self._save(moved)
        return moved

    def _tell(self, link: Link, identity: Identity) -> Member:
        """A role or sections set here last until the LMS says something new."""
        old = self._classroom.member(link.person)
        sections = link.sections if identity.sections is None else json.dumps(identity.sections)
        self._save(replace(link, role=identity.role, sections=sections, active=True))
        return self._people.update(
            link.person,
            by=ACTOR,
            full_name=identity.full_name if link.made_here or not old.full_name else None,
            role=identity.role if identity.role != link.role or _is_removed(old) else None,
            sections=identity.sections if sections != link.sections else None,
            ids=identity.ids,
        )

    def _has_work(self, person: int) -> bool:
        """Or anything else that would be lost with them, such as an extension."""
        name, settings = self._classroom.member(person).name, self._classroom.settings
        if any(settings.get(each).written(name) for each in self._classroom.assignments):
            return True
        query = (
            "SELECT 1 FROM submissions WHERE person = ?1"
            " UNION ALL SELECT 1 FROM team_members WHERE person = ?1"
            " UNION ALL SELECT 1 FROM lti_scores WHERE person = ?1 LIMIT 1"
        )
        return bool(self._database.rows(query, person))

    def _save(self, link: Link) -> None:
        if self.of_subject(link.subject) != link:
            row = {"issuer": self._issuer, **vars(link)}
            places = ", ".join("?" * len(row))
            statement = f"REPLACE INTO lti_members ({', '.join(row)}) VALUES ({places})"
            self._database.write(statement, *row.values())

    def _select(self, condition: str, *values: object) -> list[Link]:
        names = ", ".join(Link.__dataclass_fields__)
        query = f"SELECT {names} FROM lti_members WHERE issuer = ? AND {condition}"
        return [Link(*row) for row in self._database.rows(query, self._issuer, *values)]


def _is_removed(member: Member) -> bool:
    return not (member.enrolled or member.is_staff)


def _agree(identity: Identity, entry: Member) -> bool:
    """An entry with another role or another login is someone else, whatever else matches."""
    logins = {ids["login"].casefold() for ids in (identity.ids, entry.ids) if "login" in ids}
    return identity.role == entry.role and len(logins) < 2
