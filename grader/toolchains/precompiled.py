"""Precompiled headers, each for one exact set of standard headers.

A file gets one only if it includes every header in the set before anything else, so it never sees
a name that it did not ask for. The standard lets those headers come in any order.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.toolchains.source_text import INCLUDE, without_comments
from grader.toolchains.standard_names import C_HEADERS

# A header costs about as much to build as it saves in three uses.
USES_BEFORE_BUILDING = 3


@dataclass(frozen=True)
class Precompiled:
    key: str
    text: str
    path: Path


def leading_includes(text: str) -> list[str]:
    """The standard headers that come before anything else in a file."""
    headers = []
    for line in without_comments(text).split("\n"):
        include = INCLUDE.fullmatch(line.rstrip())
        if (
            include
            and include[1] == "<"
            and re.fullmatch(r"\w+(\.h)?|bits/stdc\+\+\.h", include[2])
        ):
            headers.append(include[2])
        elif line.strip() and line.split() != ["#pragma", "once"]:
            break
    return headers


def _candidates(headers: Sequence[str]) -> list[tuple[str, ...]]:
    """The set of all the costly headers, and then <iostream>, which nearly every file shares."""
    cheap = C_HEADERS | ({"string"} if "iostream" in headers else set())
    costly = tuple(sorted(set(headers) - cheap))
    fallback = ("iostream",) * ("iostream" in headers)
    return [candidate for candidate in dict.fromkeys([costly, fallback]) if candidate]


def find_precompiled(
    headers: Sequence[str], identity: object, build: Callable[[str], bytes | None]
) -> Precompiled | None:
    """The best header for a file with these leading includes, built now if it has earned it."""
    for chosen in _candidates(headers):
        key = cache.key("precompiled", identity, chosen)
        text = "".join(f"#include <{header}>\n" for header in chosen)
        path = cache.get_file(key)
        if path is None and cache.count_use(key) >= USES_BEFORE_BUILDING:
            path = _build_once(key, text, build)
        if path:
            return Precompiled(key, text, path)
    return None


def _build_once(key: str, text: str, build: Callable[[str], bytes | None]) -> Path | None:
    with cache.claim(key) as claimed:
        if claimed and cache.get_file(key) is None:
            data = build(text)
            if data:
                cache.put_file(key, data)
            cache.discard(f"{key}.tally")
    return cache.get_file(key)
