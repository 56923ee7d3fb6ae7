"""The outline of a C or C++ program."""

from collections.abc import Iterator, Mapping

from tree_sitter import Node

from grader.languages.cpp.syntax.calls import calls_in
from grader.languages.cpp.syntax.declarators import (
    ARRAY,
    POINTER,
    REFERENCE,
    parameters_of,
    specifiers,
)
from grader.languages.cpp.syntax.global_variables import mutable_globals
from grader.languages.cpp.syntax.index import RECORDS, Context, Index
from grader.languages.cpp.syntax.prototypes import misplaced_functions, prototypes_of
from grader.model import Location
from grader.syntax.outline import Outline, Use
from grader.syntax.trees import field_text

_CONSTRUCTS = {
    "for_statement": ("loop", "for-loop"),
    "for_range_loop": ("loop", "for-loop"),
    "while_statement": ("loop", "while-loop"),
    "do_statement": ("loop", "do-while-loop"),
    "if_statement": ("if",),
    "switch_statement": ("switch",),
    "conditional_expression": ("conditional-expression",),
    "continue_statement": ("continue",),
    "goto_statement": ("goto",),
    "lambda_expression": ("lambda",),
    "template_declaration": ("template",),
    "try_statement": ("try",),
    "base_class_clause": ("inheritance",),
    "new_expression": ("dynamic-memory",),
    "new_declarator": ("array",),
}
_TYPES = {ARRAY: "array", "array": "array", POINTER: "pointer"}
_ALLOCATORS = ("malloc", "calloc", "realloc", "make_unique", "make_shared")


def outline_c(sources: Mapping[str, str], language: str) -> Outline:
    index = Index(sources, language)
    calls = list(calls_in(index))
    constructs = [
        *_statements(index),
        *_types(index),
        *_variables(index),
        *_parameters(index),
        *mutable_globals(index),
        *(
            Use("dynamic-memory", call.location, (call.owner,) if call.owner else ())
            for call in calls
            if call.name[-1] in _ALLOCATORS
        ),
    ]
    headers = [
        Use(include.name, Location(path, include.line))
        for path, file in index.files.items()
        for include in file.includes
    ]
    misplaced = list(misplaced_functions(index))
    return Outline(list(index.definitions), constructs, calls, headers, misplaced)


def _use(construct: str, node: Node, context: Context, subject: str = "") -> Use:
    return Use(construct, context.locate(node), (context.owner,) if context.owner else (), subject)


def _statements(index: Index) -> Iterator[Use]:
    for kind, constructs in _CONSTRUCTS.items():
        for node, context in index.nodes[kind]:
            yield from (_use(construct, node, context) for construct in constructs)
    for node, context in index.nodes["break_statement"]:
        if not context.in_switch:
            yield _use("break", node, context)


def _types(index: Index) -> Iterator[Use]:
    with_methods = {function.scope[-1] for function in index.definitions if function.is_member}
    for kind in (*RECORDS, "enum_specifier"):
        for node, context in index.nodes[kind]:
            name = field_text(node, "name")
            if node.child_by_field_name("body"):
                yield _use(kind.removesuffix("_specifier"), node, context, name)
                if kind == "struct_specifier" and name in with_methods:
                    yield _use("class", node, context, name)


def _variables(index: Index) -> Iterator[Use]:
    for variables in index.variables.values():
        for variable in variables:
            context = variable.context
            # The student did not choose the types of main's parameters.
            if context.level == "parameters" and context.owner and context.owner.is_main:
                continue
            layers = variable.declared.resolved(index.aliases)
            found = {_TYPES[layer.kind] for layer in layers if layer.kind in _TYPES}
            is_static = context.level == "block" and "static" in specifiers(variable.node)
            if is_static and not any(layer.is_const for layer in layers):
                found.add("static-local")
            for construct in sorted(found):
                yield _use(construct, variable.node, context, variable.name)


def _parameters(index: Index) -> Iterator[Use]:
    for function, definition in index.definitions.items():
        for parameter in definition.parameters:
            outermost = parameter.resolved(index.aliases)[0]
            # A container's `reference` and `const_reference` are aliases too.
            if outermost.kind in (REFERENCE, "reference", "const_reference"):
                yield Use("reference-parameter", definition.location, (function,), function.name)
                break
        for entity in (definition, *prototypes_of(function, index)):
            if any(node.type.startswith("optional") for node in parameters_of(entity.declared)):
                yield Use("default-argument", entity.location, (function,), function.name)
