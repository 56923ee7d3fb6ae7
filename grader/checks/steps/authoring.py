"""Recording, verifying and packing steps checks."""

from collections.abc import Iterable, Sequence
from typing import Any

from grader.checks.authorable import (
    UNCHANGED,
    Authorable,
    KitWriter,
    Reach,
    Recorder,
    Source,
    built,
    on_side_of,
    without,
)
from grader.checks.harnessed import messages
from grader.checks.steps.comparing import Comparison, as_written, is_type
from grader.checks.steps.config import CASE_SCHEMA, Step
from grader.checks.steps.judge import describe, prints_right
from grader.checks.steps.running import Cases, Done, steps_done
from grader.model import Check
from grader.running.program import Program
from grader.yamlfile import Node


class StepsAuthoring(Authorable):
    reach = Reach.FUNCTIONS

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        cases = Cases([case for check in checks for case in check.config.cases], solution)
        build = built(cases.build)
        records = cases.run(list(cases.by_key))
        nodes = [node for check in checks for node in _case_nodes(check, recorder.source)]
        for owner, (key, case) in zip(nodes, cases.by_key.items(), strict=True):
            if key not in records:
                said = f"this case does not compile with the model solution. {UNCHANGED}"
                raise owner.error(f"{said}\n{build.unbuilt[key].message}")
            done = steps_done(records[key])
            for node, step, outcome in zip(owner["steps"], case.steps, done, strict=False):
                _record(node, step, outcome, solution, recorder)
            if len(done) < len(case.steps):
                fault = messages.unfinished(records[key], build, solution)
                said = f"with the model solution, this step {fault.message}\n{UNCHANGED}"
                raise owner["steps"][len(done)].error(said)

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        return [
            str(node.error("no step of this case expects anything, so only a crash can fail it."))
            for check in checks
            for node in _case_nodes(check, source)
            if all(set(step.value) == {"do"} for step in node["steps"])
        ]

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        cases = [c.value for c in kit.reader.read_cases(node, CASE_SCHEMA) if not c.get("hidden")]
        fixtures = kit.add(f"cases/{check.id}.yaml", {"cases": cases})
        return {**without(node, "cases"), "fixtures": fixtures}


AUTHORABLE = StepsAuthoring()


def _case_nodes(check: Check, source: Source) -> list[Node]:
    owner = source.node_of(check)
    return on_side_of(check, owner, source.reader.read_cases(owner, CASE_SCHEMA))


def _record(node: Node, step: Step, done: Done, solution: Program, recorder: Recorder) -> None:
    if done.raised and step.raises is None:
        raise node.error(
            f"on this step, the model solution raises {describe(done.raised)}. If it should, "
            f"give the step 'raises'. {UNCHANGED}"
        )
    if step.raises is not None:
        if not done.raised:
            raise node.error(f"on this step, the model solution raises nothing. {UNCHANGED}")
        if recorder.wanted(node, not step.raises, is_type(step.raises, done.raised.types)):
            recorder.set(node, "raises", done.raised.types[0])
    comparison = Comparison(step.tolerance, solution.language.steps.numbers_are_truths)
    if step.fragment.gives_value and recorder.wanted(
        node, "is" not in node, comparison.same(step.value, done.value)
    ):
        try:
            recorder.set(node, "is", as_written(done.value))
        except ValueError as foreign:
            raise node.error(
                f"this gives {foreign}, which 'is' cannot hold. Use 'shows', or ask for its "
                f"parts. {UNCHANGED}"
            ) from None
    if step.shows is not None:
        is_blank = not step.shows and bool(done.shown)
        if recorder.wanted(node, is_blank, step.shows == done.shown):
            recorder.set(node, "shows", done.shown)
    if step.prints is not None:
        is_blank = not step.prints and bool(done.printed.strip())
        if recorder.wanted(node, is_blank, prints_right(step, done)):
            recorder.set(node, "prints", done.printed.removesuffix("\n"))
