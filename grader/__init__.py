"""Grade students' programs.

    assignment = grader.load_assignment("path/to/spec.yaml")
    result = grader.grade(assignment, "path/to/submission")

The names here and in `grader.plugin` are the whole public library.
"""

import importlib
from typing import TYPE_CHECKING, Any

from grader.version import __version__

if TYPE_CHECKING:
    from grader.errors import GraderError, InputError, InternalError
    from grader.library import grade, load_assignment
    from grader.model import (
        Adjustment,
        Assignment,
        CheckResult,
        DiffLine,
        Location,
        Result,
        Status,
    )

__all__ = [
    "Adjustment",
    "Assignment",
    "CheckResult",
    "DiffLine",
    "GraderError",
    "InputError",
    "InternalError",
    "Location",
    "Result",
    "Status",
    "__version__",
    "grade",
    "load_assignment",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, as every pytest run on the machine imports this package.
    if name not in __all__:
        raise AttributeError(f"module 'grader' has no attribute '{name}'")
    home = "errors" if name.endswith("Error") else "library" if name.islower() else "model"
    return getattr(importlib.import_module(f"grader.{home}"), name)
