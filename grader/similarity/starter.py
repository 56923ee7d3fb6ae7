"""The code that a spec gives students to start from."""

import os

from grader.model import SourceFile
from grader.spec import find_spec, load_assignment
from grader.spec.files import BundleFiles, normal_path
from grader.spec.loading import read_beside
from grader.spec.reading import SpecReader


def starter_of(name_or_path: str | os.PathLike[str]) -> tuple[SourceFile, ...]:
    """An `Assignment` holds only what grading reads, so this goes back to the spec's folder."""
    spec, bundle = find_spec(name_or_path), load_assignment(name_or_path).bundle
    root = SpecReader(bundle.spec, BundleFiles(bundle.files), str(spec.parent)).root
    if "starter" not in root:
        return ()
    path = normal_path(root.get("starter"))
    data = read_beside(spec, path)
    if data is None:
        raise root["starter"].error(f"there is no file {spec.parent / path}.")
    return (SourceFile(path, data),)
