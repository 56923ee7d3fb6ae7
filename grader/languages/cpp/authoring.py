"""What `new` and `audit` read from a solution in C or C++."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tree_sitter import Node

from grader.languages.cpp.source_text import MAIN, code_only
from grader.languages.parts import Authoring, Guess, Habits
from grader.running.values import Parameter, Signature, ValueType
from grader.syntax.trees import parse

_READS_INPUT = re.compile(r"\b(?:scanf|getchar|getline)\s*\(|\b(?:stdin|cin)\b")
_READS_NUMBERS = re.compile(r"scanf[^;]*%l*[dfiu]|\b(?:ato[ifl]|sto[id])\b")
_BASES = (
    (r"(?:std::)?string", "string"),
    (r"char", "char"),
    (r"bool|_Bool", "bool"),
    (r"float", "float"),
    (r"(?:long )?double", "double"),
    (r"(?:unsigned )?long(?: long)?(?: int)?|(?:std::)?(?:size_t|u?int64_t)", "long"),
    (r"(?:(?:un)?signed )?(?:int|short(?: int)?)|unsigned|u?int32_t", "int"),
)
_PARAMETER = re.compile(r"(.*?) ?([*&]?) ?(\w+) ?(?:\[ ?(\w*) ?\])?")
_LENGTH = re.compile(r"n|m|.*(?:size|len|length|count).*|num.*|n_?[A-Z_].*", re.IGNORECASE)


class CppAuthoring(Authoring):
    def guesses(self, sources: Mapping[str, str]) -> dict[str, list[Guess]]:
        found: dict[str, list[Guess]] = {}
        for text in sources.values():
            for node in parse(text, self.language.name).root_node.named_children:
                if node.type == "function_definition":
                    name, guesses = _guesses(node, self.language.name, "\n".join(sources.values()))
                    if re.fullmatch(r"[A-Za-z]\w*", name) and name != "main":
                        found.setdefault(name, guesses)
        return found

    def habits(self, sources: Mapping[str, str]) -> Habits:
        source = "\n".join(sources.values())
        code = code_only(source)
        return Habits(
            starts=bool(MAIN.search(code)),
            reads_input=bool(_READS_INPUT.search(code)),
            reads_numbers=_reads_numbers(source),
            takes_arguments=bool(re.search(r"\bargv\s*\[", code)),
            draws=bool(re.search(r"\brand\s*\(|<random>", source)),
        )

    def can_drop(self, statement: Node) -> bool:
        body = statement.parent
        if statement.type != "return_statement" or body is None or body.parent is None:
            return True
        # Running off the end of a function is undefined, so no result of that could be trusted.
        last = [child for child in body.named_children if child.type != "comment"][-1]
        return not (body.parent.type == "function_definition" and last == statement)


PART = CppAuthoring


def _reads_numbers(source: str) -> bool:
    first = re.search(r"\bcin\s*>>\s*(\w+)", source)
    as_text = first and re.search(rf"\b(?:string|char)\b[^;()]*\b{first[1]}\b", source)
    return not as_text if first else bool(_READS_NUMBERS.search(source))


def _guesses(function: Node, language: str, program: str) -> tuple[str, list[Guess]]:
    body = function.child_by_field_name("body")
    head = (function.text or b"")[: (body.start_byte if body else 0) - function.start_byte].decode()
    head = " ".join(re.sub(r"/\*.*?\*/|//[^\n]*", " ", head, flags=re.DOTALL).split())
    found = re.fullmatch(r"(.*?) ?(\*?) ?([\w:]+) ?\((.*)\)(?: noexcept)?", head)
    if not found or re.search(r"\bstatic\b", found[1]):
        return "", []
    result, star, name, listed = found.groups()
    try:
        returns = _result(re.sub(r"\b(?:inline|constexpr) ", "", result), bool(star))
        written = [p.partition("=")[0].strip() for p in listed.split(",") if listed not in "void"]
        parameters, lengths = _parameters(written, language, program)
    except ValueError:
        return name, []
    return name, [Guess(Signature(name, parameters, returns), lengths)]


def _type(written: str) -> ValueType:
    plain = " ".join(re.sub(r"\bconst\b", "", written).split())
    if vector := re.fullmatch(r"(?:std::)?vector ?<([^<>]*)>", plain):
        return ValueType(_type(vector[1]).base, "vector")
    for pattern, base in _BASES:
        if re.fullmatch(pattern, plain):
            return ValueType(base)
    raise ValueError(written)


def _result(written: str, is_pointer: bool) -> ValueType | None:
    if is_pointer and _type(written).base != "char":
        raise ValueError(written)
    return None if written == "void" else ValueType("string") if is_pointer else _type(written)


def _parameters(
    written: list[str], language: str, program: str
) -> tuple[tuple[Parameter, ...], dict[str, str]]:
    parts = [_PARAMETER.fullmatch(text) for text in written]
    sizes = [p[3] for p in parts if p and not p[2] and p[4] is None and _is_length(p[1], p[3])]
    parameters: list[Parameter] = []
    lengths: dict[str, str] = {}
    for part in parts:
        if not part:
            raise ValueError(written)
        base, mark, name, size = part.groups()
        kind, writable = _type(base), "const" not in base.split()
        if size is None and mark != "*":
            writable &= mark == "&"
        elif kind.base == "char" and language == "c":
            kind = ValueType("string")
        elif kind.base == "char" or kind.container:
            raise ValueError(name)
        elif (length := _length(size, program)) and not sizes:
            kind = replace(kind, container="array", length=length)
        elif sizes and (size is not None or not lengths or not writable):
            kind = replace(kind, container="array")
            lengths.setdefault(next((s for s in sizes if s not in lengths), sizes[0]), name)
        elif size is not None or not writable:
            kind = replace(kind, container="array", length=length or 5)
        elif language == "cpp":
            # In C++ a reference parameter is passed by name, so a pointer is an array of one.
            kind = replace(kind, container="array", length=1)
        parameters.append(Parameter(name, kind, writable))
    return tuple(parameters), lengths


def _is_length(base: str, name: str) -> bool:
    return bool(re.search(r"\b(?:int|long|size_t|unsigned)\b", base) and _LENGTH.fullmatch(name))


def _length(size: str | None, program: str) -> int | None:
    defined = re.search(rf"\b{size}\b[ \t=]+(\d+)", program) if size else None
    number = size if size and size.isdecimal() else defined[1] if defined else ""
    return int(number) if number and 0 < int(number) <= 64 else None
