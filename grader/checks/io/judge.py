"""The verdicts of io checks, and the replay of a case."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from grader import diff
from grader.checks.base import Judgement, Replay
from grader.checks.cases import behaviour_of
from grader.checks.causes import not_built
from grader.checks.io import showing
from grader.checks.io.comparing import build_for, fault_in
from grader.checks.io.config import Case, Config
from grader.checks.io.dialogue import transcript
from grader.checks.io.faults import Fault
from grader.checks.io.matching import line_key
from grader.checks.io.prompts import Piece, answers_only, pieces_of
from grader.checks.io.running import run_cases
from grader.checks.io.steering import Steered, resteered
from grader.model import Check, Status, Verdict
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord
from grader.text import plural

_INPUT_LINES_SHOWN = 12
_LINES_REPLAYED = 10_000
_LINES_OF_BEHAVIOUR = 200


@dataclass(frozen=True)
class _Failure:
    case: Case
    record: RunRecord
    fault: Fault


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    judgement, built = Judgement(), []
    for check in checks:
        build = build_for(check.config.cases[0], program)
        if build.error:
            unbuilt = not_built([check], build.error, program.language)
            judgement.verdicts |= unbuilt.verdicts
            judgement.attention += unbuilt.attention
        else:
            judgement.notes += build.notes
            built.append(check)
    played = _play(built, program)
    judgement.attention += filter(None, [played.doubt])
    remaining = zip(played.cases, played.runs, strict=True)
    for check in built:
        pairs = [next(remaining) for _ in check.config.cases]
        failures = _failures(pairs, program, judgement)
        judgement.verdicts[check.id] = _verdict(check.config, failures)
    return judgement


def _play(checks: Sequence[Check], program: Program) -> Steered:
    """Every case, steered to suit the program, and its run."""
    cases = [case for check in checks for case in check.config.cases]
    run = functools.partial(run_cases, program=program)
    return resteered(cases, run(cases), run, lambda c, record: not fault_in(c, record, program))


def _failures(
    pairs: Sequence[tuple[Case, RunRecord]], program: Program, judgement: Judgement
) -> list[_Failure]:
    cases, runs = [case for case, _ in pairs], [record for _, record in pairs]
    if {record.ending for record in runs} - {RunEnding.EXIT} == {RunEnding.CUT}:
        # It was another check's hang that cut these short.
        runs = run_cases(cases, program)
    failures = []
    for case, record in zip(cases, runs, strict=True):
        if fault := fault_in(case, record, program):
            failures.append(_Failure(case, record, fault))
            judgement.attention += filter(None, [fault.doubt])
        elif record.ending is RunEnding.EXIT and record.code and _expects_success(case):
            judgement.notes.append(f"Your program ended with status {record.code}, not 0.")
    return failures


def _expects_success(case: Case) -> bool:
    return case.exit_status is None and case.stderr is None and case.checker is None


def _verdict(config: Config, failures: Sequence[_Failure]) -> Verdict:
    if not failures:
        return Verdict.passed()
    shown = min(failures, key=_how_hard_to_read)
    case, fault = shown.case, shown.fault
    given = showing.given(case, _INPUT_LINES_SHOWN)
    lines = [fault.message, *given]
    if len(config.cases) > 1:
        lines.append(f"Wrong in {len(failures)} of {plural(len(config.cases), 'case')}.")
    return Verdict(
        Status.FAILED,
        fraction=config.partial_credit * (1 - len(failures) / len(config.cases)),
        message="\n".join(lines),
        mistake=fault.mistake,
        mistake_title=fault.title,
        locations=(fault.location,) if fault.location else (),
        diff=diff.excerpt(showing.rows(fault.expected, fault.pieces, case.matching)),
        case=case.name,
        behaviour=behaviour_of(list(map(_behaviour, failures))),
        given="\n".join(
            showing.block("Typed", case.stdin, _INPUT_LINES_SHOWN) if case.dialogue else given
        ),
    )


def _how_hard_to_read(failure: _Failure) -> tuple[bool, int]:
    case = failure.case
    sizes = [case.stdin, *case.files.values(), case.stdout.data if case.stdout else b""]
    return failure.record.ending is RunEnding.CUT, sum(map(len, sizes))


def _behaviour(failure: _Failure) -> object:
    """What was wrong, less what the check ignores."""
    case, record = failure.case, failure.record
    if record.ending is not RunEnding.EXIT or not failure.fault.pieces:
        return case.name, failure.fault.mistake or failure.fault.message
    lines = showing.lines_of(answers_only(failure.fault.pieces))[:_LINES_OF_BEHAVIOUR]
    return case.name, [key for line in lines if (key := line_key(case.matching, line)) != ()]


def case_names(check: Check) -> list[str]:
    return [case.name for case in check.config.cases]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    case = next((case for c in checks for case in c.config.cases if case.name == name), None)
    if case is None:
        return None
    if error := build_for(case, program).error:
        return Replay(name, case.about, (), (error.message,))
    if case.draws:
        built = [c for c in checks if not build_for(c.config.cases[0], program).error]
        case = next(steered for steered in _play(built, program).cases if steered.name == name)
    record = run_cases([case], program)[0]
    fault = fault_in(case, record, program)
    if fault and fault.expected and not case.dialogue:
        rows = showing.rows(fault.expected, fault.pieces, case.matching)
    else:
        pieces = [Piece(transcript(case, record))] if case.dialogue else pieces_of(record, case)
        rows = showing.rows(None, pieces, case.matching)
    remarks = [fault.message] if fault else []
    if record.stderr.strip():
        remarks.append("\n".join(showing.block("Standard error", record.stderr.strip(), 100)))
    about = "\n".join(filter(None, [case.about, *showing.given(case, _LINES_REPLAYED)]))
    return Replay(name, about, tuple(rows), tuple(remarks))
