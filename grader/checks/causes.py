"""Verdicts for a program that did not build, and likely causes of a wrong result."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.checks.base import Judgement
from grader.languages.base import Build, Language, Remark
from grader.model import Check, Status, Verdict
from grader.running.failures import place_of
from grader.running.program import Program
from grader.running.supervisor import RunRecord
from grader.text import one_line

# What g++ and clang put in an uninitialised int, give or take the sums done on it.
_FILL = re.compile(r"-1684\d{4}\b|-143165\d{4}\b")


def not_built(checks: Sequence[Check], error: Remark, language: Language) -> Judgement:
    fault = language.wording.build_fault
    verdict = Verdict(
        Status.SKIPPED,
        message=f"Your program {fault}, so this could not be judged.\n{error.message}",
        mistake="does-not-compile",
        mistake_title=f"The program {fault}",
        locations=(error.location,) if error.location else (),
    )
    return Judgement({check.id: verdict for check in checks}, [], [f"The program {fault}."])


def suspects(
    program: Program, build: Build, runs: Iterable[RunRecord], failed: bool
) -> list[Remark]:
    """Undefined behaviour that may explain a wrong result. It never decides one."""
    found = list(build.warnings)
    if "undefined-behaviour" not in program.language.features:
        return found
    for place in dict.fromkeys(filter(None, (place_of(record, build) for record in runs))):
        where = f"{one_line(place.file)}, line {place.line}"
        found.append(Remark(f"An index is outside its array ({where}).", place))
    if failed:
        for name, remark in program.language.syntax.suspects(program.sources):
            if not any(known.message.startswith(f"'{name}") for known in found):
                found.append(remark)
    return found


def with_causes(verdict: Verdict, causes: Sequence[Remark]) -> Verdict:
    if verdict.status is not Status.FAILED:
        return verdict
    shown = verdict.message + "".join(row.text for row in verdict.diff)
    lines = [f"A likely cause: {cause.message}" for cause in causes[:2]]
    if _FILL.search(shown) and not any("given a value" in line for line in lines):
        lines.append("A likely cause: such a number comes from a variable never given a value.")
    places = [cause.location for cause in causes[:2] if cause.location]
    return replace(
        verdict,
        message="\n".join([verdict.message, *lines]),
        locations=tuple(dict.fromkeys([*verdict.locations, *places])),
    )
