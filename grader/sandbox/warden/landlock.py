"""Confining a process's view of the files with Landlock, in any of its versions."""

import os
import stat
import struct

from . import linux
from .messages import Job

DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
TRUNCATION_SINCE = 3
SCOPES_SINCE = 6

# The gold linker gives up if it cannot list a folder on its search path.
_LISTED = ("/lib", "/usr/lib")

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PATH_BENEATH = 1

_EXECUTE, _WRITE, _READ, _LIST = 1, 2, 4, 8
_MAKE_DEVICES = 1 << 6 | 1 << 11
_TRUNCATE = 1 << 14
_FILE_RIGHTS = _EXECUTE | _WRITE | _READ | _TRUNCATE
_SIGNALS_AND_SOCKETS = 3


def version() -> int:
    """0 where the kernel has no Landlock, or has it turned off."""
    try:
        return linux.call("syscall", _CREATE_RULESET, 0, 0, _ASK_VERSION)
    except OSError:
        return 0


class Rules:
    """Everything that a job may touch. Made in the warden and enforced in its child."""

    def __init__(self, job: Job, scratch: str) -> None:
        # The second and third versions each govern one more right.
        self._governed = (1 << (12 + min(job.landlock_abi, TRUNCATION_SINCE))) - 1
        scopes = _SIGNALS_AND_SOCKETS if job.landlock_abi >= SCOPES_SINCE else 0
        wanted = struct.pack("QQQ", self._governed, 0, scopes)
        self.descriptor = linux.call("syscall", _CREATE_RULESET, wanted, len(wanted), 0)
        for path in job.readable:
            self._allow_around(path, job.hidden)
        for path in _LISTED:
            self._allow(path, _LIST)
        for path in job.shared.values():
            self._allow(path, _READ | _EXECUTE | _LIST)
        for path in DEVICES:
            self._allow(path, _READ | _WRITE | _TRUNCATE)
        self._allow(scratch, ~_MAKE_DEVICES)

    def enforce(self) -> None:
        # Sanitizers read their options from there.
        self._allow(f"/proc/{os.getpid()}", _READ | _LIST)
        linux.call("syscall", _RESTRICT_SELF, self.descriptor, 0)

    def _allow_around(self, path: str, hidden: tuple[str, ...]) -> None:
        """Landlock has no exceptions, so a folder with something to hide is allowed piecemeal."""
        within = tuple(secret for secret in hidden if secret.startswith(f"{path}/"))
        if within:
            self._allow(path, _LIST)
            for name in os.listdir(path):
                self._allow_around(f"{path}/{name}", within)
        elif path not in hidden:
            self._allow(path, _READ | _LIST | _EXECUTE)

    def _allow(self, path: str, rights: int) -> None:
        try:
            target = os.open(path, os.O_PATH | os.O_NOFOLLOW)
        except (FileNotFoundError, PermissionError):
            return
        try:
            if not stat.S_ISDIR(os.fstat(target).st_mode):
                rights &= _FILE_RIGHTS
            if rights:
                rule = struct.pack("=Qi", rights & self._governed, target)
                linux.call("syscall", _ADD_RULE, self.descriptor, _PATH_BENEATH, rule, 0)
        finally:
            os.close(target)
