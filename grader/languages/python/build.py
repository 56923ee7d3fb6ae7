"""The toolchain for Python. Students get the standard library, and only a spec's packages."""

import functools
import importlib.util
import json
import marshal
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Language, Remark, Sources
from grader.languages.paths import is_named_as_test
from grader.languages.python import PYTHON, harness
from grader.languages.python.programs import imported_names, module_name
from grader.model import Limits, Location
from grader.running.values import Signature
from grader.sandbox import Command, Ending, Sandbox
from grader.text import decode, one_line, shorten

_FLAGS = ("-S", "-s", "-B", "-X", "utf8")
# A fixed hash seed makes the order of a set the same on every run.
_ENVIRONMENT = {"PYTHONHASHSEED": "0"}
# Numerical libraries would start a thread for each core, and plots would look for a screen.
_FOR_PACKAGES = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}
_PROGRAM, _DRIVER = "__program__.py", "__driver__.py"
_START = "import sys; sys.path[0] = '.grader'; from _grader.supervisor import main; main()"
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
def _runtime(has_harness: bool) -> dict[str, bytes]:
    """With bytecode, which spares each start the compiling if it is this version of Python's."""
    files = {}
    for path in Path(__file__).with_name("runtime").glob("*.py"):
        if path.stem in harness.RUNTIME_MODULES and not has_harness:
            continue
        name = f".grader/_grader/{path.name}"
        files[name] = path.read_bytes()
        compiled = f".grader/_grader/__pycache__/{path.stem}.{sys.implementation.cache_tag}.pyc"
        key = cache.key("bytecode", sys.version, name)
        files[compiled] = cache.remember(key, functools.partial(_bytecode, name, files[name]))
    return files


def _bytecode(name: str, source: bytes) -> bytes:
    # PEP 552's header for bytecode that is not checked against its source.
    header = importlib.util.MAGIC_NUMBER + struct.pack("<I", 1) + importlib.util.source_hash(source)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


@dataclass(frozen=True)
class PythonToolchain:
    executable: str
    description: str
    identity: str
    readable: tuple[Path, ...]

    def warm_up(self, plan: BuildPlan, sandbox: Sandbox, coming: Iterable[Sources] = ()) -> None:
        self._lent((*plan.settings.packages, *harness.framework_packages(plan)))

    def _lent(self, packages: tuple[str, ...]) -> dict[str, Path]:
        if not packages:
            return {}
        from grader.languages.python.packages import find_packages

        if self.description != f"Python {platform.python_version()}":
            raise InternalError(
                f"{packages[0]} needs the grader's own Python, which cannot be run inside the "
                "sandbox. Install the grader with the system's Python."
            )
        found = find_packages(packages).paths
        return {f".grader/packages/{name}": path for name, path in found.items()}

    def command(
        self, arguments: Sequence[str], limits: Limits, files: Mapping[str, bytes] | None = None
    ) -> Command:
        argv = (self.executable, "-I", *_FLAGS, *arguments)
        return Command(argv, limits, files=files or {}, readable=self.readable)

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build:
        names = _staged_names(plan)
        staging = harness.stage(plan, names) if plan.harness else harness.Staging(names)
        names = staging.names
        files = {name: plan.sources[path].encode(errors="replace") for name, path in names.items()}
        if error := self._check_syntax(plan, names, files, sandbox, limits):
            return error
        given = plan.supplied_texts(PYTHON.suffixes)
        given |= staging.texts
        if plan.driver:
            given[_DRIVER] = decode(plan.driver.data)[0]
        files |= {name: text.encode(errors="replace") for name, text in given.items()}
        if plan.settings.prelude:
            files[".grader/prelude.py"] = plan.settings.prelude.encode()
        lent = self._lent(plan.settings.packages)
        texts = [*plan.sources.values(), *given.values(), plan.settings.prelude]
        imported = set().union(*map(imported_names, texts)) if lent else set()
        modules = [_module_of(wanted.name, names, plan.sources) for wanted in plan.signatures]
        students = [name for name, path in names.items() if path == names[_PROGRAM]]
        settings = {
            "harness": staging.settings and {**staging.settings, "students": students},
            "callers": list(map(_caller, modules, plan.signatures)),
            "students": students,
            "has_prelude": bool(plan.settings.prelude),
            "preload": [name for place in lent if (name := place.rpartition("/")[2]) in imported],
        }
        entry = _PROGRAM if plan.harness else _entry(plan, given)
        return Build(
            argv=(self.executable, *_FLAGS, "-c", _START, repr(settings), entry),
            files={**files, **_runtime(bool(plan.harness))},
            env={**_ENVIRONMENT, **(_FOR_PACKAGES if lent else {})},
            readable=self.readable,
            shared={**self._lent(harness.framework_packages(plan)), **lent},
            reserves_addresses=bool(lent),
            names=names,
            uncallable={index: "" for index, module in enumerate(modules) if module is None},
        )

    def _check_syntax(
        self,
        plan: BuildPlan,
        names: Mapping[str, str],
        files: Mapping[str, bytes],
        sandbox: Sandbox,
        limits: Limits,
    ) -> Build | None:
        """The failed build, if a file has a syntax error."""
        outcome = sandbox.run(self.command(("-c", _CHECK_SYNTAX, *names), limits, files))
        if not outcome.succeeded:
            if outcome.ending is Ending.EXITED:
                said = outcome.stderr.decode(errors="replace").strip()[-300:]
                raise InternalError(f"{self.description} failed to start: {said}")
            return Build(Remark("Python ran out of time or memory reading it."), repeatable=False)
        if not outcome.stdout:
            return None
        name, line, said = json.loads(outcome.stdout)
        return Build(_syntax_error(names[name], plan.sources[names[name]], line, said))


