"""Precompiled headers, each for one exact set of standard headers.

A file gets one only if it includes every header in the set before anything else, so it never sees
a name that it did not ask for. The standard lets those headers come in any order.
"""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.languages.cpp.portability.standard_names import C_HEADERS
from grader.languages.cpp.source_text import INCLUDE, without_comments

# A header is built once going without it has cost about as much as building it. Any other saves
# less than <iostream>'s, as that one is there to fall back on.
USES_BEFORE_BUILDING = 3
USES_BEFORE_BUILDING_OTHERS = 5
# Sets that many files share, so that a file with a rare set is still spared its costliest part.
_COMMON_SETS = (("iostream", "random"), ("algorithm", "iostream"), ("iostream",))
_GUARD = re.compile(r"#ifndef +([A-Za-z]\w*)\s+#define +\1 *\n")


@dataclass(frozen=True)
class Precompiled:
    text: str
    path: Path

    @property
    def name(self) -> str:
        return header_name(self.text)


def header_name(text: str) -> str:
    """The name to build and use a header under, as clang insists that the two agree."""
    return f"lead-{zlib.crc32(text.encode()):08x}.h"


def leading_includes(unit: str, texts: Mapping[str, str]) -> list[str]:
    """The standard headers that come before any other code, through the student's own headers."""
    headers: list[str] = []
    pending, entered = _lines(texts[unit]), {unit}
    while pending and (include := INCLUDE.fullmatch(pending.pop())):
        name = include[2]
        if include[1] == "<" and re.fullmatch(r"\w+(\.h)?|bits/stdc\+\+\.h", name):
            headers.append(name)
        elif name in texts and name not in entered:
            entered.add(name)
            pending += _lines(texts[name])
        else:
            break
    return headers


def _lines(text: str) -> list[str]:
    """A file's lines of code, last first, less any include guard."""
    code = without_comments(text).strip()
    guard = _GUARD.match(code)
    if guard and code.endswith("#endif"):
        code = code[guard.end() :].removesuffix("#endif")
    lines = (line.strip() for line in reversed(code.split("\n")))
    return [line for line in lines if line and line.split() != ["#pragma", "once"]]


def _candidates(headers: Sequence[str]) -> list[tuple[str, ...]]:
    """The set of all the costly headers, and then the common sets within it."""
    cheap = C_HEADERS | ({"string"} if "iostream" in headers else set())
    costly = tuple(sorted(set(headers) - cheap))
    common = [names for names in _COMMON_SETS if set(names) <= set(headers)]
    return [candidate for candidate in dict.fromkeys([costly, *common]) if candidate]


def find_precompiled(
    headers: Sequence[str], identity: object, build: Callable[[str], bytes | None]
) -> Precompiled | None:
    """The best header for a file with these leading includes, built now if it has earned it."""
    may_build = True
    for chosen in _candidates(headers):
        key = cache.key("precompiled", identity, chosen)
        text = "".join(f"#include <{header}>\n" for header in chosen)
        path = cache.get_file(key)
        uses = USES_BEFORE_BUILDING if chosen == ("iostream",) else USES_BEFORE_BUILDING_OTHERS
        if path is None and may_build and cache.count_use(key) >= uses:
            # If another grader is building it, a lesser one would soon be of no use.
            path, may_build = _build_once(key, text, build), False
        if path:
            return Precompiled(text, path)
    return None


def _build_once(key: str, text: str, build: Callable[[str], bytes | None]) -> Path | None:
    with cache.claim(key) as claimed:
        if claimed and cache.get_file(key) is None:
            data = build(text)
            if data:
                cache.put_file(key, data)
            cache.discard(f"{key}.tally")
    return cache.get_file(key)
