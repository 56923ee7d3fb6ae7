"""Loading an assignment from disk or from a bundle.

Reading and validating YAML costs more than the rest of a check, so the result is cached, and used
again while every file that went into it is unchanged.
"""

import os
import pickle
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.model import Assignment, Bundle
from grader.spec.files import BundleFiles, FolderFiles, SpecFiles
from grader.spec.finding import find_spec
from grader.spec.plugins import BundledPlugin
from grader.text import one_line

_MOST_KEPT = 32


@dataclass(frozen=True)
class _Loaded:
    assignment: Assignment
    listings: Mapping[str, list[str]]
    absent: set[str]
    plugins: Sequence[BundledPlugin]

    def is_current(self, files: SpecFiles) -> bool:
        contents = {**dict.fromkeys(self.absent), **self.assignment.bundle.files}
        return (
            all(files.read(path) == data for path, data in contents.items())
            and all(files.names_in(folder) == names for folder, names in self.listings.items())
            and all(plugin.is_current for plugin in self.plugins)
        )


_by_digest: dict[str, _Loaded] = {}


def load_assignment(
    name_or_path: str | os.PathLike[str], *, allow_unrecorded: bool = False
) -> Assignment:
    """Load a bundled assignment by name, or a spec or a kit by path. Raises `InputError`."""
    path = find_spec(name_or_path)
    data = read_beside(path, path.name) or b""
    if data.startswith(b"PK") or path.suffix == ".kit":
        from grader.spec.kits import read_kit

        return load_bundle(read_kit(data, one_line(str(path))))
    if any(path.suffix.lower() in language.suffixes for language in LANGUAGES.values()):
        raise InputError(f"{one_line(str(path))} is a program. Name the assignment first.")
    return _load(path.name, FolderFiles(path.parent), str(path.parent), allow_unrecorded).assignment


def load_bundle(bundle: Bundle) -> Assignment:
    known = _by_digest.get(bundle.digest)
    if known is None or not all(plugin.is_current for plugin in known.plugins):
        if len(_by_digest) >= _MOST_KEPT:
            _by_digest.clear()
        known = _by_digest[bundle.digest] = _load(bundle.spec, BundleFiles(bundle.files), "", False)
    return known.assignment


def read_beside(spec: Path, relative: str) -> bytes | None:
    return FolderFiles(spec.parent).read(relative)


def _load(spec: str, files: SpecFiles, shown_folder: str, allow_unrecorded: bool) -> _Loaded:
    key = cache.key("assignment", sys.version, spec, files.read(spec))
    stored = cache.get(key)
    if stored:
        known: _Loaded = pickle.loads(stored)
        if known.is_current(files):
            return known
    from grader.spec.reading import SpecReader

    reader = SpecReader(spec, files, shown_folder)
    assignment = reader.assignment(allow_unrecorded)
    loaded = _Loaded(assignment, reader.listings, reader.absent, reader.plugins)
    if not allow_unrecorded:
        cache.put(key, pickle.dumps(loaded))
    return loaded
