"""Watching Python: where a None came from, and which index was outside its list."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tree_sitter import Node

from grader.deadline import reading_limit
from grader.languages.base import Build, BuildPlan
from grader.languages.quality import Workshop
from grader.languages.watching import Failure, Finding, Insertion, Sighting, Watcher, at, inserted
from grader.model import Location
from grader.syntax.trees import field_text, line_of, parse, text_of, walk
from grader.text import one_line, plural, shorten

_PROBES = '__import__("_grader.probes").probes'
_EVENT = re.compile(rb"^grader-probe (\d{1,9})(?: (-?\d{1,30}) (\d{1,30}))?$", re.MULTILINE)
_MOST_CHARACTERS = 200_000


@dataclass(frozen=True)
class _Site:
    name: str
    place: Location
    # Whether it is the end of a function that prints.
    prints: bool = False


class PythonWatcher(Watcher):
    def could_explain(self, failure: Failure, plan: BuildPlan) -> bool:
        return bool(re.search(r"\bNone|\bIndexError", failure.told))

    def plans(self, workshop: Workshop) -> Sequence[BuildPlan]:
        return [replace(workshop.plan, sources=_probed(tuple(workshop.plan.sources.items()))[0])]

    def findings(
        self, sightings: Sequence[Sighting], build: Build, workshop: Workshop
    ) -> list[list[Finding]]:
        sites = _probed(tuple(workshop.plan.sources.items()))[1]
        return [_findings(sighting.stderr, sites) for sighting in sightings]


PART = PythonWatcher


def _findings(stderr: bytes, sites: Sequence[_Site]) -> list[Finding]:
    events = [event for event in _EVENT.findall(stderr) if int(event[0]) < len(sites)]
    strays = [event for event in events if event[1]]
    # An earlier one was caught by the program.
    if strays and stderr.rstrip().rpartition(b"\n")[2].startswith(b"IndexError"):
        number, index, length = map(int, strays[-1])
        site = sites[number]
        held = (
            f"has {plural(length, 'item')}, so its last index is {length - 1}"
            if length
            else "is empty"
        )
        said = f"The index is {index}, but '{site.name}' {held}{at(site.place)}"
        return [Finding("outside-array", "Goes outside a list", said, (site.place,))]
    found = []
    for site in (sites[int(event[0])] for event in events if not event[1]):
        said = f"'{site.name}' reaches its end without a return, and so gives None{at(site.place)}"
        if site.prints:
            said += " Printing a value does not return it."
        found.append(Finding("missing-return", "A missing return", said, (site.place,)))
    return found


@functools.lru_cache(maxsize=4)
@reading_limit()
def _probed(sources: tuple[tuple[str, str], ...]) -> tuple[Mapping[str, str], Sequence[_Site]]:
    if sum(len(text) for _, text in sources) > _MOST_CHARACTERS:
        return dict(sources), ()
    roots = {path: parse(text, "python").root_node for path, text in sources}
    only_run = _called_for_effect(list(roots.values()))
    texts: dict[str, str] = {}
    sites: list[_Site] = []
    for path, text in sources:
        data = text.encode(errors="replace")
        insertions: list[Insertion] = []
        for node in _evaluated(roots[path]):
            if node.type == "subscript" and _is_plain_index(node):
                whole = node.named_children[0]
                opening = f"{_PROBES}.Indexed({len(sites)}, "
                insertions += (whole.start_byte, -whole.end_byte, opening), (whole.end_byte, 0, ")")
                sites.append(
                    _Site(shorten(one_line(text_of(whole)), 60), Location(path, line_of(node)))
                )
            elif node.type == "function_definition" and _owes_result(node, only_run):
                insertions.append(_ending(node, data, len(sites)))
                name, prints = field_text(node, "name"), "print(" in text_of(node)
                sites.append(_Site(name, Location(path, line_of(node)), prints))
        texts[path] = inserted(text, insertions)
    return texts, sites


def _evaluated(root: Node) -> Iterator[Node]:
    """The nodes outside annotations and strings."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += (child for child in node.named_children if child.type not in ("type", "string"))


def _is_plain_index(subscript: Node) -> bool:
    return [node.type == "slice" for node in subscript.children_by_field_name("subscript")] == [
        False
    ]


def _called_for_effect(roots: Sequence[Node]) -> set[str]:
    """The functions that are called, and whose results are never used."""
    alone: set[int] = set()
    uses: dict[str, bool] = {}
    for node in (node for root in roots for node in walk(root)):
        if node.type == "expression_statement":
            alone.update(child.id for child in node.named_children)
        elif node.type == "call":
            name = field_text(node, "function").rpartition(".")[2]
            uses[name] = uses.get(name, False) or node.id not in alone
    return {name for name, is_used in uses.items() if not is_used}


def _owes_result(function: Node, only_run: set[str]) -> bool:
    name, body = field_text(function, "name"), function.child_by_field_name("body")
    if body is None or name in only_run or name == "main" or name.startswith("__"):
        return False
    is_generator = any(node.type == "yield" for node in walk(body))
    return line_of(body) > line_of(function) and not is_generator


def _ending(function: Node, data: bytes, site: int) -> Insertion:
    """One more line, which is harmless, as each site knows its own. Inner ones go first."""
    body = function.child_by_field_name("body") or function
    first = next((node for node in body.named_children if node.type != "comment"), body)
    indent = data[first.start_byte - first.start_point[1] : first.start_byte].decode(
        errors="replace"
    )
    return body.end_byte, len(data) - function.start_byte, f"\n{indent}{_PROBES}.reached({site})"
