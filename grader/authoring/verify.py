"""Checking that an assignment agrees with itself: fixtures, model, solution and labels."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from grader import batch
from grader.authoring.workspace import Example, Workspace, trusted
from grader.errors import InputError
from grader.model import CheckResult, Result, Status
from grader.reports.text import details
from grader.sandbox import Sandbox
from grader.text import did_you_mean, listed, one_line, plural, points

_NO_LOSS = (Status.PASSED, Status.UNMARKED)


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
    most = points(sum(c.max_score for c in result.checks if c.status is not Status.UNMARKED))
    by_hand = " The rest is marked by hand." if result.unmarked else ""
    section = Section("Model solution", f"{most}/{most}.{by_hand}")
    if not result.complete:
        section.faults.append(" ".join(result.notes))
    else:
        section.faults += _losses(result.student, result.checks)
    return section


def _losses(who: str, checks: Sequence[CheckResult]) -> Iterator[str]:
    """The checks that did not pass, with each cause told once."""
    lost = {check.id: check for check in checks if check.status not in _NO_LOSS}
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
    try:
        solution = workspace.program(sandbox)
    except InputError:
        # Grading the solution tells of that.
        return None
    for kind, checks in workspace.by_kind():
        cases, found = kind.verify(checks, solution, workspace)
        count += cases
        faults += found
    summary = f"{plural(count, 'case')} in agreement with the reference."
    return Section("Fixtures", summary, faults) if count or faults else None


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
