"""Runs inside the sandbox for Python submissions, as supervisor.c does for C and C++.

It uses the standard library alone. trials.py and wire.py have the formats.
"""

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
from types import FrameType, ModuleType

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, NoReturn

MASK = 2**64 - 1
MAX_READS = 4096
MAX_READS_AT_END = 200
MAX_ERROR_BYTES = 2048
MAX_REPEATED_DRAWS = 20000
LIMITS_PER_TABLE = 20
SHARED_BYTES = 8 << 20
ENDINGS: dict[type, str] = {
    MemoryError: "memory",
    RecursionError: "stack",
    EOFError: "end-of-input",
}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def mix(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & MASK
    return value ^ (value >> 31)


def decode(tokens: list[str]) -> Any:
    token = tokens.pop()
    if token[0] == "[":
        return [decode(tokens) for _ in range(int(token[1:]))]
    if token[0] == "x":
        return bytes.fromhex(token[1:]).decode()
    if token in ("true", "false"):
        return token == "true"
    return int(token) if token.lstrip("-").isdigit() else float(token)


def encode(value: Any) -> str:
    if isinstance(value, bool):
        return "true " if value else "false "
    if isinstance(value, (int, float)):
        return f"{(int if isinstance(value, int) else float).__repr__(value)} "
    if isinstance(value, str):
        return f"x{value.encode(errors='replace').hex()} "
    if isinstance(value, (list, tuple)):
        return f"[{len(value)} " + "".join(map(encode, value))
    shown = "None" if value is None else f"a {type(value).__name__}"
    return f"?{shown.encode().hex()} "


class Keyboard(io.TextIOWrapper):
    """Standard input that records how much had been printed at each read."""

    trial: Trial
    reads_at_end = 0

    def _mark(self) -> None:
        sys.stdout.flush()
        printed, marks = os.lseek(1, 0, os.SEEK_CUR), self.trial.marks
        if marks[-1:] != [printed] and len(marks) < MAX_READS:
            marks.append(printed)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self._mark()
        line = super().readline(size)
        self.reads_at_end += not line
        # A loop that asks again after any error would go on until the time limit.
        if self.reads_at_end > MAX_READS_AT_END:
            self.trial.end("end-of-input")
        return line

    def read(self, size: int | None = -1, /) -> str:
        self._mark()
        return super().read(size)


class Trial:
    def __init__(self, plan: BinaryIO, head: bytes, shared: mmap.mmap) -> None:
        seed, self.function, self.repeats, _, draws, typed, calls = struct.unpack("=Q6q", head)
        self.script = list(struct.iter_unpack("=3Q", plan.read(draws * 24)))
        self.typed = plan.read(typed)
        self.calls = plan.read(calls).decode().split("\n")[:-1]
        self.shared = shared
        self.stream = mix(seed)
        self.now = 1.7e9 + mix(~seed & MASK) % 10**8
        self.draws = self.seedings = 0
        self.marks: list[int] = []
        self.answers: list[str] = []
        self.missing_module: BaseException | None = None

    def draw(self, span: int) -> int:
        index, self.draws = self.draws, self.draws + 1
        if self.repeats:
            if index >= MAX_REPEATED_DRAWS:
                self.end("starved")
            index %= len(self.script)
        if index < len(self.script):
            word, modulus, remainder = self.script[index]
        else:
            self.stream = (self.stream + 0x9E3779B97F4A7C15) & MASK
            word, modulus, remainder = mix(self.stream), 0, 0
        value: int = word * span >> 64
        exact: int = value - value % modulus + remainder if modulus else value
        return exact if exact < span else value

    def steer(self) -> None:
        def seeded(*_: Any, **__: Any) -> None:
            self.seedings += 1

        def tick() -> float:
            self.now += 0.01
            return self.now

        def sleep(seconds: float) -> None:
            self.now += seconds

        draws = {
            "_randbelow": lambda _, span: self.draw(span),
            "random": lambda _: self.draw(2**53) / 2**53,
            "getrandbits": lambda _, bits: self.draw(2**bits),
            "seed": seeded,
        }
        for name, replacement in draws.items():
            setattr(random.Random, name, replacement)
            setattr(random.SystemRandom, name, replacement)
        instance = vars(random)["_inst"]
        vars(random).update(random=instance.random, getrandbits=instance.getrandbits, seed=seeded)
        vars(time).update(time=tick, monotonic=tick, perf_counter=tick, sleep=sleep)
        vars(time).update(time_ns=lambda: int(tick() * 1e9))
        vars(os).update(system=lambda _: 0)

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
        facts = (ending, code, self.draws, self.seedings, answers, detail[:256], self.marks)
        self.shared.write(marshal.dumps(facts))
        os._exit(0)

    def run(self, entry: str, callers: list[Any], cpu_seconds: float) -> NoReturn:
        signal.signal(signal.SIGPROF, lambda *_: self.end("cpu"))
        signal.signal(signal.SIGXFSZ, lambda *_: self.end("flood"))
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        sys.stdin = keyboard = Keyboard(os.fdopen(0, "rb", closefd=False), encoding="utf-8")
        keyboard.trial = self
        self.steer()
        try:
            if self.function < 0:
                run_program(entry)
                self.leave(0)
            self.make_calls(cpu_seconds, *callers[self.function])
            self.end("finished")
        except SystemExit as stop:
            code = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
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
        names, self.missing_module = load_definitions(file, cpu_seconds)
        function = names.get(name)
        if not callable(function):
            self.end("undefined", detail=name)
        for call in self.calls:
            tokens, arguments = call.split()[::-1], []
            while tokens:
                arguments.append(decode(tokens))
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
            if not file.startswith(("/", "<")) and frame.tb_frame.f_globals is not globals():
                place = f"{file}:{frame.tb_lineno}"
            frame = frame.tb_next
        if isinstance(error, NameError) and self.missing_module:
            error = self.missing_module
        with contextlib.suppress(Exception):
            said = f"{type(error).__name__}: {error}"[:500].replace("\n", " ")
            if isinstance(error, ModuleNotFoundError):
                said += "; only the standard library and your own files can be imported"
            os.write(2, f"\n{said}".encode(errors="replace"))
        self.end(ENDINGS.get(type(error), "exception"), 1, place)


def parse(file: str) -> ast.Module:
    with io.open_code(os.path.abspath(file)) as source:  # noqa: PTH100 - pathlib is slow to import
        return ast.parse(source.read().decode(), file)


def run_program(file: str) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=file, __builtins__=builtins)
    exec(compile(parse(file), file, "exec", dont_inherit=True), vars(module))


