"""Files of tests for pytest and unittest. runtime/with_*.py run them."""

import ast
import importlib.metadata
import platform
import re
import sys
import warnings
from collections.abc import Iterator, Sequence

from grader.languages.base import BuildPlan
from grader.languages.python.build import find
from grader.languages.python.harness import imported_modules
from grader.languages.python.libraries import PythonImporting
from grader.languages.units import Declared, Framework, Tests
from grader.model import Limits
from grader.sandbox import Sandbox

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_MAKES_TESTS = re.compile(
    r"^[ \t]*setattr\(|\b(?:globals|locals)\(\)|\bload_tests\b|\bparameterized\b|\bddt\b|"
    r"metaclass|^from \S*test\S* import \*|^from (?!unittest)\S+ import .*\b[Tt]est|^[Tt]est\w* *=",
    re.MULTILINE,
)
_NEEDS_PYTEST = re.compile(
    r"^[ \t]*(?:import|from) +pytest\b|^(?:async +)?def +test|^[ \t]+assert\b", re.MULTILINE
)


class PythonTests(PythonImporting, Tests):
    frameworks = (
        Framework("pytest", "pytest", "Install it: pip install pytest", runs_together=True),
        Framework("unittest", "unittest", "It is a part of Python.", runs_together=True),
    )

    def framework_of(self, text: str) -> str | None:
        # pytest runs unittest's classes too, and only it can show the values in a plain assert.
        if _NEEDS_PYTEST.search(text):
            return "pytest"
        if re.search(r"\bunittest\b", text) and "TestCase" in text:
            return "unittest"
        return "pytest" if re.search(r"\bdef +test", text) else None

    def declared(self, text: str) -> Sequence[Declared]:
        return list(_declared(_parse(text).body, ()))

    def may_declare_more(self, text: str) -> bool:
        classes = [node for node in ast.walk(_parse(text)) if isinstance(node, ast.ClassDef)]
        bases = {ast.unparse(base) for own in classes for base in own.bases}
        foreign = bases - {own.name for own in classes}
        inherits = any("Test" in base and not base.endswith("TestCase") for base in foreign)
        return inherits or bool(_MAKES_TESTS.search(text))

    def without(self, text: str, tests: Sequence[Declared]) -> str:
        written, lines = text.split("\n"), super().without(text, tests).split("\n")
        for test in tests:
            # Its class may have nothing else in it.
            first = written[test.first_line - 1]
            lines[test.first_line - 1] = f"{first[: len(first) - len(first.lstrip())]}pass"
        return "\n".join(lines)

    def companions(self, name: str, text: str) -> Sequence[str]:
        libraries = {*sys.stdlib_module_names, "pytest", "gradescope_utils"}
        own = (name for name in imported_modules(text) if name.partition(".")[0] not in libraries)
        return ["conftest.py", *(f"{module.rpartition('.')[2]}.py" for module in own)]

    def is_framework_file(self, name: str) -> bool:
        return name == "conftest.py"

    def installed(self, framework: str) -> str | None:
        if framework == "unittest":
            return f"unittest {platform.python_version()}"
        try:
            return f"pytest {importlib.metadata.version('pytest')}"
        except importlib.metadata.PackageNotFoundError:
            return None

    def prepare(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> None:
        find(self.language, sandbox).warm_up(plan, sandbox)


PART = PythonTests


def _parse(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text)
        except ValueError as error:
            raise SyntaxError(str(error), ("", 1, 1, "")) from None


def _statements(body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If | ast.Try | ast.With):
            inner = [part for part in ast.iter_child_nodes(statement) if isinstance(part, ast.stmt)]
            yield from _statements(inner)
        else:
            yield statement


def _declared(body: Sequence[ast.stmt], scope: tuple[str, ...]) -> Iterator[Declared]:
    members: dict[str, list[ast.stmt]] = {}
    for statement in _statements(body):
        if isinstance(statement, _Function) and statement.name.startswith("test"):
            yield _test(statement, scope)
        elif isinstance(statement, ast.ClassDef):
            inherited = [m for base in statement.bases for m in members.get(ast.unparse(base), ())]
            members[statement.name] = [*inherited, *statement.body]
            if statement.name.startswith("Test") or statement.bases:
                yield from _declared(members[statement.name], (*scope, statement.name))


def _test(function: _Function, scope: tuple[str, ...]) -> Declared:
    first = min(node.lineno for node in (function, *function.decorator_list))
    aliases = (function.name, ".".join((*scope, function.name)), *scope)
    takes = {parameter.arg for parameter in function.args.args} - {"self"}
    name = "::".join((*scope, function.name))
    return Declared(name, aliases, first, function.end_lineno or first, has_variants=bool(takes))
