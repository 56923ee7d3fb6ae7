"""Runs a file of tests with pytest, which collects them once for all the requests."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, NoReturn

from .answering import Answers
from .importing import StudentModules, missing_from
from .postponing import postponed_imports
from .testing import Reporter, make_way

with postponed_imports():
    import pytest

if TYPE_CHECKING:
    from .supervisor import Work

_SETTINGS = ".grader/pytest.ini"


def load(settings: dict[str, Any], own: StudentModules, serve: Callable[[Work], NoReturn]) -> None:
    make_way(settings, own)
    with io.FileIO(_SETTINGS, "w") as file:
        file.write(b"[pytest]\n")
    if not settings["has_plugins"]:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    arguments = ["-c", _SETTINGS, "--rootdir=.", "--confcutdir=."]
    arguments += ["-qq", "--tb=native", "--color=no", "-o", "verbosity_assertions=0"]
    for name, option in (("capture", "-s"), ("tmpdir", "--basetemp=.grader/tmp")):
        if name not in settings["unused_plugins"]:
            arguments.append(option)
    arguments += [f"-pno:{name}" for name in settings["unused_plugins"]]
    plugin = _Plugin(settings, own, serve)
    # pytest keeps this stream for its own report.
    sys.stdout = io.StringIO()
    pytest.main([*arguments, settings["file"]], [plugin])
    raise plugin.error or RuntimeError("pytest could not start")


class _Plugin:
    def __init__(
        self, settings: dict[str, Any], own: StudentModules, serve: Callable[[Work], NoReturn]
    ) -> None:
        self.error: BaseException | None = None
        self._settings = settings
        self._own = own
        self._serve = serve
        self._stdout = sys.stdout

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, Any]:
        try:
            return (yield)
        except BaseException as error:
            self.error = _cause(error)
            raise

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, Any, Any]:
        sys.stdout = self._stdout
        try:
            return (yield)
        except BaseException as error:
            self.error = self.error or _cause(error)
            raise

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        self.error = self.error or (call.excinfo and _cause(call.excinfo.value))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped and isinstance(report.longrepr, tuple):
            self.error = self.error or RuntimeError(report.longrepr[2])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if not self.error:
            self._items = session.items
            self._serve(self._work)
        return True

    def _work(self, request: list[Any], answers: Answers) -> None:
        reporter = self._reporter = Reporter(self._settings, self._own, answers)
        items = [item for item in self._items if not reporter.is_students(_function(item))]
        chosen = reporter.chosen(request, list(map(_name, items)))
        following = {position: items[after] for position, after in zip(chosen, chosen[1:])}  # noqa: B905, RUF007
        for position in reporter.in_time(chosen):
            item = items[position]
            reporter.start(_name(item))
            if said := missing_from(_function(item)):
                reporter.tell(_name(item), "failed", said)
            self._was_called = False
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following.get(position))
            if self._was_called:
                reporter.tell(_name(item), "passed")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        error = call.excinfo.value if call.excinfo else None
        is_meant_to_fail = hasattr(report, "wasxfail") and item.get_closest_marker("xfail")
        if report.failed and error:
            is_assertion = isinstance(error, (AssertionError, pytest.fail.Exception))
            self._reporter.failed(_name(item), error, is_assertion)
        elif report.failed:
            self._reporter.tell(_name(item), "failed", str(report.longrepr))
        elif report.skipped and not (is_meant_to_fail and report.when == "call"):
            self._reporter.tell(_name(item), "skipped", str(error or ""))
        elif report.when == "call":
            self._was_called = True
        return report


def _cause(error: BaseException) -> BaseException:
    """The error that pytest has wrapped in one of its own."""
    is_wrapper = type(error).__module__.startswith("_pytest")
    return (error.__cause__ or error) if is_wrapper else error


def _name(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2]


def _function(item: pytest.Item) -> Any:
    return getattr(item, "function", None)
