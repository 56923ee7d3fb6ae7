"""The toolchain for C and C++."""

import contextlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from grader import cache
from grader.errors import InputError, InternalError
from grader.languages.base import Build, BuildPlan, Language, Remark, Sources
from grader.languages.cpp import CPP, C, call_harness, call_sites, diagnostics, projects
from grader.languages.cpp.build_errors import students_fault
from grader.languages.cpp.commands import Attempt, Compilation
from grader.languages.cpp.compiler import Compiler, find_compiler
from grader.languages.cpp.course_flags import CourseFlags
from grader.languages.cpp.diagnostics import CALLER_NAME, Diagnostic
from grader.languages.cpp.harness import frameworks
from grader.languages.cpp.portability import remedies
from grader.languages.cpp.portability.staging import Staged, stage
from grader.languages.cpp.portability.stand_ins import headers_for
from grader.languages.cpp.source_text import MAIN, code_only, includes
from grader.languages.cpp.syntax import defined_functions
from grader.languages.paths import suffix_of
from grader.model import Limits, Location
from grader.sandbox import Ending, Outcome, Sandbox
from grader.text import decode_output

_MAX_ATTEMPTS = 10
_TRIAL_LIMITS = Limits(60, 600, memory_mb=2048, disk_mb=128, processes=64)
# A header, the linker, or the compiler's own trouble.
_BEYOND_THEM = re.compile(r"^\S*/|lead-|\bld\b|collect2|cc1|clang|internal|fatal|suggested", re.M)
_ENVIRONMENT = {
    # Fresh heap memory gets a fixed non-zero fill, as uninitialised locals do.
    "MALLOC_PERTURB_": "1",
    # That cache of freed blocks skips the fill, and writes a random key into each.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
    # Symbols are looked up once, before the forks, and not again in every request.
    "LD_BIND_NOW": "1",
}


def find(language: Language, sandbox: Sandbox) -> "CppToolchain":
    return CppToolchain(find_compiler(language.name), language.name)


