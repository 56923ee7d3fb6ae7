"""Installed packages that a spec offers to students, lent read-only to the sandbox."""

import functools
import importlib.metadata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from grader.errors import InternalError


@dataclass(frozen=True)
class Packages:
    # Their top-level files and folders, and those of all that they need, by name.
    paths: dict[str, Path]
    versions: tuple[str, ...]


@functools.cache
def find_packages(names: Sequence[str]) -> Packages:
    """Raises `InternalError`, with the fix, if one is not installed."""
    paths: dict[str, Path] = {}
    versions: dict[str, str] = {}
    pending = list(names)
    while pending:
        distribution = _distribution(pending.pop())
        name = canonicalize_name(distribution.name)
        if name in versions:
            continue
        versions[name] = f"{name}=={distribution.version}"
        for top in {file.parts[0] for file in distribution.files or ()} - {"..", "__pycache__"}:
            paths[top] = Path(str(distribution.locate_file(top)))
        needs = map(Requirement, distribution.requires or ())
        pending += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]
    present = {top: path for top, path in sorted(paths.items()) if path.exists()}
    return Packages(present, tuple(sorted(versions.values())))


def _distribution(name: str) -> importlib.metadata.Distribution:
    """`name` may be the one that it is imported by, as sklearn is for scikit-learn."""
    try:
        return importlib.metadata.distribution(name)
    except importlib.metadata.PackageNotFoundError:
        for provider in importlib.metadata.packages_distributions().get(name, ()):
            return importlib.metadata.distribution(provider)
    raise InternalError(
        f"the package {name} is not installed beside the grader. Install it: pip install {name}"
    )
