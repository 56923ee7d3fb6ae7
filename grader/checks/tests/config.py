"""The settings of tests checks."""

import functools
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.base import Part, SpecContext
from grader.checks.cases import PARTIAL_CREDIT
from grader.checks.tests.selecting import Catalogue
from grader.languages.paths import is_named_as_test
from grader.languages.units import Declared, Framework, Tests, TestsHarness
from grader.model import SourceFile
from grader.text import did_you_mean, listed, shorten
from grader.yamlfile import Node

_HELPER = re.compile(r"helper|util|fixture|support|common")
FRAMEWORK = {
    "type": "string",
    "enum": ["pytest", "unittest", "junit", "doctest", "catch2", "googletest"],
    "description": "Default: the one that the file is written for.",
}
SCHEMA = {
    "properties": {
        "file": {"type": "string", "description": "A file of unit tests."},
        "framework": FRAMEWORK,
        "select": {
            "type": ["array", "string"],
            "items": {"type": "string"},
            "minItems": 1,
            "description": "Patterns for the names of the tests to run. Default: all.",
        },
        "partial_credit": PARTIAL_CREDIT,
    },
    "required": ["file"],
}


@dataclass(frozen=True)
class Config:
    harness: TestsHarness
    framework: Framework
    # A regular expression for the name, or an alias, of each test that counts.
    pattern: str
    # Those of them that the file's text shows.
    declared: tuple[Declared, ...]
    partial_credit: float
    # What the tests import that is the assignment's to provide.
    libraries: tuple[str, ...] = ()


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    tests, path = spec.language.tests, _path(check["file"])
    text = spec.read_text(check["file"])
    try:
        catalogue, is_complete = _read(tests, text)
    except SyntaxError as error:
        raise check["file"].error(f"{path}, line {error.lineno or 1}: {error.msg}.") from None
    framework = framework_named(check, spec) or _framework_of(check, text, spec)
    if is_complete:
        _require_matches(check, catalogue)
        if not check.get("hidden"):
            text = tests.without(text, _only_hidden(path, catalogue, spec))
    harness = TestsHarness(
        framework.name, SourceFile(path, text.encode()), _companions(check["file"], text, spec)
    )
    pattern, chosen = catalogue.pattern(_written(check)), catalogue.meant_by(_written(check))
    code = "\n".join([text, *(file.data.decode() for file in harness.companions)])
    libraries = tests.libraries(code, spec.root.get("submit", ()))
    config = Config(harness, framework, pattern, chosen, check.get("partial_credit", 0), libraries)
    called = tuple(set(re.findall(r"\b[A-Za-z]\w{2,}(?=\()", text)))
    return [Part(config, landmarks=called, student_files=_asked_of_student(harness, spec))]


def _asked_of_student(harness: TestsHarness, spec: SpecContext) -> tuple[str, ...]:
    """The files that the tests bring in and the instructor does not provide."""
    tests, file = spec.language.tests, harness.file
    wanted = map(posixpath.basename, tests.companions(file.path, file.data.decode()))
    given = {posixpath.basename(companion.path) for companion in harness.companions}
    return tuple(name for name in wanted if name not in given and not tests.is_framework_file(name))


def framework_named(check: Node, spec: SpecContext) -> Framework | None:
    known = {framework.name: framework for framework in spec.language.tests.frameworks}
    if "framework" in check and check.get("framework") not in known:
        title = spec.language.title
        said = f"the frameworks for {title} are {listed(known)}."
        if check.get("framework") == "doctest":
            said += " 'doctest' is the C++ one; write >>> examples as a steps check, with 'shows'."
        raise check["framework"].error(said)
    return known.get(check.get("framework"))


def _framework_of(check: Node, text: str, spec: SpecContext) -> Framework:
    tests = spec.language.tests
    texts = [text, *(f.data.decode() for f in _companions(check["file"], text, spec))]
    name = next(filter(None, map(tests.framework_of, texts)), None)
    for framework in tests.frameworks:
        if framework.name == name:
            return framework
    names = listed((framework.name for framework in tests.frameworks), "or")
    raise check["file"].error(
        f"{check.get('file')} does not seem to hold {spec.language.title} tests for {names}. "
        "If it does, say which with 'framework'."
    )


