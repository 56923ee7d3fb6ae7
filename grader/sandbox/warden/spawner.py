"""Starting bubblewrap without a fork, which would copy every page that the warden then touches.

A seccomp filter binds only the thread that installs it, and whatever that starts. So one thread
takes the filter of referrals for good, and starts every sandbox under it.
"""

import _thread
import ctypes
import os
import select
import struct
from collections.abc import Mapping, Sequence
from functools import cache

from . import linux, seccomp
from .listener import wave_through
from .messages import MachineFault

_NEW_SESSION = 0x80
# More than any C library's types for a spawn's actions and attributes.
_OPAQUE_BYTES = 1024
_RESULT = struct.Struct("i")


class Spawner:
    def __init__(self, *, listen: bool) -> None:
        self._work: tuple[Sequence[bytes], Mapping[int, int]] = (), {}
        self._orders, self._give_order = os.pipe()
        self._results, self._give_result = os.pipe()
        _thread.start_new_thread(self._serve, (listen,))
        descriptor = self._result("system calls cannot be filtered")
        # It hears of the calls of each run in turn, as no run outlives the start of the next.
        self.listener = descriptor if listen else None

    def spawn(self, argv: Sequence[str], descriptors: Mapping[int, int]) -> int:
        """Run `argv` in a new session, with no environment. `descriptors` go by its numbers."""
        words = os.fsencode("\0".join(argv)).split(b"\0")
        if len(words) != len(argv):
            raise MachineFault(f"cannot run {argv[0]}: an argument holds a null byte")
        self._work = words, descriptors
        os.write(self._give_order, b".")
        # The thread's own call is referred too. No student's code runs until the gate is opened.
        while self.listener is not None:
            if self._results in select.select([self._results, self.listener], [], [])[0]:
                break
            wave_through(self.listener)
        return self._result(f"cannot run {argv[0]}")

    def _result(self, failure: str) -> int:
        result: int = _RESULT.unpack(os.read(self._results, _RESULT.size))[0]
        if result < 0:
            raise MachineFault(f"{failure}: {os.strerror(-result)}")
        return result

    def _serve(self, listen: bool) -> None:
        try:
            linux.forbid_new_privileges()
            listener = seccomp.install(seccomp.referrals(exits=True), listen=True) if listen else 0
        except OSError as error:
            os.write(self._give_result, _RESULT.pack(-(error.errno or 1)))
            return
        os.write(self._give_result, _RESULT.pack(listener))
        while os.read(self._orders, 1):
            os.write(self._give_result, _RESULT.pack(_posix_spawn(*self._work)))


@cache
def shared(*, listen: bool) -> Spawner:
    return Spawner(listen=listen)


def _posix_spawn(argv: Sequence[bytes], descriptors: Mapping[int, int]) -> int:
    """The id, or minus the error. Unlike `os.posix_spawn`, it lets the other thread answer."""
    libc, pid = linux.LIBC, ctypes.c_int()
    actions = ctypes.create_string_buffer(_OPAQUE_BYTES)
    attributes = ctypes.create_string_buffer(_OPAQUE_BYTES)
    words = (ctypes.c_char_p * (len(argv) + 1))(*argv, None)
    libc.posix_spawn_file_actions_init(actions)
    libc.posix_spawnattr_init(attributes)
    error: int = libc.posix_spawnattr_setflags(attributes, _NEW_SESSION)
    for number, descriptor in descriptors.items():
        error = error or libc.posix_spawn_file_actions_adddup2(actions, descriptor, number)
    nothing = (ctypes.c_char_p * 1)()
    error = error or libc.posix_spawn(
        ctypes.byref(pid), argv[0], actions, attributes, words, nothing
    )
    libc.posix_spawn_file_actions_destroy(actions)
    libc.posix_spawnattr_destroy(attributes)
    return -error or pid.value
