"""The outline of a Python program."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from tree_sitter import Node

from grader.model import Location
from grader.syntax.outline import MAX_NAMESAKES, Call, Definition, Outline, Use
from grader.syntax.trees import field_text, last_line_of, line_of, parse, text_of

_CONSTRUCTS = {
    "for_statement": ("loop", "for-loop"),
    "while_statement": ("loop", "while-loop"),
    "for_in_clause": ("loop", "comprehension"),
    "if_statement": ("if",),
    "match_statement": ("match",),
    "conditional_expression": ("conditional-expression",),
    "break_statement": ("break",),
    "continue_statement": ("continue",),
    "lambda": ("lambda",),
    "try_statement": ("try",),
    "with_statement": ("with",),
    "class_definition": ("class",),
    "list": ("list",),
    "list_comprehension": ("list",),
    "dictionary": ("dictionary",),
    "dictionary_comprehension": ("dictionary",),
}
_BUILT_BY = {"list": "list", "dict": "dictionary"}
_MUTATORS = ("append", "extend", "insert", "pop", "remove", "clear", "add", "update", "sort")
# The field that holds the names a node binds.
_BINDS = {
    "assignment": "left",
    "augmented_assignment": "left",
    "for_statement": "left",
    "for_in_clause": "left",
    "named_expression": "name",
    "as_pattern": "alias",
    "function_definition": "parameters",
    "lambda": "parameters",
}
_PRIVATE_SCOPES = (
    "lambda",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)
_CONSTANTS = ("string", "integer", "float", "true", "false", "none", "ellipsis")


@dataclass(eq=False)
class _Scope:
    file: str
    parent: "_Scope | None" = None
    owner: Definition | None = None
    path: tuple[str, ...] = ()
    is_class: bool = False
    variables: dict[str, Location] = field(default_factory=dict)
    # A class stands for its special methods.
    functions: dict[str, list[Definition]] = field(default_factory=dict)
    imports: dict[str, tuple[str, ...]] = field(default_factory=dict)
    declared_global: set[str] = field(default_factory=set)

    def home_of(self, name: str) -> "_Scope":
        """The scope that binds `name` as seen from here, or else the module's."""
        scope = self
        while scope.parent:
            binds = name in scope.variables or name in scope.functions or name in scope.imports
            if (
                binds
                and name not in scope.declared_global
                and (scope is self or not scope.is_class)
            ):
                break
            scope = scope.parent
        return scope


