"""Running the compiler, and making what every build shares: our runtime and a class archive."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import InternalError
from grader.languages.java.jdk import Jdk
from grader.model import Limits
from grader.sandbox import Ending, Outcome, Sandbox

RUNTIME = Path(__file__).with_name("runtime")
RUNTIME_JAR = ".grader/runtime.jar"
# The supervisor's frames go to descriptor 3, and its heap is the limit and room for itself.
SUPERVISED = (
    *("/bin/sh", "-c"),
    'java=$1; shift; exec "$java" -Xmx$((MEMORY_MB + 24))m -Xmn16m "$@" 3>&1 1>&2',
    "sh",
)
OPENS = "--add-opens=java.base/java.io=ALL-UNNAMED"
OWN_LIMITS = Limits(120, 600, memory_mb=1024, output_kb=4096, disk_mb=256)
_ARCHIVE = ".grader/classes.jsa"
# Making the archive costs about what this many builds lose without it.
_USES_BEFORE_ARCHIVING = 4
_QUICK = ("-XX:TieredStopAtLevel=1", "-Xss16m", "-Xmn48m")
# Joining strings inline spares each run the JVM's slow first use of invokedynamic.
_OPTIONS = ("-g", "-proc:none", "-implicit:none", "-XDstringConcat=inline", "-Xmaxerrs", "400")
_MOST_HEAP_MB = 384
_JAR = "classes.jar"
_own_jars: dict[str, bytes] = {}


class Diagnostic(NamedTuple):
    # Empty for one about the build as a whole.
    file: str
    line: int
    # In UTF-16 units.
    offset: int
    code: str
    message: str


class Class(NamedTuple):
    name: str
    file: str
    has_main: bool


@dataclass(frozen=True)
class ClassPath:
    # Jars by their places in the sandbox, and then the system's own.
    jars: Mapping[str, bytes] = field(default_factory=dict)
    installed: tuple[Path, ...] = ()

    @property
    def paths(self) -> list[str]:
        return [*self.jars, *map(str, self.installed)]

    @property
    def readable(self) -> tuple[Path, ...]:
        return tuple({path.parent: None for path in self.installed})


@dataclass(frozen=True)
class Compiled:
    # None if it did not compile.
    jar: bytes | None = None
    errors: tuple[Diagnostic, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    classes: tuple[Class, ...] = ()
    # What javac said against its options.
    refusal: str = ""


class Javac:
    def __init__(self, jdk: Jdk, sandbox: Sandbox) -> None:
        self.jdk = jdk
        self.sandbox = sandbox

    @property
    def runtime(self) -> bytes:
        return self.remember("runtime", self._make_runtime)

    def remember(self, about: object, make: Callable[[], bytes]) -> bytes:
        """A jar of ours. It is kept in memory too, as the cache may be off."""
        key = cache.key("java", self.jdk.identity, about)
        if key not in _own_jars:
            _own_jars[key] = cache.remember(key, make)
        return _own_jars[key]

    def _make_runtime(self) -> bytes:
        files = {path.name: path.read_bytes() for path in sorted(RUNTIME.glob("*.java"))}
        argv = self.jdk.java(*_QUICK, "Compiler.java", *_OPTIONS, "--", *files)
        outcome = self.sandbox.run(self.jdk.command(argv, OWN_LIMITS, files, _JAR))
        if _JAR not in outcome.files:
            raise self._failure(outcome)
        return outcome.files[_JAR]

    def _failure(self, outcome: Outcome) -> InternalError:
        said = (outcome.stdout + outcome.stderr).decode(errors="replace").strip()[:300]
        where = f"the JDK in {self.jdk.home} does not work inside the {self.sandbox.name} sandbox"
        return InternalError(f"{where}: {said or outcome.ending.value}")

    def archive(self) -> tuple[tuple[str, ...], dict[str, Path]]:
        """The JVM's flags and the shared file that halve its start, once the archive is made."""
        path = cache.get_file(self._archive_key)
        return ((f"-XX:SharedArchiveFile={_ARCHIVE}",), {_ARCHIVE: path}) if path else ((), {})

    @property
    def _archive_key(self) -> str:
        return cache.key("java-archive", self.jdk.identity)

    def _earn_archive(self) -> None:
        key = self._archive_key
        if cache.get_file(key) is None and cache.count_use(key) >= _USES_BEFORE_ARCHIVING:
            with cache.claim(key) as claimed:
                if claimed and cache.get_file(key) is None:
                    if made := self._make_archive():
                        cache.put_file(key, made)
                    cache.discard(f"{key}.tally")

    def _make_archive(self) -> bytes | None:
        """It holds only the JDK's own classes, so it suits any class path."""
        sample = "Rehearsal.java"
        files = {RUNTIME_JAR: self.runtime, sample: (RUNTIME / sample).read_bytes()}
        argv = self.jdk.java(*_QUICK, OPENS, "-XX:DumpLoadedClassList=list", "-cp", RUNTIME_JAR)
        argv = (*SUPERVISED, *argv, "grader.Rehearsal", *_OPTIONS, "--", sample)
        command = self.jdk.command(argv, OWN_LIMITS, files, "list")
        listed = self.sandbox.run(replace(command, env={**command.env, "MEMORY_MB": "256"})).files
        files = {"list": re.sub(rb"(?m)^.*\bgrader/.*\n", b"", listed.get("list", b""))}
        flags = "-Xshare:dump", "-XX:SharedClassListFile=list", "-XX:SharedArchiveFile=made"
        # Only G1 can archive objects, though later JDKs load them under any collector.
        argv = self.jdk.java(*flags, "-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xmx256m")
        outcome = self.sandbox.run(self.jdk.command(argv, OWN_LIMITS, files, "made"))
        return outcome.files.get("made") if outcome.succeeded else None

    def compile(
        self, texts: Mapping[str, str], flags: Sequence[str], path: ClassPath, limits: Limits
    ) -> Compiled:
        """With no errors and no jar, the compiler ran out of time or memory."""
        runtime = self.runtime
        self._earn_archive()
        archive, shared = self.archive()
        heap = f"-Xmx{min(limits.memory_mb, _MOST_HEAP_MB)}m"
        options = *_OPTIONS, "-cp", ":".join([RUNTIME_JAR, *path.paths]), *flags
        argv = self.jdk.java(*_QUICK, heap, *archive, "-cp", RUNTIME_JAR, "grader.Compiler")
        files = {name: text.encode(errors="replace") for name, text in texts.items()}
        files |= {RUNTIME_JAR: runtime, **path.jars}
        command = self.jdk.command((*argv, *options, "--", *texts), limits, files, _JAR, shared)
        outcome = self.sandbox.run(replace(command, readable=command.readable + path.readable))
        exhausted = re.search(rb"OutOfMemoryError|StackOverflowError", outcome.stderr)
        if outcome.ending is Ending.SIGNALLED or (
            outcome.ending is Ending.EXITED and outcome.code and not exhausted
        ):
            raise self._failure(outcome)
        return _read_report(outcome)


def _read_report(outcome: Outcome) -> Compiled:
    found: dict[str, list[Diagnostic]] = {"error": [], "warning": []}
    classes, refusal = [], ""
    for row in outcome.stdout.decode(errors="replace").split("\n")[:-1]:
        kind, *words = row.replace("\r", "\n").split("\t")
        if kind in found:
            file, line, offset, code, message = words
            found[kind].append(Diagnostic(file, int(line), int(offset), code, message))
        elif kind == "class":
            classes.append(Class(words[0], words[1], words[2] == "true"))
        elif kind == "refused":
            refusal = words[0].removeprefix("error: ")
    jar = outcome.files.get(_JAR) if outcome.succeeded else None
    return Compiled(jar, tuple(found["error"]), tuple(found["warning"]), tuple(classes), refusal)
