"""Compiling a layout's units, each at most once, and linking them."""

import contextlib
import json
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader import cache
from grader.errors import InternalError
from grader.languages.cpp.commands import Attempt, Compilation
from grader.languages.cpp.harness.layout import Layout
from grader.sandbox import Ending, Outcome
from grader.text import decode_output

_LINK = "link"
# A framework's macros take far longer to compile than the student's own code.
_PATIENCE = 6
_MOST_SAID = 2**20
# The last is one of the library's files as deferring.py changes them.
_BLAMES_HEADER = re.compile(r"\.gch|PCH|precompiled|^lib/(?:bits/|system_error)", re.MULTILINE)


@dataclass(frozen=True)
class Made:
    outcome: Outcome
    # What the compiler said of each unit, and the units that it refused.
    said: Mapping[str, str]
    refused: Sequence[str]
    linker_said: str
    program: bytes | None


@dataclass
class Linker:
    """An object is kept under all that it was made from, so other files and students share it."""

    compilation: Compilation
    layout: Layout
    # The flags that the framework's own code is built with.
    course_flags: Sequence[str]
    _objects: dict[str, bytes] = field(default_factory=dict)

    def make(self, attempt: Attempt, for_tests: Sequence[str]) -> Made:
        """`for_tests` are headers to include ahead of the tests' own units."""
        # Another grader may trim a precompiled header away at any moment.
        with contextlib.suppress(InternalError):
            made = self._make(attempt, for_tests, precompile=True)
            if not any(map(_BLAMES_HEADER.search, made.said.values())):
                return made
        return self._make(attempt, for_tests, precompile=False)

    def _make(self, attempt: Attempt, for_tests: Sequence[str], precompile: bool) -> Made:
        common, runtime = self.layout.common, self.compilation.runtime
        files = {name: text.encode(errors="replace") for name, text in attempt.texts.items()}
        files |= {name: text.encode() for name, text in attempt.extras.items()}
        files |= {"harness.o": runtime("harness.c"), "runtime.o": runtime("supervisor.c")}
        if common.framework:
            files["runner.o"] = common.runner(self.course_flags)
        files |= common.files
        shared, steps, keys = common.shared, [], {}
        for unit in attempt.units:
            argv = self._argv(unit, attempt, for_tests)
            keys[unit] = self._key(unit, argv, attempt)
            if stored := self._objects.get(keys[unit]) or cache.get(keys[unit]):
                said, _, files[f"{unit}.o"] = stored.partition(b"\n")
                files[f"{unit}.said"] = json.loads(said).encode()
                continue
            ahead = self._precompiled(unit, attempt, files, shared) if precompile else []
            command = shlex.join([*argv[:1], *ahead, *argv[1:], "-c", unit, "-o", f"{unit}.o"])
            steps.append(f"{command} 2>{unit}.said || failed=1")
        steps.append(f'[ -z "$failed" ] && {shlex.join(self._link(attempt))} 2>{_LINK}.said')
        wanted = [f"{unit}.{kind}" for unit in attempt.units for kind in ("o", "said")]
        fresh = [name for name in wanted if name not in files]
        outcome = self._patient().shell(
            "\n".join(steps),
            files,
            shared=shared,
            readable=(*self.compilation.compiler.readable, *self.readable),
            collect=(*fresh, f"{_LINK}.said", "program"),
        )
        return self._made(outcome, {**files, **outcome.files}, keys)

    def _made(self, outcome: Outcome, files: Mapping[str, bytes], keys: Mapping[str, str]) -> Made:
        said = {u: decode_output(files.get(f"{u}.said", b"")[:_MOST_SAID]) for u in (*keys, _LINK)}
        for unit, key in keys.items() if outcome.ending is Ending.EXITED else ():
            if made := outcome.files.get(f"{unit}.o"):
                self._objects[key] = json.dumps(said[unit]).encode() + b"\n" + made
                cache.put(key, self._objects[key])
        refused = [unit for unit in keys if f"{unit}.o" not in files]
        program = outcome.files.get("program") if outcome.succeeded else None
        return Made(outcome, said, refused, said.pop(_LINK), program)

    @property
    def readable(self) -> tuple[Path, ...]:
        framework = self.layout.common.framework
        return framework.readable if framework else ()

    def _patient(self) -> Compilation:
        limits = self.compilation.limits
        cpu, wall = limits.cpu_seconds * _PATIENCE, limits.wall_seconds * _PATIENCE
        longer = replace(limits, cpu_seconds=cpu, wall_seconds=wall)
        return replace(self.layout.common.compilation, limits=longer)

    def _argv(self, unit: str, attempt: Attempt, for_tests: Sequence[str]) -> list[str]:
        common, headers = self.layout.common, list(attempt.headers)
        if unit not in self.layout.test_side:
            argv = list(self.compilation.compile_argv(attempt.standard))
        else:
            language = "c++" if common.compilation.language == "cpp" else "c"
            argv = [*common.argv(attempt.standard), "-x", language]
            headers = [common.lead_name, *headers, *for_tests]
        return [*argv, *(word for header in headers for word in ("-include", header))]

    def _key(self, unit: str, argv: Sequence[str], attempt: Attempt) -> str:
        texts = [(name, attempt.texts[name]) for name in self.layout.reached_from(unit)]
        if unit in self.layout.test_side:
            texts.append((self.layout.common.identity, self.layout.common.lead))
        texts += [row for row in attempt.texts.items() if row[0] not in self.layout.staged.texts]
        compilation = self.compilation
        return cache.key("object", compilation.compiler.identity, argv, texts, compilation.supplied)

    def _precompiled(
        self, unit: str, attempt: Attempt, files: dict[str, bytes], shared: dict[str, Path]
    ) -> list[str]:
        """Adds the unit's precompiled header, and returns the flags that it needs."""
        if unit in self.layout.test_side:
            shared |= self.layout.common.precompiled(attempt.standard)
            return []
        lead = self.compilation.precompiled(replace(attempt, units=[unit])).get(unit)
        # Those hold the <random> that is steered, and tests get the real one.
        if lead is None or re.search(r"random|bits/", lead.text):
            return []
        files[lead.name] = lead.text.encode()
        shared[f"{lead.name}.gch"] = lead.path
        return ["-include", lead.name]

    def _link(self, attempt: Attempt) -> list[str]:
        common = self.layout.common
        compiler, course = common.compilation.compiler, self.compilation.course
        argv = [*compiler.argv, *compiler.link_flags, *course.effective, "harness.o", "runtime.o"]
        # As a build by hand has them: the code under test is set up before the tests use it.
        units = sorted(attempt.units, key=lambda unit: unit in self.layout.test_side)
        if common.framework:
            argv.append("runner.o")
        argv += [f"{unit}.o" for unit in units]
        argv += [word for name in attempt.extras for word in ("-x", "c", name, "-x", "none")]
        argv += [name for name in self.compilation.supplied if name.endswith((".o", ".a"))]
        for library in common.framework.libraries if common.framework else ():
            argv.append(str(library))
            if library.suffix != ".a":
                # It may have been built for a newer C++ library, which then lies beside it.
                argv += [f"-L{library.parent}", f"-Wl,-rpath,{library.parent}"]
        return [*argv, *self.compilation.course.libraries, "-lm", "-pthread", "-o", "program"]
