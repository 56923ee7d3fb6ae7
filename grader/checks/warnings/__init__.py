"""Checks that the compiler has nothing to say of the student's own files."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.checks.base import CheckKind, Judgement, Part, SpecContext
from grader.checks.causes import not_built
from grader.checks.complaints import verdict_on
from grader.errors import InputError
from grader.languages.paths import plain_stem, suffix_of
from grader.languages.quality import Warnings, Workshop
from grader.model import Check, Status, Verdict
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
    # The student's files of tests, which a student-tests check builds and judges.
    tests: tuple[str, ...]
    # The spec's line, for an error that only the compiler can find.
    place: str = field(compare=False, repr=False)


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    warnings: Warnings = spec.language.part("warnings")
    flags = tuple(check.get("flags", warnings.default_flags))
    for flag in check.each("flags"):
        if not flag.value.startswith("-"):
            raise flag.error(f"'{flag.value}' is no flag: each starts with '-'.")
    others = spec.root.each("checks")
    tests = tuple(c.get("file") for c in others if c.get("kind") == "student-tests")
    submit = spec.root.get("submit", ())
    if submit and all(_is_among(name, tests) for name in submit) and not warnings.reads_tests:
        raise check.error("warnings pass over a student's tests, and 'submit' has nothing else.")
    where = next(iter(check.each("flags")), check)
    return [Part(Config(flags, tests, f"{where.file}:{where.line}"))]


def _is_among(name: str, files: Sequence[str]) -> bool:
    return any((plain_stem(name), suffix_of(name)) == (plain_stem(f), suffix_of(f)) for f in files)


def _less_tests(tests: Sequence[str], workshop: Workshop) -> Workshop | None:
    """None if there is nothing else."""
    plan = workshop.plan
    own = {path: t for path, t in plan.sources.items() if not _is_among(plan.name_of(path), tests)}
    return replace(workshop, plan=replace(plan, sources=own)) if own else None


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
        workshop = _less_tests(check.config.tests, program.workshop)
        if workshop is None and not warnings.reads_tests:
            said = "There is no code besides your tests, so this could not be judged."
            judgement.verdicts[check.id] = Verdict(Status.SKIPPED, message=said)
            continue
        found = warnings.find(check.config.flags, workshop or program.workshop)
        judgement.verdicts[check.id] = verdict_on(found, "warning", "Has warnings", program)
        if found.error:
            judgement.verdicts |= not_built([check], found.error, program.language).verdicts
    return judgement


KIND = CheckKind(__name__, SCHEMA, load, judge, needs="warnings", prepare=prepare)
