"""Inputs that no check uses, with what the model solution does on them.

They tell a mutant that the checks missed from one that makes no difference.
"""

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from grader.authoring.editing import inline
from grader.authoring.varying import Variety
from grader.checks.function import config as function
from grader.checks.function import messages
from grader.checks.function.calling import call_all
from grader.checks.function.tables import Table
from grader.checks.io import config as io
from grader.checks.io import fault_in
from grader.checks.io.matching import expectation, file_pieces, pieces_of
from grader.checks.io.running import can_share, run_cases
from grader.checks.transcript.config import Game
from grader.checks.transcript.playing import split_lines
from grader.checks.transcript.reading import Reader
from grader.model import Assignment, Check
from grader.text import shorten
from grader.toolchains.trials import Facts, Patience, Trial, scripted
from grader.toolchains.wire import Signature, decode_line
from grader.toolchains.workbench import Workbench

_IO_CASES = 500
# A case with arguments or files needs a sandbox to itself.
_IO_CASES_APART = 100
_CALLS = 600
_CALL_BATCH = 50
_GAMES = 400
_SCRIPT_LENGTH = 300
_REPLIES = 5000
# Far from the numbers of the seeded runs that grading makes.
_FIRST_SEED = 2**40
_BATCH = 40
# Inputs that the solution is slow on are dropped, so that no mutant differs by being a bit slower.
_SOLUTION_SHARE = 8


class Probe(Protocol):
    @property
    def size(self) -> int:
        """How many inputs it holds."""
        ...

    def difference(self, bench: Workbench) -> str | None:
        """An input on which this program departs from the solution, in words."""
        ...


def probes_for(assignment: Assignment, solution: Workbench) -> list[Probe]:
    seconds = max(solution.limits.cpu_seconds / _SOLUTION_SHARE, 0.05)
    bench = replace(solution, limits=replace(solution.limits, cpu_seconds=seconds))
    probes: list[Probe] = []
    programs = [check for check in assignment.checks if check.kind == "io"]
    if programs:
        probes.append(_io_probe(programs, bench))
    for hidden in (False, True):
        # The same groups as in grading, so that a mutant is not compiled again.
        group = [c for c in assignment.checks if (c.kind, c.hidden) == ("function", hidden)]
        signatures = tuple(check.config.signature for check in group)
        probes += [_function_probe(check, signatures, i, bench) for i, check in enumerate(group)]
    games = [check for check in assignment.checks if check.kind == "transcript"]
    if games:
        probes.append(_game_probe(games, bench))
    return probes


def _run_all(bench: Workbench, trials: Sequence[Trial]) -> Iterator[Facts]:
    done = 0
    while done < len(trials):
        batch = trials[done : done + _BATCH]
        found = bench.run(bench.build(), batch, patience=Patience(1, 1))
        done += len(found)
        yield from found


def _run_cases(cases: Sequence[io.Case], bench: Workbench) -> Iterator[Facts]:
    """A few at a time, so that the first difference ends the work."""
    step = _BATCH if can_share(cases, bench) else 1
    for start in range(0, len(cases), step):
        yield from run_cases(cases[start : start + step], bench)


@dataclass(frozen=True)
class _IoProbe:
    cases: tuple[io.Case, ...]

    @property
    def size(self) -> int:
        return len(self.cases)

    def difference(self, bench: Workbench) -> str | None:
        for case, facts in zip(self.cases, _run_cases(self.cases, bench), strict=True):
            if fault_in(case, facts, bench.build(), bench):
                return _describe(case)
        return None


def _describe(case: io.Case) -> str:
    parts = {"stdin": case.stdin, "args": case.arguments, "files": case.files, "draws": case.draws}
    return inline({key: value for key, value in parts.items() if value})


def _io_probe(checks: Sequence[Check], bench: Workbench) -> _IoProbe:
    variety = Variety(bench.sources, bench.language, "io")
    known = [(case, check.config) for check in checks for case in check.config.cases]
    typed = [case.stdin for case, _ in known]
    for case, _ in known:
        variety.learn([case.stdin, *case.arguments, *case.files.values(), str(case.draws)])
    shared = can_share([case for case, _ in known], bench)
    fresh: dict[str, tuple[io.Case, io.Config]] = {}
    for number in range(_IO_CASES if shared else _IO_CASES_APART):
        old, config = known[number % len(known)]
        variety.start_case()
        case = replace(
            old,
            draws=tuple(
                int(min(max(variety.number(d), old.span[0]), old.span[1])) for d in old.draws
            ),
            stdin=variety.lines(old.stdin, typed),
            arguments=variety.arguments(old.arguments),
            files={name: variety.lines(text, [text]) for name, text in old.files.items()},
            seed=_FIRST_SEED + number,
        )
        # With no input at all, only the seed can vary.
        key = _describe(case) if old.stdin or old.arguments else str(number)
        fresh[key + repr(case.matching)] = case, config
    cases, configs = zip(
        *sorted(fresh.values(), key=lambda row: len(_describe(row[0]))), strict=True
    )
    usable = []
    for case, config, facts in zip(cases, configs, _run_cases(cases, bench), strict=True):
        if facts.ending == "exit" and set(facts.files) == set(case.files_out):
            usable.append(_expecting(case, facts, config))
    return _IoProbe(tuple(usable))


