"""What a file's text shows without a parser: its package, its classes and the names it uses."""

import re
from dataclasses import dataclass
from functools import lru_cache

_LONG_STRING = r'"""(?:\\.|[^\\])*?(?:"""|\Z)'
_STRING = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_NOT_CODE = re.compile(rf"//[^\n]*|/\*.*?(?:\*/|\Z)|{_LONG_STRING}|{_STRING}", re.DOTALL)
_NAME = r"[\w$]+"
PACKAGE = re.compile(r"\bpackage\s([\w$.\s]{1,300});")
IMPORT = re.compile(r"\bimport\s(\s*static\s)?([\w$.*\s]{1,300});")
_BRACE_OR_TYPE = re.compile(
    rf"[{{}}]|(?<![\w$.])(?:class|interface|enum|record(?=\s+{_NAME}\s*[(<]))\s+({_NAME})"
)
_MAIN = re.compile(r"\b(?:void|int)\s+main\s*\(")
_JUNIT = re.compile(r"\b(?:org\.junit|junit\.framework)\b")
_HAS_TESTS = re.compile(r"@[\w.]*Test(?:Factory)?\b|\bextends\s+[\w.]*TestCase\b")


@dataclass(frozen=True)
class Facts:
    package: str
    # Those at the top level, in order.
    classes: tuple[str, ...]
    words: frozenset[str]
    imports: tuple[str, ...]
    has_main: bool
    is_unit_test: bool


def blank(text: str) -> str:
    """As many spaces, on as many lines."""
    return re.sub(r"[^\n]", " ", text)


def without_comments(text: str) -> str:
    return _NOT_CODE.sub(lambda found: blank(found[0]) if found[0][0] == "/" else found[0], text)


@lru_cache(maxsize=512)
def code_only(text: str) -> str:
    """With comments and literals blanked, so every offset still holds."""
    return _NOT_CODE.sub(lambda found: blank(found[0]), text)


def tight(name: str) -> str:
    return "".join(name.split())


@lru_cache(maxsize=512)
def facts_of(text: str) -> Facts:
    code, depth, classes = code_only(text), 0, []
    for found in _BRACE_OR_TYPE.finditer(code):
        if not found[1]:
            depth = depth + 1 if found[0] == "{" else max(0, depth - 1)
        elif not depth:
            classes.append(found[1])
    package = PACKAGE.search(code)
    return Facts(
        package=tight(package[1]) if package else "",
        classes=tuple(classes),
        words=frozenset(re.findall(_NAME, code)),
        imports=tuple(tight(name) for _, name in IMPORT.findall(code)),
        has_main=bool(_MAIN.search(code)),
        is_unit_test=bool(_JUNIT.search(code) and _HAS_TESTS.search(code)),
    )
