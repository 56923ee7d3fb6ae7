"""One attempt to compile and link staged C or C++ files, in one start of the sandbox."""

import functools
import os
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Sources
from grader.languages.cpp import RUNTIME, deferring
from grader.languages.cpp.compiler import Compiler
from grader.languages.cpp.course_flags import CourseFlags
from grader.languages.cpp.direct import compile_commands, link_command
from grader.languages.cpp.portability.remedies import STANDARDS
from grader.languages.cpp.precompiled import (
    HeaderStore,
    Precompiled,
    header_name,
    leading_includes,
)
from grader.model import Limits
from grader.sandbox import Command, Ending, Outcome, Sandbox
from grader.text import decode

_OUR_LIMITS = Limits(60, 600, memory_mb=2048, output_kb=64, disk_mb=256, processes=64)
# Not -pipe: a source that includes /dev/stdout would have the compiler wait for itself.
_FLAGS = (
    "-O0",
    "-fdiagnostics-color=never",
    "-Wreturn-type",
    "-Wuninitialized",
    # It would turn reads of the keyboard into calls that the runtime does not see.
    "-U_FORTIFY_SOURCE",
    "-isystem",
    "lib",
)
_GCC_FLAGS = ("-fsanitize=bounds", "-fmax-errors=40", "-fno-diagnostics-show-caret")
_CLANG_FLAGS = ("-fsanitize=array-bounds", "-ferror-limit=40", "-fno-caret-diagnostics")
_LANGUAGE_FLAGS = {
    "cpp": ("-Wno-narrowing",),
    # Newer compilers refuse old C that the course's own compiler may accept.
    "c": ("-fcommon", "-Wno-implicit-function-declaration", "-Wno-implicit-int"),
}
# Among a variant's flags, it picks the runtime that reports what the sanitizers see.
WATCHING = "-DGRADER_WATCHING"
# That runtime is sanitised too, as its fgets and gets write to the program's arrays.
_WATCHING_FLAGS = (WATCHING, "-fsanitize=address", "-fsanitize-recover=address")
# And this picks the one in which freed memory stays intact.
KEEPS_FREED = "-DGRADER_KEEPS_FREED"
# Each may take half a gigabyte.
_MOST_AT_ONCE = 4
# Faults on fresh pages are a third of a link, or of precompiling, unless glibc's heap comes in
# large pieces. An ordinary compile gains nothing.
_LARGE_HEAP = {
    "GLIBC_TUNABLES": (
        "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8000000:glibc.malloc.mmap_threshold=30000000"
    )
}
_runtimes: dict[str, bytes] = {}


@dataclass(frozen=True)
class Attempt:
    texts: Mapping[str, str]
    units: Sequence[str]
    standard: str
    # Included ahead of each unit.
    headers: Sequence[str] = ()
    calls_functions: bool = False
    # C sources of our own.
    extras: Mapping[str, str] = field(default_factory=dict)


@functools.cache
def library() -> dict[str, bytes]:
    return {"lib/random": (RUNTIME / "random.hpp").read_bytes()}


