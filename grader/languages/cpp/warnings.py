"""What the C or C++ compiler warns of."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from grader import cache
from grader.languages.base import Remark
from grader.languages.cpp import diagnostics
from grader.languages.cpp.build_errors import students_fault
from grader.languages.cpp.commands import Compilation
from grader.languages.cpp.compiler import find_compiler
from grader.languages.cpp.course_flags import CourseFlags
from grader.languages.cpp.harness.frameworks import is_for_tests
from grader.languages.cpp.portability.staging import Staged, stage
from grader.languages.quality import Complaints, Warnings, Workshop
from grader.model import Location
from grader.sandbox import Ending, Outcome
from grader.text import decode_output, one_line, shorten

_SILENCER = re.compile(
    r"^[ \t]*#[ \t]*pragma[ \t]+(?:GCC|clang)[ \t]+(?:diagnostic|system_header)\b.*"
    r'|\b_Pragma[ \t]*\([ \t]*"(?:GCC|clang) (?:diagnostic|system_header)(?:\\.|[^"\\\n])*"[ \t]*\)'
    # A line marker would put the rest of the file in another.
    r"|^[ \t]*#[ \t]*(?:line[ \t]+)?\d.*",
    re.MULTILINE,
)
_OUTPUT_KB = 8192


class CppWarnings(Warnings):
    default_flags = ("-Wall", "-Wextra")

    def refusal(self, flags: Sequence[str], workshop: Workshop) -> str:
        def ask() -> bytes:
            unit = f"empty.{self.language.name}"
            texts = {unit: "int main(void) { return 0; }\n"}
            outcome = self._diagnose(texts, [unit], [*flags, "-Werror"], workshop)
            said = decode_output(outcome.stderr).strip().partition("\n")[0]
            return b"" if outcome.succeeded else shorten(one_line(said), 300).encode()

        key = cache.key(
            "warnings", workshop.toolchain.identity, tuple(flags), workshop.plan.settings
        )
        return cache.remember(key, ask).decode()

    def find(self, flags: Sequence[str], workshop: Workshop) -> Complaints:
        staged = stage(workshop.plan, self.language.name, forgiving=False)
        texts = {
            name: _SILENCER.sub("", text) if name in staged.own else text
            for name, text in staged.texts.items()
        }
        lenient = [flag for flag in flags if flag != "-Werror"]
        lenient = [
            f.replace("-Werror=", "-W").replace("-pedantic-errors", "-pedantic") for f in lenient
        ]
        # A template's warnings come out only where it is used, which may be in a supplied file.
        units = [
            unit
            for unit in staged.units
            if unit in staged.own or not _serves_tests(staged.names[unit], staged)
        ]
        outcome = self._diagnose(texts, units, lenient, workshop)
        found = diagnostics.read_diagnostics(decode_output(outcome.stderr))
        remarks = tuple(
            Remark(
                diagnostics.tidy(said.message, staged.names),
                Location(staged.names[said.file], said.line),
            )
            for said in found
            if said.file in staged.own
        )
        if outcome.succeeded:
            return Complaints(remarks)
        if outcome.ending is Ending.EXITED and not self._build_error(workshop):
            errors = {said.file for said in found if said.severity == "error"}
            if errors and errors <= staged.names.keys() - set(staged.own):
                # A supplied file may need flags that only its Makefile gives.
                return Complaints(remarks)
            # What the build forgives, such as a missing header, is still something to mend.
            return Complaints(remarks or (Remark(students_fault(outcome, staged).message),))
        repeatable = outcome.ending is not Ending.WALL_LIMIT
        return Complaints(error=students_fault(outcome, staged), repeatable=repeatable)

    def _build_error(self, workshop: Workshop) -> Remark | None:
        return workshop.toolchain.build(workshop.plan, workshop.sandbox, workshop.limits).error

    def _diagnose(
        self,
        texts: Mapping[str, str],
        units: Sequence[str],
        flags: Sequence[str],
        workshop: Workshop,
    ) -> Outcome:
        name, plan = self.language.name, workshop.plan
        course, limits = CourseFlags.of(plan, name), replace(workshop.limits, output_kb=_OUTPUT_KB)
        compiler = find_compiler(name)
        compilation = Compilation(compiler, name, workshop.sandbox, limits, course, plan.supplied)
        # Of the build's flags, a macro or an include path may be needed to compile at all.
        needed = [flag for flag in course.effective if flag != "-w"]
        return compilation.diagnose(texts, units, [*needed, *flags])


def _serves_tests(path: str, staged: Staged) -> bool:
    return is_for_tests(path, staged.originals[path])


PART = CppWarnings
