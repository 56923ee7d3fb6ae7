"""Precompiled headers, each for one exact set of standard headers.

A file gets one only if it includes every header in the set before any code that could tell, so it
never sees a name that it did not ask for. The standard lets those headers come in any order.
"""

import itertools
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.languages.base import Sources
from grader.languages.cpp import CPP, header_sets
from grader.languages.cpp.header_sets import HeaderSet
from grader.languages.cpp.portability.standard_names import HEADER_OF, UNIX_NAMES
from grader.languages.cpp.source_text import INCLUDE, without_comments
from grader.languages.paths import suffix_of

_MOST_FORESEEN = 300
_GUARD = re.compile(r"#ifndef +([A-Za-z]\w*)\s+#define +\1 *\n")
_TYPE = r"\b(?:void|bool|char|short|int|long|float|double|unsigned)\b"
_BUILT_IN = rf"(?:{_TYPE}|\b(?:const|constexpr|extern|true|false)\b)"
_DECLARED = re.compile(rf"{_TYPE}[ \t&*]+(?!{_BUILT_IN})([A-Za-z]\w*)")
_NAME = re.compile(rf"(?!{_BUILT_IN})\b[^\W\d]\w*")
_ONE_DECLARATION = re.compile(rf"{_BUILT_IN}[\w \t&*,=.()\[\]+-]{{1,300}};")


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
    """The standard headers that could as well come first, through the student's own headers."""
    headers: list[str] = []
    declared: set[str] = set()
    pending, entered = _lines(texts[unit]), {unit}
    while pending:
        line = pending.pop()
        if _stands_alone(line, declared):
            continue
        if not (include := INCLUDE.fullmatch(line)):
            break
        name = include[2]
        if include[1] == "<" and re.fullmatch(r"\w+(\.h)?|bits/stdc\+\+\.h", name):
            headers.append(name)
        elif name in texts and name not in entered:
            entered.add(name)
            pending += _lines(texts[name])
        else:
            break
    return headers


def _stands_alone(line: str, declared: set[str]) -> bool:
    """Whether it is a prototype or a variable that has nothing to do with the library.

    Its names are added to `declared`.
    """
    names = _DECLARED.findall(line) if _ONE_DECLARATION.fullmatch(line) else []
    declared.update(names)
    is_own = bool(names) and names[0] not in HEADER_OF["cpp"] and names[0] not in UNIX_NAMES
    return is_own and declared.issuperset(_NAME.findall(line))


def _lines(text: str) -> list[str]:
    """A file's lines of code, last first, less any include guard."""
    code = without_comments(text).strip()
    guard = _GUARD.match(code)
    if guard and code.endswith("#endif"):
        code = code[guard.end() :].removesuffix("#endif")
    lines = (line.strip() for line in reversed(code.split("\n")))
    return [line for line in lines if line and line.split() != ["#pragma", "once"]]


@dataclass(frozen=True)
class HeaderStore:
    """The cache's headers for one compiler and its flags."""

    identity: object
    precompile: Callable[[str], bytes | None]

    def best(self, headers: Sequence[str]) -> Precompiled | None:
        """The best one for a file with these leading includes, built now if it has earned it."""
        usable = header_sets.within(headers)
        built = ((names, cache.get_file(self._key(names))) for names in usable)
        chosen, path = next((found for found in built if found[1]), ((), None))
        for names in header_sets.worth_counting(usable, chosen):
            if cache.count_use(self._key(names)) >= header_sets.uses_to_repay(names, chosen):
                # If another grader is building it, a lesser one would soon be of no use.
                if made := self.build(names):
                    chosen, path = names, made
                break
        return Precompiled(_text_of(chosen), path) if path else None

    def repaid_by(self, programs: Iterable[Sources]) -> list[HeaderSet]:
        """The sets worth building for these. Only a cache's first class is worth reading twice."""
        surveyed = cache.key("surveyed", self.identity)
        if cache.folder() is None or cache.get(surveyed):
            return []
        files = [
            leading_includes(path, sources)
            for sources in itertools.islice(programs, _MOST_FORESEEN)
            for path in sources
            if suffix_of(path) not in CPP.header_suffixes
        ]
        chosen = header_sets.best_for(files)
        if files:
            cache.put(surveyed, b"yes")
        return chosen

    def build(self, names: HeaderSet) -> Path | None:
        """None if it cannot be built, or another grader is at it."""
        key = self._key(names)
        with cache.claim(key) as claimed:
            if claimed and cache.get_file(key) is None:
                if data := self.precompile(_text_of(names)):
                    cache.put_file(key, data)
                cache.discard(f"{key}.tally")
        return cache.get_file(key)

    def _key(self, names: HeaderSet) -> str:
        return cache.key("precompiled", self.identity, names)


def _text_of(names: Sequence[str]) -> str:
    return "".join(f"#include <{name}>\n" for name in names)