@dataclass(frozen=True)
class CppToolchain:
    compiler: Compiler
    language: str

    @property
    def description(self) -> str:
        return self.compiler.description

    @property
    def identity(self) -> str:
        return self.compiler.identity

    def compilation(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Compilation:
        course = CourseFlags.of(plan, self.language)
        return Compilation(self.compiler, self.language, sandbox, limits, course, plan.supplied)

    def warm_up(self, plan: BuildPlan, sandbox: Sandbox, coming: Iterable[Sources] = ()) -> None:
        compilation = self.compilation(plan, sandbox, _TRIAL_LIMITS)
        compilation.prepare_for(coming)
        projects.require_tools(plan.settings)
        if plan.settings.flags or plan.settings.standard or plan.settings.link:
            key = cache.key("flags", self.identity, plan.settings, plan.supplied)
            if refusal := cache.remember(key, lambda: _refusal(compilation)):
                said = decode_output(refusal)
                raise InputError(f"{self.description} refuses the spec's 'build': {said}")

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build:
        key = cache.key("build", self.identity, sandbox.name, plan, limits)
        stored, compilation = cache.get(key), self.compilation(plan, sandbox, limits)
        built = _unpack(stored) if stored else _build(compilation, plan)
        if built.repeatable and not stored:
            cache.put(key, _pack(built))
        return replace(
            built,
            argv=("./program",),
            executables=("program",),
            env={**_ENVIRONMENT, **dict(plan.variant.env)},
            readable=(*self.compiler.readable, *built.readable),
            reserves_addresses=compilation.course.reserve_addresses,
            unneeded=() if plan.harness or _is_project(plan) else compilation.unneeded("include"),
        )


def _is_project(plan: BuildPlan) -> bool:
    return bool(plan.settings.make or plan.settings.cmake)


def _refusal(compilation: Compilation) -> bytes:
    """What the compiler says against the course's flags, which no student could mend."""
    unit = f"empty.{compilation.language}"
    texts, course = {unit: "int main(void) { return 0; }\n"}, compilation.course
    outcome = compilation.diagnose(texts, [unit], course.written)
    if outcome.succeeded:
        standard = course.standard or remedies.STANDARDS[compilation.language]
        outcome = compilation.run(Attempt(texts, [unit], standard), {})
    # A supplied object file may need the student's functions.
    needs_student = diagnostics.undefined_symbols(decode_output(outcome.stderr))
    return b"" if outcome.succeeded or needs_student else outcome.stderr.strip()[:300]


def _build(compilation: Compilation, plan: BuildPlan) -> Build:
    if plan.harness:
        return _with_harness(compilation, plan)
    plan = _less_supplied_tests(_less_own_tests(plan))
    is_whole = not (plan.signatures or plan.driver)
    if compilation.course.are_strict and (refused := _under_course_flags(compilation, plan)):
        return refused
    if is_whole and _is_project(plan):
        return projects.build(compilation, plan)
    return _Builder(compilation, plan).build()


def _less_own_tests(plan: BuildPlan) -> BuildPlan:
    """A student's file of unit tests is judged apart, and is no part of the program."""
    if _is_project(plan):
        return plan
    tests = [path for path in list(plan.sources)[1:] if frameworks.included(plan.sources[path])]
    kept = {path: text for path, text in plan.sources.items() if path not in tests}
    return replace(plan, sources=kept)


def _less_supplied_tests(plan: BuildPlan) -> BuildPlan:
    """Nor are the instructor's, or their framework, unless the program is those tests."""
    if _is_project(plan):
        return plan
    given = plan.supplied_texts((*CPP.suffixes, *C.suffixes, *CPP.header_suffixes))
    tests = {name for name, text in given.items() if frameworks.is_for_tests(name, text)}
    if not tests:
        return plan
    rest = [*plan.sources.values(), *(text for name, text in given.items() if name not in tests)]
    rest += [decode_output(plan.driver.data)] if plan.driver else []
    has_start = plan.signatures or any(MAIN.search(code_only(text)) for text in rest)
    wanted = {found[2].rpartition("/")[2] for text in rest for found in includes(text)}
    if not has_start or any(name.rpartition("/")[2] in wanted for name in tests):
        return plan
    return replace(plan, supplied={n: d for n, d in plan.supplied.items() if n not in tests})


def _with_harness(compilation: Compilation, plan: BuildPlan) -> Build:
    from grader.languages.cpp.harness.building import HarnessBuilder
    from grader.languages.cpp.harness.layout import students_part

    own = students_part(plan)
    if compilation.course.are_strict and own.sources:
        # Each file of tests would ask the same.
        key = cache.key("passes flags", compilation.compiler.identity, own)
        if not cache.get(key) and (refused := _under_course_flags(compilation, own)):
            return refused
        cache.put(key, b"yes")
    return HarnessBuilder(compilation, plan).build()


def _under_course_flags(compilation: Compilation, plan: BuildPlan) -> Build | None:
    """The failed build, if the student's files as they were written do not pass."""
    staged = stage(plan, compilation.language, forgiving=False)
    units = [unit for unit in staged.units if unit in staged.own] or staged.units
    if suffix_of(staged.names[units[0]]) in CPP.header_suffixes:
        # Compiled by itself, a header draws warnings that no file which includes it would.
        unit = f"includes.{compilation.language}"
        staged.texts[unit] = f'#include "{units[0]}"\nextern int grader_unit;\n'
        units = [unit]
    outcome = compilation.diagnose(staged.texts, units, compilation.course.written)
    return None if outcome.succeeded else _failure(outcome, staged)


def _is_all_their_own(said: str, sources: Sources) -> bool:
    """Whether the errors concern only the student's text, so no header had a part in them."""
    words = set(re.findall(r"\w+", " ".join(sources.values())))
    suggested = re.findall(r"did you mean '([^']*)'", said)
    return ": error: " in said and words.issuperset(suggested) and not _BEYOND_THEM.search(said)


def _failure(outcome: Outcome, staged: Staged) -> Build:
    return Build(
        students_fault(outcome, staged), repeatable=outcome.ending is not Ending.WALL_LIMIT
    )


class _Builder:
    """Compiles until the program builds or no remedy is left."""

    def __init__(self, compilation: Compilation, plan: BuildPlan) -> None:
        self.compilation = compilation
        self.language = compilation.language
        self.plan = plan
        self.sources = plan.sources
        self.signatures = plan.signatures
        self.staged = stage(plan, self.language)
        self.remedies = remedies.first_remedies(
            self.staged, self.language, compilation.course.standard
        )
        self.sites = {
            index: call_sites.unit_of(signature.name, self.staged, self.language)
            for index, signature in enumerate(plan.signatures)
        }
        self.preambles: dict[int, str] = {}
        self.refusals: dict[int, str] = {}
        self.uncallable = {index: "" for index, site in self.sites.items() if site is None}
        self.stand_ins: set[str] = set()
        self.stubs: dict[str, str] = {}

    def build(self, precompile: bool = True) -> Build:
        failures: list[tuple[int, Attempt, Outcome, bool]] = []
        for _ in range(_MAX_ATTEMPTS):
            attempt = self._attempt()
            outcome, hurried = self._compile(attempt, precompile)
            output = decode_output(outcome.stderr)
            found = diagnostics.read_diagnostics(output)
            if outcome.succeeded and "program" in outcome.files:
                return self._success(outcome, found)
            errors = [diagnostic for diagnostic in found if diagnostic.severity == "error"]
            failures.append((len(errors), attempt, outcome, hurried))
            if outcome.ending is not Ending.EXITED or not self._mend(errors, output):
                break
        # A remedy that did not help must not add errors of its own to the message.
        _, attempt, outcome, hurried = min(reversed(failures), key=lambda failure: failure[0])
        if hurried and not _is_all_their_own(decode_output(outcome.stderr), self.sources):
            # So that the message is the same whatever the cache holds.
            outcome = self.compilation.run(attempt, {})
            if outcome.succeeded:
                return _Builder(self.compilation, self.plan).build(False)
        return _failure(outcome, self.staged)

    def _attempt(self) -> Attempt:
        texts = {
            name: remedies.mended(text, self.remedies, self.language)
            for name, text in self.staged.texts.items()
        }
        for index, site in self.sites.items():
            if site and index not in self.uncallable:
                signature = self.signatures[index]
                if signature.name in self.remedies.renamed:
                    signature = replace(signature, name=f"{signature.name}_")
                texts[site] += call_harness.caller(
                    index, signature, self.language, self.preambles.get(index, "")
                )
        ours, headers = headers_for(self.remedies, self.staged, self.language)
        texts |= ours
        if self.stand_ins:
            declared = (
                call_harness.stand_in(name, self.language) for name in sorted(self.stand_ins)
            )
            texts["lib/absent.h"] = "".join(declared)
            headers += ("absent.h",)
        extras = {"stubs.c": call_harness.undefined_stubs(self.stubs)} if self.stubs else {}
        standard, units = self.remedies.standard, self.staged.units
        return Attempt(texts, units, standard, headers, bool(self.signatures), extras)

    def _compile(self, attempt: Attempt, precompile: bool) -> tuple[Outcome, bool]:
        """The outcome, and whether a precompiled header had a part in it."""
        precompiled = self.compilation.precompiled(attempt) if precompile else {}
        if precompiled:
            # Another grader may trim the header away at any moment.
            with contextlib.suppress(InternalError):
                outcome = self.compilation.run(attempt, precompiled)
                # An explosion is not worth waiting for twice.
                return outcome, outcome.ending is Ending.EXITED
        return self.compilation.run(attempt, {}), False

    def _mend(self, errors: list[Diagnostic], output: str) -> bool:
        """Change something that may let the next attempt succeed, if anything can."""
        own = [error for error in errors if not CALLER_NAME.fullmatch(error.file)]
        if own:
            wider = remedies.next_remedies(self.remedies, own, self.staged, self.language)
            absent = self._absent(remedies.unknown_names(own)) - self.stand_ins
            changed = wider != self.remedies or bool(absent)
            self.remedies = wider
            self.stand_ins |= absent
            return changed
        refused = {int(e.file.removeprefix("caller")): e.message for e in reversed(errors)}
        for index, message in refused.items():
            said = self.refusals.setdefault(index, diagnostics.tidy(message, self.staged.names))
            if not (self._add_preamble(index) or self._move_to_main(index)):
                self.uncallable[index] = said
        missing = set(diagnostics.undefined_symbols(output)) - set(self.stubs)
        # Where the instructor's code does the calling, a missing function fails only its own cases.
        if not (self.signatures or self.staged.has_given_main):
            missing.clear()
        self.stubs |= {symbol: diagnostics.plain_name(symbol) for symbol in sorted(missing)}
        return bool(errors or missing)

    def _add_preamble(self, index: int) -> bool:
        """Whether a caller that did not compile has something left to try."""
        signature, site = self.signatures[index], self.sites[index]
        if index in self.preambles or site is None:
            return False
        caller = call_harness.caller(index, signature, self.language)
        preamble = call_sites.seen_as_from_main(signature.name, site, caller, self.staged.texts)
        self.preambles[index] = preamble
        return bool(preamble)

    def _move_to_main(self, index: int) -> bool:
        """Default arguments and namespaces may show only in the header that `main` includes."""
        unit = call_sites.main_unit(self.signatures[index].name, self.staged)
        if unit in (None, self.sites[index]):
            return False
        self.sites[index] = unit
        self.preambles.pop(index, None)
        return True

    def _absent(self, unknown: set[str]) -> set[str]:
        """The required functions that the program calls but never wrote."""
        wanted = unknown & {signature.name for signature in self.signatures}
        for text in self.sources.values() if wanted else ():
            wanted -= {function.name for function in defined_functions(text, self.language)}
        for index, signature in enumerate(self.signatures):
            if signature.name in wanted:
                self.uncallable[index] = ""
        return wanted

    def _success(self, outcome: Outcome, found: list[Diagnostic]) -> Build:
        names = self.staged.names
        warnings = (diagnostics.explain_warning(warning, names) for warning in found)
        return Build(
            files={"program": outcome.files["program"]},
            names=names,
            notes=tuple(dict.fromkeys([*self.staged.notes, *self.remedies.notes()])),
            warnings=tuple(dict.fromkeys(filter(None, warnings))),
            uncallable=self.uncallable,
        )


def _pack(built: Build) -> bytes:
    described = {**asdict(replace(built, files={})), "uncallable": list(built.uncallable.items())}
    described["readable"] = list(map(str, built.readable))
    return json.dumps(described).encode() + b"\n" + built.files.get("program", b"")


def _unpack(stored: bytes) -> Build:
    head, _, program = stored.partition(b"\n")
    described = json.loads(head)

    def remark(row: Mapping[str, Mapping[str, str]]) -> Remark:
        place = row["location"]
        location = Location(place["file"], int(place["line"])) if place else None
        return Remark(str(row["message"]), location)

    return Build(
        error=remark(described["error"]) if described["error"] else None,
        files={"program": program},
        names=described["names"],
        notes=tuple(described["notes"]),
        warnings=tuple(map(remark, described["warnings"])),
        uncallable=dict(described["uncallable"]),
        unbuilt={key: remark(row) for key, row in described["unbuilt"].items()},
        readable=tuple(map(Path, described["readable"])),
    )
