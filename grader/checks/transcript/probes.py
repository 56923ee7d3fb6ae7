"""Fresh games for `audit`."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.checks.authorable import (
    FIRST_FRESH_SEED,
)
from grader.checks.transcript.config import Game
from grader.checks.transcript.loop.rulebook import rulebook_for
from grader.checks.transcript.playing import split_lines
from grader.checks.transcript.reading import Reader
from grader.model import Check
from grader.running.program import Program
from grader.running.supervisor import (
    RunEnding,
    RunRecord,
    RunRequest,
    RunSetup,
    StopAfter,
    scripted,
)

_GAMES = 400
_SCRIPT_LENGTH = 300
_REPLIES = 5000
_ANSWERS_SHOWN = 60
_BATCH = 40


def _run_all(program: Program, requests: Sequence[RunRequest], game: Game) -> Iterator[RunRecord]:
    done = 0
    while done < len(requests):
        batch = requests[done : done + _BATCH]
        found = program.run(
            program.build(), batch, stop_after=StopAfter(1, 1), setup=RunSetup(game.args)
        )
        done += len(found)
        yield from found


@dataclass(frozen=True)
class GameProbe:
    game: Game
    exact: bool
    requests: tuple[RunRequest, ...]
    digests: tuple[bytes, ...] = ()

    @property
    def size(self) -> int:
        return len(self.requests)

    def told(self, program: Program) -> Iterator[bytes | None]:
        """A digest of the events of each run, or None for one that did not end well."""
        reader = Reader(self.game.lines, self.game.fields, self.game.wordings)
        for record in _run_all(program, self.requests, self.game):
            events = [line.events for line in reader.read(split_lines(record)) if line.events]
            story = (
                record.stdout if self.exact else repr([e for line in events for e in line]).encode()
            )
            yield hashlib.sha256(story).digest() if record.ending is RunEnding.EXIT else None

    def difference(self, program: Program) -> str | None:
        for request, ours, theirs in zip(
            self.requests, self.digests, self.told(program), strict=True
        ):
            if ours != theirs:
                draws = [self.game.faces[remainder] for _, _, remainder in request.script]
                script = f"draws: {draws}, " if draws else ""
                if self.game.is_loop and rulebook_for(self.game).most_typed:
                    script += f"stdin: {request.stdin.decode().splitlines()[:_ANSWERS_SHOWN]}, "
                return f"{{{script}seed: {request.seed}}}"
        return None


def game_probe(checks: Sequence[Check], program: Program) -> GameProbe:
    game: Game = max((check.config.game for check in checks), key=lambda g: len(g.cases))
    chance, span = random.Random("games"), game.high - game.low + 1
    scripts = [
        _script(game, chance) if number >= _GAMES // 2 and not game.copies else []
        for number in range(_GAMES)
    ]
    exact = any(check.config.exact for check in checks)
    for reply in game.replies:
        requests = tuple(
            RunRequest(
                FIRST_FRESH_SEED + n,
                [scripted(v - game.low, span) for v in script],
                stdin=_typed(game, reply, n),
                steers_seeded=True,
            )
            for n, script in enumerate(scripts)
        )
        if next(GameProbe(game, exact, requests[:1]).told(program)):
            told = zip(requests, GameProbe(game, exact, requests).told(program), strict=True)
            usable = [(request, digest) for request, digest in told if digest]
            return GameProbe(game, exact, *map(tuple, zip(*usable, strict=True)))
    return GameProbe(game, exact, ())


def _typed(game: Game, reply: str, number: int) -> bytes:
    if game.is_loop and (book := rulebook_for(game)).most_typed:
        answers = book.likely_answers(number, 4 * book.most_typed)
        return "".join(f"{answer}\n" for answer in answers).encode()
    return f"{reply}\n".encode() * _REPLIES


def _script(game: Game, chance: random.Random) -> list[int]:
    """What chance seldom gives: a near miss of a scripted case, or long runs of a few values."""
    scripted_cases = [case.draws for case in game.cases if case.draws]
    if scripted_cases and chance.random() < 0.5:
        draws = list(chance.choice(scripted_cases))
        for _ in range(chance.randint(1, 3)):
            draws[chance.randrange(len(draws))] = chance.randint(game.low, game.high)
        return draws
    draws = []
    while len(draws) < _SCRIPT_LENGTH:
        values = [chance.randint(game.low, game.high) for _ in range(3)] + [game.low, game.high]
        favoured = chance.sample(values, chance.randint(1, 3))
        draws += chance.choices(favoured, k=chance.randint(1, 12) * game.together)
    return draws
