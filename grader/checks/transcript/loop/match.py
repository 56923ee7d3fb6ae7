"""The runs of a program that a game loop judges, with a person at the keyboard if it has one."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.transcript.config import PROBE, Case, Game
from grader.checks.transcript.loop import decks
from grader.checks.transcript.loop.keyboard import Keyboard
from grader.checks.transcript.loop.rulebook import rulebook_for
from grader.checks.transcript.loop.sheets import Close, Sheet, Wait, sheet_of
from grader.checks.transcript.loop.umpire import Umpire, Watched
from grader.checks.transcript.playing import Match, Played
from grader.checks.transcript.steering import Group
from grader.languages.base import Build
from grader.plugin import Event, Finding
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.running.supervisor import AT_END, Draw, RunEnding, RunRecord, RunRequest, RunSetup

# A loop that chooses each answer from what went before needs a round for each.
_MOST_ROUNDS = 150
_GAMES_TO_BE_FIXED = 12


@dataclass(frozen=True, kw_only=True)
class Followed(Played):
    sheet: Sheet


class LoopMatch(Match):
    def __init__(self, game: Game, program: Program, build: Build) -> None:
        super().__init__(game, program, build)
        self.book = rulebook_for(game)
        self.umpire = Umpire(self.book)
        self._keyboard = Keyboard(self.book)
        self._stacking: decks.Stacking | None = None

    def findings(self) -> list[Finding]:
        found, self.doubts = self.umpire.findings()
        return found

    def unseen(self) -> Sequence[str]:
        return self.umpire.unseen()

    def draws(self, played: Played, opening: bool = False) -> Sequence[Group]:
        game = self.game

        def position(value: object) -> int:
            return game.low + (game.faces.index(value) if value in game.faces else -1)

        return [
            tuple(position(event.fields[name]) for name in game.shown_by[event.name])
            for event in self.umpire.drawn(sheet_in(played))
        ]

    def is_fixed(self) -> bool:
        outputs = [played.record.stdout for played in self.played.values()]
        return len(outputs) >= _GAMES_TO_BE_FIXED and len(set(outputs)) == 1

    def pauses(self) -> bool:
        return bool(self.umpire.prompts().pauses)

    def _setup(self, args: tuple[str, ...]) -> RunSetup:
        # With this file there, a runtime lets a function such as getch read what is typed.
        return RunSetup(args, {".single-keys": b""})

    def _script(self, case: Case) -> Sequence[Draw]:
        rehearsed = self.book.scripted.get(case.name)
        if self._stacking and rehearsed and case.draws:
            events = (event for event in rehearsed.story if isinstance(event, Event))
            cards = decks.seated(self.game, events)[: len(case.draws)]
            return self._stacking.script(cards[: len(self._stacking.layout)], case.seed)
        return self._steering.script(case.draws)

    def _run(self, cases: Sequence[Case]) -> list[Played]:
        """Run each case until it has been given just what it should be, at every read."""
        typed = {case: self._keyboard.first_guess(case) for case in cases}
        scripts = {case: self._script(case) for case in cases}
        played: dict[Case, Followed] = {}
        pending = list(cases)
        for _ in range(_MOST_ROUNDS):
            requests = [(case, _request(case, scripts[case], typed[case])) for case in pending]
            for case, record in zip(pending, self._records(requests), strict=False):
                played[case] = self.followed(case, record, typed[case])
            sheets = [own.sheet for own in played.values()]
            self.umpire.study(sheets)
            prompts = self.umpire.prompts(sheets)
            walks = {case: self.umpire.follow(own.sheet) for case, own in played.items()}
            self._keyboard.note_refusals(walks.values(), prompts)
            better = {
                c: self._keyboard.corrected(c, typed[c], w, prompts) for c, w in walks.items()
            }
            pending = [case for case, lines in better.items() if lines != typed[case]]
            typed |= better
            if not pending or self._runner.gave_up:
                break
        return list(played.values())

    def followed(self, case: Case, record: RunRecord, typed: tuple[str, ...]) -> Followed:
        stdout, trouble = record.stdout, None
        if record.ending is not RunEnding.END_OF_INPUT:
            trouble = trouble_in(record, self.build, self.program, False)
        if record.ending in (RunEnding.FLOOD, RunEnding.CUT):
            # The last line was cut off part-way.
            stdout = stdout[: stdout.rfind(b"\n") + 1] or stdout
        if record.ending in (RunEnding.END_OF_INPUT, RunEnding.CUT):
            close, said = Close.OPEN, ""
        elif trouble:
            close, said = Close.TROUBLE, f"Your program {trouble.what}"
        else:
            close, said = Close.EXITED, ""
        waits = tuple(
            (read.printed, len(typed) if read.line == AT_END else read.line - 1)
            for read in record.reads
            if read.line
        )
        used = typed[: max((index + 1 for _, index in waits), default=0)]
        given = self.game.args_of(case), case.typed
        sheet = sheet_of(self.book, stdout, waits, used, close, record.draws, said, *given)
        return Followed(case, record, trouble, sheet.texts, _typed_on(sheet), sheet=sheet)

    def _watch(self, batch: Sequence[Played]) -> None:
        self.umpire.watch([Watched(p.case, sheet_in(p), p.record.seedings) for p in batch])

    def _probe_request(self, script: Sequence[Draw], repeat: bool, number: int) -> RunRequest:
        # Each answer comes first in turn, as which cards are dealt may depend on it.
        answers = self.book.answers
        typed = answers[number % len(answers)], *self.book.likely_answers(0)
        return _request(Case(PROBE), script, typed, repeat)

    def _probed(self, request: RunRequest, record: RunRecord) -> Played:
        return self.followed(Case(PROBE), record, tuple(request.stdin.decode().split("\n")[:-1]))

    def _learn_steering(self, probe: Played) -> bool:
        shown_first = tuple(value for group in self.draws(probe) for value in group)
        # A program that picks each value from its range, with no deck, follows a plain script.
        plain = len(shown_first) > 2 and shown_first == probe.case.draws[: len(shown_first)]
        if self.game.copies and probe.record.draws and not plain:
            runs = self._probe_runs([decks.probe_script(n) for n in range(decks.PROBES)], False)
            shown = [decks.seated(self.game, self.umpire.drawn(sheet_in(run))) for run in runs]
            self._stacking = decks.learn_stacking(self.game, shown, runs[0].record.draws)
        return bool(self._stacking) or super()._learn_steering(probe)


def sheet_in(played: Played) -> Sheet:
    assert isinstance(played, Followed)
    return played.sheet


def _request(
    case: Case, script: Sequence[Draw], typed: Sequence[str], repeat: bool = False
) -> RunRequest:
    stdin = "".join(f"{line}\n" for line in typed).encode()
    return RunRequest(
        case.seed, script, repeat, stdin, halt_when_waiting=True, case=case.name, steers_seeded=True
    )


@functools.lru_cache(maxsize=1024)
def _typed_on(sheet: Sheet) -> frozenset[int]:
    return frozenset(number for number, item in sheet.items if isinstance(item, Wait))
