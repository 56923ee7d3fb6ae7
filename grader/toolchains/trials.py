"""Running many trials of one build in one sandbox, through the supervisor in runtime/.

The plan is native 64-bit integers: five limits, then for each trial seven numbers followed by its
script, input and calls. Each trial is answered by a line of words and numbers, then four blobs.
"""

import itertools
import struct
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.errors import InternalError
from grader.model import Limits
from grader.sandbox import Command, Ending, Outcome, Sandbox
from grader.toolchains.base import Build

# A position in the generator's range out of 2**64, and a modulus and remainder to hit as well.
Draw = tuple[int, int, int]

_ENDINGS = {
    *("exit", "finished", "crash", "exception", "stack", "memory", "outside-array", "undefined"),
    *("cpu", "wall", "stopped", "flood", "starved", "end-of-input"),
}
_SANDBOX_ENDINGS = {
    Ending.CPU_LIMIT: "cpu",
    Ending.WALL_LIMIT: "wall",
    Ending.MEMORY_LIMIT: "memory",
    Ending.OUTPUT_LIMIT: "flood",
    Ending.DISK_LIMIT: "disk",
    Ending.PROCESS_LIMIT: "processes",
}
_SUPERVISOR_MB = 48
_CHANNEL_KB = 16 * 1024
_LIMITS_PER_TABLE = 20
# The supervisor waits again for as long as a trial is using up its processor time.
_WAITS_WHILE_COMPUTING = 5
_SIGKILL, _SIGSEGV = 9, 11


def scripted(index: int, count: int) -> Draw:
    """The draw that means choice `index` of `count`, whether by remainder or by scaling."""
    return (2 * index + 1) * 2**63 // count, count, index


@dataclass(frozen=True)
class Trial:
    # Draws past the end of the script come from this seed.
    seed: int = 0
    script: Sequence[Draw] = ()
    repeat_script: bool = False
    stdin: bytes = b""
    # The position of the function to call, or -1 to run the program.
    function: int = -1
    calls: bytes = b""
    # If set, every so-manyth call is made again to see whether it reads outside its arrays.
    guard_step: int = 0


@dataclass(frozen=True)
class Setting:
    """What all the trials of one start share."""

    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    collect: tuple[str, ...] = ()


@dataclass(frozen=True)
class Facts:
    """What happened in one trial."""

    ending: str
    # The exit status, or the signal's number.
    code: int = 0
    cpu_seconds: float = 0.0
    draws: int = 0
    seedings: int = 0
    changed_values: bool = False
    input_consumed: int = 0
    stdout: bytes = b""
    stderr: bytes = b""
    answers: bytes = b""
    # A place as "file:line", or the name of a function that was never defined.
    detail: str = ""
    # How many bytes had been printed at each read of the keyboard.
    reads: tuple[int, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Patience:
    """How many trials may hang, or flood, before the supervisor gives up on the rest."""

    timeouts: int = 1
    floods: int = 1


def run_trials(
    sandbox: Sandbox,
    build: Build,
    trials: Sequence[Trial],
    limits: Limits,
    patience: Patience,
    setting: Setting,
) -> list[Facts]:
    """The facts of the first trials: at least one, and all unless one of them ended badly."""
    units = sum(1 if trial.function < 0 else _LIMITS_PER_TABLE for trial in trials)
    outer = replace(
        limits,
        cpu_seconds=units * limits.cpu_seconds + 3,
        wall_seconds=(units + _WAITS_WHILE_COMPUTING) * limits.wall_seconds + 5,
        memory_mb=limits.memory_mb + _SUPERVISOR_MB,
        output_kb=_CHANNEL_KB + 2 * limits.output_kb,
        disk_mb=limits.disk_mb + 2 * limits.output_kb // 1024 + 4,
        processes=limits.processes + 1,
    )
    outcome = sandbox.run(
        Command(
            argv=(*build.argv, *setting.arguments),
            limits=outer,
            env=build.env,
            files={**setting.files, **build.files, "plan": _plan(trials, limits, patience)},
            executables=build.executables,
            readable=build.readable,
            collect=setting.collect,
        )
    )
    found = _read_frames(outcome.stdout)[: len(trials)] or [_without_frame(outcome)]
    found[-1] = replace(found[-1], files=outcome.files)
    return found


def _plan(trials: Sequence[Trial], limits: Limits, patience: Patience) -> bytes:
    microseconds = int(limits.cpu_seconds * 1e6), int(limits.wall_seconds * 1e6)
    parts = [
        struct.pack(
            "=5q", *microseconds, limits.output_kb * 1024, patience.timeouts, patience.floods
        )
    ]
    for trial in trials:
        sizes = len(trial.script), len(trial.stdin), len(trial.calls)
        switches = trial.function, trial.repeat_script, trial.guard_step
        parts.append(struct.pack("=Q6q", trial.seed, *switches, *sizes))
        parts.append(array("Q", itertools.chain.from_iterable(trial.script)).tobytes())
        parts += trial.stdin, trial.calls
    return b"".join(parts)


def _read_frames(stream: bytes) -> list[Facts]:
    found, position = [], 0
    while (end := stream.find(b"\n", position)) >= 0:
        ending, *words = stream[position:end].decode(errors="replace").split(" ")
        try:
            code, used, draws, seedings, changed, consumed, *rest = map(int, words)
        except ValueError:
            break
        position, blobs = end + 1, []
        for size in rest[:4]:
            blobs.append(stream[position : position + size])
            position += max(size, 0)
        if len(blobs) < 4 or position > len(stream):
            break
        stdout, stderr, answers, detail = blobs
        if ending not in _ENDINGS:
            ending = "crash"
        elif ending == "crash" and b"std::bad_alloc" in stderr:
            ending = "memory"
        counts = draws, seedings, bool(changed), consumed
        place = detail.decode(errors="replace")
        found.append(
            Facts(ending, code, used / 1e6, *counts, stdout, stderr, answers, place, (*rest[4:],))
        )
    return found


def _without_frame(outcome: Outcome) -> Facts:
    """The supervisor said nothing, so either it never started or the sandbox ended it."""
    if outcome.ending in _SANDBOX_ENDINGS:
        return Facts(_SANDBOX_ENDINGS[outcome.ending])
    said = (outcome.stdout + outcome.stderr).decode(errors="replace").strip()
    if "allocate memory" in said or "failed to map" in said or "map zero-fill" in said:
        return Facts("memory")
    if outcome.ending is Ending.SIGNALLED:
        # A program whose static arrays do not fit is ended this way before any of it runs.
        return Facts("memory" if outcome.code == _SIGSEGV else "crash", outcome.code)
    raise InternalError(f"the program could not be started: {said[-300:] or outcome.code}")


def killed_from_outside(facts: Facts) -> bool:
    return facts.ending == "crash" and facts.code == _SIGKILL
