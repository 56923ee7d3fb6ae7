"""Parsing with tree-sitter, and walking its trees without recursion."""

import importlib
import time
from collections.abc import Iterator
from functools import cache, lru_cache

from tree_sitter import Language, Node, Parser, Tree

from grader.deadline import TooComplex

LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement")
PARSE_SECONDS = 1.5
_ALWAYS_QUICK_BYTES = 8_000
_CHUNK_BYTES = 512


@cache
def grammar(language: str) -> Language:
    return Language(importlib.import_module(f"tree_sitter_{language}").language())


@lru_cache(maxsize=64)
def parse(text: str, language: str) -> Tree:
    """The tree of `text` as written, with offsets into its UTF-8. It is shared: do not edit it.

    Raises `TooComplex`.
    """
    data = text.encode(errors="replace")
    if len(data) > _ALWAYS_QUICK_BYTES:
        _try_in_time(data, language)
    return Parser(grammar(language)).parse(data)


def _try_in_time(data: bytes, language: str) -> None:
    """The parser cannot be interrupted, but it can be told that the text has ended."""
    deadline = time.thread_time() + PARSE_SECONDS

    def read(offset: int, point: object) -> bytes:
        return data[offset : offset + _CHUNK_BYTES] if time.thread_time() < deadline else b""

    Parser(grammar(language)).parse(read)
    if time.thread_time() >= deadline:
        raise TooComplex(PARSE_SECONDS)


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
