"""The verdicts of tests checks, and the replay of a test."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.checks.base import Judgement, Replay
from grader.checks.cases import behaviour_of
from grader.checks.causes import not_built
from grader.checks.harnessed import messages
from grader.checks.harnessed.messages import Fault
from grader.checks.harnessed.running import answers, notes_in
from grader.checks.tests.config import Config
from grader.checks.tests.messages import declaration_of, fault_of, named, source_of
from grader.checks.tests.running import NO_TEST, Suite
from grader.checks.tests.selecting import fits
from grader.languages.units import TestsHarness
from grader.model import Check, Status, Verdict
from grader.running.program import Program
from grader.running.supervisor import RunEnding
from grader.text import listed, one_line, plural, shorten

_OTHERS_NAMED = 4


def prepare(checks: Sequence[Check], blank: Program) -> None:
    for harness in dict.fromkeys(check.config.harness for check in checks):
        plan = replace(blank.plan, harness=harness)
        blank.language.tests.prepare(plan, blank.sandbox, blank.compile_limits)


def suites(checks: Sequence[Check], program: Program) -> Iterator[tuple[Suite, list[Check]]]:
    """Each file, built alone, with the checks that use it."""
    by_file: dict[TestsHarness, list[Check]] = {}
    for check in checks:
        by_file.setdefault(check.config.harness, []).append(check)
    for harness, own in by_file.items():
        together = own[0].config.framework.runs_together
        yield Suite(program, program.build(harness=harness), together), own


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    whole = Judgement()
    for suite, own in suites(checks, program):
        error = suite.build.error
        part = not_built(own, error, program.language) if error else _judge(own, suite)
        whole.verdicts |= part.verdicts
        whole.notes += part.notes
        whole.attention += part.attention
    return whole


def _judge(checks: Sequence[Check], suite: Suite) -> Judgement:
    suite.survey([check.config.pattern for check in checks])
    chosen = {check.id: suite.selected(check.config.pattern) for check in checks}
    suite.run_the_rest([name for names in chosen.values() for name in names])
    verdicts = {}
    for check in checks:
        suite.settle(chosen[check.id], bool(check.config.partial_credit))
        verdicts[check.id] = _verdict(check, chosen[check.id], suite)
    errors = [v.message for v in verdicts.values() if v.status is Status.ERROR]
    return Judgement(verdicts, [*suite.build.notes, *notes_in([suite.listing])], errors)


def _left_out(config: Config, suite: Suite) -> list[str]:
    """The tests that were taken out so that the others would compile."""
    return [test.name for test in config.declared if test.name in suite.build.unbuilt]


def _fault(name: str, config: Config, suite: Suite) -> Fault:
    if name in suite.records:
        return fault_of(name, suite, config.harness.file, config.declared)
    if name in suite.build.unbuilt:
        return messages.does_not_fit(suite.build.unbuilt[name], suite.program).after(named(name))
    return messages.unfinished(suite.listing, suite.build, suite.program).after("The tests ")


def _absent_library(failing: Sequence[str], config: Config, suite: Suite) -> str | None:
    said = [suite.results[name].explanation for name in failing if name in suite.results]
    said += [str(a[1]) for a in answers(suite.listing) if a[0] == "unloadable" and a[1:]]
    return suite.program.language.tests.absent(config.libraries, "\n".join(said))


def _verdict(check: Check, names: Sequence[str], suite: Suite) -> Verdict:
    config: Config = check.config
    failing = [name for name in names if not suite.passes(name)]
    failing.sort(key=lambda name: suite.records[name].ending is RunEnding.CUT)
    failing += _left_out(config, suite)
    count = len(names) + len(_left_out(config, suite))
    if not count and (suite.tests or suite.has_listed):
        file = one_line(config.harness.file.path)
        said = f"The assignment is at fault: '{check.id}' selects no test that {file} runs."
        return Verdict(Status.ERROR, message=said)
    if count and not failing:
        return Verdict.passed()
    if library := _absent_library(failing, config, suite):
        return messages.not_provided(check, library)
    first = next(iter(failing or case_names(check)), "")
    fault = _fault(first, config, suite)
    lines = [fault.message]
    if count > 1:
        others = [f'"{shorten(one_line(name), 80)}"' for name in failing[1:]]
        if len(others) > _OTHERS_NAMED:
            others[_OTHERS_NAMED - 1 :] = [f"{len(others) - _OTHERS_NAMED + 1} more"]
        also = f" Also failing: {listed(others)}." if others else ""
        lines.append(f"{count - len(failing)} of {plural(count, 'test')} passed.{also}")
    wrong = [(name, getattr(suite.results.get(name), "explanation", "")) for name in failing]
    return Verdict(
        Status.FAILED,
        fraction=config.partial_credit * (1 - len(failing) / count) if count else 0,
        message="\n".join(lines),
        mistake=fault.mistake,
        mistake_title=fault.title,
        locations=fault.locations,
        case=first or None,
        behaviour=behaviour_of(wrong),
    )


def case_names(check: Check) -> list[str]:
    return [test.name for test in check.config.declared]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    found: list[tuple[bool, Replay]] = []
    for suite, own in suites(checks, program):
        if not suite.build.error:
            suite.survey([NO_TEST])
        for check in own:
            found += _replays(check, suite, name)
    # Tests may share a name, and the one that fails is the one that is wanted.
    return min(found, key=lambda row: row[0])[1] if found else None


def _replays(check: Check, suite: Suite, wanted: str) -> Iterator[tuple[bool, Replay]]:
    config: Config = check.config
    names = [
        name
        for name, aliases in suite.tests.items()
        if wanted in (name, *aliases) and fits(config.pattern, name, aliases)
    ]
    suite.run_the_rest(names)
    for name in names or [test.name for test in config.declared if test.name == wanted]:
        test = declaration_of(name, suite.tests.get(name, ()), config.declared)
        about, record = source_of(test, config.harness.file), suite.records.get(name, suite.listing)
        if suite.build.error:
            said = suite.build.error.message
        elif suite.passes(name):
            said = "This test passes."
        elif names or name in suite.build.unbuilt or not suite.tests:
            said = _fault(name, config, suite).message
        else:
            continue
        remarks = (*messages.error_output(record), said)
        yield suite.passes(name), Replay(name, about, messages.printed_rows(record), remarks)
