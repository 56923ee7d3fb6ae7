"""One lazy view of folders and archives: nothing is read until it is asked for."""

import io
import os
import re
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

from grader.errors import InputError
from grader.intake.limits import Unreadable
from grader.text import decode_output

_ROOTED = re.compile(r"/|[A-Za-z]:/")


@dataclass(frozen=True)
class File:
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    # Where it is, unless it is inside an archive.
    place: Path | None = None

    def read(self, limit: int) -> bytes:
        """At most `limit` bytes, whatever size the file claims to have."""
        with reading(), self.open() as stream:
            return stream.read(limit)


@dataclass(frozen=True)
class Folder:
    name: str
    children: Callable[[], Sequence["Item"]]
    place: Path | None = None

    def peek(self) -> Sequence["Item"]:
        """The children, or none if they cannot be listed: that is reported when it is graded."""
        try:
            return self.children()
        except Unreadable:
            return ()


@dataclass(frozen=True)
class Special:
    """A link, pipe or device. It is never opened."""

    name: str
    what: str


@dataclass(frozen=True)
class Escape:
    """An archive member whose `path` points outside the archive."""

    name: str
    path: str


Item = File | Folder | Special | Escape


@contextmanager
def reading() -> Iterator[None]:
    """Report any failure to read as `Unreadable`."""
    try:
        yield
    except Unreadable:
        raise
    except OSError as error:
        raise Unreadable((error.strerror or "it is damaged").lower()) from error
    except Exception as error:
        # Damaged archives raise nearly anything: zlib, struct, value, EOF and overflow errors.
        raise Unreadable("it is damaged") from error


def clean_name(name: str) -> str:
    """A name as valid, composed Unicode, however the file system spelled it."""
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", decode_output(name.encode(errors="surrogateescape")))


def in_memory(name: str, data: bytes) -> File:
    return File(name, len(data), partial(io.BytesIO, data))


def on_disk(path: Path) -> File | Folder:
    """The file or folder that the user named. This one path may be a link."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{path}: there is no such file or folder.") from None
    real = path.resolve()
    name = clean_name(real.name if path.name in ("", "..") else path.name)
    item = _from_status(name, real, status)
    if not isinstance(item, File | Folder):
        raise InputError(f"{path}: this is neither an ordinary file nor a folder.")
    if not os.access(real, os.R_OK):
        raise InputError(f"{path}: permission denied.")
    return item


def _from_status(name: str, path: Path, status: os.stat_result) -> Item:
    if stat.S_ISDIR(status.st_mode):
        return Folder(name, partial(_list_folder, path), path)
    if stat.S_ISREG(status.st_mode):
        return File(name, status.st_size, partial(_open_plain, path), path)
    return Special(name, "a link" if stat.S_ISLNK(status.st_mode) else "a pipe or device")


def _open_plain(path: Path) -> IO[bytes]:
    # The flags hold even if the file became a link or a pipe after it was listed.
    return os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")


def _list_folder(path: Path) -> Sequence[Item]:
    with reading(), os.scandir(path) as entries:
        items = [
            _from_status(clean_name(e.name), path / e.name, e.stat(follow_symlinks=False))
            for e in entries
        ]
    return nest(items)


def leads_out(path: str) -> bool:
    slashed = path.replace("\\", "/")
    return bool(_ROOTED.match(slashed)) or ".." in slashed.split("/")


def nest(items: Iterable[Item]) -> list[Item]:
    """Sort items whose names are whole paths, with either kind of slash, into folders."""
    level: list[Item] = []
    inside: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        path = item.name.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if not parts:
            continue
        if leads_out(path):
            item = item if isinstance(item, Escape) else Escape(item.name, item.name)
            if _ROOTED.match(path) or parts[0] == "..":
                level.append(replace(item, name=parts[-1]))
                continue
        if len(parts) > 1:
            inside[parts[0]].append(replace(item, name="/".join(parts[1:])))
        else:
            level.append(item if item.name == parts[0] else replace(item, name=parts[0]))
    # An archive may list a folder on its own as well as in the paths of its files.
    level = [i for i in level if not (isinstance(i, Folder) and not i.place and i.name in inside)]
    level += [Folder(name, partial(nest, members)) for name, members in inside.items()]
    return sorted(level, key=lambda item: item.name)
