"""One student's program, with the means to build and run it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Language, Toolchain, Variant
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

_FIRST_HANG = StopAfter()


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
    builds: dict[tuple[Variant, str], Build] = field(default_factory=dict)

    @property
    def sources(self) -> Mapping[str, str]:
        """The graded files by path, headers included, decoded and with Unix line ends."""
        return self.plan.sources

    def build(self, signatures: Sequence[Signature] = (), **changes: Any) -> Build:
        """The whole program or, given signatures, a caller for each. `changes` are to the plan."""
        key = self.plan.variant, repr((tuple(signatures), changes))
        if key not in self.builds:
            plan = replace(self.plan, signatures=tuple(signatures), **changes)
            built = self.toolchain.build(plan, self.sandbox, self.compile_limits)
            self.repeatable &= built.repeatable
            self.builds[key] = built
        return self.builds[key]

    def run(
        self,
        build: Build,
        requests: Sequence[RunRequest],
        *,
        limits: Limits | None = None,
        stop_after: StopAfter = _FIRST_HANG,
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
        return found
