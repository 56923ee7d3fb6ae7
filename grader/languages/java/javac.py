"""Running the compiler, and making what every build shares: our runtime and a class archive."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import InternalError
from grader.languages.java.jdk import ENVIRONMENT, Jdk
from grader.model import Limits
from grader.sandbox import Command, Ending, Outcome, Sandbox
from grader.sandbox.protocol import Lodging
from grader.sandbox.residents import framed

RUNTIME = Path(__file__).with_name("runtime")
SYSTEM_JARS = Path("/usr/share/java")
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
_QUICK = ("-XX:TieredStopAtLevel=1", "-Xss16m", "-Xmn32m")
# Joining strings inline spares each run the JVM's slow first use of invokedynamic.
_OPTIONS = ("-g", "-proc:none", "-implicit:none", "-XDstringConcat=inline", "-Xmaxerrs", "400")
_MOST_HEAP_MB = 384
_RESIDENT_HEAP_MB = 160
_RESIDENT_LIMITS = Limits(600, 3600, memory_mb=512, output_kb=16 * 1024, disk_mb=256)
_LENGTH_BYTES = len(framed(b""))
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
        return (SYSTEM_JARS,) if self.installed else ()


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
        # Later JDKs run a source file only from its package's folder.
        first = {"grader/Compiler.java": files["Compiler.java"]}
        command = self.jdk.command(self.jdk.java(*_QUICK, *first), OWN_LIMITS, first)
        outcome = self.sandbox.run(replace(command, stdin=framed(_question(_OPTIONS, files))))
        jar = _read_answer(outcome.stdout[_LENGTH_BYTES:]).jar if outcome.succeeded else None
        if jar is None:
            raise self._failure(outcome)
        return jar

    def _failure(self, outcome: Outcome) -> InternalError:
        said = (outcome.stderr or outcome.stdout).decode(errors="replace").strip()[:300]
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
        sample = {"Rehearsal.java": (RUNTIME / "Rehearsal.java").read_bytes()}
        argv = self.jdk.java(*_QUICK, OPENS, "-XX:DumpLoadedClassList=list", "-cp", RUNTIME_JAR)
        files = {RUNTIME_JAR: self.runtime}
        command = replace(
            self.jdk.command((*SUPERVISED, *argv, "grader.Rehearsal"), OWN_LIMITS, files),
            stdin=framed(_question(_OPTIONS, sample)),
            env={**ENVIRONMENT, "MEMORY_MB": "256"},
            collect=("list",),
        )
        listed = self.sandbox.run(command).files
        files = {"list": re.sub(rb"(?m)^.*\bgrader/.*\n", b"", listed.get("list", b""))}
        flags = "-Xshare:dump", "-XX:SharedClassListFile=list", "-XX:SharedArchiveFile=made"
        # Only G1 can archive objects, though later JDKs load them under any collector.
        argv = self.jdk.java(*flags, "-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xmx256m")
        command = self.jdk.command(argv, OWN_LIMITS, files)
        outcome = self.sandbox.run(replace(command, collect=("made",)))
        return outcome.files.get("made") if outcome.succeeded else None

    def compile(
        self, texts: Mapping[str, str], flags: Sequence[str], path: ClassPath, limits: Limits
    ) -> Compiled:
        """With no errors and no jar, the compiler ran out of time or memory."""
        self._earn_archive()
        options = *_OPTIONS, "-cp", ":".join([RUNTIME_JAR, *path.paths]), *flags
        files = {name: text.encode(errors="replace") for name, text in texts.items()}
        question = _question(options, {**files, **path.jars})
        if isinstance(self.sandbox, Lodging):
            # A javac that has already run is several times as quick as a new one.
            resident = self._command(_RESIDENT_LIMITS, _RESIDENT_HEAP_MB)
            if answer := self.sandbox.consult(resident, question, 2 * limits.cpu_seconds):
                return _read_answer(answer)
        # Only a compiler that has seen nothing else, under the spec's limits, can fail a program.
        limits = replace(limits, output_kb=limits.disk_mb * 1024)
        command = self._command(limits, min(limits.memory_mb, _MOST_HEAP_MB))
        outcome = self.sandbox.run(replace(command, stdin=framed(question)))
        if outcome.succeeded:
            return _read_answer(outcome.stdout[_LENGTH_BYTES:])
        exhausted = re.search(rb"OutOfMemoryError|StackOverflowError", outcome.stderr)
        if outcome.ending in (Ending.EXITED, Ending.SIGNALLED) and not exhausted:
            raise self._failure(outcome)
        return Compiled()

    def _command(self, limits: Limits, heap_mb: int) -> Command:
        archive, shared = self.archive()
        flags = *_QUICK, f"-Xmx{heap_mb}m", *archive, "-cp", RUNTIME_JAR
        argv = self.jdk.java(*flags, "grader.Compiler")
        command = self.jdk.command(argv, limits, {RUNTIME_JAR: self.runtime}, shared)
        return replace(command, readable=(*command.readable, SYSTEM_JARS))


def _question(options: Sequence[str], files: Mapping[str, bytes]) -> bytes:
    blobs = (framed(name.encode()) + framed(data) for name, data in files.items())
    return framed("\n".join(options).encode()) + b"".join(blobs)


def _read_answer(answer: bytes) -> Compiled:
    end = _LENGTH_BYTES + int.from_bytes(answer[:_LENGTH_BYTES], "big")
    found: dict[str, list[Diagnostic]] = {"error": [], "warning": []}
    classes, refusal = [], ""
    for row in answer[_LENGTH_BYTES:end].decode(errors="replace").split("\n")[:-1]:
        kind, *words = row.replace("\r", "\n").split("\t")
        if kind in found:
            file, line, offset, code, message = words
            found[kind].append(Diagnostic(file, int(line), int(offset), code, message))
        elif kind == "class":
            classes.append(Class(words[0], words[1], words[2] == "true"))
        elif kind == "refused":
            refusal = words[0].removeprefix("error: ")
    jar = answer[end + _LENGTH_BYTES :] or None
    return Compiled(jar, tuple(found["error"]), tuple(found["warning"]), tuple(classes), refusal)
