"""A small course with a marker planted in all that students must not see."""

import json
import subprocess
import sys
import textwrap
import zipfile
from io import BytesIO

from click.testing import CliRunner

from grader.cli import cli

MARKER = "zq7marker"

SPEC = """\
# MARKER in a comment
format: 1
name: shout
title: Shout
language: python
files: [shout.py]
handout: shout.md
starter: ../reference/starter.py
solution: ../reference/MARKER-solution.py
model: ../reference/model.py
classes: [{folder: ../fixtures/MARKER-class, labels: ../fixtures/MARKER.yaml}]
waivers: [{function: twice, from: MARKER, to: MARKER, reason: MARKER}]
checks:
  - id: capitals
    title: Prints the line in capitals
    kind: io
    match: exact
    points: 10
    hint: Use upper().
    fixtures: ../fixtures/lines.yaml
    cases:
      - {hidden: true, name: MARKER-case, about: MARKER, stdin: MARKER, stdout: "UPPER\\n"}
      - {stdin: hello, stdout: "HELLO\\n"}
  - id: digits
    kind: io
    points: 2
    requires: [capitals]
    cases: [{stdin: "010", stdout: "010"}]
  - id: twice
    kind: function
    points: 5
    function: twice
    parameters: [{name: n, type: int, values: {min: 0, max: 9}}]
    returns: int
    model: twice
    partial_credit: 0.7
    misconceptions: [{id: squares, model: squared, title: Squares, says: It squares.}]
    cases: [{args: [7770777], hidden: true, about: MARKER}]
  - id: MARKER-check
    title: MARKER
    hint: MARKER
    hidden: true
    kind: io
    points: 3
    cases: [{stdin: MARKER, args: [MARKER], files: {MARKER.txt: MARKER}, stdout: "UPPER\\n"}]
"""
LINES = """\
format: 1
cases:
  - {stdin: MARKER too, stdout: "UPPER TOO\\n", hidden: true}  # MARKER
  - {stdin: good morning, stdout: "GOOD MORNING\\n"}
"""
MODEL = "# MARKER\ndef twice(n):\n    return 2 * n\n\n\ndef squared(n):\n    return n * n\n"
RIGHT = (
    "def twice(n):\n    return n + n\n\n\nif __name__ == '__main__':\n    print(input().upper())\n"
)
# It repeats its input wherever it can: in its output, on stderr and in a crash.
ECHO = """\
import sys


def twice(n):
    return n * n


if __name__ == "__main__":
    line = input()
    print(line, *sys.argv[1:])
    print(line, file=sys.stderr)
    if len(line) not in (3, 5, 12):
        raise ValueError(line)
"""
PROGRAMS = {"right": RIGHT, "wrong": ECHO}
VERDICTS = {
    "right": {"capitals": "passed", "digits": "passed", "twice": "passed"},
    "wrong": {"capitals": "failed", "digits": "skipped", "twice": "failed"},
}
VISIBLE_POINTS, HIDDEN_POINTS = 9.5, 10.5


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
    return folder


def write_course(folder):
    files = {
        "specs/shout.yaml": SPEC,
        "specs/shout.md": "# Shout\n\nPrint a line in capitals.\n",
        "fixtures/lines.yaml": LINES,
        "reference/model.py": MODEL,
        "reference/starter.py": "line = input()\n",
        "reference/MARKER-solution.py": f"# MARKER\n{RIGHT}",
    }

    def planted(text):
        return text.replace("MARKER", MARKER).replace("UPPER", MARKER.upper())

    write(folder, {planted(name): planted(text) for name, text in files.items()})
    return folder / "specs" / "shout.yaml"


def leaks(data):
    """Whether the marker, or the hidden argument, is in a text or anywhere in nested zips."""
    data = data.encode() if isinstance(data, str) else data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return any(leaks(name) or leaks(archive.read(name)) for name in archive.namelist())
    return MARKER.encode() in data.lower() or b"7770777" in data


def pack(spec, target, output):
    done = CliRunner().invoke(cli, ["pack", str(spec), "--for", target, "-o", str(output)])
    assert done.exit_code == 0, done.output
    return output


def checked(assignment, path, *options):
    """What `grader check` says, which every other route must match."""
    arguments = ["check", assignment, path, "--format", "json"]
    return json.loads(CliRunner().invoke(cli, [*map(str, arguments), *options]).stdout)


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def stand_in_for_install(environment):
    """Make a folder serve as an installed environment, by handing over to this one."""
    write_script(environment / "bin" / "python", f'exec "{sys.executable}" "$@"')


def run(command, **options):
    return subprocess.run(
        command, capture_output=True, text=True, timeout=900, check=False, **options
    )
