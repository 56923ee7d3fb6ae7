"""The variables of a C or C++ program that live outside any function and can change."""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import (
    ARRAY,
    POINTER,
    REFERENCE,
    Layer,
    name_parts,
    specifiers,
)
from grader.languages.cpp.syntax.index import Context, Entity, Index
from grader.syntax.outline import Definition, Use
from grader.syntax.trees import text_of

_CHARACTERS = ("char", "wchar_t", "char8_t", "char16_t", "char32_t", "TCHAR")
_REARRANGERS = ("swap", "rotate", "reverse", "sort", "shuffle", "random_shuffle", "fill")
_ELEMENTS = (
    "subscript_expression",
    "parenthesized_expression",
    "pointer_expression",
    "binary_expression",
)

_Changes = dict[str, list[tuple[Node, Context]]]


def mutable_globals(index: Index) -> Iterator[Use]:
    changes = _changes_by_name(index)
    by_name: dict[tuple[str, ...], Entity] = {}
    for variables in index.variables.values():
        for variable in variables:
            if _is_global(variable, index) and _is_mutable(variable, changes, index):
                by_name.setdefault((*variable.scope, variable.name), variable)
    users: dict[str, dict[Definition, None]] = defaultdict(dict)
    names = {variable.name for variable in by_name.values()}
    for node, context in index.nodes["identifier"] if names else ():
        name = text_of(node)
        if name in names and context.owner and not index.local(name, node, context):
            users[name][context.owner] = None
    for variable in by_name.values():
        yield Use("global-variable", variable.location, tuple(users[variable.name]), variable.name)


def _is_global(variable: Entity, index: Index) -> bool:
    words = specifiers(variable.node)
    if variable.context.level == "class":
        return "static" in words
    if variable.context.level != "file" or not variable.node.child_by_field_name("type"):
        return False
    if variable.context.file in index.unbalanced and variable.node.start_point[1] > 0:
        return False
    return "extern" not in words or variable.declared.value is not None


def _is_mutable(variable: Entity, changes: _Changes, index: Index) -> bool:
    if "constexpr" in specifiers(variable.node):
        return False
    layers = [layer for layer in variable.declared.resolved(index.aliases) if layer.kind != ARRAY]
    if layers[0].kind == REFERENCE:
        del layers[0]
    if layers[0].is_const:
        return False
    value = variable.declared.value
    if layers[-1].kind == "auto" and value and value.type == "lambda_expression":
        # Such a variable cannot be assigned to, and has no state unless it says so.
        head = text_of(value).partition("{")[0]
        return "mutable" in head
    return not _is_constant_string(layers, value) or any(
        not _is_hidden(variable, target, context, index)
        for target, context in changes.get(variable.name, ())
    )


def _is_constant_string(layers: list[Layer], value: Node | None) -> bool:
    if layers[-1].kind == "auto":
        return value is not None and value.type in ("string_literal", "concatenated_string")
    if len(layers) == 1:
        return layers[0].kind in ("LPCSTR", "LPCTSTR", "LPCWSTR")
    pointer, target = layers[:2]
    return pointer.kind == POINTER and target.kind in _CHARACTERS and target.is_const


def _changes_by_name(index: Index) -> _Changes:
    changes = defaultdict(list)
    for target, context in _changed(index):
        while target.type in _ELEMENTS and target.named_children:
            target = target.named_children[0]
        name = target.named_children[-1] if target.type == "field_expression" else target
        changes[name_parts(name)[-1]].append((target, context))
    return changes


def _is_hidden(variable: Entity, name: Node, context: Context, index: Index) -> bool:
    """Whether `name` means a local or a member that has the global's name."""
    if name.type == "field_expression":
        return variable.context.level != "class"
    if name.type != "identifier":
        return False
    return index.local(variable.name, name, context) is not None or any(
        other.context.level == "class" and other.scope == context.scope != variable.scope
        for other in index.variables[variable.name]
    )


def _changed(index: Index) -> Iterator[tuple[Node, Context]]:
    """Expressions that are assigned to, stepped, or handed to something that changes them."""
    for kind in ("assignment_expression", "update_expression"):
        yield from ((node.named_children[0], context) for node, context in index.nodes[kind])
    for node, context in index.nodes["call_expression"]:
        name = name_parts(node.child_by_field_name("function"))[-1]
        arguments = node.named_children[-1].named_children
        if name in _REARRANGERS and name not in index.functions:
            yield from ((argument, context) for argument in arguments)
        for function in index.functions.get(name, ()):
            parameters = index.definitions[function].parameters
            for argument, parameter in zip(arguments, parameters, strict=False):
                layers = parameter.resolved(index.aliases)
                to_pointer = [layer.kind for layer in layers[:2]] == [REFERENCE, POINTER]
                if to_pointer and not layers[1].is_const:
                    yield argument, context
