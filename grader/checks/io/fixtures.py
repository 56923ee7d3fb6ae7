"""The cases of an io check: written in place, in files of YAML, or as pairs of .in and .out."""

import posixpath
import re
from collections.abc import Collection
from dataclasses import replace

from grader.checks.base import SpecContext
from grader.checks.cases import fixture_schema
from grader.checks.io.schema import CASE_SCHEMA
from grader.yamlfile import Key, Node

_ANSWER_SUFFIXES = (".out", ".ans")
_LONGEST_NAME = 60


def case_nodes(check: Node, spec: SpecContext, taken: Collection[str] = ()) -> list[Node]:
    """`taken` are the names of other checks' cases, which a pair's name then avoids."""
    nodes, names = check.each("cases"), set(taken)
    single = isinstance(check.get("fixtures"), str)
    for entry in [check["fixtures"]] if single else check.each("fixtures"):
        paths = sorted(spec.matching(entry), key=_natural)
        is_one_file = spec.exists(entry)
        found = []
        for path in paths:
            if path.value.endswith(".in"):
                found.append(_pair(path, _name(path.value, check.get("id"), names), spec))
                names.add(found[-1].get("name"))
            elif is_one_file or (path.value.endswith((".yaml", ".yml")) and "*" in entry.value):
                found += spec.read_yaml(path, fixture_schema(CASE_SCHEMA)).each("cases")
        if not (found or is_one_file):
            raise entry.error(f"there is no .in file in {entry.value}.")
        nodes += found
    return nodes


def _natural(path: Node) -> list[tuple[int, str]]:
    """So that 2.in comes before 10.in."""
    parts = re.split(r"(\d{1,18})", path.value)
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in parts]


def _name(path: str, check: str, taken: Collection[str]) -> str:
    folder, stem = posixpath.split(path.removesuffix(".in"))
    choices = [stem, f"{posixpath.basename(folder)}-{stem}", f"{check}-{stem}"]
    plain = (re.sub(r"[^A-Za-z0-9_.-]", "-", c)[:_LONGEST_NAME].lstrip("_.-") for c in choices)
    return next((name for name in plain if name and name not in taken), f"case-{len(taken)}")


def _pair(given: Node, name: str, spec: SpecContext) -> Node:
    answers = [given.value.removesuffix(".in") + suffix for suffix in _ANSWER_SUFFIXES]
    answer = next((path for path in answers if spec.exists(replace(given, value=path))), answers[0])
    value = {"name": name, "stdin": {"path": given.value}, "stdout": {"path": answer}}
    # It has no place of its own in the spec, so errors point at the pattern.
    places: list[tuple[Key, ...]] = [(), ("stdout",), ("stdin", "path"), ("stdout", "path")]
    return Node(value, given.file, (), dict.fromkeys(places, given.line))
