"""Reading what a C or C++ compiler said, and saying it again for a beginner."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from grader.languages.base import Remark
from grader.model import Location
from grader.text import one_line, shorten

_DIAGNOSTIC = re.compile(r"(?:\./)?(\S+?):(\d+):(?:\d+:)? +(?:fatal )?(error|warning|note): (.*)")
_TRAIL = re.compile(r"(?:In file included from | +from )?(?:\./)?(\S+?):(\d+)[:,]")
_UNDEFINED = re.compile(
    r"""undefined (?:reference to [`']|symbol: )([\w.$]+)|^ +"_?([^"]+)", referenced from""", re.M
)
_REDEFINED = re.compile(r"(?:multiple definition of [`']|duplicate symbol: (?:\S+: )*)([\w.$]+)")
STAGED_NAME = re.compile(r"source\d+\.\w+")
CALLER_NAME = re.compile(r"caller(\d+)")
_ADVICE = {
    r"format .* type '(\w+) \*'.* type '\1'": "scanf needs & before the variable, as in &n.",
    r"'for' loop initial|mixed declarations": "In this C, declare variables at the top of a block.",
    r"variable length array": "In this C, an array's size must be a constant.",
    r"C\+\+ style comments": "In this C, write comments between /* and */.",
    r"not declared|undeclared": "Check its spelling, and that it is declared before this line.",
    r"expected (?:'[,;]'|initializer)": "A semicolon may be missing here or on the line before.",
    r"expected '\}'": "A closing brace is missing somewhere above.",
    r"No such file|file not found": "If that file is yours, hand it in with the others.",
    r"Permission denied|not permitted": "Only your own files and the standard library are there.",
    r"stray|extended character": "Retype this line: it holds a character from a word processor.",
    r"nested too deeply|nested depth": "A file includes itself, directly or through another.",
}


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    message: str
    # The last place in the student's files, or in a caller, on the way to the fault.
    file: str
    line: int


def read_diagnostics(output: str) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    trail = ("", 0)
    for text in output.split("\n"):
        text = text.replace("‘", "'").replace("’", "'")
        diagnostic = _DIAGNOSTIC.match(text)
        place = diagnostic or _TRAIL.match(text)
        if place is None:
            continue
        ours = STAGED_NAME.fullmatch(place[1]) or CALLER_NAME.fullmatch(place[1])
        here = (place[1], int(place[2]))
        if diagnostic and diagnostic[3] != "note":
            found.append(Diagnostic(diagnostic[3], diagnostic[4], *(here if ours else trail)))
        elif ours and not diagnostic:
            trail = here
        elif ours and found and "requested here" in text:
            # clang names the student's line after the error; g++ names it before.
            found[-1] = Diagnostic(found[-1].severity, found[-1].message, *here)
    return found


def undefined_symbols(output: str) -> list[str]:
    return sorted({found[1] or found[2] for found in _UNDEFINED.finditer(output)})


def redefined_symbols(output: str) -> list[str]:
    return sorted(set(_REDEFINED.findall(output)))


def plain_name(symbol: str) -> str:
    """The source name within a linker symbol."""
    mangled = re.match(r"_Z(N?)[KL]?", symbol)
    if not mangled:
        return symbol
    parts, rest = [], symbol[mangled.end() :]
    while size := re.match(r"\d+", rest):
        end = size.end() + int(size[0])
        parts.append(rest[size.end() : end])
        rest = rest[end:] if mangled[1] else ""
    return "::".join(parts) or symbol


def tidy(message: str, names: Mapping[str, str]) -> str:
    """Remove every trace of how the program was staged."""
    message = STAGED_NAME.sub(lambda found: names.get(found[0], found[0]), message)
    message = re.sub(r" \[-[Wf][\w+=,-]+\]$| \{aka '.*?'\}", "", message)
    message = re.sub(r"convert '[^']*' from", "convert", message)
    return shorten(one_line(message.replace("grader_", "").replace("__cxx11::", "")), 400)


def explain_error(
    error: Diagnostic, names: Mapping[str, str], sources: Mapping[str, str]
) -> Remark:
    message = tidy(error.message, names)
    advice = [text for pattern, text in _ADVICE.items() if re.search(pattern, message)][:1]
    if error.file not in names:
        return Remark("\n".join([message, *advice]))
    file = names[error.file]
    quoted = "".join(sources[file].split("\n")[error.line - 1 : error.line]).strip()
    lines = [f"{one_line(file)}, line {error.line}: {message}"]
    if quoted:
        lines.append(f"    {error.line} | {shorten(one_line(quoted.expandtabs(4)), 160)}")
    return Remark("\n".join([*lines, *advice]), Location(file, error.line))


def explain_warning(warning: Diagnostic, names: Mapping[str, str]) -> Remark | None:
    if warning.file not in names:
        return None
    where = f"{one_line(names[warning.file])}, line {warning.line}"
    variable = re.search(r"'([\w.\[\]]+)' is (?:used )?uninitialized", warning.message)
    if "return-type" in warning.message and "forbids" not in warning.message:
        message = f"The function that ends at {where}, can end without returning a value."
    elif variable:
        message = f"'{variable[1]}' is used before it is given a value ({where})."
    else:
        return None
    return Remark(message, Location(names[warning.file], warning.line))
