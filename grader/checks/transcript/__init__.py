"""Checks on the output of a program that uses randomness, judged by the assignment's referee."""

from grader.checks.base import CheckKind, Replayable
from grader.checks.cases import fixture_schema
from grader.checks.transcript.config import CASE_SCHEMA, SCHEMA, SECTION_SCHEMA, load
from grader.checks.transcript.judge import case_names, judge, replay

KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    Replayable(case_names, replay),
    sections={"transcript": SECTION_SCHEMA},
    file_schemas={"transcript-cases": fixture_schema(CASE_SCHEMA)},
)
