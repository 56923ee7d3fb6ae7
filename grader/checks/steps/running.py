"""Running the cases of steps checks, and what each step did."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.cases import seed_of
from grader.checks.harnessed.running import answers, run_each
from grader.checks.steps.config import Case
from grader.languages.units import StepsHarness
from grader.running.program import Program
from grader.running.supervisor import RunRecord, RunRequest
from grader.running.values import encode_line
from grader.text import decode_output


@dataclass(frozen=True)
class Raised:
    types: Sequence[str]
    message: str
    place: str


@dataclass(frozen=True)
class Done:
    """What came of one step."""

    printed: str
    value: Any = None
    shown: str | None = None
    raised: Raised | None = None


class Cases:
    """Cases that are built together. Each goes by its position, as text."""

    def __init__(self, cases: Sequence[Case], program: Program) -> None:
        self.program = program
        self.by_key = {str(index): case for index, case in enumerate(cases)}
        fragments = tuple(tuple(step.fragment for step in case.steps) for case in cases)
        self.build = program.build(harness=StepsHarness(fragments))

    def run(self, keys: Sequence[str]) -> dict[str, RunRecord]:
        """Those that did not compile have no record."""
        requests = {key: self._request(key) for key in keys if key not in self.build.unbuilt}
        return run_each(self.program, self.build, requests)

    def _request(self, key: str) -> RunRequest:
        case = self.by_key[key]
        calls = f"{encode_line([int(key)])}\n".encode()
        seed = seed_of(case.name)
        return RunRequest(seed, stdin=case.stdin.encode(), calls=calls, case=case.name)


def steps_done(record: RunRecord) -> list[Done]:
    done, start = [], 0
    for answer in answers(record):
        match answer:
            case [str(word), int(end), *rest]:
                printed = decode_output(record.stdout[start:end]).replace("\r\n", "\n")
                start = end
            case _:
                continue
        match word, rest:
            case "done", []:
                done.append(Done(printed))
            case "value", [value, shown]:
                done.append(Done(printed, value, shown if isinstance(shown, str) else None))
            case "raised", [[_, *_] as types, message, place]:
                raised = Raised(list(map(str, types)), str(message), str(place))
                done.append(Done(printed, raised=raised))
    return done
