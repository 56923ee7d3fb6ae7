"""The files that an instructor's Python opens for itself, on which cached grades then depend."""

import contextlib
import functools
import hashlib
import os
import sys
from pathlib import Path
from types import FrameType

from grader import cache

_EVENTS = frozenset({"open", "os.listdir", "os.scandir", "sqlite3.connect"})
_MOST_FILES = 1000
# The digest of each module's source, by the name of the package that it is imported under.
_watched: dict[str, str] = {}


def watch(package: str, source_digest: str) -> None:
    if not _watched:
        sys.addaudithook(_notice)
    _watched[package] = source_digest


def state(source_digest: str) -> list[tuple[str, str]]:
    """Each file that this source has been seen to open, with a digest of what it holds now."""
    return [(path, _digest(Path(path))) for path in _known(source_digest)]


def _known(source_digest: str) -> list[str]:
    stored = cache.get(cache.key("outside-files", source_digest))
    return os.fsdecode(stored).split("\0") if stored else []


def _digest(path: Path) -> str:
    with contextlib.suppress(OSError):
        if path.is_dir():
            return repr(sorted(entry.name for entry in path.iterdir()))
        if path.is_file():
            return hashlib.sha256(path.read_bytes()).hexdigest()
    return ""


def _notice(event: str, arguments: tuple[object, ...]) -> None:
    if event not in _EVENTS or not isinstance(arguments[0], str | bytes | os.PathLike):
        return
    source_digest = _opener(sys._getframe(1))
    writes = event == "open" and isinstance(arguments[2], int) and arguments[2] & os.O_WRONLY
    path = os.fsdecode(arguments[0])
    if source_digest and not writes and not path.startswith(_pythons_own()):
        known = _known(source_digest)
        if path not in known and len(known) < _MOST_FILES:
            stored = os.fsencode("\0".join([*known, path]))
            cache.put(cache.key("outside-files", source_digest), stored)


def _opener(frame: FrameType | None) -> str | None:
    """The instructor's source that is at work, unless it has called back into the grader."""
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package == "grader" or package in _watched:
            return _watched.get(package)
        frame = frame.f_back
    return None


@functools.cache
def _pythons_own() -> tuple[str, ...]:
    import sysconfig

    return tuple(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib"))
