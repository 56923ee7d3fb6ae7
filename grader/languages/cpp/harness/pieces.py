"""The declarations of a C or C++ file, found by its brackets, so that macros are no obstacle."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.languages.cpp.source_text import code_only

_DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
_MARK = re.compile(r"[(){};]")
_SCOPE = re.compile(r"(?:\bnamespace\b[\w\s:]*|\bextern\s*|TEST_SUITE\s*\([^{};]*\)\s*)\Z")
_CLASS = re.compile(r"\b(?:class|struct|union)\b[^()=]*\Z")
_FUNCTION = re.compile(
    r"(?:\)(?:\s|&|const|override|final|noexcept|try)*(?:->[^(){}]*)?|\)\s*:[^;]*\}\s*)\Z"
)
_MAX_DEPTH = 50
_HEAD = 2000


@dataclass(frozen=True)
class Piece:
    """Positions in the text. `body` is that of a function's opening brace."""

    start: int
    end: int
    body: int | None = None


def blank(text: str) -> str:
    """Spaces in place of all but the line ends and the preprocessor's lines."""
    parts = re.split(f"({_DIRECTIVE.pattern})", f"x{text}", flags=re.MULTILINE)
    kept = (part if i % 2 else re.sub(r"[^\n]", " ", part) for i, part in enumerate(parts))
    return "".join(kept)[1:]


def pieces_of(text: str) -> list[Piece]:
    """Each declaration, in namespaces and classes too. A class follows its members."""
    code = _DIRECTIVE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), code_only(text))
    closers, opened = {}, []
    for mark in re.finditer(r"[(){}]", code):
        if mark[0] in "({":
            opened.append(mark.start())
        elif opened:
            closers[opened.pop()] = mark.end()
    return list(_pieces(code, closers, 0, len(code), _MAX_DEPTH))


def _pieces(
    code: str, closers: dict[int, int], start: int, stop: int, depth: int
) -> Iterator[Piece]:
    position = start
    while depth and (mark := _MARK.search(code, position, stop)):
        at = mark.start()
        position = closers.get(at, mark.end())
        if mark[0] not in "{;":
            continue
        start += len(code[start:at]) - len(code[start:at].lstrip())
        head = code[max(start, at - _HEAD) : at]
        if mark[0] == ";":
            yield Piece(start, position)
        elif _SCOPE.search(head):
            yield from _pieces(code, closers, at + 1, position - 1, depth - 1)
        elif _FUNCTION.search(head):
            yield Piece(start, position, at)
        else:
            if _CLASS.search(head):
                yield from _pieces(code, closers, at + 1, position - 1, depth - 1)
            continue
        start = position


def with_body(text: str, piece: Piece, statement: str) -> str:
    """The text with one statement as all that this function does. No line moves."""
    assert piece.body is not None
    inside = blank(text[piece.body + 1 : piece.end - 1])
    return f"{text[: piece.body + 1]}{statement}{inside}{text[piece.end - 1 :]}"


def without_main(text: str, new_name: str) -> str:
    """Its body goes too, as that may use what was never written."""
    for piece in reversed(pieces_of(text) if "main" in text else []):
        head = code_only(text)[piece.start : piece.body or piece.start]
        if found := re.search(r"(?<![\w:.>])main(?=\s*\()", head):
            text = with_body(text, piece, "__builtin_trap();")
            at = piece.start + found.start()
            text = f"{text[:at]}{new_name}{text[at + len('main') :]}"
    return text
