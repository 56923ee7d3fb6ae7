"""Putting calls of runtime/watching.c into a student's source, with every line at its number.

They see what no sanitizer does: a value that was never set, a missing return, a read that failed.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tree_sitter import Node

from grader.deadline import TooComplex, reading_limit
from grader.languages.cpp.source_text import code_only
from grader.languages.cpp.syntax.declarators import FUNCTION, declared_by, name_parts, specifiers
from grader.languages.cpp.watching.variables import Variables
from grader.languages.watching import Insertion, inserted
from grader.model import Location
from grader.syntax.trees import field_text, last_line_of, line_of, parse, text_of, walk
from grader.text import one_line, shorten

_MOST_SITES = 20_000
# Larger files are watched by the sanitizers alone.
_MOST_CHARACTERS = 200_000
# Contest habits redefine `int`.
_DECLARATIONS = (
    "void grader_unset(const void *, unsigned long); "
    "void grader_see(const void *, unsigned long, long); void grader_reach(long); "
    "void grader_flush_input(long); __typeof__(0) grader_read(long, long, long); "
)
_TOP_LEVELS = ("translation_unit", "preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")
_CONVERSION = re.compile(r"%%|%(\*?)\d*[hlLzjt]*(?:\[\^?.[^]]*\]|[a-mo-zA-Z])")
_ONE_CHARACTER = re.compile(r"(?:std::)?(?:getchar\(\)|f?getc\(stdin\)|cin\.get\(\))")
_WHOLE_READ = re.compile(
    r"(?:std::)?(cin(?=>>)|cin\.get(?:line)?(?=\([^)])|getline(?=\((?:std::)?cin\b)|fgets(?=\(.*,stdin\)$))"
)
_TESTS_CIN = re.compile(
    r"!\s*(?:std::)?cin\b|\bcin\s*\.\s*(?:fail|good|clear)\b|\(\s*(?:std::)?cin\s*[)&]"
)


@dataclass(frozen=True)
class Site:
    """Its position in the list of sites is the number that the runtime reports."""

    role: str
    name: str
    place: Location


@dataclass(frozen=True)
class Probed:
    texts: Mapping[str, str]
    sites: tuple[Site, ...]


def probed(sources: Mapping[str, str], language: str) -> Probed:
    return _probed(tuple(sources.items()), language)


@functools.lru_cache(maxsize=4)
def _probed(sources: tuple[tuple[str, str], ...], language: str) -> Probed:
    if sum(len(text) for _, text in sources) > _MOST_CHARACTERS:
        return Probed(dict(sources), ())
    try:
        with reading_limit():
            prober = _Prober(dict(sources), language)
            texts = {path: prober.rewritten(path, text) for path, text in sources}
    except TooComplex:
        return Probed(dict(sources), ())
    if len(prober.sites) > _MOST_SITES:
        return Probed(dict(sources), ())
    return Probed(texts, tuple(prober.sites))


class _Prober:
    def __init__(self, sources: Mapping[str, str], language: str) -> None:
        self.sites: list[Site] = []
        self._language = language
        self._roots = {path: parse(text, language).root_node for path, text in sources.items()}
        self._variables = Variables(self._roots.values(), language)
        self._parents = self._variables.parents
        self._tests_cin = any(_TESTS_CIN.search(code_only(text)) for text in sources.values())
        # For each function that is called, whether each call uses its result.
        self._uses: dict[str, list[bool]] = defaultdict(list)
        for node in (node for root in self._roots.values() for node in walk(root)):
            if node.type == "call_expression":
                name = re.split(r"\W", field_text(node, "function")[-200:])[-1]
                self._uses[name].append(not self._is_statement(node))
        self._path = ""
        self._insertions: list[Insertion] = []

    def rewritten(self, path: str, text: str) -> str:
        self._path, self._insertions = path, []
        declarations = (
            _DECLARATIONS if self._language == "c" else f'extern "C" {{ {_DECLARATIONS}}} '
        )
        for top in _top_level(self._roots[path]):
            before = len(self._insertions)
            for function in _functions_in(top):
                self._probe(function)
            if len(self._insertions) > before:
                self._insertions.append((top.start_byte, 0, declarations))
        return inserted(text, self._insertions)

    def _site(self, role: str, name: str, line: int) -> int:
        self.sites.append(Site(role, shorten(one_line(name), 60), Location(self._path, line)))
        return len(self.sites) - 1

    def _wrap(self, node: Node, before: str, after: str) -> None:
        """Whatever is wrapped later lies inside."""
        order = len(self._insertions) + 1
        self._insertions += (node.start_byte, order, before), (node.end_byte, -order, after)

    def _is_statement(self, node: Node) -> bool:
        return self._parents[node.id].type == "expression_statement"

    def _probe(self, function: Node) -> None:
        body = function.child_by_field_name("body")
        if body is None or body.type != "compound_statement":
            return
        self._probe_end(function, body)
        for node in self._variables.walk(function):
            if node.type == "declaration":
                fills = (
                    f" grader_unset((const void *)&{name}, sizeof {name});"
                    for name in self._variables.unset_by(node)
                )
                self._insertions.append((node.end_byte, 0, "".join(fills)))
            elif node.type in ("call_expression", "binary_expression"):
                self._probe_input(node)
            elif use := self._variables.use_of(node):
                self._probe_use(node, use)

    def _probe_use(self, node: Node, use: Node) -> None:
        """`use` is the node itself or, if it is also changed, the expression that does so."""
        text, role, name = text_of(node), "unset", text_of(node)
        if node.type == "subscript_expression" and _is_end_test(node, self._parents[node.id]):
            role, name = "string", field_text(node, "argument")
        size_and_site = f"sizeof({text}), {self._site(role, name, line_of(node))})"
        if use == node:
            self._wrap(node, "(grader_see((const void *)&(", f"), {size_and_site}, {text})")
        else:
            self._wrap(use, f"(grader_see((const void *)&({text}), {size_and_site}, ", ")")

    def _probe_end(self, function: Node, body: Node) -> None:
        declared = declared_by(function)[0]
        name, kinds = name_parts(declared.name)[-1], [layer.kind for layer in declared.layers]
        returns = kinds[0] == FUNCTION and kinds[1] not in ("void", "", "auto")
        uses = self._uses.get(name, [])
        # A function that the program never calls is called by a check, for its result.
        if returns and not name.endswith("main") and (any(uses) or not uses):
            is_needed = all(uses) and (uses or self._language == "cpp")
            site = self._site("needed-result" if is_needed else "result", name, last_line_of(body))
            self._insertions.append(
                (body.end_byte - 1, len(self._insertions) + 1, f" grader_reach({site}); ")
            )

    def _probe_input(self, node: Node) -> None:
        is_statement = self._is_statement(node)
        if node.type == "binary_expression" and not is_statement:
            return
        written, line = "".join(text_of(node).split()), line_of(node)
        role = "read" if is_statement else "checked-read"
        if written == "fflush(stdin)" and is_statement:
            self._wrap(node, f"(grader_flush_input({self._site('flush', 'fflush', line)}), ", ")")
        elif _ONE_CHARACTER.fullmatch(written):
            site = self._site("checked-read", written.partition("(")[0], line)
            self._wrap(node, f"grader_read({site}, 0, ", ")")
        elif field_text(node, "function") in ("scanf", "std::scanf") and (
            wanted := _conversions(node)
        ):
            self._wrap(node, f"grader_read({self._site(role, 'scanf', line)}, {wanted}, ", ")")
        elif is_statement and (reader := _WHOLE_READ.match(written)):
            site = self._site("checked-read" if self._tests_cin else role, reader[1], line)
            self._wrap(node, f"grader_read({site}, 1, !!(", "))")


def _top_level(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _TOP_LEVELS:
            pending += node.named_children
        elif node.type != "ERROR":
            yield node


def _functions_in(top: Node) -> Iterator[Node]:
    """Those that are surely parsed aright, and that run when the program does."""
    pending = [top]
    while pending:
        node = pending.pop()
        if node.type != "function_definition":
            pending += node.named_children
        elif not node.has_error and not specifiers(node) & {"constexpr", "consteval"}:
            yield node


def _conversions(call: Node) -> int:
    arguments = call.child_by_field_name("arguments")
    given = arguments.named_children if arguments else []
    if not given or given[0].type != "string_literal":
        return 0
    wanted = sum(found[1] == "" for found in _CONVERSION.finditer(text_of(given[0])))
    return min(wanted, len(given) - 1)


def _is_end_test(item: Node, parent: Node) -> bool:
    """Whether an item is compared with the mark that ends a string."""
    others = [text_of(node) for node in parent.named_children if node != item]
    return field_text(parent, "operator") in ("==", "!=") and others == ["'\\0'"]