@dataclass(frozen=True)
class Compilation:
    compiler: Compiler
    language: str
    sandbox: Sandbox
    limits: Limits
    course: CourseFlags
    # The instructor's files, under their own names, for flags and libraries that need those.
    supplied: Mapping[str, bytes] = field(default_factory=dict)

    def runtime(self, source: str) -> bytes:
        """The object code of a file of the runtime."""
        own: tuple[str, ...] = ()
        if WATCHING in self.course.effective:
            own = _WATCHING_FLAGS
        elif KEEPS_FREED in self.course.effective and not self.course.reserve_addresses:
            own = (KEEPS_FREED,)
        key = cache.key("runtime", self.compiler.identity, source, own)
        if key not in _runtimes:
            _runtimes[key] = cache.remember(key, lambda: self._build_runtime(source, own))
        return _runtimes[key]

    def _build_runtime(self, source: str, own: Sequence[str]) -> bytes:
        files = {path.name: path.read_bytes() for path in RUNTIME.glob("*.[ch]")}
        flags = ["-O1", "-w", "-fPIE", "-U_FORTIFY_SOURCE", *own]
        argv = (*self.compiler.argv, *flags, "-x", "c", "-c", source, "-o", "runtime.o")
        outcome = self._run_ours(argv, files, "runtime.o")
        if not outcome.succeeded or "runtime.o" not in outcome.files:
            said = outcome.stderr.decode(errors="replace").strip()[-400:] or outcome.ending.value
            raise InternalError(f"{self.compiler.description} does not work here: {said}")
        return outcome.files["runtime.o"]

    def _run_ours(self, argv: tuple[str, ...], files: Mapping[str, bytes], made: str) -> Outcome:
        readable = self.compiler.readable
        return self.sandbox.run(
            Command(
                argv, _OUR_LIMITS, env=_LARGE_HEAP, files=files, readable=readable, collect=(made,)
            )
        )

    def compile_argv(self, standard: str) -> tuple[str, ...]:
        family = _CLANG_FLAGS if self.compiler.is_clang else _GCC_FLAGS
        flags = (
            *_FLAGS,
            *family,
            *_LANGUAGE_FLAGS[self.language],
            *self.fixing_flags(self.compiler),
        )
        flags += self.course.effective
        return (*self.compiler.argv, f"-std={standard}", *flags)

    def fixing_flags(self, compiler: Compiler) -> tuple[str, ...]:
        """A strict course's own build decides what is right, and there locals mostly start as 0."""
        return (*compiler.flags, *(compiler.zero_fill if self.course.are_strict else ()))

    def link_argv(self) -> tuple[str, ...]:
        return (*self.compiler.argv, *self.compiler.link_flags, *self.course.effective)

    def prepare_for(self, coming: Iterable[Sources]) -> None:
        """Make the runtime and, alongside, each header that these programs will repay."""
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
            runtime = pool.submit(self.runtime, "supervisor.c")
            if self.language == "cpp":
                headers = self._headers(self.course.standard or STANDARDS[self.language])
                list(pool.map(headers.build, headers.repaid_by(coming)))
        runtime.result()

    def precompiled(self, attempt: Attempt) -> dict[str, Precompiled]:
        if self.language != "cpp":
            return {}
        headers = self._headers(attempt.standard)
        best = {unit: headers.best(leading_includes(unit, attempt.texts)) for unit in attempt.units}
        return {unit: header for unit, header in best.items() if header}

    def _headers(self, standard: str) -> HeaderStore:
        argv = self.compile_argv(standard)
        return HeaderStore(
            (self.compiler.identity, argv), functools.partial(self._precompile, argv)
        )

    def _precompile(self, argv: Sequence[str], text: str) -> bytes | None:
        name = header_name(text)
        files = {**library(), name: text.encode()}
        # A flag for the linker would have the driver link the header.
        return self.precompile(
            [word for word in argv if not word.startswith("-Wl,")],
            name,
            lambda command, changed: self._run_ours(command, files | changed, "made"),
        )

    def precompile(
        self,
        argv: Sequence[str],
        header: str,
        run: Callable[[tuple[str, ...], dict[str, bytes]], Outcome],
    ) -> bytes | None:
        """`run` is given a command and some files that it needs, and collects "made"."""
        stamps = ("-Xclang", "-fno-pch-timestamp") if self.compiler.is_clang else ()
        command = (*argv, *stamps, "-x", "c++-header", header, "-o", "made")
        outcomes = (run(command, changed) for changed in self._library_changes())
        return next((outcome.files.get("made") for outcome in outcomes if outcome.succeeded), None)

    def _library_changes(self) -> list[dict[str, bytes]]:
        """The files to precompile a header among, in the order to try them."""
        if self.compiler.is_clang:
            # It would notice, when the result is used, that the changed headers are gone.
            return [{}]
        found = self.compiler.headers(deferring.HEADERS).items()
        texts = {name: deferring.deferred(decode(path.read_bytes())[0]) for name, path in found}
        return [{f"lib/{name}": text.encode() for name, text in texts.items()}, {}]

    def run(self, attempt: Attempt, precompiled: Mapping[str, Precompiled]) -> Outcome:
        files = {name: text.encode(errors="replace") for name, text in attempt.texts.items()}
        files |= {name: text.encode() for name, text in attempt.extras.items()}
        files |= {**library(), "runtime.o": self.runtime("supervisor.c")}
        steps, shared = [], {}
        for unit in attempt.units:
            first = list(attempt.headers)
            if lead := precompiled.get(unit):
                files[lead.name] = lead.text.encode()
                shared[f"{lead.name}.gch"] = lead.path
                first.insert(0, lead.name)
            forced = [word for header in first for word in ("-include", header)]
            argv = [*self.compile_argv(attempt.standard), *forced, "-c", unit]
            # A course's flags, like clang, may need more of the driver.
            is_plain = not (self.course.written or self.compiler.is_clang)
            steps += compile_commands(argv, self.compiler.identity) if is_plain else [argv]
        steps += [[*self.compiler.argv, "-x", "c", "-c", name] for name in attempt.extras]
        objects = [f"{name.partition('.')[0]}.o" for name in (*attempt.units, *attempt.extras)]
        objects += [name for name in self.supplied if name.endswith((".o", ".a"))]
        if attempt.calls_functions:
            files["calling.o"] = self.runtime("calling.c")
            objects.append("calling.o")
        link = self._link(["runtime.o", *objects])
        large_heap = ["export", *map("=".join, _LARGE_HEAP.items())]
        script = " && ".join(map(shlex.join, [*steps, large_heap, ["exec", *link]]))
        unneeded = self.unneeded("locale", "zoneinfo")
        return self.shell(script, files, shared=shared, collect=("program",), unneeded=unneeded)

    def unneeded(self, *more: str) -> tuple[str, ...]:
        """The system's folders to do without. None, where a course's flags could lead anywhere."""
        if self.course.libraries or any(f.startswith(("-I", "-L")) for f in self.course.written):
            return ()
        return ("python3.*", *(() if self.compiler.is_clang else ("clang", "llvm*")), *more)

    def _link(self, objects: Sequence[str]) -> list[str]:
        libraries = [name for name in self.course.libraries if name != "-lm"]
        return link_command(self.link_argv(), objects, libraries, self.compiler.identity)

    def diagnose(
        self, texts: Mapping[str, str], units: Sequence[str], flags: Sequence[str]
    ) -> Outcome:
        """Compile under the spec's standard and these flags alone, to hear what is said."""
        argv = [*self.compiler.argv, f"-std={self.course.standard or STANDARDS[self.language]}"]
        argv += [flag for flag in flags if not flag.startswith(("-l", "-Wl,"))]
        # Not -fsyntax-only, under which a missing return or an unused function goes unseen.
        steps = ([*argv, "-fdiagnostics-color=never", "-S", u, "-o", "said.s"] for u in units)
        files = {name: text.encode(errors="replace") for name, text in texts.items()}
        return self.shell(" && ".join(map(shlex.join, steps)), files)

    def shell(self, script: str, files: Mapping[str, bytes], **more: Any) -> Outcome:
        """`more` are further fields of the sandbox's `Command`."""
        readable = (*self.compiler.readable, *more.pop("readable", ()))
        files = {**self.supplied, **files}
        command = Command(("/bin/sh", "-c", script), self.limits, files=files, readable=readable)
        command = replace(command, **more)
        outcome = self.sandbox.run(command)
        if outcome.ending is Ending.WALL_LIMIT:
            patient = replace(self.limits, wall_seconds=2 * self.limits.wall_seconds)
            outcome = self.sandbox.run(replace(command, limits=patient))
        return outcome
