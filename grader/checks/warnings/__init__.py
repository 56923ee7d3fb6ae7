"""Checks that the compiler has nothing to say of the student's own files."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.checks.base import CheckKind, Judgement, Part, SpecContext
from grader.checks.causes import not_built
from grader.checks.complaints import verdict_on
from grader.errors import InputError
from grader.languages.quality import Warnings
from grader.model import Check
from grader.running.program import Program
from grader.yamlfile import Node

SCHEMA = {
    "properties": {
        "flags": {
            "type": "array",
            "items": {"type": "string"},
            "description": "The compiler's flags. Default for C and C++: -Wall and -Wextra.",
        }
    }
}


@dataclass(frozen=True)
class Config:
    flags: tuple[str, ...]
    # The spec's line, for an error that only the compiler can find.
    place: str = field(compare=False, repr=False)


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    warnings: Warnings = spec.language.part("warnings")
    flags = tuple(check.get("flags", warnings.default_flags))
    for flag in check.each("flags"):
        if not flag.value.startswith("-"):
            raise flag.error(f"'{flag.value}' is no flag: each starts with '-'.")
    where = next(iter(check.each("flags")), check)
    return [Part(Config(flags, f"{where.file}:{where.line}"))]


def prepare(checks: Sequence[Check], blank: Program) -> None:
    warnings: Warnings = blank.language.part("warnings")
    for check in checks:
        if refusal := warnings.refusal(check.config.flags, blank.workshop):
            raise InputError(f"{check.config.place}: these flags are refused: {refusal}")


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    warnings: Warnings = program.language.part("warnings")
    prepare(checks, program)
    judgement = Judgement()
    for check in checks:
        found = warnings.find(check.config.flags, program.workshop)
        judgement.verdicts[check.id] = verdict_on(found, "warning", "Has warnings", program)
        if found.error:
            judgement.verdicts |= not_built([check], found.error, program.language).verdicts
    return judgement


KIND = CheckKind(__name__, SCHEMA, load, judge, needs="warnings", prepare=prepare)
