"""Checks that run other checks' cases under watch, and judge their use of memory alone."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.memory.config import SCHEMA, load, ordinary_variant
from grader.checks.memory.judge import case_names, judge, prepare, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    needs="memory",
    prepare=prepare,
    variant=ordinary_variant,
)
