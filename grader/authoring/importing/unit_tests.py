"""Files of unit tests, with any weights and visibility that gradescope-utils gives them."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence

from grader.authoring.importing import neighbours
from grader.authoring.importing.material import Material
from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.paths import is_named_as_test, plain_stem, suffix_of
from grader.languages.units import Declared
from grader.text import listed

_WEIGHT = re.compile(r"@(?:\w+\.)*(?:weight|partial_credit)\(\s*(\d*\.?\d+)\s*\)")
_VISIBILITY = re.compile(r"""@(?:\w+\.)*visibility\(\s*["'](\w+)""")
_DOCSTRING = re.compile(r''':\s*\n\s*(?:"""|\'\'\')\s*([^\n]+?)\s*(?:"""|\'\'\'|\n)''')
_GUARD = re.compile(r"\s*#\s*if(?:def\s+|\s+defined\W+)([A-Z]\w*)[\s)]*(?://.*)?")
_LOST_DECORATORS = {
    "leaderboard": "leaderboards",
    "partial_credit": "scores that a test sets itself. Such a test earns all or nothing",
    "hide_errors": "@hide_errors. Make such a check hidden",
}


def take(material: Material) -> None:
    for language in LANGUAGES.values():
        if material.language in (None, language.name) and "tests" in language.features:
            found = {path: _declared(material, path, language) for path in material.paths}
            if files := {path: tests for path, tests in found.items() if tests}:
                tested = language if material.language else _tested(material, files, language)
                material.language = tested.name
                for path, tests in files.items():
                    _take_file(material, path, tests)
                if "flags" in tested.features:
                    _take_guards(material, files)
                neighbours.take(material, list(files), tested)
                return


def _kin(language: Language) -> list[Language]:
    """The languages that share its frameworks, as C does those of C++."""
    return [other for other in LANGUAGES.values() if other.package == language.package]


def _tested(material: Material, files: Collection[str], language: Language) -> Language:
    others = (path for path in material.paths if path not in files)
    suffixes = {suffix_of(p) for p in others if not is_named_as_test(posixpath.basename(p))}
    return next((own for own in _kin(language) if suffixes & {*own.suffixes}), language)


def _declared(material: Material, path: str, language: Language) -> Sequence[Declared]:
    is_source = any(suffix_of(path) in own.suffixes for own in _kin(language))
    if not is_source or language.tests.is_framework_file(posixpath.basename(path)):
        return ()
    text = material.text(path)
    try:
        return language.tests.declared(text) if language.tests.framework_of(text) else ()
    except SyntaxError as error:
        raise InputError(f"{material.folder / path}:{error.lineno}: {error.msg}.") from None


def _take_file(material: Material, path: str, tests: Sequence[Declared]) -> None:
    file, text = material.copy(path), material.text(path)
    name = re.sub(r"^tests?_?|_?tests?$", "", plain_stem(path)) or "tests"
    if not (_WEIGHT.search(text) or _VISIBILITY.search(text)):
        title = f"The tests in {posixpath.basename(path)} pass"
        material.add_check(
            name, title=title, kind="tests", file=file, points=len(tests), partial_credit=1
        )
        return
    lines = text.split("\n")
    for test in tests:
        own = "\n".join(lines[test.first_line - 1 : test.last_line])
        weight, visibility, about = (p.search(own) for p in (_WEIGHT, _VISIBILITY, _DOCSTRING))
        bare = re.sub(r"^test_?", "", re.split(r"::|\.", test.name)[-1])
        points = float(weight[1]) if weight else 1.0
        material.add_check(
            bare,
            title=about[1] if about else bare.replace("_", " ").capitalize(),
            kind="tests",
            file=file,
            select=[test.name],
            points=int(points) if points.is_integer() else points,
            hidden=bool(visibility and visibility[1] != "visible") or None,
        )
        if not weight:
            material.remarks.append(
                f"{test.name} has no weight that can be read, so it has 1 point."
            )
    if re.search(r"after_(?:due_date|published)", text):
        material.losses.append(
            "when hidden tests are shown. They stay hidden until you release them"
        )
    material.losses += [lost for name, lost in _LOST_DECORATORS.items() if f"@{name}" in text]


def _take_guards(material: Material, files: Mapping[str, Sequence[Declared]]) -> None:
    """Define each macro that switches tests on. Exercism has one round all but the first."""
    macros: list[str] = []
    for path, tests in files.items():
        starts = {test.first_line for test in tests}
        guards: list[str | None] = []
        for number, line in enumerate(material.text(path).split("\n"), 1):
            if re.match(r"\s*#\s*(?:el|endif)", line):
                del guards[-1:]
            if re.match(r"\s*#\s*(?:el|if)", line):
                guard = _GUARD.fullmatch(line)
                guards.append(guard[1] if guard else None)
            if number in starts:
                macros += filter(None, guards)
    if flags := [f"-D{macro}" for macro in dict.fromkeys(macros)]:
        material.keys["build"] = {"flags": flags}
        material.remarks.append(f"Some tests run only with {listed(flags)}, so 'build' has that.")
