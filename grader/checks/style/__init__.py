"""Checks that an outside tool finds no fault with the layout and habits of the student's files."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.checks.base import CheckKind, Judgement, Part, SpecContext
from grader.checks.complaints import verdict_on
from grader.errors import InputError
from grader.languages.quality import Style
from grader.model import Check, SourceFile
from grader.running.program import Program
from grader.yamlfile import Node

SCHEMA = {
    "properties": {
        "tool": {
            "type": "string",
            "description": "ruff for Python; clang-format for C and C++. Default: the language's.",
        },
        "config": {"type": "string", "description": "The tool's own file of settings."},
    }
}


@dataclass(frozen=True)
class Config:
    settings: SourceFile | None
    system_packages: tuple[str, ...]
    python_packages: tuple[str, ...]
    # Changes with the tool, so that no verdict of another version is taken from the cache.
    tool_stamp: str
    # The spec's line, for an error that only the tool can find.
    place: str = field(compare=False, repr=False)


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    style: Style = spec.language.part("style")
    if check.get("tool", style.tool) != style.tool:
        raise check["tool"].error(f"the tool for {spec.language.title} is {style.tool}.")
    where, settings = check, None
    if "config" in check:
        where = check["config"]
        settings = SourceFile(posixpath.basename(where.value), spec.read_text(where).encode())
    packages = style.system_packages, style.python_packages
    return [Part(Config(settings, *packages, style.stamp(), f"{where.file}:{where.line}"))]


def prepare(checks: Sequence[Check], blank: Program) -> None:
    style: Style = blank.language.part("style")
    for check in checks:
        if refusal := style.refusal(check.config.settings, blank.workshop):
            raise InputError(f"{check.config.place}: {style.tool} refuses its settings: {refusal}")


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    style: Style = program.language.part("style")
    prepare(checks, program)
    judgement = Judgement()
    for check in checks:
        found = style.find(check.config.settings, program.workshop)
        judgement.verdicts[check.id] = verdict_on(found, "style fault", "Style faults", program)
    return judgement


KIND = CheckKind(
    __name__,
    SCHEMA,
    load,
    judge,
    needs="style",
    prepare=prepare,
    system_packages=lambda check: check.config.system_packages,
    python_packages=lambda check: check.config.python_packages,
)
