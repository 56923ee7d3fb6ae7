"""Grading everyone on the roll and writing the output folder."""

import itertools
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from grader import batch, engine
from grader.adjust import rubrics_of
from grader.course import regrade
from grader.course.outputs import RESULTS, OutputFolder
from grader.course.roll import Roll, grades, settle
from grader.course.sources import SourceStore
from grader.gradebooks import Filled, Gradebook, fill
from grader.model import Assignment, Result, Submission
from grader.sandbox import open_sandbox
from grader.text import listed


@dataclass(frozen=True)
class GradedClass:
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

    def grade(self, executor: Executor, in_flight: int, advance: Callable[[], None]) -> GradedClass:
        """`advance` is called as each student is done."""
        submissions: Iterator[Submission] = (seat.handin.read() for seat in self.roll.seats)
        raw = {}
        local = executor if isinstance(executor, batch.LocalPool) else None
        with tempfile.TemporaryFile() as scratch:
            sources = SourceStore(self.assignment, scratch)
            # In a regrade, handing a job to a worker costs more than doing it.
            for submission in submissions if local else ():
                known = engine.recall(self.assignment, submission, open_sandbox(self.sandbox))
                if known is None:
                    submissions = itertools.chain([submission], submissions)
                    break
                raw[submission.student] = known[0]
                sources.keep_texts(*known)
                advance()
            for submission, result in batch.grade_all(
                self.assignment, submissions, executor, sandbox=self.sandbox, in_flight=in_flight
            ):
                raw[submission.student] = result
                sources.keep(submission, result)
                advance()
            rules, rubrics = self.roll.rules, rubrics_of(self.assignment.checks)
            results = [settle(raw[s.student], s, rules, rubrics) for s in self.roll.seats]
            return self._write(results, sources, local)

    def _write(
        self, results: Sequence[Result], sources: SourceStore, helpers: Executor | None
    ) -> GradedClass:
        earlier, warnings = self._earlier()
        filled = fill(self.book, grades(self.roll.seats, results)) if self.book else None
        written = self.output.write(
            self.assignment.title,
            self.roll,
            results,
            sources,
            gradebook=filled.data if filled else None,
            earlier=earlier,
            helpers=helpers,
        )
        if stale := self.output.left_over(written):
            warnings.append(f"Not written by this run, so perhaps out of date: {listed(stale)}.")
        comparison = regrade.compare(earlier, results) if earlier else None
        return GradedClass(results, written, filled, comparison, warnings)

    def _earlier(self) -> tuple[Sequence[Result], list[str]]:
        """The last run's results, if this one is a regrade. Anything else is kept out of harm."""
        try:
            earlier = self.output.earlier_results() or []
            other = next(
                (r.assignment for r in earlier if r.assignment != self.assignment.name), ""
            )
            held = f"the results of {other}"
        except ValueError:
            earlier, other, held = [], "run", f"a {RESULTS} that could not be read"
        if not other:
            return earlier, []
        aside = self.output.set_aside(other)
        return [], [f"{self.output.path} held {held}. That run's files are now in {aside}."]
