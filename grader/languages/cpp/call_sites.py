"""Finding the file that each required function can be called from."""

import re
from collections.abc import Mapping

from grader.languages.cpp.portability.staging import Staged
from grader.languages.cpp.source_text import MAIN, code_only, mentions
from grader.languages.cpp.syntax import defined_functions, defined_variables

_MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
_USING = re.compile(r"\busing\s+(?:namespace\s+)?(?:::)?(\w+)[\w:]*\s*;")


def unit_of(name: str, staged: Staged, language: str) -> str | None:
    """The unit to call a function from, or None if it is not defined anywhere."""
    texts, units = staged.texts, staged.units
    # Only the student's own will do: the library has a swap and an abs too.
    found = [file for file in staged.own if _defines(texts[file], name, language)]
    for file in found:
        sites = [file] if file in units else [u for u in units if f'"{file}"' in texts[u]]
        if sites:
            return sites[0]
    return units[0] if found else None


def main_unit(name: str, staged: Staged) -> str | None:
    """The unit with `main`, if a prototype lets it call the function."""
    code = {file: code_only(text) for file, text in staged.texts.items()}
    unit = next((unit for unit in staged.units if MAIN.search(code[unit])), None)
    seen = (text for file, text in code.items() if file == unit or file not in staged.units)
    prototype = re.compile(rf"\w[\s&*]{{1,80}}{name}\s*\([^;{{}}]*\)\s*;")
    return unit if any(map(prototype.search, seen)) else None


def _defines(text: str, name: str, language: str) -> bool:
    code = code_only(text)
    if not mentions(text, name) and "##" not in code:
        return False
    # Quicker than the parser, and it works in a file that the parser cannot follow.
    head = rf"^[\w:<>&*, \t]{{0,200}}\w[&* \t]{{1,80}}{name}\s*(?:\([^;{{}}]*\)\s*\{{|=\s*\[)"
    if re.search(head, code, re.MULTILINE) or name in _MACRO.findall(code):
        return True
    functions = {function.name for function in defined_functions(text, language)}
    return name in functions or name in defined_variables(text, language)


def seen_as_from_main(name: str, site: str, caller: str, texts: Mapping[str, str]) -> str:
    """Lines to put before a caller that did not compile at the end of `site`. May be empty.

    They drop the student's macros that it runs into, and open the namespaces that any file opens.
    """
    code = "\n".join(map(code_only, texts.values()))
    macros = set(_MACRO.findall(code)).intersection(re.findall(r"\w+", caller)) - {name}
    own = set(re.findall(r"\bnamespace\s+(\w+)[\w:]*\s*\{", code_only(texts[site])))
    usings = {
        " ".join(found[0].split())
        for found in _USING.finditer(code)
        if found[1] in own and re.search(rf"\b(?:namespace|{name})\b", found[0])
    }
    return "".join([*(f"#undef {macro}\n" for macro in sorted(macros)), *sorted(usings)])
