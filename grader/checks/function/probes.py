"""Fresh calls for `audit`, made by varying a spec's own."""

from dataclasses import dataclass, replace

from grader.checks.function import messages
from grader.checks.function.calling import call_all
from grader.checks.function.config import Config, Row
from grader.checks.function.tables import (
    Table,
)
from grader.checks.varying import Variety
from grader.model import Check
from grader.running.program import Program
from grader.running.values import Signature, decode_line
from grader.text import shorten

_CALLS = 600
_CALL_BATCH = 50


@dataclass(frozen=True)
class FunctionProbe:
    config: Config
    signatures: tuple[Signature, ...]
    index: int
    answers: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.answers)

    def difference(self, program: Program) -> str | None:
        if not self.answers:
            return None
        table = Table(self.config)
        calls = call_all(program, program.build(self.signatures), {self.index: table})[self.index]
        wrong = table.wrong(list(self.answers), calls.answers)
        if not wrong:
            return None
        right = shorten(messages.show_answer(self.answers[wrong[0]], program.language), 100)
        return f"{messages.show_call(table, wrong[0], program.language)}, which should give {right}"


def function_probe(
    check: Check, signatures: tuple[Signature, ...], index: int, program: Program
) -> FunctionProbe:
    config, variety = check.config, Variety(program.sources, program.language, check.id)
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
        fresh[repr(arguments)] = Row(arguments, None)
    # Short calls first: they make the best examples, and are the least likely to be slow.
    rows = [fresh[text] for text in sorted(fresh, key=len)]
    config = replace(config, axes=(), model=None, plugin=None, misconceptions=(), recorded={})
    answered: list[tuple[Row, str]] = []
    for _ in range(_CALLS // _CALL_BATCH):
        table = Table(replace(config, rows=tuple(rows)))
        calls = call_all(program, program.build(signatures), {index: table})[index]
        answered += [(r, a) for r, a in zip(rows, calls.answers, strict=True) if a is not None]
        rows = rows[len(rows) - calls.not_made :]
        if not rows:
            break
    config = replace(config, rows=tuple(row for row, _ in answered))
    return FunctionProbe(config, signatures, index, tuple(answer for _, answer in answered))