def outline_python(sources: Mapping[str, str]) -> Outline:
    reader = _Reader()
    for path, text in sources.items():
        reader.read(parse(text, "python").root_node, _Scope(path))
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline()
        self.modules: dict[str, _Scope] = {}
        self.methods: dict[str, list[Definition]] = defaultdict(list)
        # Each name or dotted name that is read, and whether it is called.
        self.references: list[tuple[Node, _Scope, bool]] = []
        # The names that a function rebinds or changes in place.
        self.changed: list[tuple[Node, _Scope]] = []
        self.wildcards: dict[str, list[tuple[str, ...]]] = defaultdict(list)

    def read(self, root: Node, module: _Scope) -> None:
        self.modules[PurePosixPath(module.file).stem] = module
        not_read: set[int] = set()
        called: set[int] = set()
        pending = [(root, module)]
        while pending:
            node, scope = pending.pop()
            kind = node.type
            for construct in _CONSTRUCTS.get(kind, ()):
                self._add(construct, node, scope)
            if kind in ("import_statement", "import_from_statement"):
                self._import(node, scope)
                continue
            if kind == "global_statement":
                scope.declared_global.update(map(text_of, node.named_children))
                continue
            if kind in ("identifier", "attribute") and node.id not in not_read:
                self.references.append((node, scope, node.id in called))
            if kind == "call":
                called.add(node.named_children[0].id)
            for label in ("name", "attribute"):
                if name := node.child_by_field_name(label):
                    not_read.add(name.id)
            scope = self._enter(node, scope)
            if kind in _BINDS and (target := node.child_by_field_name(_BINDS[kind])):
                not_read.update(name.id for name in self._bind(target, scope))
            pending.extend((child, scope) for child in reversed(node.named_children))
        self.outline.has_script |= _has_script(root, module)

    def _add(self, construct: str, node: Node, scope: _Scope, subject: str = "") -> None:
        owners = (scope.owner,) if scope.owner else ()
        self.outline.constructs.append(Use(construct, _locate(node, scope), owners, subject))

    def _enter(self, node: Node, scope: _Scope) -> _Scope:
        if node.type in _PRIVATE_SCOPES:
            return _Scope(scope.file, scope, scope.owner, scope.path)
        if node.type not in ("class_definition", "function_definition"):
            return scope
        name = field_text(node, "name")
        if node.type == "class_definition":
            scope.functions[name] = []
            if field_text(node, "superclasses").strip("() ") not in ("", "object"):
                self._add("inheritance", node, scope, name)
            return _Scope(scope.file, scope, scope.owner, (*scope.path, name), is_class=True)
        function = Definition(
            name,
            scope.path,
            _locate(node, scope),
            (line_of(node), last_line_of(node)),
            is_member=scope.is_class,
            does_work=any(map(_does_work, node.named_children[-1].named_children)),
            is_implicit=scope.is_class and name.startswith("__") and name.endswith("__"),
        )
        self.outline.functions.append(function)
        scope.functions[name] = [function]
        if scope.is_class and len(self.methods[name]) < MAX_NAMESAKES:
            self.methods[name].append(function)
        if function.is_implicit and scope.parent:
            scope.parent.functions[scope.path[-1]].append(function)
        inner = _Scope(scope.file, scope, function, (*scope.path, name))
        parameters = node.child_by_field_name("parameters")
        if parameters and any("default" in child.type for child in parameters.named_children):
            self._add("default-argument", node, inner, name)
        return inner

    def _bind(self, target: Node, scope: _Scope) -> Iterator[Node]:
        pending = [target]
        while pending:
            node = pending.pop()
            if node.type == "identifier":
                scope.variables.setdefault(text_of(node), _locate(node, scope))
                self.changed.append((node, scope))
                yield node
            elif node.type in ("subscript", "attribute"):
                while node.type in ("subscript", "attribute"):
                    node = node.named_children[0]
                self.changed.append((node, scope))
            elif node.type.endswith("_parameter"):
                pending.append(node.named_children[0])
            else:
                pending.extend(node.named_children)

    def _import(self, node: Node, scope: _Scope) -> None:
        source = _dotted(field_text(node, "module_name"))
        names = []
        for item in node.children_by_field_name("name"):
            name = _dotted(field_text(item, "name") or text_of(item))
            alias = field_text(item, "alias")
            names.append((*source, *name))
            if name:
                scope.imports[alias or name[0]] = (*source, *(name if alias else name[:1]))
        if not names:
            self.wildcards[scope.file].append(source)
        for name in names or [source]:
            self.outline.headers.append(Use(".".join(name), _locate(node, scope)))

    def finish(self) -> Outline:
        for node, scope, is_called in self.references:
            if node.type == "identifier":
                self._resolve_name(node, scope, is_called)
            else:
                self._resolve_attribute(node, scope, is_called)
        self._find_globals()
        return self.outline

    def _call(
        self,
        name: tuple[str, ...],
        node: Node,
        scope: _Scope,
        targets: list[Definition],
        is_certain: bool = True,
    ) -> None:
        if not targets and len(name) > 1 and name[-2] in self.modules:
            targets = self.modules[name[-2]].functions.get(name[-1], [])
        is_certain = is_certain and len(targets) <= 1
        call = Call(name, _locate(node, scope), scope.owner, tuple(targets), is_certain)
        self.outline.calls.append(call)

    def _resolve_name(self, node: Node, scope: _Scope, is_called: bool) -> None:
        name = text_of(node)
        home = scope.home_of(name)
        if name in home.functions:
            targets = home.functions[name]
            is_class = any(target.is_implicit for target in targets)
            self._call((name,), node, scope, targets, is_called or not is_class)
        elif name in home.imports:
            self._call(home.imports[name], node, scope, [])
        elif name not in home.variables:
            for module in ((), *self.wildcards[scope.file]):
                self._call((*module, name), node, scope, [])
            if is_called and name in _BUILT_BY:
                self._add(_BUILT_BY[name], node, scope)

    def _resolve_attribute(self, node: Node, scope: _Scope, is_called: bool) -> None:
        name, receiver = field_text(node, "attribute"), node.named_children[0]
        head, *rest = text_of(receiver)[:200].split(".")
        home = scope.home_of(head)
        methods = self.methods.get(name, [])
        if is_called and name in _MUTATORS:
            self.changed.append((receiver, scope))
        if head in home.imports:
            self._call((*home.imports[head], *rest, name), node, scope, [])
            return
        classes = (head,) if head not in ("self", "cls") else scope.path
        if own := [m for m in methods if not rest and m.scope[-1] in classes]:
            self._call((name,), node, scope, own)
        elif is_called or methods:
            others = [m for m in methods if head != "super()" or m is not scope.owner]
            self._call((name,), node, scope, others, not others)

    def _find_globals(self) -> None:
        """A module's variable is global once a function changes it, or reads it as a variable."""
        users: dict[tuple[_Scope, str], dict[Definition, None]] = defaultdict(dict)
        rebound: dict[tuple[_Scope, str], int] = defaultdict(int)
        for node, scope in self.changed:
            rebound[scope.home_of(text_of(node)), text_of(node)] += 1
        read = [(node, scope) for node, scope, _ in self.references if node.type == "identifier"]
        for node, scope in (*self.changed, *read):
            name = text_of(node)
            home = scope.home_of(name)
            if name in scope.declared_global and name in scope.variables:
                home.variables.setdefault(name, scope.variables[name])
                rebound[home, name] += 1
            is_constant = name.isupper() and rebound[home, name] <= 1
            if scope.owner and not home.parent and name in home.variables and not is_constant:
                users[home, name][scope.owner] = None
        for (home, name), owners in users.items():
            use = Use("global-variable", home.variables[name], tuple(owners), name)
            self.outline.constructs.append(use)


def _locate(node: Node, scope: _Scope) -> Location:
    return Location(scope.file, line_of(node))


def _dotted(name: str) -> tuple[str, ...]:
    return tuple(filter(None, name.split(".")))


def _has_script(root: Node, module: _Scope) -> bool:
    """Whether top-level code does more than start one of the student's functions."""
    statements = []
    for node in root.named_children:
        is_guard = node.type == "if_statement" and "__name__" in field_text(node, "condition")
        statements.extend(node.named_children[-1].named_children if is_guard else [node])
    return any(
        _does_work(node) and text_of(node).removesuffix("()") not in module.functions
        for node in statements
    )


def _does_work(statement: Node) -> bool:
    if statement.type in ("return_statement", "expression_statement"):
        return any(value.type not in _CONSTANTS for value in statement.named_children)
    idle = ("comment", "pass_statement", "raise_statement", "ERROR")
    return not (
        statement.type in idle
        or statement.type.endswith("_definition")
        or "import" in statement.type
    )
