"""Grading one submission: choose its files, build, run, judge and score."""

import contextlib
import json
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader import cache, scoring
from grader.checks import causes, find_kind
from grader.checks.base import Judgement, Replay
from grader.deadline import TooComplex
from grader.errors import GraderError, InputError
from grader.languages import LANGUAGES
from grader.languages.base import BuildPlan, Sources
from grader.languages.selection import Selection, select
from grader.model import Assignment, Check, CheckResult, Result, Status, Submission, Verdict
from grader.running.program import Program
from grader.sandbox import Sandbox
from grader.text import did_you_mean, one_line, shorten, visible


def prepare(assignment: Assignment, sandbox: Sandbox, coming: Iterable[Submission] = ()) -> None:
    """Make what all submissions share. A missing tool raises a `GraderError`, with the fix."""
    blank = _program(assignment, Selection(), sandbox)
    blank.toolchain.warm_up(blank.plan, sandbox, _sources_of(assignment, coming))
    for checks in _groups(assignment.checks):
        if prepare_kind := find_kind(checks[0].kind).prepare:
            prepare_kind(checks, blank)


def _sources_of(assignment: Assignment, coming: Iterable[Submission]) -> Iterator[Sources]:
    for submission in coming:
        # Whatever goes wrong is met again, and told, when this one is graded.
        with contextlib.suppress(Exception):
            yield select_files(assignment, submission).sources


def grade(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, *, explain: bool = True
) -> Result:
    """The whole result, hidden checks included. The grader's own failure makes it incomplete.

    Without `explain`, no time is spent on the causes of failures.
    """
    try:
        result = _grade(assignment, submission, sandbox, explain)
    except Exception as error:
        result = scoring.ungraded(assignment, submission.student, _our_fault(error), our_fault=True)
    return _as_handed_in(result, submission, sandbox)


def recall(
    assignment: Assignment, submission: Submission, sandbox: Sandbox
) -> tuple[Result, Sources] | None:
    """What `grade` would give, and the sources that it is for, if nothing need be run."""
    # Whatever goes wrong is met again, and told, by `grade`.
    with contextlib.suppress(Exception):
        selection = select_files(assignment, submission)
        if problem := selection.problem:
            result = scoring.ungraded(assignment, submission.student, problem, our_fault=False)
            return _as_handed_in(result, submission, sandbox), {}
        program = _program(assignment, selection, sandbox)
        if judgement := _stored_judgement(_judgement_key(assignment, program, explain=True)):
            result = _scored(assignment, submission, selection, program, judgement)
            return _as_handed_in(result, submission, sandbox), selection.sources
    return None


def _as_handed_in(result: Result, submission: Submission, sandbox: Sandbox) -> Result:
    return replace(
        result,
        notes=tuple(dict.fromkeys([*submission.notes, *result.notes])),
        attention=tuple(dict.fromkeys([*submission.attention, *result.attention])),
        sandbox=sandbox.name,
    )


def open_program(assignment: Assignment, submission: Submission, sandbox: Sandbox) -> Program:
    """Raises `InputError` if the submission holds nothing to grade."""
    selection = select_files(assignment, submission)
    if selection.problem:
        raise InputError(selection.problem)
    return _program(assignment, selection, sandbox)


def replay(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, case: str, show_hidden: bool
) -> Replay:
    """`case` may also be a check's id."""
    program = open_program(assignment, submission, sandbox)
    groups = list(_groups([c for c in assignment.checks if show_hidden or not c.hidden]))
    known: list[str] = []
    for checks in groups:
        if kind := find_kind(checks[0].kind).replayable:
            if found := kind.replay(checks, program, case):
                return causes.explained_replay(found, program)
            known += [name for check in checks for name in kind.case_names(check)]
    for checks in groups:
        for check in (check for check in checks if check.id == case):
            return _replay_of(check, checks, program)
    names = shorten(", ".join(dict.fromkeys(known)), 600) or "none"
    advice = did_you_mean(case, known) or f" The cases are: {names}"
    if not show_hidden and any(check.hidden for check in assignment.checks):
        advice = f" Hidden cases need --show-hidden.{advice}"
    raise InputError(f"there is no case named '{one_line(case)}'.{advice}")


def _replay_of(check: Check, group: Sequence[Check], program: Program) -> Replay:
    """The case that its verdict shows, or its first; or else the verdict itself."""
    kind = find_kind(check.kind)
    verdict = kind.judge(group, program).verdicts[check.id]
    if kind.replayable:
        for case in filter(None, [verdict.case, *kind.replayable.case_names(check)[:1]]):
            if found := kind.replayable.replay(group, program, case):
                return causes.explained_replay(found, program)
    return Replay(
        check.id, check.title, verdict.diff, (verdict.message,) if verdict.message else ()
    )


