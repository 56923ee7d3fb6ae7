"""First checks for a solution, found by trying sample arguments on its functions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grader.checks.authorable import (
    Draft,
    built,
)
from grader.checks.function.calling import call_all
from grader.checks.function.config import Config, Row
from grader.checks.function.recording import typed
from grader.checks.function.tables import (
    Table,
    with_lengths,
)
from grader.checks.inline import inline
from grader.errors import InputError
from grader.languages.base import Build
from grader.languages.parts import Guess
from grader.running.program import Program
from grader.running.values import Parameter, ValueType, decode_line
from grader.text import listed

_CASES = 5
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


def draft(solution: Program, chosen: bool) -> Draft | None:
    authoring = solution.language.authoring
    habits = authoring.habits(solution.sources)
    interactive = habits.reads_input or habits.takes_arguments or habits.draws
    if habits.starts and interactive and not chosen:
        return None
    guesses = authoring.guesses(solution.sources)
    samples = dict(_function_samples(guesses, solution))
    if samples:
        lines = [line for sample in samples.values() for line in _function_lines(sample)]
        remarks = ["Delete the check of any helper that students need not write."]
        if left_out := [name for name in guesses if name not in samples]:
            remarks.append(f"No check could be made for {listed(left_out)}.")
        return Draft(lines[:-1], f"checks of {listed(samples)}", remarks)
    if chosen or not habits.starts:
        raise InputError(
            "no function in the solution could be called and gave a result. Parameters and "
            "results may be numbers, booleans, characters, strings, and arrays of those."
        )
    return None


@dataclass(frozen=True)
class FunctionSample:
    guess: Guess
    calls: Sequence[tuple[Any, ...]]


def sample_function(
    guesses: Sequence[Guess], program: Program, build: Build, first_index: int
) -> FunctionSample | None:
    """The first guess that answers the most sample calls. `first_index` is its place in `build`."""
    best = None
    for index, guess in enumerate(guesses, first_index):
        config = _config(guess)
        if index in build.uncallable:
            continue
        answers = call_all(program, build, {index: Table(config)})[index].answers
        answered = [(row, decode_line(a)) for row, a in zip(config.rows, answers, strict=True) if a]
        sample = _sample(guess, config, answered)
        if sample and (not best or len(sample.calls) > len(best.calls)):
            best = sample
        if best and len(best.calls) > len(config.rows) // 2:
            break
    return best


def _config(guess: Guess) -> Config:
    names = [parameter.name for parameter in guess.signature.parameters]
    given = [p for p in guess.signature.parameters if p.name not in guess.lengths]
    calls = [
        tuple(_value(p.type, case, position) for position, p in enumerate(given))
        for case in range(_CASES)
    ]
    return Config(
        signature=guess.signature,
        lengths_of={names.index(n): names.index(array) for n, array in guess.lengths.items()},
        axes=(),
        rows=tuple({repr(call): Row(call, None) for call in calls}.values()),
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
    config: Config,
    answered: Sequence[tuple[Row, list[Any]]],
) -> FunctionSample | None:
    """Keeps the calls that gave a proper result, and the references that were really changed."""
    signature = guess.signature
    skipped, returns = bool(signature.returns), signature.returns
    if not guess.declares_result:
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


def _function_samples(
    guesses: Mapping[str, Sequence[Guess]], program: Program
) -> Iterator[tuple[str, FunctionSample]]:
    signatures = [guess.signature for own in guesses.values() for guess in own]
    if not signatures:
        return
    build, index = built(program.build(signatures)), 0
    for name, own in guesses.items():
        if sample := sample_function(own, program, build, index):
            yield name, sample
        index += len(own)


def _type_name(kind: ValueType) -> str:
    if kind.container == "vector":
        return f"vector<{kind.base}>"
    return f'"{kind.base}[{kind.length or ""}]"' if kind.container else kind.base


def _function_lines(sample: FunctionSample) -> Iterator[str]:
    signature, lengths = sample.guess.signature, sample.guess.lengths

    def parameter_line(parameter: Parameter) -> str:
        more = ", reference: true" * parameter.reference
        more += f", length_of: {lengths[parameter.name]}" if parameter.name in lengths else ""
        return f"      - {{name: {parameter.name}, type: {_type_name(parameter.type)}{more}}}"

    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_+", "-", signature.name).lower()
    yield from (f"  - id: {words}", "    kind: function", "    points: 10")
    yield f"    function: {signature.name}"
    if signature.parameters:
        yield from ("    parameters:", *map(parameter_line, signature.parameters))
    if signature.returns:
        yield f"    returns: {_type_name(signature.returns)}"
    yield from ("    cases:", *(f"      - {{args: {inline(call)}}}" for call in sample.calls), "")
