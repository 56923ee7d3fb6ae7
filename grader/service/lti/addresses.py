"""Web addresses: which are acceptable, and which belong together."""

import ipaddress
import re
from contextlib import suppress

import httpx

from grader.errors import InputError
from grader.text import one_line, shorten

# An origin goes into a content security policy, so it may hold nothing but these.
_HOST = re.compile(r"[a-z0-9_.-]+|\[[0-9a-f:]+\]")


def origin(address: str) -> str:
    """The scheme, host and port, or "" for what is no plain web address."""
    try:
        url = httpx.URL(address)
    except (httpx.InvalidURL, UnicodeError):
        return ""
    place = url.netloc.decode()
    host = place.removesuffix(f":{url.port}")
    plain = _HOST.fullmatch(host) and not url.userinfo and 0 < (url.port or 1) < 2**16
    return f"{url.scheme}://{place}" if url.scheme in ("http", "https") and plain else ""


def is_loopback(address: str) -> bool:
    host = httpx.URL(address).raw_host.decode()
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def checked(address: str, what: str, own_address: str) -> str:
    """An LMS's address, which must use HTTPS unless it and we are both on loopback, for a trial."""
    shown = shorten(one_line(address), 80)
    if not origin(address) or any(map(str.isspace, address)):
        raise InputError(f"{what} must be a web address that starts with https://, not '{shown}'.")
    if is_loopback(address):
        if not is_loopback(own_address):
            raise InputError(f"{what} cannot be on the grader's own machine, as '{shown}' is.")
    elif not origin(address).startswith("https://"):
        raise InputError(f"{what} must start with https://, and '{shown}' does not.")
    return address


def with_query(address: str, **values: str) -> str:
    return str(httpx.URL(address).copy_merge_params(values))


def below(address: str, name: str) -> str:
    """The address with one more step in its path. Moodle's have a query, which must stay."""
    path, mark, query = address.partition("?")
    return f"{path.rstrip('/')}/{name}{mark}{query}"
