"""Digests that are equal for code that is the same but for its names, spacing and comments.

Only names that the student declared are set aside, so `min` never passes for `max`.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set

from tree_sitter import Node

from grader.deadline import TooComplex
from grader.syntax.trees import parse, text_of, walk

WHOLE = ""
# Longer programs are not compared.
MOST_CHARACTERS = 100_000
_FUNCTIONS = ("function_definition", "method_declaration", "constructor_declaration")
_NAMES = ("identifier", "field_identifier", "type_identifier")
_LITERALS = ("string", "string_literal", "char_literal", "raw_string_literal", "character_literal")
# The field of each kind of node that holds what it declares. Any node's `declarator` does too.
_DECLARES = {
    **dict.fromkeys(("assignment", "for_statement", "for_in_clause"), "left"),
    **dict.fromkeys(
        (
            *_FUNCTIONS,
            *("class_definition", "class_declaration", "class_specifier", "struct_specifier"),
            *("enumerator", "preproc_def", "variable_declarator", "formal_parameter"),
            *("catch_formal_parameter", "enhanced_for_statement", "named_expression"),
            *("default_parameter", "typed_default_parameter"),
        ),
        "name",
    ),
}
# Each name directly inside one of these is declared there.
_LISTS = (
    *("parameters", "lambda_parameters", "typed_parameter", "pattern_list", "tuple_pattern"),
    *("as_pattern_target", "reference_declarator", "structured_binding_declarator"),
)
_MEMBER_FIELDS = {"attribute": "attribute", "field_expression": "field", "field_access": "field"}


def shapes_of(sources: Mapping[str, str], language: str) -> dict[str, str]:
    """A digest of the whole program under `WHOLE`, and one under each function's name."""
    if not 0 < sum(map(len, sources.values())) <= MOST_CHARACTERS:
        return {}
    try:
        roots = [parse(text, language).root_node for text in sources.values()]
    except TooComplex:
        return {}
    nodes = [node for root in roots for node in walk(root)]
    own = {text_of(name) for node in nodes for name in _declared(node) if name.type in _NAMES}
    members = {text_of(name) for node in nodes for name in _members_declared(node)}
    whole = sorted(roots, key=lambda root: _digest([root], own, members))
    functions = defaultdict(list)
    for root in roots:
        for function in _outermost_functions(root):
            functions[_name_of(function)].append(function)
    # Seen alone, a call to another function means nothing without that function's name.
    local = own - functions.keys()
    shapes = {name: _digest(found, local, members) for name, found in functions.items()}
    return shapes | {WHOLE: _digest(whole, own - {"main"}, members)}


def _declared(node: Node) -> list[Node]:
    if node.type in _LISTS:
        return node.named_children
    named = node.children_by_field_name(_DECLARES[node.type]) if node.type in _DECLARES else []
    return [*node.children_by_field_name("declarator"), *named]


def _members_declared(node: Node) -> list[Node]:
    """What may follow a dot and still be the student's own, unlike `append` or `size`."""
    if node.type in _FUNCTIONS or node.type == "variable_declarator":
        return _declared(node)
    return [name for name in _declared(node) if name.type == "field_identifier"]


def _outermost_functions(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _FUNCTIONS:
            yield node
        else:
            pending.extend(reversed(node.named_children))


def _name_of(node: Node) -> str:
    while True:
        inner = node.child_by_field_name("declarator") or node.child_by_field_name("name")
        if node.type == "reference_declarator" and node.named_children:
            inner = node.named_children[-1]
        if not inner:
            return text_of(node)[:100]
        node = inner


def _digest(roots: list[Node], own: Set[str], members: Set[str]) -> str:
    numbers: dict[str, int] = {}
    tokens = []
    pending: list[tuple[Node | None, bool]] = [(root, False) for root in reversed(roots)]
    while pending:
        node, is_member = pending.pop()
        if node is None:
            tokens.append("end")
        elif node.type.endswith("comment") or node.type == "line_continuation":
            continue
        elif node.child_count and node.type not in _LITERALS:
            # Python's blocks have no closing token.
            if node.type == "block":
                pending.append((None, False))
            member = _member_of(node)
            pending.extend((child, child == member) for child in reversed(node.children))
        elif (
            node.type in _NAMES
            and text_of(node) in own
            and (not is_member or text_of(node) in members)
        ):
            tokens.append(f"name {numbers.setdefault(text_of(node), len(numbers))}")
        else:
            tokens.append(f"text {text_of(node).strip()}")
    return hashlib.sha256("\0".join(tokens).encode()).hexdigest()[:20]


def _member_of(node: Node) -> Node | None:
    if node.type == "method_invocation" and node.child_by_field_name("object"):
        return node.child_by_field_name("name")
    if node.type in ("keyword_argument", "qualified_identifier"):
        return node.child_by_field_name("name")
    field = _MEMBER_FIELDS.get(node.type)
    return node.child_by_field_name(field) if field else None
