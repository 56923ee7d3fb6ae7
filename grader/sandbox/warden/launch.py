"""From fork to exec: turning a child of the warden into the confined program."""

import _socket
import errno
import math
import os
import resource
import stat
import struct
from contextlib import ExitStack, suppress
from functools import cache

from . import bubblewrap, landlock, linux, seccomp, spawner
from .messages import Job, MachineFault
from .processes import SPARE_THREADS, threads_on_machine

# What the child, or the shell inside bubblewrap, can say on its channel.
LISTENER, READY, FAILED = b"L", b"\n", b"!"

_STACK_BYTES = 8 << 20
_OPEN_FILES = 256
# How many threads the user's other programs may start during a run without starving it.
_OTHERS_GROWTH = 1024
# No convention gives these out, and a container with only 65,536 users still has them.
_SPARE_USERS = range(60720, 61184)


def start(job: Job, scratch: str, streams: list[int], channel: int, cleanup: ExitStack) -> int:
    """Returns the child's id, which is also its group's. `streams` are its standard three."""
    env = {"PATH": "/usr/bin:/bin", "LC_ALL": "C", "TZ": "UTC"}
    env |= {"HOME": scratch, "TMPDIR": scratch, "PWD": scratch, **job.env}
    lifeline = os.pipe()
    for end in lifeline:
        cleanup.callback(os.close, end)
    if job.backend == "bubblewrap":
        pid = _start_wrapped(job, env, streams, channel)
        with suppress(OSError):
            linux.tie_group_to(pid, lifeline)
        return pid
    # As much as possible is done before the fork, after which every page touched is copied.
    unscoped = job.backend == "landlock" and job.landlock_abi < landlock.SCOPES_SINCE
    referrals = seccomp.referrals(every_signal=unscoped) if job.listener else None
    child = _Direct(job, env, scratch, cleanup)
    if pid := os.fork():
        return pid
    try:
        os.setsid()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        if linux.PRESENT:
            with suppress(OSError):
                linux.tie_group_to(os.getpid(), lifeline)
        if job.backend != "none":
            linux.forbid_new_privileges()
        if referrals:
            _hand_over(seccomp.install(referrals, listen=True), channel)
        child.become()
    except BaseException as error:
        reason = error.strerror if isinstance(error, OSError) else repr(error)
        os.write(channel, FAILED + os.fsencode(f"cannot run {child.argv[0]}: {reason}"))
    finally:
        os._exit(127)


def _start_wrapped(job: Job, env: dict[str, str], streams: list[int], channel: int) -> int:
    """The warden sets the limits, and lets the program start, once the sandbox is built."""
    refusals, writer = os.pipe()
    try:
        os.write(writer, seccomp.refusals())
    finally:
        os.close(writer)
    # None of these is below 5, as the warden's own streams and its pipe for signals come first.
    passed = {**dict(enumerate(streams)), bubblewrap.CHANNEL_FD: channel}
    try:
        return spawner.shared(listen=job.listener).spawn(
            bubblewrap.command_line(job, env), {**passed, bubblewrap.FILTER_FD: refusals}
        )
    finally:
        os.close(refusals)


def limits_for(job: Job) -> dict[int, tuple[int, int]]:
    seconds = max(1, math.ceil(job.cpu_seconds))
    wanted = {
        resource.RLIMIT_STACK: _STACK_BYTES,
        # Too small for any dump. Unlike 0, it also stops Linux from calling a crash reporter.
        resource.RLIMIT_CORE: 1 if linux.PRESENT else 0,
        resource.RLIMIT_FSIZE: job.disk_bytes,
        resource.RLIMIT_CPU: seconds + 1,
    }
    # Only a backstop, as it counts all of a user's threads and does not bind root.
    own = job.processes + SPARE_THREADS + 1
    if job.backend == "user":
        wanted[resource.RLIMIT_NPROC] = own
    elif others := threads_on_machine():
        wanted[resource.RLIMIT_NPROC] = own + others + _OTHERS_GROWTH
    wanted[resource.RLIMIT_NOFILE] = _OPEN_FILES
    if not job.reserves_addresses:
        wanted[resource.RLIMIT_AS] = job.memory_bytes
    limits = {}
    for kind, value in wanted.items():
        ceiling = resource.getrlimit(kind)[1]
        hard = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
        limits[kind] = (min(hard, seconds) if kind == resource.RLIMIT_CPU else hard, hard)
    return limits


