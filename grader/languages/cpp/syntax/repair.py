"""Mending forgotten semicolons and brackets, which can mislead the parser for many lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from grader.languages.cpp.syntax.macros import STRING
from grader.syntax.trees import parse

_MAX_TRIES = 40
_MAX_REPARSED_CHARACTERS = 200_000
_ENDS_A_STATEMENT = re.compile(r"""[\w)\]}"'+-]\s*$""")
_STARTS_A_FUNCTION = re.compile(r"(?!(?:if|for|while|switch|else)\b)\w[\w:<>*& ]*\([^;]*$")
_STARTS_A_BLOCK = re.compile(r"(\)|\b(?:else|do|const|(?:struct|class) \w+))\s*$")
_LINE_END = re.compile(r"[;{]?[ \t]{0,80}$")
_FOR_HEADER = re.compile(r"\bfor *\(((?:[^()\n]|\([^()\n]*\)){0,200})\)")
# The grammar reads `function<int(int)> f;` as two comparisons.
_SIGNATURE = re.compile(r"\bfunction *<[^;{}=()\n]{0,80}\([^;{}=()\n]*\) *>")


def open_braces(text: str) -> int:
    code = re.sub(STRING, "", text)
    return code.count("{") - code.count("}")


def repaired_tree(text: str, language: str) -> Node:
    """The tree of `text`, after the small edits that most reduce its syntax errors."""
    text = _SIGNATURE.sub("function<void>", text)
    root = parse(text, language).root_node
    tries = min(_MAX_TRIES, _MAX_REPARSED_CHARACTERS // (len(text) + 1))
    while root.has_error and tries > 0:
        best, least = text, _damage(root)
        for edited in _edits(text, _faults(root)[0]):
            tries -= 1
            damage = _damage(parse(edited, language).root_node)
            if damage < least:
                best, least = edited, damage
            if not least or tries <= 0:
                break
        if best == text:
            break
        text = best
        root = parse(text, language).root_node
    return root


def _faults(root: Node) -> list[Node]:
    """The outermost nodes that the parser skipped or made up, in the order of the text."""
    found, pending = [], [root] if root.has_error else []
    while pending:
        node = pending.pop()
        inner = [] if node.is_error else [child for child in node.children if child.has_error]
        if inner:
            pending.extend(reversed(inner))
        else:
            found.append(node)
    return found


def _damage(root: Node) -> int:
    return sum(10 + fault.end_byte - fault.start_byte for fault in _faults(root))


def _edits(text: str, fault: Node) -> Iterator[str]:
    if (mended := _FOR_HEADER.sub(_whole_header, text)) != text:
        yield mended
    lines = text.split("\n")
    for row, line in _line_edits(lines, open_braces(text), fault):
        yield "\n".join([*lines[:row], line, *lines[row + 1 :]])


def _whole_header(found: re.Match[str]) -> str:
    is_range = ":" in found[1].replace("::", "")
    return found[0] if is_range or found[1].count(";") == 2 else "for (;;)"


def _line_edits(lines: list[str], unclosed: int, fault: Node) -> Iterator[tuple[int, str]]:
    if unclosed > 0:
        depth = 0
        for row, line in enumerate(lines):
            if depth > 0 and _STARTS_A_FUNCTION.match(line):
                yield row, "}" + line
            depth += open_braces(line)
        yield len(lines), "}"
    filled = [(row, line) for row, line in enumerate(lines) if line.strip()]
    if unclosed < 0:
        for (row, line), (_, following) in pairwise(filled):
            if _STARTS_A_BLOCK.search(line) and not following.lstrip().startswith("{"):
                yield row, line + "{"
    if sum(line.count("(") - line.count(")") for line in lines) > 0:
        for row, line in filled:
            if line.count("(") > line.count(")"):
                yield row, _LINE_END.sub(r")\g<0>", line, count=1)
    first, last = fault.start_point[0], fault.end_point[0]
    rows = [row for row, line in filled if _ENDS_A_STATEMENT.search(line)]
    before = [row for row in rows if row < first][-2:]
    for row in [*reversed(before), *(row for row in rows if first <= row <= last)]:
        yield row, lines[row] + ";"
