"""The kinds of check. A new one is a module that is a `CheckKind`, and a name in this table."""

import importlib

from grader.checks.base import CheckKind

KINDS = ("io", "function", "structure", "transcript", "manual")


def find_kind(name: str) -> CheckKind:
    kind: CheckKind = importlib.import_module(f"grader.checks.{name}")
    return kind
