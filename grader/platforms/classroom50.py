"""Classroom 50: the autograder's folder, and `python -m grader.platforms.classroom50 KIT`."""

import os
import sys
from pathlib import Path

from grader import engine
from grader.files import write_atomically
from grader.intake import read_submission
from grader.model import Bundle, Status
from grader.platforms.hosting import append_to, host_sandbox, raise_our_failure, run_entry
from grader.platforms.package import installer_files, template
from grader.reports import classroom50, github, text
from grader.scoring import for_student
from grader.spec import load_assignment
from grader.spec.kits import write_kit


def autograder_files(kit: Bundle) -> dict[str, bytes]:
    return {
        "autograder.py": template("autograder.py"),
        "assignment.kit": write_kit(kit),
        **installer_files(),
    }


def grade(kit: Path) -> None:
    """Grade the current folder. Whatever the score, only our own failure is an error."""
    assignment = load_assignment(kit)
    result = for_student(engine.grade(assignment, read_submission(Path()), host_sandbox()))
    print(github.render(result), end="", flush=True)
    raise_our_failure(result)
    write_atomically(Path("result.json"), classroom50.render(result, os.environ))
    write_atomically(Path("release-body.md"), github.summary(result))
    # Left to itself, the runner would count the row of hidden points as a failed test.
    passed = all(check.status in (Status.PASSED, Status.UNMARKED) for check in result.checks)
    status = "success" if passed else "failure"
    append_to("GITHUB_OUTPUT", f"status={status}\nsummary={text.score_line(result)}\n")


if __name__ == "__main__":
    run_entry(lambda: grade(Path(sys.argv[1])))
