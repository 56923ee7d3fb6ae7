"""Ruling on the calls that the seccomp filter refers to the warden: forks, signals and exits.

The kernel's own process limit counts all of a user's processes and does not bind root, and older
versions of Landlock let signals through.
"""

import errno
import fcntl
import os
import signal
import struct
from contextlib import suppress

from . import bubblewrap, seccomp
from .messages import Job
from .processes import Census

_RECEIVE, _ANSWER = 0xC0502100, 0xC0182101
_REQUEST = struct.Struct("QIIiIQ6Q")
_RESPONSE = struct.Struct("QqiI")
_CARRY_ON = 1
_CLONE_THREAD = 0x10000


class Listener:
    def __init__(self, descriptor: int, job: Job, group: int) -> None:
        self.descriptor = descriptor
        self._group = group
        self._has_own_pids = job.backend == "bubblewrap"
        self._job = job
        # Ends go unseen, so we count afresh only when the room last seen may have been used up.
        self._room = job.processes - 1
        self.too_many_processes = False
        self.program_killed_itself = False
        # The statuses that were chosen but look like signals, by the thread that exited.
        self.high_exits: dict[int, int] = {}

    def answer(self) -> None:
        if (request := _receive(self.descriptor)) is None:
            return
        ticket, caller, _, number, _, _, *wide = request
        arguments = [(value + 2**31) % 2**32 - 2**31 for value in wide[:3]]
        error = 0
        if number in seccomp.numbers(seccomp.SIGNALS):
            error = self._judge_signal(arguments[0], arguments[1])
        elif number in seccomp.numbers(seccomp.THREAD_SIGNALS):
            error = self._judge_signal(arguments[0], arguments[2])
        elif number in seccomp.numbers("exit_group"):
            self.high_exits[caller] = arguments[0] & 0xFF
        elif not self._admit(number, arguments[0]):
            # Left unanswered, the caller waits to be killed with the rest.
            self.too_many_processes = True
            return
        _respond(self.descriptor, ticket, error)

    def _admit(self, number: int, flags: int) -> bool:
        if self._room > 0:
            self._room -= 1
            return True
        census = Census(self._job)
        if number in seccomp.numbers(seccomp.FIRST_CALL):
            # The caller has been counted already.
            self._room = census.room
            return census.room >= 0
        self._room = census.room - 1
        is_thread = number in seccomp.numbers("clone") and flags & _CLONE_THREAD
        return (census.thread_room if is_thread else census.room) > 0

    def _judge_signal(self, target: int, number: int) -> int:
        """The error with which to refuse, or 0. Nothing in the run can leave its process group."""
        if not self._has_own_pids and target not in (0, -self._group):
            try:
                if target < 0 or os.getpgid(target) != self._group:
                    return errno.EPERM
            except OSError:
                return errno.ESRCH
        program = bubblewrap.PROGRAM_PID_INSIDE if self._has_own_pids else self._group
        if number == signal.SIGKILL and (target <= 0 or target == program):
            self.program_killed_itself = True
        return 0


def wave_through(descriptor: int) -> None:
    """Let one call carry on, whatever it is."""
    if request := _receive(descriptor):
        _respond(descriptor, request[0], 0)


def _receive(descriptor: int) -> tuple[int, ...] | None:
    request = bytearray(_REQUEST.size)
    try:
        fcntl.ioctl(descriptor, _RECEIVE, request)
    except (FileNotFoundError, InterruptedError):
        return None
    return _REQUEST.unpack(request)


def _respond(descriptor: int, ticket: int, error: int) -> None:
    response = _RESPONSE.pack(ticket, 0, -error, 0 if error else _CARRY_ON)
    with suppress(FileNotFoundError):
        fcntl.ioctl(descriptor, _ANSWER, response)
