"""Gradescope: the zip to upload, and `python -m grader.platforms.gradescope prepare|grade ROOT`."""

import sys
from pathlib import Path

from grader import engine
from grader.files import write_atomically
from grader.intake import read_submission
from grader.model import Assignment
from grader.platforms.hosting import host_sandbox, raise_our_failure, run_entry
from grader.platforms.package import installer_files, template, zipped
from grader.reports import gradescope, text
from grader.spec import load_assignment
from grader.spec.kits import write_kit
from grader.text import one_line

_KIT = "assignment.kit"
DEFAULT_MEMORY_MB = 768


def autograder_zip(assignment: Assignment) -> bytes:
    """It holds all that grading reads, hidden checks included."""
    return zipped(
        {
            "setup.sh": template("setup.sh"),
            "run_autograder": template("run_autograder"),
            _KIT: write_kit(assignment.bundle),
            **installer_files(),
        }
    )


def prepare(root: Path) -> None:
    """Done while the image is built, so that no submission pays for it."""
    engine.prepare(load_assignment(root / "source" / _KIT), host_sandbox())


def grade(root: Path) -> None:
    results = root / "results" / "results.json"
    results.unlink(missing_ok=True)
    assignment = load_assignment(root / "source" / _KIT)
    result = engine.grade(assignment, read_submission(root / "submission"), host_sandbox())
    # Only instructors see what is printed.
    print(text.render(result), f"Sandbox: {result.sandbox}", sep="")
    for reason in result.attention:
        print(f"Needs a look: {one_line(reason)}")
    raise_our_failure(result)
    write_atomically(results, gradescope.render(result))


if __name__ == "__main__":
    run_entry(lambda: {"prepare": prepare, "grade": grade}[sys.argv[1]](Path(sys.argv[2])))
