"""Reading, from a solution's source, the signatures that its functions may be called with."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from tree_sitter import Node

from grader.syntax.trees import field_text, parse, text_of
from grader.toolchains.wire import Parameter, Signature, ValueType

_MOST_GUESSES = 40
_C_BASES = (
    (r"(?:std::)?string", "string"),
    (r"char", "char"),
    (r"bool|_Bool", "bool"),
    (r"float", "float"),
    (r"(?:long )?double", "double"),
    (r"(?:unsigned )?long(?: long)?(?: int)?|(?:std::)?(?:size_t|u?int64_t)", "long"),
    (r"(?:(?:un)?signed )?(?:int|short(?: int)?)|unsigned|u?int32_t", "int"),
)
_C_PARAMETER = re.compile(r"(.*?) ?([*&]?) ?(\w+) ?(?:\[ ?(\w*) ?\])?")
_LENGTH = re.compile(r"n|m|.*(?:size|len|length|count).*|num.*|n_?[A-Z_].*", re.IGNORECASE)
_PYTHON_BASES = {"int": "int", "float": "double", "bool": "bool", "str": "string"}
_PYTHON_LIST = re.compile(r"(?:\w+\.)?(?:list|sequence|iterable)\[(\w+)\]", re.IGNORECASE)
_TEXT_NAME = re.compile(r"s|.*(?:text|word|name|str|string|sentence|line|phrase|message|letter)")


@dataclass(frozen=True)
class Guess:
    """One way to call a function. A reference parameter is one that the function may change."""

    signature: Signature
    # The name of each length parameter, and of the array that it measures.
    lengths: Mapping[str, str] = field(default_factory=dict)


def guesses_in(sources: Mapping[str, str], language: str) -> dict[str, list[Guess]]:
    """For each public function, its guesses, likeliest first. There may be none."""
    found: dict[str, list[Guess]] = {}
    for text in sources.values():
        for node in parse(text, language).root_node.named_children:
            node = node.child_by_field_name("definition") or node
            if node.type != "function_definition":
                continue
            if language == "python":
                name, guesses = field_text(node, "name"), list(_python_guesses(node))
            else:
                name, guesses = _c_guesses(node, language, "\n".join(sources.values()))
            if re.fullmatch(r"[A-Za-z]\w*", name) and name != "main":
                found.setdefault(name, guesses)
    return found


def _python_guesses(function: Node) -> Iterator[Guess]:
    """The result's type is left to be read from what the function returns."""
    names, choices = [], []
    listed = function.child_by_field_name("parameters")
    for node in listed.named_children if listed else ():
        name = re.match(r"\w*", text_of(node))
        if name and name[0]:
            names.append(name[0])
            choices.append(_python_types(name[0], field_text(node, "type")))
    ranked = itertools.islice(itertools.product(*map(enumerate, choices)), 4000)
    for choice in sorted(ranked, key=lambda row: sum(rank for rank, _ in row))[:_MOST_GUESSES]:
        kinds = [ValueType.parse(kind) for _, kind in choice]
        parameters = (Parameter(n, k, bool(k.container)) for n, k in zip(names, kinds, strict=True))
        yield Guess(Signature(field_text(function, "name"), tuple(parameters), ValueType("int")))


def _python_types(name: str, annotation: str) -> list[str]:
    items = _PYTHON_LIST.fullmatch(annotation)
    if base := _PYTHON_BASES.get(items[1] if items else annotation):
        return [base + "[]" * bool(items)]
    if annotation.lower() == "list" or (_TEXT_NAME.fullmatch(name[:-1]) and name.endswith("s")):
        return ["int[]", "string[]"] if annotation else ["string[]", "int[]", "string", "int"]
    if _TEXT_NAME.fullmatch(name):
        return ["string", "int", "int[]", "string[]"]
    return ["int", "int[]", "string", "string[]"]


def _c_guesses(function: Node, language: str, program: str) -> tuple[str, list[Guess]]:
    body = function.child_by_field_name("body")
    head = (function.text or b"")[: (body.start_byte if body else 0) - function.start_byte].decode()
    head = " ".join(re.sub(r"/\*.*?\*/|//[^\n]*", " ", head, flags=re.DOTALL).split())
    found = re.fullmatch(r"(.*?) ?(\*?) ?([\w:]+) ?\((.*)\)(?: noexcept)?", head)
    if not found or re.search(r"\bstatic\b", found[1]):
        return "", []
    result, star, name, listed = found.groups()
    try:
        returns = _c_result(re.sub(r"\b(?:inline|constexpr) ", "", result), bool(star))
        written = [p.partition("=")[0].strip() for p in listed.split(",") if listed not in "void"]
        parameters, lengths = _c_parameters(written, language, program)
    except ValueError:
        return name, []
    return name, [Guess(Signature(name, parameters, returns), lengths)]


def _c_type(written: str) -> ValueType:
    plain = " ".join(re.sub(r"\bconst\b", "", written).split())
    if vector := re.fullmatch(r"(?:std::)?vector ?<([^<>]*)>", plain):
        return ValueType(_c_type(vector[1]).base, "vector")
    for pattern, base in _C_BASES:
        if re.fullmatch(pattern, plain):
            return ValueType(base)
    raise ValueError(written)


def _c_result(written: str, is_pointer: bool) -> ValueType | None:
    if is_pointer and _c_type(written).base != "char":
        raise ValueError(written)
    return None if written == "void" else ValueType("string") if is_pointer else _c_type(written)


def _c_parameters(
    written: list[str], language: str, program: str
) -> tuple[tuple[Parameter, ...], dict[str, str]]:
    parts = [_C_PARAMETER.fullmatch(text) for text in written]
    sizes = [p[3] for p in parts if p and not p[2] and p[4] is None and _is_length(p[1], p[3])]
    parameters: list[Parameter] = []
    lengths: dict[str, str] = {}
    for part in parts:
        if not part:
            raise ValueError(written)
        base, mark, name, size = part.groups()
        kind, writable = _c_type(base), "const" not in base.split()
        if size is None and mark != "*":
            writable &= mark == "&"
        elif kind.base == "char" and language == "c":
            kind = ValueType("string")
        elif kind.base == "char" or kind.container:
            raise ValueError(name)
        elif (length := _c_length(size, program)) and not sizes:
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


def _c_length(size: str | None, program: str) -> int | None:
    defined = re.search(rf"\b{size}\b[ \t=]+(\d+)", program) if size else None
    number = size if size and size.isdecimal() else defined[1] if defined else ""
    return int(number) if number and 0 < int(number) <= 64 else None
