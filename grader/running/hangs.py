"""Shorter limits after a hang or a flood."""

from collections.abc import Sequence
from dataclasses import replace

from grader.languages.base import Build
from grader.model import Limits
from grader.running.program import Program
from grader.running.supervisor import (
    PLAIN_SETUP,
    RunEnding,
    RunRecord,
    RunRequest,
    RunSetup,
    StopAfter,
)


class CaseRunner:
    """Runs a program's cases without waiting out the same hang, or flood, on every one.

    After the first, later cases get one `share` of the limit, or a few times what the slowest
    finished case took. One that overruns that ends as "cut". A program that never finishes is given
    up on before the shares add up to a second limit.
    """

    _FLOOD_SHARE = 16
    _MARGIN = 4
    # How many more hangs are borne from a program that does finish some cases.
    _FURTHER_HANGS = 5

    def __init__(self, program: Program, build: Build, share: int = 16) -> None:
        self._program = program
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
        limits = self._program.limits
        if self._hung:
            enough = max(limits.cpu_seconds / self._share, self._MARGIN * (self._slowest or 0))
            limits = replace(limits, cpu_seconds=min(limits.cpu_seconds, enough))
        if self._flooded:
            limits = replace(limits, output_kb=max(limits.output_kb // self._FLOOD_SHARE, 1))
        return limits

    def run(self, requests: Sequence[RunRequest], setup: RunSetup = PLAIN_SETUP) -> list[RunRecord]:
        """The record of each request in order, fewer once the program has hung too often."""
        done: list[RunRecord] = []
        while len(done) < len(requests) and not self.gave_up:
            stop_after = StopAfter(
                self._hangs_left() if self._hung else 1, len(requests) if self._flooded else 1
            )
            rest = requests[len(done) :]
            found = self._program.run(
                self._build, rest, limits=self._limits(), stop_after=stop_after, setup=setup
            )
            done += map(self._account, found)
        return done

    def _account(self, record: RunRecord) -> RunRecord:
        again = False
        if record.ending is RunEnding.EXIT:
            self._slowest = max(self._slowest or 0, record.cpu_seconds)
        elif record.ending is RunEnding.WALL:
            # No shorter wait is safe on a busy machine, so there is no second one.
            self._stalled = True
        elif record.ending in (
            RunEnding.STOPPED,
            RunEnding.PROCESSES,
            RunEnding.DISK,
            RunEnding.MEMORY,
        ):
            self._hangs += self._share // 8
        elif record.ending is RunEnding.CPU:
            again, self._hung = self._hung, True
            self._hangs += again
        elif record.ending is RunEnding.FLOOD:
            again, self._flooded = self._flooded, True
        return replace(record, ending=RunEnding.CUT) if again else record
