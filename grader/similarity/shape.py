"""A program's shape: its tokens, in one spelling for the many ways to write the same thing.

Names that the student chose and the words of strings are blanked. Every loop reads as `while`,
`x = x + 1` as `x++`, and `a > b` as `b < a`. A declaration is just its first assignment.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from grader.similarity import kinds
from grader.similarity.nodes import branch_body, constant, declared_name, is_literal, unbracketed
from grader.similarity.sources import NotComparable
from grader.syntax.trees import text_of

# What a token is, where its text does not say.
WORD, VARIABLE, NAME = range(3)
CALL = "("
STRING = '""'
# The work on a span is done again for each span round it.
_MAX_DEPTH = 50
_MIRRORED = {">": "<", ">=": "<="}
_CALLED_UNNAMED = re.compile(r"__\w+__|toString|equals|hashCode|.*\W.*|", re.DOTALL)
_SYMMETRIC = {"==", "!=", "*"}
_NEVER = {"0", "false", "False"}
_ALWAYS = {"1", "true", "True"}
_STEPS = {"+": "++", "-": "--"}
_ARITHMETIC = {"+", "-", "*", "/", "%", "//"}


class Token(NamedTuple):
    text: str
    # A NAME is of a function, a type or a member, and so may be a library's.
    role: int
    line: int


class Span(NamedTuple):
    """The tokens that define a function, or that give a variable a value."""

    name: str
    start: int
    end: int


@dataclass
class Shape:
    """One file."""

    tokens: list[Token] = field(default_factory=list)
    declared: set[str] = field(default_factory=set)
    # The names in the bodies of macros, which are not parsed.
    in_macros: set[str] = field(default_factory=set)
    functions: list[Span] = field(default_factory=list)
    # The functions that run only if the student's own code names them.
    free_functions: list[Span] = field(default_factory=list)
    assignments: list[Span] = field(default_factory=list)


_Step = Node | Token | Callable[[], None] | None


def shape_of(root: Node) -> Shape:
    return _Flattener().flatten(root)


def _word(text: str, at: Node, role: int = WORD) -> Token:
    return Token(text, role, at.start_point[0])


def _words(texts: str, at: Node) -> list[Token]:
    return [_word(text, at) for text in texts.split()]


def _string(node: Node) -> Sequence[_Step]:
    """Its words are blanked, and any code between them is kept."""
    inside = (child for child in node.named_children if child.type in kinds.INTERPOLATIONS)
    return [_word(STRING, node), *(child.named_child(0) for child in inside)]


def _counting_loop(node: Node) -> Sequence[_Step]:
    """`for i in range(a, b)` as the `while` loop that it stands for. Any other gives nothing."""
    counter, call, body = map(node.child_by_field_name, ("left", "right", "body"))
    if not call or text_of(call.child_by_field_name("function")) != "range":
        return ()
    bounds = call.children[-1].named_children
    if len(bounds) not in (1, 2):
        return ()
    first = bounds[0] if len(bounds) == 2 else _word("0", node)
    assign, loop, below, step = _words("= while < ++", node)
    return [counter, assign, first, loop, counter, below, bounds[-1], body, counter, step]


class _Flattener:
    """Each rule gives the steps that stand for a node. A stack spares us Python's depth limit."""

    def __init__(self) -> None:
        self.shape = Shape()
        # For each class round this point, whether it derives from another.
        self.derived = [False]
        self.depth = 0
        rules: list[tuple[frozenset[str], Callable[[Node], Sequence[_Step]]]] = [
            (kinds.STRINGS, _string),
            (kinds.CHARACTERS, lambda node: [_word(text_of(node), node)]),
            (
                kinds.TYPE_NAMES | kinds.MEMBER_NAMES,
                lambda node: [_word(text_of(node), node, NAME)],
            ),
            (kinds.ARGUMENTS, self._arguments),
            (frozenset(kinds.NAMING), self._naming),
            (kinds.MACROS, self._macro),
            (kinds.FUNCTIONS, self._function),
            (kinds.CLASSES, self._class),
            (kinds.DECLARATIONS, self._declaration),
            (kinds.ASSIGNMENTS, self._assignment),
            (kinds.STEPS, self._step),
            (kinds.OPERATIONS, self._operation),
            (kinds.MEMBER_ACCESSES, self._member),
            (kinds.ELSE_IFS, lambda node: [*_words("else if", node), *node.named_children]),
            (kinds.LOOPS, self._loop),
            (kinds.BRANCHES, self._branch),
            (kinds.BLOCKS, self._block),
            (kinds.INCIDENTAL | kinds.COMMENTS, lambda node: ()),
        ]
        self.rules = {kind: rule for group, rule in rules for kind in group}

    def flatten(self, root: Node) -> Shape:
        add, rules = self.shape.tokens.append, self.rules
        pending: list[_Step] = [root]
        while pending:
            step = pending.pop()
            if isinstance(step, Node):
                kind = step.type
                if kind == kinds.PLAIN_NAME:
                    add(_word(text_of(step), step, VARIABLE))
                elif kind in rules:
                    pending.extend(reversed(rules[kind](step)))
                elif children := step.children:
                    pending.extend(reversed(children))
                elif text := text_of(step):
                    add(_word(text, step))
            elif isinstance(step, Token):
                add(step)
            elif step:
                step()
        return self.shape

    def _spanning(self, name: str, steps: Sequence[_Step], *lists: list[Span]) -> list[_Step]:
        start = 0

        def begin() -> None:
            nonlocal start
            start = len(self.shape.tokens)
            self.depth += 1
            if self.depth > _MAX_DEPTH:
                raise NotComparable(
                    f"Its functions or assignments are nested past the limit of {_MAX_DEPTH}."
                )

        def finish() -> None:
            self.depth -= 1
            for spans in lists:
                spans.append(Span(name, start, len(self.shape.tokens)))

        return [begin, *steps, finish]

    def _declare(self, node: Node | None) -> str:
        name = text_of(declared_name(node))
        self.shape.declared.add(name)
        return name

    def _naming(self, node: Node) -> Sequence[_Step]:
        self._declare(node.child_by_field_name(kinds.NAMING[node.type]))
        return node.children

    def _macro(self, node: Node) -> Sequence[_Step]:
        self._declare(node.child_by_field_name("name"))
        self.shape.in_macros.update(re.findall(r"\w+", text_of(node.child_by_field_name("value"))))
        return ()

    def _class(self, node: Node) -> Sequence[_Step]:
        def leave() -> None:
            self.derived.pop()

        # `struct tm now` names a type without defining it.
        if node.child_by_field_name("body"):
            self._declare(node.child_by_field_name("name"))
        self.derived.append(any(child.type in kinds.BASES for child in node.children))
        return [*node.children, leave]

    def _function(self, node: Node) -> Sequence[_Step]:
        declarator = node.child_by_field_name("declarator")
        name = self._declare(declarator or node.child_by_field_name("name"))
        parameters = node.child_by_field_name("parameters")
        steps: list[_Step] = [
            _word("function", node),
            parameters or declarator,
            node.child_by_field_name("body"),
        ]
        # A library may call a method that overrides its own, or an operator, without naming it.
        may_override = self.derived[-1] or "::" in text_of(declarator).partition("(")[0]
        is_static = "static" in text_of(node.children[0]).split()
        lists = [self.shape.functions]
        if (is_static or not may_override) and not _CALLED_UNNAMED.fullmatch(name):
            lists.append(self.shape.free_functions)
        return self._spanning(name, steps, *lists)

    def _declaration(self, node: Node) -> Sequence[_Step]:
        kind = node.child_by_field_name("type")
        steps: list[_Step] = [kind] if kind and kind.child_by_field_name("body") else []
        for declarator in node.children_by_field_name("declarator"):
            name = self._declare(declarator)
            if value := declarator.child_by_field_name("value"):
                target, sign = _word(name, declarator, VARIABLE), _word("=", declarator)
                steps += self._spanning(name, [target, sign, value], self.shape.assignments)
        return steps

    def _assignment(self, node: Node) -> Sequence[_Step]:
        target, value = node.child_by_field_name("left"), node.child_by_field_name("right")
        if not target or not value:
            return ()
        if target.type in kinds.MEMBER_ACCESSES:
            self.shape.declared.add(text_of(target.children[-1]))
        operator = text_of(node.child_by_field_name("operator")).removesuffix("=")
        if not operator and value.type in kinds.OPERATIONS and value.child_count == 3:
            left, sign, right = value.children
            if sign.type in ("+", "*") and right.text == target.text:
                left, right = right, left
            if sign.type in _ARITHMETIC and left.type == target.type and left.text == target.text:
                operator, value = sign.type, right
        if operator in _STEPS and not value.child_count and value.text == b"1":
            return self._changing(target, [_word(_STEPS[operator], node)])
        return self._changing(target, [_word(f"{operator}=", node), value])

    def _step(self, node: Node) -> Sequence[_Step]:
        first, last = node.children[0], node.children[-1]
        target, sign = (first, last) if first.is_named else (last, first)
        return self._changing(target, [sign])

    def _changing(self, target: Node, steps: Sequence[_Step]) -> Sequence[_Step]:
        if target.type != kinds.PLAIN_NAME:
            return [target, *steps]
        return self._spanning(text_of(target), [target, *steps], self.shape.assignments)

    def _operation(self, node: Node) -> Sequence[_Step]:
        parts = node.children
        if len(parts) == 3 and parts[1].type in _MIRRORED:
            return [parts[2], _word(_MIRRORED[parts[1].type], parts[1]), parts[0]]
        if len(parts) == 3 and parts[1].type in _SYMMETRIC and is_literal(parts[0]):
            return parts if is_literal(parts[2]) else parts[::-1]
        return parts

    def _arguments(self, node: Node) -> Sequence[_Step]:
        tokens = self.shape.tokens
        if tokens and tokens[-1].role == VARIABLE:
            tokens[-1] = tokens[-1]._replace(role=NAME)
        return [_word(CALL, node), *node.named_children]

    def _member(self, node: Node) -> Sequence[_Step]:
        owner, *_, member = node.children
        return [owner, _word(text_of(member), member, NAME)]

    def _loop(self, node: Node) -> Sequence[_Step]:
        if node.child_by_field_name("right"):
            return _counting_loop(node) or node.children
        condition, body = node.child_by_field_name("condition"), node.child_by_field_name("body")
        fixed = constant(condition)
        if fixed in _NEVER:
            return [body] if node.children[0].type == "do" else []
        first = node.children_by_field_name("initializer") or node.children_by_field_name("init")
        test = None if fixed in _ALWAYS else condition
        return [*first, _word("while", node), test, body, *node.children_by_field_name("update")]

    def _branch(self, node: Node) -> Sequence[_Step]:
        condition = unbracketed(node.child_by_field_name("condition"))
        others = node.children_by_field_name("alternative")
        otherwise = [step for other in others for step in branch_body(other)]
        if constant(condition) in _NEVER:
            return otherwise
        first = condition.child(0) if condition and condition.child_count == 2 else None
        if condition and first and first.type in kinds.NEGATIONS and len(others) == 1:
            if_, else_ = _words("if else", node)
            then = node.child_by_field_name("consequence")
            return [if_, condition.children[1], *otherwise, else_, then]
        return node.children

    def _block(self, node: Node) -> Sequence[_Step]:
        steps: list[_Step] = []
        reachable = True
        for statement in node.named_children:
            kind = statement.type
            reachable = reachable or kind in kinds.LABELS
            is_docstring = (
                statement.child_count == 1 and statement.children[0].type in kinds.STRINGS
            )
            if reachable and not is_docstring:
                steps.append(statement)
                reachable = kind not in kinds.JUMPS
        return steps
