"""Finding JUnit: the spec's own jars first, and then Debian's."""

import hashlib
import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from grader.errors import InputError, InternalError
from grader.languages.java.javac import OWN_LIMITS, RUNTIME, SYSTEM_JARS, ClassPath, Javac
from grader.languages.java.source import code_only
from grader.text import one_line

FIX = "Install it, as with 'sudo apt install junit4 junit5', or list its jars under 'supplied'."
_PACKAGES = ("org/junit/", "junit/", "org/hamcrest/", "org/opentest4j/", "org/apiguardian/")
_RUNNER_JAR = ".grader/junit.jar"


@dataclass(frozen=True)
class Version:
    number: int
    # Classes that a spec's jars must hold in order to do without the system's.
    needs: tuple[str, ...]
    # The first must be installed. Each of the others is used if it is.
    jars: tuple[str, ...]

    @property
    def runner(self) -> str:
        return f"grader.junit.JUnit{self.number}"

    def installed(self) -> tuple[Path, ...]:
        paths = [SYSTEM_JARS / f"{name}.jar" for name in self.jars]
        return tuple(path for path in paths if path.exists()) if paths[0].exists() else ()


FOUR = Version(
    4, ("org/junit/runner/JUnitCore", "org/hamcrest/SelfDescribing"), ("junit4", "hamcrest")
)
FIVE = Version(
    5,
    ("org/junit/platform/launcher/Launcher", "org/junit/jupiter/engine/JupiterTestEngine"),
    (
        *(f"junit-jupiter-{part}" for part in ("engine", "api", "params")),
        *(f"junit-platform-{part}" for part in ("launcher", "engine", "commons")),
        *("opentest4j", "apiguardian-api", "univocity-parsers", "junit4", "hamcrest"),
    ),
)
_BOTH = replace(FIVE, jars=(*FIVE.jars, "junit-vintage-engine"))


def version_for(text: str) -> Version:
    code = code_only(text)
    has_old_tests = re.search(r"\borg\.junit\.(?:Test\b|\*)|\bTestCase\b", code)
    return (_BOTH if has_old_tests else FIVE) if "org.junit.jupiter" in code else FOUR


def supplied_jars(supplied: Mapping[str, bytes]) -> dict[str, bytes]:
    """By their places in the sandbox, where no name can hold the class path's separator."""
    jars = {name: data for name, data in supplied.items() if name.lower().endswith(".jar")}
    for name, data in jars.items():
        if not zipfile.is_zipfile(io.BytesIO(data)):
            raise InputError(f"the supplied file {one_line(name)} is not a jar. Copy it again.")
    return {f".grader/lib/{index}.jar": data for index, data in enumerate(jars.values())}


@lru_cache(maxsize=32)
def _entries(jar: bytes) -> frozenset[str]:
    return frozenset(zipfile.ZipFile(io.BytesIO(jar)).namelist())


def is_framework(jar: bytes) -> bool:
    return any(name.startswith(_PACKAGES) for name in _entries(jar))


def framework_path(version: Version, jars: Mapping[str, bytes], javac: Javac) -> ClassPath:
    """JUnit's jars, and ours that drives it."""
    own = {name: data for name, data in jars.items() if is_framework(data)}
    held = frozenset().union(*map(_entries, own.values()))
    is_whole = all(f"{name}.class" in held for name in version.needs)
    path = ClassPath(own, () if is_whole else version.installed())
    if not (is_whole or path.installed):
        raise InternalError(f"JUnit {version.number} is not installed. {FIX}")

    def make() -> bytes:
        name = f"JUnit{version.number}.java"
        text = (RUNTIME / "junit" / name).read_text("utf-8")
        compiled = javac.compile({name: text}, (), path, OWN_LIMITS)
        if compiled.jar is None:
            said = "".join(one_line(error.message) for error in compiled.errors[:1])
            raise InternalError(f"these jars of JUnit {version.number} cannot be used: {said}")
        return compiled.jar

    digests = [hashlib.sha256(data).hexdigest() for data in own.values()]
    installed = [(jar.name, jar.stat().st_mtime_ns) for jar in path.installed]
    runner = javac.remember((version.number, digests, installed), make)
    return replace(path, jars={**own, _RUNNER_JAR: runner})
