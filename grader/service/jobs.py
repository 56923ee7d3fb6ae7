"""What the service asks of its workers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from grader import batch, engine
from grader.adjust import rubrics_of
from grader.checks.base import Replay
from grader.model import Assignment, Result, Submission
from grader.sandbox import open_sandbox
from grader.service.shapes import shapes_of
from grader.spec import load_bundle
from grader.text import decode


class Graded(NamedTuple):
    result: Result
    shapes: Mapping[str, str]
    # That of the spec that the worker was given.
    digest: str | None = None


@dataclass(frozen=True)
class Rerun:
    job: batch.Job
    case: str
    hidden: bool


def grade(job: batch.Job) -> Graded:
    result, assignment = batch.run_job(job), load_bundle(job.bundle)
    by_hand = rubrics_of(assignment.checks)
    sources = graded_sources(assignment, job.submission, result) if by_hand else {}
    return Graded(result, shapes_of(sources, assignment.language), job.bundle.digest)


def rerun(wanted: Rerun) -> Replay:
    job = wanted.job
    assignment, sandbox = load_bundle(job.bundle), open_sandbox(job.sandbox)
    return engine.replay(assignment, job.submission, sandbox, wanted.case, wanted.hidden)


def graded_sources(
    assignment: Assignment, submission: Submission, result: Result
) -> dict[str, str]:
    """The text as it was graded, which for a notebook is its code alone."""
    if not result.files:
        return {}
    chosen = dict(engine.select_files(assignment, submission).sources)
    if chosen.keys() == set(result.files):
        return chosen
    # An earlier spec chose other files.
    files = (file for file in submission.files if file.path in result.files)
    return {file.path: decode(file.data, assignment.encoding)[0] for file in files}
