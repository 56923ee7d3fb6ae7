"""The verdicts of io checks, and the replay of a case."""

import contextlib
import functools
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader import diff
from grader.checks.base import Judgement, Replay
from grader.checks.causes import not_built, suspects, with_causes
from grader.checks.io.config import Case, Config, Matching
from grader.checks.io.matching import (
    Piece,
    answers_only,
    file_pieces,
    line_key,
    matches,
    pieces_of,
    whole,
)
from grader.checks.io.running import run_cases
from grader.checks.io.steering import resteered
from grader.languages.base import Build
from grader.model import Check, DiffLine, Location, Status, Verdict
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.running.supervisor import AT_END, RunEnding, RunRecord
from grader.text import listed, one_line, plural, shorten

_INPUT_LINES_SHOWN = 12


@dataclass(frozen=True)
class _Fault:
    message: str
    rows: Sequence[DiffLine] = ()
    mistake: str | None = None
    title: str | None = None
    location: Location | None = None


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    build = program.build()
    if build.error:
        return not_built(checks, build.error, program.language)
    judgement = Judgement(notes=list(build.notes))
    cases, runs = _play(checks, build, program)
    remaining = zip(cases, runs, strict=True)
    for check in checks:
        failures = []
        pairs = [next(remaining) for _ in check.config.cases]
        chosen, own = [case for case, _ in pairs], [record for _, record in pairs]
        if {record.ending for record in own} - {RunEnding.EXIT} == {RunEnding.CUT}:
            # It was another check's hang that cut these short.
            own = run_cases(chosen, program)
        for case, record in zip(chosen, own, strict=True):
            fault = fault_in(case, record, build, program)
            if fault:
                failures.append((record.ending is RunEnding.CUT, case, fault))
            elif record.code and case.exit_status is None:
                judgement.notes.append(f"Your program ended with status {record.code}, not 0.")
        judgement.verdicts[check.id] = _verdict(check.config, failures)
    failed = any(verdict.status is Status.FAILED for verdict in judgement.verdicts.values())
    causes = suspects(program, build, runs, failed)
    judgement.notes += [cause.message for cause in causes]
    judgement.verdicts = {id: with_causes(v, causes) for id, v in judgement.verdicts.items()}
    return judgement


def _play(
    checks: Sequence[Check], build: Build, program: Program
) -> tuple[list[Case], list[RunRecord]]:
    """Every case, steered to suit the program, and its run."""
    cases = [case for check in checks for case in check.config.cases]
    run = functools.partial(run_cases, program=program)
    runs = run(cases)
    steered = resteered(cases, runs, run, lambda c, record: not fault_in(c, record, build, program))
    return steered, runs if steered == cases else run(steered)


def _verdict(config: Config, failures: Sequence[tuple[bool, Case, _Fault]]) -> Verdict:
    if not failures:
        return Verdict.passed()
    _, case, fault = min(
        failures, key=lambda row: (row[0], len(row[1].stdin + (row[1].stdout or "")))
    )
    lines = [fault.message, *_given(case, _INPUT_LINES_SHOWN)]
    if len(config.cases) > 1:
        lines.append(f"Wrong in {len(failures)} of {plural(len(config.cases), 'case')}.")
    return Verdict(
        Status.FAILED,
        fraction=config.partial_credit * (1 - len(failures) / len(config.cases)),
        message="\n".join(lines),
        mistake=fault.mistake,
        mistake_title=fault.title,
        locations=(fault.location,) if fault.location else (),
        diff=diff.excerpt(fault.rows),
        case=case.name,
    )


def _given(case: Case, most: int) -> list[str]:
    """All that the program was given."""

    def block(label: str, text: str) -> list[str]:
        lines = [shorten(one_line(line), 40 * most) or "(blank line)" for line in text.splitlines()]
        if len(lines) <= 1:
            return [f"{label}: {''.join(lines) or '(empty)'}"]
        more = [f"… and {plural(len(lines) - most, 'more line')}"] * (len(lines) > most)
        return [f"{label}:", *(f"  {line}" for line in [*lines[:most], *more])]

    shown = block("Input", case.stdin) if case.stdin or not case.arguments else []
    if case.arguments:
        shown.append(f"Arguments: {one_line(shlex.join(case.arguments))}")
    for name, text in case.files.items():
        shown += block(f"File {one_line(name)}", text)
    if case.draws:
        shown.append(f"Random values: {', '.join(map(str, case.draws))}")
    return shown


