"""Running on someone else's machine, where student code must never go uncontained.

`python -m grader.platforms.hosting` prints the name to give `--sandbox` there.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from grader.errors import GraderError, InputError, InternalError
from grader.model import Result, Status
from grader.reports.github import inert_line
from grader.sandbox import Sandbox, open_sandbox


def host_sandbox() -> Sandbox:
    """A full sandbox, or failing that, in a container where we are root, a spare user."""
    try:
        return open_sandbox("auto")
    except InputError:
        if os.geteuid() == 0:
            return open_sandbox("user")
    raise InternalError(
        "student code cannot be contained on this machine. `grader doctor` gives the fixes."
    )


def append_to(variable: str, text: str) -> None:
    """Add to the file that one of the runner's variables names, if it is set."""
    if name := os.environ.get(variable):
        with Path(name).open("a", encoding="utf-8") as stream:
            stream.write(text)


def raise_our_failure(result: Result) -> None:
    for check in result.checks:
        if check.status is Status.ERROR:
            raise InternalError(check.message)


def run_entry(job: Callable[[], object]) -> None:
    """Run an entry script's work. Our own failure is one line and a status, as in the command."""
    try:
        job()
    except (GraderError, OSError) as error:
        print(f"grader: {inert_line(str(error))}", file=sys.stderr)
        sys.exit(getattr(error, "exit_status", InternalError.exit_status))


if __name__ == "__main__":
    run_entry(lambda: print(host_sandbox().name))