def _staged_names(plan: BuildPlan) -> dict[str, str]:
    """The student's path for each staged name. The first file has two, so it can be imported."""
    program, *others = plan.sources
    # The student's own tests are judged apart, and a slip in them must not fail the program.
    modules = [path for path in others if not _is_unused_test(path, plan)]
    # A program called random.py must not import itself.
    shadows = module_name(plan.name_of(program)) in sys.stdlib_module_names
    placed = modules if shadows else [program, *modules]
    return {_PROGRAM: program, **{plan.name_of(path): path for path in placed}}


def _is_unused_test(path: str, plan: BuildPlan) -> bool:
    if not re.match(r"tests?[_.]|.*_tests?\.", PurePosixPath(plan.name_of(path)).name):
        return False
    texts = [*plan.sources.values(), *plan.supplied_texts(PYTHON.suffixes).values()]
    return all(module_name(plan.name_of(path)) not in imported_names(text) for text in texts)


def _entry(plan: BuildPlan, given: Mapping[str, str]) -> str:
    """The file to run: a driver, the spec's `main`, or a supplied one that uses the student's."""
    if plan.driver:
        return _DRIVER
    own = [plan.name_of(path) for path in plan.sources]
    if plan.settings.main:
        named = f"{plan.settings.main.removesuffix('.py')}.py"
        if named in (*given, *own[1:]):
            return named
    imports = {name: imported_names(text) for name, text in given.items()}
    used = set().union(*imports.values(), *map(imported_names, plan.sources.values()))
    starts = (
        name
        for name in given
        if module_name(name) not in used and not is_named_as_test(name)
        if module_name(own[0]) in imports[name]
    )
    return _PROGRAM if plan.settings.main else next(starts, _PROGRAM)


def _caller(module: str | None, signature: Signature) -> tuple[object, ...]:
    changed = [index for index, given in enumerate(signature.parameters) if given.reference]
    return module, signature.name, signature.returns is not None, changed


def _module_of(function: str, names: Mapping[str, str], sources: Mapping[str, str]) -> str | None:
    """A `def` counts before an assignment, which may only hold the function's result."""
    patterns = rf"^def\s+{function}\s*\(", rf"^{function}\s*=(?!=)", rf"\bdef\s+{function}\s*\("
    for pattern in patterns:
        for name, path in names.items():
            if re.search(pattern, sources[path], re.MULTILINE):
                return name
    return None


def _syntax_error(path: str, text: str, line: int, said: str) -> Remark:
    quoted = "".join(text.split("\n")[line - 1 : line]).strip()
    message = f"{one_line(path)}, line {line}: {shorten(one_line(said), 300)}"
    return Remark(f"{message}\n    {line} | {shorten(one_line(quoted), 160)}", Location(path, line))
