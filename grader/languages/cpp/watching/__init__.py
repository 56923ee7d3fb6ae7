"""Watching C and C++: AddressSanitizer, the compiler's own checks, and probes in the source."""

import functools
import platform
import re
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Variant
from grader.languages.cpp.commands import KEEPS_FREED, WATCHING
from grader.languages.cpp.compiler import Compiler, find_compiler
from grader.languages.cpp.course_flags import CourseFlags
from grader.languages.cpp.watching.events import find_addr2line, read_events
from grader.languages.cpp.watching.findings import Teller
from grader.languages.cpp.watching.probes import probed
from grader.languages.cpp.watching.suspects import has_suspects
from grader.languages.quality import Workshop
from grader.languages.units import TestsHarness
from grader.languages.watching import Failure, Finding, Mend, Sighting, Watcher
from grader.model import BuildSettings, Limits
from grader.sandbox import Command

_FLAGS = (
    *(WATCHING, "-O0", "-w", "-gdwarf-4", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"),
    *("-fno-sanitize=all", "-fsanitize-recover=all"),
    "-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent,vla-bound",
    "-Wl,--wrap=grader_put_text",
    # Or `int table[9];` in C gets no forbidden bytes around it.
    "-fno-common",
)
_OPTIONS = (
    *("halt_on_error=0", "detect_leaks=0", "symbolize=0", "print_legend=0", "print_summary=0"),
    *("detect_stack_use_after_return=1", "allocator_may_return_null=1", "quarantine_size_mb=32"),
    # As in an ordinary build, fresh memory is not zero.
    *("malloc_fill_byte=254", "max_malloc_fill_size=16777216", "malloc_context_size=24"),
    # A test framework is built without the sanitizer.
    *("detect_container_overflow=0", "detect_odr_violation=0", "verify_asan_link_order=0"),
)
_TRIAL_LIMITS = Limits(60, 600, memory_mb=2048, disk_mb=128, processes=64)
# What an unset int, long, float or double holds under each compiler, give or take a sum.
_FILL = re.compile(
    r"-1684\d{4}\b|-143165\d{4}\b|\b427812\d{4}\b|-7234017283\d{7}\b|-6148914691\d{9}\b"
    r"|-1\.69\d*e\+38|-169473\d{33}\b|-5\.31\d*e\+303|-531401\d{30}"
)
_UNCAUGHT = re.compile(rb"^terminate called after throwing|uncaught exception", re.MULTILINE)
_FILL_BYTES = re.compile(rb"\xfe|\xaa\xaa")
# Such as an overflow, or memory that was never set, would give.
_ODD_VALUE = re.compile(rb"(?<![.\d])\d{7}|\de\+\d|\b(?:nan|inf)\b|[\0\xfe\xaa]")


class CppWatcher(Watcher):
    def require_tools(self, workshop: Workshop) -> None:
        find_addr2line()
        key = cache.key("sanitizer", workshop.toolchain.identity, workshop.sandbox.name)
        cache.remember(key, lambda: self._try_out(workshop))

    def _try_out(self, workshop: Workshop) -> bytes:
        plan = BuildPlan({f"empty{self.language.suffixes[0]}": "int main(void) { return 0; }\n"})
        plan = replace(plan, variant=self._variant())
        try:
            build = workshop.toolchain.build(plan, workshop.sandbox, _TRIAL_LIMITS)
            said = build.error.message if build.error else _complaint_of(build, workshop)
        except InternalError as error:
            said = str(error)
        if said:
            is_clang = find_compiler(self.language.name).is_clang
            package = "libclang-rt-dev" if is_clang else "g++"
            raise InternalError(
                f"AddressSanitizer does not work here with {workshop.toolchain.description}. It "
                f"needs Linux, and comes with 'sudo apt install {package}' (Fedora: libasan and "
                f"libubsan, or compiler-rt). The trial said: {said[-200:]}"
            )
        return b"works"

    def _variant(self) -> Variant:
        flags = (*_FLAGS, *_own_flags(find_compiler(self.language.name)))
        return Variant(flags, (("ASAN_OPTIONS", ":".join(_OPTIONS)),))

    def could_explain(self, failure: Failure, plan: BuildPlan) -> bool:
        if isinstance(plan.harness, TestsHarness):
            # A file of unit tests takes seconds to build again, and a failed assertion says much.
            return failure.crashed or bool(_FILL.search(failure.told))
        has_other_code = plan.harness or plan.driver or plan.supplied or plan.settings.prelude
        seen = b"\n".join([failure.told.encode(errors="replace"), failure.stdin, failure.stdout])
        if has_other_code or failure.misbehaved or _ODD_VALUE.search(seen):
            return True
        if failure.crashed:
            # An exception says for itself what went wrong.
            return not _UNCAUGHT.search(failure.stderr)
        start = failure.function or "main"
        return has_suspects(plan.sources, self.language.name, start, failure.stdin)

    def forgiving(self) -> Variant:
        return Variant((KEEPS_FREED,))

    def with_zeros(self, plan: BuildPlan) -> Mend | None:
        is_strict = CourseFlags.of(plan, self.language.name).are_strict
        is_chosen = any("auto-var-init" in flag for flag in plan.settings.flags)
        return Mend({"GRADER_LEAVE_LOCALS": "1"}) if is_strict and not is_chosen else None

    def explain_fill(self, failure: str, printed: bytes) -> str | None:
        if _FILL.search(failure):
            return "Such a number comes from a variable never given a value."
        if _FILL_BYTES.search(printed):
            return (
                "The odd characters come from memory never given a value, as when a string has "
                "no closing \\0."
            )
        return None

    def plans(self, workshop: Workshop) -> Sequence[BuildPlan]:
        plan = workshop.plan
        plain = replace(plan, variant=self._variant(), settings=_lenient(plan.settings))
        if self.with_zeros(plan):
            # Without the strict flags, the build would not choose this fill for itself.
            zeroed = (*plain.variant.flags, *find_compiler(self.language.name).zero_fill)
            plain = replace(plain, variant=replace(plain.variant, flags=zeroed))
        flags = tuple(flag for flag in plain.variant.flags if flag != "-fno-common")
        # Old C may define one global in several files.
        shared = replace(plain, variant=replace(plain.variant, flags=flags))
        return replace(plain, sources=probed(plan.sources, self.language.name).texts), plain, shared

    def findings(
        self, sightings: Sequence[Sighting], build: Build, workshop: Workshop
    ) -> list[list[Finding]]:
        events = read_events([sighting.report for sighting in sightings], build, workshop)
        teller = Teller(workshop.plan, probed(workshop.plan.sources, self.language.name).sites)
        return list(map(teller.findings, events, sightings))


def _complaint_of(build: Build, workshop: Workshop) -> str:
    command = Command(
        build.argv,
        _TRIAL_LIMITS,
        env=build.env,
        files=build.files,
        executables=build.executables,
        readable=build.readable,
        reserves_addresses=True,
    )
    outcome = workshop.sandbox.run(command)
    return "" if outcome.succeeded else outcome.stderr.decode(errors="replace") or "it crashed"


def _lenient(settings: BuildSettings) -> BuildSettings:
    """The probes would draw warnings, and a sanitised program cannot be static."""
    unfit = ("-Werror", "-pedantic", "-static", "-fsanitize", "-fno-sanitize")
    return replace(settings, flags=tuple(f for f in settings.flags if not f.startswith(unfit)))


@functools.cache
def _own_flags(compiler: Compiler) -> tuple[str, ...]:
    if not compiler.is_clang:
        return ("-fsanitize=bounds",)
    # Linked in, the sanitizer's own scanf and fgets would win over the runtime's.
    flags = ("-fsanitize=array-bounds", "-shared-libsan")
    for name in (f"libclang_rt.asan-{platform.machine()}.so", "libclang_rt.asan.so"):
        argv = [*compiler.argv, f"-print-file-name={name}"]
        found = Path(
            subprocess.run(argv, capture_output=True, text=True, check=False).stdout.strip()
        )
        if found.is_absolute():
            return (*flags, f"-Wl,-rpath,{found.parent}")
    return flags


PART = CppWatcher
