"""What a C or C++ declaration declares: a name, and the layers of its type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tree_sitter import Node

from grader.syntax.trees import text_of

# Symbols, as `array` and `function` are also the names of types.
POINTER, REFERENCE, ARRAY, FUNCTION = "*", "&", "[]", "()"
_LAYERS = {
    "pointer_declarator": POINTER,
    "pointer_type_declarator": POINTER,
    "reference_declarator": REFERENCE,
    "array_declarator": ARRAY,
    "function_declarator": FUNCTION,
}
_WRAPPERS = {
    "init_declarator",
    "parenthesized_declarator",
    "attributed_declarator",
    "variadic_declarator",
}
_NOT_DECLARATORS = {"type_qualifier", "parameter_list", "attribute_declaration", "ERROR"}
_TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")


@dataclass(frozen=True)
class Layer:
    """`kind` is one of the four symbols, or the name of the type at the bottom."""

    kind: str
    is_const: bool = False


@dataclass(frozen=True)
class Declared:
    # None for an unnamed parameter.
    name: Node | None
    # Read outwards from the name: `const char *names[3]` is array, pointer, const char.
    layers: tuple[Layer, ...]
    # The parameter list, where this declares a function.
    parameters: Node | None
    value: Node | None

    def resolved(self, aliases: Mapping[str, "Declared"]) -> tuple[Layer, ...]:
        """The layers, with those of each typedef or alias in place of its name."""
        layers, seen = self.layers, set()
        while (name := layers[-1].kind) in aliases and name not in seen:
            seen.add(name)
            inner = list(aliases[name].layers)
            # Const on an array type is const on its elements.
            top = next(index for index, layer in enumerate(inner) if layer.kind != ARRAY)
            inner[top] = Layer(inner[top].kind, inner[top].is_const or layers[-1].is_const)
            layers = (*layers[:-1], *inner)
        return layers


def declared_by(declaration: Node) -> list[Declared]:
    """Each thing that a declaration, definition, parameter or typedef declares."""
    written = declaration.child_by_field_name("type")
    name = name_parts(written.child_by_field_name("name") or written)[-1] if written else ""
    base = Layer(name, "const" in specifiers(declaration))
    declarators = declaration.children_by_field_name("declarator")
    return [_unwrap(node, base) for node in declarators] or [Declared(None, (base,), None, None)]


def _unwrap(declarator: Node, base: Layer) -> Declared:
    value = declarator.child_by_field_name("value")
    layers = [base]
    parameters = None
    node: Node | None = declarator
    while node:
        kind = node.type.removeprefix("abstract_")
        if kind in _LAYERS:
            layers.append(Layer(_LAYERS[kind], "const" in specifiers(node)))
            parameters = node.child_by_field_name("parameters")
        elif kind not in _WRAPPERS:
            break
        node = node.child_by_field_name("declarator") or _inner(node)
    if node and (cast := _conversion(node)):
        layers.append(Layer(FUNCTION))
        parameters = cast.child_by_field_name("parameters")
    return Declared(node, tuple(reversed(layers)), parameters, value)


def _inner(node: Node) -> Node | None:
    if node.type in ("abstract_array_declarator", "abstract_function_declarator"):
        return None
    return next((n for n in node.named_children if n.type not in _NOT_DECLARATORS), None)


def _conversion(name: Node) -> Node | None:
    """The declarator of `operator int()`, which the grammar keeps inside the name."""
    node: Node | None = name
    while node and node.type == "qualified_identifier":
        node = node.child_by_field_name("name")
    return node.child_by_field_name("declarator") if node and node.type == "operator_cast" else None


def specifiers(node: Node) -> set[str]:
    """Words such as const, constexpr, static, extern and inline."""
    kinds = ("type_qualifier", "storage_class_specifier")
    return {text_of(child) for child in node.named_children if child.type in kinds}


def name_parts(name: Node | None) -> tuple[str, ...]:
    """`Box<int>::get` as ("Box", "get")."""
    if name and name.child_by_field_name("body"):
        return ("",)
    text = text_of(name)
    if text.isidentifier():
        return (text,)
    scope, keyword, symbol = text.partition("operator")
    if symbol[:1].isalnum() or symbol[:1] == "_" or scope[-1:].isalnum() or scope[-1:] == "_":
        scope, keyword, symbol = scope + keyword + symbol, "", ""
    for _ in range(min(scope.count("<"), 20)):
        scope = _TEMPLATE_ARGUMENTS.sub("", scope)
    *outer, last = (" ".join(part.split()) for part in scope.split("::"))
    symbol = re.sub(r"(?<=[\w*&])\s*\(.*", "", symbol, flags=re.S).strip()
    space = " " if symbol[:1].isalpha() else ""
    return (*filter(None, outer), last + keyword + space + symbol)


def parameters_of(function: Declared) -> list[Node]:
    listed = function.parameters.named_children if function.parameters else []
    found = [node for node in listed if node.type.endswith("parameter_declaration")]
    return [] if [text_of(node) for node in found] == ["void"] else found
