"""Small deliberate bugs, made on a program's syntax tree."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from grader.syntax import defined_functions
from grader.syntax.trees import line_of, parse, text_of, walk

TOP_LEVEL = "(top level)"

_OPERATORS = {
    # Boundaries
    "<": ("<=", ">"),
    "<=": ("<", "=="),
    ">": (">=", "<"),
    ">=": (">", "=="),
    "==": ("!=",),
    "!=": ("==",),
    # Arithmetic
    "+": ("-",),
    "-": ("+",),
    "*": ("+",),
    "/": ("*",),
    "//": ("/",),
    "%": ("/",),
    "**": ("*",),
    "+=": ("-=", "="),
    "-=": ("+=", "="),
    "*=": ("+=", "="),
    "/=": ("*=",),
    "//=": ("/=",),
    "%=": ("/=",),
    "++": ("--",),
    "--": ("++",),
    # Logic
    "&&": ("||",),
    "||": ("&&",),
    "&": ("|",),
    "|": ("&",),
    "and": ("or",),
    "or": ("and",),
    "in": ("not in",),
    "not in": ("in",),
    "is": ("is not",),
    "is not": ("is",),
}
_WITH_OPERATORS = {
    *("binary_expression", "assignment_expression", "update_expression"),
    *("binary_operator", "boolean_operator", "comparison_operator", "augmented_assignment"),
}
_UNARY = {"unary_expression", "unary_operator", "not_operator"}
_NUMBERS = {"number_literal", "integer", "float", "preproc_arg"}
_NUMBER = re.compile(r"(-?)(?:(0|[1-9]\d*)([uUlL]*)|(\d*\.\d*(?:[eE][-+]?\d+)?)([fF]?))(\s*)")
_OPPOSITES = {"true": "false", "false": "true", "True": "False", "False": "True"}
_OPPOSITE_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}
_STATEMENTS = {
    *("expression_statement", "return_statement", "break_statement", "continue_statement"),
    *("raise_statement", "throw_statement"),
}
# A change inside one of these alters a type or a size, not what the program does.
_UNTOUCHED = {"array_declarator", "template_argument_list", "type", "static_assert_declaration"}


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    function: str
    # The changed lines, with single spaces. `after` is empty if nothing is left of them.
    before: str
    after: str
    text: str = field(repr=False)

    def is_made_by(self, old: str, new: str) -> bool:
        """Whether putting `new` for `old`, at one place in the line, gives this mutant."""
        line, old, new, wanted = (_tight(text) for text in (self.before, old, new, self.after))
        starts = (start for start in range(len(line)) if old and line.startswith(old, start))
        return any(line[:start] + new + line[start + len(old) :] == wanted for start in starts)


def _tight(text: str) -> str:
    return "".join(text.split())


def mutants_of(sources: Mapping[str, str], language: str, *, whole_program: bool) -> list[Mutant]:
    """Without `whole_program` only functions are called, so the code that tries them is spared."""
    found: dict[tuple[str, str], Mutant] = {}
    for file, text in sources.items():
        data, functions = text.encode(), defined_functions(text, language)
        for node in walk(parse(text, language).root_node):
            holders = [f.name for f in functions if f.line <= line_of(node) <= f.end_line]
            function = holders[-1] if holders else TOP_LEVEL
            ancestors = list(_ancestors(node))
            if any(ancestor.type in _UNTOUCHED for ancestor in ancestors):
                continue
            if not whole_program and _only_tries(function, ancestors, language):
                continue
            for target, new in _changes(node, language):
                mutant = _mutant(file, function, data, target, new)
                found.setdefault((file, mutant.text), mutant)
    return [mutant for mutant in found.values() if mutant.text != sources[mutant.file]]


def _ancestors(node: Node | None) -> Iterator[Node]:
    """The node itself, up to the root."""
    while node is not None:
        yield node
        node = node.parent


def _only_tries(function: str, ancestors: list[Node], language: str) -> bool:
    if function != TOP_LEVEL or language != "python" or len(ancestors) < 2:
        return function == "main"
    statement = ancestors[-2]
    assigns = statement.named_child_count and statement.named_children[0].type == "assignment"
    return not assigns or statement == ancestors[0]


def _changes(node: Node, language: str) -> Iterator[tuple[Node, str]]:
    """The parts of a node to replace, each with its new text."""
    text = text_of(node)
    if node.type in _WITH_OPERATORS:
        for part in (part for part in node.children if not part.is_named):
            yield from ((part, new) for new in _OPERATORS.get(part.type, ()))
    elif node.type in _UNARY and node.children[0].type in ("!", "-", "not"):
        yield node, text_of(node.children[-1])
    elif node.type in _NUMBERS and (number := _NUMBER.fullmatch(text)):
        sign, whole, whole_suffix, real, real_suffix, space = number.groups()
        for step in (1, -1):
            value = int(sign + whole) + step if whole else float(sign + real) * (1 + step / 10)
            written = f"{value}{whole_suffix}" if whole else f"{value or step:#.6g}{real_suffix}"
            yield node, written + space
    elif node.type in ("true", "false") and text in _OPPOSITES:
        yield node, _OPPOSITES[text]
    elif node.type in ("call", "call_expression"):
        called = node.children[0]
        prefix, _, name = text_of(called).rpartition("::")
        if name in _OPPOSITE_CALLS:
            yield called, f"{prefix}{'::' * bool(prefix)}{_OPPOSITE_CALLS[name]}"
    elif node.type in _STATEMENTS and _can_drop(node, language):
        yield node, "pass" if language == "python" else ";"


def _can_drop(statement: Node, language: str) -> bool:
    if language == "python":
        return [child.type for child in statement.children] != ["string"]
    body = statement.parent
    if statement.type != "return_statement" or body is None or body.parent is None:
        return True
    # Running off the end of a function is undefined, so no result of that could be trusted.
    last = [child for child in body.named_children if child.type != "comment"][-1]
    return not (body.parent.type == "function_definition" and last == statement)


def _mutant(file: str, function: str, data: bytes, target: Node, new: str) -> Mutant:
    head, tail = data[: target.start_byte].decode(), data[target.end_byte :].decode()
    left, right = head.rpartition("\n")[2], tail.partition("\n")[0]
    dropped = target.type in _STATEMENTS
    before, after = (
        " ".join(f"{left}{middle}{right}".split())
        for middle in (text_of(target), "" if dropped else new)
    )
    # `a-0` must not become `a--1`, and a dropped statement keeps later lines at their numbers.
    gap = " " * (new.startswith("-") and head.endswith("-"))
    padding = "\n" * text_of(target).count("\n") * dropped
    return Mutant(file, line_of(target), function, before, after, head + gap + new + padding + tail)
