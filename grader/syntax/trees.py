"""Parsing with tree-sitter, and walking its trees without recursion."""

import importlib
from collections.abc import Iterator
from functools import cache, lru_cache

from tree_sitter import Language, Node, Parser, Tree

LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement")


@cache
def grammar(language: str) -> Language:
    return Language(importlib.import_module(f"tree_sitter_{language}").language())


@lru_cache(maxsize=64)
def parse(text: str, language: str) -> Tree:
    """The tree of `text` as written, with offsets into its UTF-8. It is shared: do not edit it."""
    return Parser(grammar(language)).parse(text.encode(errors="replace"))


def walk(root: Node) -> Iterator[Node]:
    """`root` and every named node under it, in the order of the text."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(node.named_children))


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field_text(node: Node, field: str) -> str:
    return text_of(node.child_by_field_name(field))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def last_line_of(node: Node) -> int:
    return node.end_point[0] + 1
