"""Our signing keys, and the keys that each LMS signs with."""

import json
import math
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import RSAKey

from grader.service.database import Database
from grader.service.lti import outgoing
from grader.service.lti.errors import LmsError
from grader.service.lti.platforms import Platform

ALGORITHM = "RS256"
_MESSAGE_SECONDS = 300
# Moodle refuses a message from even a second in its future.
_BACKDATED_SECONDS = 10
_RETIRED_KEY_SECONDS = 3600
_KEY_SET_SECONDS = 3600
_SECONDS_BETWEEN_FETCHES = 10


class OwnKeys:
    """The newest signs. One that it replaced stays published while its messages may be about."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def sign(self, claims: dict[str, Any]) -> str:
        key = self.current()
        now = int(time.time())
        times = {"iat": now - _BACKDATED_SECONDS, "exp": now + _MESSAGE_SECONDS}
        return jwt.encode({"alg": ALGORITHM, "kid": key.kid}, claims | times, key)

    def current(self) -> RSAKey:
        query = "SELECT jwk FROM lti_keys WHERE retired IS NULL"
        if not self._database.rows(query):
            self._add(replacing="")
        return _load(self._database.rows(query)[0]["jwk"])

    def published(self) -> dict[str, Any]:
        self.current()
        rows = self._database.rows(
            "SELECT jwk FROM lti_keys WHERE retired IS NULL OR retired > ? ORDER BY rowid DESC",
            time.time() - _RETIRED_KEY_SECONDS,
        )
        return {"keys": [_load(row["jwk"]).as_dict(private=False) for row in rows]}

    def rotate(self, kid: str) -> bool:
        """Replace the key `kid`, unless that has been done already."""
        return self._add(replacing=kid)

    def _add(self, replacing: str) -> bool:
        key = RSAKey.generate_key(2048, {"alg": ALGORITHM, "use": "sig"}, auto_kid=True)
        now = time.time()
        with self._database.writing() as connection:
            connection.execute(
                "DELETE FROM lti_keys WHERE retired < ?", (now - _RETIRED_KEY_SECONDS,)
            )
            connection.execute(
                "UPDATE lti_keys SET retired = ? WHERE kid = ? AND retired IS NULL",
                (now, replacing),
            )
            added = connection.execute(
                "INSERT INTO lti_keys SELECT ?, ?, NULL"
                " WHERE NOT EXISTS (SELECT 1 FROM lti_keys WHERE retired IS NULL)",
                (key.kid, json.dumps(key.as_dict(private=True))),
            )
            return added.rowcount > 0


@lru_cache(maxsize=8)
def _load(jwk: str) -> RSAKey:
    return RSAKey.import_key(json.loads(jwk))


@dataclass
class _Fetched:
    lock: threading.Lock = field(default_factory=threading.Lock)
    keys: list[RSAKey] = field(default_factory=list)
    expires: float = -math.inf
    quiet_until: float = -math.inf
    error: LmsError | None = None

    def named(self, kid: str | None) -> list[RSAKey]:
        fresh = self.keys if time.monotonic() < self.expires else []
        return [key for key in fresh if kid in (key.kid, None)]


class PlatformKeys:
    def __init__(self) -> None:
        self._by_address: defaultdict[str, _Fetched] = defaultdict(_Fetched)

    def find(self, platform: Platform, kid: str | None) -> list[RSAKey]:
        """An unknown `kid` may be a new key, but anyone can send one, so fetches are spaced."""
        fetched = self._by_address[platform.keys_url]
        if known := fetched.named(kid):
            return known
        with fetched.lock:
            if not fetched.named(kid) and time.monotonic() >= fetched.quiet_until:
                try:
                    fetched.keys, fetched.error = _fetch(platform), None
                    fetched.expires = time.monotonic() + _KEY_SET_SECONDS
                except LmsError as error:
                    fetched.error = error
                if not fetched.named(kid):
                    fetched.quiet_until = time.monotonic() + _SECONDS_BETWEEN_FETCHES
            if fetched.error:
                raise LmsError(str(fetched.error), passing=True)
            return fetched.named(kid)


@dataclass
class _KeySet:
    keys: list[dict[str, Any]]


def _fetch(platform: Platform) -> list[RSAKey]:
    reply = outgoing.request("GET", platform.keys_url, platform.origins)
    keys = []
    for jwk in reply.read(_KeySet, "a set of keys").keys:
        # A key of another kind, or a broken one, must not hide the rest.
        try:
            keys.append(RSAKey.import_key(jwk))
        except (JoseError, ValueError, KeyError, TypeError):
            continue
    return keys
