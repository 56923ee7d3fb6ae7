"""Tools that stay running in the sandbox between questions, as they are slow to start.

A question and an answer are each a length, in four bytes with the highest first, and then that many
bytes. They travel on the tool's standard input and output, which are named pipes.
"""

import atexit
import os
import select
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from grader.sandbox import wardens
from grader.sandbox.warden.messages import Job, send

_LENGTH_BYTES = 4
_CHUNK = 1 << 16


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(_LENGTH_BYTES, "big") + message


class _Resident:
    def __init__(self, key: object, job: Job) -> None:
        self.key = key
        self._most_bytes = job.output_bytes
        with ExitStack() as held:
            self._folder = held.enter_context(ExitStack())
            place = self._folder.enter_context(tempfile.TemporaryDirectory(prefix="grader-pipes-"))
            job.pipes = f"{place}/questions", f"{place}/answers"
            self._questions, self._answers = (_open_pipe(path, held) for path in job.pipes)
            self._warden = wardens.take()
            held.callback(self._warden.dismiss)
            send(self._warden.requests, job)
            self.close = held.pop_all().close

    def has_ended(self) -> bool:
        """The warden speaks only once the run is over."""
        return bool(self._waiting().poll(0))

    def _waiting(self) -> "select.poll":
        waiting = select.poll()
        waiting.register(self._warden.replies, select.POLLIN)
        return waiting

    def ask(self, question: bytes, seconds: float) -> bytes | None:
        unsent, heard = memoryview(framed(question)), bytearray()
        deadline, waiting = time.monotonic() + seconds, self._waiting()
        waiting.register(self._questions, select.POLLOUT)
        waiting.register(self._answers, select.POLLIN)
        while len(heard) < _LENGTH_BYTES + int.from_bytes(heard[:_LENGTH_BYTES], "big"):
            ready = dict(waiting.poll(max(0, deadline - time.monotonic()) * 1000))
            if self._answers in ready and len(heard) < self._most_bytes:
                heard += os.read(self._answers, _CHUNK)
            elif self._questions in ready and self._warden.replies.fileno() not in ready:
                unsent = unsent[os.write(self._questions, unsent[:_CHUNK]) :]
                if not unsent:
                    waiting.unregister(self._questions)
            else:
                return None
        # Both ends are open by now, so the pipes need no names.
        self._folder.close()
        return bytes(heard[_LENGTH_BYTES:])


def _open_pipe(path: str, held: ExitStack) -> int:
    os.mkfifo(path, 0o600)
    # Holding both ends means that no open waits for the other side.
    descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)
    held.callback(os.close, descriptor)
    return descriptor


_idle: list[_Resident] = []


def ask(key: object, job: Callable[[], Job], question: bytes, seconds: float) -> bytes | None:
    """The answer of the tool that `key` names. One that gives none is ended."""
    resident = answer = None
    try:
        resident = _take(key) or _start(key, job())
        answer = resident.ask(question, seconds)
    except OSError:
        return None
    finally:
        if resident and answer is None:
            resident.close()
    if answer is not None:
        _idle.append(resident)
    return answer


def _take(key: object) -> _Resident | None:
    """Any other is ended, so there are never more than there are questions at once."""
    with suppress(IndexError):
        while (resident := _idle.pop()).key != key or resident.has_ended():
            resident.close()
        return resident
    return None


def _start(key: object, job: Job) -> _Resident:
    if workers := sys.modules.get("multiprocessing.util"):
        # A pool's workers skip atexit.
        workers.Finalize(None, dismiss_idle, exitpriority=1)
    return _Resident(key, job)


@atexit.register
def dismiss_idle() -> None:
    _take(None)


os.register_at_fork(after_in_child=_idle.clear)
