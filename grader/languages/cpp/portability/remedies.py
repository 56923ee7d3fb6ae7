"""Second tries for programs that build on the student's own machine but not on this one.

Each remedy is applied only when an error calls for it, as it could break another program.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.deadline import reading_limit
from grader.languages.cpp.diagnostics import Diagnostic
from grader.languages.cpp.portability import windows
from grader.languages.cpp.portability.staging import Staged
from grader.languages.cpp.portability.standard_names import HEADER_OF, SUPERVISOR_CALLS, UNIX_NAMES
from grader.languages.cpp.source_text import INCLUDE, code_only, defined_names
from grader.languages.cpp.syntax import defined_functions, defined_variables
from grader.text import listed

STANDARDS = {"cpp": "gnu++17", "c": "gnu17"}
_UNKNOWN = re.compile(
    r"not declared|undeclared|not a member|no member named|does not name|has not been declared|"
    r"unknown type|no template named|no type named|incomplete type|undefined template|"
    r"no arguments to"
)
_TOO_NEW = re.compile(r"ambiguous|C\+\+17 does not allow|random_shuffle|different kind of")
_TOO_OLD = re.compile(r"[cC]\+\+2[0a]|'(?:std::)?(?:ranges|numbers|span|ssize|contains|\w+_with)'")
_OVERFULL = re.compile(r"initializer-string for .* too long|character too large for")
_CLASH = re.compile(r"different kind of|ambiguat|ambiguous|conflicting|differ only in|redefinition")


@dataclass(frozen=True)
class Remedies:
    standard: str
    headers: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()
    windows_names: tuple[str, ...] = ()
    one_byte_text: bool = False
    # Whether the spec names the standard, which then stays.
    standard_is_set: bool = False

    def notes(self) -> list[str]:
        said = []
        missing = [f"<{header}>" for header in self.headers if header not in windows.STAND_INS]
        if missing:
            said.append(
                f"Add an #include for {listed(missing)}: not every compiler does it for you."
            )
        if len(missing) < len(self.headers) or self.windows_names:
            said.append("The grader stood in for names that only Visual Studio has.")
        if self.standard == "gnu++14" and not self.standard_is_set:
            said.append("Built as C++14, as something in it clashes with C++17, often a name.")
        if self.standard == "gnu++20" and not self.standard_is_set:
            said.append("Built as C++20.")
        if self.one_byte_text:
            said.append("Each special character in a string was taken as one char, as on Windows.")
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
    said = "\n".join(error.message for error in errors)
    unmatched = re.findall(r"no matching function for call to '(\w+)", said)
    words = {*unknown, *unmatched} & {*windows.WORDS} if staged.includes_windows else set()
    # One error can make the student's own variable look unknown.
    others = words | _own_variables(staged, language) if unknown else words
    wanted = {name for name in unknown if name not in others or f"std::{name}" in code}
    headers = {HEADER_OF[language][name] for name in wanted if _is_library(name, staged, language)}
    headers |= windows.headers_for(wanted, staged.includes_windows)
    clashes = {
        name
        for error in errors
        if _CLASH.search(error.message)
        for name in re.findall(r"\w+", _subject(error, staged))
        if name in UNIX_NAMES
    }
    if tried.headers:
        # A header that we added must not take a name that was free.
        ambiguous = re.findall(r"reference to '(\w+)' is ambiguous", said)
        clashes |= {name for name in ambiguous if HEADER_OF[language].get(name) in tried.headers}
    standard = tried.standard
    if standard == STANDARDS["cpp"] and not (clashes or tried.standard_is_set):
        if any(_TOO_NEW.search(error.message) for error in errors):
            standard = "gnu++14"
        elif any(_TOO_OLD.search(error.message) for error in errors):
            standard = "gnu++20"
    return replace(
        tried,
        standard=standard,
        headers=tuple(sorted({*tried.headers, *headers})),
        renamed=tuple(sorted({*tried.renamed, *clashes})),
        windows_names=tuple(sorted({*tried.windows_names, *words})),
        one_byte_text=tried.one_byte_text or bool(_OVERFULL.search(said)),
    )


def _subject(error: Diagnostic, staged: Staged) -> str:
    """What an error quotes or, as clang may quote nothing, the line that it is about."""
    lines = code_only(staged.texts.get(error.file, "")).split("\n")
    return "".join(re.findall(r"'[^']*'", error.message) or lines[error.line - 1 : error.line])


def own_names(staged: Staged) -> set[str]:
    """The functions and macros that the program defines, found without a parser."""
    codes = list(map(code_only, staged.texts.values()))
    macros = {name for code in codes for name in re.findall(r"#\s*define\s+(\w+)", code)}
    return macros.union(*map(defined_names, codes))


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


@reading_limit()
def first_remedies(staged: Staged, language: str, standard: str | None) -> Remedies:
    """Those for faults that give no error to wait for."""
    code = "".join(map(code_only, staged.texts.values()))
    # C calls an undeclared function without complaint.
    called = re.findall(r"\b(\w+)\s*\(", code) if language == "c" else ()
    undeclared = {*called} - own_names(staged) - {"gets"}
    headers = tuple(sorted(windows.headers_for(undeclared, staged.includes_windows)))
    # The linker would hand the supervisor the student's variable in place of its function.
    suspects = SUPERVISOR_CALLS[language].intersection(re.findall(r"\w+", code))
    if suspects:
        functions = _own_functions(staged, language) if language == "c" else set()
        suspects &= _own_variables(staged, language) | functions
    extremes = {"max", "min"}.intersection(called) if staged.includes_windows else set()
    if extremes:
        extremes -= {*_own_functions(staged, language), *re.findall(r"define\s+(\w+)", code)}
    return Remedies(
        standard or STANDARDS[language],
        headers,
        tuple(sorted(suspects)),
        tuple(sorted(extremes)),
        standard_is_set=bool(standard),
    )


def mended(text: str, remedies: Remedies, language: str) -> str:
    text = _rename(text, remedies.renamed, language)
    if not remedies.one_byte_text:
        return text
    code = code_only(text)

    def escape(found: re.Match[str]) -> str:
        byte = found[0].encode("cp1252", "replace")[0]
        in_a_name = code[found.start()] != " "
        return found[0] if in_a_name else f"\\{byte:03o}"

    return re.sub(r"[^\0-\x7f]", escape, text)


def _rename(text: str, names: Sequence[str], language: str) -> str:
    """Add an underscore to each name, except where it can only be the library's."""
    for name in names:
        code = INCLUDE.sub(lambda found: " " * len(found[0]), code_only(text))
        has_member = any(f.is_member and f.name == name for f in defined_functions(text, language))
        members = "" if has_member else rf"|(?:\.|->)\s*{name}\s*\("
        uses = re.finditer(rf"\bstd\s*::\s*{name}\b{members}|\b({name})\b", code)
        for end in reversed([use.end() for use in uses if use[1]]):
            text = f"{text[:end]}_{text[end:]}"
    return text
