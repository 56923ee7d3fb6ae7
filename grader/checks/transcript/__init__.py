"""Checks on the output of a program that uses randomness, judged rule by rule."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.cases import fixture_schema
from grader.checks.transcript.judge import case_names, judge, replay
from grader.checks.transcript.loading import load
from grader.checks.transcript.schemas import CASE_SCHEMA, SCHEMA, SECTION_SCHEMA

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay, shares_cases=True),
    sections={"transcript": SECTION_SCHEMA},
    file_schemas={"transcript-cases": fixture_schema(CASE_SCHEMA)},
)
