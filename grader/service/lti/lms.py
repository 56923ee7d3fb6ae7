"""An LMS's services: its roster, its gradebook columns and the scores in them."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.service.lti import messages, outgoing
from grader.service.lti.addresses import below, with_query
from grader.service.lti.errors import LmsError
from grader.service.lti.keys import OwnKeys
from grader.service.lti.messages import LineItem, LmsResult, Member, RosterPage
from grader.service.lti.outgoing import Reply
from grader.service.lti.platforms import Platform

_MEDIA = "application/vnd.ims."
_MOST_PAGES = 2000
_RENEW_EARLY_SECONDS = 60
_PURPOSES = {
    messages.SCORES: "send grades",
    messages.RESULTS: "read grades back",
    messages.COLUMNS: "make gradebook columns",
    messages.READ_COLUMNS: "list gradebook columns",
    messages.ROSTER: "read the roster",
}


@dataclass(frozen=True)
class _Grant:
    access_token: str
    expires_in: float = 3600
    scope: str | None = None


@dataclass(frozen=True)
class _Token:
    value: str
    expires: float


class Lms:
    """Each scope has its own token, as Canvas refuses a whole request for one that it withholds."""

    def __init__(self, platform: Platform, keys: OwnKeys) -> None:
        self.platform = platform
        self._keys = keys
        self._tokens: dict[str, _Token] = {}

    def members(self, address: str) -> list[Member]:
        members: list[Member] = []
        walk = _Walk(address)
        for page in walk:
            reply = self._get(page, messages.ROSTER, "lti-nrps.v2.membershipcontainer")
            listed = reply.read(RosterPage, "a roster")
            members += listed.members
            walk.next = reply.next_page or listed.next
        return members

    def columns(self, address: str) -> list[LineItem]:
        try:
            return self._columns(address, messages.READ_COLUMNS)
        except LmsError as error:
            if error.passing:
                raise
            return self._columns(address, messages.COLUMNS)

    def add_column(self, address: str, column: dict[str, Any]) -> LineItem:
        reply = self._post(address, messages.COLUMNS, "lis.v2.lineitem", column)
        return reply.read(LineItem, "a gradebook column")

    def result(self, column: str, user: str) -> LmsResult | None:
        walk = _Walk(with_query(below(column, "results"), user_id=user))
        for page in walk:
            reply = self._get(page, messages.RESULTS, "lis.v2.resultcontainer")
            for result in reply.read(list[LmsResult], "a list of grades"):
                if result.user == user:
                    return result
            walk.next = reply.next_page
        return None

    def post_score(self, column: str, score: dict[str, Any]) -> None:
        self._post(below(column, "scores"), messages.SCORES, "lis.v1.score", score)

    def _columns(self, address: str, scope: str) -> list[LineItem]:
        columns: list[LineItem] = []
        walk = _Walk(address)
        for page in walk:
            reply = self._get(page, scope, "lis.v2.lineitemcontainer")
            columns += reply.read(list[LineItem], "a list of gradebook columns")
            walk.next = reply.next_page
        return columns

    def _get(self, address: str, scope: str, media: str) -> Reply:
        return self._call("GET", address, scope, headers={"Accept": f"{_MEDIA}{media}+json"})

    def _post(self, address: str, scope: str, media: str, body: dict[str, Any]) -> Reply:
        headers = {"Content-Type": f"{_MEDIA}{media}+json", "Accept": "*/*"}
        return self._call("POST", address, scope, headers=headers, json=body)

    def _call(self, method: str, address: str, scope: str, **options: Any) -> Reply:
        origins = self.platform.origins
        token = self._tokens.get(scope)
        if token and time.monotonic() < token.expires:
            try:
                return outgoing.request(method, address, origins, token.value, **options)
            except LmsError as error:
                if error.status != 401:
                    raise
        token = self._tokens[scope] = self._new_token(scope)
        return outgoing.request(method, address, origins, token.value, **options)

    def _new_token(self, scope: str) -> _Token:
        platform = self.platform
        assertion = {
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": platform.token_audience or platform.token_url,
            "jti": secrets.token_hex(16),
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self._keys.sign(assertion),
            "scope": scope,
        }
        withheld = f"The LMS does not let the grader {_PURPOSES[scope]}."
        try:
            reply = outgoing.request("POST", platform.token_url, platform.origins, data=form)
        except LmsError as error:
            if error.passing:
                raise
            raise NotAllowed(f"{withheld} {error}") from None
        grant = reply.read(_Grant, "an access token")
        # Moodle leaves out a scope that it withholds, and says nothing.
        if grant.scope is not None and scope not in grant.scope.split():
            raise NotAllowed(f"{withheld} Its administrator can allow that in the tool's settings.")
        return _Token(
            grant.access_token, time.monotonic() + grant.expires_in - _RENEW_EARLY_SECONDS
        )


class NotAllowed(LmsError):
    """No token was granted, which has nothing to do with any one student."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, passing=False)


class _Walk:
    """The pages of a list. Whoever reads one sets `next`."""

    def __init__(self, first: str) -> None:
        self.next: str | None = first

    def __iter__(self) -> Iterator[str]:
        seen: set[str] = set()
        while self.next:
            if self.next in seen or len(seen) == _MOST_PAGES:
                raise LmsError("The pages of the LMS's list never end.", passing=False)
            seen.add(self.next)
            yield self.next
