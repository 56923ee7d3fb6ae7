"""Running a program's scripted cases, then seeded ones until the referee has seen enough."""

import bisect
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.transcript.config import PROBE, Case, Game
from grader.checks.transcript.reading import reader_for
from grader.checks.transcript.steering import Group, Steering, tabulate
from grader.languages.base import Build
from grader.plugin import Run
from grader.running.failures import Trouble, trouble_in
from grader.running.hangs import CaseRunner
from grader.running.program import Program
from grader.running.supervisor import Draw, RunEnding, RunRecord, RunRequest, StopAfter
from grader.text import decode_output

# More than one buffer's worth, so that pausing now and then cannot pass for reading it all.
_REPLIES_TYPED = 5000
_RUNS_TO_CHOOSE_REPLY = 4
_LINES_OF_A_FLOOD = 4000
_LINES_OF_AN_OPENING = 100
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

    @property
    def texts(self) -> list[str]:
        return split_lines(self.record)


def split_lines(record: RunRecord) -> list[str]:
    texts = decode_output(record.stdout).replace("\r\n", "\n").split("\n")
    if record.ending in (RunEnding.FLOOD, RunEnding.CUT):
        # The last line was cut off part-way.
        return texts[: max(1, min(len(texts) - 1, _LINES_OF_A_FLOOD))]
    return texts[:-1] if not texts[-1] else texts


class Match:
    """All the runs of one program, and the referee who watched them."""

    def __init__(self, game: Game, program: Program, build: Build) -> None:
        self.game = game
        self.program = program
        self.build = build
        self.reader = reader_for(game.lines, game.fields)
        self.referee = game.new_referee()
        self.played: dict[str, Played] = {}
        self.seeded_count = 0
        # What each of the first seeded runs drew or, failing that, printed.
        self.seeded_games: list[object] = []
        self._runner = CaseRunner(program, build, _SHARE_AFTER_A_HANG)
        self._steering = Steering(game)
        self._typed = self._typing(game.replies[0])

    def play(self) -> None:
        game = self.game
        seeded = self._next_seeded(game.least_seeded)
        probe = Case(PROBE, "Shows how the program draws.", tuple(self._steering.probe_values()))
        # Most programs need no more than this one start of the sandbox.
        first = self._run([probe, *game.cases, *seeded])
        if self._choose_reply(first):
            self._runner = CaseRunner(self.program, self.build, _SHARE_AFTER_A_HANG)
            first = self._run([probe, *game.cases, *seeded])
        if game.cases and self._learn_steering(first[0]):
            # A fresh runner, so that a hang in a run that is thrown away is met again in full.
            self._runner = CaseRunner(self.program, self.build, _SHARE_AFTER_A_HANG)
            first = self._run([*game.cases, *seeded])
        self._watch(first)
        self.seeded_games = [
            tuple(self.opening_draws(played)) or played.record.stdout
            for played in first
            if played.case in seeded
        ]
        while not self.is_fixed() and self._has_budget() and self.referee.unseen():
            count = min(max(self.seeded_count, _SMALLEST_BATCH), _LARGEST_BATCH)
            self.play_more(self._next_seeded(min(count, game.most_seeded - self.seeded_count)))

    def play_more(self, cases: Sequence[Case]) -> None:
        self._watch(self._run(cases))

    def is_fixed(self) -> bool:
        """Whether the program shows the same few games whatever it draws."""
        return len(self.seeded_games) >= 4 * max(len(set(self.seeded_games)), 1)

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

    @staticmethod
    def _typing(reply: str) -> bytes:
        return f"{reply}\n".encode() * _REPLIES_TYPED

    def _request(self, case: Case, typed: bytes) -> RunRequest:
        return RunRequest(case.seed, self._steering.script(case.draws), stdin=typed)

    def _run(self, cases: Sequence[Case]) -> list[Played]:
        found = self._runner.run([self._request(case, self._typed) for case in cases])
        return [self._played(c, f, self._typed) for c, f in zip(cases, found, strict=False)]

    def _played(self, case: Case, record: RunRecord, typed: bytes) -> Played:
        spent = record.input_consumed >= len(typed)
        return Played(case, record, trouble_in(record, self.build, self.program, spent))

    def opening_draws(self, played: Played) -> Sequence[Group]:
        run = self._read(played)
        return self.referee.draws(replace(run, lines=run.lines[:_LINES_OF_AN_OPENING]))

    def _read(self, played: Played) -> Run:
        record, reads = played.record, []
        if record.reads:
            ends = list(itertools.accumulate(len(line) + 1 for line in record.stdout.split(b"\n")))
            offsets = dict.fromkeys(read.printed for read in record.reads)
            reads = [bisect.bisect_right(ends, offset) + 1 for offset in offsets]
        blamed = played.trouble if record.ending is not RunEnding.CUT else None
        return Run(
            case=played.case.name,
            lines=self.reader.read(played.texts),
            seeded=not played.case.draws,
            finished=played.trouble is None,
            trouble=f"Your program {blamed.what}" if blamed else "",
            reads=reads,
        )

    def _watch(self, batch: Sequence[Played]) -> None:
        self.played.update((played.case.name, played) for played in batch)
        self.referee.watch([self._read(played) for played in batch])

    def _faults(self, batch: Sequence[Played]) -> tuple[int, int]:
        """Lower is better: minus the rules held, then the things that went wrong."""
        referee = self.game.new_referee()
        referee.watch([self._read(played) for played in batch])
        findings = list(referee.findings())
        broken = {finding.check for finding in findings if finding.held is False}
        held = {finding.check for finding in findings if finding.held} - broken
        return -len(held), len(broken) + any(played.trouble for played in batch)

    def _choose_reply(self, first: Sequence[Played]) -> bool:
        """Try the other replies on a program that reads input and goes wrong. True if one helps."""
        sample = first[:_RUNS_TO_CHOOSE_REPLY]
        if not any(played.record.input_consumed for played in first):
            return False
        fewest, chosen = self._faults(sample), self._typed
        quick = replace(self.program.limits, cpu_seconds=self.program.limits.cpu_seconds / 8)
        for typed in map(self._typing, self.game.replies[1:] if fewest[1] or not fewest[0] else ()):
            requests = [self._request(played.case, typed) for played in sample]
            found = self.program.run(self.build, requests, limits=quick)
            again = [self._played(p.case, f, typed) for p, f in zip(sample, found, strict=False)]
            faults = self._faults(again)
            if faults < fewest:
                fewest, chosen = faults, typed
        changed, self._typed = chosen != self._typed, chosen
        return changed

    def _learn_steering(self, probe: Played) -> bool:
        """True if the scripts must be written another way for this program."""
        shown = self.referee.draws(self._read(probe))
        if not probe.record.draws or not shown or self._runner.gave_up:
            return False
        learnt = self._steering.aligned(shown) or tabulate(self.game, self._probe)
        if (
            learnt is None
            or learnt.script(probe.case.draws) == self._request(probe.case, b"").script
        ):
            return False
        self._steering = learnt
        return True

    def _probe(self, scripts: Sequence[Sequence[Draw]], repeat: bool) -> list[Sequence[Group]]:
        limits = replace(
            self.program.limits,
            output_kb=_PROBE_KB,
            cpu_seconds=self.program.limits.cpu_seconds / 16,
        )
        requests = [RunRequest(0, script, repeat, self._typed) for script in scripts]
        found = self.program.run(
            self.build, requests, limits=limits, stop_after=StopAfter(2, len(requests))
        )
        runs = (self._played(Case(PROBE), record, self._typed) for record in found)
        return [self.opening_draws(played) for played in runs]
