"""One pass over a C or C++ program, which files away what it declares and mentions."""

import itertools
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import (
    FUNCTION,
    POINTER,
    REFERENCE,
    Declared,
    declared_by,
    name_parts,
    parameters_of,
)
from grader.languages.cpp.syntax.preprocess import preprocess
from grader.languages.cpp.syntax.repair import open_braces, repaired_tree
from grader.model import Location
from grader.syntax.outline import MAX_NAMESAKES, Definition
from grader.syntax.trees import LOOPS, field_text, last_line_of, line_of, text_of

RECORDS = ("class_specifier", "struct_specifier", "union_specifier")
_BLOCKS = {
    *LOOPS,
    "compound_statement",
    "if_statement",
    "switch_statement",
    "catch_clause",
    "lambda_expression",
}
_SKIMMED = {*LOOPS, "if_statement", "switch_statement", "expression_statement", "return_statement"}
_LIBRARY_TYPES = (
    *("string", "wstring", "string_view", "ostream", "istream", "ifstream", "ofstream"),
    *("mt19937", "mt19937_64", "default_random_engine"),
)
_DECLARATIONS = {
    "declaration",
    "field_declaration",
    "parameter_declaration",
    "optional_parameter_declaration",
    "variadic_parameter_declaration",
    "for_range_loop",
}


@dataclass(frozen=True)
class Context:
    file: str
    # "file" (namespaces too), "class", "friend", "block", "parameters" or "unreadable".
    level: str = "file"
    scope: tuple[str, ...] = ()
    owner: Definition | None = None
    # The offset at which names declared here go out of scope.
    end: int = 0
    is_template: bool = False
    # Whether a `break` here would leave a switch rather than a loop.
    in_switch: bool = False

    def locate(self, node: Node) -> Location:
        return Location(self.file, line_of(node))


@dataclass(frozen=True)
class Entity:
    """A declared variable, parameter or function."""

    parts: tuple[str, ...]
    declared: Declared
    node: Node
    context: Context

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def scope(self) -> tuple[str, ...]:
        return (*self.context.scope, *self.parts[:-1])

    @property
    def location(self) -> Location:
        return self.context.locate(self.declared.name or self.node)

    @cached_property
    def parameters(self) -> list[Declared]:
        return [declared_by(node)[0] for node in parameters_of(self.declared)]


