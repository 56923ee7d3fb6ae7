"""Drafting, recording, auditing and packing io checks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from grader.checks.authorable import (
    Authorable,
    Draft,
    KitWriter,
    Probe,
    Reach,
    Recorder,
    Source,
    without,
)
from grader.checks.io import fixtures, sampling
from grader.checks.io.cautions import cautions_about
from grader.checks.io.checker import needed_by
from grader.checks.io.config import Checker, Config
from grader.checks.io.loading import path_of
from grader.checks.io.probes import io_probe
from grader.checks.io.recording import record_check
from grader.model import Check
from grader.running.program import Program
from grader.yamlfile import Node


class IoAuthoring(Authorable):
    reach = Reach.PROGRAM
    draft_order = 2

    def draft(self, solution: Program, chosen: bool) -> Draft:
        return sampling.draft(solution)

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        for check in checks:
            record_check(check, solution, recorder)

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        return [said for check in checks for said in cautions_about(check, solution, source)]

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        return [io_probe(checks, solution)]

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        nodes = [case for case in fixtures.case_nodes(node, kit.reader) if not case.get("hidden")]
        for case in nodes:
            for path in _paths_in(case):
                kit.copy(path)
        if "driver" in node:
            kit.copy(node["driver"])
        if checker := check.config.cases[0].checker:
            _pack_checkers(checker, kit)
        named = zip(nodes, check.config.cases, strict=True)
        cases = [{**case.value, "name": loaded.name} for case, loaded in named]
        return {
            **without(node, "cases"),
            "fixtures": kit.add(f"cases/{check.id}.yaml", {"cases": cases}),
        }

    def essence(self, config: Config) -> object:
        cases = [(replace(c, checker=None), c.checker and c.checker.name) for c in config.cases]
        return cases, config.partial_credit


AUTHORABLE = IoAuthoring()


def _paths_in(case: Node) -> list[Node]:
    held = [case[key] for key in ("stdin", "stdout") if key in case]
    held += [case[key][name] for key in ("files", "files_out") for name in case.get(key, {})]
    return [node["path"] for node in held if path_of(node.value)]


def _pack_checkers(checker: Checker, kit: KitWriter) -> None:
    """The model stays out of a kit, but for the visible checks' checkers and what those use."""
    checks = kit.reader.root.get("checks")
    names = sorted({c["checker"] for c in checks if "checker" in c and not c.get("hidden")})
    sources, own = checker.plugin.sources, checker.plugin.name
    texts = {own: needed_by(names, sources[own][1])}
    if "from ." in texts[own]:
        texts = {name: text for name, (_, text) in sources.items()} | texts
    for name, text in texts.items():
        kit.write(f"checkers/{name}.py", text.encode())
    kit.set("model", f"checkers/{own}.py")
    kit.say(f"Students can read {', '.join(names)} from the model, and all the code that it uses.")
