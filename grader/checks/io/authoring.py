"""Drafting, recording, auditing and packing io checks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from grader.checks.authorable import (
    UNCHANGED,
    Authorable,
    Draft,
    KitWriter,
    Probe,
    Reach,
    Recorder,
    Source,
    built,
    on_side_of,
    without,
)
from grader.checks.io import sampling
from grader.checks.io.config import CASE_SCHEMA, Matching
from grader.checks.io.matching import Piece, expectation, file_pieces, matches, pieces_of
from grader.checks.io.probes import io_probe
from grader.checks.io.running import run_cases
from grader.model import Check
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.yamlfile import Node


class IoAuthoring(Authorable):
    reach = Reach.PROGRAM
    draft_order = 2

    def draft(self, solution: Program, chosen: bool) -> Draft:
        return sampling.draft(solution)

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        for check in checks:
            _record(check, solution, recorder)

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        return [said for check in checks for said in _cautions(source, check, solution.sources)]

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        return [io_probe(checks, solution)]

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        cases = [c.value for c in kit.reader.read_cases(node, CASE_SCHEMA) if not c.get("hidden")]
        fixtures = kit.add(f"cases/{check.id}.yaml", {"cases": cases})
        return {**without(node, "cases"), "fixtures": fixtures}


AUTHORABLE = IoAuthoring()


def case_nodes(check: Check, source: Source) -> list[Node]:
    owner = source.node_of(check)
    return on_side_of(check, owner, source.reader.read_cases(owner, CASE_SCHEMA))


def _record(check: Check, solution: Program, recorder: Recorder) -> None:
    build = built(solution.build())
    nodes, cases = case_nodes(check, recorder.source), check.config.cases
    for node, case, record in zip(nodes, cases, run_cases(cases, solution), strict=True):
        if trouble := trouble_in(record, build, solution, False):
            raise node.error(f"on this case, the model solution {trouble.what} {UNCHANGED}")
        blank = case.stdout is None and case.exit_status is None and not case.files_out
        if blank or case.stdout is not None:
            _text(recorder, node, "stdout", pieces_of(record), case.matching, "")
        agrees = case.exit_status in (None, record.code)
        if recorder.wanted(node, blank and record.code != 0, agrees):
            recorder.set(node, "exit_status", record.code)
        for name in case.files_out:
            if name not in record.files:
                raise node.error(f"the model solution writes no file {name}. {UNCHANGED}")
            written = file_pieces(record.files[name])
            _text(recorder, node["files_out"], name, written, case.matching, "\n")


def _text(
    recorder: Recorder,
    owner: Node,
    key: str,
    pieces: Sequence[Piece],
    matching: Matching,
    empty: str,
) -> None:
    old, new = owner.get(key), expectation(pieces, matching) or empty
    if matching.mode != "exact" and new.count("\n") == 1:
        new = new.removesuffix("\n") or empty
    missing = not old and old != new
    agrees = missing or matches(old, pieces, matching)
    # A pattern is its author's work, which no recording can replace.
    if recorder.wanted(owner, missing, agrees, may_rewrite=matching.mode != "regex"):
        recorder.set(owner, key, new)


def _cautions(source: Source, check: Check, sources: Mapping[str, str]) -> Iterator[str]:
    for node, case in zip(case_nodes(check, source), check.config.cases, strict=True):
        named = " ".join([*case.arguments, case.stdin, *sources.values(), *case.files.values()])
        for name, text in case.files.items():
            if name not in named:
                yield str(
                    node.error(f"nothing in this case or the solution names the file {name}.")
                )
            if 0 < len(text) < 200 and text.isprintable() and source.locate(text).is_file():
                yield str(
                    node.error(
                        f"{name} will hold the words '{text}', not that file's contents. "
                        "Write the contents here, under a '|'."
                    )
                )
        if case.exit_status and (case.stdout or "").strip():
            yield str(
                node.error(
                    "this case ends in failure, and 'stdout' makes students use the same words. "
                    "To grade only the exit status, remove 'stdout'."
                )
            )