def mentioned(node: ast.AST) -> set[str]:
    return {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)}


def quiet_statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """The definitions, and the loose statements that cannot lead to a read of the keyboard."""
    defined = {s.name: mentioned(s) for s in body if isinstance(s, DEFINITIONS)}
    asking = {"input", "stdin"}
    while more := {name for name, used in defined.items() if used & asking} - asking:
        asking |= more
    return [s for s in body if isinstance(s, DEFINITIONS) or not mentioned(s) & asking]


def load_definitions(file: str, seconds: float) -> tuple[dict[str, Any], BaseException | None]:
    """Run a file for its functions, passing over any loose statement that fails or hangs."""

    def give_up(number: int, frame: FrameType | None) -> None:
        raise KeyboardInterrupt

    module = sys.modules["submission"] = ModuleType("submission")
    names, missing_module, flags = vars(module), None, 0
    names.update(__file__=file)
    functions: dict[str, Any] = {}
    usual = signal.signal(signal.SIGPROF, give_up)
    for statement in quiet_statements(parse(file).body):
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds, 0.01)
            exec(compile(ast.Module([statement], []), file, "exec", flags, True), names)
        except BaseException as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            if isinstance(error, KeyboardInterrupt):
                seconds = max(seconds / 4, 0.02)
            elif isinstance(error, ModuleNotFoundError):
                missing_module = missing_module or error
        signal.setitimer(signal.ITIMER_PROF, 0)
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            flags |= getattr(names.get("annotations"), "compiler_flag", 0)
        if isinstance(statement, ast.FunctionDef) and statement.name in names:
            functions[statement.name] = names[statement.name]
        # Trying a function out as `total = total(prices)` must not lose it.
        names.update({name: f for name, f in functions.items() if not callable(names.get(name))})
    signal.signal(signal.SIGPROF, usual)
    return names, missing_module


def scratch_file() -> int:
    descriptor = os.open("stream", os.O_RDWR | os.O_CREAT | os.O_EXCL)
    os.unlink("stream")  # noqa: PTH108
    return descriptor


def await_trial(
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


def main() -> None:
    callers = ast.literal_eval(sys.argv[1])
    sys.argv = sys.argv[2:]
    entry = sys.argv[0]
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    # The site module, which would add these, is left out along with site-packages.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    channel, nowhere = os.fdopen(os.dup(1), "wb"), os.open(os.devnull, os.O_RDWR)
    with io.FileIO("plan") as stream:
        plan = io.BytesIO(stream.readall())
    os.unlink("plan")  # noqa: PTH108
    cpu, wall, output_limit, timeouts, floods = struct.unpack("=5q", plan.read(40))
    typed, printed, errors = scratch_file(), scratch_file(), scratch_file()
    ending = ""
    # What is frozen is not searched for open files, nor copied by a collection after the fork.
    gc.freeze()
    while timeouts and floods and ending not in ("wall", "stopped") and (head := plan.read(56)):
        trial = Trial(plan, head, mmap.mmap(-1, SHARED_BYTES))
        for descriptor in (typed, printed, errors):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        os.pwrite(typed, trial.typed, 0)
        limits = 1 if trial.function < 0 else LIMITS_PER_TABLE
        child = os.fork()
        if not child:
            os.dup2(nowhere, channel.fileno())
            os.dup2(typed, 0)
            os.dup2(printed if trial.function < 0 else nowhere, 1)
            os.dup2(errors if trial.function < 0 or len(trial.calls) == 1 else nowhere, 2)
            seconds = limits * cpu // 10**6 + 2
            for kind, bounds in (
                (resource.RLIMIT_FSIZE, (output_limit, output_limit)),
                (resource.RLIMIT_CPU, (seconds, seconds + 1)),
            ):
                with contextlib.suppress(ValueError):
                    resource.setrlimit(kind, bounds)
            trial.run(entry, callers, cpu / 1e6)
        facts = await_trial(child, trial.shared, cpu / 1e6, wall / 1e6 * limits)
        used, ending, code, draws, seedings, answers, detail, marks = facts
        tail = max(0, os.fstat(errors).st_size - MAX_ERROR_BYTES)
        blobs = [
            os.pread(printed, output_limit, 0),
            os.pread(errors, MAX_ERROR_BYTES, tail),
            answers,
            detail.encode(errors="replace"),
        ]
        consumed = os.lseek(typed, 0, os.SEEK_CUR)
        numbers = [code, used, draws, seedings, 0, consumed, *map(len, blobs), *marks]
        channel.write(" ".join([ending, *map(str, numbers)]).encode() + b"\n" + b"".join(blobs))
        channel.flush()
        timeouts -= ending == "cpu"
        floods -= ending == "flood"


if __name__ == "__main__":
    main()
