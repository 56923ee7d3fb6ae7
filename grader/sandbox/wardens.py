"""This process's wardens: one for each run in progress, kept for the next when it is done."""

import atexit
import fcntl
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from grader.errors import InternalError
from grader.sandbox.warden.messages import Job, MachineFault, Report, read_exactly, receive, send

_START = "import sys; sys.path.append(sys.argv[1]); from warden.main import main; main()"
# A table of calls or a precompiled header would otherwise take hundreds of turns to pass.
_PIPE_BYTES = 1 << 18


class _Warden:
    def __init__(self) -> None:
        with _lock:
            their_input, requests = os.pipe()
            replies, their_output = os.pipe()
            for end in (requests, replies) if sys.platform == "linux" else ():
                with suppress(OSError):
                    fcntl.fcntl(end, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            self.requests = os.fdopen(requests, "wb")
            self.replies = os.fdopen(replies, "rb")
            # So that a student's file name can be written, whatever the locale.
            options = ["-I", "-S", "-X", "utf8"]
            try:
                self._pid = os.posix_spawn(
                    sys.executable,
                    [sys.executable, *options, "-c", _START, str(Path(__file__).parent)],
                    os.environ,
                    file_actions=[
                        (os.POSIX_SPAWN_DUP2, their_input, 0),
                        (os.POSIX_SPAWN_DUP2, their_output, 1),
                        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
                    ],
                    # Out of reach of what ends the grader's group, so that it can clean up.
                    setpgroup=0,
                    setsigmask=(),
                )
            finally:
                os.close(their_input)
                os.close(their_output)
            _all.add(self)

    def is_alive(self) -> bool:
        try:
            return os.waitpid(self._pid, os.WNOHANG)[0] == 0
        except ChildProcessError:
            return False

    def dismiss(self) -> None:
        """Hang up, which ends any run, and wait until the warden has cleaned up."""
        with _lock:
            _all.discard(self)
            for stream in (self.replies, self.requests):
                with suppress(OSError):
                    stream.close()
        with suppress(ChildProcessError):
            os.waitpid(self._pid, 0)

    def disown(self) -> None:
        """In a forked child, let go of the pipes without flushing them or taking their locks."""
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (self.requests, self.replies):
            os.dup2(nowhere, stream.fileno(), inheritable=False)
        os.close(nowhere)
        _disowned.append(self)


# Held across a fork, so that the child knows of every pipe that it inherits.
_lock = threading.RLock()
_all: set[_Warden] = set()
_idle: list[_Warden] = []
_disowned: list[_Warden] = []


def survey() -> dict[str, Any]:
    """What the kernel offers."""
    with _borrow() as warden:
        answer = SimpleNamespace()
        send(warden.requests, Job())
        receive(warden.replies, answer)
        return vars(answer)


def run(job: Job) -> tuple[Report, dict[str, bytes]]:
    try:
        with _borrow() as warden:
            report = Report()
            send(warden.requests, job)
            receive(warden.replies, report)
            sizes = report.sizes.items()
            return report, {name: read_exactly(warden.replies, size) for name, size in sizes}
    except InternalError:
        from grader.sandbox.warden.scratch import remove

        # A warden that was killed could not.
        remove(job.folder)
        raise


@contextmanager
def _borrow() -> Iterator[_Warden]:
    try:
        warden = take()
    except OSError as error:
        raise InternalError(f"The sandbox failed: it cannot start: {error.strerror}.") from error
    try:
        yield warden
    except MachineFault as fault:
        _idle.append(warden)
        raise InternalError(f"The sandbox failed: {str(fault).rstrip('.')}.") from None
    except (EOFError, OSError) as error:
        warden.dismiss()
        raise InternalError("The sandbox failed: the process that watches runs died.") from error
    except BaseException:
        warden.dismiss()
        raise
    _idle.append(warden)


def take() -> _Warden:
    with suppress(IndexError):
        while not (warden := _idle.pop()).is_alive():
            warden.dismiss()
        return warden
    if not _all and (workers := sys.modules.get("multiprocessing.util")):
        # A pool's workers skip atexit.
        workers.Finalize(None, dismiss_idle, exitpriority=0)
    return _Warden()


@atexit.register
def dismiss_idle() -> None:
    """Waiting for them also adds the students' CPU time to this process's account."""
    with suppress(IndexError):
        while True:
            _idle.pop().dismiss()


def _start_afresh() -> None:
    for warden in _all:
        warden.disown()
    _all.clear()
    _idle.clear()
    _lock.release()


os.register_at_fork(
    before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_start_afresh
)
