"""Running a harness so that a hang costs its own case, and reading what it answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from grader.languages.base import Build
from grader.running.hangs import CaseRunner
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord, RunRequest
from grader.running.values import decode_line

# How often the cases that were cut short get another turn, where each one earns points.
_TURNS_FOR_CREDIT = 3


def run_each(
    program: Program, build: Build, requests: Mapping[str, RunRequest]
) -> dict[str, RunRecord]:
    """A record for every request. The first has the whole of the limits."""
    found: list[RunRecord] = []
    pending = list(requests.values())
    while len(found) < len(pending):
        if sum(record.ending is RunEnding.WALL for record in found) > 1:
            found.append(RunRecord(RunEnding.CUT))
        else:
            found += CaseRunner(program, build).run(pending[len(found) :])
    return dict(zip(requests, found, strict=True))


def settle(
    keys: Sequence[str],
    records: dict[str, RunRecord],
    run: Callable[[Sequence[str]], Mapping[str, RunRecord]],
    has_failed: Callable[[str], bool],
    each_counts: bool,
) -> None:
    """Run again those of a check's cases that another's hang cut short, while it matters."""
    turns = _TURNS_FOR_CREDIT if each_counts else 0
    while cut := [k for k in keys if k in records and records[k].ending is RunEnding.CUT]:
        if turns <= 0 and any(has_failed(key) for key in keys if key not in cut):
            return
        records.update(run(cut))
        turns -= 1


def answers(record: RunRecord) -> Iterator[list[Any]]:
    """A line that a crash left unfinished is passed over."""
    for line in record.answers.decode(errors="replace").split("\n")[:-1]:
        if values := decode_line(line):
            yield values


def notes_in(records: Iterable[RunRecord]) -> list[str]:
    said = (answer for record in records for answer in answers(record))
    return list(dict.fromkeys(str(answer[-1]) for answer in said if answer[0] == "note"))
