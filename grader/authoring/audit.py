"""Grading deliberately broken copies of the model solution, to find what the checks miss."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from grader import engine
from grader.authoring.mutants import Mutant, mutants_of
from grader.authoring.verify import full_marks
from grader.authoring.workspace import Workspace, by_kind, trusted
from grader.checks import find_kind
from grader.checks.authorable import Probe, Reach
from grader.errors import InputError
from grader.model import Assignment, Bundle, Check, Result, SourceFile, Status, Submission
from grader.running.program import Program
from grader.sandbox import Sandbox, open_sandbox
from grader.spec import load_bundle
from grader.yamlfile import Node

_LEAST_SECONDS = 0.05
# The output limit shrinks with the time limit, so that a flood is as cheap as a hang.
_KB_PER_SECOND = 1000
# How much slower than the solution a mutant may be before it is taken to hang.
_SLOWER = 3
# Inputs that the solution is slow on are dropped, so that no mutant differs by being a bit slower.
_SOLUTION_SHARE = 8


@dataclass(frozen=True)
class Fate:
    mutant: Mutant
    builds: bool = True
    caught: bool = False
    # The checks that it fails.
    trips: frozenset[str] = frozenset()
    # Why a mutant that got full marks is wrong. None if no difference was seen.
    evidence: str | None = None


@dataclass
class Audit:
    caught: int = 0
    not_built: int = 0
    fresh_inputs: int = 0
    survivors: list[Fate] = field(default_factory=list)
    alike: list[Mutant] = field(default_factory=list)
    # Each with the reason that its waiver gives.
    waived: list[tuple[Mutant, str]] = field(default_factory=list)
    stale_waivers: list[str] = field(default_factory=list)
    never_tripped: list[str] = field(default_factory=list)

    @property
    def counted(self) -> int:
        return self.caught + len(self.survivors) + len(self.alike) + len(self.waived)

    @property
    def is_sound(self) -> bool:
        return not (self.survivors or self.stale_waivers)


@dataclass(frozen=True)
class _Job:
    bundle: Bundle
    sandbox: str
    sources: Mapping[str, str]
    seconds: float | None
    probes: Sequence[Probe]


def audit(
    workspace: Workspace, sandbox: Sandbox, pool: Executor, advance: Callable[[int], None]
) -> Audit:
    """`advance` is given the number of mutants, as each one is done."""
    assignment, solution = workspace.assignment, workspace.solution()
    reach = max(kind.reach for kind, _ in workspace.by_kind())
    if reach is Reach.NOTHING:
        raise InputError("no check runs the program, so there is nothing to audit.")
    faults = full_marks(trusted(engine.grade(assignment, solution, sandbox))).faults
    if faults:
        raise InputError(f"an audit needs a model solution that gets full marks.\n{faults[0]}")
    program = workspace.program(sandbox)
    whole_program = reach is Reach.PROGRAM
    spared = {name for kind, checks in workspace.by_kind() for name in kind.spared(checks)}
    mutated = {
        path: text
        for path, text in program.sources.items()
        if PurePosixPath(program.plan.name_of(path)).name not in spared
    }
    mutants = mutants_of(mutated, program.language, whole_program=whole_program)
    seconds = _time_allowed(assignment, solution, sandbox)
    probes = _probes(assignment, program)
    job = _Job(assignment.bundle, sandbox.name, program.sources, seconds, probes)
    futures = [pool.submit(_examine, job, mutant) for mutant in mutants]
    for future in as_completed(futures):
        future.result()
        advance(len(mutants))
    fates = [future.result() for future in futures]
    unreached = _unreached(assignment, program)
    found = Audit(fresh_inputs=sum(probe.size for probe in probes))
    for fate in fates:
        if not found.fresh_inputs:
            fate = replace(fate, evidence="no fresh input could be made that the solution takes")
        elif fate.mutant.function in unreached and not fate.evidence:
            fate = replace(fate, evidence=f"no check calls {fate.mutant.function}")
        _file(fate, found, workspace.root.each("waivers"))
    found.stale_waivers = [
        _stale(waiver, fates)
        for waiver in workspace.root.each("waivers")
        if not any(_waives(waiver, mutant) for mutant, _ in found.waived)
    ]
    found.never_tripped = _never_tripped(workspace, fates, sandbox)
    return found


def _probes(assignment: Assignment, solution: Program) -> list[Probe]:
    seconds = max(solution.limits.cpu_seconds / _SOLUTION_SHARE, _LEAST_SECONDS)
    quick = replace(solution, limits=replace(solution.limits, cpu_seconds=seconds))
    return [probe for kind, checks in by_kind(assignment) for probe in kind.probes(checks, quick)]


def _for_mutants(assignment: Assignment) -> Assignment:
    idle = {c.id for c in assignment.checks if not find_kind(c.kind).authorable.judges_mutants}
    if not idle:
        return assignment
    checks = tuple(
        replace(check, requires=tuple(id for id in check.requires if id not in idle))
        for check in assignment.checks
        if check.id not in idle
    )
    digest = f"{assignment.judging_digest} for mutants"
    return replace(assignment, checks=checks, judging_digest=digest)


def _hurried(assignment: Assignment, seconds: float) -> Assignment:
    """A quick first look. What fails here would fail in full; the rest is graded again."""

    def shortened(check: Check) -> Check:
        return replace(check, config=find_kind(check.kind).authorable.hurried(check.config))

    output_kb = min(round(seconds * _KB_PER_SECOND), assignment.limits.output_kb)
    return replace(
        assignment,
        checks=tuple(map(shortened, assignment.checks)),
        limits=replace(assignment.limits, cpu_seconds=seconds, output_kb=output_kb),
        judging_digest=f"{assignment.judging_digest} within {seconds}",
    )


def _time_allowed(assignment: Assignment, solution: Submission, sandbox: Sandbox) -> float | None:
    """A limit near what the solution needs, so that a mutant which hangs costs little."""
    seconds = _LEAST_SECONDS
    while seconds * _SLOWER < assignment.limits.cpu_seconds:
        if not _fails(
            engine.grade(_hurried(assignment, seconds), solution, sandbox, explain=False)
        ):
            return seconds * _SLOWER
        seconds *= _SLOWER
    return None


def _fails(result: Result) -> bool:
    """A check that is only skipped may yet pass, given more runs."""
    return any(c.status is Status.FAILED and c.score < c.max_score for c in result.checks)


def _loses_points(result: Result) -> bool:
    return any(c.score < c.max_score and c.status is not Status.UNMARKED for c in result.checks)


def _examine(job: _Job, mutant: Mutant) -> Fate:
    assignment, sandbox = _for_mutants(load_bundle(job.bundle)), open_sandbox(job.sandbox)
    sources = {**job.sources, mutant.file: mutant.text}
    files = tuple(SourceFile(path, text.encode()) for path, text in sources.items())
    submission = Submission(f"the mutant of {mutant.file}:{mutant.line}", files)
    hurried = [_hurried(assignment, job.seconds)] if job.seconds else []
    for version in (*hurried, assignment):
        result = trusted(engine.grade(version, submission, sandbox, explain=False))
        if any(check.mistake == "does-not-compile" for check in result.checks):
            return Fate(mutant, builds=False)
        trips = frozenset(check.id for check in result.checks if check.status is Status.FAILED)
        if _fails(result) or (version is assignment and _loses_points(result)):
            return Fate(mutant, caught=True, trips=trips)
    program = engine.open_program(assignment, submission, sandbox)
    example = next(filter(None, (probe.difference(program) for probe in job.probes)), None)
    return Fate(mutant, trips=trips, evidence=example and f"differs on {example}")


def _unreached(assignment: Assignment, solution: Program) -> set[str]:
    """The functions that no check leads to, in which no fresh input could show a difference."""
    called: set[str] = set()
    for kind, checks in by_kind(assignment):
        names = kind.called(checks)
        if names is None:
            return set()
        called |= names
    outline = solution.language.syntax.outline(solution.sources)
    starts = [f for f in outline.functions if f.name in called or f.is_implicit]
    reached = outline.reached_from(starts, surely=False)
    return {f.name for f in outline.functions} - {f.name for f in reached}


def _waives(waiver: Node, mutant: Mutant) -> bool:
    same_place = waiver.get("function") == mutant.function
    return same_place and mutant.is_made_by(waiver.get("from"), waiver.get("to"))


def _file(fate: Fate, found: Audit, waivers: Sequence[Node]) -> None:
    waiver = next((waiver for waiver in waivers if _waives(waiver, fate.mutant)), None)
    if not fate.builds:
        found.not_built += 1
    elif fate.caught:
        found.caught += 1
    elif waiver:
        if not waiver.get("reason").strip():
            raise waiver.error("a waiver needs a reason.")
        found.waived.append((fate.mutant, waiver.get("reason")))
    elif fate.evidence:
        found.survivors.append(fate)
    else:
        found.alike.append(fate.mutant)


def _stale(waiver: Node, fates: Sequence[Fate]) -> str:
    if any(fate.caught and _waives(waiver, fate.mutant) for fate in fates):
        return str(waiver.error("the checks now catch this mutant. Remove the waiver."))
    return str(waiver.error(f"no mutant of {waiver.get('function')} makes this change."))


def _never_tripped(workspace: Workspace, fates: Sequence[Fate], sandbox: Sandbox) -> list[str]:
    """Labels say which examples are worth grading; only the grade counts."""
    left = {check.id for check in workspace.assignment.checks}
    left.difference_update(*(fate.trips for fate in fates))
    for example in workspace.examples() if left else ():
        label = example.label.value if example.label and example.path.exists() else {}
        if left.intersection([*label.get("loses", ()), *label.get("may_lose", ())]):
            result = trusted(
                engine.grade(workspace.assignment, example.read(), sandbox, explain=False)
            )
            left -= {check.id for check in result.checks if check.status is Status.FAILED}
    return [check.id for check in workspace.assignment.checks if check.id in left]
