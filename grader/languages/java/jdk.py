"""The system's JDK, and how its JVM is started inside the sandbox."""

import functools
import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.errors import InternalError
from grader.model import Limits
from grader.sandbox import Command

OLDEST = 17
_INSTALL = "Install one, as with 'sudo apt install default-jdk-headless', or set JAVA_HOME."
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
    return _first_new_enough(os.environ.get("JAVA_HOME"), shutil.which("javac"))


def _first_new_enough(home: str | None, javac: str | None) -> Jdk:
    lack = "no Java compiler (a JDK) is installed."
    for program in filter(None, (home and Path(home, "bin", "javac"), javac)):
        try:
            real = Path(program).resolve(strict=True).parent.parent
            jdk = _describe(real, (real / "lib" / "modules").stat().st_mtime_ns)
        except OSError:
            continue
        if int(re.split(r"\D", jdk.version)[0] or 0) >= OLDEST:
            return jdk
        lack = f"the JDK in {jdk.home} is version {jdk.version}, and {OLDEST} or later is needed."
    raise InternalError(f"{lack} {_INSTALL}")


@functools.cache
def _describe(home: Path, changed: int) -> Jdk:
    release = (home / "release").read_text(errors="replace")
    version = "".join(re.findall(r'^JAVA_VERSION="([^"]*)"', release, re.MULTILINE))
    places = [home / "bin", home / "lib", home / "conf"]
    places += [(home / name).resolve() for name in _SETTINGS]
    places.append((home / "conf/security/policy/unlimited/default_local.policy").resolve().parent)
    return Jdk(home, version, cache.key("jdk", str(home), version, changed), tuple(places))
