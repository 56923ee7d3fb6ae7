"""`pytest --assignment NAME`: each check is a test.

Every pytest run on the machine imports this module, so it imports no more of the grader until an
assignment is named.
"""

from __future__ import annotations

import functools
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from grader.model import Check, Result

_INI_KEY = "grader_assignment"
# Carried on each test's report, as under pytest-xdist another process does the grading.
_SUMMARY = "grader_summary"


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, Any, Any]:
    parser.addini(_INI_KEY, "The assignment to check this file's folder against.")
    outcome = yield
    # Added after a project's own options, because a course may already have one of this name.
    group = parser.getgroup("grader")
    if not _is_taken(parser, "--assignment"):
        group.addoption(
            "--assignment",
            dest=_INI_KEY,
            metavar="ASSIGNMENT",
            help="Run each check of this assignment (a name, a spec or a kit) as a test.",
        )
    group.addoption(
        "--grader-sandbox",
        choices=("auto", "bubblewrap", "landlock", "user", "none"),
        default="auto",
        help="How student code is contained.",
    )
    return outcome


def _is_taken(parser: pytest.Parser, option: str) -> bool:
    try:
        return not parser.parse_known_and_unknown_args([f"{option}=x"])[1]
    except pytest.UsageError:
        return True


def pytest_configure(config: pytest.Config) -> None:
    named, folder = config.getoption(_INI_KEY, None), config.invocation_params.dir
    if named:
        given = config.args if config.args_source == pytest.Config.ArgsSource.ARGS else []
        submission = given[0] if len(given) == 1 and "::" not in given[0] else "."
    elif config.inipath and config.getini(_INI_KEY):
        named, folder, submission = config.getini(_INI_KEY), config.inipath.parent, "."
    else:
        return
    from grader.errors import GraderError
    from grader.text import visible

    try:
        config.pluginmanager.register(_Grading(config, named, folder, submission), "grader-checks")
    except GraderError as error:
        raise pytest.UsageError(visible(str(error))) from None


class _Grading:
    """One submission, graded once, when the first of its tests is run."""

    def __init__(self, config: pytest.Config, named: str, folder: Path, submission: str) -> None:
        import os
        import shlex

        from grader.engine import select_files
        from grader.errors import InputError
        from grader.intake import read_submission
        from grader.sandbox import open_sandbox
        from grader.spec import load_assignment

        spec = folder / named if "/" in named or Path(named).suffix else named
        path = Path(os.path.normpath(folder / submission))
        self.assignment = assignment = load_assignment(spec)
        self._submission = read_submission(path)
        selection = select_files(assignment, self._submission)
        if selection.problem:
            raise InputError(selection.problem)
        self._sandbox = open_sandbox(config.getoption("grader_sandbox"), allow_unconfined=True)
        # Editors want a test to be in a file, so ours are put in the program's own.
        program = path / next(iter(selection.sources))
        self._anchor = program if program.is_file() else path
        self._is_collected = False
        shown = (os.path.relpath(p) if isinstance(p, Path) else p for p in (spec, path))
        self.replay = shlex.join(["grader", "replay", *shown])
        self._reports: list[pytest.TestReport] = []

    @functools.cached_property
    def result(self) -> Result:
        from grader import engine, scoring

        return scoring.for_student(engine.grade(self.assignment, self._submission, self._sandbox))

    def pytest_report_header(self) -> str:
        box = self._sandbox.name
        risk = " (the program runs with your own rights)" * (box == "none")
        return f"grader: assignment {self.assignment.name}, sandbox {box}{risk}"

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, Sequence[pytest.Collector], Sequence[pytest.Collector]]:
        others = yield
        # Ours alone: pytest would import a Python program, and so run it outside the sandbox.
        return [self._collector(parent)] if file_path == self._anchor else others

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        """Collection misses a program in a folder such as build/, or outside `testpaths`."""
        config = session.config
        asked = config.args_source == pytest.Config.ArgsSource.ARGS
        whole = not asked or any(
            self._anchor.is_relative_to(Path(a).absolute()) for a in config.args
        )
        if whole and not self._is_collected:
            items[:0] = session.genitems(self._collector(session))

    def _collector(self, parent: pytest.Collector) -> pytest.Collector:
        self._is_collected = True
        return Program.from_parent(parent, path=self._anchor, grading=self)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if _SUMMARY in dict(report.user_properties):
            self._reports.append(report)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # A check that could not be judged earns nothing, so the run is no success.
        if session.exitstatus == pytest.ExitCode.OK and any(r.skipped for r in self._reports):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._reports:
            terminalreporter.section("grader")
            terminalreporter.line(dict(self._reports[0].user_properties)[_SUMMARY])


class Program(pytest.File):
    def __init__(self, *, grading: _Grading, **node: Any) -> None:
        super().__init__(**node)
        self._grading = grading

    def collect(self) -> Iterator[pytest.Item]:
        for check in self._grading.assignment.checks:
            if not check.hidden:
                yield CheckItem.from_parent(self, name=check.id, check=check, grading=self._grading)


class CheckItem(pytest.Item):
    def __init__(self, *, check: Check, grading: _Grading, **node: Any) -> None:
        super().__init__(**node)
        self._check = check
        self._grading = grading

    def setup(self) -> None:
        """The grader's own failure is raised here, where pytest calls it an error."""
        from grader.model import Status
        from grader.reports.text import score_line
        from grader.text import visible

        result = self._grading.result
        said = {check.message for check in result.checks}
        lines = [f"Note: {visible(note)}" for note in result.notes if note not in said]
        self.user_properties.append((_SUMMARY, "\n".join([*lines, score_line(result)])))
        self._found = next(check for check in result.checks if check.id == self._check.id)
        if self._found.status is Status.ERROR:
            pytest.fail(visible(self._found.message), pytrace=False)

    def runtest(self) -> None:
        from grader.model import Status
        from grader.reports.text import details
        from grader.text import one_line, points

        found = self._found
        if found.status is Status.UNMARKED or (found.status is Status.SKIPPED and found.blocked_by):
            pytest.skip(one_line(found.message))
        if found.status is not Status.PASSED:
            earned = f"Points: {points(found.score)}/{points(found.max_score)}"
            pytest.fail(f"{details(found, self._grading.replay)}\n\n{earned}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        from grader.text import one_line

        return self.path, 0, one_line(self._check.title)
