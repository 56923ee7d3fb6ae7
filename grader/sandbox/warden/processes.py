"""Counting and ending the warden's descendants. Without /proc, only their group is known."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress

from . import linux
from .messages import Job

# Threads are not charged as processes, since a linker may start one for each core.
SPARE_THREADS = 256

# Bubblewrap's monitor outside the sandbox, and its init inside.
_OF_BUBBLEWRAP = 2
_CHUNK = 1 << 14
_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")
_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
# Positions in /proc/PID/stat, counted from the field after the name.
_PARENT, _TIMES, _THREADS, _RESIDENT_PAGES = 1, slice(11, 15), 17, 21
_KERNEL_LISTS_CHILDREN = os.path.exists(f"/proc/self/task/{os.getpid()}/children")


class Census:
    """What is alive now, and what it has used. It stops counting once past the process limit."""

    def __init__(self, job: Job) -> None:
        self._most = job.processes + (_OF_BUBBLEWRAP if job.backend == "bubblewrap" else 0)
        self.pids: list[int] = []
        self.threads = 0
        self.cpu_seconds = 0.0
        self._resident_bytes = 0
        # Parents come first, so a child reaped meanwhile is missed once but never counted twice.
        for pid in descendants():
            if self.room < 0:
                break
            if fields := _status(pid):
                self.pids.append(pid)
                self.threads += int(fields[_THREADS])
                self.cpu_seconds += sum(map(int, fields[_TIMES])) / _TICKS_A_SECOND
                self._resident_bytes += int(fields[_RESIDENT_PAGES]) * _PAGE_BYTES

    @property
    def room(self) -> int:
        """How many more processes the limit allows; negative once it has been passed."""
        return min(self._most - len(self.pids), self.thread_room)

    @property
    def thread_room(self) -> int:
        return self._most + SPARE_THREADS - self.threads

    def holds_more_than(self, memory_bytes: int) -> bool:
        # The quick figure counts shared pages once for each process.
        return (
            self._resident_bytes > memory_bytes
            and sum(map(_fair_share_bytes, self.pids)) > memory_bytes
        )


def descendants() -> Iterator[int]:
    if not linux.PRESENT:
        return
    families = None if _KERNEL_LISTS_CHILDREN else _all_families()
    parents, seen = [os.getpid()], set()
    for parent in parents:
        for pid in _children(parent) if families is None else families.get(parent, []):
            if pid not in seen:
                seen.add(pid)
                parents.append(pid)
                yield pid


def kill_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def kill_descendants() -> None:
    own_group = os.getpgrp()
    for pid in descendants():
        with suppress(ProcessLookupError, PermissionError):
            # A whole group dies at once, however fast it forks.
            if (group := os.getpgid(pid)) != own_group:
                kill_group(group)
            os.kill(pid, signal.SIGKILL)


def cpu_seconds_of(pid: int) -> float:
    # How Linux numbers a process's CPU clock.
    return time.clock_gettime(~pid << 3 | 2)


def threads_on_machine() -> int:
    """0 where the system does not say."""
    fields = _read("/proc/loadavg").partition(b"/")[2].split() if linux.PRESENT else []
    return int(fields[0]) if fields else 0


def _children(pid: int) -> list[int]:
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return []
    lists = (_read(f"/proc/{pid}/task/{thread}/children") for thread in threads)
    return [int(child) for listed in lists for child in listed.split()]


def _all_families() -> dict[int, list[int]]:
    families: dict[int, list[int]] = {}
    with suppress(FileNotFoundError):
        for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
            if fields := _status(pid):
                families.setdefault(int(fields[_PARENT]), []).append(pid)
    return families


def _status(pid: int) -> list[bytes]:
    return _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()


def _fair_share_bytes(pid: int) -> int:
    share = _read(f"/proc/{pid}/smaps_rollup").partition(b"\nPss:")[2].split()
    return int(share[0]) << 10 if share else 0


def _read(path: str) -> bytes:
    """Without a file object, which would take twice the calls for each process counted."""
    data = b""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            while chunk := os.read(descriptor, _CHUNK):
                data += chunk
        finally:
            os.close(descriptor)
    return data
