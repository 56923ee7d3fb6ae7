"""One student's program, with the means to build and run it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Language, Toolchain, Variant
from grader.languages.quality import Workshop
from grader.model import Limits
from grader.running.supervisor import (
    PLAIN_SETUP,
    RunEnding,
    RunRecord,
    RunRequest,
    RunSetup,
    StopAfter,
    killed_from_outside,
    run_requests,
)
from grader.running.values import Signature
from grader.sandbox import Sandbox

FIRST_HANG = StopAfter()


@dataclass(frozen=True)
class Run:
    """A request that was carried out, with all that is needed to make it again."""

    build: Build
    request: RunRequest
    limits: Limits
    setup: RunSetup
    record: RunRecord


@dataclass(frozen=True)
class Recipe:
    """The arguments of `Program.build`."""

    signatures: tuple[Signature, ...]
    changes: Mapping[str, Any]


class Made(NamedTuple):
    build: Build
    recipe: Recipe


@dataclass
class Program:
    language: Language
    plan: BuildPlan
    toolchain: Toolchain
    sandbox: Sandbox
    limits: Limits
    compile_limits: Limits
    # Turns false once the machine's speed may have played a part.
    repeatable: bool = True
    builds: dict[tuple[Variant, str], Made] = field(default_factory=dict)
    # Those of `watching.WatchedProgram`, which every check that watches this program shares.
    watched_builds: dict[tuple[Variant, str], Made] = field(default_factory=dict)
    # The latest run of each case, by its name.
    runs: dict[str, Run] = field(default_factory=dict)

    @property
    def sources(self) -> Mapping[str, str]:
        """The graded files by path, headers included, decoded and with Unix line ends."""
        return self.plan.sources

    @property
    def workshop(self) -> Workshop:
        return Workshop(self.plan, self.toolchain, self.sandbox, self.compile_limits)

    def build(self, signatures: Sequence[Signature] = (), **changes: Any) -> Build:
        """The whole program or, given signatures, a caller for each. `changes` are to the plan."""
        key = self.plan.variant, repr((tuple(signatures), changes))
        if key not in self.builds:
            recipe = Recipe(tuple(signatures), changes)
            self.builds[key] = Made(self._make(recipe), recipe)
        return self.builds[key].build

    def _make(self, recipe: Recipe) -> Build:
        built = self.toolchain.build(self.plan_for(recipe), self.sandbox, self.compile_limits)
        self.repeatable &= built.repeatable
        return built

    def plan_for(self, recipe: Recipe) -> BuildPlan:
        return replace(self.plan, signatures=recipe.signatures, **recipe.changes)

    def recipe_of(self, build: Build) -> Recipe | None:
        """None for a build that was made some other way."""
        return next((m.recipe for m in self.builds.values() if m.build.files is build.files), None)

    def run(
        self,
        build: Build,
        requests: Sequence[RunRequest],
        *,
        limits: Limits | None = None,
        stop_after: StopAfter = FIRST_HANG,
        setup: RunSetup = PLAIN_SETUP,
    ) -> list[RunRecord]:
        """Like `run_requests`, but what a busy machine could have caused is tried again."""
        limits = limits or self.limits
        setup = replace(setup, files={**self.plan.data, **self.plan.supplied, **setup.files})
        found = run_requests(self.sandbox, build, requests, limits, stop_after, setup)
        for index, record in enumerate(found):
            if record.ending is RunEnding.WALL or killed_from_outside(record):
                again = run_requests(
                    self.sandbox, build, [requests[index]], limits, stop_after, setup
                )
                found[index] = again[0]
                self.repeatable &= again[0].ending is not RunEnding.WALL
                if killed_from_outside(again[0]):
                    if again[0].stdout != record.stdout:
                        raise InternalError("the program was killed from outside the grader.")
                    self.repeatable = False
        for request, record in zip(requests, found, strict=False):
            if request.case:
                self.runs[request.case] = Run(build, request, limits, setup, record)
        return found
