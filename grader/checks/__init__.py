"""The table of kinds of check. A new one is a package here with a `KIND`, and a row below."""

import importlib

from grader.checks.base import CheckKind

KINDS = (
    "io",
    "function",
    "structure",
    "transcript",
    "memory",
    "warnings",
    "style",
    "manual",
    "steps",
    "tests",
    "student-tests",
)


def find_kind(name: str) -> CheckKind:
    kind: CheckKind = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").KIND
    return kind
