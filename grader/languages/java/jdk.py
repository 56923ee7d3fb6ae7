"""The system's JDK, and how its JVM is started inside the sandbox."""

import functools
import itertools
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.errors import InternalError
from grader.model import Limits
from grader.sandbox import Command

OLDEST = 17
_INSTALL = "Install one, as with 'sudo apt install default-jdk-headless', or set JAVA_HOME."
_UPGRADE = _INSTALL.replace("default-jdk", f"openjdk-{OLDEST}-jdk")
# Debian keeps these under /etc, beside files that may hold passwords.
_SETTINGS = ("lib/jvm.cfg", "conf/security/java.security", "conf/logging.properties")
# In the C locale, the JVM can read no argument or file name beyond ASCII.
ENVIRONMENT = {"LC_ALL": "C.UTF-8"}
_FLAGS = (
    *("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-Xlog:disable"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"),
    *("-Djava.awt.headless=true", "-Djava.io.tmpdir=.", "-Duser.home=."),
)


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str
    identity: str
    readable: tuple[Path, ...]

    def java(self, *arguments: str) -> tuple[str, ...]:
        return str(self.home / "bin" / "java"), *_FLAGS, *arguments

    def command(
        self,
        argv: Sequence[str],
        limits: Limits,
        files: Mapping[str, bytes],
        shared: Mapping[str, Path] | None = None,
    ) -> Command:
        return Command(
            tuple(argv),
            limits,
            env=ENVIRONMENT,
            files=files,
            shared=shared or {},
            readable=self.readable,
            reserves_addresses=True,
        )


def find_jdk() -> Jdk:
    """The one that JAVA_HOME names, or else the one whose javac is on the PATH."""
    home = os.environ.get("JAVA_HOME")
    chosen = list(_jdks([home and Path(home, "bin", "javac"), shutil.which("javac")]))
    if not chosen:
        raise InternalError(f"no Java compiler (a JDK) is installed. {_INSTALL}")
    # Installing a newer one does not always make it the default.
    for jdk in itertools.chain(chosen, _jdks(sorted(Path("/usr/lib/jvm").glob("*/bin/javac")))):
        if int(re.split(r"\D", jdk.version)[0] or 0) >= OLDEST:
            return jdk
    old = f"the JDK in {chosen[0].home} is version {chosen[0].version}"
    raise InternalError(f"{old}, and {OLDEST} or later is needed. {_UPGRADE}")


def _jdks(compilers: Iterable[Path | str | None]) -> Iterator[Jdk]:
    for compiler in filter(None, compilers):
        with suppress(OSError):
            home = Path(compiler).resolve(strict=True).parent.parent
            yield _describe(home, (home / "release").stat().st_mtime_ns)


@functools.cache
def _describe(home: Path, changed: int) -> Jdk:
    release = (home / "release").read_text(errors="replace")
    version = "".join(re.findall(r'^JAVA_VERSION="([^"]*)"', release, re.MULTILINE))
    places = [home / "bin", home / "lib", home / "conf"]
    places += [(home / name).resolve() for name in _SETTINGS]
    places.append((home / "conf/security/policy/unlimited/default_local.policy").resolve().parent)
    return Jdk(home, version, cache.key("jdk", str(home), version, changed), tuple(places))
