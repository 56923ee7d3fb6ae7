"""Grading a program given as text against checks given as data."""

import json
import textwrap

from grader import engine
from grader.model import Bundle, SourceFile, Submission
from grader.sandbox import open_sandbox
from grader.spec import load_bundle

SUFFIXES = {"python": "py", "c": "c", "cpp": "cpp"}


def assignment_of(checks, language="python", **top):
    numbered = [{"id": f"check{n}", **check} for n, check in enumerate(checks, 1)]
    spec = {"format": 1, "name": "request", "language": language, "checks": numbered, **top}
    return load_bundle(Bundle("spec.yaml", {"spec.yaml": json.dumps(spec).encode()}))


def submission_of(source, language="python", others=None):
    texts = {f"main.{SUFFIXES[language]}": source, **(others or {})}
    files = (SourceFile(name, textwrap.dedent(text).encode()) for name, text in texts.items())
    return Submission("student01", tuple(files))


def grade_text(source, checks, language="python", *, others=None, sandbox="auto", **top):
    assignment = assignment_of(checks, language, **top)
    result = engine.grade(
        assignment, submission_of(source, language, others), open_sandbox(sandbox)
    )
    assert result.complete, result.attention
    return result


def io_check(*cases, **keys):
    return {"kind": "io", "cases": list(cases), **keys}


def function_check(name, parameters, returns, *cases, **keys):
    """A parameter is "name type", with "&" after it for a reference or "#array" for a length."""
    described = []
    for parameter_name, kind, *marks in map(str.split, parameters):
        described.append({"name": parameter_name, "type": kind})
        for mark in marks:
            described[-1] |= {"reference": True} if mark == "&" else {"length_of": mark[1:]}
    check = {"kind": "function", "function": name, "parameters": described, "returns": returns}
    return {**check, "cases": list(cases), **keys}


def failures(result):
    return {check.id: check.message for check in result.checks if check.status != "passed"}
