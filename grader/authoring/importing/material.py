"""A teacher's folder of tests, and the spec that is made from it."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.text import decode, one_line

MAX_FILES = 5000
MAX_MB = 256
_SKIPPED_FOLDERS = re.compile(r"\..*|__pycache__|__MACOSX|venv|node_modules")
_LITTER = re.compile(r"\.(?!cs50|timelimit).*|Thumbs\.db|desktop\.ini")


@dataclass
class Material:
    """The files by path, each of which is either carried over or listed."""

    name: str
    folder: Path
    paths: list[str]
    language: str | None = None
    # Top-level keys of the spec.
    keys: dict[str, Any] = field(default_factory=dict)
    checks: list[dict[str, Any]] = field(default_factory=list)
    copies: dict[Path, bytes] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    # The files that were taken as the model solution.
    solution: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    # What could not be carried over, besides whole files.
    losses: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, name: str, folder: Path) -> "Material":
        if not folder.is_dir():
            raise InputError(f"{one_line(str(folder))} is not a folder.")
        paths, size = [], 0
        for place, folders, files in os.walk(folder):
            folders[:] = [own for own in folders if not _SKIPPED_FOLDERS.fullmatch(own)]
            found = [Path(place, file) for file in files if not _LITTER.fullmatch(file)]
            paths += [path.relative_to(folder).as_posix() for path in found if path.is_file()]
            size += sum(path.stat().st_size for path in found if path.is_file())
            if len(paths) > MAX_FILES or size > MAX_MB * 2**20:
                raise InputError(f"{folder} holds over {MAX_FILES:,} files or {MAX_MB} MB.")
        return cls(name, folder, sorted(paths))

    def text(self, path: str) -> str:
        return decode((self.folder / path).read_bytes())[0]

    def copy(self, path: str, part: str = "fixtures", inside: str | None = None) -> str:
        """Carry a file over, and return its path from the spec."""
        place = PurePosixPath(part, self.name, inside or path)
        self.copies[Path(place)] = (self.folder / path).read_bytes()
        self.used.add(path)
        return f"../{place}"

    def take_solution(self, paths: Collection[str]) -> None:
        self.solution = list(paths)
        places = [self.copy(p, "reference", f"solution/{PurePosixPath(p).name}") for p in paths]
        self.keys["solution"] = places[0] if len(places) == 1 else places[0].rpartition("/")[0]
        self.language = self.language or language_of(paths)

    def add_check(self, id: str, **keys: Any) -> None:
        plain = re.sub(r"[^A-Za-z0-9]+", "-", id).strip("-").lower()[:60] or "check"
        taken = {check["id"] for check in self.checks}
        numbered = (f"{plain}-{number}" for number in range(2, len(taken) + 3))
        unique = next(name for name in (plain, *numbered) if name not in taken)
        given = {key: value for key, value in keys.items() if value is not None}
        self.checks.append({"id": unique, **given})


def language_of(paths: Iterable[str]) -> str | None:
    suffixes = {PurePosixPath(path).suffix.lower() for path in paths}
    return next((name for name, own in LANGUAGES.items() if suffixes & {*own.suffixes}), None)
