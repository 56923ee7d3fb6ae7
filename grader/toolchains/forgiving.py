"""Second tries for programs that build on the student's own machine but not on this one.

Each remedy is applied only when an error calls for it, as it could break another program.
"""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.syntax import defined_functions, defined_variables
from grader.text import listed
from grader.toolchains.base import RUNTIME
from grader.toolchains.diagnostics import Diagnostic
from grader.toolchains.source_text import INCLUDE, code_only
from grader.toolchains.staging import MICROSOFT_HEADER, Staged
from grader.toolchains.standard_names import HEADER_OF, SUPERVISOR_CALLS, UNIX_NAMES

STANDARDS = {"cpp": "gnu++17", "c": "gnu17"}
_UNKNOWN = re.compile(
    r"not declared|undeclared|not a member|no member named|does not name|has not been declared|"
    r"unknown type|no template named|no type named|incomplete type|undefined template|"
    r"no arguments to"
)
_TOO_NEW = re.compile(r"ambiguous|C\+\+17 does not allow|random_shuffle|different kind of")
_TOO_OLD = re.compile(r"[cC]\+\+2[0a]|'(?:std::)?(?:ranges|numbers|span|ssize|contains|\w+_with)'")
_CLASH = re.compile(r"different kind of|ambiguat|ambiguous|conflicting|differ only in|redefinition")
# Everyday words that windows.h takes. Each is given only when missed, as it could clash.
_WINDOWS_NAMES = {
    "TRUE": "#define TRUE 1",
    "FALSE": "#define FALSE 0",
    "max": "#define max(a, b) ((a) > (b) ? (a) : (b))",
    "min": "#define min(a, b) ((a) < (b) ? (a) : (b))",
}
# In C++, those macros would break the standard headers that follow.
_WINDOWS_TEMPLATES = {
    "max": "template <class A, class B> constexpr auto max(A a, B b) { return a > b ? a : b; }",
    "min": "template <class A, class B> constexpr auto min(A a, B b) { return a < b ? a : b; }",
}


@dataclass(frozen=True)
class Remedies:
    standard: str
    headers: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()
    windows_names: tuple[str, ...] = ()

    def windows_text(self, language: str) -> str:
        meanings = _WINDOWS_NAMES | (_WINDOWS_TEMPLATES if language == "cpp" else {})
        return "".join(f"{meanings[name]}\n" for name in self.windows_names)

    def notes(self) -> list[str]:
        said = []
        missing = [f"<{header}>" for header in self.headers if header != MICROSOFT_HEADER]
        if missing:
            said.append(
                f"Add an #include for {listed(missing)}: not every compiler does it for you."
            )
        if MICROSOFT_HEADER in self.headers or self.windows_names:
            said.append("The grader stood in for names that only Visual Studio has.")
        if self.standard == "gnu++14":
            said.append("Built as C++14, as something in it clashes with C++17, often a name.")
        if self.standard == "gnu++20":
            said.append("Built as C++20.")
        said += [
            f"The library here has its own '{name}', so yours was renamed." for name in self.renamed
        ]
        return said


def unknown_names(errors: Sequence[Diagnostic]) -> set[str]:
    """The names that the compiler did not know, without its spelling suggestions."""
    names = set()
    for error in errors:
        if _UNKNOWN.search(error.message):
            claim = error.message.partition("; did you mean")[0]
            for quoted in re.findall(r"'(?:std::|basic_)*(\w+)", re.sub("__cxx11::", "", claim)):
                names.add(quoted)
    return names


