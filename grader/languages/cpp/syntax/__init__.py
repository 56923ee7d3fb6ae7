"""The outline of a C or C++ program."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from grader.deadline import reading_limit
from grader.languages.cpp.syntax.headers import brings_in
from grader.languages.parts import Syntax
from grader.syntax.outline import Function, Outline

# The parser is slow to import, and most builds need none.
if TYPE_CHECKING:
    from grader.languages.cpp.syntax.index import Index

_OF_C = (
    *("loop", "for-loop", "while-loop", "do-while-loop", "if", "switch"),
    *("conditional-expression", "break", "continue", "goto", "recursion", "struct", "enum"),
    *("array", "pointer", "dynamic-memory", "global-variable", "static-local"),
)
_OF_CPP_ALONE = (
    *("try", "lambda", "template", "reference-parameter", "default-argument", "class"),
    *("inheritance",),
)


class CppSyntax(Syntax):
    @property
    def constructs(self) -> Sequence[str]:
        return (*_OF_C, *_OF_CPP_ALONE) if self.language.name == "cpp" else _OF_C

    @reading_limit()
    def outline(self, sources: Mapping[str, str]) -> Outline:
        from grader.languages.cpp.syntax.outline import outline_c

        return outline_c(sources, self.language.name).with_recursion()

    def functions(self, text: str) -> Sequence[Function]:
        return defined_functions(text, self.language.name)

    def brings_in(self, written: str, wanted: str) -> bool:
        return brings_in(written, wanted)


PART = CppSyntax


@lru_cache(maxsize=4)
@reading_limit()
def _index(text: str, language: str) -> "Index":
    from grader.languages.cpp.syntax.index import Index

    return Index({"": text}, language, skim=True)


@lru_cache(maxsize=64)
def defined_functions(text: str, language: str) -> tuple[Function, ...]:
    """The functions that one file defines, outside comments and dead `#if` branches."""
    return tuple(map(Function.of, _index(text, language).definitions))


@lru_cache(maxsize=64)
def defined_variables(text: str, language: str) -> frozenset[str]:
    """The names of one C or C++ file's variables, constant or not, that are in no function."""
    variables = _index(text, language).variables
    return frozenset(
        name for name, found in variables.items() if any(v.context.level == "file" for v in found)
    )