class Index:
    def __init__(self, sources: Mapping[str, str], language: str, *, skim: bool = False) -> None:
        """With `skim`, statements are passed over, as they seldom define a function or a global."""
        self.language = language
        self._skim = skim
        self.files = preprocess(sources, language)
        self.nodes: dict[str, list[tuple[Node, Context]]] = defaultdict(list)
        self.definitions: dict[Definition, Entity] = {}
        self.functions: dict[str, list[Definition]] = defaultdict(list)
        self.prototypes: dict[str, list[Entity]] = defaultdict(list)
        self.variables: dict[str, list[Entity]] = defaultdict(list)
        self.aliases: dict[str, Declared] = {}
        self.classes: set[str] = set()
        # Files with a closing brace too many, which leaves locals outside their function.
        self.unbalanced: set[str] = set()
        self._declared: list[Entity] = []
        self._locals: dict[tuple[str, str, Definition | None], list[Entity]] = defaultdict(list)
        for path, file in self.files.items():
            if open_braces(file.text) < 0:
                self.unbalanced.add(path)
            self._read(repaired_tree(file.text, language), Context(path))
        namespaces = {field_text(node, "name") for node, _ in self.nodes["namespace_definition"]}
        for function, entity in self.definitions.items():
            function.is_member |= len(entity.parts) > 1 and entity.parts[-2] not in namespaces
        self._sort_declarations()
        for name, variables in self.variables.items():
            for variable in variables:
                if variable.context.end:
                    self._locals[name, variable.context.file, variable.context.owner].append(
                        variable
                    )

    def local(self, name: str, node: Node, context: Context) -> Entity | None:
        """The local variable or parameter that `name` means at `node`."""
        for variable in reversed(self._locals.get((name, context.file, context.owner), ())):
            if variable.node.start_byte <= node.start_byte < variable.context.end:
                return variable
        return None

    def _read(self, root: Node, top: Context) -> None:
        pending = [(root, top)]
        while pending:
            node, context = pending.pop()
            self.nodes[node.type].append((node, context))
            if self._skim and node.type in _SKIMMED and not node.has_error:
                continue
            if children := node.named_children:
                inner = self._enter(node, context)
                pending += zip(reversed(children), itertools.repeat(inner))

    def _enter(self, node: Node, context: Context) -> Context:
        """File the node away, and return the context of its children."""
        kind = node.type
        if kind in _BLOCKS:
            in_switch = kind == "switch_statement" or (context.in_switch and kind not in LOOPS)
            context = replace(context, level="block", end=node.end_byte, in_switch=in_switch)
        if kind in _DECLARATIONS:
            self._declared.extend(
                Entity(name_parts(declared.name), declared, node, context)
                for declared in declared_by(node)
            )
        elif kind == "function_definition":
            return self._define(node, context)
        elif kind in ("parameter_list", "template_parameter_list"):
            return replace(context, level="parameters")
        elif kind == "template_declaration":
            return replace(context, is_template=True)
        elif kind == "namespace_definition" and (name := node.child_by_field_name("name")):
            return replace(context, scope=(*context.scope, *name_parts(name)))
        elif kind in RECORDS and node.child_by_field_name("body"):
            parts = name_parts(node.child_by_field_name("name"))
            self.classes.add(parts[-1])
            return replace(context, level="class", scope=(*context.scope, *parts), end=0)
        elif kind == "friend_declaration":
            return replace(context, level="friend", scope=context.scope[:-1])
        elif kind == "type_definition":
            self.aliases.update((text_of(new.name), new) for new in declared_by(node))
        elif kind == "alias_declaration" and (meaning := node.child_by_field_name("type")):
            self.aliases[field_text(node, "name")] = declared_by(meaning)[0]
        elif kind == "ERROR" and context.level == "file":
            return replace(context, level="unreadable")
        return context

    def _define(self, node: Node, context: Context) -> Context:
        declared = declared_by(node)[0]
        entity = Entity(name_parts(declared.name), declared, node, context)
        body = next((n for n in node.named_children if n.type.endswith("_statement")), None)
        if not body or not declared.parameters:
            self._declared.append(entity)
            return context
        function = Definition(
            entity.name,
            entity.scope,
            entity.location,
            (line_of(node), last_line_of(node)),
            is_member=context.level == "class",
            does_work=any(map(_does_work, body.named_children)),
            is_implicit=entity.name in entity.scope[-1:] or not entity.name.isidentifier(),
        )
        self.definitions[function] = entity
        if len(self.functions[function.name]) < MAX_NAMESAKES:
            self.functions[function.name].append(function)
        return Context(context.file, "block", entity.scope, function, node.end_byte)

    def _sort_declarations(self) -> None:
        types = {*self.classes, *self.aliases, *_LIBRARY_TYPES}
        types.update(field_text(node, "name") for node, _ in self.nodes["enum_specifier"])
        for kind in ("type_parameter_declaration", "optional_type_parameter_declaration"):
            types.update(text_of(name) for node, _ in self.nodes[kind] for name in node.children)
        for entity in self._declared:
            is_function = entity.declared.resolved(self.aliases)[0].kind == FUNCTION
            if entity.context.level == "parameters":
                self.variables[entity.name].append(entity)
            elif is_function and not self._is_constructed(entity, types):
                if len(self.prototypes[entity.name]) < MAX_NAMESAKES:
                    self.prototypes[entity.name].append(entity)
            elif entity.declared.name:
                layers = entity.declared.layers
                declared = replace(entity.declared, layers=layers[is_function:] or layers)
                self.variables[entity.name].append(replace(entity, declared=declared))

    def _is_constructed(self, entity: Entity, types: set[str]) -> bool:
        """Tell `mt19937 engine(seed);` from a prototype: the grammar reads both as one."""
        if entity.name in self.functions or entity.node.type != "declaration":
            return False
        if self.language == "c" or entity.declared.layers[-1].kind in ("void", ""):
            return False
        parameters = [(node, declared_by(node)[0]) for node in parameters_of(entity.declared)]
        return bool(parameters) and all(
            _could_be_value(node, parameter, types) for node, parameter in parameters
        )


def _could_be_value(node: Node, parameter: Declared, types: set[str]) -> bool:
    if parameter.layers[0].kind == FUNCTION:
        return True
    written = node.child_by_field_name("type")
    base = parameter.layers[-1]
    if not written or written.type not in ("type_identifier", "qualified_identifier"):
        return False
    if base.is_const or base.kind in types or base.kind.endswith("_t") or "<" in text_of(written):
        return False
    # `SIDES * COUNT` reads as a pointer named COUNT.
    return (parameter.name is None) == (parameter.layers[0].kind not in (POINTER, REFERENCE))


def _does_work(statement: Node) -> bool:
    if statement.type not in ("return_statement", "expression_statement"):
        return True
    constants = ("number_literal", "string_literal", "char_literal", "true", "false", "null")
    return any(value.type not in constants for value in statement.named_children)
