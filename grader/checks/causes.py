"""Verdicts for a program that did not build, and likely causes of a wrong result."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from grader.checks import find_kind
from grader.checks.base import Judgement, Replay
from grader.deadline import TooComplex
from grader.errors import GraderError
from grader.languages.base import Build, Language, Remark
from grader.languages.watching import Failure, Fault, Finding, Watcher, at
from grader.model import Check, DiffLine, Status, Verdict
from grader.running.failures import place_of
from grader.running.program import Program, Recipe, Run
from grader.running.supervisor import AT_END, RunEnding, RunRecord
from grader.running.watching import WatchedProgram, WatchedRun, differs

_LEAD = "A likely cause: "
_LUCKY = "lucky-zero"
_MOST_RERUNS = 6
_MOST_TRIED = 8
_MOST_CAUSES = 2
_NOT_WORTH_WAITING = (RunEnding.WALL, RunEnding.STOPPED, RunEnding.PROCESSES, RunEnding.UNDEFINED)
# A loop that never ends is most often a slip of logic.
_ORDERLY = (RunEnding.EXIT, RunEnding.FINISHED, RunEnding.CPU, RunEnding.FLOOD, RunEnding.CUT)


def not_built(checks: Sequence[Check], error: Remark, language: Language) -> Judgement:
    fault = language.wording.build_fault
    verdict = Verdict(
        Status.SKIPPED,
        message=f"Your program {fault}, so this could not be judged.\n{error.message}",
        mistake="does-not-compile",
        mistake_title=f"The program {fault}",
        locations=(error.location,) if error.location else (),
    )
    return Judgement({check.id: verdict for check in checks}, [], [f"The program {fault}."])


def explained(checks: Sequence[Check], judgement: Judgement, program: Program) -> Judgement:
    """The judgement of one kind's checks, with the likely causes of its failures.

    A failure is explained from the run that its `case`, or else the check's id, names.
    """
    verdicts, notes = dict(judgement.verdicts), [*judgement.notes, *_slips(program)]
    known: dict[int, tuple[Run, list[Finding]]] = {}
    # Whatever goes wrong here, the grade stands.
    with contextlib.suppress(Exception):
        for check, run in _failing_runs(checks, verdicts, program):
            if check.id in judgement.understood and not misbehaved(run.record, run.build):
                continue
            verdict = verdicts[check.id]
            told = _told([verdict.message], verdict.diff)
            if id(run) not in known:
                known[id(run)] = (
                    run,
                    _causes(run, told, program) if len(known) < _MOST_RERUNS else [],
                )
            causes = known[id(run)][1]
            places = [p for c in causes for p in c.locations[:1] if p.file in program.sources]
            verdicts[check.id] = replace(
                verdict,
                message="\n".join([verdict.message, *_wording(causes, run, told, program)]),
                locations=tuple(dict.fromkeys([*verdict.locations, *places])),
            )
    program.runs.clear()
    return Judgement(verdicts, notes, judgement.attention)


def explained_replay(replay: Replay, program: Program) -> Replay:
    """A case that was just replayed, with the likely causes of whatever went wrong in it."""
    run, told = program.runs.get(replay.case), _told(replay.remarks, replay.diff)
    if not replay.remarks or run is None or "causes" not in program.language.features:
        return replay
    lines = _wording(_causes(run, told, program), run, told, program)
    return replace(replay, remarks=(*replay.remarks, *lines))


def _told(messages: Sequence[str], diff: Sequence[DiffLine]) -> str:
    return "\n".join([*messages, *(row.text for row in diff if row.mark == "+")])


def _is_lost(verdict: Verdict) -> bool:
    """A check that was skipped may name the case that stood in its way."""
    is_blocked = verdict.status is Status.SKIPPED and verdict.case is not None
    return verdict.status is Status.FAILED or is_blocked


def _failing_runs(
    checks: Sequence[Check], verdicts: Mapping[str, Verdict], program: Program
) -> Iterator[tuple[Check, Run]]:
    failed = [check for check in checks if _is_lost(verdicts[check.id])]
    if not failed or "causes" not in program.language.features:
        return
    kind, runs = find_kind(checks[0].kind), dict(program.runs)
    own_cases = kind.replayable if kind.replayable and not kind.replayable.shares_cases else None
    cases = [set(own_cases.case_names(check)) for check in checks] if own_cases else []
    for check in failed:
        name = verdicts[check.id].case or check.id
        run = runs.get(name)
        # Two checks may each have a case of that name, and the run may be the other's.
        if run and sum(name in own for own in cases) > 1:
            kind.judge([check], program)
            run = program.runs[name]
        if run:
            yield check, run


def _causes(run: Run, told: str, program: Program) -> list[Finding]:
    watcher: Watcher = program.language.part("watching")
    recipe = program.recipe_of(run.build)
    if recipe is None or run.record.ending in _NOT_WORTH_WAITING:
        return []
    try:
        if not watcher.could_explain(_failure(run, recipe, told), program.plan_for(recipe)):
            return []
        watched = WatchedProgram.of(program)
        seen = watched.repeat(run, recipe)
        if zeros := watcher.with_zeros(program.plan):
            zeroed = watched.mended(zeros, seen.run)
            return _sifted(watched, zeroed, run) or _lucky_zero(watched, seen, zeroed)
        return _sifted(watched, seen, run)
    except (GraderError, TooComplex):
        # The grade stands without a cause, and `doctor` tells of a missing tool.
        return []


def _failure(run: Run, recipe: Recipe, told: str) -> Failure:
    record, called = run.record, run.request.function
    return Failure(
        told,
        (run.request.stdin if record.input_consumed else b"") + run.request.calls,
        record.stdout,
        record.stderr,
        recipe.signatures[called].name if 0 <= called < len(recipe.signatures) else None,
        crashed=record.ending is RunEnding.CRASH,
        misbehaved=misbehaved(record, run.build),
    )


def misbehaved(record: RunRecord, build: Build) -> bool:
    """Whether, a crash aside, a run or its build shows more than a slip of logic."""
    ran_out = any(read.line == AT_END for read in record.reads)
    is_orderly = record.ending in (*_ORDERLY, RunEnding.CRASH)
    return not is_orderly or bool(ran_out or record.detail or build.warnings)


def _sifted(watched: WatchedProgram, seen: WatchedRun, plain: Run) -> list[Finding]:
    """What was seen, less what made no difference, and what only follows from something earlier."""
    found = [f for f in watched.findings([seen])[0] if f.fault is not Fault.LEAK]
    if any(finding.mistake == "endless-read" for finding in found):
        # It takes many reads to see, and by then the loop has overflowed something.
        found = [finding for finding in found if finding.mistake != "overflow"]
        found.sort(key=lambda finding: finding.mistake not in ("unset", "endless-read"))
    del found[_MOST_TRIED:]
    causes: list[Finding] = []
    while found and len(causes) < _MOST_CAUSES:
        finding = found.pop(0)
        if any(_repeats(finding, known) for known in causes):
            continue
        if finding.mend:
            mended = watched.mended(finding.mend, seen.run)
            if not differs(mended, seen.run, plain):
                continue
            # More input takes away what a failed read left unset, which is still worth naming.
            if found and not finding.mend.more_input:
                left = {_gist(other) for other in watched.findings([mended])[0]}
                found = [other for other in found if _gist(other) in left]
        causes.append(finding)
        if finding.fault is Fault.BAD_ACCESS:
            break
    return causes


def _lucky_zero(watched: WatchedProgram, filled: WatchedRun, zeroed: WatchedRun) -> list[Finding]:
    """An unset variable that the result depends on. Its 0 may be just what was meant."""
    unset = [f for f in watched.findings([filled])[0] if f.mistake == "unset"]
    if not unset or not differs(filled, zeroed.run):
        return []
    return [replace(unset[0], mistake=_LUCKY, message=f"{unset[0].message} It happened to hold 0.")]


def _gist(finding: Finding) -> str:
    return finding.message.partition(" (")[0]


def _repeats(finding: Finding, known: Finding) -> bool:
    """One slip is often seen twice: at two places, or in two ways on one line."""
    if finding.mistake != known.mistake:
        return finding.locations[:1] == known.locations[:1]
    return finding.mistake != "unset" or _gist(finding) == _gist(known)


def _wording(causes: Sequence[Finding], run: Run, told: str, program: Program) -> list[str]:
    lines = [c.message if c.mistake == _LUCKY else f"{_LEAD}{c.message}" for c in causes]
    if not any(cause.mistake in ("unset", "unterminated") for cause in causes):
        is_binary = not run.request.stdin.isascii() or bool(run.setup.files)
        watcher: Watcher = program.language.part("watching")
        if fill := watcher.explain_fill(told, b"" if is_binary else run.record.stdout):
            lines.append(fill if lines else f"{_LEAD}{fill}")
    return lines


def _slips(program: Program) -> list[str]:
    """What the ordinary build shows, which is worth a note even if the program passed."""
    if "undefined-behaviour" not in program.language.features:
        return []
    warned = {said.message: None for run in program.runs.values() for said in run.build.warnings}
    places = dict.fromkeys(place_of(run.record, run.build) for run in program.runs.values())
    return [*warned, *(f"An index is outside its array{at(place)}" for place in places if place)]
