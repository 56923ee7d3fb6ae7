"""Copies of a student's C or C++ files that build here, with every line at its own number.

Files get plain names, so nothing that a student chose reaches a command line.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.languages.cpp import CPP
from grader.languages.cpp.portability.standard_names import HEADERS
from grader.languages.cpp.source_text import MAIN, code_only, includes, resolve_include
from grader.text import one_line

_TUNING = re.compile(r"^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+(?:optimize|target)\b.*", re.MULTILINE)
_VOID_PROTOTYPE = re.compile(r"\bvoid\s+main\s*\([^(){};]*\)\s*;")
_FOR_EACH = re.compile(r"\bfor[ \t]+(each)\s*\([^;(){}]*?\b(in)\b")
_PRECOMPILED = {"stdafx.h", "pch.h", "framework.h", "targetver.h"}
_MICROSOFT = _PRECOMPILED | {
    *("tchar.h", "windows.h", "conio.h", "sdkddkver.h", "process.h", "io.h", "direct.h", "dos.h"),
    *("crtdbg.h", "winbase.h", "wincon.h", "synchapi.h", "mmsystem.h", "winuser.h", "intrin.h"),
}


@dataclass
class Staged:
    texts: dict[str, str] = field(default_factory=dict)
    # The student's path for each staged name.
    names: dict[str, str] = field(default_factory=dict)
    # The files that are compiled; the others are included.
    units: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # A header that was not handed in may have included anything.
    lost_precompiled_header: bool = False
    includes_windows: bool = False


def stage(sources: Mapping[str, str], language: str) -> Staged:
    staged = Staged()
    by_path = {path: f"source{index}.{language}" for index, path in enumerate(sources)}
    included: set[str] = set()
    for path, text in sources.items():
        # Old Windows editors end a file with Ctrl-Z.
        text = _mend_main(text.rstrip("\x1a\0").replace("\ufeff", ""), staged)
        text = _mend_dialect(text, staged)
        for include in reversed(includes(text)):
            own = resolve_include(include, path, sources)
            if own and own != path:
                included.add(own)
            target = f'"{by_path[own]}"' if own else _stand_in(include[2], staged)
            if target is not None:
                line = f"#include {target}" if target else ""
                text = text[: include.start()] + line + text[include.end() :]
        staged.texts[by_path[path]] = text + "\n"
        staged.names[by_path[path]] = path
    headers = CPP.header_suffixes
    units = [p for p in sources if p not in included and not p.lower().endswith(headers)]
    staged.units = [by_path[path] for path in units or list(sources)[:1]]
    return staged


def _stand_in(written: str, staged: Staged) -> str | None:
    """What to include in place of a header that only another system has; "" for nothing."""
    name = PurePosixPath(written.replace("\\", "/")).name.lower().strip()
    if name in _MICROSOFT:
        staged.lost_precompiled_header |= name in _PRECOMPILED
        staged.includes_windows |= name == "windows.h" or name in _PRECOMPILED
        staged.notes.append(
            f"{one_line(written)} is from Visual Studio; the grader stood in for it."
        )
        return ""
    if name != written and name in HEADERS and "/" not in written:
        staged.notes.append(f"{one_line(written)} was read as {name}.")
        return f"<{name}>"
    return None


def _mend_dialect(text: str, staged: Staged) -> str:
    code = code_only(text)
    changes = []
    for pragma in _TUNING.finditer(code):
        # Optimising turns harmless slips into crashes, and a target may not suit this machine.
        staged.notes.append("'#pragma GCC' was ignored, so that every program is built alike.")
        changes.append((pragma.start(), "//"))
    for loop in _FOR_EACH.finditer(code):
        staged.notes.append("'for each (x in y)' is Visual Studio's; it was read as 'for (x : y)'.")
        changes += [(loop.start(1), "    "), (loop.start(2), ": ")]
    changes += [(found.start(), "int ") for found in _VOID_PROTOTYPE.finditer(code)]
    for start, new in changes:
        text = text[:start] + new + text[start + len(new) :]
    return text


def _mend_main(text: str, staged: Staged) -> str:
    code = code_only(text)
    main = MAIN.search(code)
    if not main:
        return text
    start, end = main.start(), _closing_brace(code, main.end())
    before = re.search(r"\bvoid(?=\s*\Z)", code[max(0, start - 200) : start])
    if before:
        staged.notes.append("'void main' was read as 'int main', which is what the standard asks.")
        for bare in reversed(list(re.finditer(r"\breturn(?=\s*;)", code[start:end]))):
            text = f"{text[: start + bare.end()]} 0{text[start + bare.end() :]}"
        void = max(0, start - 200) + before.start()
        text = f"{text[:void]}int {text[void + 4 :]}"
    name = main[0].partition("(")[0].strip()
    if name != "main":
        staged.notes.append(f"'{name}' was read as 'main'.")
        head = re.sub(r"\b(?:_?TCHAR|wchar_t)\b", "char", text[start + len(name) : main.end()])
        text = f"{text[:start]}main{head}{text[main.end() :]}"
    if re.search(r"(?:\A|[;}>])\s*\Z", code[max(0, start - 200) : start]):
        text = f"{text[:start]}int {text[start:]}"
    return text


def _closing_brace(code: str, start: int) -> int:
    depth = 1
    for brace in re.finditer(r"[{}]", code[start:]):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return start + brace.end()
    return len(code)
