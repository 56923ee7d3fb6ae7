"""System-call filters: one that refuses calls, and one that refers them to the warden."""

import ctypes
import errno
import os
import signal
import struct
from functools import cache

from . import linux
from .syscalls import AUDIT_ARCHITECTURES, FIRST_RECENT, MACHINES, NUMBERS

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _REFER, _FAIL, _KILL = 0x7FFF0000, 0x7FC00000, 0x00050000, 0x80000000
_NUMBER_AT, _ARCHITECTURE_AT, _ARGUMENTS_AT = 0, 4, 16
_INSTRUCTION = struct.Struct("HBBI")
_SET_MODE_FILTER = 1
_NEW_LISTENER = 8

_NEW_NAMESPACES = 0x7E020000
_GLIBC_FORK = 0x01200011
_UNIX_STREAM = 1
_PR_SET_DUMPABLE = 4
# F_SETOWN and F_SETOWN_EX aim signals; F_SETLEASE makes other readers of a file wait.
_HARMFUL_FCNTLS = (8, 15, 1024)
# TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX.
_HARMLESS_IOCTLS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)

_NETWORK = "socket bind connect listen sendmsg sendmmsg"
_LEAVING_THE_GROUP = "setsid setpgid"
_OTHER_PROCESSES = (
    "ptrace process_vm_readv process_vm_writev move_pages migrate_pages setpriority ioprio_set"
)
_THE_MACHINE = (
    "mount umount2 pivot_root chroot unshare setns open_by_handle_at bpf perf_event_open"
    " userfaultfd syslog quotactl sync syncfs add_key request_key keyctl"
    " inotify_init inotify_init1 fanotify_init"
)
# These outlive a process, or hold memory that no limit counts.
_SHARED_OBJECTS = (
    "shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl"
    " mq_open mq_unlink memfd_create"
)
_UNSUPPORTED = "fallocate setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"
# A filter cannot see which file is meant, and linkers and file copying stop if these fail. So they
# report success and do nothing.
_METADATA = "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat"
_ONLY_ON_ITSELF = "prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler"
# Every other recent call reads as missing, so a new kernel opens no new door.
_RECENT_AND_HARMLESS = "close_range faccessat2 epoll_pwait2 futex_waitv"

FORKS = "clone fork vfork"
# What glibc calls first in every new process, and does not mind failing.
FIRST_CALL = "set_robust_list"
SIGNALS = "kill tkill rt_sigqueueinfo"
THREAD_SIGNALS = "tgkill rt_tgsigqueueinfo"


def knows_this_machine() -> bool:
    return linux.PRESENT and os.uname().machine in MACHINES and struct.calcsize("P") == 8


@cache
def numbers(names: str) -> tuple[int, ...]:
    column = MACHINES.index(os.uname().machine)
    return tuple(n for name in names.split() if (n := NUMBERS[name][column]) is not None)


