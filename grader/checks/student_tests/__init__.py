"""Checks of the tests that a student writes: they must pass right code, and catch wrong code."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.student_tests.config import SCHEMA, load, system_packages
from grader.checks.student_tests.judge import case_names, judge, prepare, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    needs="tests",
    prepare=prepare,
    system_packages=system_packages,
)
