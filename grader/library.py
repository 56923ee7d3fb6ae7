"""The two public functions."""

import os
from pathlib import Path

from grader import engine, spec
from grader.intake import read_submission
from grader.model import Assignment, Result
from grader.sandbox import open_sandbox


def load_assignment(name_or_path: str | os.PathLike[str]) -> Assignment:
    """Load a bundled assignment by name, or a spec or a kit by path. Raises `InputError`."""
    return spec.load_assignment(name_or_path)


def grade(
    assignment: Assignment | str | os.PathLike[str],
    path: str | os.PathLike[str],
    *,
    sandbox: str = "auto",
) -> Result:
    """Grade a file, folder or zip. The result is the instructor's: it includes hidden checks.

    Raises `InputError` if the path does not exist, or if no sandbox works and `sandbox` is not
    "none".
    """
    loaded = assignment if isinstance(assignment, Assignment) else load_assignment(assignment)
    return engine.grade(loaded, read_submission(Path(path)), open_sandbox(sandbox))
