"""Forks once for each request, as supervisor.c does. running/supervisor.py has the formats."""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import gc
import io
import marshal
import mmap
import os
import random
import resource
import signal
import struct
import sys
import time
from types import FrameType

from .answering import Answers
from .keyboard import Keyboard
from .loading import Loader
from .steering import Steering
from .values import decode_line, encode

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO, NoReturn

    # Answers one request to a harness.
    Work = Callable[[list[Any], Answers], None]

HEAD = "=Q7q"
MAX_ERROR_BYTES = 32768
LIMITS_PER_TABLE = 20
SHARED_BYTES = 8 << 20
ENDINGS: dict[type, str] = {
    MemoryError: "memory",
    RecursionError: "stack",
    EOFError: "end-of-input",
}


class Run:
    """One request, as the child that carries it out sees it."""

    def __init__(self, plan: BinaryIO, head: bytes, shared: mmap.mmap) -> None:
        seed, self.function, repeats, _, self.halts, draws, typed, calls = struct.unpack(HEAD, head)
        script = list(struct.iter_unpack("=3Q", plan.read(draws * 24)))
        self.steering = Steering(seed, script, repeats, self.end)
        self.typed = plan.read(typed)
        self.calls = plan.read(calls).decode().split("\n")[:-1]
        self.shared = shared
        self.answers: list[str] = []
        self.seed = seed
        self.harness_answers = Answers()

    def end(self, ending: str, code: int = 0, detail: str = "") -> NoReturn:
        signal.setitimer(signal.ITIMER_PROF, 0)
        try:
            # Flushing a flood would ring its handler again, without end.
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            sys.stdout.flush()
        except OSError:
            ending = "flood"
        except (ValueError, RuntimeError, AttributeError):
            pass
        answers = "".join(self.answers).encode()[: SHARED_BYTES // 2]
        counts = self.steering.draws, self.steering.seedings
        reads = [number for read in self.keyboard.reads for number in read]
        facts = (ending, code, *counts, answers, detail[:256], reads)
        self.shared.write(marshal.dumps(facts))
        os._exit(0)

    def run(
        self, loader: Loader, callers: list[Any], cpu_seconds: float, work: Work | None
    ) -> NoReturn:
        self.loader = loader
        self.keyboard = Keyboard(self.halts, self.end)
        signal.signal(signal.SIGPROF, lambda *_: self.end("cpu"))
        signal.signal(signal.SIGXFSZ, lambda *_: self.end("flood"))
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        self.keyboard.connect()
        if work:
            # Tests may count on what a seed of their own gives, so nothing is steered.
            random.seed(self.seed)
        else:
            self.steering.steer()
        try:
            if work:
                work(decode_line(self.calls[0]), self.harness_answers)
                self.end("finished")
            if self.function < 0:
                loader.run_program(sys.argv[0])
                self.leave(0)
            self.make_calls(cpu_seconds, *callers[self.function])
            self.end("finished")
        except SystemExit as stop:
            code = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
            if code and not isinstance(stop.code, int):
                with contextlib.suppress(Exception):
                    print(stop.code, file=sys.stderr, flush=True)
            self.leave(code & 255)
        except BaseException as error:
            self.fail(error)

    def leave(self, code: int) -> NoReturn:
        """Do what the interpreter does at the end, so that a file never closed is still written."""
        with contextlib.suppress(Exception):
            if "threading" in sys.modules:
                vars(sys.modules["threading"])["_shutdown"]()
            atexit._run_exitfuncs()
        for stream in gc.get_objects():
            if issubclass(type(stream), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
                with contextlib.suppress(OSError, ValueError):
                    stream.flush()
        self.end("exit", code)

    def make_calls(
        self, cpu_seconds: float, file: str, name: str, returns: bool, checked: list[int]
    ) -> None:
        names = self.loader.definitions(file, cpu_seconds, self.keyboard)
        function = names.get(name)
        if not callable(function):
            self.end("undefined", detail=name)
        for call in self.calls:
            arguments = decode_line(call)
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            value = function(*arguments)
            shown = [value] * returns + [arguments[index] for index in checked]
            self.answers.append("".join(map(encode, shown)) + "\n")

    def fail(self, error: BaseException) -> NoReturn:
        if isinstance(error, OSError) and error.strerror == "File too large":
            self.end("flood")
        place, frame = "", error.__traceback__
        while frame:
            file = frame.tb_frame.f_code.co_filename.replace(sys.path[0] + "/", "")
            if not file.startswith(("/", "<", ".grader/")):
                place = f"{file}:{frame.tb_lineno}"
            frame = frame.tb_next
        if isinstance(error, NameError) and self.loader.missing_module:
            error = self.loader.missing_module
        with contextlib.suppress(Exception):
            said = f"{type(error).__name__}: {error}"[:500].replace("\n", " ")
            if isinstance(error, ModuleNotFoundError):
                said += "; only the standard library, your own files and any packages that the "
                said += "assignment names can be imported"
            os.write(2, f"\n{said}".encode(errors="replace"))
        self.end(ENDINGS.get(type(error), "exception"), 1, place)


def scratch_file() -> int:
    descriptor = os.open("stream", os.O_RDWR | os.O_CREAT | os.O_EXCL)
    os.unlink("stream")  # noqa: PTH108
    return descriptor


def await_run(
    child: int, shared: mmap.mmap, cpu_seconds: float, wall_seconds: float
) -> tuple[Any, ...]:
    spent = [0.0]

    def too_long(number: int, frame: FrameType | None) -> None:
        # A program that is computing, however slowly the machine lets it, is not waiting.
        with contextlib.suppress(OSError):
            # Linux's id for the processor clock of another process.
            spent.append(time.clock_gettime(~child << 3 | 2))
            if spent[-1] - spent[-2] >= cpu_seconds / 4:
                return
        raise TimeoutError

    signal.signal(signal.SIGALRM, too_long)
    signal.setitimer(signal.ITIMER_REAL, wall_seconds, wall_seconds)
    try:
        _, status, usage = os.wait4(child, os.WUNTRACED)
    except TimeoutError:
        signal.setitimer(signal.ITIMER_REAL, 0)
        return 0, "wall", 0, 0, 0, b"", "", []
    signal.setitimer(signal.ITIMER_REAL, 0)
    used = int((usage.ru_utime + usage.ru_stime) * 1e6)
    if os.WIFSTOPPED(status):
        ending, code = "stopped", 0
    elif os.WIFSIGNALED(status):
        code = os.WTERMSIG(status)
        ending = "cpu" if code == signal.SIGXCPU else "crash"
    elif shared[0]:
        return used, *marshal.loads(shared)
    else:
        ending, code = "exit", os.WEXITSTATUS(status)
    return used, ending, code, 0, 0, b"", "", []


def serve(
    plan: BinaryIO, channel: BinaryIO, loader: Loader, callers: list[Any], work: Work | None
) -> NoReturn:
    cpu, wall, output_limit, timeouts, floods = struct.unpack("=5q", plan.read(40))
    nowhere = os.open(os.devnull, os.O_RDWR)
    typed, printed, errors = scratch_file(), scratch_file(), scratch_file()
    ending = ""
    # What is frozen is not searched for open files, nor copied by a collection after the fork.
    gc.freeze()
    gc.enable()
    while timeouts and floods and ending not in ("wall", "stopped") and (head := plan.read(64)):
        run = Run(plan, head, mmap.mmap(-1, SHARED_BYTES))
        for descriptor in (typed, printed, errors):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        os.pwrite(typed, run.typed, 0)
        limits = 1 if run.function < 0 else LIMITS_PER_TABLE
        child = os.fork()
        if not child:
            os.dup2(nowhere, channel.fileno())
            os.dup2(typed, 0)
            os.dup2(printed if run.function < 0 or work else nowhere, 1)
            os.dup2(errors if run.function < 0 or len(run.calls) == 1 else nowhere, 2)
            seconds = limits * cpu // 10**6 + 2
            for kind, bounds in (
                (resource.RLIMIT_FSIZE, (output_limit, output_limit)),
                (resource.RLIMIT_CPU, (seconds, seconds + 1)),
            ):
                with contextlib.suppress(ValueError):
                    resource.setrlimit(kind, bounds)
            run.run(loader, callers, cpu / 1e6, work)
        facts = await_run(child, run.shared, cpu / 1e6, wall / 1e6 * (1 if work else limits))
        used, ending, code, draws, seedings, answers, detail, marks = facts
        tail = max(0, os.fstat(errors).st_size - MAX_ERROR_BYTES)
        blobs = [
            os.pread(printed, output_limit, 0),
            os.pread(errors, MAX_ERROR_BYTES, tail),
            answers + run.harness_answers.said(),
            detail.encode(errors="replace"),
        ]
        consumed = os.lseek(typed, 0, os.SEEK_CUR)
        numbers = [code, used, draws, seedings, 0, consumed, *map(len, blobs), *marks]
        channel.write(" ".join([ending, *map(str, numbers)]).encode() + b"\n" + b"".join(blobs))
        channel.flush()
        timeouts -= ending == "cpu"
        floods -= ending == "flood"
        # Left for the collector, these would use up the memory of the cases to come.
        run.shared.close()
        run.harness_answers.close()
    os._exit(0)


def main() -> None:
    gc.disable()
    settings = ast.literal_eval(sys.argv[1])
    sys.argv = sys.argv[2:]
    sys.path[0] = os.path.abspath(".grader/packages")  # noqa: PTH100
    # Once for all the forks, and at no cost to the student's time.
    for name in settings["preload"]:
        with contextlib.suppress(Exception):
            __import__(name)
    if harness := settings["harness"]:
        from .harness import load_and_serve
    loader = Loader(settings["students"], settings["has_prelude"])
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    # The site module, which would add these, is left out along with site-packages.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    channel = os.fdopen(os.dup(1), "wb")
    with io.FileIO("plan") as stream:
        plan = io.BytesIO(stream.readall())
    os.unlink("plan")  # noqa: PTH108
    if not harness:
        serve(plan, channel, loader, settings["callers"], None)
    cpu, wall = struct.unpack_from("=2q", plan.getvalue())
    harness.update(seconds=cpu / 1e6, wall_seconds=wall / 1e6)
    load_and_serve(harness, loader, lambda work: serve(plan, channel, loader, [], work))
