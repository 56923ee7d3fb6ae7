"""What a student is told of a test that did not pass."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from grader.checks.harnessed import messages
from grader.checks.harnessed.messages import Fault
from grader.checks.tests.running import Result, Suite
from grader.languages.units import Declared
from grader.model import SourceFile
from grader.text import one_line, plural, shorten, visible

_EXPLANATION_LINES = 12


def named(name: str) -> str:
    return f'The test "{shorten(one_line(name), 200)}" '


def fault_of(name: str, suite: Suite, file: SourceFile, declared: Sequence[Declared]) -> Fault:
    program, result = suite.program, suite.results.get(name)
    test = declaration_of(name, suite.tests.get(name, ()), declared)
    if result is None:
        fault = messages.unfinished(suite.records[name], suite.build, program)
    elif result.status == "skipped":
        why = f": {shorten(one_line(result.explanation), 200)}" if result.explanation else ""
        said = f"was skipped{why.rstrip('.')}. A test that is skipped has not passed."
        return Fault(said, (), "skipped-test", "A test is skipped").after(named(name))
    else:
        if reason := program.language.wording.crash_reason(result.explanation):
            result = replace(result, explanation=f"It crashed: {reason}.")
        fault = messages.at_own_line(_failure(result, file), result.place, suite.build, program)
    lines = file.data.decode().split("\n")
    last = result.line if result and result.line else test.last_line if test else 0
    first = test.first_line if test and test.first_line < last <= test.last_line else last - 1
    return messages.with_functions(fault.after(named(name)), lines[max(first, 0) : last], program)


def declaration_of(
    name: str, aliases: Sequence[str], declared: Sequence[Declared]
) -> Declared | None:
    by_name = {test.name: test for test in declared}
    return next((by_name[known] for known in (name, *aliases) if known in by_name), None)


def _failure(result: Result, file: SourceFile) -> str:
    lines = ["failed."]
    if result.line:
        lines = [f"failed at {one_line(PurePosixPath(file.path).name)}, line {result.line}:"]
    if result.assertion:
        code = shorten(one_line(" ".join(map(str.strip, result.assertion.split("\n")))), 300)
        lines.append(f"    {result.line} | {code}" if result.line else f"    {code}")
    elif result.line:
        lines.append(messages.quoted(file.data.decode(), result.line))
    said = [line.rstrip() for line in result.explanation.split("\n") if line.strip()]
    if len(said) > _EXPLANATION_LINES:
        said[_EXPLANATION_LINES:] = [f"… and {plural(len(said) - _EXPLANATION_LINES, 'more line')}"]
    return "\n".join([*lines, *(shorten(visible(line), 400) for line in said)])


def source_of(test: Declared | None, file: SourceFile) -> str:
    if test is None:
        return ""
    lines = file.data.decode().split("\n")[test.first_line - 1 : test.last_line]
    numbered = enumerate(lines, test.first_line)
    return "\n".join(f"{number:>5} | {line.expandtabs(4)}".rstrip() for number, line in numbered)
