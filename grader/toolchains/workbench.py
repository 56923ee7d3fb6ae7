"""One student's program, with the means to build and run it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.errors import InternalError
from grader.model import Limits
from grader.sandbox import Sandbox
from grader.toolchains.base import Build, Toolchain
from grader.toolchains.trials import (
    Facts,
    Patience,
    Setting,
    Trial,
    killed_from_outside,
    run_trials,
)
from grader.toolchains.wire import Signature


@dataclass
class Workbench:
    language: str
    # The graded files by path, headers included, decoded and with Unix line ends.
    sources: Mapping[str, str]
    toolchain: Toolchain
    sandbox: Sandbox
    limits: Limits
    compile_limits: Limits
    # Turns false once the machine's speed may have played a part.
    repeatable: bool = True
    builds: dict[tuple[Signature, ...], Build] = field(default_factory=dict)

    def build(self, signatures: Sequence[Signature] = ()) -> Build:
        wanted = tuple(signatures)
        if wanted not in self.builds:
            built = self.toolchain.build(self.sources, wanted, self.sandbox, self.compile_limits)
            self.repeatable &= built.repeatable
            self.builds[wanted] = built
        return self.builds[wanted]

    def run(
        self,
        build: Build,
        trials: Sequence[Trial],
        *,
        limits: Limits | None = None,
        patience: Patience = Patience(),  # noqa: B008 - frozen
        setting: Setting = Setting(),  # noqa: B008 - frozen
    ) -> list[Facts]:
        """Like `run_trials`, but what a busy machine could have caused is tried again."""
        limits = limits or self.limits
        found = run_trials(self.sandbox, build, trials, limits, patience, setting)
        for index, facts in enumerate(found):
            if facts.ending == "wall" or killed_from_outside(facts):
                again = run_trials(self.sandbox, build, [trials[index]], limits, patience, setting)
                found[index] = again[0]
                self.repeatable &= again[0].ending != "wall"
                if killed_from_outside(again[0]):
                    if again[0].stdout != facts.stdout:
                        raise InternalError("the program was killed from outside the grader.")
                    self.repeatable = False
        return found


class Runner:
    """Runs a program's cases without waiting out the same hang, or flood, on every one.

    After the first, later cases get a small share of the limit. One that overruns that share
    ends as "cut", which is not held against the program a second time.
    """

    _SHARE = 16
    _CUT_TIMEOUTS = 10

    def __init__(self, bench: Workbench, build: Build) -> None:
        self._bench = bench
        self._build = build
        self._limits = bench.limits
        self._hung = self._flooded = False
        self._timeouts_left = self._CUT_TIMEOUTS

    @property
    def gave_up(self) -> bool:
        return self._timeouts_left <= 0

    def run(self, trials: Sequence[Trial], setting: Setting = Setting()) -> list[Facts]:  # noqa: B008
        """The facts of each trial in order, fewer once the program has hung too often."""
        done: list[Facts] = []
        while len(done) < len(trials) and not self.gave_up:
            patience = Patience(
                self._timeouts_left if self._hung else 1, len(trials) if self._flooded else 1
            )
            found = self._bench.run(
                self._build,
                trials[len(done) :],
                limits=self._limits,
                patience=patience,
                setting=setting,
            )
            done += map(self._account, found)
        return done

    def _account(self, facts: Facts) -> Facts:
        if facts.ending in ("wall", "stopped", "processes", "disk"):
            # These cost real time or a new sandbox, and no shorter limit is safe under load.
            self._timeouts_left -= self._CUT_TIMEOUTS if facts.ending == "wall" else 1
        elif facts.ending == "cpu":
            if self._hung:
                self._timeouts_left -= 1
                return replace(facts, ending="cut")
            self._hung = True
            self._limits = replace(self._limits, cpu_seconds=self._limits.cpu_seconds / self._SHARE)
        elif facts.ending == "flood":
            if self._flooded:
                return replace(facts, ending="cut")
            self._flooded = True
            share = max(self._limits.output_kb // self._SHARE, 1)
            self._limits = replace(self._limits, output_kb=share)
        return facts
