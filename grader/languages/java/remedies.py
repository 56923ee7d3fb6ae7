"""Edits that let a program compile. Each keeps every line at its own number."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tree_sitter import Node

from grader.languages.java.javac import Diagnostic
from grader.languages.java.source import IMPORT, PACKAGE, blank, code_only, tight
from grader.languages.java.staging import Role, Unit
from grader.syntax.trees import field_text, parse

CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_BODIES = ("class_body", "interface_body", "enum_body_declarations", "program")
_LIBRARY = re.compile(r"javax?\.|org\.(?:junit|hamcrest)\.")


def strays(units: Mapping[str, Unit]) -> list[Unit]:
    """The files that name a class which their package and imports do not lead to."""
    packages: dict[str, set[str]] = {}
    for unit in units.values():
        for name in unit.facts.classes:
            packages.setdefault(name, set()).add(unit.facts.package)

    def misses(unit: Unit, name: str) -> bool:
        facts = unit.facts
        imported = [i.removesuffix(f".{name}") for i in facts.imports if i.endswith(f".{name}")]
        if imported:
            return not (_LIBRARY.match(imported[0] + ".") or imported[0] in packages[name])
        code = code_only(unit.text)
        return facts.package not in packages[name] and not any(
            package and (f"{package}.*" in facts.imports or f"{package}.{name}" in code)
            for package in packages[name]
        )

    return [
        unit
        for unit in units.values()
        if any(misses(unit, name) for name in unit.facts.words.intersection(packages))
    ]


def in_one_package(units: Mapping[str, Unit]) -> dict[str, Unit]:
    """All files moved to the instructor's package, or else to that of the student's first."""
    every = list(units.values())
    classes = {name for unit in every for name in unit.facts.classes}
    packages = {unit.facts.package for unit in every} - {""}
    for unit in every:
        for name in unit.facts.imports:
            package, _, last = name.rpartition(".")
            if last in classes and not _LIBRARY.match(name) and package.islower():
                packages.add(package)
    home = min(every, key=lambda unit: unit.role is Role.STUDENT).facts.package
    either = "|".join(map(re.escape, sorted(packages, reverse=True)))
    if not home and any(re.search(rf"static\s+(?:{either})\.", unit.text) for unit in every):
        # Nothing can be imported from the unnamed package.
        home = min(packages, default="")
    moved = re.compile(rf"(?<![\w$.])(?:{either})\.(?=({'|'.join(map(re.escape, classes))})\b)")

    def edits(code: str) -> Iterator[tuple[int, int, str]]:
        imports = list(IMPORT.finditer(code))
        for found in (*imports, *PACKAGE.finditer(code)):
            if found.re is PACKAGE or tight(found[2]).rpartition(".")[0] in packages:
                yield found.start(), found.end(), blank(found[0])
                code = code[: found.start()] + blank(found[0]) + code[found.end() :]
        for found in moved.finditer(code):
            yield found.start(), found.end(), f"{home}." if home else ""

    def move(text: str) -> str:
        for start, end, new in sorted(edits(code_only(text)), reverse=True):
            text = text[:start] + new + text[end:]
        return f"package {home}; {text}" if home else text

    return {name: replace(unit, text=move(unit.text)) for name, unit in units.items()}


def without_idle_imports(text: str, errors: Sequence[Diagnostic]) -> tuple[str, list[str]]:
    """An editor adds imports of libraries that the program never uses, and that are not here."""
    code, dropped = code_only(text), []
    places = [_index(text, error) for error in errors]
    rest = set(re.findall(r"[\w$]+", IMPORT.sub("", code)))
    for found in IMPORT.finditer(code):
        name = tight(found[2])
        is_wrong = any(found.start() <= place < found.end() for place in places)
        if is_wrong and name.rpartition(".")[2] not in rest:
            text = text[: found.start()] + blank(found[0]) + text[found.end() :]
            dropped.append(name)
    return text, dropped


def _index(text: str, error: Diagnostic) -> int:
    return len(
        text.encode("utf-16-le", "replace")[: 2 * error.offset].decode("utf-16-le", "ignore")
    )


def member_at(text: str, error: Diagnostic) -> tuple[Node, bool] | None:
    """The import, field or method that holds an error, and whether it lies in a method's body."""
    place = len(text[: _index(text, error)].encode(errors="replace"))
    node = parse(text, "java").root_node.descendant_for_byte_range(place, place + 1)
    found = None
    while node and node.parent:
        # The outermost member of a named class, so an anonymous one goes with its method.
        if node.parent.type in _BODIES and node.type not in CLASSES and node.is_named:
            found = node
        node = node.parent
    if found is None or found.type == "ERROR":
        return None
    body = found.child_by_field_name("body") if found.type == "method_declaration" else None
    return found, bool(body and body.start_byte <= place)


def member_name(member: Node) -> str:
    """Such as "JarTest.holdsThree"."""
    names, node = [field_text(member, "name")], member.parent
    while node:
        if node.type in CLASSES:
            names.append(field_text(node, "name"))
        node = node.parent
    return ".".join(reversed(names))


def without_members(text: str, members: Mapping[Node, bool]) -> str:
    """Takes out each member, or only its body, which then ends any run that reaches it."""
    data = text.encode(errors="replace")
    for member in sorted(members, key=lambda node: -node.start_byte):
        cut = member.child_by_field_name("body") if members[member] else None
        new = f'{{ throw grader.TestsTask.unbuilt("{member_name(member)}"); }}' if cut else ""
        start, end = (cut or member).byte_range
        data = data[:start] + new.encode() + b"\n" * data.count(b"\n", start, end) + data[end:]
    return data.decode(errors="replace")
