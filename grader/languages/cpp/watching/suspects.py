"""Whether a watched build could see anything in a run that the ordinary build did not.

A sanitised build costs more than all the rest of a grade, and most wrong programs are only wrong
in their logic. Whatever is not known to be harmless here is a suspect.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tree_sitter import Node

from grader.deadline import TooComplex, reading_limit
from grader.languages.cpp.source_text import code_only
from grader.languages.cpp.syntax.declarators import (
    ARRAY,
    FUNCTION,
    POINTER,
    REFERENCE,
    declared_by,
    name_parts,
    specifiers,
)
from grader.languages.cpp.watching.first_use import FirstUse, Use
from grader.syntax.trees import field_text, parse, text_of, walk

_MOST_CHARACTERS = 30_000
_SUSPECT_WORDS = re.compile(
    r"\b(?:new|delete|goto|union|operator|\w*alloca?|free|f?gets|fflush ?\( ?stdin|fscanf|fread)\b"
    r"|\b(?:str(?!ing|uct)[a-z]+|mem[a-z]+|sn?printf)\s*\("
    r"|\.\s*(?:front|back|top|pop\w*|erase|insert|[cr]*begin|[cr]*end|data)\s*\("
    r"|(?<!this)->|\*=|<<="
)
_STREAM = re.compile(r"(?:std\s*::\s*)?(?:cout|cerr|os|\w*(?:out|ss|stream))\b", re.IGNORECASE)
_LONGEST_STREAM_NAME = 40
_DECLARING = ("declaration", "parameter_declaration", "optional_parameter_declaration")
_OTHER = "other"
_SELF_SETTING = re.compile(
    r"string|vector|(?:unordered_)?(?:map|set)|\w*stream|random_device|mt19937\w*|\w+_engine"
)
_NAMES = ("identifier", "field_identifier")
_CONVERSION = re.compile(r"%[dif]|%lf|%c|\s|\\[nt]")
_WHOLE_NUMBERS = re.compile(rb"(?:\s*-?\d+(?!\S))*\s*")
_NUMBERS = re.compile(rb"(?:\s*-?\d+(?:\.\d+)?(?!\S))*\s*")


def has_suspects(sources: Mapping[str, str], language: str, start: str, stdin: bytes) -> bool:
    """`start` is the function that was run, and `stdin` is what it was given to read."""
    if sum(map(len, sources.values())) > _MOST_CHARACTERS:
        return True
    try:
        with reading_limit():
            roots = [parse(text, language).root_node for text in sources.values()]
            return any(root.has_error for root in roots) or _Program(roots, stdin).is_suspect(start)
    except (RecursionError, TooComplex):
        return True


class _Program:
    def __init__(self, roots: Sequence[Node], stdin: bytes) -> None:
        self._stdin = stdin
        self._functions: dict[str, list[Node]] = defaultdict(list)
        self._outside: list[Node] = []
        pending = list(roots)
        while pending:
            node = pending.pop()
            if node.type == "function_definition":
                self._functions[name_parts(declared_by(node)[0].name)[-1]].append(node)
            elif node.type in (
                "declaration",
                "field_declaration",
                "preproc_def",
                "preproc_function_def",
            ):
                self._outside.append(node)
                pending += filter(None, [node.child_by_field_name("type")])
            else:
                pending += node.named_children
        self._shared = _kinds(self._outside)

    def is_suspect(self, start: str) -> bool:
        if start not in self._functions:
            return True
        return any(self._is_suspect(part, nodes) for part, nodes in self._reached(start))

    def _reached(self, start: str) -> Iterator[tuple[Node, list[Node]]]:
        """Each function that may run, and each declaration outside one, with its nodes."""
        pending, named = [*self._outside, *self._functions[start]], {start}
        while pending:
            part = pending.pop()
            if _is_prototype(part):
                continue
            nodes = list(walk(part))
            yield part, nodes
            names = {text_of(n) for n in nodes if n.type in (*_NAMES, "type_identifier")} - named
            named |= names
            pending += (function for name in names for function in self._functions.get(name, ()))

    def _is_suspect(self, part: Node, nodes: Sequence[Node]) -> bool:
        # A constructor, which has no type, may leave a field unset.
        if part.type == "preproc_function_def" or not (field_text(part, "type") or _is_macro(part)):
            return True
        if _SUSPECT_WORDS.search(code_only(text_of(part))):
            return True
        kinds = {**self._shared, **_kinds([n for n in nodes if n.type in _DECLARING])}
        return any(self._could_go_wrong(node, kinds, node != part) for node in nodes)

    def _could_go_wrong(self, node: Node, kinds: Mapping[str, str], is_inside: bool) -> bool:
        kind = node.type
        if kind in _NAMES:
            return kinds.get(text_of(node)) == ARRAY and not _keeps_its_bounds(node)
        if kind == "subscript_expression":
            # The ordinary build checks the index of an array, and guards one that we pass in.
            return _subscripted(node) not in kinds or kinds[_subscripted(node)] == _OTHER
        if kind == "pointer_expression":
            return field_text(node, "operator") == "*" or not _is_scanned(node)
        if kind == "binary_expression":
            return self._is_risky(node)
        if kind == "call_expression" and field_text(node, "function").endswith("scanf"):
            return self._could_misread(node)
        return kind == "declaration" and is_inside and self._may_be_unset(node)

    def _is_risky(self, operation: Node) -> bool:
        operator = field_text(operation, "operator")
        if operator == ">>" and "cin" in field_text(operation, "left"):
            return not _WHOLE_NUMBERS.fullmatch(self._stdin)
        operands = [child.type for child in operation.named_children]
        if operator == "<<":
            return not _STREAM.match(text_of(operation)[:_LONGEST_STREAM_NAME])
        return operator == "*" and "number_literal" not in operands

    def _could_misread(self, call: Node) -> bool:
        layout = field_text(call, "arguments").partition('"')[2].partition('"')[0]
        fitting = _NUMBERS if re.fullmatch(r"(?:%l?f|\s)+", layout) else _WHOLE_NUMBERS
        return not layout or bool(_CONVERSION.sub("", layout)) or not fitting.fullmatch(self._stdin)

    def _may_be_unset(self, declaration: Node) -> bool:
        if specifiers(declaration) & {"static", "extern"} or declaration.child_by_field_name(
            "value"
        ):
            return False
        for declared in declared_by(declaration):
            kinds = [layer.kind for layer in declared.layers]
            if declared.value or FUNCTION in kinds or _sets_itself(kinds):
                continue
            # A whole array or struct is never assigned, so any use of it is a read.
            siblings = declaration.parent.named_children if declaration.parent else []
            after = [*declaration.named_children, *siblings[siblings.index(declaration) + 1 :]]
            later = (n for n in after if declared.name and n.start_byte >= declared.name.end_byte)
            if FirstUse(text_of(declared.name), self._functions).among(later) is Use.MAY_READ:
                return True
        return False


def _sets_itself(kinds: Sequence[str]) -> bool:
    return POINTER not in kinds and bool(_SELF_SETTING.fullmatch(kinds[-1]))


def _kinds(declarations: Sequence[Node]) -> dict[str, str]:
    """For each name: an array with bounds, a parameter that points to numbers, or neither."""
    kinds: dict[str, str] = {}
    for node in declarations:
        for declared in declared_by(node):
            *outer, item = (layer.kind for layer in declared.layers)
            kind = _OTHER
            if node.type.endswith("parameter_declaration"):
                is_given = outer in ([ARRAY], [POINTER], [REFERENCE, ARRAY])
                kind = POINTER if is_given and item in ("int", "double") else _OTHER
            elif outer in ([ARRAY], [ARRAY, POINTER]):
                kind = ARRAY
            name = text_of(declared.name)
            kinds[name] = ARRAY if ARRAY in (kind, kinds.get(name)) else kind
    return kinds


def _subscripted(subscript: Node) -> str:
    whole = subscript.named_children[0]
    return text_of(whole.child_by_field_name("field") or whole)


def _keeps_its_bounds(name: Node) -> bool:
    """Whether this mention of an array makes no pointer to it."""
    user = name.parent
    if user and user.type == "field_expression" and name.type == "field_identifier":
        user = user.parent
    if user and user.type == "parenthesized_expression":
        user = user.parent
    keeping = ("subscript_expression", "array_declarator", "sizeof_expression", "for_range_loop")
    return user is not None and user.type in keeping


def _is_scanned(address: Node) -> bool:
    call = address.parent.parent if address.parent else None
    is_plain = address.named_children[0].type == "identifier"
    return is_plain and call is not None and field_text(call, "function").endswith("scanf")


def _is_prototype(node: Node) -> bool:
    if node.type not in ("declaration", "field_declaration"):
        return False
    return all(declared.layers[0].kind == FUNCTION for declared in declared_by(node))


def _is_macro(node: Node) -> bool:
    return node.type == "preproc_def"
