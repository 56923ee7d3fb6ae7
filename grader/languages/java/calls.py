"""Which methods a call may reach, as far as declared types tell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from grader.model import Location
from grader.syntax.outline import MAX_NAMESAKES, Call, Definition
from grader.syntax.trees import field_text, line_of, text_of

# Longer chains of calls, and deeper families of classes, are not followed.
_DEEPEST = 12
_MOST_WILDCARDS = 20
_BUILDERS = ("StringBuilder", "StringBuffer")


class Method(NamedTuple):
    definition: Definition
    # None if it takes any number.
    parameter_count: int | None
    result: str


@dataclass(eq=False)
class ClassFacts:
    path: tuple[str, ...]
    outer: ClassFacts | None = None
    bases: tuple[str, ...] = ()
    fields: dict[str, str] = field(default_factory=dict)
    methods: dict[str, list[Method]] = field(default_factory=lambda: defaultdict(list))


@dataclass
class FileFacts:
    path: str
    imports: dict[str, tuple[str, ...]] = field(default_factory=dict)
    wildcards: list[tuple[str, ...]] = field(default_factory=lambda: [("java", "lang")])


@dataclass(frozen=True)
class Scope:
    file: FileFacts
    home: ClassFacts
    owner: Definition | None = None
    # The type of each local variable and parameter.
    variables: dict[str, str] = field(default_factory=dict)
    in_loop: bool = False
    in_main_parameters: bool = False
    # Within a named class's declaration, and not yet within its body.
    awaits_body: bool = False


def type_name(node: Node | None) -> str:
    """A type less its package, arguments and brackets."""
    return text_of(node).partition("<")[0].partition("[")[0].rpartition(".")[2].strip()


class Resolver:
    def __init__(self, classes: Sequence[ClassFacts]) -> None:
        self._named = {home.path[-1]: home for home in classes if home.path}
        self._namesakes: dict[str, list[tuple[ClassFacts, Method]]] = defaultdict(list)
        for home in classes:
            for name, methods in home.methods.items():
                self._namesakes[name] += [(home, method) for method in methods]
                del self._namesakes[name][MAX_NAMESAKES:]

    def calls(self, node: Node, scope: Scope) -> Iterator[Call]:
        name, kind, targets, is_certain = self._resolve(node, scope, _DEEPEST)
        place = Location(scope.file.path, line_of(node.child_by_field_name("name") or node))
        definitions = tuple(method.definition for method in targets)
        written: tuple[str, ...] = (kind, name) if kind and kind != name else (name,)
        if targets or written[0] in self._named:
            yield Call(written, place, scope.owner, definitions, is_certain and len(targets) == 1)
            return
        receiver = node.child_by_field_name("object")
        if receiver and receiver.type == "field_access" and not kind:
            written = (*text_of(receiver)[-200:].split("."), name)
        imported = scope.file.imports.get(written[0])
        packages = [imported[:-1]] if imported else scope.file.wildcards[:_MOST_WILDCARDS]
        for home in packages:
            yield Call((*home, *written), place, scope.owner)

    def _resolve(self, node: Node, scope: Scope, depth: int) -> tuple[str, str, list[Method], bool]:
        """The method's name, the type that it is called on, its targets, and whether it is sure."""
        listed = node.child_by_field_name("arguments")
        count = sum(not part.is_extra for part in listed.named_children) if listed else None
        if node.type == "object_creation_expression":
            made = type_name(node.child_by_field_name("type"))
            return made, made, self._declared(self._named.get(made), made, count), True
        name, receiver = field_text(node, "name"), node.child_by_field_name("object")
        if node.type == "method_reference":
            name, receiver = text_of(node.children[-1]), node.children[0]
        if receiver is None or receiver.type == "this":
            found = (self._declared(home, name, count) for home in _outwards(scope.home))
            return name, "", next(filter(None, found), []), True
        kind = self._type_of(receiver, scope, depth - 1)
        name = kind if name == "new" else name
        others = [pair for pair in self._namesakes.get(name, ()) if _takes(pair[1], count)]
        if not kind:
            is_library = text_of(receiver)[:7] == "System."
            return name, "", [] if is_library else [method for _, method in others], False
        own = self._declared(self._named.get(kind), name, count)
        overriding = [
            method
            for home, method in others
            if receiver.type != "super" and method not in own
            if any(kind in parent.bases for parent in self._family(home))
        ]
        return name, kind, own + overriding, bool(own)

    def _family(self, home: ClassFacts | None) -> list[ClassFacts]:
        """A class, and then the student's classes that it inherits from."""
        family = [home] if home else []
        for member in family:
            parents = (self._named[base] for base in member.bases if base in self._named)
            family += [parent for parent in parents if len(family) < _DEEPEST]
        return family

    def _declared(self, home: ClassFacts | None, name: str, count: int | None) -> list[Method]:
        for member in self._family(home):
            methods = member.methods.get(name, [])[:MAX_NAMESAKES]
            if found := [method for method in methods if _takes(method, count)]:
                return found
        return []

    def _field_type(self, home: ClassFacts | None, name: str) -> str:
        return next((m.fields[name] for m in self._family(home) if name in m.fields), "")

    def _type_of(self, node: Node, scope: Scope, depth: int) -> str:
        """Empty if it cannot be told."""
        inner = node.child_by_field_name("object") or node.child_by_field_name("array")
        if not depth:
            return ""
        if node.type == "identifier":
            name = text_of(node)
            fields = (self._field_type(home, name) for home in _outwards(scope.home))
            declared = scope.variables.get(name) or next(filter(None, fields), "")
            return declared or (name if name[0].isupper() else "")
        if node.type in ("this", "super"):
            names = scope.home.path[-1:] if node.type == "this" else (*scope.home.bases, "Object")
            return "".join(names[:1])
        if node.type == "field_access" and inner:
            holder = self._named.get(self._type_of(inner, scope, depth - 1))
            return self._field_type(holder, field_text(node, "field"))
        if node.type == "method_invocation":
            name, kind, targets, _ = self._resolve(node, scope, depth)
            if kind in _BUILDERS:
                return "String" if name in ("toString", "substring") else kind
            return targets[0].result if len(targets) == 1 else ""
        if node.type in ("array_access", "parenthesized_expression"):
            return self._type_of(inner or node.named_children[0], scope, depth - 1)
        is_text = node.type == "string_literal"
        return "String" if is_text else type_name(node.child_by_field_name("type"))


def _outwards(home: ClassFacts | None) -> Iterator[ClassFacts]:
    for _ in range(_DEEPEST):
        if home:
            yield home
            home = home.outer


def _takes(method: Method, count: int | None) -> bool:
    return count is None or method.parameter_count in (None, count)
