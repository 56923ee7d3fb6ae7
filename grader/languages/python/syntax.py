"""The outline of a Python program."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from grader.deadline import reading_limit
from grader.languages.parts import Syntax
from grader.languages.python.outline import outline_python
from grader.syntax.outline import Function, Outline

_CONSTRUCTS = (
    *("loop", "for-loop", "while-loop", "if", "match", "conditional-expression", "break"),
    *("continue", "try", "with", "recursion", "lambda", "default-argument", "class"),
    *("inheritance", "list", "dictionary", "comprehension", "global-variable"),
)


class PythonSyntax(Syntax):
    @property
    def constructs(self) -> Sequence[str]:
        return _CONSTRUCTS

    @reading_limit()
    def outline(self, sources: Mapping[str, str]) -> Outline:
        return outline_python(sources).with_recursion()

    def functions(self, text: str) -> Sequence[Function]:
        return _functions(text)


PART = PythonSyntax


@lru_cache(maxsize=64)
@reading_limit()
def _functions(text: str) -> tuple[Function, ...]:
    return tuple(map(Function.of, outline_python({"": text}).functions))
