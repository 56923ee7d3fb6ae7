"""Loading an assignment from disk or from a bundle.

Reading and validating YAML costs more than the rest of a check, so the result is cached, and used
again while every file that went into it is unchanged.
"""

import functools
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

from grader import cache
from grader.errors import InputError
from grader.model import Assignment, Bundle
from grader.spec.finding import find_spec
from grader.text import one_line

_MAX_FILE_MB = 64
_MOST_KEPT = 32
_by_digest: dict[str, Assignment] = {}


def load_assignment(
    name_or_path: str | os.PathLike[str], *, allow_unrecorded: bool = False
) -> Assignment:
    """Load a bundled assignment by name, or a spec or a kit by path. Raises `InputError`."""
    path = find_spec(name_or_path)
    fetch = functools.partial(read_beside, path)
    data = fetch(path.name) or b""
    if data.startswith(b"PK") or path.suffix == ".kit":
        from grader.spec.kits import read_kit

        return load_bundle(read_kit(data, one_line(str(path))))
    if path.suffix.lower() in (".c", ".cc", ".cpp", ".py"):
        raise InputError(f"{one_line(str(path))} is a program. Name the assignment first.")
    return _load(path.name, fetch, str(path.parent), allow_unrecorded)


def load_bundle(bundle: Bundle) -> Assignment:
    if bundle.digest not in _by_digest:
        if len(_by_digest) >= _MOST_KEPT:
            _by_digest.clear()
        _by_digest[bundle.digest] = _load(bundle.spec, bundle.files.get, "", False)
    return _by_digest[bundle.digest]


def read_beside(spec: Path, relative: str) -> bytes | None:
    path = spec.parent / relative
    try:
        if not path.is_file():
            return None
        if path.stat().st_size > _MAX_FILE_MB * 2**20:
            raise InputError(f"{path} is over the limit of {_MAX_FILE_MB} MB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def _load(
    spec: str, fetch: Callable[[str], bytes | None], shown_folder: str, allow_unrecorded: bool
) -> Assignment:
    key = cache.key("assignment", sys.version, spec, fetch(spec))
    stored = cache.get(key)
    if stored:
        known: Assignment = pickle.loads(stored)
        if all(fetch(path) == data for path, data in known.bundle.files.items()):
            return known
    from grader.spec.reading import SpecReader

    assignment = SpecReader(spec, fetch, shown_folder).assignment(allow_unrecorded)
    if not allow_unrecorded:
        cache.put(key, pickle.dumps(assignment))
    return assignment
