"""Running a program on io cases."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from grader.checks.io.checker import files_to_collect
from grader.checks.io.comparing import agrees, build_for
from grader.checks.io.config import Case
from grader.checks.io.matching import PatternTooSlow
from grader.checks.io.prompts import answers_only, is_pause, pieces_of, text_of
from grader.checks.io.steering import script_of
from grader.running.hangs import CaseRunner
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord, RunRequest, RunSetup
from grader.text import decode


def request_of(case: Case) -> RunRequest:
    halts = bool(case.dialogue)
    return RunRequest(
        case.seed, script_of(case), stdin=case.stdin, halt_when_waiting=halts, case=case.name
    )


def setup_of(case: Case) -> RunSetup:
    return RunSetup(case.arguments, case.files, files_to_collect(case))


def can_share(cases: Sequence[Case], program: Program) -> bool:
    """Whether the cases may run in one folder, as none could find another's files there."""
    if any(case.files or files_to_collect(case) for case in cases):
        return False
    plan, language = program.plan, program.language
    given = plan.supplied_texts((*language.suffixes, *language.header_suffixes))
    drivers = {decode(case.driver.data)[0] for case in cases if case.driver}
    texts = [*plan.sources.values(), *given.values(), *drivers, plan.settings.prelude]
    return not any(map(language.programs.uses_files.search, texts))


def run_cases(cases: Sequence[Case], program: Program) -> list[RunRecord]:
    """The cases' builds must have succeeded."""
    by_driver = itertools.groupby(cases, lambda case: case.driver)
    return [record for _, group in by_driver for record in _run_alike(list(group), program)]


def _run_alike(cases: Sequence[Case], program: Program) -> list[RunRecord]:
    build = build_for(cases[0], program)
    runner = CaseRunner(program, build)

    def run(chosen: Sequence[Case]) -> list[RunRecord]:
        if build.sets_up_requests or not can_share(chosen, program):
            apart = [replace(request_of(case), setup=setup_of(case)) for case in chosen]
            return _padded(runner.run(apart), len(chosen))
        found = []
        for _, alike in itertools.groupby(chosen, lambda case: case.arguments):
            group = list(alike)
            records = runner.run(list(map(request_of, group)), setup_of(group[0]))
            found += _padded(records, len(group))
        return found

    runs = run(cases)
    # A last pause is over once Enter is pressed. A program that wanted more goes on.
    waiting = [at for at, record in enumerate(runs) if _may_be_paused(cases[at], record)]
    again = run([_with_enter(cases[at]) for at in waiting]) if waiting else []
    for at, record in zip(waiting, again, strict=True):
        if record.ending is RunEnding.EXIT and _only_paused(cases[at], runs[at], record):
            # The pause is no part of a dialogue.
            runs[at] = replace(record, reads=record.reads[:-1]) if cases[at].dialogue else record
    return runs


def _padded(records: list[RunRecord], count: int) -> list[RunRecord]:
    return records + [RunRecord(RunEnding.CUT)] * (count - len(records))


def _may_be_paused(case: Case, record: RunRecord) -> bool:
    if record.ending is not RunEnding.END_OF_INPUT or not case.dialogue:
        return record.ending is RunEnding.END_OF_INPUT
    # A program that asks again may well take a blank line as a wish to stop.
    has_prompted = bool(record.reads and record.reads[0].printed)
    is_silent = has_prompted and record.stdout.endswith(b"\n")
    return case.dialogue[-1].then == "ends" and (is_silent or is_pause(text_of(record.stdout)))


def _with_enter(case: Case) -> Case:
    is_mid_line = case.stdin and not case.stdin.endswith(b"\n")
    return replace(case, stdin=case.stdin + (b"\n\n" if is_mid_line else b"\n"))


def _only_paused(case: Case, before: RunRecord, after: RunRecord) -> bool:
    pieces = pieces_of(after, case)
    if answers_only(pieces).split() == answers_only(pieces_of(before, case)).split():
        return True
    try:
        return case.stdout is not None and agrees(case.stdout, after.stdout, pieces, case)
    except PatternTooSlow:
        return False