def spare_user() -> int:
    """A user id that no account has, and that no other warden takes while this one lives."""
    return _claim_user()[0]


@cache
def _claim_user() -> tuple[int, _socket.socket]:
    import pwd

    claim = _socket.socket(_socket.AF_UNIX)
    # Containers on one host cannot see each other's claims, so they start at different places.
    first = int.from_bytes(os.urandom(2), "little")
    for step in range(len(_SPARE_USERS)):
        user = _SPARE_USERS[(first + step) % len(_SPARE_USERS)]
        with suppress(KeyError):
            pwd.getpwuid(user)
            continue
        try:
            claim.bind(f"\0grader-user-{user}")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            return user, claim
    raise MachineFault("every spare user id is taken")


def _any_belongs_to_others(paths: tuple[str, ...]) -> bool:
    """Whether one of them, or a folder on the way, is someone's and closed to the rest."""
    seen = {"/"}
    for path in paths:
        while path not in seen:
            seen.add(path)
            with suppress(OSError):
                found = os.stat(path)
                wanted = stat.S_IXOTH if stat.S_ISDIR(found.st_mode) else stat.S_IROTH
                if found.st_uid and not found.st_mode & wanted:
                    return True
            path = os.path.dirname(path)
    return False


def _hand_over(listener: int, channel: int) -> None:
    sender = _socket.socket(fileno=channel)
    rights = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, struct.pack("i", listener))
    try:
        sender.sendmsg([LISTENER], [rights])
    finally:
        sender.detach()


class _Direct:
    """The child confines itself, as far as the job asks, and runs the program."""

    def __init__(self, job: Job, env: dict[str, str], scratch: str, cleanup: ExitStack) -> None:
        self.argv = job.argv
        self._env = env
        self._scratch = scratch
        self._limits = limits_for(job)
        self._user = spare_user() if job.backend == "user" else None
        self._rules = landlock.Rules(job, scratch) if job.landlock_abi else None
        if self._rules:
            cleanup.callback(os.close, self._rules.descriptor)
        # Under sudo, the toolchain or the cache may be in someone's home. Landlock still binds.
        needed = (os.path.dirname(job.folder), *job.readable, *job.shared.values())
        barred = job.backend == "landlock" and os.geteuid() == 0 and _any_belongs_to_others(needed)
        self._kept_capability = linux.CAP_DAC_READ_SEARCH if barred else None
        truncation = 0 < job.landlock_abi < landlock.TRUNCATION_SINCE
        self._refusals = seccomp.refusals(truncation=truncation) if job.seccomp else None
        self._program = self._find(job.argv[0])

    def _find(self, program: str) -> str:
        if "/" in program:
            return program
        for folder in self._env["PATH"].split(":"):
            if os.access(os.path.join(self._scratch, folder, program), os.X_OK):
                return os.path.join(folder, program)
        raise MachineFault(f"cannot run {program}: it is missing")

    def become(self) -> None:
        os.chdir(self._scratch)
        if self._rules:
            self._rules.enforce()
        if self._user is not None:
            os.setgroups([])
            os.setgid(self._user)
            os.setuid(self._user)
        elif self._rules:
            linux.drop_capabilities(keep=self._kept_capability)
        if self._refusals:
            seccomp.install(self._refusals)
        for kind, limit in self._limits.items():
            try:
                resource.setrlimit(kind, limit)
            except (OSError, ValueError):
                # macOS refuses some limits, notably on memory.
                if linux.PRESENT:
                    raise
        os.execve(self._program, self.argv, self._env)
