"""First cases for a solution, found by trying sample inputs on it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.checks.authorable import (
    Draft,
    built,
)
from grader.checks.inline import inline
from grader.languages.base import Build
from grader.languages.parts import Habits
from grader.running.program import Program
from grader.running.supervisor import (
    RunEnding,
    RunRecord,
    RunRequest,
    RunSetup,
    StopAfter,
)
from grader.text import plural

_CASES = 5
_MOST_LINES = 12
_NUMBERS = ("3", "7", "1", "12", "5", "2", "10", "4", "9", "6", "8")
_WORDS = ("hello", "Level", "banana", "noon", "apple", "Green", "sky")
_LAST_WORDS = ("0", "-1", "", "q", "quit", "done", "n")


def draft(solution: Program) -> Draft:
    habits = solution.language.authoring.habits(solution.sources)
    cases = _sample_cases(solution, built(solution.build()), habits)
    remarks = []
    if not cases:
        remarks.append(
            "No sample input suited the solution. Put your own under 'stdin', 'args' or 'files'."
        )
    if habits.draws:
        remarks.append(
            "The solution draws random numbers. Give the check 'random' and each case 'draws', "
            "so that a program which draws in another way gets the same values."
        )
    lines = ["  - id: output", "    title: The output is right", "    kind: io", "    points: 10"]
    lines += ["    cases:", *map(_io_line, cases or [{"stdin": "your input"}])]
    return Draft(lines, plural(len(cases) or 1, "case"), remarks)


def _io_line(case: Mapping[str, Any]) -> str:
    key, value = next(iter(case.items()), ("name", "no-input"))
    if key == "stdin" and not value.endswith("\n\n"):
        value = value.removesuffix("\n")
    return f"      - {key}: {inline(value)}"


def _sample_cases(program: Program, build: Build, habits: Habits) -> list[dict[str, Any]]:
    """Cases, less their expected output, on which the program ends well. There may be none."""
    pools = (_NUMBERS, _WORDS) if habits.reads_numbers else (_WORDS, _NUMBERS)
    if habits.takes_arguments:
        for pool, count in itertools.product(pools, (1, 2, 3)):
            tried = [_taken(pool, start, count) for start in range(_CASES)]
            runs = (program.run(build, [RunRequest()], setup=RunSetup(tuple(a)))[0] for a in tried)
            cases = [
                {"args": a} for a, record in zip(tried, runs, strict=True) if _ends_well(record)
            ]
            if cases:
                return cases
    for streams in _streams(pools):
        whole_runs = _run_on(streams, program, build)
        found = (
            _shortest_input(lines, full, program, build)
            for lines, full in zip(streams, whole_runs, strict=False)
            if _ends_well(full)
        )
        texts = list(dict.fromkeys(found))
        if texts:
            return [{"stdin": text} if text else {} for text in texts]
    return []


def _taken(pool: Sequence[str], start: int, count: int) -> list[str]:
    return [pool[(start * 3 + i) % len(pool)] for i in range(count)]


def _streams(pools: Sequence[Sequence[str]]) -> Iterator[list[list[str]]]:
    """Families of inputs, plainest first: a value a line, then several, then an ending word."""
    starts = range(_CASES)
    for pool in pools:
        for width in (1, 2, 3):
            rows = range(_MOST_LINES)
            yield [[" ".join(_taken(pool, s + r * 4, width)) for r in rows] for s in starts]
        for last in _LAST_WORDS:
            yield [[*_taken(pool, s, s % 3 + 2), *[last] * 3] for s in starts]


def _ends_well(record: RunRecord) -> bool:
    return record.ending is RunEnding.EXIT and not record.code and bool(record.stdout.strip())


def _typed(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _run_on(inputs: Sequence[Sequence[str]], program: Program, build: Build) -> list[RunRecord]:
    requests = [RunRequest(stdin=_typed(lines).encode()) for lines in inputs]
    return program.run(build, requests, stop_after=StopAfter(len(requests), len(requests)))


def _shortest_input(lines: Sequence[str], full: RunRecord, program: Program, build: Build) -> str:
    """The lines that the program reads. One that reads to the end is given a few."""
    runs = _run_on([lines[:count] for count in range(len(lines))], program, build)
    needed = len(runs)
    while needed and _ends_well(runs[needed - 1]) and runs[needed - 1].stdout == full.stdout:
        needed -= 1
    if needed >= _MOST_LINES - 1 and _ends_well(runs[3]):
        needed = 3
    return _typed(lines[:needed])
