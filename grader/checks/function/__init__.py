"""Checks that call a student's function on a table of cases, or on every value of a domain."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.cases import fixture_schema
from grader.checks.function.config import ANSWERS_SCHEMA, CASE_SCHEMA, SCHEMA, load
from grader.checks.function.judge import case_names, judge, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    file_schemas={
        "function-cases": fixture_schema(CASE_SCHEMA),
        "function-answers": ANSWERS_SCHEMA,
    },
)
