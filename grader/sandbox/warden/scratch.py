"""A run's only writable place: filling it, measuring it, reading it back and removing it."""

import errno
import fcntl
import os
import stat
import time
from contextlib import suppress

from .messages import Job, MachineFault

PREFIX = "grader-run-"
# What each file or folder is charged besides its contents, so that empty ones add up too.
_ENTRY_BYTES = 4096
_LARGEST_PAGE = 1 << 16
_LEAST_FREE_BYTES = 16 << 20
_ABANDONED_SECONDS = 60


def allowance_for(files: dict[str, bytes]) -> int:
    return sum(len(data) + _LARGEST_PAGE for data in files.values())


class Scratch:
    """A file system of its own, which ends with the run."""

    def __init__(self, job: Job, path: str) -> None:
        self.job = job
        self.path = path
        self._staged_bytes = 0.0

    def fill(self, owner: int | None = None) -> None:
        for name, data in self.job.files.items():
            mode = 0o755 if name in self.job.executables else 0o644
            path = self._make_room(name, owner)
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as stream:
                stream.write(data)
            _give(path, owner)
        self._staged_bytes = self._used_bytes([], float("inf"))

    def is_over_cap(self, pids: list[int]) -> bool:
        cap = self._staged_bytes + self.job.disk_bytes
        return self._used_bytes(pids, cap) > cap

    def check_room(self, complaints: bytes = b"") -> None:
        """Raises if the host's disk, rather than the cap, may have stopped a write."""

    def open_result(self, name: str) -> int | None:
        """Only once the run is over, so that nothing can swap in a link behind our back."""
        path = self.path
        try:
            for part in name.split("/"):
                path = f"{path}/{part}"
                mode = os.lstat(path).st_mode
                if stat.S_ISLNK(mode):
                    return None
            return os.open(path, os.O_RDONLY) if stat.S_ISREG(mode) else None
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            return None

    def _make_room(self, name: str, owner: int | None) -> str:
        path = self.path
        *folders, last = name.split("/")
        for folder in folders:
            path = f"{path}/{folder}"
            with suppress(FileExistsError):
                os.mkdir(path)
                _give(path, owner)
        return f"{path}/{last}"

    def _used_bytes(self, pids: list[int], enough: float) -> float:
        usage = os.statvfs(self.path)
        entries = usage.f_files - usage.f_ffree
        return (usage.f_blocks - usage.f_bfree) * usage.f_frsize + entries * _ENTRY_BYTES


class HostScratch(Scratch):
    """A folder on the host, inside one that the program cannot move and that we keep locked."""

    def __init__(self, job: Job) -> None:
        super().__init__(job, f"{job.folder}/run")
        self._shared_inodes: set[int] = set()
        self._lock: int | None = None

    def fill(self, owner: int | None = None) -> None:
        os.mkdir(self.job.folder, 0o711)
        self._lock = os.open(self.job.folder, os.O_RDONLY)
        with suppress(OSError):
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        os.mkdir(self.path, 0o700)
        self.check_room()
        for name, source in self.job.shared.items():
            path = self._make_room(name, owner)
            _share(source, path, with_stranger=owner is not None)
            self._shared_inodes.add(os.lstat(path).st_ino)
        super().fill(owner)
        _give(self.path, owner)

    def check_room(self, complaints: bytes = b"") -> None:
        usage = os.statvfs(self.job.folder)
        needed = self.job.disk_bytes
        if os.strerror(errno.ENOSPC).encode() not in complaints:
            needed = min(needed, _LEAST_FREE_BYTES)
        free = usage.f_bfree if os.geteuid() == 0 else usage.f_bavail
        out_of_entries = usage.f_files and not usage.f_ffree
        if out_of_entries or (usage.f_blocks and free * usage.f_frsize < needed):
            place = os.path.dirname(self.job.folder)
            raise MachineFault(f"the disk that holds {place} is full; free some, or set TMPDIR")

    def close(self) -> None:
        if self._lock is not None:
            remove(self.job.folder)
            os.close(self._lock)

    def _used_bytes(self, pids: list[int], enough: float) -> float:
        total = self._unlinked_bytes(pids)
        folders = [self.path]
        while folders:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        total += _ENTRY_BYTES
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        elif entry.inode() not in self._shared_inodes:
                            with suppress(FileNotFoundError):
                                total += _size(entry.stat(follow_symlinks=False))
                        if total > enough:
                            return total
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                # A folder too deep or too private to measure could hold anything.
                return float("inf")
        return total

    def _unlinked_bytes(self, pids: list[int]) -> int:
        sizes = {}
        for pid in pids:
            with suppress(OSError):
                for descriptor in os.listdir(f"/proc/{pid}/fd"):
                    found = os.stat(f"/proc/{pid}/fd/{descriptor}")
                    if stat.S_ISREG(found.st_mode) and not found.st_nlink:
                        sizes[found.st_ino] = _size(found)
        return sum(sizes.values())


def _size(found: os.stat_result) -> int:
    # Not the blocks alone, as some file systems reserve more of them than were written.
    return min(found.st_size, found.st_blocks * 512)


def _give(path: str, owner: int | None) -> None:
    if owner is not None:
        os.chown(path, owner, owner)


def _share(source: str, path: str, *, with_stranger: bool) -> None:
    mode = os.stat(source).st_mode
    if not with_stranger:
        os.symlink(source, path)
        return
    # Another user cannot follow a link into our home.
    if stat.S_ISDIR(mode):
        os.mkdir(path, 0o755)
        for name in os.listdir(source):
            _share(os.path.realpath(f"{source}/{name}"), f"{path}/{name}", with_stranger=True)
        return
    if mode & stat.S_IROTH and not mode & stat.S_IWOTH:
        with suppress(OSError):
            os.link(source, path)
            return
    with open(source, "rb") as original, open(path, "xb") as copy:
        while chunk := original.read(1 << 20):
            copy.write(chunk)
    os.chmod(path, 0o555)


def remove(folder: str) -> None:
    """Remove a tree of any depth and any modes. What cannot go now is left for `sweep`."""
    with suppress(OSError):
        pending = [entry.path for entry in list(os.scandir(folder))]
        while pending:
            current = pending.pop()
            os.chmod(current, 0o700)
            for entry in list(os.scandir(current)):
                if entry.is_dir(follow_symlinks=False):
                    # Lifting each folder to the top keeps every path short.
                    lifted = f"{folder}/{os.urandom(8).hex()}"
                    os.chmod(entry.path, 0o700)
                    os.rename(entry.path, lifted)
                    pending.append(lifted)
                else:
                    os.unlink(entry.path)
            os.rmdir(current)
        os.rmdir(folder)


def sweep(place: str) -> None:
    """Remove the folders of wardens that were killed along with their grader."""
    with suppress(OSError):
        for name in os.listdir(place):
            if name.startswith(PREFIX):
                with suppress(OSError):
                    _remove_if_abandoned(f"{place}/{name}")


def _remove_if_abandoned(folder: str) -> None:
    lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        found = os.fstat(lock)
        # A new, empty folder may be about to be locked.
        settled = os.listdir(lock) or time.time() - found.st_mtime > _ABANDONED_SECONDS
        if found.st_uid == os.geteuid() and settled:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            remove(folder)
    finally:
        os.close(lock)
