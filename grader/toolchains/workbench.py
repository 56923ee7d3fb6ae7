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

_IMPATIENT = Patience()
_PLAIN = Setting()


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
        patience: Patience = _IMPATIENT,
        setting: Setting = _PLAIN,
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

    After the first, later cases get one `share` of the limit, or a few times what the slowest
    finished case took. One that overruns that ends as "cut". A program that never finishes is given
    up on before the shares add up to a second limit.
    """

    _FLOOD_SHARE = 16
    _MARGIN = 4
    # How many more hangs are borne from a program that does finish some cases.
    _FURTHER_HANGS = 5

    def __init__(self, bench: Workbench, build: Build, share: int = 16) -> None:
        self._bench = bench
        self._build = build
        self._share = share
        self._hung = self._flooded = self._stalled = False
        self._hangs = 0
        self._slowest: float | None = None

    @property
    def gave_up(self) -> bool:
        return self._hangs_left() <= 0

    def _hangs_left(self) -> int:
        borne = self._share * 2 // 3 * (1 if self._slowest is None else self._FURTHER_HANGS)
        return 0 if self._stalled else borne - self._hangs

    def _limits(self) -> Limits:
        limits = self._bench.limits
        if self._hung:
            enough = max(limits.cpu_seconds / self._share, self._MARGIN * (self._slowest or 0))
            limits = replace(limits, cpu_seconds=min(limits.cpu_seconds, enough))
        if self._flooded:
            limits = replace(limits, output_kb=max(limits.output_kb // self._FLOOD_SHARE, 1))
        return limits

    def run(self, trials: Sequence[Trial], setting: Setting = _PLAIN) -> list[Facts]:
        """The facts of each trial in order, fewer once the program has hung too often."""
        done: list[Facts] = []
        while len(done) < len(trials) and not self.gave_up:
            patience = Patience(
                self._hangs_left() if self._hung else 1, len(trials) if self._flooded else 1
            )
            rest = trials[len(done) :]
            found = self._bench.run(
                self._build, rest, limits=self._limits(), patience=patience, setting=setting
            )
            done += map(self._account, found)
        return done

    def _account(self, facts: Facts) -> Facts:
        again = False
        if facts.ending == "exit":
            self._slowest = max(self._slowest or 0, facts.cpu_seconds)
        elif facts.ending == "wall":
            # No shorter wait is safe on a busy machine, so there is no second one.
            self._stalled = True
        elif facts.ending in ("stopped", "processes", "disk", "memory"):
            self._hangs += self._share // 8
        elif facts.ending == "cpu":
            again, self._hung = self._hung, True
            self._hangs += again
        elif facts.ending == "flood":
            again, self._flooded = self._flooded, True
        return replace(facts, ending="cut") if again else facts
