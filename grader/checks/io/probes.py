"""Fresh cases for `audit`, made by varying a spec's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.checks.authorable import FIRST_FRESH_SEED
from grader.checks.inline import inline
from grader.checks.io.comparing import fault_in, trouble_of
from grader.checks.io.config import Case, Config, Expected, Step, is_binary
from grader.checks.io.matching import expectation, holds
from grader.checks.io.prompts import Piece, pieces_of, text_of
from grader.checks.io.running import can_share, run_cases
from grader.checks.varying import Variety
from grader.model import Check
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord
from grader.text import shorten

_CASES = 500
# A case with arguments or files needs a sandbox to itself.
_CASES_APART = 100
_BATCH = 40
# Larger data is used as it is.
_MOST_VARIED = 20_000


@dataclass(frozen=True)
class IoProbe:
    cases: tuple[Case, ...]

    @property
    def size(self) -> int:
        return len(self.cases)

    def difference(self, program: Program) -> str | None:
        for case, record in zip(self.cases, _run_cases(self.cases, program), strict=True):
            if fault_in(case, record, program):
                return shorten(_describe(case), 600)
        return None


def _share_a_start(cases: Sequence[Case], program: Program) -> bool:
    return can_share(cases, program) and not any(case.arguments for case in cases)


def _run_cases(cases: Sequence[Case], program: Program) -> Iterator[RunRecord]:
    """A few at a time, so that the first difference ends the work."""
    step = _BATCH if _share_a_start(cases, program) else 1
    for start in range(0, len(cases), step):
        yield from run_cases(cases[start : start + step], program)


def _describe(case: Case) -> str:
    files = {name: text_of(data) for name, data in case.files.items() if not is_binary(data)}
    parts = {
        "stdin": text_of(case.stdin),
        "args": case.arguments,
        "files": files,
        "draws": case.draws,
    }
    return inline({key: value for key, value in parts.items() if value})


def io_probe(checks: Sequence[Check], program: Program) -> IoProbe:
    variety = Variety(program.sources, program.language, "io")
    known = [(case, check.config) for check in checks for case in check.config.cases]
    typed = [text_of(case.stdin) for case, _ in known if _can_vary(case.stdin)]
    for case, _ in known:
        texts = (text_of(data) for data in (case.stdin, *case.files.values()) if _can_vary(data))
        variety.learn([*texts, *case.arguments, str(case.draws)])
    shared = _share_a_start([case for case, _ in known], program)
    fresh: dict[str, tuple[Case, Config]] = {}
    for number in range(_CASES if shared else _CASES_APART):
        old, config = known[number % len(known)]
        case = replace(_varied(old, variety, typed), seed=FIRST_FRESH_SEED + number)
        # With no input at all, only the seed can vary.
        key = _describe(case) if old.stdin or old.arguments else str(number)
        fresh[key + repr((case.matching, case.driver, case.files))] = case, config
    rows = sorted(fresh.values(), key=lambda row: (repr(row[0].driver), len(_describe(row[0]))))
    runs = _run_cases([case for case, _ in rows], program)
    usable = (
        _expecting(case, record, config)
        for (case, config), record in zip(rows, runs, strict=True)
        if not trouble_of(case, record, program) and set(case.files_out) <= set(record.files)
    )
    return IoProbe(tuple(usable))


def _can_vary(data: bytes) -> bool:
    return len(data) <= _MOST_VARIED and not is_binary(data)


def _varied(old: Case, variety: Variety, typed: Sequence[str]) -> Case:
    def lines(data: bytes, others: Sequence[str]) -> bytes:
        if not _can_vary(data):
            return data
        return variety.lines(text_of(data), others or [text_of(data)]).encode()

    variety.start_case()
    low, high = old.span
    return replace(
        old,
        draws=tuple(int(min(max(variety.number(draw), low), high)) for draw in old.draws),
        stdin=lines(old.stdin, typed),
        arguments=variety.arguments(old.arguments),
        files={name: lines(data, ()) for name, data in old.files.items()},
        # A step that asks nothing still lets the program be stopped while it waits.
        dialogue=(Step(),) if old.dialogue else (),
    )


def _expecting(case: Case, record: RunRecord, config: Config) -> Case:
    """A case that asks for what the solution did, as strictly as the check's own cases do."""
    # A line that no check looks at is a gap, so every line is compared.
    matching = replace(case.matching, only_lines_with=())
    if matching.mode == "regex":
        matching = replace(matching, mode="tolerant")

    def expected(data: bytes, pieces: Sequence[Piece]) -> Expected:
        return Expected(data, None if is_binary(data) else expectation(pieces, matching))

    prints = any(other.stdout or other.dialogue or other.checker for other in config.cases)
    exits = any(other.exit_status is not None for other in config.cases)
    tells = exits and record.ending is RunEnding.EXIT and (record.code or case.exit_status == 0)
    complains = case.stderr and holds(case.stderr, text_of(record.stderr), matching)
    written = {name: record.files[name] for name in case.files_out}
    return replace(
        case,
        matching=matching,
        stdout=expected(record.stdout, pieces_of(record, case)) if prints else None,
        stderr=case.stderr if complains else None,
        exit_status=record.code if tells else None,
        files_out={name: expected(data, [Piece(text_of(data))]) for name, data in written.items()},
        # A fresh input may be one that the checker was not written for.
        checker=None,
    )
