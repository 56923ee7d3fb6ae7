"""The stand-ins for Visual Studio's headers, and the names that each supplies."""

import functools
import re
from collections.abc import Collection, Set

from grader.languages.cpp import RUNTIME

MICROSOFT_HEADER = "microsoft.h"
CONSOLE_HEADER = "windows_console.h"
LIBRARY_HEADER = "microsoft_library.h"
STAND_INS = (MICROSOFT_HEADER, LIBRARY_HEADER, CONSOLE_HEADER)
_DEFINES = re.compile(r"^(?:#define |static __inline__ \w+ \*?)(\w+).*\n", re.MULTILINE)
# Everyday words that windows.h takes. Each is given only when missed, as it could clash.
WORDS = {
    "TRUE": "#define TRUE 1",
    "FALSE": "#define FALSE 0",
    "max": "#define max(a, b) ((a) > (b) ? (a) : (b))",
    "min": "#define min(a, b) ((a) < (b) ? (a) : (b))",
}
# In C++, those macros would break the standard headers that follow.
_TEMPLATES = {
    "max": "template <class A, class B> constexpr auto max(A a, B b) { return a > b ? a : b; }",
    "min": "template <class A, class B> constexpr auto min(A a, B b) { return a < b ? a : b; }",
}


def definitions_of(words: Collection[str], language: str) -> str:
    meanings = WORDS | (_TEMPLATES if language == "cpp" else {})
    return "".join(f"{meanings[word]}\n" for word in words)


def headers_for(names: Set[str], includes_windows: bool) -> set[str]:
    offered = STAND_INS if includes_windows else (MICROSOFT_HEADER, LIBRARY_HEADER)
    return {header for header in offered if names & _names_in(header)}


def text_of(header: str, own_names: Set[str]) -> str:
    """A stand-in, less what the student has written for themselves."""
    text = (RUNTIME / header).read_text()
    return _DEFINES.sub(lambda line: "" if line[1] in own_names else line[0], text)


@functools.cache
def _names_in(header: str) -> frozenset[str]:
    text = (RUNTIME / header).read_text()
    names = _DEFINES.findall(text)
    typedefs = "".join(re.findall(r"^typedef.*", text, re.MULTILINE))
    return frozenset(names + re.findall(r"\b[A-Z_]{4,}\b", typedefs))
