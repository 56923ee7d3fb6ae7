"""Checks that use a student's classes and functions, one fragment of code after another."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.cases import fixture_schema
from grader.checks.steps.config import CASE_SCHEMA, SCHEMA, load
from grader.checks.steps.judge import case_names, judge, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    needs="steps",
    file_schemas={"steps-cases": fixture_schema(CASE_SCHEMA)},
)
