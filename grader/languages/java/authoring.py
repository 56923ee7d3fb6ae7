"""What `new` and `audit` read from a solution in Java."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tree_sitter import Node

from grader.languages.java.outline import modifiers_of
from grader.languages.java.source import code_only, facts_of, tight
from grader.languages.parts import Authoring, Guess, Habits
from grader.running.values import Parameter, Signature, ValueType
from grader.syntax.trees import field_text, parse, text_of, walk

_BASES = {
    **{name: name for name in ("int", "long", "float", "double", "char")},
    **{name.capitalize(): name for name in ("long", "float", "double", "string")},
    "Integer": "int",
    "Character": "char",
    "boolean": "bool",
    "Boolean": "bool",
}
_LIST = re.compile(r"(?:java\.util\.)?(?:Array)?List<(\w+)>")
_WHOLE = re.compile(r"(0|[1-9][\d_]*)([lL]?)")
_REAL = re.compile(r"(\d*\.\d*)([fFdD]?)")
_OPPOSITES = {"min": "max", "max": "min", "floor": "ceil", "ceil": "floor"}


class JavaAuthoring(Authoring):
    def guesses(self, sources: Mapping[str, str]) -> dict[str, list[Guess]]:
        found: dict[str, list[Guess]] = {}
        for text in sources.values():
            for node in walk(parse(text, self.language.name).root_node):
                name = field_text(node, "name") if node.type == "method_declaration" else "main"
                if name != "main" and modifiers_of(node) & {"static", "private"} == {"static"}:
                    found.setdefault(name, list(_guesses(node)))
        return found

    def habits(self, sources: Mapping[str, str]) -> Habits:
        code = "\n".join(map(code_only, sources.values()))
        main = re.search(r"\bmain\s*\([^()]*?(\w+)[\s\[\]]*\)", code)
        return Habits(
            starts=any(facts_of(text).has_main for text in sources.values()),
            reads_input=bool(re.search(r"\bSystem\.(?:in|console)\b|\bIO\.readln\b", code)),
            reads_numbers=bool(re.search(r"\b(?:next|parse)(?:Int|Long|Double|Float)\b", code)),
            takes_arguments=bool(main and re.search(rf"\b{main[1]}\s*(?:\[\s*\w|\.)", code)),
            draws=bool(re.search(r"Random\b|\bMath\.random\b|\bshuffle\b", code)),
        )

    def can_drop(self, statement: Node) -> bool:
        # Without the return that ends it, a method does not compile.
        body = statement.parent
        is_last = body is not None and body.named_children[-1] == statement
        ends_method = is_last and body and body.parent and body.parent.type == "method_declaration"
        return not (statement.type == "return_statement" and ends_method)

    def changes(self, node: Node) -> Iterator[tuple[Node, str]]:
        text = text_of(node) if node.type.endswith("_literal") else ""
        if node.type == "decimal_integer_literal" and (whole := _WHOLE.fullmatch(text)):
            value = int(whole[1].replace("_", ""))
            yield from ((node, f"{value + step}{whole[2]}") for step in (1, -1))
        elif node.type == "decimal_floating_point_literal" and (real := _REAL.fullmatch(text)):
            for step in (1, -1):
                yield node, f"{float(real[1]) * (1 + step / 10) or step:#.6g}{real[2]}"
        elif node.type == "method_invocation" and field_text(node, "object") == "Math":
            name = node.child_by_field_name("name")
            if name and text_of(name) in _OPPOSITES:
                yield name, _OPPOSITES[text_of(name)]


PART = JavaAuthoring


def _guesses(method: Node) -> Iterator[Guess]:
    listed, written = method.child_by_field_name("parameters"), field_text(method, "type")
    try:
        result = None if written == "void" else _type(written)
        parameters = (
            [_parameter(p) for p in listed.named_children if not p.is_extra] if listed else []
        )
    except KeyError:
        return
    if result is None:
        parameters = [replace(p, reference=bool(p.type.container)) for p in parameters]
    yield Guess(Signature(field_text(method, "name"), tuple(parameters), result))


def _parameter(node: Node) -> Parameter:
    written = field_text(node, "type") + field_text(node, "dimensions")
    return Parameter(field_text(node, "name"), _type(written))


def _type(written: str) -> ValueType:
    written = tight(written)
    if items := _LIST.fullmatch(written):
        return ValueType(_BASES[items[1]], "vector")
    base = written.removesuffix("[]")
    return ValueType(_BASES[base], "" if base == written else "array")
