"""The warden's life: say what the kernel offers, then serve jobs until the grader hangs up."""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from io import BufferedIOBase
from types import SimpleNamespace

from . import landlock, linux, scratch, seccomp
from .messages import Job, MachineFault, receive, send
from .run import GraderGone, Run

_CHUNK = 1 << 20
# From this release, a listener can let a call carry on.
_LISTENERS_SINCE = (5, 5)


def main() -> None:
    child_ended = _settle()
    fixed_addresses = linux.PRESENT and linux.fix_addresses()
    swept = set()
    with (
        suppress(EOFError, BrokenPipeError, GraderGone),
        open(0, "rb") as requests,
        open(1, "wb") as replies,
    ):
        while True:
            job = Job()
            receive(requests, job)
            if not vars(job):
                send(replies, _survey(fixed_addresses))
                continue
            if (place := os.path.dirname(job.folder)) not in swept:
                swept.add(place)
                scratch.sweep(place)
            _serve(job, replies, child_ended)
    os._exit(0)


def _settle() -> int:
    """Shed what the grader's surroundings left us. Returns a pipe that each SIGCHLD writes to."""
    os.chdir("/")
    os.umask(0o022)
    for name in os.listdir("/dev/fd"):
        if int(name) > 2:
            with suppress(OSError):
                os.close(int(name))
    for number in signal.valid_signals():
        if signal.getsignal(number) is signal.SIG_IGN:
            # A handler is as good as ignoring, and is not passed on by exec.
            signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    signal.signal(signal.SIGCHLD, lambda *_: None)
    child_ended, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    if linux.PRESENT:
        linux.adopt_orphans()
        if os.geteuid() == 0:
            linux.make_capabilities_losable()
            with suppress(OSError):
                linux.take_priority()
    return child_ended


def _survey(fixed_addresses: bool) -> SimpleNamespace:
    listener = _can_filter(listen=True)
    return SimpleNamespace(
        landlock_abi=landlock.version() if linux.PRESENT else 0,
        seccomp=listener or _can_filter(listen=False),
        listener=listener,
        fixed_addresses=fixed_addresses,
    )


def _can_filter(*, listen: bool) -> bool:
    if not seccomp.knows_this_machine():
        return False
    release = "".join(c if c.isdigit() else " " for c in os.uname().release).split()
    if listen and tuple(map(int, release[:2])) < _LISTENERS_SINCE:
        return False
    program = seccomp.referrals()
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] == 0
    try:
        linux.forbid_new_privileges()
        seccomp.install(program, listen=listen)
        os._exit(0)
    finally:
        os._exit(1)


def _serve(job: Job, replies: BufferedIOBase, child_ended: int) -> None:
    with ExitStack() as results:
        try:
            # The scratch space is gone before the grader hears; open files can still be read.
            with ExitStack() as cleanup:
                run = Run(job, 0, child_ended, cleanup)
                report = run.finish()
                assert run.scratch is not None
                files = {
                    name: results.enter_context(open(descriptor, "rb"))
                    for name in job.collect
                    if (descriptor := run.scratch.open_result(name)) is not None
                }
        except GraderGone:
            raise
        except Exception as error:
            send(replies, SimpleNamespace(fault=_describe(error)))
            return
        report.sizes = {name: os.fstat(file.fileno()).st_size for name, file in files.items()}
        send(replies, report)
        for name, file in files.items():
            for start in range(0, report.sizes[name], _CHUNK):
                length = min(_CHUNK, report.sizes[name] - start)
                replies.write(file.read(length).ljust(length, b"\0"))
        replies.flush()


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error) if isinstance(error, MachineFault) else repr(error)
