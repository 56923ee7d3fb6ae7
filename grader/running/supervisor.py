"""Running many requests of one build in one sandbox, through its language's supervisor.

The plan is native 64-bit integers: five limits, then for each request eight numbers followed by its
script, input and calls. Each request is answered by a line, then four blobs. The line has the
ending, six numbers, the blobs' sizes, and three numbers for each `Read`. A supervisor that
cannot go on for reasons of its own ends with the line "again", and is started anew for the rest.
"""

import itertools
import struct
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from grader.errors import InternalError
from grader.languages.base import Build
from grader.model import Limits
from grader.running.setups import PLAIN_SETUP as PLAIN_SETUP
from grader.running.setups import RunSetup as RunSetup
from grader.running.setups import kept_by, staged
from grader.sandbox import Command, Ending, Outcome, Sandbox

# A position in the generator's range out of 2**64, and a modulus and remainder to hit as well.
Draw = tuple[int, int, int]


class RunEnding(str, Enum):
    """How one run ended. The values are the words that a supervisor sends."""

    EXIT = "exit"
    # Every call of a table was made.
    FINISHED = "finished"
    CRASH = "crash"
    EXCEPTION = "exception"
    STACK = "stack"
    MEMORY = "memory"
    OUTSIDE_ARRAY = "outside-array"
    # It called a function that is declared and never defined.
    UNDEFINED = "undefined"
    CPU = "cpu"
    WALL = "wall"
    STOPPED = "stopped"
    FLOOD = "flood"
    # It kept rejecting a repeated draw.
    STARVED = "starved"
    END_OF_INPUT = "end-of-input"
    DISK = "disk"
    PROCESSES = "processes"
    # It was given less than the limit, or no run at all, as it had hung in another case.
    CUT = "cut"


_SENT_ENDINGS = {ending.value: ending for ending in RunEnding if ending is not RunEnding.CUT}
_SANDBOX_ENDINGS = {
    Ending.CPU_LIMIT: RunEnding.CPU,
    Ending.WALL_LIMIT: RunEnding.WALL,
    Ending.MEMORY_LIMIT: RunEnding.MEMORY,
    Ending.OUTPUT_LIMIT: RunEnding.FLOOD,
    Ending.DISK_LIMIT: RunEnding.DISK,
    Ending.PROCESS_LIMIT: RunEnding.PROCESSES,
}
_STALLS = (RunEnding.WALL, RunEnding.STOPPED)
_START_AGAIN = b"again\n"
_SUPERVISOR_MB = 48
_RUNTIME_SECONDS = 6
_CHANNEL_KB = 16 * 1024
_LIMITS_PER_TABLE = 20
# The supervisor waits again for as long as a request is using up its processor time.
_WAITS_WHILE_COMPUTING = 5
_SIGKILL, _SIGSEGV = 9, 11


def scripted(index: int, count: int) -> Draw:
    """The draw that means choice `index` of `count`, whether by remainder or by scaling."""
    return (2 * index + 1) * 2**63 // count, count, index


@dataclass(frozen=True)
class RunRequest:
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
    # End the run, as END_OF_INPUT, at the first read that a keyboard would have to wait for.
    halt_when_waiting: bool = False
    # The name of the case, which no supervisor is told.
    case: str = ""
    # If given, the request has a folder to itself, and these as well as what all share.
    setup: RunSetup | None = None
    # Steer even a generator whose seed, by the language's own rules, fixes what it gives.
    steers_seeded: bool = False


class Read(NamedTuple):
    """A read of the keyboard. One that neither waited nor followed new output is not recorded."""

    # How many bytes had been printed by then.
    printed: int
    # The number of the line that it would have waited for at a keyboard, from 1; 0 if it needed
    # only what had been typed; or AT_END.
    line: int
    # How many of the last bytes printed are known to be its prompt.
    prompt_size: int = 0


AT_END = -1


