"""Finding a C or C++ compiler, and learning once what it can do."""

import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import cache
from grader.errors import InternalError

_CANDIDATES = {"cpp": ("CXX", "g++", "clang++", "c++"), "c": ("CC", "gcc", "clang", "cc")}
INSTALL_ADVICE = (
    "Install one with 'sudo apt install g++' (Debian, Ubuntu, WSL), "
    "'sudo dnf install gcc-c++' (Fedora) or 'xcode-select --install' (macOS)."
)
# Each makes a program behave the same on every run, or under both compilers.
_WANTED_FLAGS = (
    "-ftrivial-auto-var-init=pattern",
    "-fno-strict-return",
    "-fno-unreachable-traps",
    "-fno-stack-protector",
)
_ZERO = "-ftrivial-auto-var-init=zero"
# Before its version 16, clang wants the second flag too.
_ZERO_FILLS = (
    (_ZERO,),
    (_ZERO, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"),
)
# The one for C++ needs its library, which a C compiler does not link.
_SMALLEST = {"c": "int main(void) { return 0; }\n", "cpp": "int main() { delete new int; }\n"}
# Fastest first, on programs of a student's size.
_LINKERS = ("gold", "mold", "lld")
# For asking the compiler about itself, outside the sandbox.
ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C"}


@dataclass(frozen=True)
class Compiler:
    argv: tuple[str, ...]
    description: str
    identity: str
    is_clang: bool
    flags: tuple[str, ...]
    link_flags: tuple[str, ...]
    readable: tuple[Path, ...]
    # After `flags`, these make a local that is never given a value start as 0.
    zero_fill: tuple[str, ...] = ()

    def headers(self, names: Sequence[str]) -> dict[str, Path]:
        """Where `#include <name>` leads in C++, for each that is there."""
        argv = [*self.argv, "-v", "-E", "-x", "c++", os.devnull]
        said = subprocess.run(argv, capture_output=True, env=ENVIRONMENT, check=False).stderr
        listed = os.fsdecode(said).partition("<...> search starts here:")[2].splitlines()
        folders = [Path(line.strip()) for line in reversed(listed) if line.startswith(" /")]
        return {name: f / name for f in folders for name in names if (f / name).is_file()}


def find_compiler(language: str) -> Compiler:
    variable, *names = _CANDIDATES[language]
    # A compiler cache would need folders that the sandbox hides.
    words = [word for word in _words_of(variable) if not word.endswith("ccache")]
    chosen, *flags = words or [""]
    search = [part for part in os.get_exec_path() if "ccache" not in part]
    path = _locate(tuple([chosen] if chosen else names), os.pathsep.join(search))
    try:
        status = path.stat() if path else None
    except OSError:
        status = None
    if path is None or status is None:
        _locate.cache_clear()
        title = "C++" if language == "cpp" else "C"
        cause = f"{variable} names '{chosen}', which was not found" if chosen else "none was found"
        raise InternalError(f"a {title} compiler is needed, and {cause}. {INSTALL_ADVICE}")
    return _examine(path, tuple(flags), language, f"{status.st_size} {status.st_mtime_ns}")


def _words_of(variable: str) -> list[str]:
    written = os.environ.get(variable, "").strip()
    try:
        return [written] if written and shutil.which(written) else shlex.split(written)
    except ValueError as error:
        raise InternalError(f"{variable} cannot be read: {str(error).lower()}.") from None


@functools.cache
def _locate(names: tuple[str, ...], search: str) -> Path | None:
    found = next(filter(None, (shutil.which(name, path=search) for name in names)), None)
    return Path(found).resolve() if found else None


@functools.cache
def _examine(path: Path, given: tuple[str, ...], language: str, stamp: str) -> Compiler:
    linkers = [name for name in _LINKERS if shutil.which(f"ld.{name}", path=os.defpath)]
    identity = cache.key("compiler", str(path), given, language, stamp, linkers)
    probe = cache.remember(
        identity, lambda: json.dumps(_probe(path, given, language, linkers)).encode()
    )
    argv, description, is_clang, flags, link_flags, zero_fill = json.loads(probe)
    home = path.parent.parent if path.parent.name == "bin" else path.parent
    readable = () if path.is_relative_to("/usr") and "local" not in path.parts else (home,)
    return Compiler(
        tuple(argv),
        description,
        identity,
        is_clang,
        tuple(flags),
        tuple(link_flags),
        readable,
        tuple(zero_fill),
    )


def _probe(path: Path, given: tuple[str, ...], language: str, linkers: list[str]) -> list[object]:
    """Only our own text is compiled here, so no sandbox is needed."""
    with tempfile.TemporaryDirectory(prefix="grader-probe-") as folder:

        def attempt(*argv: str) -> subprocess.CompletedProcess[str]:
            try:
                return subprocess.run(
                    argv,
                    input=_SMALLEST[language],
                    capture_output=True,
                    text=True,
                    errors="replace",
                    cwd=folder,
                    env={**ENVIRONMENT, "TMPDIR": folder},
                    check=False,
                )
            except OSError as error:
                raise InternalError(f"{path} cannot be run: {error.strerror}.") from None

        banner = attempt(str(path), "--version").stdout.partition("\n")[0]
        is_clang = "clang" in banner
        argv = [str(path), *(["--driver-mode=g++"] if is_clang and language == "cpp" else [])]
        # Flags for C++ also reach the runtime, which is C.
        argv += ["-Qunused-arguments", *given] if is_clang else given
        source = ("-x", "c++" if language == "cpp" else "c", "-")
        plain = attempt(*argv, "-c", *source, "-o", "empty.o")
        if plain.returncode:
            said = plain.stderr.strip()[-300:]
            raise InternalError(f"{path} cannot compile an empty program: {said} {INSTALL_ADVICE}")
        options = ([f"-fuse-ld={name}"] for name in linkers)
        linker = next((o for o in options if not attempt(*argv, *o, "empty.o").returncode), [])
        if not linker and (linked := attempt(*argv, "empty.o")).returncode:
            said = linked.stderr.strip().partition("\n")[0][-200:]
            advice = "Name a C++ compiler, such as g++." if language == "cpp" else INSTALL_ADVICE
            raise InternalError(f"{path} cannot link an empty program: {said}\n{advice}")
        flags = [
            flag
            for flag in _WANTED_FLAGS
            if not attempt(*argv, "-Werror", "-fsyntax-only", flag, *source).returncode
        ]
        zero_fills = (
            fill
            for fill in _ZERO_FILLS
            if not attempt(*argv, "-fsyntax-only", *fill, *source).returncode
        )
        zero_fill = next(zero_fills, ())
    if sys.platform == "linux":
        linker.append("-Wl,--no-demangle,--build-id=none")
    family = (
        ("clang" if is_clang else "gcc") if language == "c" else "clang++" if is_clang else "g++"
    )
    version = re.findall(r"\b\d+\.\d+\.\d+\b", banner)
    return [
        argv,
        f"{family} {version[-1] if version else ''}".strip(),
        is_clang,
        flags,
        linker,
        zero_fill,
    ]
