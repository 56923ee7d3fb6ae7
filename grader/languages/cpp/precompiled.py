"""Precompiled headers, each for one exact set of standard headers.

A file gets one only if it includes every header in the set before anything else, so it never sees
a name that it did not ask for. The standard lets those headers come in any order.
"""

import itertools
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.languages.base import Sources
from grader.languages.cpp import CPP
from grader.languages.cpp.portability.standard_names import C_HEADERS
from grader.languages.cpp.source_text import INCLUDE, without_comments
from grader.languages.paths import suffix_of

# A header is built once going without it has cost about as much as building it. Any other saves
# less than <iostream>'s, as that one is there to fall back on.
USES_BEFORE_BUILDING = 3
USES_BEFORE_BUILDING_OTHERS = 6
_MOST_FORESEEN = 300
_BASIC_SET = ("iostream",)
# Sets that many files share, so that a file with a rare set is still spared its costliest part.
_COMMON_SETS = (("iostream", "random"), ("algorithm", "iostream"), _BASIC_SET)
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


def _uses_to_repay(names: tuple[str, ...]) -> int:
    return USES_BEFORE_BUILDING if names == _BASIC_SET else USES_BEFORE_BUILDING_OTHERS


@dataclass(frozen=True)
class HeaderStore:
    """The cache's headers for one compiler and its flags."""

    identity: object
    precompile: Callable[[str], bytes | None]

    def best(self, headers: Sequence[str]) -> Precompiled | None:
        """The best one for a file with these leading includes, built now if it has earned it."""
        may_build = True
        for names in _candidates(headers):
            key = self._key(names)
            path = cache.get_file(key)
            if path is None and may_build and cache.count_use(key) >= _uses_to_repay(names):
                # If another grader is building it, a lesser one would soon be of no use.
                path, may_build = self.build(names), False
            if path:
                return Precompiled(_text_of(names), path)
        return None

    def repaid_by(self, programs: Iterable[Sources]) -> list[tuple[str, ...]]:
        """The sets worth building for these. Only a cache's first class is worth reading twice."""
        units = (
            _candidates(leading_includes(path, sources))
            for sources in itertools.islice(programs, _MOST_FORESEEN)
            for path in sources
            if suffix_of(path) not in CPP.header_suffixes
        )
        surveyed = cache.key("surveyed", self.identity)
        if cache.folder() is None or cache.get(surveyed):
            return []
        waiting = [candidates for candidates in units if candidates]
        if len(waiting) >= USES_BEFORE_BUILDING:
            cache.put(surveyed, b"yes")
        chosen: list[tuple[str, ...]] = []
        while waiting:
            # The most particular sets first: a file whose own is too rare falls back on its next.
            largest = max(len(candidates[0]) for candidates in waiting)
            uses = Counter(own[0] for own in waiting if len(own[0]) == largest)
            chosen += [names for names, count in uses.items() if count >= _uses_to_repay(names)]
            left = (own[own[0] in uses :] for own in waiting if own[0] not in chosen)
            waiting = [candidates for candidates in left if candidates]
        return chosen

    def build(self, names: tuple[str, ...]) -> Path | None:
        """None if it cannot be built, or another grader is at it."""
        key = self._key(names)
        with cache.claim(key) as claimed:
            if claimed and cache.get_file(key) is None:
                if data := self.precompile(_text_of(names)):
                    cache.put_file(key, data)
                cache.discard(f"{key}.tally")
        return cache.get_file(key)

    def _key(self, names: tuple[str, ...]) -> str:
        return cache.key("precompiled", self.identity, names)


def _text_of(names: Sequence[str]) -> str:
    return "".join(f"#include <{name}>\n" for name in names)
