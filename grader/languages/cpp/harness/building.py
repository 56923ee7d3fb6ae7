"""Compiles steps or tests with a student's code, until all that can build has built."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Remark
from grader.languages.cpp import diagnostics
from grader.languages.cpp.build_errors import students_fault
from grader.languages.cpp.commands import Attempt, Compilation
from grader.languages.cpp.harness.cutting import Cutter, Error, errors_in
from grader.languages.cpp.harness.layout import lay_out, students_part
from grader.languages.cpp.harness.linking import Linker, Made
from grader.languages.cpp.portability import remedies
from grader.languages.cpp.portability.stand_ins import headers_for
from grader.languages.cpp.portability.standard_names import HEADER_OF
from grader.languages.cpp.source_text import code_only, defined_names
from grader.model import Location
from grader.sandbox import Ending

# A template's error is told only for its first use, so each use may need a turn of its own.
_MAX_ATTEMPTS = 60
_WANTED = "lib/wanted.h"
# Names of the library that no student is asked to write.
_PLAINLY_LIBRARY = re.compile(
    r"string|vector|map|pair|make_pair|to_string|c(?:out|in|err)|endl|\w*stream|\w+_error|"
    r"exception|invalid_argument|out_of_range"
)
_IS_FRAMEWORKS = re.compile(r"__cxa_|_Z(?:T[VI])?NK?(?:5Catch|7testing|7doctest)")
_VIRTUAL_TABLE_SLOTS = 256
_STUBS = """
void grader_undefined(const char *);
char *__cxa_demangle(const char *, char *, void *, int *) __attribute__((weak));
static void missing(const char *symbol) {
    char *plain = __cxa_demangle && *symbol == '_' ? __cxa_demangle(symbol, 0, 0, 0) : 0;
    grader_undefined(plain ? plain : symbol);
}
"""


class HarnessBuilder:
    def __init__(self, compilation: Compilation, plan: BuildPlan) -> None:
        compilation = replace(compilation, supplied=students_part(plan).supplied)
        self.language = compilation.language
        self.layout = lay_out(plan, compilation)
        self.staged = self.layout.staged
        self.linker = Linker(compilation, self.layout, plan.settings.flags)
        self.cutter = Cutter(self.layout)
        own = {n: t for n, t in self.staged.texts.items() if n not in self.layout.test_side}
        self.students = replace(self.staged, texts=own)
        self.remedies = remedies.first_remedies(
            self.students, self.language, compilation.course.standard
        )
        # The lines that give the tests what their author's solution happened to include.
        self.wanted: set[str] = set()
        self.missing: set[str] = set()
        # Why each unit that was left out could not be built.
        self.dropped: dict[str, Build] = {}

    def build(self) -> Build:
        for _ in range(_MAX_ATTEMPTS):
            made = self.linker.make(self._attempt(), [_WANTED] if self.wanted else [])
            if made.program is not None:
                return self._success(made)
            if made.outcome.ending is not Ending.EXITED:
                return self._failure(made, "")
            errors = {unit: self._errors(made.said[unit]) for unit in made.refused}
            if self._mend([error for own in errors.values() for error in own]):
                continue
            failure = self._confine(made, errors) if errors else self._relink(made)
            if failure:
                return failure
        return self._failure(made, "\n".join(made.said.values()))

    def _errors(self, said: str) -> list[Error]:
        return errors_in(said, self.staged.texts, self.layout.test_side)

    def _attempt(self) -> Attempt:
        texts = {
            name: remedies.mended(text, self.remedies, self.language)
            for name, text in self.staged.texts.items()
        }
        stand_ins, headers = headers_for(self.remedies, self.students, self.language)
        if self.wanted:
            texts[_WANTED] = "".join(sorted(self.wanted))
        units = [unit for unit in self.staged.units if unit not in self.dropped]
        extras = {"stubs.c": _stubs(sorted(self.missing))} if self.missing else {}
        return Attempt(texts | stand_ins, units, self.remedies.standard, headers, extras=extras)

    def _mend(self, errors: Sequence[Error]) -> bool:
        """Try what lets the same code build elsewhere, before anything is given up on."""
        faults = [error.diagnostic for error in errors]
        own = [fault for fault in faults if fault.file not in self.layout.test_side]
        wider = remedies.next_remedies(self.remedies, own, self.students, self.language)
        unknown = remedies.unknown_names([fault for fault in faults if fault not in own])
        wanted = self.wanted | self._library_lines(unknown)
        changed = (wider, wanted) != (self.remedies, self.wanted)
        self.remedies, self.wanted = wider, wanted
        return changed

    def _library_lines(self, unknown: set[str]) -> set[str]:
        """The library must never stand in for a function that the student was to write."""
        if self.layout.common.compilation.language != "cpp":
            return set()
        code = "".join(code_only(self.staged.texts[name]) for name in self.layout.test_side)
        lines = set()
        for name in unknown & HEADER_OF["cpp"].keys():
            is_plain = _PLAINLY_LIBRARY.fullmatch(name)
            if is_plain or f"std::{name}" in code or name.isupper():
                lines.add(f"#include <{HEADER_OF['cpp'][name]}>\n")
            if is_plain and re.search(rf"(?<![\w:.]){name}\b", code):
                lines.add(f"using std::{name};\n")
        return lines

    def _confine(self, made: Made, errors: dict[str, list[Error]]) -> Build | None:
        """The failed build, unless the errors are only the tests' or a spare unit's."""
        for unit, own in errors.items():
            if own and own[0].blamed:
                continue
            failure = self._failure(made, made.said[unit])
            if unit not in self.layout.spare:
                return failure
            self.dropped[unit] = failure
        blamed = [error for unit in errors.keys() - self.dropped.keys() for error in errors[unit]]
        if blamed and not self.cutter.cut(blamed):
            reason = self.cutter.explain(blamed[0])
            advice = "Your files must have the names and the declarations that the tests use."
            return Build(Remark(f"{reason.message}\n{advice}", self._own_place(reason)))
        return None

    def _own_place(self, reason: Remark) -> Location | None:
        own = {self.staged.names[name] for name in self.staged.own}
        return reason.location if reason.location and reason.location.file in own else None

    def _relink(self, made: Made) -> Build | None:
        """The failed build, unless what is missing can be left to fail when it is called."""
        said, spare = made.linker_said, self.layout.spare - self.dropped.keys()
        if diagnostics.redefined_symbols(said):
            failure = self._failure(made, said)
            self.dropped |= dict.fromkeys(spare, failure)
            return None if spare else failure
        missing = set(diagnostics.undefined_symbols(said))
        if ours := sorted(s for s in missing if s in self.missing or _IS_FRAMEWORKS.match(s)):
            raise InternalError(
                f"the test framework cannot be linked, as it lacks {ours[0]}. "
                "It may have been built by another compiler, or with other settings."
            )
        names = {diagnostics.plain_name(symbol).rpartition(":")[2] for symbol in missing}
        for unit, failure in self.dropped.items():
            held = defined_names(code_only(self.staged.texts[unit]))
            if names & {name.rpartition(":")[2] for name in held}:
                return failure
        self.missing |= missing
        return None if missing else self._failure(made, said)

    def _failure(self, made: Made, said: str) -> Build:
        outcome = replace(made.outcome, stderr=said.encode() + made.outcome.stderr)
        repeatable = outcome.ending is not Ending.WALL_LIMIT
        return Build(students_fault(outcome, self.staged), repeatable=repeatable)

    def _success(self, made: Made) -> Build:
        own = {name: self.staged.names[name] for name in self.staged.own}
        found = diagnostics.read_diagnostics("\n".join(made.said.values()))
        warnings = (diagnostics.explain_warning(warning, own) for warning in found)
        return Build(
            files={"program": made.program or b""},
            readable=self.linker.readable,
            names=self.staged.names,
            notes=tuple(dict.fromkeys([*self.staged.notes, *self.remedies.notes()])),
            warnings=tuple(dict.fromkeys(filter(None, warnings))),
            unbuilt=self.cutter.unbuilt,
        )


def _stubs(symbols: Sequence[str]) -> str:
    """C that defines each missing symbol as a report of its name."""
    lines = [_STUBS]
    for index, symbol in enumerate(symbols):
        if symbol.startswith("_ZTV"):
            # A class's table of virtual functions goes with the first of them that is declared.
            owner = diagnostics.plain_name(f"_Z{symbol[4:]}")
            slots = f"[2 ... {_VIRTUAL_TABLE_SLOTS - 1}] = (void *)slot{index}"
            lines.append(
                f'static void slot{index}(void) {{ missing("a virtual function of {owner}"); }}'
            )
            lines.append(f'void *stub{index}[] __asm__("{symbol}") = {{{slots}}};')
        else:
            lines.append(f'void stub{index}(void) __asm__("{symbol}");')
            lines.append(f'void stub{index}(void) {{ missing("{symbol}"); }}')
    return "\n".join(lines) + "\n"
