"""The calls in a C or C++ program, and which of the student's functions each may reach."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import name_parts, parameters_of
from grader.languages.cpp.syntax.index import Context, Index
from grader.languages.cpp.syntax.prototypes import prototypes_of
from grader.syntax.outline import Call, Definition, ends_with
from grader.syntax.trees import field_text, text_of


def calls_in(index: Index) -> Iterator[Call]:
    counts = {function: _argument_counts(function, index) for function in index.definitions}
    # The ends of the names that are accounted for, so that the rest are mentions.
    named = {
        (entity.context.file, entity.declared.name.end_byte)
        for group in (index.definitions.values(), *index.prototypes.values())
        for entity in group
        if entity.declared.name
    }
    for node, context in index.nodes["call_expression"]:
        callee = node.named_children[0]
        is_method = callee.type == "field_expression"
        written = callee.named_children[-1] if is_method else callee
        if written.type == "call_expression":
            continue
        name = name_parts(written)
        named.add((context.file, written.start_byte + len(text_of(written).split("<")[0].encode())))
        if callee.type == "identifier" and index.local(name[-1], callee, context):
            continue
        given = len(node.named_children[-1].named_children)
        fitting = [f for f in index.functions.get(name[-1], ()) if given in counts[f]]
        if is_method:
            targets, is_certain = _methods(callee.named_children[0], fitting, context, index)
        else:
            targets, is_certain = _functions(name, fitting, context), True
        is_certain = is_certain and len(targets) <= 1
        yield Call(name, context.locate(node), context.owner, tuple(targets), is_certain)
    yield from _mentions(index, named)
    yield from _constructions(index)


def _argument_counts(function: Definition, index: Index) -> range:
    definition = index.definitions[function]
    if "..." in text_of(definition.declared.parameters):
        return range(1000)
    least = min(
        sum(node.type == "parameter_declaration" for node in parameters_of(entity.declared))
        for entity in (definition, *prototypes_of(function, index))
    )
    return range(least, len(parameters_of(definition.declared)) + 1)


def _functions(
    name: tuple[str, ...], fitting: list[Definition], context: Context
) -> list[Definition]:
    if len(name) > 1:
        return [function for function in fitting if ends_with(function.scope, name[:-1])]
    beside = [function for function in fitting if function.scope == context.scope]
    free = [function for function in fitting if not function.is_member]
    inherited = fitting if context.owner and context.owner.is_member else []
    return beside or free or inherited


def _methods(
    receiver: Node, fitting: list[Definition], context: Context, index: Index
) -> tuple[list[Definition], bool]:
    """The members that `receiver.name()` may reach, and whether the receiver's class is known."""
    members = [function for function in fitting if function.is_member]
    name = field_text(receiver, "field") or text_of(receiver)
    local = index.local(name, receiver, context) if receiver.type == "identifier" else None
    variables = [local] if local else index.variables.get(name, [])
    types = {variable.declared.resolved(index.aliases)[-1].kind for variable in variables}
    if name == "this":
        types = set(context.scope[-1:])
    if own := [member for member in members if member.scope[-1] in types]:
        return own, len(types) == 1
    is_library = types and not any(
        kind in index.classes or re.fullmatch(r"auto|\w*_ptr|\w*iterator|[A-Z]\w*", kind)
        for kind in types
    )
    return ([], True) if is_library else (members, not members)


def _mentions(index: Index, named: set[tuple[str, int]]) -> Iterator[Call]:
    """A function that is passed or stored may be called from there."""
    for node, context in index.nodes["identifier"]:
        name = text_of(node)
        is_function = name in index.functions and (context.file, node.end_byte) not in named
        if is_function and not index.local(name, node, context):
            targets = tuple(index.functions[name])
            is_certain = len(targets) == 1 and name not in index.variables
            yield Call((name,), context.locate(node), context.owner, targets, is_certain)


def _constructions(index: Index) -> Iterator[Call]:
    """A function that names a class may run its constructors and operators."""
    implicit: dict[str, list[Definition]] = {}
    for function in index.definitions:
        if function.is_member and function.is_implicit:
            implicit.setdefault(function.scope[-1], []).append(function)
    for node, context in index.nodes["type_identifier"] if implicit else ():
        name = text_of(node)
        if name in implicit and context.owner and name not in context.scope:
            yield Call((name,), context.locate(node), context.owner, tuple(implicit[name]), False)
