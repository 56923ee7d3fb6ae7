"""Linux calls that `os` lacks. The plain back end uses them only where `PRESENT` says so."""

import ctypes
import fcntl
import os
import signal
import struct
import sys

PRESENT = sys.platform == "linux"
CAP_DAC_READ_SEARCH = 2
CAP_SYS_ADMIN = 21

_PR_CAPBSET_DROP = 24
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_ADDR_NO_RANDOMIZE = 0x40000
_CAPABILITY_HEADER = struct.pack("Ii", 0x20080522, 0)
_F_SETSIG = 10

LIBC = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: object) -> int:
    """Call the C library, with integers widened as the kernel expects."""
    widened = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(LIBC, function)(*widened)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def _attempt(function: str, *arguments: object) -> bool:
    try:
        call(function, *arguments)
    except OSError:
        return False
    return True


def adopt_orphans() -> None:
    """Become the parent of any descendant whose own parent ends, so that none slips away."""
    _attempt("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def fix_addresses() -> bool:
    """Turn address randomisation off for all descendants. Docker's default profile refuses."""
    return _attempt("personality", _ADDR_NO_RANDOMIZE)


def take_priority() -> None:
    """Stay ahead of a storm of processes, which start at the ordinary priority. Needs root."""
    if os.getpriority(os.PRIO_PROCESS, 0) == 0 and os.sched_getscheduler(0) == os.SCHED_OTHER:
        os.sched_setscheduler(0, os.SCHED_OTHER | os.SCHED_RESET_ON_FORK, os.sched_param(0))
        os.setpriority(os.PRIO_PROCESS, 0, -20)


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


def has_capability(number: int) -> bool:
    return bool(_capabilities()[0] >> number & 1)


def make_capabilities_losable() -> None:
    """Have root's programs inherit capabilities, instead of being granted them all by exec.

    A grant, even one that is then withheld, turns address randomisation back on.
    """
    held = _capabilities()
    if _attempt("capset", _CAPABILITY_HEADER, struct.pack("6I", *[held[1]] * 3, *[held[4]] * 3)):
        number = 0
        while _attempt("prctl", _PR_CAPBSET_DROP, number, 0, 0, 0):
            number += 1


def drop_capabilities(*, keep: int | None) -> None:
    kept = 0 if keep is None else has_capability(keep) << keep
    call("capset", _CAPABILITY_HEADER, struct.pack("6I", kept, kept, kept, 0, 0, 0))


def _capabilities() -> tuple[int, ...]:
    """Effective, permitted and inheritable: their low halves, then their high halves."""
    sets = ctypes.create_string_buffer(24)
    call("capget", _CAPABILITY_HEADER, sets)
    return struct.unpack("6I", sets.raw)


def tie_group_to(group: int, lifeline: tuple[int, int]) -> None:
    """Have the kernel kill a process group when the pipe closes, however its holder ends."""
    for end in lifeline:
        fcntl.fcntl(end, fcntl.F_SETOWN, -group)
        fcntl.fcntl(end, _F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)
