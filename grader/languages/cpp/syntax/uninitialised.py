"""Local variables of C and C++ that are read before anything is stored in them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import ARRAY, declared_by, specifiers
from grader.syntax.trees import LOOPS, field_text, line_of, text_of, walk

_SCALARS = ("primitive_type", "sized_type_specifier")
_ALWAYS_READ = (
    "update_expression",
    "unary_expression",
    "condition_clause",
    "return_statement",
    "subscript_argument_list",
    "if_statement",
    "while_statement",
    "do_statement",
    "switch_statement",
)


def uninitialised_in(root: Node) -> list[tuple[str, int]]:
    return sorted(_Reads(root).uninitialised(), key=lambda found: found[1])


class _Reads:
    def __init__(self, root: Node) -> None:
        # tree-sitter finds a parent by searching down from the root, which is slow when deep.
        self.parents: dict[int, Node] = {}
        self.uses: dict[str, list[Node]] = defaultdict(list)
        self.declarations = []
        for node in walk(root):
            self.parents.update((child.id, node) for child in node.named_children)
            if node.type == "identifier":
                self.uses[text_of(node)].append(node)
            elif node.type == "declaration":
                self.declarations.append(node)

    def uninitialised(self) -> Iterator[tuple[str, int]]:
        for declaration in self.declarations:
            scope = self.parents[declaration.id]
            written = declaration.child_by_field_name("type")
            if scope.type not in ("compound_statement", "for_statement"):
                continue
            if not written or written.type not in _SCALARS or declaration.has_error:
                continue
            if specifiers(declaration) & {"static", "extern", "thread_local"}:
                continue
            for declared in declared_by(declaration):
                plain = all(layer.kind == ARRAY for layer in declared.layers[:-1])
                if plain and declared.name and not declared.value:
                    name = declared.name
                    if self._read_first(name, scope, len(declared.layers) - 1):
                        yield text_of(name), line_of(name)

    def _read_first(self, name: Node, scope: Node, dimensions: int) -> bool:
        everywhere = self.uses[text_of(name)]
        first, last = (
            bisect_left(everywhere, node.end_byte, key=lambda use: use.start_byte)
            for node in (name, scope)
        )
        uses = everywhere[first:last]
        if not uses or not self._is_read(uses[0], dimensions):
            return False
        writes = [use for use in uses if not self._is_read(use, dimensions)]
        node, may_be_skipped = uses[0], False
        while (parent := self.parents[node.id]) != scope:
            if parent.type in ("lambda_expression", "sizeof_expression"):
                return False
            # A read that the first pass skips may see what the loop stores further down.
            stores = parent.type in LOOPS and writes and writes[0].start_byte < parent.end_byte
            if stores and (may_be_skipped or node == parent.child_by_field_name("update")):
                return False
            may_be_skipped = may_be_skipped or _may_skip(parent, node)
            node = parent
        return not (writes and node == scope.child_by_field_name("update"))

    def _is_read(self, use: Node, dimensions: int) -> bool:
        node, parent = use, self.parents[use.id]
        while parent.type == "parenthesized_expression" or (
            parent.type == "subscript_expression" and node == parent.named_children[0]
        ):
            dimensions -= parent.type == "subscript_expression"
            node, parent = parent, self.parents[parent.id]
        if dimensions:
            return False
        is_first = node == parent.named_children[0]
        operator = field_text(parent, "operator")
        if parent.type == "binary_expression":
            return is_first or operator != ">>"
        if parent.type == "assignment_expression":
            return not is_first or operator != "=" or _feeds_itself(parent)
        if parent.type == "argument_list":
            return field_text(self.parents[parent.id], "function") in ("printf", "std::printf")
        if parent.type == "init_declarator":
            return not is_first and parent.named_children[0].type == "identifier"
        if parent.type in ("conditional_expression", "for_statement"):
            return node == parent.child_by_field_name("condition")
        return parent.type in _ALWAYS_READ or parent.type == "subscript_expression"


def _feeds_itself(assignment: Node) -> bool:
    """Whether this is like `sum = sum + x`."""
    value = assignment.child_by_field_name("right")
    if not value or value.type != "binary_expression":
        return False
    return field_text(assignment, "left") in map(text_of, value.named_children)


def _may_skip(parent: Node, child: Node) -> bool:
    if parent.type in ("if_statement", "conditional_expression", "switch_statement", *LOOPS):
        return child != parent.child_by_field_name("condition")
    if parent.type == "binary_expression":
        lazy = field_text(parent, "operator") in ("&&", "||", "and", "or")
        return lazy and child != parent.named_children[0]
    earlier = (node for node in parent.named_children if node.end_byte <= child.start_byte)
    return parent.type == "compound_statement" and any("continue" in text_of(n) for n in earlier)