@dataclass(frozen=True)
class RunRecord:
    """What happened in one request."""

    ending: RunEnding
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
    reads: tuple[Read, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class StopAfter:
    """How many requests may hang, or flood, before the supervisor gives up on the rest."""

    timeouts: int = 1
    floods: int = 1


def run_requests(
    sandbox: Sandbox,
    build: Build,
    requests: Sequence[RunRequest],
    limits: Limits,
    stop_after: StopAfter,
    setup: RunSetup,
) -> list[RunRecord]:
    """The record of the first requests: at least one, and all unless one of them ended badly."""
    found: list[RunRecord] = []
    goes_on = True
    while goes_on and len(found) < len(requests) and stop_after.timeouts and stop_after.floods:
        rest = requests[len(found) :]
        if build.sets_up_requests:
            own, steers = [r.setup for r in rest], [r.steers_seeded for r in rest]
            batch, start = rest, staged(setup, own, steers)
        else:
            batch = list(itertools.takewhile(lambda r: r.setup is None, rest)) or rest[:1]
            start = setup.joined(batch[0].setup)
        records, wants_restart = _start(sandbox, build, batch, limits, stop_after, start)
        found += records
        endings = [record.ending for record in records]
        stop_after = StopAfter(
            stop_after.timeouts - endings.count(RunEnding.CPU),
            stop_after.floods - endings.count(RunEnding.FLOOD),
        )
        goes_on = (wants_restart or len(records) == len(batch)) and endings[-1] not in _STALLS
    return found


def _start(
    sandbox: Sandbox,
    build: Build,
    requests: Sequence[RunRequest],
    limits: Limits,
    stop_after: StopAfter,
    setup: RunSetup,
) -> tuple[list[RunRecord], bool]:
    """The records from one start of the sandbox, and whether the supervisor asked for another."""
    units = sum(1 if request.function < 0 else _LIMITS_PER_TABLE for request in requests)
    outer = replace(
        limits,
        cpu_seconds=units * limits.cpu_seconds + 3,
        wall_seconds=(units + _WAITS_WHILE_COMPUTING) * limits.wall_seconds + 5,
        memory_mb=limits.memory_mb + _SUPERVISOR_MB,
        output_kb=_CHANNEL_KB + 2 * limits.output_kb,
        disk_mb=limits.disk_mb + 2 * limits.output_kb // 1024 + 4,
        processes=limits.processes + 1,
    )
    env = build.env
    if build.reserves_addresses:
        # A virtual machine sizes its own heap, and takes time to start.
        env = {**env, "MEMORY_MB": str(int(limits.memory_mb))}
        outer = replace(
            outer,
            cpu_seconds=outer.cpu_seconds + _RUNTIME_SECONDS,
            wall_seconds=outer.wall_seconds + _WAITS_WHILE_COMPUTING * _RUNTIME_SECONDS,
        )
    if build.sets_up_requests:
        copies_mb = sum(map(len, setup.files.values())) // 2**20
        outer = replace(outer, disk_mb=outer.disk_mb + copies_mb)
    outcome = sandbox.run(
        Command(
            argv=(*build.argv, *setup.arguments),
            limits=outer,
            env=env,
            files={**setup.files, **build.files, "plan": _plan(requests, limits, stop_after)},
            executables=build.executables,
            readable=build.readable,
            shared=build.shared,
            collect=setup.collect,
            reserves_addresses=build.reserves_addresses,
            unneeded=build.unneeded,
        )
    )
    found = _read_frames(outcome.stdout)[: len(requests)] or [_without_frame(outcome)]
    if build.sets_up_requests and any(request.setup for request in requests):
        found = [replace(r, files=kept_by(at, outcome.files)) for at, r in enumerate(found)]
    else:
        found[-1] = replace(found[-1], files=outcome.files)
    return found, outcome.stdout.endswith(_START_AGAIN)


def _plan(requests: Sequence[RunRequest], limits: Limits, stop_after: StopAfter) -> bytes:
    microseconds = int(limits.cpu_seconds * 1e6), int(limits.wall_seconds * 1e6)
    parts = [
        struct.pack(
            "=5q", *microseconds, limits.output_kb * 1024, stop_after.timeouts, stop_after.floods
        )
    ]
    for request in requests:
        sizes = len(request.script), len(request.stdin), len(request.calls)
        switches = request.function, request.repeat_script, request.guard_step
        parts.append(
            struct.pack("=Q7q", request.seed, *switches, request.halt_when_waiting, *sizes)
        )
        parts.append(array("Q", itertools.chain.from_iterable(request.script)).tobytes())
        parts += request.stdin, request.calls
    return b"".join(parts)


def _read_frames(stream: bytes) -> list[RunRecord]:
    found, position = [], 0
    while (end := stream.find(b"\n", position)) >= 0:
        said, *words = stream[position:end].decode(errors="replace").split(" ")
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
        ending = _SENT_ENDINGS.get(said, RunEnding.CRASH)
        if ending is RunEnding.CRASH and b"std::bad_alloc" in stderr:
            ending = RunEnding.MEMORY
        counts = draws, seedings, bool(changed), consumed
        place = detail.decode(errors="replace")
        reads = tuple(map(Read, rest[4::3], rest[5::3], rest[6::3]))
        found.append(
            RunRecord(ending, code, used / 1e6, *counts, stdout, stderr, answers, place, reads)
        )
    return found


def _without_frame(outcome: Outcome) -> RunRecord:
    """The supervisor said nothing, so either it never started or the sandbox ended it."""
    if outcome.ending in _SANDBOX_ENDINGS:
        return RunRecord(_SANDBOX_ENDINGS[outcome.ending])
    said = (outcome.stdout + outcome.stderr).decode(errors="replace").strip()
    if "allocate memory" in said or "failed to map" in said or "map zero-fill" in said:
        return RunRecord(RunEnding.MEMORY)
    if outcome.ending is Ending.SIGNALLED:
        # A program whose static arrays do not fit is ended this way before any of it runs.
        return RunRecord(
            RunEnding.MEMORY if outcome.code == _SIGSEGV else RunEnding.CRASH, outcome.code
        )
    raise InternalError(f"the program could not be started: {said[-300:] or outcome.code}")


def killed_from_outside(record: RunRecord) -> bool:
    return record.ending is RunEnding.CRASH and record.code == _SIGKILL
