"""Small deliberate bugs, made on a program's syntax tree."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from grader.languages.base import Language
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


def mutants_of(
    sources: Mapping[str, str], language: Language, *, whole_program: bool
) -> list[Mutant]:
    """Without `whole_program` only functions are called, so the code that tries them is spared."""
    found: dict[tuple[str, str], Mutant] = {}
    for file, text in sources.items():
        data, functions = text.encode(), language.syntax.functions(text)
        for node in walk(parse(text, language.name).root_node):
            holders = [f.name for f in functions if f.line <= line_of(node) <= f.end_line]
            function = holders[-1] if holders else None
            ancestors = list(_ancestors(node))
            if any(ancestor.type in _UNTOUCHED for ancestor in ancestors):
                continue
            if not whole_program and language.authoring.only_tries(function, ancestors):
                continue
            for target, new in _changes(node, language):
                mutant = _mutant(file, function or TOP_LEVEL, data, target, new)
                found.setdefault((file, mutant.text), mutant)
    return [mutant for mutant in found.values() if mutant.text != sources[mutant.file]]


def _ancestors(node: Node | None) -> Iterator[Node]:
    """The node itself, up to the root."""
    while node is not None:
        yield node
        node = node.parent


def _changes(node: Node, language: Language) -> Iterator[tuple[Node, str]]:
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
    elif node.type in _STATEMENTS and language.authoring.can_drop(node):
        yield node, language.authoring.empty_statement
    yield from language.authoring.changes(node)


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