def _expecting(case: io.Case, facts: Facts, config: io.Config) -> io.Case:
    """A case that asks for what the solution did, as strictly as the check's own cases do."""
    # A line that no check looks at is a gap, so every line is compared.
    matching = replace(case.matching, only_lines_with=())
    if matching.mode == "regex":
        matching = replace(matching, mode="tolerant")
    prints = any(other.stdout is not None for other in config.cases)
    exits = any(other.exit_status is not None for other in config.cases)
    return replace(
        case,
        matching=matching,
        stdout=expectation(pieces_of(facts), matching) if prints else None,
        exit_status=facts.code if exits and (facts.code or case.exit_status == 0) else None,
        files_out={n: expectation(file_pieces(d), matching) for n, d in facts.files.items()},
    )


@dataclass(frozen=True)
class _FunctionProbe:
    config: function.Config
    signatures: tuple[Signature, ...]
    index: int
    answers: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.answers)

    def difference(self, bench: Workbench) -> str | None:
        if not self.answers:
            return None
        table = Table(self.config)
        calls = call_all(bench, bench.build(self.signatures), {self.index: table})[self.index]
        wrong = table.wrong(list(self.answers), calls.answers)
        if not wrong:
            return None
        right = shorten(messages.show_answer(self.answers[wrong[0]], bench.language), 100)
        return f"{messages.show_call(table, wrong[0], bench.language)}, which should give {right}"


def _function_probe(
    check: Check, signatures: tuple[Signature, ...], index: int, bench: Workbench
) -> _FunctionProbe:
    config, variety = check.config, Variety(bench.sources, bench.language, check.id)
    chance, known = variety.chance, Table(config).calls
    given = [i for i in range(len(config.signature.parameters)) if i not in config.lengths_of]
    kinds = [config.signature.parameters[position].type for position in given]
    samples = [decode_line(call) for call in chance.sample(known, min(len(known), _CALLS))]
    variety.learn(map(str, samples))
    fresh = {}
    for _ in range(_CALLS):
        variety.start_case()
        old, always = chance.choice(samples), chance.randrange(len(given) or 1)
        arguments = tuple(
            variety.value(old[at], kind) if i == always or chance.random() < 0.5 else old[at]
            for i, (at, kind) in enumerate(zip(given, kinds, strict=True))
        )
        fresh[repr(arguments)] = function.Row(arguments, None)
    # Short calls first: they make the best examples, and are the least likely to be slow.
    rows = [fresh[text] for text in sorted(fresh, key=len)]
    config = replace(config, axes=(), model=None, plugin=None, misconceptions=(), recorded={})
    answered: list[tuple[function.Row, str]] = []
    for _ in range(_CALLS // _CALL_BATCH):
        table = Table(replace(config, rows=tuple(rows)))
        calls = call_all(bench, bench.build(signatures), {index: table})[index]
        answered += [(r, a) for r, a in zip(rows, calls.answers, strict=True) if a is not None]
        rows = rows[len(rows) - calls.not_made :]
        if not rows:
            break
    config = replace(config, rows=tuple(row for row, _ in answered))
    return _FunctionProbe(config, signatures, index, tuple(answer for _, answer in answered))


@dataclass(frozen=True)
class _GameProbe:
    game: Game
    exact: bool
    trials: tuple[Trial, ...]
    digests: tuple[bytes, ...] = ()

    @property
    def size(self) -> int:
        return len(self.trials)

    def told(self, bench: Workbench) -> Iterator[bytes | None]:
        """A digest of the events of each run, or None for one that did not end well."""
        reader = Reader(self.game.lines, self.game.fields)
        for facts in _run_all(bench, self.trials):
            events = [line.events for line in reader.read(split_lines(facts)) if line.events]
            story = (
                facts.stdout if self.exact else repr([e for line in events for e in line]).encode()
            )
            yield hashlib.sha256(story).digest() if facts.ending == "exit" else None

    def difference(self, bench: Workbench) -> str | None:
        for trial, ours, theirs in zip(self.trials, self.digests, self.told(bench), strict=True):
            if ours != theirs:
                draws = [self.game.low + remainder for _, _, remainder in trial.script]
                script = f"draws: {draws}, " if draws else ""
                return f"{{{script}seed: {trial.seed}}}"
        return None


def _game_probe(checks: Sequence[Check], bench: Workbench) -> _GameProbe:
    game: Game = max((check.config.game for check in checks), key=lambda g: len(g.cases))
    chance, span = random.Random("games"), game.high - game.low + 1
    scripts = [_script(game, chance) if number >= _GAMES // 2 else [] for number in range(_GAMES)]
    exact = any(check.config.exact for check in checks)
    for reply in game.replies:
        typed = f"{reply}\n".encode() * _REPLIES
        trials = tuple(
            Trial(_FIRST_SEED + n, [scripted(v - game.low, span) for v in script], stdin=typed)
            for n, script in enumerate(scripts)
        )
        if next(_GameProbe(game, exact, trials[:1]).told(bench)):
            told = zip(trials, _GameProbe(game, exact, trials).told(bench), strict=True)
            usable = [(trial, digest) for trial, digest in told if digest]
            return _GameProbe(game, exact, *map(tuple, zip(*usable, strict=True)))
    return _GameProbe(game, exact, ())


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
