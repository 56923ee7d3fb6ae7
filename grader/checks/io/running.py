"""Running a program on io cases."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.io.config import Case
from grader.checks.io.matching import answers_only, matches, pieces_of
from grader.checks.io.steering import script_of
from grader.running.hangs import CaseRunner
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord, RunRequest, RunSetup


def request_of(case: Case) -> RunRequest:
    return RunRequest(case.seed, script_of(case), stdin=case.stdin.encode(), case=case.name)


def setup_of(case: Case) -> RunSetup:
    files = {name: text.encode() for name, text in case.files.items()}
    return RunSetup(case.arguments, files, tuple(case.files_out))


def can_share(cases: Sequence[Case], program: Program) -> bool:
    """Whether the cases may run in one folder, as none could find another's files there."""
    plain = all(setup_of(case) == RunSetup() for case in cases)
    return plain and not any(
        map(program.language.programs.uses_files.search, program.sources.values())
    )


def run_cases(cases: Sequence[Case], program: Program) -> list[RunRecord]:
    runner = CaseRunner(program, program.build())

    def run(chosen: Sequence[Case]) -> list[RunRecord]:
        found = []
        for group in [chosen] if can_share(chosen, program) else [[case] for case in chosen]:
            record = runner.run(list(map(request_of, group)), setup_of(group[0])) if group else []
            found += record + [RunRecord(RunEnding.CUT)] * (len(group) - len(record))
        return found

    runs = run(cases)
    # A last pause is over once Enter is pressed. A program that wanted more goes on.
    waiting = [
        index for index, record in enumerate(runs) if record.ending is RunEnding.END_OF_INPUT
    ]
    again = run([replace(cases[index], stdin=f"{cases[index].stdin}\n") for index in waiting])
    for index, record in zip(waiting, again, strict=True):
        if record.ending is RunEnding.EXIT and _only_paused(cases[index], runs[index], record):
            runs[index] = record
    return runs


def _only_paused(case: Case, before: RunRecord, after: RunRecord) -> bool:
    pieces = pieces_of(after)
    if answers_only(pieces).split() == answers_only(pieces_of(before)).split():
        return True
    return case.stdout is not None and matches(case.stdout, pieces, case.matching)
