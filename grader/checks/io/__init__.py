"""Checks that run the whole program on given input and compare what it prints and writes."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.cases import fixture_schema
from grader.checks.io.judge import case_names, judge, replay
from grader.checks.io.loading import load
from grader.checks.io.schema import CASE_SCHEMA, SCHEMA

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    file_schemas={"io-cases": fixture_schema(CASE_SCHEMA)},
)
