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
from grader.toolchains.source_text import code_only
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


@dataclass(frozen=True)
class Remedies:
    standard: str
    headers: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()

    def notes(self) -> list[str]:
        said = []
        missing = [f"<{header}>" for header in self.headers if header != MICROSOFT_HEADER]
        if missing:
            said.append(
                f"Add an #include for {listed(missing)}: not every compiler does it for you."
            )
        if MICROSOFT_HEADER in self.headers:
            said.append("The grader stood in for names that only Visual Studio has.")
        if self.standard == "gnu++14":
            said.append("Built as C++14, as something in it clashes with C++17, often a name.")
        if self.standard == "gnu++20":
            said.append("Built as C++20.")
        said += [f"Linux has its own '{name}', so yours was renamed." for name in self.renamed]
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
    headers = {HEADER_OF[language][name] for name in unknown if _is_library(name, staged, language)}
    if unknown & _microsoft_names():
        headers.add(MICROSOFT_HEADER)
    clashes = {
        name
        for error in errors
        if _CLASH.search(error.message)
        for name in re.findall(r"\w+", "".join(re.findall(r"'[^']*'", error.message)))
        if name in UNIX_NAMES
    }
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
    )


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
    linked: set[str] = set()
    for text in staged.texts.values() if suspects else ():
        linked.update(defined_variables(text, language))
        if language == "c":
            linked.update(function.name for function in defined_functions(text, language))
    return Remedies(STANDARDS[language], headers, tuple(sorted(suspects & linked)))


def rename(text: str, names: Sequence[str]) -> str:
    for name in names:
        for use in reversed(list(re.finditer(rf"(?<![\w<]){name}\b(?!\.h)", code_only(text)))):
            text = f"{text[: use.end()]}_{text[use.end() :]}"
    return text
