"""Grading everyone on the roll and writing the output folder."""

import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from grader import batch
from grader.adjust import rubrics_of
from grader.course import regrade
from grader.course.outputs import RESULTS, OutputFolder
from grader.course.roll import Roll, grades, settle
from grader.course.sources import SourceStore
from grader.gradebooks import Filled, Gradebook, fill
from grader.model import Assignment, Result
from grader.text import listed


@dataclass(frozen=True)
class Outcome:
    # In the order of the roll.
    results: Sequence[Result]
    written: Sequence[str]
    filled: Filled | None
    comparison: regrade.Comparison | None
    warnings: Sequence[str]


@dataclass(frozen=True)
class ClassRun:
    assignment: Assignment
    roll: Roll
    book: Gradebook | None
    output: OutputFolder
    sandbox: str

    def grade(self, executor: Executor, in_flight: int, advance: Callable[[], None]) -> Outcome:
        """`advance` is called as each student is done."""
        submissions = (seat.handin.read() for seat in self.roll.seats)
        raw = {}
        with tempfile.TemporaryFile() as scratch:
            sources = SourceStore(scratch)
            for submission, result in batch.grade_all(
                self.assignment, submissions, executor, sandbox=self.sandbox, in_flight=in_flight
            ):
                raw[submission.student] = result
                sources.keep(submission, result)
                advance()
            rules, rubrics = self.roll.rules, rubrics_of(self.assignment.checks)
            results = [settle(raw[s.student], s, rules, rubrics) for s in self.roll.seats]
            return self._write(results, sources)

    def _write(self, results: Sequence[Result], sources: SourceStore) -> Outcome:
        warnings = []
        try:
            earlier = self.output.earlier_results()
        except ValueError:
            earlier = None
            warnings.append(f"The earlier {RESULTS} could not be read, so changes are not listed.")
        filled = fill(self.book, grades(self.roll.seats, results)) if self.book else None
        written = self.output.write(
            self.assignment.title,
            self.roll,
            results,
            sources,
            gradebook=filled.data if filled else None,
            earlier=earlier or (),
        )
        if stale := self.output.left_over(written):
            warnings.append(f"Not written by this run, so perhaps out of date: {listed(stale)}.")
        comparable = [old for old in earlier or () if old.assignment == self.assignment.name]
        comparison = regrade.compare(comparable, results) if comparable else None
        return Outcome(results, written, filled, comparison, warnings)
