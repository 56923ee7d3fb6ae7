"""What a student is told about a function."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.function.calling import MOST_RESUMES, Calls
from grader.checks.function.tables import Table, same
from grader.diff import shared_start
from grader.languages.base import Build, Language
from grader.model import Location, Status, Verdict
from grader.running.failures import Trouble, trouble_in
from grader.running.program import Program
from grader.running.values import Signature, decode_line
from grader.text import one_line, plural, shorten


@dataclass(frozen=True)
class Definition:
    name: str
    file: str
    line: int

    @property
    def location(self) -> Location:
        return Location(self.file, self.line)


def definitions(program: Program) -> list[Definition]:
    return [
        Definition(function.name, path, function.line)
        for path, text in program.sources.items()
        for function in program.language.syntax.functions(text)
    ]


def uncallable(signature: Signature, said: str, program: Program, required: set[str]) -> Verdict:
    """`said` is the compiler's reason, if it gave one."""
    name, defined = signature.name, definitions(program)
    wanted = program.language.wording.declaration(signature)
    own = [definition for definition in defined if definition.name == name]
    if own:
        message = f"{name} cannot be called the way the assignment calls it. It should be: {wanted}"
        message += f"\nThe compiler said: {said}" if said else ""
        title = f"{name} has the wrong signature"
        return Verdict(Status.FAILED, 0, message, "wrong-signature", title, (own[0].location,))
    others = {d.name.lower().replace("_", ""): d for d in defined if d.name not in required}
    near = difflib.get_close_matches(name.lower().replace("_", ""), others, 1, 0.8)
    if near:
        found = others[near[0]]
        message = (
            f"There is no function named {name}, but there is {one_line(found.name)}. "
            f"Spell it exactly {name}, capitals included."
        )
        title = f"{name} is spelt another way"
        return Verdict(Status.FAILED, 0, message, "near-miss-name", title, (found.location,))
    message = f"{name} is not defined anywhere. Write it as: {wanted}"
    return Verdict(Status.FAILED, 0, message, "missing-function", f"{name} is missing")


def show_call(table: Table, position: int, language: Language) -> str:
    arguments = (language.wording.show(value) for value in decode_line(table.calls[position]))
    return f"{table.config.signature.name}({shorten(one_line(', '.join(arguments)), 300)})"


def show_answer(line: str, language: Language) -> str:
    return one_line(", ".join(language.wording.show(value) for value in decode_line(line)))


def trouble_of(calls: Calls, position: int, build: Build, program: Program) -> Trouble:
    record = calls.failures[position]
    ended = Trouble("calls-exit", "Ends the program", "ended the whole program; it should return.")
    return trouble_in(record, build, program, False) or ended


def wrong_call(table: Table, calls: Calls, position: int, build: Build, program: Program) -> str:
    signature, language = table.config.signature, program.language
    call, got = show_call(table, position, language), calls.answers[position]
    expected = decode_line(table.answers()[position])
    if got is None:
        right = f" It should return {_brief(expected[0], None, language)}." * bool(
            signature.returns
        )
        return f"{call} {trouble_of(calls, position, build, program).what}{right}"
    names = [""] * bool(signature.returns) + [p.name for p in signature.parameters if p.reference]
    for name, want, value in zip(names, expected, decode_line(got), strict=False):
        if not same(want, value, table.config.tolerance):
            wrong, right = _brief(value, want, language), _brief(want, value, language)
            if name:
                return f"After {call}, {name} is {wrong}; it should be {right}."
            return f"{call} returned {wrong}; it should return {right}."
    return f"{call} gave an answer that could not be read."


def _brief(value: object, other: object, language: Language) -> str:
    """A value, cut down if need be to the part where it departs from `other`."""
    text, versus = (
        one_line(language.wording.show(value)),
        "" if other is None else language.wording.show(other),
    )
    start = max(0, shared_start(text, versus) - 60)
    return text if len(text) <= 160 else "…" * bool(start) + shorten(text[start:], 160)


def tally(table: Table, calls: Calls, wrong: Sequence[int]) -> str:
    noun = table.config.noun
    said = f"Wrong on {len(wrong):,} of {plural(len(table.calls), noun)}."
    if calls.not_made:
        why = f" after {MOST_RESUMES + 1} failures" * (len(calls.failures) > MOST_RESUMES)
        said += f" That includes {calls.not_made:,} that were never reached{why}."
    return said


def only_when_unsorted(table: Table, wrong: Sequence[int]) -> bool:
    """Whether every one of many wrong calls has an array that is out of order."""

    def unsorted(position: int) -> bool:
        lists = [value for value in decode_line(table.calls[position]) if isinstance(value, list)]
        return any(value != sorted(value) for value in lists)

    return bool(table.config.axes) and len(wrong) >= 20 and all(map(unsorted, wrong))
