"""Grading many submissions through any `concurrent.futures.Executor`."""

import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.connection import Connection
from typing import Any, NoReturn, ParamSpec, TypeVar

from grader import engine, scoring
from grader.errors import GraderError, InternalError
from grader.model import Assignment, Bundle, Result, Submission
from grader.sandbox import open_sandbox
from grader.spec import load_bundle
from grader.version import __version__

MAX_BYTES_IN_FLIGHT = 64 * 2**20
_TRIES = 2
# How long a worker that is told to stop may spend ending its student's program and tidying up.
_CLEANUP_SECONDS = 1.0

_P = ParamSpec("_P")
_T = TypeVar("_T")
_sandbox = cache(open_sandbox)


@dataclass(frozen=True)
class Job:
    """All that a worker needs. It holds no path, so the worker may be on another machine."""

    bundle: Bundle
    submission: Submission
    sandbox: str = "auto"
    grader_version: str = __version__


def run_job(job: Job) -> Result:
    if job.grader_version != __version__:
        raise InternalError(
            f"this worker runs grader {__version__}, but the job is from {job.grader_version}. "
            "Install the same version on both."
        )
    return engine.grade(load_bundle(job.bundle), job.submission, _sandbox(job.sandbox))


@dataclass(frozen=True)
class _Flight:
    job: Job
    size: int
    tries: int = 0


def grade_all(
    assignment: Assignment,
    submissions: Iterable[Submission],
    executor: Executor,
    *,
    sandbox: str = "auto",
    in_flight: int = 8,
) -> Iterator[tuple[Submission, Result]]:
    """Yield each submission with its result, in the order they finish.

    Submissions are drawn only as there is room. A job that the executor loses is tried again,
    and then becomes an incomplete result, so the rest of the class is still graded.
    """
    flights: dict[Future[Result], _Flight] = {}
    waiting = iter(submissions)

    def launch(flight: _Flight) -> None:
        try:
            future = executor.submit(run_job, flight.job)
        except RuntimeError as broken:
            future = Future()
            future.set_exception(broken)
        flights[future] = replace(flight, tries=flight.tries + 1)

    def has_room() -> bool:
        size = sum(flight.size for flight in flights.values())
        return len(flights) < in_flight and size < MAX_BYTES_IN_FLIGHT

    try:
        while True:
            while has_room() and (submission := next(waiting, None)):
                size = sum(len(file.data) for file in submission.files)
                launch(_Flight(Job(assignment.bundle, submission, sandbox), size))
            if not flights:
                return
            for future in wait(flights, return_when=FIRST_COMPLETED).done:
                flight = flights.pop(future)
                failure = InternalError("it was cancelled.") if future.cancelled() else None
                error = failure or future.exception()
                if error is None:
                    yield flight.job.submission, future.result()
                elif flight.tries < _TRIES:
                    launch(flight)
                else:
                    yield flight.job.submission, _lost(assignment, flight.job.submission, error)
    finally:
        for future in flights:
            future.cancel()


def _lost(assignment: Assignment, submission: Submission, error: BaseException) -> Result:
    cause = str(error) if isinstance(error, GraderError) else f"{type(error).__name__}: {error}"
    reason = f"The grader failed, so there is no grade yet: {cause}"
    return scoring.ungraded(assignment, submission.student, reason, our_fault=True)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class LocalPool(Executor):
    """A process pool in which a killed worker costs only its own job, and none outlives us.

    `ProcessPoolExecutor` fails every job when one worker dies, and cannot stop a running job.
    """

    def __init__(self, workers: int) -> None:
        self._lock = threading.Lock()
        self._stopped = False
        self._workers = [_Worker() for _ in range(workers)]
        self._idle: queue.SimpleQueue[int] = queue.SimpleQueue()
        for slot in range(workers):
            self._idle.put(slot)
        self._threads = ThreadPoolExecutor(workers)

    def submit(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        return self._threads.submit(self._call, (fn, args, kwargs))

    def _call(self, call: object) -> Any:
        slot = self._idle.get()
        try:
            with self._lock:
                if not self._stopped and not self._workers[slot].process.is_alive():
                    self._workers[slot] = _Worker()
            return self._workers[slot].call(call)
        finally:
            self._idle.put(slot)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, or without `wait`, running jobs are stopped too."""
        self._threads.shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        with self._lock:
            self._stopped = True
        for worker in self._workers:
            worker.process.terminate()
        deadline = time.monotonic() + _CLEANUP_SECONDS
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))
            worker.process.kill()
            worker.process.join()

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.shutdown(cancel_futures=kind is not None)


class _Worker:
    def __init__(self) -> None:
        # A fork starts with everything imported, but is safe only while there is one thread.
        forkable = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forkable else "spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def call(self, call: object) -> Any:
        try:
            self._pipe.send(call)
            value, error = self._pipe.recv()
        except (EOFError, OSError):
            self.process.join(_CLEANUP_SECONDS)
            raise InternalError("its worker process was killed, perhaps for memory.") from None
        if error is not None:
            raise error
        return value


def _serve(pipe: Connection) -> None:
    # Ctrl-C is the parent's to handle. SIG_IGN would be inherited by students' programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    answer: tuple[object, Exception | None]
    with suppress(EOFError, OSError):
        while True:
            function, args, kwargs = pipe.recv()
            try:
                answer = function(*args, **kwargs), None
            except Exception as error:
                answer = None, error
            pipe.send(answer)


def _unwind(*_: object) -> NoReturn:
    """Leave by an exception, so that the sandbox ends its program and removes its folder."""
    signal.signal(signal.SIGTERM, lambda *_: None)
    raise SystemExit(1)


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    # Forked siblings hold copies of each other's pipes, so no pipe's closing can be the sign.
    while parent and os.getppid() == parent.pid:
        time.sleep(0.2)
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
    time.sleep(_CLEANUP_SECONDS)
    os._exit(1)
