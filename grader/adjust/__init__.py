"""The instructor's last word: a due date, a late policy, extensions, marks and overrides."""

from grader.adjust.file import SCHEMA, entries_for, read_adjustments
from grader.adjust.marks import Mark, apply_marks, rubrics_of
from grader.adjust.rules import Entry, LatePolicy, Rules, Timing, apply, grade_of

__all__ = [
    "SCHEMA",
    "Entry",
    "LatePolicy",
    "Mark",
    "Rules",
    "Timing",
    "apply",
    "apply_marks",
    "entries_for",
    "grade_of",
    "read_adjustments",
    "rubrics_of",
]
