"""Files of unit tests, with any weights and visibility that gradescope-utils gives them."""

import posixpath
import re
from collections.abc import Sequence

from grader.authoring.importing.material import Material
from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.paths import plain_stem, suffix_of
from grader.languages.units import Declared

_WEIGHT = re.compile(r"@(?:\w+\.)*(?:weight|partial_credit)\(\s*(\d*\.?\d+)\s*\)")
_VISIBILITY = re.compile(r"""@(?:\w+\.)*visibility\(\s*["'](\w+)""")
_DOCSTRING = re.compile(r''':\s*\n\s*(?:"""|\'\'\')\s*([^\n]+?)\s*(?:"""|\'\'\'|\n)''')
_HELPER = re.compile(r"test|helper|util|fixture|support|common")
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
                material.language = language.name
                for path, tests in files.items():
                    _take_file(material, path, tests)
                _take_neighbours(material, list(files), language)
                return


def _declared(material: Material, path: str, language: Language) -> Sequence[Declared]:
    if suffix_of(path) not in language.suffixes or language.tests.is_framework_file(
        posixpath.basename(path)
    ):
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


def _take_neighbours(material: Material, files: Sequence[str], language: Language) -> None:
    """What the tests use: their helpers, their data, and perhaps the solution."""
    texts = {path: material.text(path) for path in files}
    wanted = {
        plain_stem(name)
        for path, text in texts.items()
        for name in language.tests.companions(posixpath.basename(path), text)
    }
    code = "\n".join(texts.values())
    sources = (*language.suffixes, *language.header_suffixes)
    solution: list[str] = []
    data: list[str] = []
    for path in sorted(set(material.paths) - material.used):
        name = posixpath.basename(path)
        if suffix_of(path) not in sources:
            data += [material.copy(path)] if "." in name and name in code else []
        elif plain_stem(path) in wanted or re.search(
            rf"\b{re.escape(name.partition('.')[0])}[.(]", code
        ):
            if language.tests.is_framework_file(name) or _HELPER.search(plain_stem(path)):
                material.copy(path)
            elif name not in map(posixpath.basename, solution):
                solution.append(path)
    if data:
        material.keys["supplied"] = data
    if solution:
        material.take_solution(solution)
        material.keys["submit"] = [posixpath.basename(path) for path in solution]
        material.remarks.append(
            "The files that the tests use were taken as the model solution, and students must hand "
            "in their own. If one is yours to give them, move it from 'submit' to 'supplied'."
        )
