"""Running a program's scripted cases, then seeded ones until enough has been seen."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.transcript.config import PROBE, Case, Game
from grader.checks.transcript.reading import reader_for
from grader.checks.transcript.steering import Group, Steering, tabulate
from grader.languages.base import Build
from grader.plugin import Finding
from grader.running.failures import Trouble
from grader.running.hangs import CaseRunner
from grader.running.program import Program
from grader.running.supervisor import Draw, RunEnding, RunRecord, RunRequest, RunSetup, StopAfter
from grader.text import decode_output

_LINES_OF_A_FLOOD = 4000
# A start of the sandbox costs as much as a dozen runs.
_SMALLEST_BATCH, _LARGEST_BATCH = 20, 50
# A run without end is as costly to read as dozens that finish.
_MOST_CUT_SHORT = 60
_PROBE_KB = 6
_SHARE_AFTER_A_HANG = 48
# Seeded runs stop once a slow program has used this many time limits in all.
_LIMITS_IN_ALL = 30


@dataclass(frozen=True)
class Played:
    case: Case
    record: RunRecord
    trouble: Trouble | None
    # The output as a student is shown it, and the numbers of its lines that hold typing.
    texts: Sequence[str]
    typed_on: frozenset[int] = frozenset()


def split_lines(record: RunRecord) -> list[str]:
    texts = decode_output(record.stdout).replace("\r\n", "\n").split("\n")
    if record.ending in (RunEnding.FLOOD, RunEnding.CUT):
        # The last line was cut off part-way.
        return texts[: max(1, min(len(texts) - 1, _LINES_OF_A_FLOOD))]
    return texts[:-1] if not texts[-1] else texts


class Match(ABC):
    """All the runs of one program. A subclass says what is typed, and judges what is printed."""

    def __init__(self, game: Game, program: Program, build: Build) -> None:
        self.game = game
        self.program = program
        self.build = build
        self.reader = reader_for(game)
        self.played: dict[str, Played] = {}
        self.seeded_count = 0
        # The guesses behind the findings that a person should look at.
        self.doubts: list[str] = []
        self._steering = Steering(game)
        self._start_afresh()

    @abstractmethod
    def findings(self) -> list[Finding]: ...

    @abstractmethod
    def unseen(self) -> Sequence[str]:
        """What is still worth waiting for."""

    @abstractmethod
    def draws(self, played: Played, opening: bool = False) -> Sequence[Group]:
        """The random values that a run shows. With `opening`, the first few dozen will do."""

    @abstractmethod
    def is_fixed(self) -> bool:
        """Whether the program shows the same few games whatever it draws."""

    @abstractmethod
    def pauses(self) -> bool:
        """Whether the program waits for input that the assignment has no use for."""

    @abstractmethod
    def _run(self, cases: Sequence[Case]) -> list[Played]: ...

    @abstractmethod
    def _watch(self, batch: Sequence[Played]) -> None: ...

    @abstractmethod
    def _probe_request(self, script: Sequence[Draw], repeat: bool, number: int) -> RunRequest: ...

    @abstractmethod
    def _probed(self, request: RunRequest, record: RunRecord) -> Played: ...

    def _setup(self, args: tuple[str, ...]) -> RunSetup:
        return RunSetup(args)

    def _first_batch(self, cases: Sequence[Case]) -> list[Played]:
        return self._run(cases)

    def play(self) -> None:
        game = self.game
        seeded = self._next_seeded(game.least_seeded)
        probe = Case(PROBE, "Shows how the program draws.", tuple(self._steering.probe_values()))
        # Most programs need no more than this one start of the sandbox.
        first = self._first_batch([probe, *game.cases, *seeded])
        if game.cases and not self._runner.gave_up and self._learn_steering(first[0]):
            # A hang in a run that is thrown away is to be met again in full.
            self._start_afresh()
            first = self._run([*game.cases, *seeded])
        self._keep(first)
        while not self.is_fixed() and self._has_budget() and self.unseen():
            count = min(max(self.seeded_count, _SMALLEST_BATCH), _LARGEST_BATCH)
            self.play_more(self._next_seeded(min(count, game.most_seeded - self.seeded_count)))

    def play_more(self, cases: Sequence[Case]) -> None:
        self._keep(self._run(cases))

    def _keep(self, batch: Sequence[Played]) -> None:
        self.played.update((played.case.name, played) for played in batch)
        self._watch(batch)

    def _start_afresh(self) -> None:
        self._runner = CaseRunner(self.program, self.build, _SHARE_AFTER_A_HANG)

    def _has_budget(self) -> bool:
        used = sum(played.record.cpu_seconds for played in self.played.values())
        if used > _LIMITS_IN_ALL * self.program.limits.cpu_seconds:
            self.program.repeatable = False
            return False
        endless = sum(played.record.ending is RunEnding.CUT for played in self.played.values())
        if endless > _MOST_CUT_SHORT or self._runner.gave_up:
            return False
        return self.seeded_count < self.game.most_seeded

    def _next_seeded(self, count: int) -> list[Case]:
        self.seeded_count += count
        return [Case.seeded(self.seeded_count - back) for back in reversed(range(count))]

    def _records(self, requests: Sequence[tuple[Case, RunRequest]]) -> list[RunRecord]:
        """Fewer than asked for once the program has hung too often."""
        records: list[RunRecord] = []
        for args, group in itertools.groupby(requests, lambda pair: self.game.args_of(pair[0])):
            records += self._runner.run([request for _, request in group], self._setup(args))
        return records

    def _learn_steering(self, probe: Played) -> bool:
        """True if the scripts must be written another way for this program."""
        shown = self.draws(probe)
        if not probe.record.draws or not shown or self._steering.explains(shown):
            return False
        learnt = self._steering.aligned(shown) or tabulate(self.game, self._probe)
        values = probe.case.draws
        if learnt is None or learnt.script(values) == self._steering.script(values):
            return False
        self._steering = learnt
        return True

    def _probe(self, scripts: Sequence[Sequence[Draw]], repeat: bool) -> list[Sequence[Group]]:
        return [self.draws(played, opening=True) for played in self._probe_runs(scripts, repeat)]

    def _probe_runs(self, scripts: Sequence[Sequence[Draw]], repeat: bool) -> list[Played]:
        limits = self.program.limits
        requests = [self._probe_request(own, repeat, n) for n, own in enumerate(scripts)]
        found = self.program.run(
            self.build,
            requests,
            limits=replace(limits, output_kb=_PROBE_KB, cpu_seconds=limits.cpu_seconds / 16),
            stop_after=StopAfter(2, len(requests)),
            setup=self._setup(self.game.args),
        )
        return list(map(self._probed, requests, found))
