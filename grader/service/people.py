"""Everyone in the course: their role, their sections and the ids that they are known by."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from grader.adjust.people import id_key
from grader.errors import InputError
from grader.service.database import Database
from grader.service.log import Log
from grader.text import listed, one_line, shorten

Role = Literal["instructor", "assistant", "student"]
# Kinds of id that hold across systems. Any other kind is the name of the LMS whose own id it is.
SHARED_IDS = ("login", "email", "number")
_LONGEST_NAME = 200
_MEMBERS = """
    SELECT id, name, full_name, role, enrolled, revoked, arrived, generation, sections,
        (SELECT json_group_object(kind, value) FROM ids WHERE person = id)
    FROM people
"""


class Member(NamedTuple):
    id: int
    name: str
    full_name: str = ""
    role: Role = "student"
    # Only the enrolled are in reports and gradebooks.
    enrolled: bool = True
    revoked: bool = False
    arrived: bool = False
    generation: int = 0
    sections: tuple[str, ...] = ()
    ids: Mapping[str, str] = {}

    @property
    def is_staff(self) -> bool:
        return self.role != "student"

    @property
    def has_access(self) -> bool:
        return not self.revoked

    @property
    def shared_ids(self) -> tuple[str, ...]:
        """Their ids that hold across systems. A name with no space in it is taken for one."""
        ids = [self.ids[kind] for kind in SHARED_IDS if kind in self.ids]
        if " " not in self.name and self.name not in self.ids.values():
            ids.append(self.name)
        return tuple(ids)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database)

    def get(self, id: int) -> Member | None:
        return next(iter(self._members("id = ?", id)), None) if abs(id) < 2**63 else None

    def named(self, name: str) -> Member | None:
        """By their name here, or else by a login that they have gained since."""
        name = clean_name(name)
        by_login = "id IN (SELECT person FROM ids WHERE key = ? AND kind = 'login')"
        found = self._members("name = ?", name) or self._members(by_login, id_key(name))
        return found[0] if len(found) == 1 else None

    def with_id(self, text: str) -> list[Member]:
        """Those who have this exact login, email address or student number."""
        shared = f"SELECT person FROM ids WHERE key = ? AND kind IN {SHARED_IDS}"
        return self._members(f"name = ? OR id IN ({shared})", text.strip(), id_key(text))

    def everyone(self) -> list[Member]:
        """Those who were removed, too."""
        return self._members("TRUE")

    def students(self) -> list[Member]:
        return self._members("enrolled")

    def staff(self) -> list[Member]:
        return self._members("role != 'student'")

    def add(
        self,
        name: str,
        full_name: str = "",
        role: Role = "student",
        ids: Mapping[str, str] | None = None,
        sections: Iterable[str] = (),
        *,
        by: str,
    ) -> Member:
        """Always a new person, so a name that is taken gets a number."""
        with self._database.writing():
            unique, copy = clean_name(name), 1
            while self._members("name = ?", unique):
                copy += 1
                unique = f"{clean_name(name)} #{copy}"
            id = self._database.write(
                "INSERT INTO people (name, full_name, role, enrolled, sections)"
                " VALUES (?, ?, ?, ?, ?)",
                *(unique, full_name, role, role == "student", json.dumps(sorted(set(sections)))),
            ).lastrowid
            self._store_ids(id or 0, ids or {})
            self._log.record(by, f"Added as {_with_article(role)}.", student=unique)
            return self._members("id = ?", id)[0]

    def update(
        self,
        id: int,
        *,
        by: str,
        full_name: str | None = None,
        role: Role | None = None,
        sections: Iterable[str] | None = None,
        ids: Mapping[str, str] | None = None,
    ) -> Member:
        """Change what is given. A student who was removed is enrolled again."""
        with self._database.writing():
            (old,) = self._members("id = ?", id)
            role = role or old.role
            new = old._replace(
                full_name=full_name or old.full_name,
                role=role,
                enrolled=role == "student" or (old.enrolled and role == old.role),
                sections=old.sections if sections is None else tuple(sorted(set(sections))),
                ids={**old.ids, **{kind: id for kind, id in (ids or {}).items() if id}},
            )
            if new != old:
                self._database.write(
                    "UPDATE people SET full_name = ?, role = ?, enrolled = ?, sections = ?"
                    " WHERE id = ?",
                    *(new.full_name, new.role, new.enrolled, json.dumps(new.sections), id),
                )
                self._store_ids(id, new.ids)
                for change in _differences(old, new):
                    self._log.record(by, change, student=new.name)
            return new

    def note_arrival(self, id: int) -> None:
        self._database.write("UPDATE people SET arrived = TRUE WHERE id = ?", id)

    def needs_link(self, member: Member) -> bool:
        """One who came from a download has none. One who was revoked is to have none."""
        query = "SELECT 1 FROM tokens WHERE person = ?"
        return not (member.revoked or member.arrived or self._database.rows(query, member.id))

    def end_access(self, id: int, *, student_links_only: bool = False) -> int:
        """End a person's tokens and sessions. Return how many tokens there were."""
        with self._database.writing():
            if student_links_only:
                only = "DELETE FROM tokens WHERE person = ? AND as_student"
                return self._database.write(only, id).rowcount
            self._database.write("DELETE FROM sessions WHERE person = ?", id)
            self._database.write(
                "UPDATE people SET revoked = TRUE, arrived = FALSE,"
                " generation = (SELECT max(generation) + 1 FROM people) WHERE id = ?",
                id,
            )
            return self._database.write("DELETE FROM tokens WHERE person = ?", id).rowcount

    def remove(self, id: int, *, by: str, keep_role: bool = False) -> None:
        """Their work is kept, and counts again if they are enrolled again."""
        with self._database.writing():
            (old,) = self._members("id = ?", id)
            role = old.role if keep_role else "student"
            if old.enrolled or role != old.role:
                self.end_access(id, student_links_only=role != "student")
                statement = "UPDATE people SET enrolled = FALSE, role = ? WHERE id = ?"
                self._database.write(statement, role, id)
                self._log.record(by, "Removed from the roster.", student=old.name)

    def _store_ids(self, person: int, ids: Mapping[str, str]) -> None:
        for kind, value in ids.items():
            if value:
                statement = "INSERT OR REPLACE INTO ids VALUES (?, ?, ?, ?)"
                self._database.write(statement, person, kind, value, id_key(value))

    def _members(self, condition: str, *values: object) -> list[Member]:
        rows = self._database.rows(f"{_MEMBERS} WHERE {condition} ORDER BY name", *values)
        return [_member(*row) for row in rows]


