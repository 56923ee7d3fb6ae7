"""Quick looks at C and C++ source that need no parser."""

import functools
import re
from collections.abc import Collection
from pathlib import PurePosixPath

_COMMENT = r"//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z)"
_RAW_STRING = r"""\b(?:u8|[uUL])?R"(\w{0,16})\(.*?(?:\)\1"|\Z)"""
_LITERAL = r""""(?:\\.|[^"\\\n])*"?|(?<!\w)[LuU]?'(?:\\.|[^'\\\n]){0,40}'"""
_NOT_CODE = re.compile(rf"{_COMMENT}|{_RAW_STRING}|{_LITERAL}", re.DOTALL)
_SWITCHED_OFF = re.compile(
    r"^[ \t]*#[ \t]*if[ \t]+0\b.*?(?:^[ \t]*#[ \t]*e(?:ndif|l)|\Z)", re.M | re.S
)
_CALLED = re.compile(r"(?<![\w:~])([\w:~]+)\s*\(")
_DIRECTIVE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_NOT_NAMES = {"if", "for", "while", "switch", "catch"}
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.MULTILINE)
MAIN = re.compile(r"(?<![\w.>:])(?:main|_tmain|wmain)\s*\([^;{}]{0,2000}\)[^;{}]{0,2000}\{")


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


@functools.lru_cache(maxsize=64)
def without_comments(text: str) -> str:
    """The text with comments blanked, so that positions and line numbers hold."""
    return _NOT_CODE.sub(lambda found: _blank(found[0]) if found[0][0] == "/" else found[0], text)


@functools.lru_cache(maxsize=64)
def code_only(text: str) -> str:
    """The text with comments, literals and `#if 0` blocks blanked."""
    code = _NOT_CODE.sub(lambda found: _blank(found[0]), text)
    return _SWITCHED_OFF.sub(lambda found: _blank(found[0]), code)


def includes(text: str) -> list[re.Match[str]]:
    return list(INCLUDE.finditer(without_comments(text)))


def resolve_include(include: re.Match[str], includer: str, paths: Collection[str]) -> str | None:
    """The student's file that an include means, as Windows or an IDE's search path finds it."""
    written = include[2].replace("\\", "/").strip()
    name = PurePosixPath(written).name.lower()
    if include[1] == "<" and not name.endswith((".h", ".hpp")):
        return None
    beside = str(PurePosixPath(includer).parent / written)

    def remoteness(path: str) -> tuple[bool, bool, int, str]:
        shared = set(PurePosixPath(path).parents) & set(PurePosixPath(includer).parents)
        return path == includer, path != beside, -len(shared), path

    found = [path for path in paths if path.rpartition("/")[2].lower() in (name, f"{name}.txt")]
    return min(found, key=remoteness, default=None)


def defined_names(code: str) -> set[str]:
    """The functions with bodies in `code_only` text. It is quick, and works where parsers fail."""
    heads = (part.rpartition(";")[2].rpartition("}")[2] for part in code.split("{")[:-1])
    found = (_CALLED.search(_DIRECTIVE.sub("", head)) for head in heads if ")" in head)
    return {name[1] for name in found if name} - _NOT_NAMES


def mentions(text: str, name: str) -> bool:
    return re.search(rf"\b{re.escape(name)}\b", code_only(text)) is not None


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
