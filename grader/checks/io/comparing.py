"""Holding one run to all that its case expects."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.io import differences
from grader.checks.io.checker import objection
from grader.checks.io.config import NONZERO, Case, Expected
from grader.checks.io.dialogue import fault_in_dialogue, transcript
from grader.checks.io.faults import Fault
from grader.checks.io.matching import PATTERN_SECONDS, PatternTooSlow, holds, matches
from grader.checks.io.prompts import Piece, pieces_of, text_of
from grader.languages.base import Build
from grader.running.failures import Trouble, trouble_in
from grader.running.program import Program
from grader.running.supervisor import AT_END, RunEnding, RunRecord
from grader.text import one_line, shorten


def build_for(case: Case, program: Program) -> Build:
    return program.build(driver=case.driver) if case.driver else program.build()


def trouble_of(case: Case, record: RunRecord, program: Program) -> Trouble | None:
    if case.dialogue and record.ending is RunEnding.END_OF_INPUT:
        return None
    spent = any(read.line == AT_END for read in record.reads)
    return trouble_in(record, build_for(case, program), program, spent)


def fault_in(case: Case, record: RunRecord, program: Program) -> Fault | None:
    is_exact = not (case.dialogue or case.checker) and _is_exactly(case.stdout, record.stdout, case)
    trouble = trouble_of(case, record, program)
    # Telling prompts from answers is most of the work, and the very bytes expected need none.
    pieces = pieces_of(record, case) if trouble or not is_exact else [Piece(text_of(record.stdout))]
    try:
        if case.dialogue and (fault := fault_in_dialogue(case, record)):
            return fault
        if trouble:
            shown = [Piece(transcript(case, record))] if case.dialogue else pieces
            message = f"Your program {trouble.what}"
            return Fault(
                message, trouble.mistake, trouble.title, trouble.location, shown, case.stdout
            )
        return (
            _in_output(case, record, pieces) or _in_ending(case, record) or _in_files(case, record)
        )
    except PatternTooSlow:
        program.repeatable = False
        limit = f"could not be matched with the pattern within {PATTERN_SECONDS:g} s"
        return Fault(
            f"The output {limit}. Print only what the assignment asks for.",
            pieces=pieces,
            doubt=f"In case {case.name}, the output {limit}, so it was counted as wrong.",
        )


def _is_exactly(expected: Expected | None, data: bytes, case: Case) -> bool:
    return expected is not None and case.matching.mode != "regex" and data == expected.data


def agrees(expected: Expected, data: bytes, pieces: Sequence[Piece], case: Case) -> bool:
    matching = case.matching
    if _is_exactly(expected, data, case):
        return True
    is_plain = not (matching.ignore_prompts or matching.only_lines_with or matching.any_order)
    if expected.text is None or (matching.mode == "bytes" and is_plain):
        return False
    return matches(expected.text, pieces, matching)


def _in_output(case: Case, record: RunRecord, pieces: Sequence[Piece]) -> Fault | None:
    if case.checker:
        return objection(case.checker, case, record, pieces)
    if case.stdout is None or agrees(case.stdout, record.stdout, pieces, case):
        return None
    misdirected = [*pieces, Piece(text_of(record.stderr))]
    if record.stderr.strip() and agrees(case.stdout, record.stderr, misdirected, case):
        message = "Your answer went to standard error. Print it to standard output instead."
        return Fault(
            message, "answer-on-stderr", "Prints to standard error", None, pieces, case.stdout
        )
    return differences.explain(None, case.stdout, record.stdout, pieces, case.matching)


def _in_ending(case: Case, record: RunRecord) -> Fault | None:
    if case.stderr is not None and not holds(case.stderr, text_of(record.stderr), case.matching):
        wanted = f'Your program should print "{shorten(one_line(case.stderr.strip()), 200)}"'
        if holds(case.stderr, text_of(record.stdout), case.matching):
            message = f"{wanted} to standard error, but it went to standard output."
            return Fault(message, "error-on-stdout", "Prints an error to standard output")
        said = shorten(one_line(text_of(record.stderr).strip()), 200)
        there = f'There it printed "{said}".' if said else "It printed nothing there."
        return Fault(
            f"{wanted} to standard error. {there}", "error-message", "Lacks the error message"
        )
    if case.exit_status is None:
        return None
    wanted = "anything but 0" if case.exit_status == NONZERO else str(case.exit_status)
    if record.ending is not RunEnding.EXIT:
        message = f"Your program waited for more input. It should end, with status {wanted}."
    elif has_status(case, record.code):
        return None
    else:
        message = f"Your program ended with status {record.code}; it should be {wanted}."
    return Fault(message, "exit-status", "Ends with the wrong status")


def has_status(case: Case, code: int) -> bool:
    return case.exit_status in (None, code) or (case.exit_status == NONZERO and code != 0)


def _in_files(case: Case, record: RunRecord) -> Fault | None:
    for name, expected in case.files_out.items():
        if name not in record.files:
            message = f"Your program should write a file named {one_line(name)}, and did not."
            message += " Spell the name exactly, capitals included."
            return Fault(message, "missing-file", f"Does not write {one_line(name)}")
        data = record.files[name]
        written = [Piece(text_of(data))]
        if expected and not case.checker and not agrees(expected, data, written, case):
            no_prompts = replace(case.matching, ignore_prompts=False)
            return differences.explain(one_line(name), expected, data, written, no_prompts)
    return None
