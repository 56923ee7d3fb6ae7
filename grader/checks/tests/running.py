"""Running the tests of one file, and what became of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from grader.checks.cases import seed_of
from grader.checks.harnessed.running import answers, run_each, settle
from grader.checks.tests.selecting import fits
from grader.languages.base import Build
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord, RunRequest
from grader.running.values import encode_line

NO_TEST = "(?!)"
_RESUMPTIONS = 3
_FEW = 20


@dataclass(frozen=True)
class Result:
    """What a framework said of a test. languages/units.py has the fields."""

    status: str
    assertion: str = ""
    explanation: str = ""
    line: int = 0
    place: str = ""


class Suite:
    """One test file, built with one program."""

    def __init__(self, program: Program, build: Build, runs_together: bool) -> None:
        self.program = program
        self.build = build
        self._runs_together = runs_together
        # The aliases of each test, by its name.
        self.tests: dict[str, list[str]] = {}
        # The run that was to list them.
        self.listing = RunRecord(RunEnding.CUT)
        # The run in which each test was made, and the result that counts.
        self.records: dict[str, RunRecord] = {}
        self.results: dict[str, Result] = {}

    def survey(self, patterns: Sequence[str]) -> None:
        """Learn what tests there are. A framework may run those of each pattern as it goes."""
        if not self._runs_together:
            self._list([_request("list", NO_TEST)])
            return
        pending = list(dict.fromkeys(patterns))
        # After a crash the rest go on together, if they are too many to run one by one.
        for _ in range(_RESUMPTIONS):
            self._list([replace(_request("list", pattern), function=0) for pattern in pending])
            left = ([n for n in self.selected(p) if n not in self.records] for p in pending)
            pending = ["|".join(map(re.escape, names)) for names in left if len(names) > _FEW]
            if not pending:
                break

    def _list(self, requests: Sequence[RunRequest]) -> None:
        numbered = {str(index): request for index, request in enumerate(requests)}
        records = list(run_each(self.program, self.build, numbered).values())
        if not self.tests:
            self.listing = records[0]
        for record in records:
            for answer in answers(record):
                match answer:
                    case ["test", str(name), list(aliases)]:
                        self.tests.setdefault(name, list(map(str, aliases)))
            for name, result in _results(record).items():
                if name not in self.records or self.passes(name):
                    self._keep(name, record, result)

    @property
    def has_listed(self) -> bool:
        """Whether the file was loaded to its end, so that an empty list is its own doing."""
        return ["listed"] in answers(self.listing)

    def selected(self, pattern: str) -> list[str]:
        return [name for name, aliases in self.tests.items() if fits(pattern, name, aliases)]

    def run(self, names: Sequence[str]) -> dict[str, RunRecord]:
        """Each alone."""
        requests = {name: _request("run", name, case=name) for name in names}
        records = run_each(self.program, self.build, requests)
        for name, record in records.items():
            self._keep(name, record, _results(record).get(name))
        return records

    def run_the_rest(self, names: Sequence[str]) -> None:
        self.run([name for name in names if name not in self.records])

    def settle(self, names: Sequence[str], each_counts: bool) -> None:
        settle(names, self.records, self.run, lambda name: not self.passes(name), each_counts)

    def passes(self, name: str) -> bool:
        return name in self.results and self.results[name].status == "passed"

    def _keep(self, name: str, record: RunRecord, result: Result | None) -> None:
        self.results.pop(name, None)
        if result:
            self.results[name] = result
            # Whatever ended the run came after this test had its answer.
            record = replace(record, ending=RunEnding.EXIT)
        self.records[name] = record


def _request(verb: str, subject: str, case: str = "") -> RunRequest:
    calls = f"{encode_line([verb, subject])}\n".encode()
    return RunRequest(seed_of(case), calls=calls, case=case)


def _results(record: RunRecord) -> dict[str, Result | None]:
    """None for a test that was started and never reported."""
    found: dict[str, Any] = {}
    for answer in answers(record):
        match answer:
            case ["start", str(name)] if not found.get(name) or found[name].status == "passed":
                found[name] = None
            case ["result", str(name), str(status), str(assertion), str(said), int(line), str(at)]:
                if not found.get(name) or found[name].status == "passed":
                    found[name] = Result(status, assertion, said, line, at)
    return found
