"""The toolchain for Java."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from grader.errors import InputError
from grader.languages.base import Build, BuildPlan, Language, Remark, Sources
from grader.languages.java import junit
from grader.languages.java.javac import (
    OPENS,
    OWN_LIMITS,
    RUNTIME_JAR,
    SUPERVISED,
    ClassPath,
    Compiled,
    Javac,
)
from grader.languages.java.jdk import ENVIRONMENT, find_jdk
from grader.languages.java.mending import Compilation
from grader.languages.java.staging import Role
from grader.languages.java.tasks import NoMain, tasks_of
from grader.languages.units import TestsHarness
from grader.model import BuildSettings, Limits
from grader.sandbox import Sandbox
from grader.text import one_line

_PROGRAM_JAR = ".grader/program.jar"
# The JIT would otherwise drop the stack trace of an exception that is thrown often.
_RUN_FLAGS = (OPENS, "-XX:-OmitStackTraceInFastThrow")
_COMPILATIONS_KEPT = 8


def find(language: Language, sandbox: Sandbox) -> "JavaToolchain":
    return JavaToolchain(Javac(find_jdk(), sandbox))


class JavaToolchain:
    def __init__(self, javac: Javac) -> None:
        self._javac = javac
        self.description = f"javac {javac.jdk.version}"
        self.identity = javac.jdk.identity
        # A submission's io and function checks need the same classes.
        self._recent: dict[object, Compiled] = {}

    def warm_up(self, plan: BuildPlan, sandbox: Sandbox, coming: Iterable[Sources] = ()) -> None:
        junit.supplied_jars(plan.supplied)
        if not self._javac.runtime or not _flags(plan.settings):
            return
        if said := self.refusal(plan, ()):
            raise InputError(f"{self.description} refuses the spec's build settings: {said}")

    def refusal(self, plan: BuildPlan, flags: Sequence[str]) -> str:
        every = (*_flags(plan.settings), *flags)
        tried = self._compile({"Trial.java": "class Trial {}"}, every, ClassPath(), OWN_LIMITS)
        said = [error.message for error in (*tried.warnings, *tried.errors) if tried.errors]
        return one_line(tried.refusal or "".join(said[:1]))

    def framework_for(self, plan: BuildPlan) -> ClassPath:
        if not isinstance(plan.harness, TestsHarness):
            return ClassPath()
        version = junit.version_for(plan.harness.file.data.decode())
        return junit.framework_path(version, junit.supplied_jars(plan.supplied), self._javac)

    def _compile(
        self, texts: Mapping[str, str], flags: Sequence[str], path: ClassPath, limits: Limits
    ) -> Compiled:
        key = tuple(texts.items()), tuple(flags), tuple(path.jars.items()), path.installed, limits
        compiled = self._recent.get(key) or self._javac.compile(texts, flags, path, limits)
        if compiled.jar or compiled.errors:
            self._recent = dict([*self._recent.items(), (key, compiled)][-_COMPILATIONS_KEPT:])
        return compiled

    def compile(self, plan: BuildPlan, limits: Limits) -> Compilation:
        framework, flags = self.framework_for(plan), _flags(plan.settings)
        path = replace(framework, jars={**junit.supplied_jars(plan.supplied), **framework.jars})
        return Compilation(plan, lambda texts: self._compile(texts, flags, path, limits))

    def failure(self, made: Compilation) -> Build | None:
        if made.result.refusal:
            raise InputError(f"{self.description} refuses its flags: {made.result.refusal}")
        if made.result.jar is not None:
            return None
        if not made.result.errors:
            said = "The compiler ran out of time or memory reading it."
            return Build(Remark(said), repeatable=False)
        remarks = [made.remark(error) for error in made.result.errors]
        return Build(next((remark for remark in remarks if remark.location), remarks[0]))

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build:
        made = self.compile(plan, limits)
        if failure := self.failure(made):
            return failure
        framework = self.framework_for(plan)
        try:
            tasks = tasks_of(made, framework)
        except NoMain as lack:
            return Build(Remark(str(lack)))
        libraries = junit.supplied_jars(plan.supplied)
        names = {name: unit.path for name, unit in made.units.items() if unit.role is Role.STUDENT}
        jars = [_PROGRAM_JAR, *(name for name in libraries if name not in framework.jars)]
        rows = "\n".join("\t".join(row) for row in (jars, list(names), *tasks))
        archive, shared = self._javac.archive()
        java = self._javac.jdk.java(*_RUN_FLAGS, *archive, "-cp", RUNTIME_JAR, "grader.Supervisor")
        return Build(
            argv=(*SUPERVISED, *java),
            files={
                RUNTIME_JAR: self._javac.runtime,
                _PROGRAM_JAR: made.result.jar or b"",
                ".grader/program": rows.encode(),
                **libraries,
                **framework.jars,
            },
            env=ENVIRONMENT,
            readable=self._javac.jdk.readable + framework.readable,
            shared=shared,
            reserves_addresses=True,
            sets_up_requests=True,
            names=names,
            notes=tuple(made.notes),
            unbuilt=made.unbuilt,
        )


def _flags(settings: BuildSettings) -> tuple[str, ...]:
    if not settings.standard:
        return settings.flags
    release = re.sub(r"(?i)^(?:java|jdk)", "", settings.standard)
    # A newer JDK's warning about an old release is not the student's.
    return "--release", release, *settings.flags, "-Xlint:-options"
