"""The verdicts of student-tests checks, and the replay of the tests on one version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from grader.checks.base import Judgement, Replay
from grader.checks.harnessed import messages
from grader.checks.harnessed.messages import Fault
from grader.checks.student_tests.config import Config, Version
from grader.checks.tests.messages import fault_of, named
from grader.checks.tests.running import Suite
from grader.checks.tests.selecting import EVERY_TEST
from grader.errors import InputError
from grader.languages.paths import plain_stem, suffix_of
from grader.languages.units import Framework, TestsHarness
from grader.model import Check, Location, SourceFile, Status, Verdict
from grader.running.program import Program
from grader.running.supervisor import RunEnding
from grader.text import listed, one_line, plural, shorten


@dataclass(frozen=True)
class _Tests:
    """The student's file of tests, ready to try on any version."""

    config: Config
    program: Program
    file: SourceFile
    framework: Framework

    def run_on(self, version: Version) -> Suite:
        plan, name = self.program.plan, self.config.name
        # Whatever else the student wrote stays only if the tests themselves bring it in.
        texts = {plan.name_of(path): text for path, text in plan.sources.items()}
        own = plan.name_of(self.file.path)
        texts = {n: text for n, text in texts.items() if PurePosixPath(n).name != name}
        used = self.program.language.programs.completed([own], {name: version.text, **texts})
        sources = {name: version.text, **{n: texts[n] for n in used if n not in (name, own)}}
        supplied = {n: data for n, data in plan.supplied.items() if PurePosixPath(n).name != name}
        given = replace(plan, sources=sources, names={}, supplied=supplied)
        tools = self.program.toolchain, self.program.sandbox
        limits = self.program.limits, self.program.compile_limits
        program = Program(self.program.language, given, *tools, *limits)
        beside = self.program.language.tests.companions(own, "")
        companions = tuple(SourceFile(n, texts[n].encode()) for n in beside if n in texts)
        build = program.build(harness=TestsHarness(self.framework.name, self.file, companions))
        suite = Suite(program, build, self.framework.runs_together)
        if not build.error:
            suite.survey([EVERY_TEST])
            suite.run_the_rest(list(suite.tests))
            suite.settle(list(suite.tests), each_counts=False)
        self.program.repeatable &= program.repeatable
        return suite


def prepare(checks: Sequence[Check], blank: Program) -> None:
    for check in checks:
        if len(check.config.frameworks) == 1:
            harness = TestsHarness(
                check.config.frameworks[0].name, SourceFile(check.config.file, b"")
            )
            plan = replace(blank.plan, harness=harness)
            blank.language.tests.prepare(plan, blank.sandbox, blank.compile_limits)


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    return Judgement({check.id: _verdict(check.config, program) for check in checks})


def _find(config: Config, program: Program) -> _Tests | Fault:
    wanted = plain_stem(config.file), suffix_of(config.file)
    names = {path: program.plan.name_of(path) for path in program.sources}
    paths = [path for path, name in names.items() if (plain_stem(name), suffix_of(name)) == wanted]
    if not paths:
        said = f"There is no {one_line(config.file)}, which should hold your tests."
        return Fault(said, (), "no-tests", "There are no tests")
    text, tests = program.sources[paths[0]], program.language.tests
    name = tests.framework_of(text)
    allowed = config.frameworks
    framework = next((f for f in allowed if f.name == name or len(allowed) == 1), None)
    if framework is None:
        known = listed((framework.title for framework in allowed), "or")
        said = f"{one_line(paths[0])} holds no tests written for {known}."
        return Fault(said, (), "no-tests", "There are no tests")
    return _Tests(config, program, SourceFile(paths[0], text.encode()), framework)


