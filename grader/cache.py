"""A content-addressed cache that several graders may share.

Nothing depends on it: a missing, damaged or unwritable entry is only a miss.
"""

import contextlib
import fcntl
import functools
import hashlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.files import write_atomically

DEFAULT_MB = 1024
_DIGEST_BYTES = 32
_BLOCK_BYTES = 4096
# Listing the cache costs time, so it is trimmed after each such share of its size is written.
_TRIMS_PER_FILL = 16


def key(*parts: object) -> str:
    """A name for `parts`, which must have a stable `repr`, under this exact grader."""
    return hashlib.sha256(repr((_grader_digest(), parts)).encode(errors="replace")).hexdigest()


@functools.cache
def _grader_digest() -> str:
    package = Path(__file__).parent
    hasher = hashlib.sha256()
    for folder, folders, names in os.walk(package):
        # The bundled assignments are specs like any other, with digests of their own.
        folders[:] = sorted(set(folders) - {"__pycache__", "bundled"})
        for name in sorted(names):
            # Every start pays for this, and `Path` would double the cost.
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                hasher.update(name.encode() + file.readall())
    return hasher.hexdigest()


def folder() -> Path | None:
    """Where the cache is, or None if it is turned off."""
    chosen = os.environ.get("GRADER_CACHE")
    if chosen:
        return None if chosen == "off" else Path(chosen).absolute()
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(home, "fair-grader") if home.startswith("/") else None


def _path(name: str) -> Path | None:
    root = folder()
    # Trimming deletes files, so it is kept to a folder that can only be ours.
    return root / "grader-entries" / name if root else None


def get(name: str) -> bytes | None:
    path = _path(name)
    if path is None:
        return None
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    data = stored[_DIGEST_BYTES:]
    if stored[:_DIGEST_BYTES] != _seal(name, data):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return data


def put(name: str, data: bytes) -> None:
    _write(name, _seal(name, data) + data)


def remember(name: str, make: Callable[[], bytes]) -> bytes:
    data = get(name)
    if data is None:
        data = make()
        put(name, data)
    return data


def get_file(name: str) -> Path | None:
    """A large entry, left on disk. Hashing it would cost too much, so its stamp is checked."""
    path = _path(f"{name}.file")
    with contextlib.suppress(OSError):
        if path and get(name) == _stamp(path):
            return path
    return None


def put_file(name: str, data: bytes) -> None:
    path = _write(f"{name}.file", data)
    if path:
        with contextlib.suppress(OSError):
            put(name, _stamp(path))


def discard(name: str) -> None:
    path = _path(name)
    if path:
        with contextlib.suppress(OSError):
            path.unlink()


def count_use(name: str, amount: int = 1) -> int:
    """Add to a tally that all graders share, and return it."""
    path = _path(f"{name}.tally")
    if path is None:
        return 0
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with path.open("ab") as tally:
            tally.write(b"." * amount)
            return tally.tell()
    except OSError:
        return 0


@contextlib.contextmanager
def claim(name: str) -> Iterator[bool]:
    """Whether this process is the one to make an entry. It never waits."""
    path = _path(f"{name}.tally")
    with contextlib.ExitStack() as held:
        try:
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                fcntl.flock(held.enter_context(path.open("ab")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            path = None
        yield path is not None


def _seal(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _stamp(path: Path) -> bytes:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}".encode()


def _write(name: str, data: bytes) -> Path | None:
    path = _path(name)
    if path is None:
        return None
    setting = os.environ.get("GRADER_CACHE_MB", "")
    limit = (int(setting) if setting.isdecimal() else DEFAULT_MB) * 2**20
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, data)
        written = count_use("written", len(data) // _BLOCK_BYTES + 1) * _BLOCK_BYTES
        if written > limit // _TRIMS_PER_FILL:
            discard("written.tally")
            _trim(path.parent, limit - limit // _TRIMS_PER_FILL)
    except OSError:
        return None
    return path


def _trim(entries: Path, limit: int) -> None:
    """Remove the entries that were used longest ago."""
    found = {}
    for entry in os.scandir(entries):
        with contextlib.suppress(OSError):
            found[entry.name] = entry.stat()
    excess = sum(max(status.st_size, _BLOCK_BYTES) for status in found.values()) - limit

    def last_used(name: str) -> float:
        return found.get(name.removesuffix(".file"), found[name]).st_mtime

    for name in sorted(found, key=last_used):
        if excess <= 0:
            break
        discard(name)
        excess -= max(found[name].st_size, _BLOCK_BYTES)
