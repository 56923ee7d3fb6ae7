"""Words for a case that went wrong, with the student's own line."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader import diff
from grader.checks.harnessed.running import answers
from grader.languages.base import Build, Remark
from grader.model import Check, DiffLine, Location, Status, Verdict
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.running.supervisor import AT_END, RunEnding, RunRecord
from grader.text import decode_output, listed, one_line, shorten, visible

_FUNCTIONS_NAMED = 3
_LINES_REPLAYED = 2000


@dataclass(frozen=True)
class Fault:
    message: str
    locations: tuple[Location, ...] = ()
    mistake: str | None = None
    title: str | None = None
    rows: Sequence[DiffLine] = ()

    def after(self, words: str) -> "Fault":
        return replace(self, message=f"{words}{self.message}")


def quoted(text: str, line: int) -> str:
    written = "".join(text.split("\n")[line - 1 : line]).strip()
    return f"    {line} | {shorten(one_line(written.expandtabs(4)), 200)}"


def at_own_line(message: str, place: str, build: Build, program: Program) -> Fault:
    """`place` is as a harness gives it, and is shown if it is in the student's files."""
    staged, _, line = place.removeprefix("./").rpartition(":")
    path = build.names.get(staged, "")
    if path not in program.sources or not line.isdecimal():
        return Fault(message)
    where = f"That happened in {one_line(path)}, line {line}:"
    shown = quoted(program.sources[path], int(line))
    return Fault(f"{message}\n{where}\n{shown}", (Location(path, int(line)),))


def with_functions(fault: Fault, code: Sequence[str], program: Program) -> Fault:
    """If the fault has no line of the student's, add those of the functions that `code` used."""
    # What crashed may be a destructor or an operator, which no line names.
    if fault.locations or fault.mistake in ("does-not-fit", "undefined-helper", "crash"):
        return fault
    every = [
        (function.name, Location(path, function.line))
        for path, text in program.sources.items()
        for function in program.language.syntax.functions(text)
    ]
    # There is no telling which of several functions of one name was used.
    counts = Counter(name for name, _ in every)
    defined = {name: place for name, place in every if counts[name] == 1}
    words = re.findall(r"\w+", "\n".join(reversed(code)))
    used = [word for word in dict.fromkeys(words) if word in defined][:_FUNCTIONS_NAMED]
    if not used:
        return fault
    named = (f"{name} ({one_line(defined[name].file)}, line {defined[name].line})" for name in used)
    message = f"{fault.message}\nIt uses your {listed(named)}."
    return replace(fault, message=message, locations=tuple(defined[name] for name in used))


def does_not_fit(reason: Remark, program: Program) -> Fault:
    return Fault(
        "does not compile with your code. Something that it uses is missing, or is not declared "
        f"as the assignment asks.\n{reason.message}",
        (reason.location,) if reason.location and reason.location.file in program.sources else (),
        "does-not-fit",
        "Something is missing or misdeclared",
    )


def not_provided(check: Check, library: str) -> Verdict:
    said = (
        f"The assignment is at fault: '{check.id}' imports {library}, which is not provided. "
        "Name it in the spec, under 'packages', 'supplied' or 'submit'."
    )
    return Verdict(Status.ERROR, message=said)


def unfinished(record: RunRecord, build: Build, program: Program) -> Fault:
    """Why a run gave no answer. It follows a subject, such as the test's name."""
    if record.ending is RunEnding.UNDEFINED and record.detail in build.unbuilt:
        return does_not_fit(build.unbuilt[record.detail], program)
    for answer in answers(record):
        if answer[0] == "unloadable" and len(answer) == 3:
            said = f"could not be run, as loading failed. {visible(str(answer[1]))}"
            fault = at_own_line(said, str(answer[2]), build, program)
            return replace(fault, mistake="does-not-load", title="Fails as it is loaded")
    spent = any(read.line == AT_END for read in record.reads)
    if trouble := trouble_in(record, build, program, spent):
        own = trouble.location and trouble.location.file in program.sources
        places = (trouble.location,) if trouble.location and own else ()
        return Fault(trouble.what, places, trouble.mistake, trouble.title)
    said = f"never finished, as your code ended the program, with status {record.code}."
    return Fault(said, (), "ends-the-program", "Ends the program")


def printed_rows(record: RunRecord) -> tuple[DiffLine, ...]:
    lines = decode_output(record.stdout).splitlines()[:_LINES_REPLAYED]
    return tuple(diff.context(number, line) for number, line in enumerate(lines, 1))


def error_output(record: RunRecord) -> list[str]:
    said = decode_output(record.stderr).strip()
    return [f"Standard error:\n{said}"] if said else []
