"""Calling functions on their tables, each in a process of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.checks.function.tables import Table
from grader.languages.base import Build
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord, RunRequest, StopAfter

MOST_RESUMES = 20
_GUARDED_CALLS = 150
RESUMABLE = {
    RunEnding.CRASH,
    RunEnding.EXCEPTION,
    RunEnding.EXIT,
    RunEnding.STACK,
    RunEnding.MEMORY,
    RunEnding.OUTSIDE_ARRAY,
    RunEnding.END_OF_INPUT,
}


@dataclass
class Calls:
    # None for a call that gave no answer.
    answers: list[str | None] = field(default_factory=list)
    # How each call that gave no answer ended, by position.
    failures: dict[int, RunRecord] = field(default_factory=dict)
    runs: list[RunRecord] = field(default_factory=list)
    not_made: int = 0

    @property
    def reads_outside(self) -> bool:
        return any(record.ending is RunEnding.OUTSIDE_ARRAY for record in self.runs)


def _payload(calls: Sequence[str]) -> bytes:
    return "\n".join([*calls, ""]).encode()


def _run_all(program: Program, build: Build, requests: Sequence[RunRequest]) -> list[RunRecord]:
    done: list[RunRecord] = []
    while len(done) < len(requests):
        done += program.run(
            build, requests[len(done) :], stop_after=StopAfter(len(requests), len(requests))
        )
    return done


def call_all(
    program: Program, build: Build, tables: Mapping[int, Table], names: Sequence[str] = ()
) -> dict[int, Calls]:
    """`tables` and the checks' `names` go by each function's position in the build."""
    made = {index: Calls() for index in tables}
    pending, case = list(tables), dict(enumerate(names)).get
    requests = [
        RunRequest(
            function=index, calls=table.payload, guard_step=_guard_step(table), case=case(index, "")
        )
        for index, table in tables.items()
    ]
    while pending:
        found = _run_all(program, build, requests)
        results = zip(pending, found, strict=True)
        pending = [i for i, record in results if _take(made[i], record, tables[i])]
        requests = [
            RunRequest(
                function=i,
                calls=_payload(tables[i].calls[len(made[i].answers) :]),
                case=case(i, ""),
            )
            for i in pending
        ]
    _explain_first_crashes(program, build, tables, made)
    return made


def answers_alone(
    program: Program, build: Build, calls: Mapping[int, tuple[Table, int]], names: Sequence[str]
) -> dict[int, str]:
    """What one call of each function, at a position in its table, gives with none made before."""
    requests = [
        RunRequest(
            function=index,
            calls=_payload([table.calls[position]]),
            guard_step=min(_guard_step(table), 1),
            case=names[index],
        )
        for index, (table, position) in calls.items()
    ]
    records = _run_all(program, build, requests)
    answers = (record.answers.decode(errors="replace").partition("\n")[0] for record in records)
    return dict(zip(calls, answers, strict=True))


def _guard_step(table: Table) -> int:
    if all(p.type.container != "array" for p in table.config.signature.parameters):
        return 0
    # Never a multiple of 2, 3 or 5, so the sample does not keep to one value of the last item.
    return len(table.calls) // _GUARDED_CALLS // 30 * 30 + 1


def _take(calls: Calls, record: RunRecord, table: Table) -> bool:
    """Record one process's answers, and say whether to resume after the call that ended it."""
    calls.runs.append(record)
    calls.answers += table.lines_of(record.answers)
    total = len(table.calls)
    del calls.answers[total:]
    if len(calls.answers) == total:
        return False
    calls.failures[len(calls.answers)] = record
    calls.answers.append(None)
    left = total - len(calls.answers)
    if left and record.ending in RESUMABLE and len(calls.failures) <= MOST_RESUMES:
        return True
    calls.not_made = left
    calls.answers += [None] * left
    return False


def _explain_first_crashes(
    program: Program, build: Build, tables: Mapping[int, Table], made: Mapping[int, Calls]
) -> None:
    """Standard error is kept only for a call made alone, so each first crash is made again."""
    crashed = [
        (index, position)
        for index, calls in made.items()
        for position, record in list(calls.failures.items())[:1]
        if record.ending in (RunEnding.CRASH, RunEnding.EXCEPTION)
    ]
    requests = [RunRequest(function=i, calls=_payload([tables[i].calls[at]])) for i, at in crashed]
    for (index, position), record in zip(crashed, _run_all(program, build, requests), strict=True):
        if record.ending in (RunEnding.CRASH, RunEnding.EXCEPTION, RunEnding.MEMORY):
            made[index].failures[position] = record
