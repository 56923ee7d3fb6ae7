"""Which expressions of a C or C++ function read memory that may never have been set."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import (
    ARRAY,
    FUNCTION,
    POINTER,
    REFERENCE,
    Declared,
    declared_by,
    specifiers,
)
from grader.syntax.trees import LOOPS, field_text, text_of, walk

_NUMBER, _OTHER = "number", "other"
_NUMBER_TYPES = ("primitive_type", "sized_type_specifier")
_SCOPES = (
    *LOOPS,
    "compound_statement",
    "if_statement",
    "switch_statement",
    "catch_clause",
    "function_definition",
)
_DECLARING = (
    "declaration",
    "parameter_declaration",
    "optional_parameter_declaration",
    "for_range_loop",
)
# Nothing in these is evaluated as the function runs, or not in its own scope.
_PASSED_OVER = (
    *("sizeof_expression", "decltype", "lambda_expression", "template_argument_list"),
    *("struct_specifier", "class_specifier", "enum_specifier", "type_descriptor"),
    *("field_initializer_list", "static_assert_declaration", "gnu_asm_expression"),
)
_ALWAYS_READ = (
    *("unary_expression", "condition_clause", "subscript_argument_list"),
    *("if_statement", "while_statement", "do_statement", "switch_statement", "delete_expression"),
)
# No call, no change, and short enough to be written three times on its line.
_REPEATABLE = re.compile(r"(?!.*(?:\+\+|--|[\w\])>]\s*\(|=|/[/*]))[^\n\"{]{1,120}")
_BY_VALUE = re.compile(
    r"(?:std::)?(?:\w*printf|putchar|f?abs|sqrt|pow|to(?:upper|lower|_string)|is[a-z]+)"
)
_DEEPEST = 12


@dataclass(frozen=True)
class _Value:
    # Read outwards, and ending in one of the two words above.
    layers: tuple[str, ...]
    may_be_unset: bool


class Variables:
    def __init__(self, roots: Iterable[Node], language: str) -> None:
        # tree-sitter finds a parent by searching down from the root, which is slow when deep.
        self.parents: dict[int, Node] = {}
        self._is_c = language == "c"
        self._fields: dict[str, _Value | None] = {}
        self._globals: dict[str, _Value] = {}
        self._macros: set[str] = set()
        self._by_value: dict[str, bool] = {}
        self._scopes: ChainMap[str, _Value | None] = ChainMap()
        self._is_method = self._returns_copy = False
        for node in (node for root in roots for node in walk(root)):
            self.parents.update((child.id, node) for child in node.named_children)
            self._learn(node)

    def _learn(self, node: Node) -> None:
        if node.type in ("preproc_function_def", "preproc_def"):
            self._macros.add(field_text(node, "name"))
        elif node.type == "function_declarator":
            name = field_text(node, "declarator").rpartition("::")[2]
            self._by_value[name] = self._by_value.get(name, True) and "&" not in text_of(node)
        elif node.type == "field_declaration":
            is_odd = "static" in specifiers(node) or any(
                c.type == "bitfield_clause" for c in node.children
            )
            for declared in declared_by(node):
                name, value = text_of(declared.name), _Value(_layers(declared, node), True)
                agrees = self._fields.get(name, value) == value
                self._fields[name] = value if agrees and not is_odd else None
        elif node.type == "declaration" and self.parents[node.id].type == "translation_unit":
            self._globals |= {
                text_of(d.name): _Value(_layers(d, node), False) for d in declared_by(node)
            }

    def walk(self, function: Node) -> Iterator[Node]:
        """The nodes of a function in order. Ask about each as it comes, while its scope is open."""
        declared = declared_by(function)[0]
        in_class = self.parents[function.id].type in (
            "field_declaration_list",
            "template_declaration",
        )
        self._is_method = in_class or "::" in text_of(declared.name)
        self._returns_copy = all(layer.kind != REFERENCE for layer in declared.layers)
        self._scopes = ChainMap()
        pending: list[Node | None] = [function]
        while pending:
            node = pending.pop()
            if node is None:
                self._scopes = self._scopes.parents
            elif node.type not in _PASSED_OVER and not self._is_macro_call(node):
                if node.type in _SCOPES:
                    self._scopes = self._scopes.new_child()
                    pending.append(None)
                if node.type in _DECLARING:
                    self._declare(node)
                yield node
                pending += reversed(node.named_children)

    def _is_macro_call(self, node: Node) -> bool:
        """A macro may assign to its argument, or print its text."""
        name = field_text(node, "function") if node.type == "call_expression" else ""
        return (
            name in self._macros
            or name.isupper()
            or name.startswith(("va_", "assert", "typeof", "__"))
        )

    def _declare(self, node: Node) -> None:
        is_local = node.type == "declaration" and not specifiers(node) & {
            "static",
            "extern",
            "thread_local",
        }
        for declared in declared_by(node):
            layers = _layers(declared, node)
            value = _Value(
                layers, is_local and not declared.value and not node.child_by_field_name("value")
            )
            if layers[0] == REFERENCE:
                value = _Value(layers[1:], True)
            for name in re.findall(r"\w+", text_of(declared.name)):
                is_plain = name == text_of(declared.name) and "register" not in specifiers(node)
                self._scopes[name] = value if is_plain else None

    def unset_by(self, declaration: Node) -> Iterator[str]:
        """The variables that are surely still unset just after this declaration."""
        if self.parents[declaration.id].type not in ("compound_statement", "case_statement"):
            return
        words = re.findall(r"\w+", text_of(declaration))
        for declared in declared_by(declaration):
            name = text_of(declared.name)
            value = self._scopes.get(name)
            if value and value.may_be_unset and not declared.value and words.count(name) == 1:
                item = next(layer for layer in value.layers if layer != ARRAY)
                if item in (_NUMBER, POINTER) or (item == _OTHER and self._is_c):
                    yield name

    def use_of(self, node: Node) -> Node | None:
        """If this reads what may be unset: the node, or the expression that updates it."""
        value = self._value_of(node, _DEEPEST)
        if not value or not value.may_be_unset or not _REPEATABLE.fullmatch(text_of(node)):
            return None
        if value.layers[0] not in (_NUMBER, POINTER) and (
            value.layers[0] != _OTHER or not self._is_c
        ):
            return None
        inner, parent = node, self.parents[node.id]
        while parent.type == "parenthesized_expression":
            inner, parent = parent, self.parents[parent.id]
        is_target = parent.type == "assignment_expression" and inner == parent.named_children[0]
        if parent.type == "update_expression" or (
            is_target and field_text(parent, "operator") != "="
        ):
            return parent
        if is_target or (
            value.layers[0] == _OTHER
            and parent.type == "subscript_expression"
            and inner == parent.named_children[0]
        ):
            return None
        return node if self._reads(parent, inner) else None

    def _reads(self, parent: Node, child: Node) -> bool:
        operator = field_text(parent, "operator")
        if parent.type == "binary_expression":
            return self._is_c or operator != ">>" or child == parent.named_children[0]
        if parent.type in ("field_expression", "pointer_expression"):
            return operator in ("->", "*")
        if parent.type in ("conditional_expression", "for_statement"):
            return child == parent.child_by_field_name("condition")
        if parent.type == "init_declarator":
            declarator = parent.named_children[0]
            return child != declarator and declarator.type != "reference_declarator"
        if parent.type == "argument_list":
            called = field_text(self.parents[parent.id], "function")
            is_known = self._by_value.get(called, bool(_BY_VALUE.fullmatch(called)))
            return bool(called) and (self._is_c or is_known)
        if parent.type == "array_declarator":
            return child == parent.child_by_field_name("size")
        if parent.type == "return_statement":
            return self._returns_copy
        if parent.type == "cast_expression":
            return not re.search(r"void$|&", field_text(parent, "type"))
        return parent.type in (*_ALWAYS_READ, "subscript_expression", "assignment_expression")

    def _value_of(self, node: Node, depth: int) -> _Value | None:
        if node.type == "identifier":
            name = text_of(node)
            if name in self._macros or name in self._scopes:
                return None if name in self._macros else self._scopes[name]
            return self._globals.get(name) or (self._fields.get(name) if self._is_method else None)
        if node.type == "field_expression":
            return self._fields.get(field_text(node, "field"))
        is_followed = node.type == "pointer_expression" and field_text(node, "operator") == "*"
        if not depth or not (is_followed or node.type == "subscript_expression"):
            return None
        whole = self._value_of(node.named_children[0], depth - 1)
        if whole is None or whole.layers[0] not in (ARRAY, POINTER):
            return None
        return _Value(whole.layers[1:], whole.may_be_unset or whole.layers[0] == POINTER)


def _layers(declared: Declared, declaration: Node) -> tuple[str, ...]:
    written = declaration.child_by_field_name("type")
    is_number = written and written.type in _NUMBER_TYPES and text_of(written) != "void"
    kinds = [layer.kind for layer in declared.layers[:-1]]
    if kinds[:1] == [ARRAY] and declaration.type.endswith("parameter_declaration"):
        kinds[0] = POINTER
    return (FUNCTION,) if FUNCTION in kinds else (*kinds, _NUMBER if is_number else _OTHER)
