"""The runs of a program that the assignment's own referee judges."""

import bisect
import functools
import hashlib
import itertools
import operator
from collections.abc import Sequence
from dataclasses import replace

from grader.checks.transcript.config import PROBE, Case, Game, seeded_case
from grader.checks.transcript.playing import Match, Played, split_lines
from grader.checks.transcript.recall import Recall
from grader.checks.transcript.steering import Group
from grader.languages.base import Build
from grader.plugin import Finding, Referee, Run
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.running.supervisor import Draw, RunEnding, RunRecord, RunRequest

# More than one buffer's worth, so that pausing now and then cannot pass for reading it all.
_REPLIES_TYPED = 5000
_RUNS_TO_CHOOSE_REPLY = 4
_LINES_OF_AN_OPENING = 100


def _opening_of(run: Run) -> Run:
    return replace(run, lines=run.lines[:_LINES_OF_AN_OPENING])


class RefereedMatch(Match):
    def __init__(self, game: Game, program: Program, build: Build) -> None:
        super().__init__(game, program, build)
        self._recall = Recall(
            game.plugin.digest, game.rules, game.lines, game.fields, game.wordings
        )
        self._reply = game.replies[0]
        # What each of the first seeded runs drew or, failing that, printed.
        self._seeded_games: list[object] | None = None

    @functools.cached_property
    def referee(self) -> Referee:
        return self.game.new_referee()

    def findings(self) -> list[Finding]:
        return self._recall.answer("findings", lambda: list(self.referee.findings()))

    def unseen(self) -> Sequence[str]:
        return self._recall.answer("unseen", lambda: self.referee.unseen())

    def draws(self, played: Played, opening: bool = False) -> Sequence[Group]:
        run = _opening_of(self.read(played)) if opening else self.read(played)
        return self._recall.answer(("draws", self._gist(run)), lambda: self.referee.draws(run))

    def _gist(self, run: Run) -> object:
        """All that the referee will go by."""
        if self.game.ignores_spelling:
            lines = map(self.reader.meanings.__getitem__, run.lines)
        else:
            lines = map(operator.attrgetter("text"), run.lines)
        digest = hashlib.sha256("\n".join([*lines, ""]).encode(errors="replace")).hexdigest()
        return replace(run, lines=()), digest

    def is_fixed(self) -> bool:
        games = self._seeded_games or []
        return len(games) >= 4 * max(len(set(games)), 1)

    def pauses(self) -> bool:
        expected = any(case.typed for case in self.game.cases)
        return not expected and any(p.record.input_consumed for p in self.played.values())

    def read(self, played: Played) -> Run:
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
            typed=played.case.typed,
            args=self.game.args_of(played.case),
        )

    def _request(self, case: Case, reply: str) -> RunRequest:
        typed = "".join(f"{line}\n" for line in case.typed) + f"{reply}\n" * _REPLIES_TYPED
        script = self._steering.script(case.draws)
        return RunRequest(
            case.seed, script, stdin=typed.encode(), case=case.name, steers_seeded=True
        )

    def _played(self, case: Case, request: RunRequest, record: RunRecord) -> Played:
        spent = record.input_consumed >= len(request.stdin)
        trouble = trouble_in(record, self.build, self.program, spent)
        return Played(case, record, trouble, split_lines(record))

    def _run(self, cases: Sequence[Case]) -> list[Played]:
        requests = [self._request(case, self._reply) for case in cases]
        records = self._records(list(zip(cases, requests, strict=True)))
        return list(map(self._played, cases, requests, records))

    def _first_batch(self, cases: Sequence[Case]) -> list[Played]:
        first = self._run(cases)
        if not self._choose_reply(first):
            return first
        self._start_afresh()
        return self._run(cases)

    def _watch(self, batch: Sequence[Played]) -> None:
        runs, is_first = list(map(self.read, batch)), self._seeded_games is None
        seeded = [at for at, run in enumerate(runs) if is_first and seeded_case(run.case)]

        def watch() -> list[tuple[Group, ...]]:
            self.referee.watch(runs)
            return [tuple(self.referee.draws(_opening_of(runs[at]))) for at in seeded]

        drawn = self._recall.answer(list(map(self._gist, runs)), watch)
        if is_first:
            pairs = zip(drawn, seeded, strict=True)
            self._seeded_games = [own or batch[at].record.stdout for own, at in pairs]

    def _probe_request(self, script: Sequence[Draw], repeat: bool, number: int) -> RunRequest:
        return replace(self._request(Case(PROBE), self._reply), script=script, repeat_script=repeat)

    def _probed(self, request: RunRequest, record: RunRecord) -> Played:
        return self._played(Case(PROBE), request, record)

    def _faults(self, batch: Sequence[Played]) -> tuple[int, int]:
        """Lower is better: minus the rules held, then the things that went wrong."""
        referee = self.game.new_referee()
        referee.watch([self.read(played) for played in batch])
        findings = list(referee.findings())
        broken = {finding.check for finding in findings if finding.held is False}
        held = {finding.check for finding in findings if finding.held} - broken
        return -len(held), len(broken) + any(played.trouble for played in batch)

    def _choose_reply(self, first: Sequence[Played]) -> bool:
        """Try the other replies on a program that reads input and goes wrong. True if one helps."""
        if not any(played.record.input_consumed for played in first):
            return False
        sample = [played for played in first if played.case.args is None][:_RUNS_TO_CHOOSE_REPLY]
        cases = [played.case for played in sample]
        fewest, chosen = self._faults(sample), self._reply
        quick = replace(self.program.limits, cpu_seconds=self.program.limits.cpu_seconds / 8)
        for reply in self.game.replies[1:] if fewest[1] or not fewest[0] else ():
            requests = [self._request(case, reply) for case in cases]
            setup = self._setup(self.game.args)
            found = self.program.run(self.build, requests, limits=quick, setup=setup)
            faults = self._faults(list(map(self._played, cases, requests, found)))
            if faults < fewest:
                fewest, chosen = faults, reply
        changed, self._reply = chosen != self._reply, chosen
        return changed
