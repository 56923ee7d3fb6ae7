"""Plain words for a program that did not end well."""

import signal
from dataclasses import dataclass

from grader.languages.base import Build
from grader.model import Location
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord
from grader.text import decode_output, one_line, plural, points, shorten

_SIGNALS = {
    signal.SIGSEGV: "it used memory that is not its own, often by a bad index or pointer",
    signal.SIGBUS: "it used memory that is not its own, often by a bad index or pointer",
    signal.SIGFPE: "it divided by zero, or took a remainder by zero",
    signal.SIGABRT: "it was aborted, as by a failed assert or by damaged memory",
    signal.SIGILL: "it ran off the end of a function that should return a value",
    signal.SIGKILL: "it was killed",
}


@dataclass(frozen=True)
class Trouble:
    mistake: str
    title: str
    # Follows a subject: "Your program " + what.
    what: str
    location: Location | None = None


def trouble_in(
    record: RunRecord, build: Build, program: Program, input_spent: bool
) -> Trouble | None:
    """What went wrong, unless the program just ended."""
    limits = program.limits
    if record.ending in (RunEnding.EXIT, RunEnding.FINISHED):
        return None
    if record.ending is RunEnding.END_OF_INPUT or (
        input_spent and record.ending in (RunEnding.CPU, RunEnding.FLOOD)
    ):
        what = "kept waiting for input after all of the input had been read, and never finished"
        place = place_of(record, build) if record.ending is RunEnding.END_OF_INPUT else None
        return Trouble("waits-for-input", "Waits for input", f"{what}{_at(place)}.", place)
    if record.ending in (RunEnding.CRASH, RunEnding.EXCEPTION, RunEnding.OUTSIDE_ARRAY):
        what = f"crashed: {_why_crashed(record, program)}"
        place = place_of(record, build)
        if record.ending is RunEnding.EXCEPTION:
            what += _at(place)
        return Trouble("crash", "Crashes", f"{what}.", place)
    # In a native program, the detail is a stray index, and not where the run ended.
    is_native = "undefined-behaviour" in program.language.features
    is_placed = record.ending in (RunEnding.STACK, RunEnding.MEMORY) and not is_native
    place = place_of(record, build) if is_placed else None
    deep = "endless recursion or a huge local array" if is_native else "recursion that never ends"
    seconds = f"{points(limits.cpu_seconds)} s"
    known = {
        RunEnding.CPU: (
            "endless-loop",
            f"was still running after {seconds} of processor time. Look for an endless loop.",
        ),
        RunEnding.CUT: (
            "endless-loop",
            "was stopped early, as it had run without end in another case.",
        ),
        RunEnding.FLOOD: (
            "endless-output",
            f"printed more than {limits.output_kb:,} KB. Look for an endless loop that prints.",
        ),
        RunEnding.WALL: (
            "never-finishes",
            f"had not finished after {points(limits.wall_seconds)} s by the clock, on two tries, "
            "though it was not computing. It seems to be waiting for something.",
        ),
        RunEnding.STOPPED: ("never-finishes", "stopped itself and never went on."),
        RunEnding.STACK: (
            "stack-overflow",
            f"crashed: it ran out of stack{_at(place)}. Look for {deep}.",
        ),
        RunEnding.MEMORY: (
            "out-of-memory",
            f"ran out of memory{_at(place)}; the limit is {limits.memory_mb} MB.",
        ),
        RunEnding.DISK: (
            "too-many-files",
            f"wrote too much to files; the limit is {limits.disk_mb} MB.",
        ),
        RunEnding.PROCESSES: (
            "too-many-processes",
            f"started more than {plural(limits.processes, 'process', 'processes')}.",
        ),
        RunEnding.UNDEFINED: (
            "undefined-helper",
            f"needs {one_line(record.detail)}, which is declared but never defined.",
        ),
    }
    mistake, what = known.get(record.ending, known[RunEnding.CPU])
    return Trouble(mistake, mistake.replace("-", " ").capitalize(), what, place)


def _at(place: Location | None) -> str:
    return f" ({one_line(place.file)}, line {place.line})" if place else ""


def _why_crashed(record: RunRecord, program: Program) -> str:
    said = decode_output(record.stderr)
    if reason := program.language.wording.crash_reason(said):
        return reason
    if record.ending is RunEnding.EXCEPTION:
        return shorten(one_line(said.strip().rpartition("\n")[2]), 200).rstrip(".")
    reasons: dict[int, str] = {int(number): reason for number, reason in _SIGNALS.items()}
    return reasons.get(record.code, f"it was ended by signal {record.code}")


def place_of(record: RunRecord, build: Build) -> Location | None:
    file, _, line = record.detail.removeprefix("./").rpartition(":")
    known = file in build.names and line.isdecimal()
    return Location(build.names[file], int(line)) if known else None
