"""Calling functions on their tables, each in a process of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.checks.function.tables import Table
from grader.toolchains.base import Build
from grader.toolchains.trials import Facts, Patience, Trial
from grader.toolchains.workbench import Workbench

MOST_RESUMES = 20
_GUARDED_CALLS = 150
_RESUMABLE = {"crash", "exception", "exit", "stack", "memory", "outside-array", "end-of-input"}


@dataclass
class Calls:
    # None for a call that gave no answer.
    answers: list[str | None] = field(default_factory=list)
    # How each call that gave no answer ended, by position.
    failures: dict[int, Facts] = field(default_factory=dict)
    runs: list[Facts] = field(default_factory=list)
    not_made: int = 0

    @property
    def reads_outside(self) -> bool:
        return any(facts.ending == "outside-array" for facts in self.runs)


def _payload(calls: Sequence[str]) -> bytes:
    return "\n".join([*calls, ""]).encode()


def _run_all(bench: Workbench, build: Build, trials: Sequence[Trial]) -> list[Facts]:
    done: list[Facts] = []
    while len(done) < len(trials):
        done += bench.run(build, trials[len(done) :], patience=Patience(len(trials), len(trials)))
    return done


def call_all(bench: Workbench, build: Build, tables: Mapping[int, Table]) -> dict[int, Calls]:
    """`tables` is keyed by each function's position in the build."""
    made = {index: Calls() for index in tables}
    pending = list(tables)
    trials = [
        Trial(function=index, calls=table.payload, guard_step=_guard_step(table))
        for index, table in tables.items()
    ]
    while pending:
        found = _run_all(bench, build, trials)
        results = zip(pending, found, strict=True)
        pending = [i for i, facts in results if _take(made[i], facts, len(tables[i].calls))]
        trials = [
            Trial(function=i, calls=_payload(tables[i].calls[len(made[i].answers) :]))
            for i in pending
        ]
    _explain_first_crashes(bench, build, tables, made)
    return made


def answer_alone(bench: Workbench, build: Build, function: int, call: str) -> str:
    """What a call gives when no other has been made before it."""
    facts = _run_all(bench, build, [Trial(function=function, calls=_payload([call]))])[0]
    return facts.answers.decode(errors="replace").partition("\n")[0]


def _guard_step(table: Table) -> int:
    if all(p.type.container != "array" for p in table.config.signature.parameters):
        return 0
    # Never a multiple of 2, 3 or 5, so the sample does not keep to one value of the last item.
    return len(table.calls) // _GUARDED_CALLS // 30 * 30 + 1


def _take(calls: Calls, facts: Facts, total: int) -> bool:
    """Record one process's answers, and say whether to resume after the call that ended it."""
    calls.runs.append(facts)
    calls.answers += facts.answers.decode(errors="replace").split("\n")[:-1]
    del calls.answers[total:]
    if len(calls.answers) == total:
        return False
    calls.failures[len(calls.answers)] = facts
    calls.answers.append(None)
    left = total - len(calls.answers)
    if left and facts.ending in _RESUMABLE and len(calls.failures) <= MOST_RESUMES:
        return True
    calls.not_made = left
    calls.answers += [None] * left
    return False


def _explain_first_crashes(
    bench: Workbench, build: Build, tables: Mapping[int, Table], made: Mapping[int, Calls]
) -> None:
    """Standard error is kept only for a call made alone, so each first crash is made again."""
    crashed = [
        (index, position)
        for index, calls in made.items()
        for position, facts in list(calls.failures.items())[:1]
        if facts.ending in ("crash", "exception")
    ]
    trials = [Trial(function=i, calls=_payload([tables[i].calls[at]])) for i, at in crashed]
    for (index, position), facts in zip(crashed, _run_all(bench, build, trials), strict=True):
        if facts.ending in ("crash", "exception", "memory"):
            made[index].failures[position] = facts
