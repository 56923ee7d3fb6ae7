"""What a program's source says, read without compiling or running it."""

from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from grader.syntax.declarators import declared_by, name_parts
from grader.syntax.preprocess import preprocess
from grader.syntax.repair import repaired_tree
from grader.syntax.trees import field_text, last_line_of, line_of, parse, walk
from grader.syntax.uninitialised import uninitialised_in

__all__ = ["Function", "defined_functions", "parse", "uninitialised_reads"]


@dataclass(frozen=True)
class Function:
    name: str
    line: int
    end_line: int
    is_member: bool


def _live_tree(text: str, language: str) -> Node:
    if language == "python":
        return parse(text, language).root_node
    return repaired_tree(preprocess({"": text}, language)[""].text, language)


@lru_cache(maxsize=64)
def defined_functions(text: str, language: str) -> tuple[Function, ...]:
    """The functions that one file defines, outside comments and dead `#if` branches."""
    found = []
    class_end = 0
    for node in walk(_live_tree(text, language)):
        if node.type in ("field_declaration_list", "class_definition"):
            class_end = max(class_end, node.end_byte)
        elif node.type == "function_definition" and node.child_by_field_name("body"):
            parts: tuple[str, ...] = (field_text(node, "name"),)
            if language != "python":
                parts = name_parts(declared_by(node)[0].name)
            is_member = node.start_byte < class_end or len(parts) > 1
            found.append(Function(parts[-1], line_of(node), last_line_of(node), is_member))
    return tuple(found)


@lru_cache(maxsize=64)
def uninitialised_reads(text: str, language: str) -> tuple[tuple[str, int], ...]:
    """The name and line of each local that has no initial value and is first used by a read."""
    return () if language == "python" else tuple(uninitialised_in(_live_tree(text, language)))
