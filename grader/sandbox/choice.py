"""Finding out, by trying them, which back ends work here."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from grader.errors import InputError, InternalError
from grader.model import Limits
from grader.sandbox import wardens
from grader.sandbox.backend import Backend, Kernel
from grader.sandbox.protocol import Command, Sandbox
from grader.text import did_you_mean

# Those that keep the whole promise, in order of preference.
CONTAINING = ("bubblewrap", "landlock")
_PROBE_LIMITS = Limits(cpu_seconds=10, wall_seconds=60, disk_mb=1)


class Unavailable(InputError):
    """A back end that does not work on this machine."""

    def __init__(self, name: str, cause: str, fix: str) -> None:
        super().__init__(name, cause, fix)
        self.name = name
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"The {self.name} sandbox does not work here: {self.cause}. {self.fix}"


def open_sandbox(name: str = "auto", *, allow_unconfined: bool = False) -> Sandbox:
    """A back end that has been seen to work. Its `name` opens the same one in another process."""
    if name != "auto":
        return _open(name)
    best = _best()
    if isinstance(best, Backend):
        return best
    if allow_unconfined:
        return _open("none")
    raise InputError(
        f"Student code cannot be contained on this machine ({best}). Run `grader doctor` for the"
        " fixes, or pass `--sandbox none` to run it with access to all your files."
    )


@cache
def kernel() -> Kernel:
    return Kernel(**wardens.survey())


@cache
def _best() -> Backend | str:
    """The first back end that works, or why none does."""
    causes = []
    for name in CONTAINING:
        try:
            return _open(name)
        except Unavailable as lack:
            causes.append(f"{name}: {lack.cause}")
    return "; ".join(causes)


@cache
def _open(name: str) -> Backend:
    if name == "none":
        return Backend(name, Kernel())
    if name not in _OPENERS:
        known = ("auto", *_OPENERS, "none")
        raise InputError(f"There is no sandbox called '{name}'.{did_you_mean(name, known)}")
    if sys.platform != "linux":
        raise Unavailable(name, "it needs Linux", "Grade in a Linux container or virtual machine.")
    return _OPENERS[name]()


def _bubblewrap() -> Backend:
    program = shutil.which("bwrap")
    if program is None:
        fix = "Install the bubblewrap package, as with `sudo apt install bubblewrap`."
        raise Unavailable("bubblewrap", "bwrap is not installed", fix)
    _need_seccomp("bubblewrap")
    return _proven(
        Backend("bubblewrap", replace(kernel(), landlock_abi=0), os.path.realpath(program)),
        "It needs version 0.7 or later, and user namespaces, which Docker and Ubuntu 24.04 deny"
        " by default. Allow them, or use landlock.",
    )


def _landlock() -> Backend:
    from grader.sandbox.warden.landlock import SCOPES_SINCE

    if not kernel().landlock_abi:
        fix = "Use Linux 5.13 or later, with landlock in its `lsm=` boot option."
        raise Unavailable("landlock", "the kernel does not offer Landlock", fix)
    _need_seccomp("landlock")
    if not kernel().listener and kernel().landlock_abi < SCOPES_SINCE:
        cause = "signals cannot be stopped, as seccomp's listener is taken"
        raise Unavailable("landlock", cause, "Use Linux 6.12 or later, or bubblewrap.")
    return _proven(Backend("landlock", kernel()), "Use bubblewrap.")


def _user() -> Backend:
    if os.geteuid() != 0:
        fix = "It is meant for containers; elsewhere, leave out `--sandbox`."
        raise Unavailable("user", "the grader is not running as root", fix)
    fix = "Give the container the capabilities CHOWN, DAC_OVERRIDE, KILL, SETUID and SETGID."
    return _proven(Backend("user", kernel()), fix)


_OPENERS: dict[str, Callable[[], Backend]] = {
    "bubblewrap": _bubblewrap,
    "landlock": _landlock,
    "user": _user,
}


def _need_seccomp(name: str) -> None:
    if not kernel().seccomp:
        fix = "Use a kernel with seccomp on x86_64 or aarch64, without emulation."
        raise Unavailable(name, "system calls cannot be filtered", fix)


def _proven(backend: Backend, fix: str) -> Backend:
    """It must run a program, and keep that program from reading this very file."""
    script = '! read -r line < "$1"' if backend.name in CONTAINING else ":"
    trial = Command(("/bin/sh", "-c", script, "sh", __file__), _PROBE_LIMITS)
    try:
        outcome = backend.run(trial)
    except InternalError as error:
        # If nothing at all can run, as on a full disk, the fault is not this back end's.
        _open("none").run(trial)
        cause = str(error).removeprefix("The sandbox failed: ").rstrip(".")
        raise Unavailable(backend.name, cause, fix) from None
    if not outcome.succeeded:
        cause = f"a trial run ended as {outcome.ending.value} with code {outcome.code}"
        raise Unavailable(backend.name, cause, fix)
    return backend
