"""Running one case again, so that a student can read the whole run."""

import threading
from collections import OrderedDict
from concurrent.futures import Future, wait

from grader.checks.base import Replay
from grader.errors import GraderError, InputError
from grader.service.dispatcher import Dispatcher
from grader.service.jobs import Rerun, rerun

_KEPT = 64
_SECONDS_TO_WAIT = 1.0


class Reruns:
    """They go ahead of the queue, so only one runs at a time, and grading keeps the other slots."""

    def __init__(self) -> None:
        self._runs: OrderedDict[tuple[str, str, str, bool], Future[Replay]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, dispatcher: Dispatcher, attempt_id: str, wanted: Rerun) -> Replay | None:
        """None until it has had its turn and ended. Ask again."""
        key = attempt_id, wanted.job.bundle.digest, wanted.case, wanted.hidden
        with self._lock:
            if key not in self._runs and all(run.done() for run in self._runs.values()):
                self._runs[key] = dispatcher.run(rerun, wanted)
                if len(self._runs) > _KEPT:
                    self._runs.popitem(last=False)
            run = self._runs.get(key)
        if not run or not (run.cancelled() or wait([run], _SECONDS_TO_WAIT).done):
            return None
        if not run.cancelled() and not run.exception():
            return run.result()
        with self._lock:
            self._runs.pop(key, None)
        # The cause is kept back, as it may name cases that are hidden.
        if not run.cancelled() and isinstance(run.exception(), InputError):
            raise InputError("This case cannot be run again: the assignment has changed since.")
        raise GraderError("The case could not be run again just now. Try again in a minute.")
