"""Finding first cases for a solution, by trying sample inputs on it."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grader.authoring.record import typed
from grader.authoring.signatures import Guess
from grader.checks.function import config as function
from grader.checks.function.calling import call_all
from grader.checks.function.tables import Table, with_lengths
from grader.toolchains.base import Build
from grader.toolchains.trials import Facts, Patience, Setting, Trial
from grader.toolchains.wire import ValueType, decode_line
from grader.toolchains.workbench import Workbench

_CASES = 5
_MOST_LINES = 12
_INTEGERS = (3, 7, 1, 12, 0, 5, 2, 10, 4, 9, 6)
_SAMPLES: dict[str, Sequence[Any]] = {
    "int": _INTEGERS,
    "long": _INTEGERS,
    "float": (1.5, 4.0, 0.25, 10.0, 0.0, 2.75, 7.5),
    "double": (1.5, 4.0, 0.25, 10.0, 0.0, 2.75, 7.5),
    "bool": (True, False),
    "char": ("a", "e", "Z", "l", "7"),
    "string": ("hello", "Level", "two words", "a", "banana", "noon", "Red Green"),
}
_NUMBERS = ("3", "7", "1", "12", "5", "2", "10", "4", "9", "6", "8")
_WORDS = ("hello", "Level", "banana", "noon", "apple", "Green", "sky")
_LAST_WORDS = ("0", "-1", "", "q", "quit", "done", "n")
_READS_NUMBERS = re.compile(r"\b(?:int|float)\s*[(,]|scanf[^;]*%l*[dfiu]|\b(?:ato[ifl]|sto[id])\b")


@dataclass(frozen=True)
class FunctionSample:
    guess: Guess
    calls: Sequence[tuple[Any, ...]]


def sample_function(
    guesses: Sequence[Guess], bench: Workbench, build: Build, first_index: int
) -> FunctionSample | None:
    """The first guess that answers the most sample calls. `first_index` is its place in `build`."""
    best = None
    for index, guess in enumerate(guesses, first_index):
        config = _config(guess)
        if index in build.uncallable:
            continue
        answers = call_all(bench, build, {index: Table(config)})[index].answers
        answered = [(row, decode_line(a)) for row, a in zip(config.rows, answers, strict=True) if a]
        sample = _sample(guess, config, answered, bench.language)
        if sample and (not best or len(sample.calls) > len(best.calls)):
            best = sample
        if best and len(best.calls) > len(config.rows) // 2:
            break
    return best


def _config(guess: Guess) -> function.Config:
    names = [parameter.name for parameter in guess.signature.parameters]
    given = [p for p in guess.signature.parameters if p.name not in guess.lengths]
    calls = [
        tuple(_value(p.type, case, position) for position, p in enumerate(given))
        for case in range(_CASES)
    ]
    return function.Config(
        signature=guess.signature,
        lengths_of={names.index(n): names.index(array) for n, array in guess.lengths.items()},
        axes=(),
        rows=tuple({repr(call): function.Row(call, None) for call in calls}.values()),
        plugin=None,
        model=None,
        misconceptions=(),
        noun="call",
        tolerance=0,
        partial_credit=0,
    )


def _value(kind: ValueType, case: int, position: int) -> Any:
    samples, start = _SAMPLES[kind.base], case + position * (case + 1)
    if not kind.container:
        return samples[start % len(samples)]
    length = kind.length or (3, 5, 1, 4, 2)[case]
    return [samples[(start + i) % len(samples)] for i in range(length)]


def _sample(
    guess: Guess,
    config: function.Config,
    answered: Sequence[tuple[function.Row, list[Any]]],
    language: str,
) -> FunctionSample | None:
    """Keeps the calls that gave a proper result, and the references that were really changed."""
    signature = guess.signature
    skipped, returns = bool(signature.returns), signature.returns
    if language == "python":
        returns = _type_of([answer[0] for _, answer in answered])
    if returns:
        answered = [(row, answer) for row, answer in answered if _fits(answer[0], returns)]
    watched = [i for i, parameter in enumerate(signature.parameters) if parameter.reference]
    changed = {
        position
        for row, answer in answered
        for position, after in zip(watched, answer[skipped:], strict=False)
        if after != with_lengths(config, row.arguments)[position]
    }
    if not answered or not (returns or changed):
        return None
    parameters = (replace(p, reference=i in changed) for i, p in enumerate(signature.parameters))
    signature = replace(signature, parameters=tuple(parameters), returns=returns)
    return FunctionSample(replace(guess, signature=signature), [r.arguments for r, _ in answered])


def _fits(value: Any, kind: ValueType) -> bool:
    try:
        typed(value, kind)
    except ValueError:
        return False
    return kind.base != "long" or not isinstance(value, int) or abs(value) < 2**63


def _type_of(values: Sequence[Any]) -> ValueType | None:
    lists = [value for value in values if isinstance(value, list)]
    items = [item for value in lists for item in value] if lists else values
    types = {type(item) for item in items}
    wide = any(type(item) is int and abs(item) >= 2**31 for item in items)
    bases = {str: "string", float: "double", int: "long" if wide else "int", bool: "bool"}
    base = next((name for kind, name in bases.items() if kind in types), None)
    if lists and not items:
        base = "int"
    return ValueType(base, "array" * bool(lists)) if base else None


def sample_program(bench: Workbench, build: Build) -> list[dict[str, Any]]:
    """Cases, less their expected output, on which the program ends well. There may be none."""
    source = "\n".join(bench.sources.values())
    pools = (_NUMBERS, _WORDS) if _reads_numbers(source) else (_WORDS, _NUMBERS)
    if re.search(r"\bargv\s*\[|sys\.argv|argparse", source):
        for pool, count in itertools.product(pools, (1, 2, 3)):
            tried = [_taken(pool, start, count) for start in range(_CASES)]
            runs = (bench.run(build, [Trial()], setting=Setting(tuple(a)))[0] for a in tried)
            cases = [{"args": a} for a, facts in zip(tried, runs, strict=True) if _ends_well(facts)]
            if cases:
                return cases
    for streams in _streams(pools):
        whole_runs = _run_on(streams, bench, build)
        found = (
            _shortest_input(lines, full, bench, build)
            for lines, full in zip(streams, whole_runs, strict=False)
            if _ends_well(full)
        )
        texts = list(dict.fromkeys(found))
        if texts:
            return [{"stdin": text} if text else {} for text in texts]
    return []


def _reads_numbers(source: str) -> bool:
    first = re.search(r"\bcin\s*>>\s*(\w+)", source)
    as_text = first and re.search(rf"\b(?:string|char)\b[^;()]*\b{first[1]}\b", source)
    return not as_text if first else bool(_READS_NUMBERS.search(source))


def _taken(pool: Sequence[str], start: int, count: int) -> list[str]:
    return [pool[(start * 3 + i) % len(pool)] for i in range(count)]


def _streams(pools: Sequence[Sequence[str]]) -> Iterator[list[list[str]]]:
    """Families of inputs, plainest first: a value a line, then several, then an ending word."""
    starts = range(_CASES)
    for pool in pools:
        for width in (1, 2, 3):
            rows = range(_MOST_LINES)
            yield [[" ".join(_taken(pool, s + r * 4, width)) for r in rows] for s in starts]
        for last in _LAST_WORDS:
            yield [[*_taken(pool, s, s % 3 + 2), *[last] * 3] for s in starts]


def _ends_well(facts: Facts) -> bool:
    return facts.ending == "exit" and not facts.code and bool(facts.stdout.strip())


def _typed(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _run_on(inputs: Sequence[Sequence[str]], bench: Workbench, build: Build) -> list[Facts]:
    trials = [Trial(stdin=_typed(lines).encode()) for lines in inputs]
    return bench.run(build, trials, patience=Patience(len(trials), len(trials)))


def _shortest_input(lines: Sequence[str], full: Facts, bench: Workbench, build: Build) -> str:
    """The lines that the program reads. One that reads to the end is given a few."""
    runs = _run_on([lines[:count] for count in range(len(lines))], bench, build)
    needed = len(runs)
    while needed and _ends_well(runs[needed - 1]) and runs[needed - 1].stdout == full.stdout:
        needed -= 1
    if needed >= _MOST_LINES - 1 and _ends_well(runs[3]):
        needed = 3
    return _typed(lines[:needed])
