"""Plain words for a program that did not build, or did not end well."""

import re
import signal
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from grader.checks.base import Judgement
from grader.model import Check, Location, Status, Verdict
from grader.text import decode_output, one_line, plural, points, shorten
from grader.toolchains.base import Build, Remark
from grader.toolchains.trials import Facts
from grader.toolchains.workbench import Workbench

_SIGNALS = {
    signal.SIGSEGV: "it used memory that is not its own, often by an index outside an array",
    signal.SIGBUS: "it used memory that is not its own, often by an index outside an array",
    signal.SIGFPE: "it divided by zero, or took a remainder by zero",
    signal.SIGABRT: "it was aborted, as by a failed assert or by damaged memory",
    signal.SIGILL: "it ran off the end of a function that should return a value",
    signal.SIGKILL: "it was killed",
}
_THROWN = re.compile(r"(?:an instance of '|exception of type )([\w:]+)(?:'\s+what\(\): +(.*))?")
# What g++ and clang put in an uninitialised int, give or take the sums done on it.
_FILL = re.compile(r"-1684\d{4}\b|-143165\d{4}\b")


@dataclass(frozen=True)
class Trouble:
    mistake: str
    title: str
    # Follows a subject: "Your program " + what.
    what: str
    location: Location | None = None


def trouble_in(facts: Facts, build: Build, bench: Workbench, input_spent: bool) -> Trouble | None:
    """What went wrong, unless the program just ended."""
    limits = bench.limits
    if facts.ending in ("exit", "finished"):
        return None
    if facts.ending == "end-of-input" or (input_spent and facts.ending in ("cpu", "flood")):
        what = "kept waiting for input after all of the input had been read, and never finished."
        return Trouble("waits-for-input", "Waits for input", what)
    if facts.ending in ("crash", "exception", "outside-array"):
        what = f"crashed: {_why_crashed(facts)}"
        place = place_of(facts, build)
        if place and facts.ending == "exception":
            what += f" ({one_line(place.file)}, line {place.line})"
        return Trouble("crash", "Crashes", f"{what}.", place)
    seconds = f"{points(limits.cpu_seconds)} s"
    known = {
        "cpu": (
            "endless-loop",
            f"was still running after {seconds} of processor time. Look for an endless loop.",
        ),
        "cut": ("endless-loop", "was stopped early, as it had run without end in another case."),
        "flood": (
            "endless-output",
            f"printed more than {limits.output_kb:,} KB. Look for an endless loop that prints.",
        ),
        "wall": (
            "never-finishes",
            f"had not finished after {points(limits.wall_seconds)} s by the clock, on two tries, "
            "though it was not computing. It seems to be waiting for something.",
        ),
        "stopped": ("never-finishes", "stopped itself and never went on."),
        "stack": (
            "stack-overflow",
            "crashed: it ran out of stack. Look for endless recursion or a huge local array.",
        ),
        "memory": ("out-of-memory", f"ran out of memory; the limit is {limits.memory_mb} MB."),
        "disk": ("too-many-files", f"wrote too much to files; the limit is {limits.disk_mb} MB."),
        "processes": (
            "too-many-processes",
            f"started more than {plural(limits.processes, 'process', 'processes')}.",
        ),
        "undefined": (
            "undefined-helper",
            f"needs {one_line(facts.detail)}, which is declared but never defined.",
        ),
    }
    mistake, what = known.get(facts.ending, known["cpu"])
    return Trouble(mistake, mistake.replace("-", " ").capitalize(), what)


def _why_crashed(facts: Facts) -> str:
    said = decode_output(facts.stderr)
    if facts.ending == "exception":
        return shorten(one_line(said.strip().rpartition("\n")[2]), 200).rstrip(".")
    thrown = _THROWN.search(said)
    if thrown:
        detail = f" ({shorten(one_line(thrown[2]), 160)})" if thrown[2] else ""
        return f"it threw {shorten(thrown[1], 60)}{detail}, and nothing caught it"
    reasons: dict[int, str] = {int(number): reason for number, reason in _SIGNALS.items()}
    return reasons.get(facts.code, f"it was ended by signal {facts.code}")


def place_of(facts: Facts, build: Build) -> Location | None:
    file, _, line = facts.detail.removeprefix("./").rpartition(":")
    known = file in build.names and line.isdecimal()
    return Location(build.names[file], int(line)) if known else None


def not_built(checks: Sequence[Check], error: Remark, language: str) -> Judgement:
    fault = "has a syntax error" if language == "python" else "does not compile"
    verdict = Verdict(
        Status.SKIPPED,
        message=f"Your program {fault}, so this could not be judged.\n{error.message}",
        mistake="does-not-compile",
        mistake_title=f"The program {fault}",
        locations=(error.location,) if error.location else (),
    )
    return Judgement({check.id: verdict for check in checks}, [], [f"The program {fault}."])


def suspects(bench: Workbench, build: Build, runs: Iterable[Facts], failed: bool) -> list[Remark]:
    """Undefined behaviour that may explain a wrong result. It never decides one."""
    found = list(build.warnings)
    if bench.language == "python":
        return found
    for place in dict.fromkeys(filter(None, (place_of(facts, build) for facts in runs))):
        where = f"{one_line(place.file)}, line {place.line}"
        found.append(Remark(f"An index is outside its array ({where}).", place))
    if failed:
        from grader.syntax import uninitialised_reads

        for path, text in bench.sources.items():
            for name, line in uninitialised_reads(text, bench.language):
                if not any(remark.message.startswith(f"'{name}") for remark in found):
                    said = f"'{name}' is used before it is given a value"
                    found.append(
                        Remark(f"{said} ({one_line(path)}, line {line}).", Location(path, line))
                    )
    return found


def with_causes(verdict: Verdict, causes: Sequence[Remark]) -> Verdict:
    if verdict.status is not Status.FAILED:
        return verdict
    shown = verdict.message + "".join(row.text for row in verdict.diff)
    lines = [f"A likely cause: {cause.message}" for cause in causes[:2]]
    if _FILL.search(shown) and not any("given a value" in line for line in lines):
        lines.append("A likely cause: such a number comes from a variable never given a value.")
    places = [cause.location for cause in causes[:2] if cause.location]
    return replace(
        verdict,
        message="\n".join([verdict.message, *lines]),
        locations=tuple(dict.fromkeys([*verdict.locations, *places])),
    )