@lru_cache(maxsize=20_000)
def _member(
    id: int,
    name: str,
    full_name: str,
    role: Role,
    enrolled: int,
    revoked: int,
    arrived: int,
    generation: int,
    sections: str,
    ids: str,
) -> Member:
    flags = bool(enrolled), bool(revoked), bool(arrived)
    listing = tuple(json.loads(sections))
    return Member(id, name, full_name, role, *flags, generation, listing, json.loads(ids))


def kind_of_id(id: str) -> str:
    if "@" in id:
        return "email"
    return "number" if re.fullmatch(r"\D{0,2}\d{4,}|\d+", id_key(id)) else "login"


def lms_kind(lms: str, assignment: str) -> str:
    """The kind of an LMS's own id. Moodle numbers the participants afresh for each assignment."""
    return f"{lms} {assignment}" if lms == "Moodle" else lms


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise InputError(
            f"'{shorten(one_line(name), 60)}' cannot be a name: "
            f"use 1 to {_LONGEST_NAME} printable characters."
        )
    return name


def _with_article(role: Role) -> str:
    return f"a {role}" if role == "student" else f"an {role}"


def _differences(old: Member, new: Member) -> Iterable[str]:
    if new.role != old.role:
        yield f"Role: {old.role} → {new.role}."
    elif new.enrolled != old.enrolled:
        yield "Enrolled again."
    if new.sections != old.sections:
        yield f"Sections: {listed(old.sections) or 'none'} → {listed(new.sections) or 'none'}."
    for kind, value in new.ids.items():
        if old.ids and kind in SHARED_IDS and old.ids.get(kind) != value:
            yield f"Id ({kind}): {old.ids.get(kind, 'none')} → {value}."
