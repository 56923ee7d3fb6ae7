"""A language is one package and one row, and so is a kind of check."""

import ast
import re

import pytest

from grader.checks import KINDS, find_kind
from grader.languages import LANGUAGES
from tests.support import ROOT

PACKAGE = ROOT / "grader"


def modules_outside(folder, names, packages):
    """Less those that neither quote a name nor spell a package's own, which need no parsing."""
    words = [*(f'"{name}"' for name in names), *(own.rpartition(".")[2] for own in packages)]
    paths = (path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / folder))
    texts = {path.relative_to(ROOT): path.read_text() for path in paths}
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)")
    return {path: ast.parse(text) for path, text in texts.items() if mention.search(text)}


def names_tested(tree, subject):
    """Each string that something called `subject` is compared with, or that keys a table."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            strings = list(strings_in(node.left, *node.comparators))
            yield from strings if strings and subject in ast.unparse(node) else ()
        elif isinstance(node, ast.Match) and subject in ast.unparse(node.subject):
            yield from strings_in(*(part for case in node.cases for part in ast.walk(case.pattern)))
        elif isinstance(node, ast.Dict) and subject == "language":
            keys = set(strings_in(*node.keys))
            yield from keys if len(keys & set(LANGUAGES)) > 1 else ()


def strings_in(*nodes):
    for node in nodes:
        if isinstance(node, ast.Constant):
            yield node.value
        elif isinstance(node, ast.Tuple | ast.Set | ast.List):
            yield from strings_in(*node.elts)


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}." for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (f"{alias.name}." for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "subject", "names", "packages"),
    [
        ("languages", "language", set(LANGUAGES), {own.package for own in LANGUAGES.values()}),
        ("checks", "kind", set(KINDS), {find_kind(name).package for name in KINDS}),
    ],
    ids=["languages", "kinds"],
)
def test_no_code_outside_knows_one_by_name(folder, subject, names, packages):
    found = {}
    for path, tree in modules_outside(folder, names, packages).items():
        own = tuple(f"{package}." for package in packages)
        known = names.intersection(names_tested(tree, subject))
        known |= {name for name in imports_of(tree) if name.startswith(own)}
        found |= {str(path): known} if known else {}
    assert found == {}


def test_the_search_would_find_such_code():
    tree = ast.parse("if language == 'c' or check.kind in ('io', 'tests'): pass")
    assert {"c", "io"} <= set(names_tested(tree, "language")) | set(names_tested(tree, "kind"))
