"""What files of unit tests use: their helpers, their data, packages, and perhaps the solution."""

import importlib.metadata
import posixpath
import re
from collections.abc import Mapping, Sequence

from grader.authoring.importing.material import Material
from grader.languages.base import Language
from grader.languages.paths import distance, is_named_as_test, plain_stem, suffix_of
from grader.text import listed

_HELPER = re.compile(r"(?<![a-z])(?:helper|util|fixture|support|common)")
_ANSWERS = re.compile(r"solution|soln|answer|reference|model", re.IGNORECASE)
_STUBS = re.compile(r"start|skeleton|stub|template|handout|student", re.IGNORECASE)
# The grader stands in for it.
_PROVIDED = {"gradescope_utils"}


def take(material: Material, tests: Sequence[str], language: Language) -> None:
    texts, absent = _reached(material, tests, language)
    if "packages" in language.features:
        absent -= _take_packages(material, texts, absent, language)
    used = [path for path in texts if path not in tests]
    own = [path for path in used if not _is_for_tests(path, language)]
    solution = [path for path in own if not _HELPER.search(plain_stem(path))]
    if not solution and not absent:
        # The tests test something, even if it is named helpers.c.
        solution = own
    for path in (path for path in used if path not in solution):
        _take_helper(material, path, tests)
    _take_data(material, "\n".join(texts.values()), language)
    if solution:
        material.take_solution(solution)
        names = material.keys["submit"] = sorted(map(posixpath.basename, solution))
        material.remarks.append(
            f"Students must hand in {listed(names)}. If one is yours to give them, move it from "
            "'submit' to 'supplied'."
        )


def _reached(
    material: Material, tests: Sequence[str], language: Language
) -> tuple[dict[str, str], set[str]]:
    """The text of each source that the tests lead to, and the stems that lead to none."""
    suffixes = (*language.suffixes, *language.header_suffixes)
    versions: dict[str, list[str]] = {}
    for path in material.paths:
        if suffix_of(path) in suffixes and path not in tests:
            versions.setdefault(posixpath.basename(path), []).append(path)
    texts = {path: material.text(path) for path in tests}
    pending, absent = list(tests), set[str]()
    present = set(map(plain_stem, material.paths))
    for path in pending:
        wanted = language.tests.companions(posixpath.basename(path), texts[path])
        stems = set(map(plain_stem, wanted))
        absent |= {plain_stem(n) for n in wanted if not language.tests.is_framework_file(n)}
        is_framework = language.tests.is_framework_file(posixpath.basename(path))
        # Java names no file, only its class.
        called = set() if is_framework else set(re.findall(r"\b([A-Z]\w*)[.(]", texts[path]))
        for name in [n for n in versions if plain_stem(n) in stems or n.split(".")[0] in called]:
            best = min(versions.pop(name), key=lambda other: _rank(other, path))
            texts[best] = material.text(best)
            pending.append(best)
    return texts, absent - present - _PROVIDED


def _rank(path: str, user: str) -> tuple[bool, bool, int]:
    """Of files with one name, a solution comes before a starter."""
    folder = posixpath.dirname(path)
    return not _ANSWERS.search(folder), bool(_STUBS.search(folder)), distance(path, user)


def _is_for_tests(path: str, language: Language) -> bool:
    name = posixpath.basename(path)
    return language.tests.is_framework_file(name) or is_named_as_test(name)


def _take_packages(
    material: Material, texts: Mapping[str, str], absent: set[str], language: Language
) -> set[str]:
    """Returns the absent names that installed packages account for."""
    imports = re.findall(r"(?m)^[ \t]*(?:from|import) +(\w+)([\w.]*)", "\n".join(texts.values()))
    own = {part for path in material.paths for part in path.split("/")}
    own |= set(map(plain_stem, material.paths))
    installed = {top for top, _ in imports} & {*importlib.metadata.packages_distributions()} - own
    frameworks = {framework.name for framework in language.tests.frameworks}
    if packages := sorted(installed - frameworks - _PROVIDED):
        material.keys["packages"] = packages
    known = installed | _PROVIDED
    return absent & {
        (top + rest).rpartition(".")[2].lower() for top, rest in imports if top in known
    }


def _take_helper(material: Material, path: str, tests: Sequence[str]) -> None:
    """A check looks for helpers only in its file's own folder, and below."""
    for folder in {posixpath.dirname(test) for test in tests}:
        is_inside = not folder or path.startswith(f"{folder}/")
        beside = posixpath.join(folder, posixpath.basename(path))
        material.copy(path, inside=path if is_inside or beside in material.paths else beside)


def _take_data(material: Material, code: str, language: Language) -> None:
    """A file that the code names is supplied, in its folder if the code names that too."""
    strings = re.findall(r""""([^"\n]*)"|'([^'\n]*)'""", code)
    named = {part for pair in strings for part in re.split(r"[/\\]", "".join(pair))}
    supplied = []
    for path in sorted(set(material.paths) - material.used):
        parts = path.split("/")
        if suffix_of(path) in (*language.suffixes, *language.header_suffixes):
            continue
        if depth := next((n for n, part in enumerate(parts, 1) if part in named), 0):
            supplied.append(material.copy(path).rsplit("/", len(parts) - depth)[0])
    if supplied:
        material.keys["supplied"] = list(dict.fromkeys(supplied))