def _verdict(config: Config, program: Program) -> Verdict:
    tests = _find(config, program)
    if isinstance(tests, Fault):
        return _failed(tests, None)
    right = tests.run_on(config.right)
    if fault := _fault_on_right(right, tests):
        return _failed(fault, config.right)
    missed = [version for version in config.wrong if not _catchers(version, right, tests)]
    if not missed:
        return Verdict.passed()
    caught = len(config.wrong) - len(missed)
    names = shorten(listed(one_line(_title(version, config)) for version in missed), 400)
    said = (
        f"Your tests pass on right code, and catch {caught} of "
        f"{plural(len(config.wrong), 'wrong version')} of {one_line(config.name)}. They all pass "
        f"on {names}. Add a test that right code passes and such code would fail."
    )
    verdict = _failed(Fault(said, (), "misses-a-bug", "The tests miss a bug"), missed[0])
    return replace(verdict, fraction=config.partial_credit * caught / len(config.wrong))


def _title(version: Version, config: Config) -> str:
    path = PurePosixPath(version.path)
    return f"{path.parent.name}/{path.name}" if path.name == config.name else path.name


def _failed(fault: Fault, version: Version | None) -> Verdict:
    return Verdict(
        Status.FAILED,
        message=fault.message,
        mistake=fault.mistake,
        mistake_title=fault.title,
        locations=fault.locations,
        case=version.case if version else None,
    )


def _failing(suite: Suite) -> list[str]:
    """A skipped test says nothing either way."""
    results = suite.results
    found = [n for n in suite.tests if n not in results or results[n].status == "failed"]
    return sorted(found, key=lambda name: suite.records[name].ending is RunEnding.CUT)


def _fault_on_right(suite: Suite, tests: _Tests) -> Fault | None:
    build, file = suite.build, tests.file
    for error in [build.error] if build.error else build.unbuilt.values():
        said = f"Your tests cannot be run on right code.\n{error.message}"
        places = (error.location,) if error.location and error.location.file == file.path else ()
        return Fault(said, places, "tests-do-not-build", "The tests cannot be run")
    # The code under test is the instructor's, so none of its lines is shown.
    suite.program = replace(suite.program, plan=replace(suite.program.plan, sources={}))
    for name in _failing(suite):
        said = fault_of(name, suite, file, ()).message
        line = suite.results[name].line if name in suite.results else 0
        return Fault(
            f"Your tests must pass on right code, and one does not.\n{said}",
            (Location(file.path, line),) if line else (),
            "fails-right-code",
            "A test fails on right code",
        )
    if not suite.tests and not suite.has_listed:
        return messages.unfinished(suite.listing, build, suite.program).after("Your tests ")
    if not any(map(suite.passes, suite.tests)):
        said = f"No test in {one_line(file.path)} was run. Check how your tests are named."
        return Fault(said, (), "no-tests", "There are no tests")
    return None


def _catchers(version: Version, right: Suite, tests: _Tests) -> list[str]:
    """The tests that pass on right code and not on this."""
    suite = tests.run_on(version)
    if suite.build.error:
        raise InputError(f"{version.path} does not build.\n{suite.build.error.message}")
    failing = _failing(suite) if suite.tests else list(right.tests)
    return [name for name in failing if right.passes(name)]


def case_names(check: Check) -> list[str]:
    return [version.case for version in (check.config.right, *check.config.wrong)]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    for config in (check.config for check in checks):
        for version in (config.right, *config.wrong):
            if version.case == name:
                return _replay(version, config, program)
    return None


def _replay(version: Version, config: Config, program: Program) -> Replay:
    is_right = version is config.right
    about = f"Your tests, on {'right code' if is_right else _title(version, config)}."
    tests = _find(config, program)
    if isinstance(tests, Fault):
        return Replay(version.case, about, (), (tests.message,))
    suite = tests.run_on(version)
    failing = _failing(suite)
    statuses = {name: result.status for name, result in suite.results.items()}
    lines = [f"    {statuses.get(name, 'failed')}  {one_line(name)}" for name in suite.tests]
    if is_right:
        fault = _fault_on_right(suite, tests)
        said = fault.message if fault else "They pass, as they should."
    elif failing:
        said = f"{named(failing[0])}catches its bug."
    else:
        said = "None of them catches its bug." if suite.tests else "They cannot be run on it."
    record = suite.records.get(next(iter(failing or suite.tests), ""), suite.listing)
    remarks = (*messages.error_output(record), said)
    return Replay(version.case, "\n".join([about, *lines]), messages.printed_rows(record), remarks)
