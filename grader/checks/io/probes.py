"""Fresh cases for `audit`, made by varying a spec's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.checks.authorable import (
    FIRST_FRESH_SEED,
)
from grader.checks.inline import inline
from grader.checks.io.config import Case, Config
from grader.checks.io.judge import fault_in
from grader.checks.io.matching import expectation, file_pieces, pieces_of
from grader.checks.io.running import can_share, run_cases
from grader.checks.varying import Variety
from grader.model import Check
from grader.running.program import Program
from grader.running.supervisor import (
    RunEnding,
    RunRecord,
)

_IO_CASES = 500
# A case with arguments or files needs a sandbox to itself.
_IO_CASES_APART = 100
_BATCH = 40


def _run_cases(cases: Sequence[Case], program: Program) -> Iterator[RunRecord]:
    """A few at a time, so that the first difference ends the work."""
    step = _BATCH if can_share(cases, program) else 1
    for start in range(0, len(cases), step):
        yield from run_cases(cases[start : start + step], program)


@dataclass(frozen=True)
class IoProbe:
    cases: tuple[Case, ...]

    @property
    def size(self) -> int:
        return len(self.cases)

    def difference(self, program: Program) -> str | None:
        for case, record in zip(self.cases, _run_cases(self.cases, program), strict=True):
            if fault_in(case, record, program.build(), program):
                return _describe(case)
        return None


def _describe(case: Case) -> str:
    parts = {"stdin": case.stdin, "args": case.arguments, "files": case.files, "draws": case.draws}
    return inline({key: value for key, value in parts.items() if value})


def io_probe(checks: Sequence[Check], program: Program) -> IoProbe:
    variety = Variety(program.sources, program.language, "io")
    known = [(case, check.config) for check in checks for case in check.config.cases]
    typed = [case.stdin for case, _ in known]
    for case, _ in known:
        variety.learn([case.stdin, *case.arguments, *case.files.values(), str(case.draws)])
    shared = can_share([case for case, _ in known], program)
    fresh: dict[str, tuple[Case, Config]] = {}
    for number in range(_IO_CASES if shared else _IO_CASES_APART):
        old, config = known[number % len(known)]
        variety.start_case()
        case = replace(
            old,
            draws=tuple(
                int(min(max(variety.number(d), old.span[0]), old.span[1])) for d in old.draws
            ),
            stdin=variety.lines(old.stdin, typed),
            arguments=variety.arguments(old.arguments),
            files={name: variety.lines(text, [text]) for name, text in old.files.items()},
            seed=FIRST_FRESH_SEED + number,
        )
        # With no input at all, only the seed can vary.
        key = _describe(case) if old.stdin or old.arguments else str(number)
        fresh[key + repr(case.matching)] = case, config
    cases, configs = zip(
        *sorted(fresh.values(), key=lambda row: len(_describe(row[0]))), strict=True
    )
    usable = []
    for case, config, record in zip(cases, configs, _run_cases(cases, program), strict=True):
        if record.ending is RunEnding.EXIT and set(record.files) == set(case.files_out):
            usable.append(_expecting(case, record, config))
    return IoProbe(tuple(usable))


def _expecting(case: Case, record: RunRecord, config: Config) -> Case:
    """A case that asks for what the solution did, as strictly as the check's own cases do."""
    # A line that no check looks at is a gap, so every line is compared.
    matching = replace(case.matching, only_lines_with=())
    if matching.mode == "regex":
        matching = replace(matching, mode="tolerant")
    prints = any(other.stdout is not None for other in config.cases)
    exits = any(other.exit_status is not None for other in config.cases)
    return replace(
        case,
        matching=matching,
        stdout=expectation(pieces_of(record), matching) if prints else None,
        exit_status=record.code if exits and (record.code or case.exit_status == 0) else None,
        files_out={n: expectation(file_pieces(d), matching) for n, d in record.files.items()},
    )