@cache
def refusals(*, truncation: bool = False) -> bytes:
    """With `truncation`, also covers what Landlock left open before its third version."""
    refuse = _FAIL | errno.EPERM
    rules = [
        _rule(_NETWORK, _give(_FAIL | errno.EACCES)),
        _rule(f"{_LEAVING_THE_GROUP} {_OTHER_PROCESSES} {_THE_MACHINE}", _give(refuse)),
        _rule(_SHARED_OBJECTS, _give(_FAIL | errno.ENOSYS)),
        _rule(_UNSUPPORTED, _give(_FAIL | errno.EOPNOTSUPP)),
        _rule(_METADATA, _give(_FAIL)),
        _rule(_RECENT_AND_HARMLESS, _give(_ALLOW)),
        _rule(_ONLY_ON_ITSELF, _choose(0, (0,), _ALLOW, refuse)),
        _rule("clone", _choose(0, (0,), _ALLOW, refuse, mask=_NEW_NAMESPACES)),
        # A datagram pair could send to any socket that has a name.
        _rule("socketpair", _choose(1, (_UNIX_STREAM,), _ALLOW, refuse, mask=0xF)),
        _rule("fcntl", _choose(1, _HARMFUL_FCNTLS, refuse, _ALLOW)),
        _rule("ioctl", _choose(1, _HARMLESS_IOCTLS, _ALLOW, _FAIL | errno.ENOTTY)),
        # It would hide the process's open files from the warden.
        _rule("prctl", _choose(0, (_PR_SET_DUMPABLE,), refuse, _ALLOW)),
    ]
    if truncation:
        mask = os.O_TRUNC | os.O_WRONLY | os.O_RDWR
        without_writing = (os.O_TRUNC, mask)
        rules += [
            _rule("truncate", _give(refuse)),
            _rule("open", _choose(1, without_writing, refuse, _ALLOW, mask=mask)),
            _rule("openat", _choose(2, without_writing, refuse, _ALLOW, mask=mask)),
        ]
    rules.append(_step(_IF_AT_LEAST, FIRST_RECENT, 0, 1) + _give(_FAIL | errno.ENOSYS))
    return _program(rules)


@cache
def referrals(*, exits: bool = False, every_signal: bool = False) -> bytes:
    """With `exits`, also the exit statuses from 128 to 191, which could pass for signals.

    A signal handler can make a referred call fail, so as few are referred as will do. The end of
    one child would often fail glibc's fork of the next, so there the new child is held instead.
    """
    rules = [
        _rule("clone", _choose(0, (_GLIBC_FORK,), _ALLOW, _REFER)),
        _rule(f"{FORKS} {FIRST_CALL}", _give(_REFER)),
    ]
    for names, argument in ((SIGNALS, 1), (THREAD_SIGNALS, 2)):
        only_kill = _choose(argument, (signal.SIGKILL,), _REFER, _ALLOW)
        rules.append(_rule(names, _give(_REFER) if every_signal else only_kill))
    if exits:
        rules.append(_rule("exit_group", _choose(0, (0x80,), _REFER, _ALLOW, mask=0xC0)))
    return _program(rules)


def install(program: bytes, *, listen: bool = False) -> int:
    """Filter this process and its descendants. With `listen`, returns the listener."""
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // _INSTRUCTION.size, ctypes.addressof(code))
    flags = _NEW_LISTENER if listen else 0
    return linux.call("syscall", *numbers("seccomp"), _SET_MODE_FILTER, flags, header)


def _step(operation: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return _INSTRUCTION.pack(operation, skip_if_so, skip_if_not, value)


def _give(verdict: int) -> bytes:
    return _step(_RETURN, verdict)


def _if_among(values: tuple[int, ...], body: bytes) -> bytes:
    if not values:
        return b""
    *others, last = values
    tests = [_step(_IF_EQUAL, value, len(others) - index) for index, value in enumerate(others)]
    return b"".join(tests) + _step(_IF_EQUAL, last, 0, len(body) // _INSTRUCTION.size) + body


def _rule(names: str, body: bytes) -> bytes:
    return _if_among(numbers(names), body)


def _choose(
    argument: int, values: tuple[int, ...], if_so: int, if_not: int, mask: int = 0xFFFFFFFF
) -> bytes:
    """A verdict that depends on the low half of one argument."""
    load = _step(_LOAD, _ARGUMENTS_AT + 8 * argument) + _step(_AND, mask)
    return load + _if_among(values, _give(if_so)) + _give(if_not)


def _program(rules: list[bytes]) -> bytes:
    native = AUDIT_ARCHITECTURES[MACHINES.index(os.uname().machine)]
    opening = _step(_LOAD, _ARCHITECTURE_AT) + _step(_IF_EQUAL, native, 1) + _give(_KILL)
    return opening + _step(_LOAD, _NUMBER_AT) + b"".join(rules) + _give(_ALLOW)
