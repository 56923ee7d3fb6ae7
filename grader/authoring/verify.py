"""Checking that an assignment agrees with itself: fixtures, model, solution and labels."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from grader import batch
from grader.authoring import games
from grader.authoring.workspace import Example, Workspace, trusted
from grader.checks.function.tables import model_answer, same, table_of, with_lengths
from grader.errors import InputError
from grader.model import Check, CheckResult, Result, Status
from grader.reports.text import details
from grader.sandbox import Sandbox
from grader.text import did_you_mean, listed, one_line, plural, points
from grader.toolchains.wire import decode_line, encode_line, show
from grader.yamlfile import Node


@dataclass
class Section:
    """One thing that is verified. `summary` says what holds when there is no fault."""

    title: str
    summary: str
    faults: list[str] = field(default_factory=list)


def verify(
    workspace: Workspace, sandbox: Sandbox, pool: Executor, advance: Callable[[int], None]
) -> list[Section]:
    """`advance` is given the number of programs, as each one is graded."""
    solution, examples = workspace.solution(), list(workspace.examples())
    fixtures = _fixtures(workspace, sandbox)
    present = [example for example in examples if example.label and example.path.exists()]
    submissions = [solution, *(example.read() for example in present)]
    results = {}
    for submission, result in batch.grade_all(
        workspace.assignment, submissions, pool, sandbox=sandbox.name
    ):
        results[submission.student] = trusted(result)
        advance(len(submissions))
    known = [check.id for check in workspace.assignment.checks]
    labels = Section("Labels", f"{plural(len(examples), 'submission')} graded as labelled.")
    for example in examples:
        labels.faults += _label_faults(example, results.get(str(example.path)), known)
    sections = [fixtures, full_marks(results[solution.student]), labels if examples else None]
    return [section for section in sections if section]


def full_marks(result: Result) -> Section:
    section = Section("Model solution", f"{points(result.max_score)}/{points(result.max_score)}.")
    if not result.complete:
        section.faults.append(" ".join(result.notes))
    else:
        section.faults += _losses(result.student, result.checks)
    return section


def _losses(who: str, checks: Sequence[CheckResult]) -> Iterator[str]:
    """The checks that did not pass, with each cause told once."""
    lost = {check.id: check for check in checks if check.status is not Status.PASSED}
    causes: dict[str, list[CheckResult]] = {}
    for check in lost.values():
        if check.blocked_by not in lost:
            causes.setdefault(details(check), []).append(check)
    for cause, own in causes.items():
        explained = "".join(f"\n    {line}" for line in cause.split("\n") if line)
        ids = listed((f"'{check.id}'" for check in own), "or")
        case = f" (case {own[0].case})" if own[0].case else ""
        yield f"{one_line(who)} does not pass {ids}{case}:{explained}"


def _fixtures(workspace: Workspace, sandbox: Sandbox) -> Section | None:
    """None if nothing but the solution says what is right."""
    count = 0
    faults: list[str] = []
    for check in workspace.checks("function"):
        if check.config.model or check.config.axes:
            count += sum(row.answer is not None for row in check.config.rows)
            faults += _row_faults(check, workspace.case_nodes(check), workspace.assignment.language)
    if transcript := games.fullest_check(workspace):
        game, bench = transcript.config.game, workspace.bench(sandbox)
        if not bench.build().error:
            match = games.play_cases(game, bench, bench.build())
            count += len(game.cases)
            for node, case in zip(workspace.case_nodes(transcript), game.cases, strict=True):
                said = games.disagreements(case, match)
                faults += [str(node.error(f"in {case.name}, {fault}")) for fault in said]
    summary = f"{plural(count, 'case')} in agreement with the reference."
    return Section("Fixtures", summary, faults) if count or faults else None


def _row_faults(check: Check, nodes: Sequence[Node], language: str) -> Iterator[str]:
    config, table = check.config, table_of(check.config)
    source = "the model gives" if config.model else "the recorded answers have"
    recorded = {} if config.model else dict(zip(table.calls, table.answers(), strict=True))
    for node, row in zip(nodes, config.rows, strict=True):
        if row.answer is None:
            continue
        arguments = with_lengths(config, row.arguments)
        call = f"{config.signature.name}({', '.join(show(a, language) for a in arguments)})"
        try:
            if config.model:
                line = encode_line(model_answer(config, config.model, row.arguments))
            else:
                line = recorded[encode_line(arguments)]
        except Exception as error:
            raise InputError(str(node.error(f"the model fails on {call}: {error!r}"))) from None
        if not same(list(row.answer), decode_line(line), config.tolerance):
            ours, theirs = (
                ", ".join(show(value, language) for value in answer)
                for answer in (row.answer, decode_line(line))
            )
            yield str(node.error(f"this case says that {call} gives {ours}; {source} {theirs}."))


def _label_faults(example: Example, result: Result | None, known: Sequence[str]) -> Iterator[str]:
    label = example.label
    if label is None:
        yield f"{example.path} has no label. Add '{example.name}: {{loses: []}}' to the labels."
        return
    for node in [*label.each("loses"), *label.each("may_lose")]:
        if node.value not in known:
            advice = did_you_mean(node.value, known)
            yield str(node.error(f"no check has the id '{node.value}'.{advice}"))
    if result is None:
        yield str(label.error(f"there is no submission {example.path}."))
        return
    place = f"{label.file}:{label.line}: {example.name}"
    if not result.complete:
        yield f"{place} could not be graded. {' '.join(result.notes)}"
        return
    for check in result.checks:
        if check.status is Status.PASSED and check.id in label.get("loses"):
            yield f"{place} passes '{check.id}', which its label says that it loses."
    allowed = {*label.get("loses"), *label.get("may_lose", ())}
    yield from _losses(place, [check for check in result.checks if check.id not in allowed])
