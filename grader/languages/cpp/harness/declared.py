"""The tests that a file declares with the macros of Catch2, doctest or GoogleTest."""

import re
from collections.abc import Iterator

from grader.languages.cpp.harness.pieces import pieces_of
from grader.languages.cpp.source_text import code_only, line_at, without_comments
from grader.languages.units import Declared

_BY_TITLE = re.compile(r"\b(?:CATCH_|DOCTEST_)?((?:TEMPLATE_\w*)?TEST_CASE\w*|SCENARIO\w*)\s*\(")
_BY_SUITE = re.compile(r"\b(?:GTEST_)?(TEST(?:_[FP])?|TYPED_TEST(?:_P)?)\s*\(\s*(\w+)\s*,\s*(\w+)")
_STRING = r'"((?:\\.|[^"\\\n])*)"'
_STRINGS = re.compile(rf"(?:{_STRING}\s*)+")
_MAKES_TESTS = re.compile(
    r"#\s*define\b(?:.*\\\n)*.*\b(?:\w*TEST_CASE\w*|TEST(?:_[FP])?|SCENARIO)\s*\(|"
    r"\bTEST_SUITE(?:_BEGIN)?\s*\(|\bRegisterTest\b|REGISTER_TEST_CASE|METHOD_AS_TEST_CASE|"
    r'#\s*include\s*"[^"\n]*[tT]est[^"\n/]*\.(?:cpp|cc|inc)"'
)


def declared_in(text: str) -> Iterator[Declared]:
    code, written = code_only(text), without_comments(text)
    for piece in pieces_of(text):
        if piece.body is None:
            continue
        titled = _BY_TITLE.search(code, piece.start, piece.body)
        paired = _BY_SUITE.search(code, piece.start, piece.body)
        if found := titled or paired:
            lines = line_at(text, found.start()), line_at(text, piece.end)
            if titled:
                name, aliases = _titles(found[1], written[found.end() : piece.body])
                yield Declared(name, aliases, *lines, has_variants="TEMPLATE" in found[1])
            else:
                varies = found[1] not in ("TEST", "TEST_F")
                yield Declared(f"{found[2]}.{found[3]}", (found[3], found[2]), *lines, varies)


def may_declare_more(text: str) -> bool:
    return bool(_MAKES_TESTS.search(without_comments(text))) or any(
        not test.name for test in declared_in(text)
    )


def _titles(macro: str, arguments: str) -> tuple[str, tuple[str, ...]]:
    texts = ("".join(re.findall(_STRING, found[0])) for found in _STRINGS.finditer(arguments))
    title, *rest = [re.sub(r"\\(.)", r"\1", text).strip() for text in texts] or [""]
    tags = tuple(re.findall(r"\[[^][]*\]", "".join(rest)))
    return (f"Scenario: {title}", (title, *tags)) if "SCENARIO" in macro else (title, tags)
