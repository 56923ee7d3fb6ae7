"""The constructs, methods and imports of a Java program. calls.py works out what calls reach."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tree_sitter import Node

from grader.languages.java.calls import ClassFacts, FileFacts, Method, Resolver, Scope, type_name
from grader.languages.java.source import facts_of, tight
from grader.model import Location
from grader.syntax.outline import Definition, Outline, Use
from grader.syntax.trees import field_text, last_line_of, line_of, parse, text_of

_CONSTRUCTS = {
    "for_statement": ("loop", "for-loop"),
    "enhanced_for_statement": ("loop", "for-loop"),
    "while_statement": ("loop", "while-loop"),
    "do_statement": ("loop", "do-while-loop"),
    "if_statement": ("if",),
    "switch_expression": ("switch",),
    "ternary_expression": ("conditional-expression",),
    "continue_statement": ("continue",),
    "try_statement": ("try",),
    "try_with_resources_statement": ("try",),
    "throw_statement": ("throw",),
    "lambda_expression": ("lambda",),
    "method_reference": ("lambda",),
    "type_parameters": ("generic",),
    "dimensions": ("array",),
    "dimensions_expr": ("array",),
}
_CONTAINERS = {
    **dict.fromkeys(("List", "ArrayList", "LinkedList", "Vector"), "list"),
    **dict.fromkeys(("Map", "HashMap", "TreeMap", "LinkedHashMap", "Hashtable"), "dictionary"),
}
_CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_METHODS = ("method_declaration", "constructor_declaration", "compact_constructor_declaration")
_CALLS = ("method_invocation", "object_creation_expression", "method_reference")
_TYPED = ("formal_parameter", "enhanced_for_statement", "resource")
# The library calls these without the student naming them.
_CALLBACKS = ("toString", "equals", "hashCode", "compareTo", "compare", "run", "iterator", "close")


def outline_java(sources: Mapping[str, str]) -> Outline:
    reader = _Reader()
    for path, text in sources.items():
        reader.read(path, text)
    return reader.finish()


def modifiers_of(node: Node) -> set[str]:
    listed = next((part for part in node.children if part.type == "modifiers"), None)
    return set(map(text_of, listed.children)) if listed else set()


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline()
        self.classes: list[ClassFacts] = []
        self.calls: list[tuple[Node, Scope]] = []
        self.globals: list[Use] = []
        # The methods that name each word, for the owners of static fields.
        self.users: dict[str, dict[Definition, None]] = defaultdict(dict)

    def read(self, path: str, text: str) -> None:
        file = FileFacts(path)
        # Methods outside any class belong to one that has no name.
        self.classes.append(ClassFacts(()))
        pending = [(parse(text, "java").root_node, Scope(file, self.classes[-1]))]
        while pending:
            node, scope = pending.pop()
            if node.type == "import_declaration":
                self._import(node, scope, text)
            elif node.type != "package_declaration":
                scope = self._visit(node, scope)
                pending.extend((child, scope) for child in reversed(node.named_children))

    def _add(self, construct: str, node: Node, scope: Scope, subject: str = "") -> None:
        owners = (scope.owner,) if scope.owner else ()
        place = Location(scope.file.path, line_of(node))
        # What lies in a method goes with the method, wherever that is called from.
        holder = scope.home.path if subject or not scope.owner else ()
        self.outline.constructs.append(Use(construct, place, owners, subject, holder=holder))

    def _visit(self, node: Node, scope: Scope) -> Scope:
        kind = node.type
        for construct in _CONSTRUCTS.get(kind, ()):
            if construct != "array" or not scope.in_main_parameters:
                self._add(construct, node, scope)
        if kind in _CLASSES or (kind == "class_body" and not scope.awaits_body):
            return self._class(node, scope)
        if kind in _METHODS:
            return self._method(node, scope)
        if kind in _CALLS:
            self.calls.append((node, scope))
        elif kind in ("field_declaration", "local_variable_declaration"):
            self._variables(node, scope)
        elif kind in _TYPED:
            scope.variables[field_text(node, "name")] = _declared_type(node, node)
        elif kind == "break_statement" and (scope.in_loop or node.named_child_count):
            self._add("break", node, scope)
        elif kind == "identifier" and scope.owner:
            self.users[text_of(node)][scope.owner] = None
        elif kind == "type_identifier" and text_of(node) in _CONTAINERS:
            self._add(_CONTAINERS[text_of(node)], node, scope)
        elif kind == "scoped_type_identifier" and node.end_byte - node.start_byte < 200:
            place = Location(scope.file.path, line_of(node))
            self.outline.headers.append(Use(tight(text_of(node)), place))
        is_loop = "loop" in _CONSTRUCTS.get(kind, ())
        if is_loop or kind == "switch_block":
            return replace(scope, in_loop=is_loop)
        if scope.awaits_body or (scope.in_main_parameters and kind == "block"):
            return replace(scope, awaits_body=False, in_main_parameters=False)
        return scope

    def _class(self, node: Node, scope: Scope) -> Scope:
        name, is_anonymous = field_text(node, "name"), node.type == "class_body"
        parents = {part.type: part for part in node.named_children}
        extends = parents.get("superclass")
        implements = parents.get("super_interfaces") or parents.get("extends_interfaces")
        bases = [*(extends.named_children if extends else ())]
        bases += implements.named_children[-1].named_children if implements else ()
        home = ClassFacts((*scope.home.path, name), scope.home, tuple(map(type_name, bases)))
        self.classes.append(home)
        inner = Scope(scope.file, home, scope.owner, dict(scope.variables))
        if is_anonymous:
            return inner
        self.outline.classes.append(home.path)
        facts = {
            "inheritance": extends and home.bases[0] != "Object",
            "interface": implements or node.type == "interface_declaration",
            "abstract-class": "abstract" in modifiers_of(node),
            "enum": node.type == "enum_declaration",
            "class": node.type != "enum_declaration" and _makes_objects(node),
            "private-field": node.type == "record_declaration",
        }
        for construct in (construct for construct, holds in facts.items() if holds):
            self._add(construct, node.child_by_field_name("name") or node, inner, name)
        return replace(inner, awaits_body=True)

    def _method(self, node: Node, scope: Scope) -> Scope:
        name, body = field_text(node, "name"), node.child_by_field_name("body")
        modifiers, is_constructor = modifiers_of(node), node.type != "method_declaration"
        listed = node.child_by_field_name("parameters")
        parameters = [p.type for p in listed.named_children if not p.is_extra] if listed else []
        function = None
        if body:
            function = Definition(
                name,
                scope.home.path,
                Location(scope.file.path, line_of(node.child_by_field_name("name") or node)),
                (line_of(node), last_line_of(node)),
                is_member="static" not in modifiers and name != "main",
                does_work=any(map(_does_work, body.named_children)),
                is_implicit=is_constructor or "@Override" in modifiers or name in _CALLBACKS,
            )
            self.outline.functions.append(function)
            count = None if "spread_parameter" in parameters else len(parameters)
            result = type_name(node.child_by_field_name("type"))
            scope.home.methods[name].append(Method(function, count, result))
        inner = Scope(scope.file, scope.home, function, dict(scope.variables))
        if function and name != "main":
            kind = "instance-method" if function.is_member else "static-method"
            self._add("constructor" if is_constructor else kind, node, inner, name)
        return replace(inner, in_main_parameters=name == "main")

    def _variables(self, node: Node, scope: Scope) -> None:
        modifiers = modifiers_of(node)
        is_field = node.type == "field_declaration" or not (scope.owner or scope.home.path)
        for declarator in node.children_by_field_name("declarator"):
            name = field_text(declarator, "name")
            known = scope.home.fields if is_field else scope.variables
            known[name] = _declared_type(node, declarator)
            if not is_field or {"static", "final"} <= modifiers:
                continue
            access = "private-field" if "private" in modifiers else "public-field"
            self._add(access, declarator, scope, name)
            if "static" in modifiers:
                place = Location(scope.file.path, line_of(declarator))
                self.globals.append(Use("global-variable", place, (), name, True, scope.home.path))

    def _import(self, node: Node, scope: Scope, text: str) -> None:
        written = [tight(text_of(part)) for part in node.named_children if not part.is_extra]
        place, name = Location(scope.file.path, line_of(node)), "".join(written[:1])
        names = [name]
        if "*" in written:
            scope.file.wildcards.append(tuple(name.split(".")))
            # Which classes a package has is not known here, so it may hold any that is named.
            names += [f"{name}.{word}" for word in facts_of(text).words if word[0].isupper()]
        else:
            scope.file.imports[name.rpartition(".")[2]] = tuple(name.split("."))
        self.outline.headers += [Use(brought, place) for brought in names]

    def finish(self) -> Outline:
        resolver, outline = Resolver(self.classes), self.outline
        outline.calls = [call for found in self.calls for call in resolver.calls(*found)]
        outline.constructs += (
            replace(u, owners=tuple(self.users[u.subject])) for u in self.globals
        )
        own = {path[-1] for path in outline.classes}
        outline.headers = [u for u in outline.headers if u.name.rpartition(".")[2] not in own]
        if not own.isdisjoint(_CONTAINERS):
            # A student who may not use the library's list may write a LinkedList.
            kinds = {_CONTAINERS[name] for name in own.intersection(_CONTAINERS)}
            outline.constructs = [
                replace(use, is_certain=False) if use.name in kinds else use
                for use in outline.constructs
            ]
        return outline


def _declared_type(declaration: Node, declarator: Node) -> str:
    written, value = field_text(declaration, "type"), declarator.child_by_field_name("value")
    source = value if written == "var" and value else declaration
    return type_name(source.child_by_field_name("type"))


def _members(node: Node) -> Iterator[Node]:
    body = node.child_by_field_name("body")
    return iter(body.named_children if body else ())


def _makes_objects(node: Node) -> bool:
    """Every Java program has a class, so one counts only for what is not static."""
    if node.type != "class_declaration":
        return node.type == "record_declaration"
    return any(
        member.type in (*_METHODS, "field_declaration")
        and "static" not in modifiers_of(member)
        and field_text(member, "name") != "main"
        for member in _members(node)
    )


def _does_work(statement: Node) -> bool:
    if statement.type == "return_statement":
        values = (value.type for value in statement.named_children)
        return not all(kind.endswith("_literal") or kind in ("true", "false") for kind in values)
    return not (statement.is_extra or statement.type in ("throw_statement", "ERROR"))
