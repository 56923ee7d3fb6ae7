"""Small questions about one node of a tree."""

from tree_sitter import Node

from grader.similarity import kinds
from grader.syntax.trees import text_of


def declared_name(node: Node | None) -> Node | None:
    """The name at the heart of a declarator such as `*Stack::top(int)`."""
    while node and node.child_count:
        inner = node.child_by_field_name("declarator") or node.child_by_field_name("name")
        node = inner or next(iter(node.named_children), None)
    return node


def unbracketed(node: Node | None) -> Node | None:
    while node and node.type in kinds.BRACKETS and node.named_child_count == 1:
        node = node.named_children[0]
    return node


def constant(condition: Node | None) -> str:
    """The text of a condition that is a single token."""
    bare = unbracketed(condition)
    return text_of(bare) if bare and not bare.child_count else ""


def is_literal(node: Node) -> bool:
    return node.type in kinds.CHARACTERS or (not node.child_count and text_of(node)[:1].isdigit())


def branch_body(alternative: Node) -> list[Node]:
    """Some grammars wrap what follows `else` in a clause, and some do not."""
    is_clause = alternative.type.endswith(("_clause", "_else"))
    return alternative.named_children if is_clause else [alternative]
