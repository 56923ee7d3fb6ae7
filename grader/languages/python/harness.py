"""The files and settings with which the supervisor runs steps or unit tests."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from grader.languages.base import BuildPlan
from grader.languages.paths import plain_stem
from grader.languages.python.programs import imported_names
from grader.languages.units import StepsHarness, TestsHarness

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
    place = PurePosixPath(max(places, key=len, default=f"{file.stem.replace('.', '_')}.py"))
    own.pop(str(place), None)
    texts = {str(place.parent / f.path): f.data.decode() for f in harness.companions}
    texts = {name: companion for name, companion in texts.items() if name not in own}
    if package := file.parent.name if place.parent.name == "" else "":
        # As in `from tests.helpers import make`.
        texts |= {f"{package}/{n}": t for n, t in texts.items() if f"{package}." in text}
        texts.pop(f"{package}/conftest.py", None)
    taken = {*own, *texts, *plan.supplied}
    first = next(iter(plan.sources))
    for module in sorted(imported_names(text) - _RESERVED):
        # The tests ask for jar, and the student's file is "Jar (1).py".
        meant = [path for path in plan.sources if plain_stem(plan.name_of(path)) == module.lower()]
        is_placed = any(_stem(name) == module for name in taken)
        if meant and not is_placed:
            own[f"{module}.py"] = meant[0]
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
