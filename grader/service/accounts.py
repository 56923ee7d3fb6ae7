"""Tokens and browser sessions. Only a secret's hash is ever stored."""

import hashlib
import hmac
import json
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass

from grader.errors import InputError
from grader.service.database import Database
from grader.service.log import Log
from grader.service.people import Member, People, Role

SESSION_SECONDS = 30 * 24 * 3600
COMMAND_LINE = "the command line"
_TOKEN_BYTES = 20


@dataclass(frozen=True)
class Caller:
    """Who made a request."""

    id: int
    name: str
    role: Role
    # If there are any, an assistant sees only the students in them.
    sections: tuple[str, ...] = ()
    # False for a session that no token of ours began.
    by_token: bool = True

    @property
    def instructor(self) -> bool:
        return self.role == "instructor"

    @property
    def is_staff(self) -> bool:
        return self.role != "student"

    def oversees(self, student: Member) -> bool:
        if self.role != "assistant":
            return self.instructor
        return not self.sections or not set(self.sections).isdisjoint(student.sections)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._people = People(database)
        self._log = Log(database)

    def issue(
        self,
        name: str,
        role: Role | None = None,
        sections: Iterable[str] | None = None,
        *,
        instructor: bool = False,
        by: str = COMMAND_LINE,
    ) -> str:
        """A further token. Without a role, a person keeps theirs and a newcomer is a student."""
        role = "instructor" if instructor else role
        with self._database.writing():
            if known := self._people.named(name):
                member = self._people.update(known.id, by=by, role=role, sections=sections)
            else:
                member = self._people.add(name, "", role or "student", None, sections or (), by=by)
            return self.grant(member, by=by)

    def issue_to_student(self, name: str, *, by: str) -> str:
        """A token that opens only what a student may see, whoever has this name."""
        with self._database.writing():
            known = self._people.named(name)
            if not (known and known.is_staff):
                return self.issue(name, by=by)
            self._database.write("UPDATE people SET enrolled = TRUE WHERE id = ?", known.id)
            return self.grant(known, by=by, as_student=True)

    def grant(self, member: Member, token: str = "", *, by: str, as_student: bool = False) -> str:
        token = token or _token(secrets.token_bytes(_TOKEN_BYTES))
        with self._database.writing():
            statement = "INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)"
            self._database.write(statement, _hash(token), member.id, as_student)
            self._database.write("UPDATE people SET revoked = FALSE WHERE id = ?", member.id)
            self._log.record(by, "Given a link.", student=member.name)
        return token

    def revoke(self, name: str, *, staff_too: bool = False, by: str = COMMAND_LINE) -> int:
        """End a person's tokens and sessions. Return how many tokens there were."""
        with self._database.writing():
            member = self.find(name)
            if member.revoked:
                return 0
            self._log.record(by, "Access revoked.", student=member.name)
            spared = member.is_staff and not staff_too
            return self._people.end_access(member.id, student_links_only=spared)

    def find(self, name: str) -> Member:
        member = self._people.named(name)
        if not member:
            raise InputError(f"Nobody is called '{name}'.")
        return member

    def by_token(self, token: str) -> Caller | None:
        return self._caller("tokens ON person = id WHERE hash = ?", _hash(token))

    def by_session(self, session: str) -> Caller | None:
        return self._caller(
            "sessions ON sessions.person = id LEFT JOIN tokens ON tokens.hash = token"
            " WHERE sessions.hash = ? AND expires > ?",
            _hash(session),
            time.time(),
        )

    def sign_in(self, token: str) -> str | None:
        """A new session's secret, or None if the token is not valid."""
        if not self.by_token(token):
            return None
        with self._database.writing():
            caller = self.by_token(token)
            return self._start(caller.id, SESSION_SECONDS, _hash(token)) if caller else None

    def start_session(self, person: int, seconds: float = SESSION_SECONDS) -> str:
        """A session for someone whom the caller has identified in some other way."""
        return self._start(person, seconds, None)

    def sign_out(self, session: str) -> None:
        if self.by_session(session):
            self._database.write("DELETE FROM sessions WHERE hash = ?", _hash(session))

    def derived_token(self, session: str, member: Member) -> str:
        """The same for as long as this session lasts and the member's links are not ended.

        So a link can be shown again to whoever made it, although it is stored nowhere.
        """
        rows = self._database.rows("SELECT salt FROM sessions WHERE hash = ?", _hash(session))
        if not rows:
            raise InputError("You have been signed out. Sign in and try again.")
        about = f"{session} {member.id} {member.generation}".encode()
        return _token(hmac.digest(rows[0]["salt"], about, "sha256")[:_TOKEN_BYTES])

    def is_valid(self, token: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM tokens WHERE hash = ?", _hash(token)))

    def _start(self, person: int, seconds: float, token_hash: str | None) -> str:
        session, now = secrets.token_hex(24), time.time()
        with self._database.writing():
            write = self._database.write
            write("DELETE FROM sessions WHERE person = ? AND expires < ?", person, now)
            values = _hash(session), person, token_hash, now + seconds, secrets.token_bytes(32)
            write("INSERT INTO sessions VALUES (?, ?, ?, ?, ?)", *values)
            self._people.note_arrival(person)
        return session

    def _caller(self, joined: str, *values: object) -> Caller | None:
        query = f"SELECT id, name, role, sections, as_student FROM people JOIN {joined}"
        for id, name, role, sections, as_student in self._database.rows(query, *values):
            limits = tuple(json.loads(sections))
            return Caller(
                id, name, "student" if as_student else role, limits, as_student is not None
            )
        return None


def _token(secret: bytes) -> str:
    # Hexadecimal, so that a token never reads as an option or a spreadsheet formula.
    return f"grader_{secret.hex()}"


def _hash(secret: str) -> str:
    """No salt or stretching is needed, as every secret has at least 160 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
