"""Builds by Make or CMake. They need the files' real names, so nothing is staged or mended.

Every usual name of a compiler leads to a script that adds our flags and links the supervisor.
"""

import os
import re
import shlex
import shutil
from pathlib import Path

from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Remark
from grader.languages.cpp import build_errors, diagnostics
from grader.languages.cpp.commands import Compilation, library
from grader.languages.cpp.compiler import Compiler, find_compiler
from grader.languages.cpp.portability.staging import Staged, stage
from grader.model import BuildSettings
from grader.sandbox import Ending
from grader.text import decode_output, one_line, shorten

_TOOLS = ".grader/bin"
_NAMES = {"c": ("cc", "gcc", "clang"), "cpp": ("c++", "g++", "clang++")}
_WRAPPER = """#!/bin/sh
home=$(dirname "$0")/..
for word in "$@"; do
    case $word in -c | -E | -S | -M | -MM | -shared | --version | -dump*)
        exec {compiler} -isystem "$home/lib" "$@" {variant}
    esac
done
exec {compiler} -isystem "$home/lib" {link} "$home/runtime.o" "$@" {variant} {libraries} -lm
"""
_COMPLAINT = re.compile(r"^(?:.*\*\*\* .*|CMake Error.*(?:\n+ .*)*)", re.MULTILINE)


def require_tools(settings: BuildSettings) -> dict[str, Path]:
    wanted = ("make", "cmake") if settings.cmake else ("make",) if settings.make else ()
    found = {}
    for tool in wanted:
        path = shutil.which(tool, path=os.defpath) or shutil.which(tool)
        if path is None:
            raise InternalError(f"{tool} is needed. Install it with 'sudo apt install {tool}'.")
        found[tool] = Path(path).resolve()
    return found


def build(compilation: Compilation, plan: BuildPlan) -> Build:
    settings, tools = plan.settings, require_tools(plan.settings)
    files = {plan.name_of(path): text.encode() for path, text in plan.sources.items()}
    files = {**plan.data, **files, **plan.supplied}
    recipe = "CMakeLists.txt" if settings.cmake else _makefile(files)
    if settings.cmake and recipe not in files:
        return Build(Remark(f"There is no {recipe}. Hand it in beside your source files."))
    wrappers = _wrappers(compilation)
    ours = {f".grader/{name}": data for name, data in library().items()}
    ours[".grader/runtime.o"] = compilation.runtime("supervisor.c")
    outcome = compilation.shell(
        f'PATH="$PWD/{_TOOLS}:$PATH"; {_script(settings, tools, recipe)}',
        {**files, **ours, **wrappers},
        executables=tuple(wrappers),
        readable=_folders_of(tools),
        collect=(".grader/program",),
    )
    staged = stage(plan, compilation.language, forgiving=False)
    places = {plan.name_of(path): path for path in staged.originals}
    if ".grader/program" in outcome.files:
        return Build(files={"program": outcome.files[".grader/program"]}, names=places)
    output = _as_if_staged(decode_output(outcome.stderr), plan, staged)
    remark = build_errors.explain(outcome, output, staged) or _complaint(output, settings, staged)
    return Build(remark, repeatable=outcome.ending is not Ending.WALL_LIMIT)


def _makefile(files: dict[str, bytes]) -> str:
    """With none, make's own rules still build a target from the source of its name."""
    return next((name for name in ("Makefile", "makefile", "GNUmakefile") if name in files), "")


def _script(settings: BuildSettings, tools: dict[str, Path], recipe: str) -> str:
    make, target = str(tools["make"]), settings.cmake or settings.make or ""
    if settings.cmake:
        cmake, folder = str(tools["cmake"]), ".grader/build"
        # Testing the compilers would take longer than the build.
        known = [f"-DCMAKE_{name}_COMPILER_FORCED=1" for name in ("C", "CXX")]
        steps = [
            [cmake, "-S", ".", "-B", folder, f"-DCMAKE_MAKE_PROGRAM={make}", *known],
            [cmake, "--build", folder, "--target", target],
        ]
    else:
        steps = [[make, *(["-f", recipe] if recipe else []), target]]
    name = shlex.quote(target.rpartition("/")[2])
    made = f'"$(find . -type f -name {name} -perm -u+x | head -n 1)"'
    return " && ".join([*map(shlex.join, steps), f"cp {made} .grader/program"])


def _folders_of(tools: dict[str, Path]) -> tuple[Path, ...]:
    prefixes = [path.parent.parent for path in tools.values()]
    return (*prefixes, *(data for home in prefixes for data in (home / "share").glob("cmake-*")))


def _wrappers(compilation: Compilation) -> dict[str, bytes]:
    scripts: dict[str, bytes] = {}
    for language, names in _NAMES.items():
        compiler = _compiler_for(language, compilation)
        standard = compilation.course.standard if language == compilation.language else None
        argv = [*compiler.argv, *compilation.fixing_flags(compiler), "-U_FORTIFY_SOURCE"]
        script = _WRAPPER.format(
            compiler=shlex.join([*argv, f"-std={standard}"] if standard else argv),
            link=shlex.join(compiler.link_flags),
            variant=shlex.join(compilation.course.effective),
            libraries=shlex.join(compilation.course.libraries),
        )
        scripts |= {f"{_TOOLS}/{name}": script.encode() for name in names}
    return scripts


def _compiler_for(language: str, compilation: Compilation) -> Compiler:
    try:
        return find_compiler(language)
    except InternalError:
        # CMake asks after both languages, whichever the project is in.
        return compilation.compiler


def _as_if_staged(output: str, plan: BuildPlan, staged: Staged) -> str:
    by_name = {plan.name_of(path).rpartition("/")[2]: name for name, path in staged.names.items()}

    def renamed(place: re.Match[str]) -> str:
        return by_name.get(place[0].rpartition("/")[2], place[0])

    return re.sub(r"(?<!\S)[^\s:]+(?=:\d+[:,])", renamed, output)


def _complaint(output: str, settings: BuildSettings, staged: Staged) -> Remark:
    found = _COMPLAINT.search(output)
    if not found:
        target = settings.cmake or settings.make
        return Remark(f"The build ended without making a program named {target}.")
    said = diagnostics.tidy(" ".join(found[0].replace("*** ", "").split()), staged.names)
    return Remark(f"The build stopped: {shorten(one_line(said), 400)}")