def _path(file: Node) -> str:
    return posixpath.normpath(str(file.value).replace("\\", "/"))


def _selectors(check: Node) -> list[Node]:
    """Each pattern, less any file name before it, as pytest writes one."""
    nodes = [check["select"]] if isinstance(check.get("select"), str) else check.each("select")
    start = f"{posixpath.basename(_path(check['file']))}::"
    return [replace(node, value=node.value.rpartition(start)[2]) for node in nodes]


def _written(check: Node) -> tuple[str, ...]:
    return tuple(node.value for node in _selectors(check))


@functools.lru_cache(maxsize=8)
def _read(tests: Tests, text: str) -> tuple[Catalogue, bool]:
    """A file's tests, and whether those are all. Every check of the file asks."""
    return Catalogue(tests.declared(text)), not tests.may_declare_more(text)


def _require_matches(check: Node, catalogue: Catalogue) -> None:
    file, declared = check.get("file"), catalogue.declared
    if not declared:
        raise check["file"].error(f"there is no test in {file}.")
    for node in _selectors(check):
        if not catalogue.meant_by([node.value]):
            names = [name for test in declared for name in (test.name, *test.aliases)]
            every = shorten(listed(test.name for test in declared), 400)
            advice = did_you_mean(node.value, names) or f" Its tests are {every}."
            raise node.error(f"no test in {file} matches '{node.value}'.{advice}")


def _only_hidden(path: str, catalogue: Catalogue, spec: SpecContext) -> list[Declared]:
    """The tests of this file that hidden checks run, and no visible one could."""
    owners = [
        check
        for check in spec.root.each("checks")
        if check.get("kind") == "tests" and _path(check["file"]) == path
    ]
    secret = [t for c in owners if c.get("hidden") for t in catalogue.meant_by(_written(c))]
    visible = (check for check in owners if secret and not check.get("hidden"))
    # A test that is inherited is declared more than once, at the same lines.
    shown = {test.first_line for check in visible for test in catalogue.meant_by(_written(check))}
    return [test for test in secret if test.first_line not in shown]


def _companions(file: Node, text: str, spec: SpecContext) -> tuple[SourceFile, ...]:
    tests, folder = spec.language.tests, posixpath.dirname(_path(file))
    found: dict[str, str] = {}
    pending = [(posixpath.basename(_path(file)), text)]
    # In some courses the student's own file is called helpers.
    stems = {
        _stem(name) for name in tests.companions(*pending[0]) if not tests.is_framework_file(name)
    }
    stems -= set(spec.root.get("packages", ()))
    tests_another = any(not (_HELPER.match(stem) or is_named_as_test(stem)) for stem in stems)
    for owner, owner_text in pending:
        for wanted in tests.companions(posixpath.basename(owner), owner_text):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(owner), wanted))
            place = replace(file, value=posixpath.normpath(posixpath.join(folder, name)))
            if name in found or place.value == _path(file):
                continue
            if _is_for_tests(place.value, folder, tests_another, spec) and spec.exists(place):
                found[name] = spec.read_text(place)
                pending.append((name, found[name]))
    return tuple(SourceFile(name, own.encode()) for name, own in found.items())


def _is_for_tests(path: str, folder: str, tests_another: bool, spec: SpecContext) -> bool:
    """A solution may lie beside its tests, and must never stand in for a student's work."""
    if spec.language.tests.is_framework_file(posixpath.basename(path)):
        return True
    root = spec.root
    answers = [_path(root[key]) for key in ("solution", "starter", "model") if key in root]
    stems = {_stem(name) for name in (*answers, *root.get("submit", ()))}
    if _stem(path) in stems or any(f"{path}/".startswith(f"{answer}/") for answer in answers):
        return False
    is_named_so = is_named_as_test(_stem(path)) or (tests_another and _HELPER.match(_stem(path)))
    is_inside = not posixpath.relpath(path, folder or ".").startswith("..")
    return is_inside and bool("submit" in root or is_named_so)


def _stem(path: str) -> str:
    return posixpath.basename(path).lower().partition(".")[0]
