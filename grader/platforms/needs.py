"""`python -m grader.platforms.needs ASSIGNMENT` installs what a CI machine lacks to grade it."""

import os
import shutil
import subprocess
import sys

from grader import engine
from grader.checks import find_kind
from grader.errors import InternalError
from grader.languages import LANGUAGES
from grader.model import Assignment
from grader.platforms.hosting import host_sandbox, run_entry
from grader.spec import load_assignment


def system_packages(assignment: Assignment) -> list[str]:
    wanted = set(LANGUAGES[assignment.language].system_packages)
    if assignment.build.make or assignment.build.cmake:
        wanted |= {"make", "cmake"} if assignment.build.cmake else {"make"}
    for check in assignment.checks:
        wanted.update(find_kind(check.kind).system_packages(check))
    return sorted(wanted)


def python_packages(assignment: Assignment) -> list[str]:
    wanted = set(assignment.build.packages)
    for check in assignment.checks:
        wanted.update(find_kind(check.kind).python_packages(check))
    return sorted(wanted)


def install_for(assignment: Assignment) -> None:
    """A machine that can already grade it is left as it is."""
    if _is_ready(assignment):
        return
    if packages := python_packages(assignment):
        pip = [sys.executable, "-I", "-m", "pip", "install", "--disable-pip-version-check"]
        _run([*pip, "--quiet", *packages])
    packages = [name for name in system_packages(assignment) if _is_missing(name)]
    if packages and not _is_ready(assignment):
        as_root = ["sudo", "-n"] if os.geteuid() else []
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        _run([*apt, "update"])
        _run([*apt, "install", "-y", "--no-install-recommends", *packages])


def _is_missing(package: str) -> bool:
    """False where there is no dpkg, as grading will then say what to install."""
    asked = ["dpkg", "--status", package]
    return bool(shutil.which("dpkg") and subprocess.run(asked, capture_output=True).returncode)


def _is_ready(assignment: Assignment) -> bool:
    try:
        engine.prepare(assignment, host_sandbox())
    except InternalError:
        return False
    return True


def _run(command: list[str]) -> None:
    if subprocess.call(command):
        raise InternalError(f"this failed: {' '.join(command)}")


if __name__ == "__main__":
    run_entry(lambda: install_for(load_assignment(sys.argv[1])))
