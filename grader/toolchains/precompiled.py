"""Precompiled headers, each for one exact list of leading includes."""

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


def _without_light_tail(headers: Sequence[str]) -> tuple[str, ...]:
    """Trailing headers that cost next to nothing are left to the file, so more lists agree."""
    kept = list(headers)
    while kept and (kept[-1] in C_HEADERS or (kept[-1] == "string" and "iostream" in kept)):
        kept.pop()
    return tuple(kept)


def find_precompiled(
    headers: Sequence[str], identity: object, build: Callable[[str], bytes | None]
) -> Precompiled | None:
    """The header for the longest start of `headers` that has one, built now if it has earned it."""
    starts = dict.fromkeys(_without_light_tail(headers[:n]) for n in range(len(headers), 0, -1))
    for start in filter(None, starts):
        key = cache.key("precompiled", identity, start)
        text = "".join(f"#include <{header}>\n" for header in start)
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
