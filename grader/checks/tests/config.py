"""The settings of tests checks."""

import functools
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.base import Part, SpecContext
from grader.checks.cases import PARTIAL_CREDIT
from grader.checks.tests.selecting import either, fits, is_variant, pattern_of
from grader.languages.units import Declared, Framework, TestsHarness
from grader.model import SourceFile
from grader.text import did_you_mean, listed, shorten
from grader.yamlfile import Node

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


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    tests, path = spec.language.tests, _path(check["file"])
    text = spec.read_text(check["file"])
    try:
        declared = tests.declared(text)
    except SyntaxError as error:
        raise check["file"].error(f"{path}, line {error.lineno}: {error.msg}.") from None
    framework = framework_named(check, spec) or _framework_of(check, text, spec)
    pattern = _pattern(check, declared)
    if not tests.may_declare_more(text):
        _require_matches(check, declared)
        if not check.get("hidden"):
            text = tests.without(text, _only_hidden(path, declared, spec))
    harness = TestsHarness(
        framework.name, SourceFile(path, text.encode()), _companions(check["file"], text, spec)
    )
    chosen = tuple(test for test in declared if _may_select(check, test, declared))
    config = Config(harness, framework, pattern, chosen, check.get("partial_credit", 0))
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
        raise check["framework"].error(f"the frameworks for {title} are {listed(known)}.")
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
    name = re.escape(posixpath.basename(_path(check["file"])))
    return [replace(node, value=re.sub(rf"^(?:.*/)?{name}::", "", node.value)) for node in nodes]


def _pattern(check: Node, declared: Sequence[Declared]) -> str:
    return either([pattern_of(node.value, declared) for node in _selectors(check)])


def _means(written: str, test: Declared, declared: Sequence[Declared]) -> bool:
    return fits(pattern_of(written, declared), test.name, test.aliases) or is_variant(written, test)


def _may_select(check: Node, test: Declared, declared: Sequence[Declared]) -> bool:
    """A pattern that fits some test as it is declared is not taken for another's variant."""
    for node in _selectors(check):
        pattern = _known_pattern(node.value, tuple(declared))
        if fits(pattern, test.name, test.aliases) if pattern else is_variant(node.value, test):
            return True
    return "select" not in check


@functools.lru_cache(maxsize=1024)
def _known_pattern(written: str, declared: tuple[Declared, ...]) -> str | None:
    pattern = pattern_of(written, declared)
    return pattern if any(fits(pattern, test.name, test.aliases) for test in declared) else None


def _require_matches(check: Node, declared: Sequence[Declared]) -> None:
    file = check.get("file")
    if not declared:
        raise check["file"].error(f"there is no test in {file}.")
    for node in _selectors(check):
        if not any(_means(node.value, test, declared) for test in declared):
            names = [name for test in declared for name in (test.name, *test.aliases)]
            every = shorten(listed(test.name for test in declared), 400)
            advice = did_you_mean(node.value, names) or f" Its tests are {every}."
            raise node.error(f"no test in {file} matches '{node.value}'.{advice}")


def _only_hidden(path: str, declared: Sequence[Declared], spec: SpecContext) -> list[Declared]:
    """The tests of this file that hidden checks run, and no visible one could."""
    owners = [
        check
        for check in spec.root.each("checks")
        if check.get("kind") == "tests" and _path(check["file"]) == path
    ]
    hidden = [check for check in owners if check.get("hidden")]
    visible = [check for check in owners if not check.get("hidden")]
    secret = [test for test in declared if any(_may_select(c, test, declared) for c in hidden)]
    # A test that is inherited is declared more than once, at the same lines.
    shown = {t.first_line for t in declared if any(_may_select(c, t, declared) for c in visible)}
    return [test for test in secret if test.first_line not in shown]


def _companions(file: Node, text: str, spec: SpecContext) -> tuple[SourceFile, ...]:
    tests, folder = spec.language.tests, posixpath.dirname(_path(file))
    found: dict[str, str] = {}
    pending = [(posixpath.basename(_path(file)), text)]
    for owner, owner_text in pending:
        for wanted in tests.companions(posixpath.basename(owner), owner_text):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(owner), wanted))
            place = replace(file, value=posixpath.normpath(posixpath.join(folder, name)))
            if name in found or place.value == _path(file):
                continue
            if _is_for_tests(place.value, folder, spec) and spec.exists(place):
                found[name] = spec.read_text(place)
                pending.append((name, found[name]))
    return tuple(SourceFile(name, own.encode()) for name, own in found.items())


def _is_for_tests(path: str, folder: str, spec: SpecContext) -> bool:
    """A solution may lie beside its tests, and must never stand in for a student's work."""
    if spec.language.tests.is_framework_file(posixpath.basename(path)):
        return True
    root = spec.root
    answers = [_path(root[key]) for key in ("solution", "starter", "model") if key in root]
    stems = {_stem(name) for name in (*answers, *root.get("submit", ()))}
    if _stem(path) in stems or any(f"{path}/".startswith(f"{answer}/") for answer in answers):
        return False
    is_named_so = re.search(r"test|helper|util|fixture|support|common", _stem(path))
    is_inside = not posixpath.relpath(path, folder or ".").startswith("..")
    return is_inside and bool("submit" in root or is_named_so)


def _stem(path: str) -> str:
    return posixpath.basename(path).lower().partition(".")[0]
