"""The toolchain for Python. Students get the standard library and no site-packages."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Language, Remark
from grader.model import Limits, Location
from grader.sandbox import Command, Ending, Sandbox
from grader.text import one_line, shorten

_FLAGS = ("-S", "-s", "-B", "-X", "utf8")
# A fixed hash seed makes the order of a set the same on every run.
_ENVIRONMENT = {"PYTHONHASHSEED": "0"}
_SUPERVISOR = ".grader/supervisor.py"
_DESCRIBE = """
import json, platform, sys, sysconfig
folders = [sysconfig.get_path("stdlib"), sysconfig.get_config_var("LIBDIR")]
print(json.dumps([sys.executable, platform.python_version(), sys.version_info >= (3, 9), folders]))
"""
_CHECK_SYNTAX = """
import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, encoding="utf-8").read(), name, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import json
        said = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
        print(json.dumps([name, getattr(error, "lineno", None) or 1, said]))
        break
"""
_working: dict[str, "PythonToolchain"] = {}


def find(language: Language, sandbox: Sandbox) -> "PythonToolchain":
    """The first interpreter that runs inside this sandbox, starting with the grader's own."""
    if sandbox.name not in _working:
        _working[sandbox.name] = _first_working(sandbox)
    return _working[sandbox.name]


def _first_working(sandbox: Sandbox) -> "PythonToolchain":
    found = (sys.executable, shutil.which("python3", path=os.defpath), "/usr/local/bin/python3")
    for path in dict.fromkeys(Path(name).resolve() for name in found if name):
        try:
            toolchain = _describe(path)
            probe = toolchain.command(("-c", "import ast, mmap, random, resource"), Limits(10, 120))
            if sandbox.run(probe).succeeded:
                return toolchain
        except (InternalError, OSError, ValueError):
            continue
    raise InternalError(
        f"no Python 3.9 or later can be run inside the {sandbox.name} sandbox. "
        "Install the system's own, as with 'sudo apt install python3'."
    )


def _describe(path: Path) -> "PythonToolchain":
    status = path.stat()
    identity = cache.key("python", str(path), status.st_size, status.st_mtime_ns)

    def ask() -> bytes:
        argv = [str(path), "-I", "-S", "-c", _DESCRIBE]
        return subprocess.run(argv, capture_output=True, check=False).stdout

    executable, version, new_enough, folders = json.loads(cache.remember(identity, ask))
    if not new_enough:
        raise ValueError(version)
    places = [Path(executable).parent, *(Path(folder) for folder in folders if folder)]
    readable = tuple(
        place
        for place in places
        if place.is_dir() and (not place.is_relative_to("/usr") or "local" in place.parts)
    )
    return PythonToolchain(executable, f"Python {version}", identity, readable)


@functools.cache
def _supervisor() -> bytes:
    return (Path(__file__).with_name("runtime") / "supervisor.py").read_bytes()


@dataclass(frozen=True)
class PythonToolchain:
    executable: str
    description: str
    identity: str
    readable: tuple[Path, ...]

    def warm_up(self, sandbox: Sandbox) -> None:
        """Finding the interpreter has already shown that it runs, and nothing is compiled."""

    def command(
        self, arguments: Sequence[str], limits: Limits, files: Mapping[str, bytes] | None = None
    ) -> Command:
        argv = (self.executable, "-I", *_FLAGS, *arguments)
        return Command(argv, limits, files=files or {}, readable=self.readable)

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build:
        sources, signatures = plan.sources, plan.signatures
        names = _staged_names(sources)
        files = {name: sources[path].encode(errors="replace") for name, path in names.items()}
        outcome = sandbox.run(self.command(("-c", _CHECK_SYNTAX, *names), limits, files))
        if not outcome.succeeded:
            if outcome.ending is Ending.EXITED:
                said = outcome.stderr.decode(errors="replace").strip()[-300:]
                raise InternalError(f"{self.description} failed to start: {said}")
            return Build(Remark("Python ran out of time or memory reading it."), repeatable=False)
        if outcome.stdout:
            name, line, said = json.loads(outcome.stdout)
            return Build(_syntax_error(names[name], sources[names[name]], line, said))
        modules = [_module_of(signature.name, names, sources) for signature in signatures]
        callers = [
            (
                module,
                signature.name,
                signature.returns is not None,
                [index for index, given in enumerate(signature.parameters) if given.reference],
            )
            for module, signature in zip(modules, signatures, strict=True)
        ]
        return Build(
            argv=(self.executable, *_FLAGS, _SUPERVISOR, repr(callers), next(iter(names))),
            files={**files, _SUPERVISOR: _supervisor()},
            env=_ENVIRONMENT,
            readable=self.readable,
            names=names,
            uncallable={index: "" for index, module in enumerate(modules) if module is None},
        )


def _staged_names(sources: Mapping[str, str]) -> dict[str, str]:
    """Modules keep their place beside the first file, the program, so that imports work."""
    program, *modules = sources
    folder = PurePosixPath(program).parent
    names = {"__program__.py": program}
    for path in map(PurePosixPath, modules):
        place = path.relative_to(folder) if path.is_relative_to(folder) else path
        names[str(place).removesuffix(".txt")] = str(path)
    return names


def _module_of(function: str, names: Mapping[str, str], sources: Mapping[str, str]) -> str | None:
    """A `def` counts before an assignment, which may only hold the function's result."""
    for pattern in (rf"^def\s+{function}\s*\(", rf"^{function}\s*=(?!=)"):
        for name, path in names.items():
            if re.search(pattern, sources[path], re.MULTILINE):
                return name
    return None


def _syntax_error(path: str, text: str, line: int, said: str) -> Remark:
    quoted = "".join(text.split("\n")[line - 1 : line]).strip()
    message = f"{one_line(path)}, line {line}: {shorten(one_line(said), 300)}"
    return Remark(f"{message}\n    {line} | {shorten(one_line(quoted), 160)}", Location(path, line))
