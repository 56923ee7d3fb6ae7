"""Checks that run the instructor's own unit tests."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.tests.config import SCHEMA, load
from grader.checks.tests.judge import case_names, judge, prepare, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    needs="tests",
    prepare=prepare,
    system_packages=lambda check: check.config.framework.system_packages,
)
