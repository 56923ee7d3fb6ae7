"""People, their tokens and their browser sessions. Only a secret's hash is ever stored."""

import hashlib
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from grader.errors import InputError
from grader.service.database import Database
from grader.text import one_line, shorten

SESSION_SECONDS = 30 * 24 * 3600
_LONGEST_NAME = 200
_CALLER = "SELECT people.id, name, instructor FROM tokens JOIN people ON people.id = person"


@dataclass(frozen=True)
class Caller:
    """Who made a request. The role belongs to the token, so one person can hold both kinds."""

    id: int
    name: str
    instructor: bool


@dataclass(frozen=True)
class Student:
    id: int
    name: str
    full_name: str
    has_access: bool


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, name: str, *, instructor: bool = False) -> str:
        """A new token. The person's other tokens go on working."""
        with self._database.writing() as connection:
            person = _enter(connection, name, enrolled=not instructor)
            return _issue(connection, person, instructor=instructor)

    def enrol(self, full_names: Mapping[str, str]) -> dict[str, str]:
        """Add students by name. Return a token for each one who was not enrolled before."""
        tokens = {}
        with self._database.writing() as connection:
            for name, full_name in full_names.items():
                known = connection.execute(
                    "SELECT 1 FROM people WHERE name = ? AND enrolled", (clean_name(name),)
                ).fetchone()
                person = _enter(connection, name, enrolled=True)
                if full_name:
                    connection.execute(
                        "UPDATE people SET full_name = ? WHERE id = ?", (full_name, person)
                    )
                if not known:
                    tokens[name] = _issue(connection, person, instructor=False)
        return tokens

    def revoke(self, name: str, *, instructor_too: bool = False) -> int:
        """End a person's tokens, and the sessions made from them. Return how many there were."""
        with self._database.writing() as connection:
            person = connection.execute(
                "SELECT id FROM people WHERE name = ?", (clean_name(name),)
            ).fetchone()
            if not person:
                raise InputError(f"Nobody is called '{name}'.")
            return connection.execute(
                "DELETE FROM tokens WHERE person = ? AND (? OR NOT instructor)",
                (person["id"], instructor_too),
            ).rowcount

    def remove(self, name: str) -> None:
        """Take a student off the roster. Their work returns if they are enrolled again."""
        self.revoke(name)
        with self._database.writing() as connection:
            connection.execute("UPDATE people SET enrolled = 0 WHERE name = ?", (clean_name(name),))

    def students(self) -> list[Student]:
        rows = self._database.rows(
            "SELECT id, name, full_name,"
            " EXISTS (SELECT 1 FROM tokens WHERE person = people.id AND NOT instructor)"
            " FROM people WHERE enrolled ORDER BY name"
        )
        return [Student(id, name, full_name, bool(access)) for id, name, full_name, access in rows]

    def by_token(self, token: str) -> Caller | None:
        return self._caller("WHERE tokens.hash = ?", _hash(token))

    def by_session(self, session: str) -> Caller | None:
        return self._caller(
            "JOIN sessions ON token = tokens.hash WHERE sessions.hash = ? AND expires > ?",
            _hash(session),
            time.time(),
        )

    def sign_in(self, token: str) -> str | None:
        """A new session's secret, or None if the token is not valid."""
        if not self.by_token(token):
            return None
        session = secrets.token_hex(24)
        with self._database.writing() as connection:
            connection.execute(
                "DELETE FROM sessions WHERE token = ? AND expires < ?", (_hash(token), time.time())
            )
            connection.execute(
                "INSERT INTO sessions SELECT ?, hash, ? FROM tokens WHERE hash = ?",
                (_hash(session), time.time() + SESSION_SECONDS, _hash(token)),
            )
        return session

    def sign_out(self, session: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM sessions WHERE hash = ?", (_hash(session),))

    def _caller(self, condition: str, *values: object) -> Caller | None:
        rows = self._database.rows(f"{_CALLER} {condition}", *values)
        return Caller(rows[0]["id"], rows[0]["name"], bool(rows[0]["instructor"])) if rows else None


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise InputError(
            f"'{shorten(one_line(name), 60)}' cannot be a name: "
            f"use 1 to {_LONGEST_NAME} printable characters."
        )
    return name


def _enter(connection: sqlite3.Connection, name: str, *, enrolled: bool) -> int:
    name = clean_name(name)
    connection.execute(
        "INSERT INTO people (name, enrolled) VALUES (?, ?)"
        " ON CONFLICT (name) DO UPDATE SET enrolled = enrolled OR excluded.enrolled",
        (name, enrolled),
    )
    return int(connection.execute("SELECT id FROM people WHERE name = ?", (name,)).fetchone()[0])


def _issue(connection: sqlite3.Connection, person: int, *, instructor: bool) -> str:
    # Hexadecimal, so that a token never reads as an option or a spreadsheet formula.
    token = f"grader_{secrets.token_hex(20)}"
    connection.execute("INSERT INTO tokens VALUES (?, ?, ?)", (_hash(token), person, instructor))
    return token


def _hash(secret: str) -> str:
    """No salt or stretching is needed, as every secret has at least 160 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