def select_files(assignment: Assignment, submission: Submission) -> Selection:
    if submission.problem:
        return Selection(problem=submission.problem)
    return select(submission.files, assignment)


def _program(assignment: Assignment, selection: Selection, sandbox: Sandbox) -> Program:
    language = LANGUAGES[assignment.language]
    supplied = {file.path: file.data for file in assignment.supplied}
    plan = BuildPlan(selection.sources, selection.names, supplied, selection.data, assignment.build)
    for name in sorted({check.kind for check in assignment.checks}):
        if variant := find_kind(name).variant:
            plan = replace(plan, variant=variant(assignment.checks, language))
    limits = assignment.limits, assignment.compile_limits
    return Program(language, plan, language.toolchain(sandbox), sandbox, *limits)


def _grade(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, explain: bool
) -> Result:
    selection = select_files(assignment, submission)
    if selection.problem:
        return scoring.ungraded(assignment, submission.student, selection.problem, our_fault=False)
    program = _program(assignment, selection, sandbox)
    judgement = _cached_judgement(assignment, program, explain)
    return _scored(assignment, submission, selection, program, judgement)


def _scored(
    assignment: Assignment,
    submission: Submission,
    selection: Selection,
    program: Program,
    judgement: Judgement,
) -> Result:
    checks = scoring.score_checks(assignment.checks, judgement.verdicts)
    complete = all(check.status is not Status.ERROR for check in checks)
    score = scoring.total(checks) if complete else None
    return Result(
        assignment=assignment.name,
        student=submission.student,
        files=tuple(selection.sources),
        complete=complete,
        score=score,
        max_score=assignment.max_score,
        raw_score=score,
        checks=checks,
        hidden_points=assignment.withheld_points,
        notes=(*selection.notes, *judgement.notes),
        attention=_attention(selection, judgement, checks),
        assignment_digest=assignment.digest,
        compiler=program.toolchain.description,
    )


def _attention(
    selection: Selection, judgement: Judgement, checks: Sequence[CheckResult]
) -> tuple[str, ...]:
    automatic = [check for check in checks if check.status is not Status.UNMARKED]
    skipped = sum(check.status is Status.SKIPPED for check in automatic)
    found = [*selection.attention, *judgement.attention]
    if any(check.status is not Status.PASSED for check in automatic):
        found += selection.doubts
    if 2 * skipped > len(automatic) and not judgement.attention:
        found.append(f"{skipped} of {len(automatic)} checks could not be judged.")
    return tuple(found)


def _judgement_key(assignment: Assignment, program: Program, explain: bool) -> str:
    tools = program.toolchain.identity, program.sandbox.name
    return cache.key("judgement", assignment.judging_digest, tools, program.plan, explain)


def _stored_judgement(key: str) -> Judgement | None:
    if not (stored := cache.get(key)):
        return None
    plain = json.loads(stored)
    verdicts = {id: Verdict.from_dict(verdict) for id, verdict in plain["verdicts"].items()}
    return Judgement(verdicts, plain["notes"], plain["attention"])


def _cached_judgement(assignment: Assignment, program: Program, explain: bool) -> Judgement:
    key = _judgement_key(assignment, program, explain)
    if stored := _stored_judgement(key):
        return stored
    judgement = _judge(assignment.checks, program, explain)
    if program.repeatable:
        cache.put(key, json.dumps(judgement, default=vars).encode())
    return judgement


def _groups(checks: Sequence[Check]) -> Iterator[list[Check]]:
    """The checks that are judged together. Hidden ones never share a run with visible ones."""
    for hidden, kind in sorted({(check.hidden, check.kind) for check in checks}):
        yield [check for check in checks if (check.hidden, check.kind) == (hidden, kind)]


def _judge(checks: Sequence[Check], program: Program, explain: bool) -> Judgement:
    whole = Judgement()
    for group in _groups(checks):
        try:
            part = find_kind(group[0].kind).judge(group, program)
        except Exception as error:
            program.repeatable = False
            if isinstance(error, TooComplex):
                verdict = Verdict(Status.SKIPPED, message=str(error))
            else:
                verdict = Verdict(Status.ERROR, message=_our_fault(error))
            part = Judgement({check.id: verdict for check in group}, [], [verdict.message])
        if explain:
            part = causes.explained(group, part, program)
        whole.verdicts |= part.verdicts
        whole.attention += part.attention
        # A note is for the student, and one from a hidden run could carry its input.
        whole.notes += [] if group[0].hidden else part.notes
    return whole


def _our_fault(error: Exception) -> str:
    if isinstance(error, GraderError):
        cause = str(error)
    elif isinstance(error, OSError) and error.strerror:
        cause = f"{error.strerror}."
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{frame.filename.rpartition('/')[2]}, line {frame.lineno}"
        cause = f"{type(error).__name__}: {shorten(str(error), 200)} ({place})."
    return f"The grader failed, through no fault of this program: {visible(cause)}"
