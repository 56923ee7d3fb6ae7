"""The files and settings with which the supervisor runs steps or unit tests."""

import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from grader.languages.base import BuildPlan
from grader.languages.paths import plain_stem
from grader.languages.units import StepsHarness, TestsHarness

# A file that looks in the folder above its own expects to be below the student's files.
_LOOKS_UP = re.compile(
    r"__file__.*(?:parent\.parent|parents\[1\]|\.\.['\"/])|dirname\((?:os\.path\.)?dirname.*__file__"
)
# Those that no other build needs.
RUNTIME_MODULES = {
    *("harness", "importing", "steps", "testing", "with_pytest", "with_unittest", "gradescope"),
    "postponing",
}
# A student's file of such a name would take the place of the framework, or configure it.
_RESERVED = {
    *("pytest", "_pytest", "pluggy", "iniconfig", "unittest", "conftest", "gradescope_utils"),
    *("sitecustomize", "usercustomize", "_grader"),
}
# pytest's own plugins, each with the words that show a need for it. Starting them takes time.
_PLUGINS = {
    **dict.fromkeys(("doctest", "faulthandler", "pastebin", "setuponly", "setupplan"), ()),
    **dict.fromkeys(("stepwise", "terminalprogress", "threadexception", "unraisableexception"), ()),
    "cacheprovider": ("cache",),
    "capture": ("capsys", "capfd", "capteesys"),
    "junitxml": ("record_",),
    "legacypath": ("tmpdir", "fspath", "rootdir"),
    "logging": ("caplog",),
    "subtests": ("subtests", "subTest"),
    "tmpdir": ("tmp",),
    "warnings": ("warn",),
}


@dataclass
class Staging:
    # The student's path for each staged name.
    names: dict[str, str]
    # The instructor's code, by staged name.
    texts: dict[str, str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)


def stage(plan: BuildPlan, names: Mapping[str, str]) -> Staging:
    """`names` are those that the student's files have as a program."""
    own = {name: path for name, path in names.items() if _top_name(name) not in _RESERVED}
    if isinstance(plan.harness, TestsHarness):
        return _tests(plan, plan.harness, own)
    assert isinstance(plan.harness, StepsHarness)
    cases = [
        [
            (
                textwrap.dedent(step.code).strip(),
                *(step.is_expression, step.gives_value, step.gives_text, step.may_raise),
            )
            for step in case
        ]
        for case in plan.harness.cases
    ]
    code = "\n".join(step[0] for case in cases for step in case)
    own |= _as_imported(plan, code, {*own, *plan.supplied})
    # The first file is loaded under its own name, if it has one that can be imported.
    modules = list({path: name for name, path in own.items()}.values())
    settings = {"runner": "steps", "own": list(own), "modules": modules}
    return Staging(own, {".grader/steps": repr(cases)}, settings)


def framework_packages(plan: BuildPlan) -> tuple[str, ...]:
    uses_pytest = isinstance(plan.harness, TestsHarness) and plan.harness.framework == "pytest"
    return ("pytest",) if uses_pytest else ()


def _top_name(name: str) -> str:
    return PurePosixPath(name).parts[0].partition(".")[0]


def _tests(plan: BuildPlan, harness: TestsHarness, own: dict[str, str]) -> Staging:
    text, file = harness.file.data.decode(), PurePosixPath(harness.file.path)
    # Within a supplied folder, it finds that folder's other files as it does for its author.
    places = (name for name in plan.supplied if f"/{file}".endswith(f"/{name}"))
    name = f"{file.stem.replace('.', '_')}.py"
    below = f"{file.parent.name or 'tests'}/{name}" if _LOOKS_UP.search(text) else name
    place = PurePosixPath(max(places, key=len, default=below))
    own.pop(str(place), None)
    texts = {str(place.parent / f.path): f.data.decode() for f in harness.companions}
    texts = {name: companion for name, companion in texts.items() if name not in own}
    if package := file.parent.name if place.parent.name == "" else "":
        # As in `from tests.helpers import make`.
        texts |= {f"{package}/{n}": t for n, t in texts.items() if f"{package}." in text}
        texts.pop(f"{package}/conftest.py", None)
    own |= _as_imported(plan, "\n".join([text, *texts.values()]), {*own, *texts, *plan.supplied})
    first = next(iter(plan.sources))
    settings = {
        "runner": f"with_{harness.framework}",
        "own": list(own),
        "file": str(place),
        # Its name may be one that Python has a module for.
        "first": [_stem(name) for name, path in own.items() if path == first and "/" not in name],
        "has_plugins": bool(plan.settings.packages),
        "unused_plugins": _unused_plugins(plan, [text, *texts.values()]),
    }
    return Staging(own, {**texts, str(place): text}, settings)


def _as_imported(plan: BuildPlan, code: str, taken: set[str]) -> dict[str, str]:
    """Further names for the student's files, so that the instructor's imports find them."""
    modules = {m for m in imported_modules(code) if m.partition(".")[0] not in _RESERVED}
    packages = {module.partition(".")[0] for module in modules}
    paths = [PurePosixPath(path) for path in plan.sources]
    packages |= {path.parent.name for path in paths if path.name == "__init__.py"}
    # A folder is often named after the one module in it.
    packages -= {*map(_stem, taken), *sys.stdlib_module_names, *_RESERVED}
    found = {}
    for path in paths:
        tops = [depth for depth, folder in enumerate(path.parent.parts) if folder in packages]
        if tops:
            name = PurePosixPath(plan.name_of(str(path))).name
            found["/".join([*path.parent.parts[tops[0] :], name])] = str(path)
    for module in sorted(modules):
        # The tests ask for jar or src.jar, and the student's file is "Jar (1).py".
        *folders, stem = module.split(".")
        meant = [path for path in plan.sources if plain_stem(plan.name_of(path)) == stem.lower()]
        is_library = bool(folders) and folders[0] in sys.stdlib_module_names
        is_placed = not folders and any(_stem(name) == stem for name in taken)
        if meant and not (is_library or is_placed or f"{stem}/__init__.py" in found):
            found.setdefault("/".join([*folders, f"{stem}.py"]), meant[0])
    return {name: path for name, path in found.items() if name not in taken}


def imported_modules(code: str) -> list[str]:
    """The whole name of each module that is imported, or that names are imported from."""
    found = re.findall(r"^[ \t]*(?:from +\.?([\w.]+)|import +([\w., ]+))", code, re.MULTILINE)
    lists = (re.sub(r" as \w+", "", source or names) for source, names in found)
    return [module for names in lists for module in re.findall(r"\w[\w.]*", names)]


def _unused_plugins(plan: BuildPlan, texts: Sequence[str]) -> list[str]:
    code = "".join([*texts, *plan.supplied_texts((".py",)).values()])
    # A package may hold a plugin that needs one of them.
    return [
        name
        for name, words in _PLUGINS.items()
        if not (words and plan.settings.packages) and not any(word in code for word in words)
    ]


def _stem(name: str) -> str:
    return PurePosixPath(name).stem
