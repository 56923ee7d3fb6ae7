"""Classroom 50 runs this in the student's checkout. `grader pack` wrote it."""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    # A copy that the student committed must not stand in for ours.
    for name in ("result.json", "release-body.md"):
        Path(name).unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        # -I keeps the student's files from being imported in place of Python's or the grader's.
        python = [f"{folder}/bin/python", "-I", "-X", "utf8", "-m"]
        packages = ["-r", str(HERE / "requirements.txt"), *map(str, HERE.glob("*.whl"))]
        for command in (
            [sys.executable, "-I", "-m", "venv", folder],
            [*python, "pip", "install", "--quiet", "--disable-pip-version-check", *packages],
            [*python, "grader.platforms.needs", str(HERE / "assignment.kit")],
            [*python, "grader.platforms.classroom50", str(HERE / "assignment.kit")],
        ):
            if status := subprocess.call(command):
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