def next_remedies(
    tried: Remedies, errors: Sequence[Diagnostic], staged: Staged, language: str
) -> Remedies:
    """Remedies for these errors; the same as `tried` when there is nothing more to try."""
    unknown = unknown_names(errors)
    code = "".join(map(code_only, staged.texts.values()))
    unmatched = re.findall(r"no matching function for call to '(\w+)", _said(errors))
    windows = {*unknown, *unmatched} & {*_WINDOWS_NAMES} if staged.includes_windows else set()
    # One error can make the student's own variable look unknown.
    others = windows | _own_variables(staged, language)
    wanted = {name for name in unknown if name not in others or f"std::{name}" in code}
    headers = {HEADER_OF[language][name] for name in wanted if _is_library(name, staged, language)}
    if unknown & _microsoft_names():
        headers.add(MICROSOFT_HEADER)
    clashes = {
        name
        for error in errors
        if _CLASH.search(error.message)
        for name in re.findall(r"\w+", "".join(re.findall(r"'[^']*'", error.message)))
        if name in UNIX_NAMES
    }
    if tried.headers:
        # A header that we added must not take a name that was free.
        ambiguous = re.findall(r"reference to '(\w+)' is ambiguous", _said(errors))
        clashes |= {name for name in ambiguous if HEADER_OF[language].get(name) in tried.headers}
    standard = tried.standard
    if standard == STANDARDS["cpp"] and not clashes:
        if any(_TOO_NEW.search(error.message) for error in errors):
            standard = "gnu++14"
        elif any(_TOO_OLD.search(error.message) for error in errors):
            standard = "gnu++20"
    return replace(
        tried,
        standard=standard,
        headers=tuple(sorted({*tried.headers, *headers})),
        renamed=tuple(sorted({*tried.renamed, *clashes})),
        windows_names=tuple(sorted({*tried.windows_names, *windows})),
    )


def _said(errors: Sequence[Diagnostic]) -> str:
    return "\n".join(error.message for error in errors)


def _own_variables(staged: Staged, language: str) -> set[str]:
    return {name for text in staged.texts.values() for name in defined_variables(text, language)}


def _own_functions(staged: Staged, language: str) -> set[str]:
    return {f.name for text in staged.texts.values() for f in defined_functions(text, language)}


def _is_library(name: str, staged: Staged, language: str) -> bool:
    header = HEADER_OF[language].get(name)
    if header == "iostream" and not staged.lost_precompiled_header:
        # No compiler supplies cout unasked.
        return False
    return header is not None


@functools.cache
def _microsoft_names() -> frozenset[str]:
    header = (RUNTIME / MICROSOFT_HEADER).read_text()
    names = re.findall(r"^(?:#define|static inline \w+) (\w+)", header, re.MULTILINE)
    types = re.findall(r"\b_?[A-Z]{4,}\b", "".join(re.findall(r"^typedef.*", header, re.MULTILINE)))
    return frozenset(names + types)


def first_remedies(staged: Staged, language: str) -> Remedies:
    """Those for faults that give no error to wait for."""
    code = "".join(map(code_only, staged.texts.values()))
    # C calls an undeclared function without complaint.
    called = re.findall(r"(\w+)\s*\(", code) if language == "c" else ()
    headers = () if _microsoft_names().isdisjoint(called) else (MICROSOFT_HEADER,)
    # The linker would hand the supervisor the student's variable in place of its function.
    suspects = SUPERVISOR_CALLS[language].intersection(re.findall(r"\w+", code))
    if suspects:
        functions = _own_functions(staged, language) if language == "c" else set()
        suspects &= _own_variables(staged, language) | functions
    extremes = {"max", "min"}.intersection(called) if staged.includes_windows else set()
    if extremes:
        extremes -= {*_own_functions(staged, language), *re.findall(r"define\s+(\w+)", code)}
    return Remedies(STANDARDS[language], headers, tuple(sorted(suspects)), tuple(sorted(extremes)))


def rename(text: str, names: Sequence[str]) -> str:
    """Add an underscore to each name, except where it can only be the library's."""
    for name in names:
        code = INCLUDE.sub(lambda found: " " * len(found[0]), code_only(text))
        has_member = re.search(rf"\b(?:class|struct)\b[^;]*\{{[\s\S]*\w[\s&*]+{name}\s*\(", code)
        members = "" if has_member else rf"|(?:\.|->)\s*{name}\s*\("
        uses = re.finditer(rf"\bstd\s*::\s*{name}\b{members}|\b({name})\b", code)
        for end in reversed([use.end() for use in uses if use[1]]):
            text = f"{text[:end]}_{text[end:]}"
    return text
