"""What every student's build shares: the framework's own code, and its header, precompiled."""

import functools
import re
import shlex
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader import cache
from grader.errors import InternalError
from grader.languages.cpp import RUNTIME
from grader.languages.cpp.commands import Compilation
from grader.languages.cpp.harness.frameworks import Installation
from grader.model import Limits
from grader.sandbox import Outcome
from grader.text import decode_output

_LIMITS = Limits(600, 3000, memory_mb=4096, output_kb=256, disk_mb=512, processes=64)
_HEADERS = ("harness.h", "steps.h", "answers.hpp", "steps.hpp", "tests.hpp", "tests_googletest.hpp")
# One student's single check would not earn back the time that precompiling takes.
_USES_BEFORE_PRECOMPILING = 3
_runners: dict[str, bytes] = {}


@functools.cache
def _our_headers() -> dict[str, bytes]:
    return {f"grader/{name}": (RUNTIME / name).read_bytes() for name in _HEADERS}


@dataclass(frozen=True)
class Common:
    # For the language that the steps or tests are written in.
    compilation: Compilation
    # Comes ahead of each of their units.
    lead: str
    framework: Installation | None = None
    # The lines with which the tests configure it.
    settings: str = ""

    @property
    def lead_name(self) -> str:
        return f"ahead-{zlib.crc32(self.lead.encode()):08x}.h"

    @property
    def files(self) -> dict[str, bytes]:
        given = self.framework.files if self.framework else {}
        return {**_our_headers(), **given, self.lead_name: self.lead.encode()}

    @property
    def shared(self) -> dict[str, Path]:
        return dict(self.framework.shared) if self.framework else {}

    @functools.cached_property
    def identity(self) -> str:
        found = self.framework
        own = (found.source, found.files, found.stamps) if found else ()
        return cache.key("framework", self.compilation.compiler.identity, self.settings, own)

    def argv(self, standard: str) -> tuple[str, ...]:
        """`standard` is the student's, which may be older than the framework's."""
        compilation = self.compilation
        if compilation.language == "c":
            return compilation.compile_argv(standard)
        year = self.framework.year if self.framework else 11
        if not (found := re.search(r"\+\+(\w+)", standard)):
            standard = "gnu++17"
        elif found[1] in ("98", "03") or (found[1] in ("0x", "11") and year > 11):
            standard = f"gnu++{year}"
        # An error is then placed in the test, and not in the macro that it used.
        placing = () if compilation.compiler.is_clang else ("-ftrack-macro-expansion=0",)
        argv = list(compilation.compile_argv(standard))
        if self.framework and "-fsanitize=bounds" in argv:
            # It only explains a result, and is slow to compile into a framework's macros.
            argv.remove("-fsanitize=bounds")
        return (*argv, *placing, *self._folders())

    def _folders(self) -> list[str]:
        folders = self.framework.folders if self.framework else ()
        return [word for folder in folders for word in ("-isystem", folder)]

    def precompiled(self, standard: str, *, now: bool = False) -> dict[str, Path]:
        """The lead's precompiled form, as a file to share, if it has one or has earned one."""
        if self.compilation.language == "c":
            return {}
        key = cache.key("lead", self.identity, self.lead, self.argv(standard))
        uses = _USES_BEFORE_PRECOMPILING if now else 1
        if not cache.get_file(key) and cache.count_use(key, uses) >= _USES_BEFORE_PRECOMPILING:
            with cache.claim(key) as claimed:
                if claimed and not cache.get_file(key):
                    self._precompile(key, standard)
        path = cache.get_file(key)
        return {f"{self.lead_name}.gch": path} if path else {}

    def _precompile(self, key: str, standard: str) -> None:
        if made := self.compilation.precompile(self.argv(standard), self.lead_name, self._run):
            cache.put_file(key, made)
        cache.discard(f"{key}.tally")

    def runner(self, flags: Sequence[str]) -> bytes:
        """The object code of the framework and of our `main` for it, under the course's flags."""
        defines = [flag for flag in flags if flag.startswith("-D")]
        key = cache.key("runner", self.identity, defines)
        if key not in _runners:
            _runners[key] = cache.remember(key, lambda: self._build_runner(defines))
        return _runners[key]

    def _build_runner(self, defines: Sequence[str]) -> bytes:
        assert self.framework
        ours = (RUNTIME / f"tests_{self.framework.name}.cpp").read_text()
        files = {"grader/runner.cpp": f"{self.settings}{self.framework.source}{ours}".encode()}
        compiler = self.compilation.compiler
        argv = [*compiler.argv, "-std=gnu++17", "-O0", "-w", *defines, *self._folders()]
        outcome = self._run([*argv, "-c", "grader/runner.cpp", "-o", "made"], files)
        if not outcome.succeeded or "made" not in outcome.files:
            errors = re.findall(r"error: .*", decode_output(outcome.stderr))
            said = errors[0][:300] if errors else outcome.ending.value
            raise InternalError(
                f"{compiler.description} cannot build this copy of {self.framework.name}: {said}"
            )
        return outcome.files["made"]

    def _run(self, argv: Sequence[str], files: Mapping[str, bytes]) -> Outcome:
        patient = replace(self.compilation, limits=_LIMITS, supplied={})
        return patient.shell(
            shlex.join(argv), {**self.files, **files}, shared=self.shared, collect=("made",)
        )
