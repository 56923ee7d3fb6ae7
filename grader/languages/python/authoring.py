"""What `new` and `audit` read from a solution in Python."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence

from tree_sitter import Node

from grader.languages.parts import Authoring, Guess, Habits
from grader.running.values import Parameter, Signature, ValueType
from grader.syntax.trees import field_text, parse, text_of

_MOST_GUESSES = 40
_SCRIPT = re.compile(r"^(?:if |for |while |try:|with |[\w.]+\()", re.MULTILINE)
_BASES = {"int": "int", "float": "double", "bool": "bool", "str": "string"}
_LIST = re.compile(r"(?:\w+\.)?(?:list|sequence|iterable)\[(\w+)\]", re.IGNORECASE)
_TEXT_NAME = re.compile(r"s|.*(?:text|word|name|str|string|sentence|line|phrase|message|letter)")


class PythonAuthoring(Authoring):
    empty_statement = "pass"

    def guesses(self, sources: Mapping[str, str]) -> dict[str, list[Guess]]:
        found: dict[str, list[Guess]] = {}
        for text in sources.values():
            for node in parse(text, self.language.name).root_node.named_children:
                node = node.child_by_field_name("definition") or node
                name = field_text(node, "name") if node.type == "function_definition" else ""
                if re.fullmatch(r"[A-Za-z]\w*", name) and name != "main":
                    found.setdefault(name, list(_guesses(node)))
        return found

    def habits(self, sources: Mapping[str, str]) -> Habits:
        code = self.language.programs.without_comments("\n".join(sources.values()))
        return Habits(
            starts=bool(_SCRIPT.search(code)),
            reads_input=bool(re.search(r"\binput\s*\(|\bstdin\b", code)),
            reads_numbers=bool(re.search(r"\b(?:int|float)\s*[(,]", code)),
            takes_arguments=bool(re.search(r"\bargv\b|\bargparse\b", code)),
            draws=bool(re.search(r"\b(?:import|from) random\b", code)),
        )

    def can_drop(self, statement: Node) -> bool:
        return [child.type for child in statement.children] != ["string"]

    def only_tries(self, function: str | None, ancestors: Sequence[Node]) -> bool:
        if function is not None or len(ancestors) < 2:
            return function == "main"
        statement = ancestors[-2]
        assigns = statement.named_child_count and statement.named_children[0].type == "assignment"
        return not assigns or statement == ancestors[0]


PART = PythonAuthoring


def _guesses(function: Node) -> Iterator[Guess]:
    names, choices = [], []
    listed = function.child_by_field_name("parameters")
    for node in listed.named_children if listed else ():
        name = re.match(r"\w*", text_of(node))
        if name and name[0]:
            names.append(name[0])
            choices.append(_types(name[0], field_text(node, "type")))
    ranked = itertools.islice(itertools.product(*map(enumerate, choices)), 4000)
    for choice in sorted(ranked, key=lambda row: sum(rank for rank, _ in row))[:_MOST_GUESSES]:
        kinds = [ValueType.parse(kind) for _, kind in choice]
        parameters = (Parameter(n, k, bool(k.container)) for n, k in zip(names, kinds, strict=True))
        signature = Signature(field_text(function, "name"), tuple(parameters), ValueType("int"))
        yield Guess(signature, declares_result=False)


def _types(name: str, annotation: str) -> list[str]:
    items = _LIST.fullmatch(annotation)
    if base := _BASES.get(items[1] if items else annotation):
        return [base + "[]" * bool(items)]
    if annotation.lower() == "list" or (_TEXT_NAME.fullmatch(name[:-1]) and name.endswith("s")):
        return ["int[]", "string[]"] if annotation else ["string[]", "int[]", "string", "int"]
    if _TEXT_NAME.fullmatch(name):
        return ["string", "int", "int[]", "string[]"]
    return ["int", "int[]", "string", "string[]"]
