"""The instructor's last word: a due date, a late policy, extensions, overrides and comments."""

from grader.adjust.file import SCHEMA, entries_for, read_adjustments
from grader.adjust.rules import Entry, LatePolicy, Rules, Timing, apply

__all__ = [
    "SCHEMA",
    "Entry",
    "LatePolicy",
    "Rules",
    "Timing",
    "apply",
    "entries_for",
    "read_adjustments",
]
