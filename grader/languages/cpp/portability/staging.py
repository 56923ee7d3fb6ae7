"""Copies of a student's C or C++ files that build here, with every line at its own number.

Files get plain names, so nothing that a student chose reaches a command line.
"""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.deadline import reading_limit
from grader.languages.base import BuildPlan
from grader.languages.cpp import CPP, C
from grader.languages.cpp.portability.standard_names import HEADERS
from grader.languages.cpp.source_text import MAIN, code_only, includes, resolve_include
from grader.languages.paths import suffix_of
from grader.text import decode, one_line

_HEADERS = CPP.header_suffixes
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
    # The text of each file as it was written, by that path.
    originals: dict[str, str] = field(default_factory=dict)
    # The staged names of the student's own files. The rest are the instructor's.
    own: list[str] = field(default_factory=list)
    has_given_main: bool = False
    # The files that are compiled; the others are included.
    units: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # A header that was not handed in may have included anything.
    lost_precompiled_header: bool = False
    includes_windows: bool = False


@reading_limit()
def stage(plan: BuildPlan, language: str, *, forgiving: bool = True) -> Staged:
    """The student's files come first, then the supplied ones, then the driver."""
    files = _files(plan, language)
    by_place = {file.place: file for file in files}
    staged, included = Staged(), set()
    for file in files:
        # Old Windows editors end a file with Ctrl-Z.
        text = file.text.rstrip("\x1a\0").replace("\ufeff", "")
        if forgiving:
            text = _mend_dialect(_mend_main(text, staged), staged)
        for include in reversed(includes(text)):
            own = by_place.get(resolve_include(include, file.place, by_place) or "")
            if own and own is not file:
                included.add(own.name)
            target = (
                f'"{own.name}"' if own else _stand_in(include[2], staged) if forgiving else None
            )
            if target is not None:
                line = f"#include {target}" if target else ""
                text = text[: include.start()] + line + text[include.end() :]
        staged.texts[file.name] = text if text.endswith("\n") else f"{text}\n"
        staged.names[file.name] = file.shown
        staged.originals[file.shown] = file.text
    staged.own = [file.name for file in files[: len(plan.sources)]]
    units = [f for f in files if f.name not in included and suffix_of(f.place) not in _HEADERS]
    staged.units = [file.name for file in units or files[:1]]
    if forgiving:
        _keep_one_main(staged)
    return staged


@dataclass(frozen=True)
class _File:
    # As it is staged, as includes find it, and as messages name it.
    name: str
    place: str
    shown: str
    text: str


def _files(plan: BuildPlan, language: str) -> list[_File]:
    folder = PurePosixPath(next(iter(plan.sources), "")).parent
    rows = [
        (str(PurePosixPath(path).with_name(PurePosixPath(plan.name_of(path)).name)), path, text)
        for path, text in plan.sources.items()
    ]
    suffixes = (*CPP.suffixes, *C.suffixes, *_HEADERS)
    rows += [(str(folder / n), n, text) for n, text in plan.supplied_texts(suffixes).items()]
    if plan.driver:
        place = f"/driver/{PurePosixPath(plan.driver.path).name}"
        rows.append((place, plan.driver.path, decode(plan.driver.data)[0]))
    return [_File(f"source{index}.{language}", *row) for index, row in enumerate(rows)]


def _keep_one_main(staged: Staged) -> None:
    """The last of the instructor's replaces the student's, and any other of the instructor's."""
    mains = [name for name, text in staged.texts.items() if MAIN.search(code_only(text))]
    staged.has_given_main = bool(mains) and mains[-1] not in staged.own
    for name in mains[:-1] if staged.has_given_main else ():
        staged.texts[name] = set_main_aside(staged.texts[name], name)


def set_main_aside(text: str, name: str) -> str:
    """Rename `main` in the staged file of this name."""
    for use in reversed(list(re.finditer(r"(?<![\w.>:])main(?=\s*\()", code_only(text)))):
        text = f"{text[: use.end()]}_of_{name.partition('.')[0]}{text[use.end() :]}"
    return text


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
