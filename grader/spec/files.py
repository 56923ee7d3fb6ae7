"""Where a spec's files come from: a folder or a bundle. Paths are relative to the spec."""

import fnmatch
import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from grader.errors import InputError

_MAX_FILE_MB = 64
_MAX_DEPTH = 12
_LITTER = ("__pycache__/", "Thumbs.db", "desktop.ini")


class SpecFiles(Protocol):
    def read(self, path: str) -> bytes | None: ...

    def names_in(self, folder: str) -> list[str]:
        """Sorted, with a slash after the name of each folder. Empty if there is no such folder."""
        ...


@dataclass(frozen=True)
class FolderFiles:
    folder: Path
    # Files that are about to be written, by their real paths.
    pending: Mapping[Path, bytes] = field(default_factory=dict)

    def read(self, path: str) -> bytes | None:
        place = self.folder / path
        if self.pending and place.resolve() in self.pending:
            return self.pending[place.resolve()]
        try:
            if not place.is_file():
                return None
            if place.stat().st_size > _MAX_FILE_MB * 2**20:
                raise InputError(f"{place} is over the limit of {_MAX_FILE_MB} MB.")
            return place.read_bytes()
        except OSError as error:
            raise InputError(f"{place} cannot be read: {error.strerror}.") from None

    def names_in(self, folder: str) -> list[str]:
        place = self.folder / folder
        entries = place.iterdir() if place.is_dir() else ()
        return sorted(f"{entry.name}/" if entry.is_dir() else entry.name for entry in entries)


@dataclass(frozen=True)
class BundleFiles:
    files: Mapping[str, bytes]

    def read(self, path: str) -> bytes | None:
        return self.files.get(path)

    def names_in(self, folder: str) -> list[str]:
        start = "" if folder == "." else f"{folder}/"
        inside = (path.removeprefix(start) for path in self.files if path.startswith(start))
        return sorted({"".join(rest.partition("/")[:2]) for rest in inside})


def normal_path(written: str) -> str:
    return posixpath.normpath(written.replace("\\", "/"))


def is_pattern(written: str) -> bool:
    return any(mark in written for mark in "*?[")


def expand(pattern: str, names_in: Callable[[str], list[str]]) -> list[str]:
    """The files that a wildcard matches, and those within each folder that it matches or names."""
    parts = pattern.split("/")
    plain = next((i for i, part in enumerate(parts) if is_pattern(part)), len(parts))
    return list(_walk("/".join(parts[:plain]) or ".", parts[plain:], names_in, _MAX_DEPTH))


def _walk(
    folder: str, parts: Sequence[str], names_in: Callable[[str], list[str]], depth: int
) -> Iterator[str]:
    for name in names_in(folder) if depth else ():
        if name.startswith(".") or name in _LITTER:
            continue
        if parts and not fnmatch.fnmatchcase(name.rstrip("/"), parts[0]):
            continue
        path = normal_path(f"{folder}/{name}")
        if name.endswith("/"):
            yield from _walk(path, parts[1:], names_in, depth - 1)
        elif len(parts) <= 1:
            yield path
