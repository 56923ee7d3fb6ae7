"""Drafting, recording, verifying, auditing and packing function checks."""

from collections.abc import Iterable, Iterator, Sequence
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
from grader.checks.function import packing, sampling
from grader.checks.function.config import Config
from grader.checks.function.probes import function_probe
from grader.checks.function.recording import case_nodes, record_answers
from grader.checks.function.tables import (
    model_answer,
    same,
    table_of,
    with_lengths,
)
from grader.errors import InputError
from grader.languages.base import Language
from grader.model import Check
from grader.running.program import Program
from grader.running.values import decode_line, encode_line
from grader.yamlfile import Node


class FunctionAuthoring(Authorable):
    reach = Reach.FUNCTIONS
    draft_order = 1

    def draft(self, solution: Program, chosen: bool) -> Draft | None:
        return sampling.draft(solution, chosen)

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        record_answers([check for check in checks if not check.config.model], solution, recorder)

    def verify(
        self, checks: Sequence[Check], solution: Program, source: Source
    ) -> tuple[int, list[str]]:
        held = [check for check in checks if check.config.model or check.config.axes]
        count = sum(row.answer is not None for check in held for row in check.config.rows)
        found = (_row_faults(c, case_nodes(c, source), solution.language) for c in held)
        return count, [fault for faults in found for fault in faults]

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        return [said for check in checks for said in _about_references(source, check, solution)]

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        found = []
        for hidden in (False, True):
            # The same groups as in grading, so that a mutant is not compiled again.
            group = [check for check in checks if check.hidden == hidden]
            signatures = tuple(check.config.signature for check in group)
            found += [function_probe(c, signatures, i, solution) for i, c in enumerate(group)]
        return found

    def called(self, checks: Sequence[Check]) -> set[str]:
        return {check.config.signature.name for check in checks}

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        written = without(node, "cases", "fixtures", "model")
        answers = {"answers": {check.id: packing.answers(check)}}
        written["answers"] = kit.add(f"answers/{check.id}.yaml", answers)
        written["misconceptions"] = [without(row, "model") for row in node.each("misconceptions")]
        if cases := packing.cases(check):
            written["fixtures"] = kit.add(f"cases/{check.id}.yaml", {"cases": cases})
        return written

    def essence(self, config: Config) -> object:
        return packing.essence(config)


AUTHORABLE = FunctionAuthoring()


def _row_faults(check: Check, nodes: Sequence[Node], language: Language) -> Iterator[str]:
    config, table = check.config, table_of(check.config)
    source = "the model gives" if config.model else "the recorded answers have"
    recorded = {} if config.model else dict(zip(table.calls, table.answers(), strict=True))
    for node, row in zip(nodes, config.rows, strict=True):
        if row.answer is None:
            continue
        arguments = with_lengths(config, row.arguments)
        call = f"{config.signature.name}({', '.join(language.wording.show(a) for a in arguments)})"
        try:
            if config.model:
                line = encode_line(model_answer(config, config.model, row.arguments))
            else:
                line = recorded[encode_line(arguments)]
        except Exception as error:
            raise InputError(str(node.error(f"the model fails on {call}: {error!r}"))) from None
        if not same(list(row.answer), decode_line(line), config.tolerance):
            ours, theirs = (
                ", ".join(language.wording.show(value) for value in answer)
                for answer in (row.answer, decode_line(line))
            )
            yield str(node.error(f"this case says that {call} gives {ours}; {source} {theirs}."))


def _about_references(source: Source, check: Check, solution: Program) -> Iterator[str]:
    signature = check.config.signature
    for guess in solution.language.authoring.guesses(solution.sources).get(signature.name, [])[:1]:
        for ours, theirs in zip(signature.parameters, guess.signature.parameters, strict=False):
            if (
                theirs.reference
                and not ours.reference
                and not (ours.type.container or ours.type.base == "string")
            ):
                yield str(
                    source.node_of(check).error(
                        f"the solution can change '{ours.name}', but the change is not checked. "
                        "Give that parameter 'reference: true'."
                    )
                )
