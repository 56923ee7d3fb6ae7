"""Runs a file of tests with unittest."""

from __future__ import annotations

import importlib
import os
import sys
import unittest
from collections.abc import Callable, Iterator

from .answering import Answers
from .importing import StudentModules, missing_from
from .testing import Reporter, make_way

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from .supervisor import Work


def load(settings: dict[str, Any], own: StudentModules, serve: Callable[[Work], NoReturn]) -> None:
    make_way(settings, own)
    folder = settings["file"].rpartition("/")[0]
    sys.path.insert(1, os.path.abspath(folder))  # noqa: PTH100
    module = importlib.import_module(settings["file"].removesuffix(".py").replace("/", "."))
    found = list(_flattened(unittest.defaultTestLoader.loadTestsFromModule(module)))

    def work(request: list[Any], answers: Answers) -> None:
        reporter = Reporter(settings, own, answers)
        tests = [test for test in found if not reporter.is_students(_method(test))]
        chosen = reporter.chosen(request, list(map(_name, tests)))
        result = _Result(reporter)
        _Suite(map(tests.__getitem__, reporter.in_time(chosen)), result).run(result)

    serve(work)


def _flattened(suite: Any) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from _flattened(test) if isinstance(test, unittest.TestSuite) else [test]


def _method(test: unittest.TestCase) -> Any:
    return getattr(test, test._testMethodName, None)


def _name(test: unittest.TestCase) -> str:
    scope, _, method = test.id().rpartition(".")
    return f"{scope.rpartition('.')[2]}::{method}"


class _Suite(unittest.TestSuite):
    """Takes its tests one at a time, so that a class's set-up counts as its first test's."""

    _cleanup = False

    def __init__(self, tests: Iterator[unittest.TestCase], result: _Result) -> None:
        super().__init__()
        self._pending = tests
        self._result = result

    def __iter__(self) -> Iterator[unittest.TestCase]:
        for test in self._pending:
            self._result.reporter.start(_name(test))
            if said := missing_from(_method(test)):
                self._result.reporter.tell(_name(test), "failed", said)
            else:
                yield test
                self._result.finish(test)


class _Result(unittest.TestResult):
    def __init__(self, reporter: Reporter) -> None:
        super().__init__()
        self.reporter = reporter
        self._ran: set[int] = set()
        # What setUpClass or setUpModule raised, or why it skipped.
        self._set_up: BaseException | str = ""

    def finish(self, test: unittest.TestCase) -> None:
        if id(test) in self._ran:
            return
        if isinstance(self._set_up, str):
            self.reporter.tell(_name(test), "skipped", self._set_up)
        else:
            self.reporter.failed(_name(test), self._set_up, False)

    def startTest(self, test: unittest.TestCase) -> None:
        self._ran.add(id(test))

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.reporter.tell(_name(test), "passed")

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addSuccess(test)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.reporter.tell(_name(test), "failed", "It is meant to fail, and did not.")

    def addSkip(self, test: Any, reason: str) -> None:
        if not isinstance(test, unittest.TestCase):
            self._set_up = reason
            return
        self._ran.add(id(test))
        self.reporter.tell(_name(getattr(test, "test_case", test)), "skipped", reason)

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.reporter.failed(_name(test), err[1], True)

    def addError(self, test: Any, err: Any) -> None:
        if isinstance(test, unittest.TestCase):
            self.reporter.failed(_name(test), err[1], False)
        else:
            self._set_up = err[1]

    def addSubTest(self, test: unittest.TestCase, subtest: Any, err: Any) -> None:
        if err:
            about = f"In the case {subtest.id().removeprefix(test.id()).strip()}:\n"
            self.reporter.failed(_name(test), err[1], isinstance(err[1], AssertionError), about)
