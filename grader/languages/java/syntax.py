"""The outline of a Java program."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from grader.languages.java.outline import outline_java
from grader.languages.parts import Syntax
from grader.syntax.outline import Function, Outline

_CONSTRUCTS = (
    *("loop", "for-loop", "while-loop", "do-while-loop", "if", "switch", "break", "continue"),
    *("conditional-expression", "try", "throw", "recursion", "lambda", "generic", "class"),
    *("inheritance", "interface", "abstract-class", "constructor", "instance-method"),
    *("static-method", "private-field", "public-field", "enum", "array", "list", "dictionary"),
    "global-variable",
)


class JavaSyntax(Syntax):
    @property
    def constructs(self) -> Sequence[str]:
        return _CONSTRUCTS

    def outline(self, sources: Mapping[str, str]) -> Outline:
        return outline_java(sources).with_recursion()

    def functions(self, text: str) -> Sequence[Function]:
        return _functions(text)

    def brings_in(self, written: str, wanted: str) -> bool:
        return super().brings_in(written, wanted.removesuffix(".*"))


PART = JavaSyntax


@lru_cache(maxsize=64)
def _functions(text: str) -> tuple[Function, ...]:
    return tuple(map(Function.of, outline_java({"": text}).functions))
