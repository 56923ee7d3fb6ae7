"""The thread that feeds the classes' queues to an executor and stores what comes back."""

import logging
import threading
from collections import Counter, deque
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import TypeVar

from grader import batch, scoring
from grader.errors import InternalError
from grader.model import Assignment, Result
from grader.service.attempts import Attempt
from grader.service.jobs import Graded, grade
from grader.service.submissions import Submissions
from grader.text import one_line

_TRIES = 3
_SECONDS_BEFORE_RESTART = 3
_Job = TypeVar("_Job")
_Value = TypeVar("_Value")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workers:
    open: Callable[[], AbstractContextManager[Executor]]
    slots: int
    sandbox: str = "auto"


@dataclass(frozen=True, eq=False)
class Source:
    """One class's queue, and where its results go."""

    assignments: Mapping[str, Assignment]
    submissions: Submissions
    store: Callable[[Attempt, Graded], None]


class Dispatcher:
    """What is running is known only in memory, so after a crash it is simply still queued."""

    def __init__(self, workers: Workers) -> None:
        self._sources: deque[Source] = deque()
        self._executor: Executor | None = None
        self._workers = workers
        # By person: each has at most one slot, so nobody's endless loops can fill them all.
        self._running: dict[tuple[Source, int], tuple[Attempt, Future[Graded]]] = {}
        self._failures: Counter[str] = Counter()
        self._news = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_grading, daemon=True)
        self.healthy = True

    def serve(self, source: Source) -> None:
        self._sources.append(source)
        self.wake()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()
        self._thread.join()

    def wake(self) -> None:
        self._news.set()

    def is_running(self, attempt: Attempt) -> bool:
        return any(running.id == attempt.id for running, _ in list(self._running.values()))

    def run(self, function: Callable[[_Job], _Value], job: _Job) -> Future[_Value]:
        """Give the workers something that is not in the queue."""
        executor = self._executor
        if not executor:
            raise InternalError("Grading is paused. Try again in a minute.")
        return executor.submit(function, job)

    def _keep_grading(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._workers.open() as executor:
                    try:
                        self._executor = executor
                        self._grade_with(executor)
                    finally:
                        self._executor = None
                        self._running.clear()
                        executor.shutdown(wait=False, cancel_futures=True)
            # A lost scheduler or a full disk is no submission's fault, so all of them wait.
            except Exception as error:
                self.healthy = False
                _log.error("Grading is paused, and will be tried again: %s", one_line(str(error)))
                self._stopping.wait(_SECONDS_BEFORE_RESTART)

    def _grade_with(self, executor: Executor) -> None:
        self.healthy = True
        while not self._stopping.is_set():
            for (source, person), (attempt, future) in list(self._running.items()):
                if future.done():
                    if not future.cancelled():
                        self._settle(source, attempt, future)
                    del self._running[source, person]
            while len(self._running) < self._workers.slots and (turn := self._next_in_line()):
                source, waiting = turn
                future = self._launch(source, waiting, executor)
                self._running[source, waiting.person] = waiting, future
                future.add_done_callback(lambda _: self.wake())
            self._news.wait()
            self._news.clear()

    def _next_in_line(self) -> tuple[Source, Attempt] | None:
        """Classes take turns."""
        for source in list(self._sources):
            busy = {person for owner, person in self._running if owner is source}
            if waiting := source.submissions.next_in_line(source.assignments, busy):
                self._sources.remove(source)
                self._sources.append(source)
                return source, waiting
        return None

    def _launch(self, source: Source, attempt: Attempt, executor: Executor) -> Future[Graded]:
        bundle = source.assignments[attempt.assignment].bundle
        try:
            submission = source.submissions.unpacked(attempt)
        # Otherwise one upload that trips the reader would stop the queue for good.
        except Exception as error:
            failed: Future[Graded] = Future()
            failed.set_exception(error)
            return failed
        return executor.submit(grade, batch.Job(bundle, submission, self._workers.sandbox))

    def _settle(self, source: Source, attempt: Attempt, future: Future[Graded]) -> None:
        error = future.exception()
        graded = Graded(self._failure(source, attempt, error), {}) if error else future.result()
        result = graded.result
        if result.grader_failed:
            self._failures[attempt.id] += 1
            cause = one_line(" ".join(result.attention))
            _log.error("The grader failed on %s: %s", attempt.id, cause)
            if self._failures[attempt.id] < _TRIES:
                return
        source.store(attempt, graded)
        del self._failures[attempt.id]

    def _failure(self, source: Source, attempt: Attempt, error: BaseException) -> Result:
        """The cause may quote hidden material, so only the instructor is given it."""
        reason = "The grader failed. Your work and its time are saved, and can be graded again."
        assignment = source.assignments[attempt.assignment]
        result = scoring.ungraded(assignment, attempt.student, reason, our_fault=True)
        return replace(result, attention=(f"The grader failed: {str(error) or repr(error)}",))
