"""One run, watched from its start to its verdict."""

import _socket
import os
import resource
import select
import signal
import stat
import struct
import time
from contextlib import ExitStack, suppress

from . import bubblewrap, launch, processes, spawner
from .listener import Listener
from .messages import Job, MachineFault, Report
from .scratch import HostScratch, Scratch

# How often the limits that the kernel cannot hold are checked. Nothing else waits for it.
_CHECK_SECONDS = 0.02
_SET_UP_SECONDS = 60
_CHUNK = 1 << 16
_SIGNALLED_BASE, _SIGNALLED_END = 128, 192


class GraderGone(Exception):
    """Nobody is waiting for the answer any more."""


class Run:
    def __init__(self, job: Job, requests: int, child_ended: int, cleanup: ExitStack) -> None:
        """`requests` closes when the grader goes; `child_ended` is readable after each SIGCHLD."""
        self._job = job
        self._cleanup = cleanup
        self._child_ended = child_ended
        self._grader = os.getppid()
        self._wrapped = job.backend == "bubblewrap"
        self._poll = select.poll()
        self._handlers = {requests: self._abandon, child_ended: self._notice_endings}
        self._listener: Listener | None = None
        self._outputs: dict[int, bytearray] = {}
        self._unsent = memoryview(job.stdin)
        self._status: int | None = None
        self._limit: str | None = None
        self._failure = b""
        self._reaped_seconds = self._seen_seconds = 0.0
        self._deadline = time.monotonic() + (_SET_UP_SECONDS if self._wrapped else job.wall_seconds)
        self.scratch: Scratch | None = None

    def finish(self) -> Report:
        self._start()
        try:
            self._watch()
        finally:
            self._end_everything()
        for descriptor in self._outputs:
            while self._read(descriptor):
                pass
        while self._hear(self._channel.fileno()):
            pass
        return self._verdict()

    def _start(self) -> None:
        owner = launch.spare_user() if self._job.backend == "user" else None
        if not self._wrapped:
            self.scratch = host = HostScratch(self._job)
            self._cleanup.callback(host.close)
            host.fill(owner)
        with ExitStack() as childs_ends:
            streams = [self._open_input(childs_ends)]
            streams += [self._open_output(childs_ends), self._open_output(childs_ends)]
            for number, path in enumerate(self._job.pipes):
                streams[number] = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
                childs_ends.callback(os.close, streams[number])
            if owner is not None:
                # So that the program can open /dev/stdout and its like.
                for stream in streams:
                    with suppress(OSError):
                        os.fchown(stream, owner, owner)
            self._channel, theirs = _socket.socketpair()
            self._cleanup.callback(self._channel.close)
            childs_ends.callback(theirs.close)
            self._channel.setblocking(False)
            if self._wrapped:
                self._channel.setsockopt(_socket.SOL_SOCKET, _socket.SO_PASSCRED, 1)
            self._handlers[self._channel.fileno()] = self._hear
            for descriptor in self._handlers:
                is_input = descriptor == self._input.fileno()
                self._poll.register(descriptor, select.POLLOUT if is_input else select.POLLIN)
            path = self.scratch.path if self.scratch else bubblewrap.SCRATCH
            self._child = launch.start(self._job, path, streams, theirs.fileno(), self._cleanup)
            self._program = self._child
        if self._wrapped and (listener := spawner.shared(listen=self._job.listener).listener):
            self._listen(listener)

    def _listen(self, descriptor: int) -> None:
        self._listener = Listener(descriptor, self._job, self._child)
        self._poll.register(descriptor, select.POLLIN)

    def _open_input(self, childs_ends: ExitStack) -> int:
        theirs, ours = os.pipe()
        childs_ends.callback(os.close, theirs)
        self._input = self._cleanup.enter_context(open(ours, "wb", buffering=0))  # noqa: SIM115
        os.set_blocking(ours, False)
        self._handlers[ours] = self._feed
        return theirs

    def _open_output(self, childs_ends: ExitStack) -> int:
        ours, theirs = os.pipe()
        childs_ends.callback(os.close, theirs)
        self._cleanup.callback(os.close, ours)
        os.set_blocking(ours, False)
        # Or a source that includes /dev/stdout would have the compiler wait for itself.
        with suppress(OSError):
            os.fchmod(theirs, stat.S_IWUSR)
        self._outputs[ours] = bytearray()
        self._handlers[ours] = self._read
        return theirs

    def _watch(self) -> None:
        next_check = time.monotonic() + _CHECK_SECONDS
        while self._status is None and self._limit is None:
            wait = max(0.0, next_check - time.monotonic())
            for descriptor, events in self._poll.poll(wait * 1000):
                if self._listener and descriptor == self._listener.descriptor:
                    self._consult(self._listener, events)
                else:
                    self._handlers[descriptor](descriptor)
            if self._status is None and time.monotonic() >= next_check:
                self._limit = self._limit or self._limit_passed()
                next_check = time.monotonic() + _CHECK_SECONDS

    def _limit_passed(self) -> str | None:
        if os.getppid() != self._grader:
            raise GraderGone
        job, census = self._job, processes.Census(self._job)
        self._seen_seconds = max(self._seen_seconds, self._reaped_seconds + census.cpu_seconds)
        if census.room < 0:
            return "process-limit"
        if self._seen_seconds > job.cpu_seconds:
            return "cpu-limit"
        # Twice, so that a parent and one child never depend on when we happen to look.
        if census.holds_more_than(2 * job.memory_bytes):
            return "memory-limit"
        if self.scratch and self.scratch.is_over_cap(census.pids):
            return "disk-limit"
        return "wall-limit" if time.monotonic() > self._deadline else None

    def _abandon(self, _: int) -> bool:
        raise GraderGone

    def _consult(self, listener: Listener, events: int) -> None:
        if events & select.POLLIN:
            listener.answer()
        else:
            self._poll.unregister(listener.descriptor)
        if listener.too_many_processes:
            self._limit = self._limit or "process-limit"

    def _feed(self, descriptor: int) -> bool:
        try:
            self._unsent = self._unsent[self._input.write(self._unsent[:_CHUNK]) or 0 :]
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._poll.unregister(descriptor)
            self._input.close()
        return bool(self._unsent)

    def _read(self, descriptor: int) -> bool:
        """Like every handler, says whether there may be more to do at once."""
        try:
            chunk = os.read(descriptor, _CHUNK)
        except BlockingIOError:
            return False
        output = self._outputs[descriptor]
        room = self._job.output_bytes - len(output)
        output += chunk[:room]
        if len(chunk) > room:
            self._limit = self._limit or "output-limit"
            return False
        return bool(chunk) or self._stop_watching(descriptor)

    def _hear(self, descriptor: int) -> bool:
        try:
            said, enclosures, _, _ = self._channel.recvmsg(_CHUNK, 256)
        except BlockingIOError:
            return False
        except ConnectionResetError:
            return self._stop_watching(descriptor)
        numbers = {kind: struct.unpack_from("i", data)[0] for _, kind, data in enclosures}
        if _socket.SCM_RIGHTS in numbers:
            self._cleanup.callback(os.close, numbers[_socket.SCM_RIGHTS])
            self._listen(numbers[_socket.SCM_RIGHTS])
            said = said.removeprefix(launch.LISTENER)
        elif not said:
            return self._stop_watching(descriptor)
        if said != launch.READY:
            self._failure += said
        elif self._status is None:
            self._open_gate(numbers[_socket.SCM_CREDENTIALS])
        return True

    def _open_gate(self, program: int) -> None:
        """Bubblewrap is ready. Holding its scratch space open keeps it there after the run."""
        self._program = program
        folder = os.open(f"/proc/{program}/cwd", os.O_RDONLY)
        self._cleanup.callback(os.close, folder)
        self.scratch = Scratch(self._job, f"/proc/self/fd/{folder}")
        self.scratch.fill()
        for kind, limit in launch.limits_for(self._job).items():
            resource.prlimit(program, kind, limit)
        # Building the sandbox is not the program's doing.
        builders = (self._child, os.getpgid(program), program)
        self._reaped_seconds -= sum(map(processes.cpu_seconds_of, builders))
        self._deadline = time.monotonic() + self._job.wall_seconds
        self._channel.send(launch.READY)

    def _stop_watching(self, descriptor: int) -> bool:
        with suppress(KeyError):
            self._poll.unregister(descriptor)
        return False

    def _notice_endings(self, descriptor: int) -> bool:
        os.read(descriptor, _CHUNK)
        return self._reap()

    def _reap(self) -> bool:
        """Says whether any child is left."""
        try:
            while (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                self._reaped_seconds += usage.ru_utime + usage.ru_stime
                if pid == self._child:
                    self._status = status
        except ChildProcessError:
            return False
        return True

    def _end_everything(self) -> None:
        processes.kill_group(self._child)
        while self._reap():
            processes.kill_descendants()
            if select.select([self._child_ended], [], [], _CHECK_SECONDS)[0]:
                os.read(self._child_ended, _CHUNK)

    def _verdict(self) -> Report:
        stdout, stderr = map(bytes, self._outputs.values())
        if self._failure:
            raise MachineFault(os.fsdecode(self._failure.removeprefix(launch.FAILED)).strip())
        if self.scratch is None:
            raise MachineFault(os.fsdecode(stderr).strip() or "bubblewrap did not start")
        code = self._exit_code()
        seconds = max(self._seen_seconds, self._reaped_seconds)
        # Judged again at the end, so that a limit does not depend on when we last looked.
        limit = self._limit
        if limit is None and (seconds > self._job.cpu_seconds or code == -signal.SIGXCPU):
            limit = "cpu-limit"
        if limit is None and (code == -signal.SIGXFSZ or self.scratch.is_over_cap([])):
            limit = "disk-limit"
        if limit is None:
            self.scratch.check_room(stderr)
            listener = self._listener
            if code == -signal.SIGKILL and listener and not listener.program_killed_itself:
                raise MachineFault(
                    f"{self._job.argv[0]} was killed from outside, perhaps for lack of memory"
                )
        ending = limit or ("exited" if code >= 0 else "signalled")
        return Report(
            ending=ending, code=abs(code), stdout=stdout, stderr=stderr, cpu_seconds=seconds
        )

    def _exit_code(self) -> int:
        """Negative for a signal."""
        assert self._status is not None
        code = os.waitstatus_to_exitcode(self._status)
        if not self._wrapped:
            return code
        if code < 0 and self._limit is None:
            raise MachineFault("bubblewrap was killed from outside")
        # Bubblewrap reports a signal as a shell does, in the same way as a high exit status.
        chosen = self._listener and self._listener.high_exits.get(self._program) == code
        if _SIGNALLED_BASE < code < _SIGNALLED_END and not chosen:
            return _SIGNALLED_BASE - code
        return code
