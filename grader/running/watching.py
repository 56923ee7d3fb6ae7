"""The same program, built and run so that what goes wrong inside it is seen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.errors import InternalError
from grader.languages.base import Build
from grader.languages.watching import Finding, Mend, Sighting, Watcher
from grader.model import Limits
from grader.running.program import FIRST_HANG, Program, Recipe, Run
from grader.running.supervisor import (
    PLAIN_SETUP,
    RunEnding,
    RunRecord,
    RunRequest,
    RunSetup,
    StopAfter,
)

# How much slower a watched program may be, once it is known to finish when not watched.
_SLOWER = 30
_MORE_MEMORY = 8
_SANITIZER_MB = 128
_SECONDS_OF_A_HANG = 0.25
_HANGS = (RunEnding.CPU, RunEnding.FLOOD, RunEnding.CUT)
# Of output that never ends, only the start is the same each time.
_BYTES_OF_A_HANG = 2048


@dataclass(frozen=True)
class WatchedRun:
    run: Run
    report: str


@dataclass(kw_only=True)
class WatchedProgram(Program):
    plain: Program
    watcher: Watcher
    watched: list[WatchedRun] = field(default_factory=list)

    @classmethod
    def of(cls, program: Program) -> "WatchedProgram":
        """Raises `InternalError`, with the fix, if a tool is missing."""
        watcher: Watcher = program.language.part("watching")
        watcher.require_tools(program.workshop)
        parts = program.language, program.plan, program.toolchain, program.sandbox
        limits = program.limits, program.compile_limits
        return cls(*parts, *limits, builds=program.watched_builds, plain=program, watcher=watcher)

    def _make(self, recipe: Recipe) -> Build:
        def plainly() -> Build:
            return self.plain.build(recipe.signatures, **recipe.changes)

        # The watched build is the more lenient, where a course has rules of its own.
        settings = self.plan.settings
        if (settings.flags or settings.make or settings.cmake) and plainly().error:
            return plainly()
        roomy = replace(self.compile_limits, cpu_seconds=4 * self.compile_limits.cpu_seconds)
        for plan in self.watcher.plans(replace(self.workshop, plan=self.plan_for(recipe))):
            built = self.toolchain.build(plan, self.sandbox, roomy)
            self.repeatable &= built.repeatable
            if not built.error:
                return built
            if plainly().error:
                return plainly()
        said = built.error.message if built.error else ""
        raise InternalError(f"the program builds, but not with the sanitizers: {said}")

    def run(
        self,
        build: Build,
        requests: Sequence[RunRequest],
        *,
        limits: Limits | None = None,
        stop_after: StopAfter = FIRST_HANG,
        setup: RunSetup = PLAIN_SETUP,
    ) -> list[RunRecord]:
        limits = limits or self.limits
        found = self._watch(build, requests, limits, stop_after, setup)
        for index, seen in enumerate(found):
            if seen.run.record.ending is RunEnding.CPU and self._finishes(seen.run):
                slower = replace(limits, cpu_seconds=_SLOWER * limits.cpu_seconds)
                found[index] = self._watch(build, [requests[index]], slower, stop_after, setup)[0]
        self.watched += found
        return [seen.run.record for seen in found]

    def _watch(
        self,
        build: Build,
        requests: Sequence[RunRequest],
        limits: Limits,
        stop_after: StopAfter,
        setup: RunSetup,
    ) -> list[WatchedRun]:
        roomy = replace(limits, memory_mb=_MORE_MEMORY * limits.memory_mb + _SANITIZER_MB)
        records = super().run(build, requests, limits=roomy, stop_after=stop_after, setup=setup)
        found = []
        for request, record in zip(requests, records, strict=False):
            detail, _, report = record.detail.partition("\n")
            run = Run(build, request, limits, setup, replace(record, detail=detail))
            found.append(WatchedRun(run, report))
        return found

    def _finishes(self, run: Run) -> bool:
        """Whether the ordinary build gets through this in time."""
        recipe = self.recipe_of(run.build)
        if recipe is None:
            return False
        build = _swapped(run.build, self.plain.build(recipe.signatures, **recipe.changes))
        records = self.plain.run(build, [run.request], limits=run.limits, setup=run.setup)
        return records[0].ending is not RunEnding.CPU

    def repeat(self, run: Run, recipe: Recipe) -> WatchedRun:
        """One of the ordinary build's runs, under watch."""
        build = _swapped(run.build, self.build(recipe.signatures, **recipe.changes))
        hung = run.record.ending in _HANGS
        seconds = _SECONDS_OF_A_HANG if hung else self.limits.cpu_seconds
        limits = replace(run.limits, cpu_seconds=seconds)
        return self._watch(build, [run.request], limits, FIRST_HANG, run.setup)[0]

    def findings(self, runs: Sequence[WatchedRun]) -> list[list[Finding]]:
        by_build: dict[int, list[int]] = defaultdict(list)
        for index, seen in enumerate(runs):
            by_build[id(seen.run.build.files)].append(index)
        found: dict[int, list[Finding]] = {}
        for indices in by_build.values():
            sightings = [self._sighting(runs[index]) for index in indices]
            build = runs[indices[0]].run.build
            recipe = self.recipe_of(build)
            workshop = replace(self.workshop, plan=self.plan_for(recipe) if recipe else self.plan)
            told = self.watcher.findings(sightings, build, workshop)
            found.update(zip(indices, told, strict=True))
        return [found[index] for index in range(len(runs))]

    def _sighting(self, seen: WatchedRun) -> Sighting:
        run = seen.run
        data = (*run.setup.files.values(), *self.plan.supplied.values(), *self.plan.data.values())
        return Sighting(seen.report, run.record.stderr, run.request.stdin, data)

    def mended(self, mend: Mend, run: Run) -> WatchedRun:
        """A watched run again, with one slip undone."""
        build = replace(run.build, env={**run.build.env, **mend.env})
        request = replace(run.request, stdin=run.request.stdin + mend.more_input)
        return self._watch(build, [request], run.limits, FIRST_HANG, run.setup)[0]


def differs(mended: WatchedRun, *others: Run) -> bool:
    """Whether undoing a slip gave a result unlike each of these."""
    return all(_result(mended.run.record) != _result(other.record) for other in others)


def _swapped(build: Build, other: Build) -> Build:
    """`other`, started as a kind of check chose to start `build`."""
    return replace(other, argv=build.argv, env={**build.env, **other.env})


def _result(record: RunRecord) -> object:
    if record.ending in _HANGS:
        return record.stdout[:_BYTES_OF_A_HANG]
    return record.ending, record.code, record.stdout, record.answers, record.files
