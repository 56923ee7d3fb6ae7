"""Counting and ending the warden's descendants. Without /proc, only their group is known."""

import os
import signal
import time
from contextlib import suppress

from . import linux

# Threads are not charged as processes, since a linker may start one for each core.
SPARE_THREADS = 256

_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")
_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
# Positions in /proc/PID/stat, counted from the field after the name.
_PARENT, _TIMES, _THREADS, _RESIDENT_PAGES = 1, slice(11, 15), 17, 21
_KERNEL_LISTS_CHILDREN = os.path.exists(f"/proc/self/task/{os.getpid()}/children")


class Census:
    """What is alive now, and what it has used."""

    def __init__(self) -> None:
        self.pids: list[int] = []
        self.threads = 0
        self.cpu_seconds = 0.0
        self._resident_bytes = 0
        # Parents come first, so a child reaped meanwhile is missed once but never counted twice.
        for pid in descendants():
            if fields := _status(pid):
                self.pids.append(pid)
                self.threads += int(fields[_THREADS])
                self.cpu_seconds += sum(map(int, fields[_TIMES])) / _TICKS_A_SECOND
                self._resident_bytes += int(fields[_RESIDENT_PAGES]) * _PAGE_BYTES

    def holds_more_than(self, memory_bytes: int) -> bool:
        # The quick figure counts shared pages once for each process.
        return (
            self._resident_bytes > memory_bytes
            and sum(map(_fair_share_bytes, self.pids)) > memory_bytes
        )


def descendants() -> list[int]:
    if not linux.PRESENT:
        return []
    families = None if _KERNEL_LISTS_CHILDREN else _all_families()
    found = [os.getpid()]
    for pid in found:
        children = _children(pid) if families is None else families.get(pid, [])
        found += [child for child in children if child not in found]
    return found[1:]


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


def threads_on_machine() -> int | None:
    fields = _read("/proc/loadavg").partition(b"/")[2].split() if linux.PRESENT else []
    # An emulated kernel may say 0.
    return int(fields[0]) if fields and int(fields[0]) else None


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
    try:
        with open(path, "rb", buffering=0) as stream:
            return stream.readall()
    except OSError:
        return b""
