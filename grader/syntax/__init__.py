"""What a program's source says, read without compiling or running it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from grader.syntax.c_index import Index
from grader.syntax.c_outline import outline_c
from grader.syntax.outline import Outline
from grader.syntax.preprocess import preprocess
from grader.syntax.python_outline import outline_python
from grader.syntax.repair import repaired_tree
from grader.syntax.trees import parse
from grader.syntax.uninitialised import uninitialised_in

__all__ = [
    "Function",
    "defined_functions",
    "defined_variables",
    "outline_of",
    "parse",
    "uninitialised_reads",
]


@dataclass(frozen=True)
class Function:
    name: str
    line: int
    end_line: int
    is_member: bool
    # False for a body that is empty or only returns a constant.
    does_work: bool


def outline_of(sources: Mapping[str, str], language: str) -> Outline:
    """The functions, constructs, calls and headers of a whole program."""
    outline = outline_python(sources) if language == "python" else outline_c(sources, language)
    outline.constructs.extend(list(outline.recursion()))
    return outline


@lru_cache(maxsize=4)
def _index(text: str, language: str) -> Index:
    return Index({"": text}, language)


@lru_cache(maxsize=64)
def defined_functions(text: str, language: str) -> tuple[Function, ...]:
    """The functions that one file defines, outside comments and dead `#if` branches."""
    if language == "python":
        found = outline_python({"": text}).functions
    else:
        found = list(_index(text, language).definitions)
    return tuple(Function(f.name, *f.lines, f.is_member, f.does_work) for f in found)


@lru_cache(maxsize=64)
def defined_variables(text: str, language: str) -> frozenset[str]:
    """The names of one C or C++ file's variables, constant or not, that are in no function."""
    variables = _index(text, language).variables
    return frozenset(
        name for name, found in variables.items() if any(v.context.level == "file" for v in found)
    )


@lru_cache(maxsize=64)
def uninitialised_reads(text: str, language: str) -> tuple[tuple[str, int], ...]:
    """The name and line of each local that has no initial value and is first used by a read."""
    if language == "python":
        return ()
    live = preprocess({"": text}, language)[""].text
    return tuple(uninitialised_in(repaired_tree(live, language)))
