"""Grading source text in this process, with the real compiler and sandbox."""

import functools
import shutil

from grader import engine
from grader.model import Assignment, SourceFile, Submission
from grader.sandbox import open_sandbox
from grader.spec import load_assignment
from tests.support import ROOT

bundled = functools.cache(load_assignment)


def solution(name):
    return (ROOT / "reference" / name / "solution.cpp").read_text()


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


def copy_of(name, folder):
    """Copy a bundled assignment, less its example classes, and return the spec's path."""
    for part in ("reference", "fixtures"):
        skipped = shutil.ignore_patterns("class*", "__pycache__")
        shutil.copytree(ROOT / part / name, folder / part / name, ignore=skipped)
    (folder / "specs").mkdir()
    return shutil.copyfile(ROOT / "specs" / f"{name}.yaml", folder / "specs" / f"{name}.yaml")


def copied(name, folder, old, new):
    """A bundled assignment with one change to its spec."""
    spec = copy_of(name, folder)
    spec.write_text(edited(spec.read_text(), old, new))
    return load_assignment(spec)


def written(folder, spec, files=None):
    """Load a spec, given without its format and name, with these files beside it."""
    for path, data in {"spec.yaml": f"format: 1\nname: lab\n{spec}", **(files or {})}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)
    return load_assignment(folder / "spec.yaml")


def grade_files(assignment, files):
    loaded = assignment if isinstance(assignment, Assignment) else bundled(assignment)
    handed_in = tuple(
        SourceFile(path, data.encode() if isinstance(data, str) else data)
        for path, data in files.items()
    )
    sandbox = open_sandbox("auto", allow_unconfined=True)
    return engine.grade(loaded, Submission("student01", handed_in), sandbox)


def grade_source(assignment, text):
    return grade_files(assignment, {"main.cpp": text})


def lost(result):
    return {check.id: check for check in result.checks if check.status != "passed"}
