"""The one way out to an LMS: limited in time and size, and only to the origins given."""

import asyncio
import json
import ssl
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter

from grader.service.lti.addresses import is_loopback, origin
from grader.service.lti.errors import LmsError
from grader.text import one_line, shorten
from grader.version import __version__

SECONDS = 10.0
_MOST_BYTES = 20 * 2**20
_LONGEST_WAIT_SECONDS = 3600
_T = TypeVar("_T")


@dataclass(frozen=True)
class Reply:
    body: bytes
    next_page: str | None

    def read(self, shape: type[_T], what: str) -> _T:
        try:
            parsed: _T = TypeAdapter(shape).validate_python(json.loads(self.body))
        except (ValueError, RecursionError):
            # A maintenance page is the usual cause.
            raise LmsError(f"The LMS's answer was not {what}.", passing=True) from None
        return parsed


def request(
    method: str, address: str, origins: Collection[str], token: str = "", **options: Any
) -> Reply:
    """A redirect is a failure: to follow one could carry the token somewhere else."""
    if origin(address) not in origins:
        where = origin(address) or shorten(one_line(address), 80)
        raise LmsError(
            f"The LMS named {where}, which is not one of its registered addresses, so nothing "
            "was sent there. If it is the LMS's own, add it on the LMS set-up page.",
            passing=False,
        )
    if not (token.isascii() and token.isprintable()):
        raise LmsError("The LMS gave a token that cannot be sent back to it.", passing=False)
    headers = {"User-Agent": f"grader/{__version__}", "Accept": "application/json"}
    headers |= options.pop("headers", {})
    if token:
        headers["Authorization"] = f"Bearer {token}"
    # httpx limits each read, but not their sum.
    exchange = asyncio.wait_for(_exchange(method, address, headers=headers, **options), SECONDS)
    try:
        response, body = asyncio.run(exchange)
    except asyncio.TimeoutError:
        raise LmsError(f"The LMS did not answer in {SECONDS:g} seconds.", passing=True) from None
    except httpx.HTTPError as error:
        cause = one_line(str(error)).rstrip(".") or "the connection was lost"
        raise LmsError(f"No answer came from {origin(address)}: {cause}.", passing=True) from None
    if not response.is_success:
        raise _failure(response, body, token)
    following = response.links.get("next", {}).get("url")
    try:
        return Reply(body, str(response.url.join(following)) if following else None)
    except (httpx.InvalidURL, ValueError):
        raise LmsError("The LMS named a next page that is no address.", passing=False) from None


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


async def _exchange(method: str, address: str, **options: Any) -> tuple[httpx.Response, bytes]:
    proxied = not is_loopback(address)
    async with (
        httpx.AsyncClient(verify=_trust(), timeout=None, trust_env=proxied) as client,
        client.stream(method, address, **options) as response,
    ):
        body = bytearray()
        async for part in response.aiter_bytes():
            body += part
            if len(body) > _MOST_BYTES:
                raise LmsError(f"The LMS's answer was over {_MOST_BYTES >> 20} MB.", passing=False)
        return response, bytes(body)


def _failure(response: httpx.Response, body: bytes, token: str) -> LmsError:
    status = response.status_code
    text = body[:2000].decode(errors="replace").strip()
    throttled = status == 429 or (status == 403 and "Rate Limit Exceeded" in text)
    # Moodle gives its reason in the status line, and a proxy gives a whole page.
    said = text if text.strip("[]{}") and not text.startswith("<") else response.reason_phrase
    if response.is_redirect:
        said = "a redirect, which is never followed"
    said = shorten(one_line(said.replace(token, "…") if token else said), 300).rstrip(".")
    error = LmsError(
        f"The LMS answered {status}: {said}.",
        passing=throttled or status == 408 or status >= 500,
        status=status,
    )
    asked = response.headers.get("retry-after", "")
    if asked.isdecimal():
        error.wait_seconds = min(float(asked), _LONGEST_WAIT_SECONDS)
    elif throttled:
        error.wait_seconds = 1
    return error
