"""What javac warns of."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.languages.base import Remark
from grader.languages.java.build import find
from grader.languages.java.compile_errors import plain
from grader.languages.java.source import blank, code_only
from grader.languages.java.staging import Role
from grader.languages.quality import Complaints, Warnings, Workshop
from grader.model import Location

_SUPPRESSION = re.compile(r"@\s*(?:java\.lang\.)?SuppressWarnings\s*\([^()]*\)")


class JavaWarnings(Warnings):
    # Every exception is serializable, so javac would ask a beginner for a serialVersionUID.
    default_flags = ("-Xlint:all,-serial",)

    def refusal(self, flags: Sequence[str], workshop: Workshop) -> str:
        return find(self.language, workshop.sandbox).refusal(workshop.plan, flags)

    def find(self, flags: Sequence[str], workshop: Workshop) -> Complaints:
        plan = workshop.plan
        kept = tuple(flag for flag in (*plan.settings.flags, *flags) if flag != "-Werror")
        plan = replace(
            plan,
            sources={path: _unsuppressed(text) for path, text in plan.sources.items()},
            settings=replace(plan.settings, flags=kept),
        )
        toolchain = find(self.language, workshop.sandbox)
        made = toolchain.compile(plan, workshop.limits)
        if failure := toolchain.failure(made):
            return Complaints(error=failure.error, repeatable=failure.repeatable)
        remarks = (
            Remark(plain(said), Location(unit.path, said.line))
            for said in made.result.warnings
            if (unit := made.units.get(said.file)) and unit.role is Role.STUDENT
        )
        return Complaints(tuple(dict.fromkeys(remarks)))


PART = JavaWarnings


def _unsuppressed(text: str) -> str:
    for found in _SUPPRESSION.finditer(code_only(text)):
        text = text[: found.start()] + blank(found[0]) + text[found.end() :]
    return text
