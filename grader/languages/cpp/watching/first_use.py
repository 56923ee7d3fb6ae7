"""Whether a variable is surely given a value before anything reads it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum

from tree_sitter import Node

from grader.languages.cpp.syntax.declarators import REFERENCE, declared_by, parameters_of
from grader.syntax.trees import field_text, text_of

# For each construct that may skip some of its parts, the fields of those that always run.
_ALWAYS_RUN = {
    "while_statement": ("condition",),
    "for_statement": ("initializer", "condition"),
    "for_range_loop": ("right",),
    "switch_statement": ("condition",),
    "conditional_expression": ("condition",),
    "case_statement": (),
    "try_statement": (),
    "lambda_expression": (),
}
_DEEPEST_CALL = 4


class Use(Enum):
    MAY_READ = "may read"
    SURELY_SETS = "surely sets"


class FirstUse:
    """What some code first does to one variable. None is for code that may do neither.

    Reads of the keyboard are taken to succeed.
    """

    def __init__(self, name: str, functions: Mapping[str, Sequence[Node]], depth: int = 0) -> None:
        self._name = name.encode()
        self._functions = functions
        self._depth = depth

    def among(self, nodes: Iterable[Node | None]) -> Use | None:
        """The nodes run one after another."""
        return next(filter(None, map(self._in, nodes)), None)

    def _in(self, node: Node | None) -> Use | None:
        if node is None or self._name not in (node.text or b""):
            return None
        field, operator = node.child_by_field_name, field_text(node, "operator")
        if self._is_it(node):
            return Use.MAY_READ
        if node.type == "assignment_expression" and operator == "=" and self._is_it(field("left")):
            return self._in(field("right")) or Use.SURELY_SETS
        if operator == ">>" and self._is_it(field("right")) and "cin" in field_text(node, "left"):
            return self._in(field("left")) or Use.SURELY_SETS
        if node.type == "call_expression":
            return self._in(field("function")) or self._in_call(node)
        if node.type == "if_statement":
            branches = [self._in(field("consequence")), self._in(field("alternative"))]
            return self._in(field("condition")) or _either(branches)
        always = ("left",) if operator in ("&&", "||") else _ALWAYS_RUN.get(node.type)
        if always is None:
            return self.among(node.named_children)
        return self.among(map(field, always)) or _either([None, self._in_rest(node)])

    def _in_rest(self, node: Node) -> Use | None:
        if node.type in ("case_statement", "while_statement"):
            return self.among(node.named_children)
        return _either([self._in(child) for child in node.named_children])

    def _in_call(self, call: Node) -> Use | None:
        called, given = field_text(call, "function"), call.child_by_field_name("arguments")
        uses: list[Use | None] = []
        for position, argument in enumerate(given.named_children if given else ()):
            if called.endswith("scanf") and argument.text == b"&" + self._name:
                uses.append(Use.SURELY_SETS)
            elif self._is_it(argument) and called in self._functions:
                uses.append(
                    _either([self._in_callee(f, position) for f in self._functions[called]])
                )
            elif use := self._in(argument):
                uses.append(use)
        return _either(list(filter(None, uses)))

    def _in_callee(self, function: Node, position: int) -> Use | None:
        for parameter in parameters_of(declared_by(function)[0])[position : position + 1]:
            declared = declared_by(parameter)[0]
            if declared.layers[0].kind == REFERENCE and self._depth < _DEEPEST_CALL:
                inner = FirstUse(text_of(declared.name), self._functions, self._depth + 1)
                return inner.among([function.child_by_field_name("body")])
        return Use.MAY_READ

    def _is_it(self, node: Node | None) -> bool:
        return node is not None and node.type == "identifier" and node.text == self._name


def _either(uses: Sequence[Use | None]) -> Use | None:
    """The first use in code that takes just one of these ways."""
    if Use.MAY_READ in uses:
        return Use.MAY_READ
    return Use.SURELY_SETS if uses and all(uses) else None
