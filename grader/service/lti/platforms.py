"""The LMSs that are registered."""

import hashlib
import json
import sqlite3
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from grader.errors import InputError
from grader.service.database import Database
from grader.service.lti.addresses import checked, origin


@dataclass(frozen=True)
class Platform:
    """All of hosted Canvas has one issuer, so it takes the client id too to name a registration."""

    issuer: str
    client_id: str
    auth_url: str
    token_url: str
    keys_url: str
    # Where people open the LMS. With Canvas that is none of the addresses above.
    sites: tuple[str, ...] = ()
    # While there is none, the first signed launch supplies it.
    deployments: tuple[str, ...] = ()
    token_audience: str = ""
    # Whether a new course is connected without being approved here.
    admits_all: bool = False
    id: int = 0

    @property
    def name(self) -> str:
        return (self.sites[0] if self.sites else self.issuer).split("://")[-1]

    @property
    def version(self) -> str:
        """A form carries this, so that one left open cannot undo a later change."""
        return hashlib.sha256(repr(self).encode()).hexdigest()

    @cached_property
    def origins(self) -> frozenset[str]:
        """All that may frame our pages, and all that we send requests to."""
        addresses = (self.auth_url, self.token_url, self.keys_url, *self.sites)
        return frozenset(map(origin, addresses))

    def checked(self, own_address: str) -> "Platform":
        if not (self.issuer and self.client_id):
            raise InputError("The issuer and the client id are both needed.")
        checked(self.auth_url, "The sign-in address", own_address)
        checked(self.token_url, "The token address", own_address)
        checked(self.keys_url, "The key set's address", own_address)
        sites = (origin(checked(site, "The LMS's address", own_address)) for site in self.sites)
        return replace(self, sites=tuple(dict.fromkeys(sites)))


class Platforms:
    """Kept in memory too, since every response's framing policy depends on them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        with database.reading() as connection:
            self._load(connection)

    def all(self) -> list[Platform]:
        return list(self._by_id.values())

    def get(self, id: int) -> Platform | None:
        return self._by_id.get(id)

    def find(self, issuer: str, client_id: str) -> list[Platform]:
        """A sign-in need not name the client id."""
        return [p for p in self.all() if p.issuer == issuer and client_id in (p.client_id, "")]

    def save(self, platform: Platform) -> Platform:
        """Add a registration, or replace the one with the same issuer and client id."""
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO lti_platforms (issuer, client_id, json) VALUES (?, ?, ?)"
                " ON CONFLICT (issuer, client_id) DO UPDATE SET json = excluded.json",
                (platform.issuer, platform.client_id, json.dumps(asdict(platform))),
            )
            self._load(connection)
        return self.find(platform.issuer, platform.client_id)[0]

    def remove(self, id: int) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM lti_platforms WHERE id = ?", (id,))
            self._load(connection)

    def _load(self, connection: sqlite3.Connection) -> None:
        rows = connection.execute("SELECT id, json FROM lti_platforms ORDER BY id")
        self._by_id = {id: _parse(id, encoded) for id, encoded in rows}


def _parse(id: int, encoded: str) -> Platform:
    fields = json.loads(encoded)
    lists = {name: tuple(fields[name]) for name in ("sites", "deployments")}
    return Platform(**fields | lists | {"id": id})