def fault_in(case: Case, record: RunRecord, build: Build, program: Program) -> _Fault | None:
    pieces = pieces_of(record)
    spent = any(read.line == AT_END for read in record.reads)
    trouble = trouble_in(record, build, program, spent)
    if trouble:
        rows = _rows(case.stdout, pieces, case.matching)
        message = f"Your program {trouble.what}"
        return _Fault(message, rows, trouble.mistake, trouble.title, trouble.location)
    if case.stdout is not None and not matches(case.stdout, pieces, case.matching):
        return _Fault(
            _mismatch("The output", pieces, case), _rows(case.stdout, pieces, case.matching)
        )
    if case.exit_status not in (None, record.code):
        message = f"Your program ended with status {record.code}; it should be {case.exit_status}."
        return _Fault(message, (), "exit-status", "Ends with the wrong status")
    for name, expected in case.files_out.items():
        if name not in record.files:
            message = f"Your program should write a file named {one_line(name)}, and did not."
            message += " Spell the name exactly, capitals included."
            return _Fault(message, (), "missing-file", f"Does not write {one_line(name)}")
        written = file_pieces(record.files[name])
        if not matches(expected or "", written, case.matching):
            rows = _rows(expected, written, case.matching)
            return _Fault(_mismatch(f"The file {one_line(name)}", written, case), rows)
    return None


def _mismatch(subject: str, pieces: Sequence[Piece], case: Case) -> str:
    if not whole(pieces).strip():
        return f"{subject} is empty."
    how = {
        "exact": "It must match exactly, in spaces, capitals and punctuation.",
        "numeric": f"Numbers may be off by {case.matching.tolerance:g}.",
        "regex": "It must fit the pattern marked '-'.",
    }
    said = [f"{subject} is not as expected.", how.get(case.matching.mode)]
    if phrases := [f'"{one_line(phrase)}"' for phrase in case.matching.only_lines_with]:
        said.append(f"Only the lines with {listed(phrases, 'or')} are compared here.")
    return " ".join(filter(None, said))


def _rows(expected: str | None, pieces: Sequence[Piece], matching: Matching) -> list[DiffLine]:
    """The diff with prompts or without, whichever shows fewer differences."""
    if expected is None:
        return [diff.context(n, line) for n, line in enumerate(_lines(whole(pieces))[:2000], 1)]
    texts = [*[answers_only(pieces)] * matching.ignore_prompts, whole(pieces)]
    right = matches(expected, pieces, matching)
    for rules in (matching, replace(matching, mode="exact")):
        key = functools.partial(line_key, rules)
        diffs = [diff.compare(_wanted(expected, t, matching), _lines(t), key) for t in texts]
        diffs.sort(key=lambda rows: sum(row.mark != " " for row in rows))
        # Output that is wrong is never shown with no difference marked.
        for rows in diffs:
            if right or any(row.mark != " " for row in rows):
                return rows
    return diffs[0]


def _wanted(expected: str, actual: str, matching: Matching) -> list[str]:
    """The expected lines, with the program's own in place of each that it already satisfies."""
    wanted = _lines(expected)
    if matching.mode in ("regex", "numeric"):
        for index, (want, got) in enumerate(zip(wanted, _lines(actual), strict=False)):
            # One line of a pattern need not be a pattern by itself.
            with contextlib.suppress(re.error):
                wanted[index] = got if matches(want, [Piece(got)], matching) else want
    return wanted


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def case_names(check: Check) -> list[str]:
    return [case.name for case in check.config.cases]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    found = [case for c in checks for case in c.config.cases if case.name == name]
    if not found:
        return None
    case, build = found[0], program.build()
    if build.error:
        return Replay(name, case.about, (), (build.error.message,))
    if case.draws:
        case = next(steered for steered in _play(checks, build, program)[0] if steered.name == name)
    record = run_cases([case], program)[0]
    fault = fault_in(case, record, build, program)
    pieces = pieces_of(record)
    rows = fault.rows if fault and fault.rows else _rows(None, pieces, case.matching)
    about = "\n".join(filter(None, [case.about, *_given(case, 10_000)]))
    return Replay(name, about, tuple(rows), (fault.message,) if fault else ())
