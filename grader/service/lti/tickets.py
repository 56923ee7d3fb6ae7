"""Short-lived secrets, each standing for something that the server has already checked."""

import hashlib
import json
import secrets
import time
from dataclasses import dataclass
from typing import Any, Literal

from grader.service.database import Database

Kind = Literal["code", "login", "open", "pick"]
SECONDS: dict[Kind, int] = {"code": 7 * 24 * 3600, "login": 600, "open": 3600, "pick": 3600}


@dataclass(frozen=True)
class Ticket:
    contents: dict[str, Any]
    used: bool


class Tickets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, kind: Kind, **contents: Any) -> str:
        secret = secrets.token_hex(20)
        now = time.time()
        with self._database.writing() as connection:
            connection.execute("DELETE FROM lti_tickets WHERE expires < ?", (now,))
            connection.execute(
                "INSERT INTO lti_tickets VALUES (?, ?, ?, ?, FALSE)",
                (_hash(secret), kind, json.dumps(contents), now + SECONDS[kind]),
            )
        return secret

    def get(self, kind: Kind, secret: str) -> Ticket | None:
        rows = self._database.rows(
            "SELECT json, used FROM lti_tickets WHERE hash = ? AND kind = ? AND expires > ?",
            _hash(secret),
            kind,
            time.time(),
        )
        return Ticket(json.loads(rows[0]["json"]), bool(rows[0]["used"])) if rows else None

    def use(self, secret: str) -> bool:
        """True for exactly one caller."""
        return self._set_used(secret, True)

    def give_back(self, secret: str) -> None:
        self._set_used(secret, False)

    def _set_used(self, secret: str, used: bool) -> bool:
        with self._database.writing() as connection:
            query = "UPDATE lti_tickets SET used = ?1 WHERE hash = ?2 AND used != ?1"
            return connection.execute(query, (used, _hash(secret))).rowcount > 0


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
