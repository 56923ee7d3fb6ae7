"""Checks on how a program is written. They read its source, so it need not compile."""

from grader.checks.base import CheckKind
from grader.checks.structure.config import SCHEMA, load
from grader.checks.structure.judge import judge

KIND = CheckKind(__name__, SCHEMA, load, judge)
