"""The verdicts of steps checks, and the replay of a case."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from grader import diff
from grader.checks.base import Judgement, Replay
from grader.checks.cases import behaviour_of
from grader.checks.causes import not_built
from grader.checks.harnessed import messages
from grader.checks.harnessed.messages import Fault
from grader.checks.harnessed.running import notes_in, settle
from grader.checks.io.config import Matching
from grader.checks.io.matching import line_key, matches
from grader.checks.io.prompts import Piece
from grader.checks.steps.comparing import Comparison, as_given, is_type
from grader.checks.steps.config import Case, Config, Step
from grader.checks.steps.running import Cases, Done, Raised, steps_done
from grader.model import Check, Status, Verdict
from grader.running.program import Program
from grader.running.supervisor import RunEnding, RunRecord
from grader.text import one_line, plural, shorten

_STEPS_SHOWN = 8
_VALUE_WIDTH = 200


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    cases = Cases([case for check in checks for case in check.config.cases], program)
    if cases.build.error:
        return not_built(checks, cases.build.error, program.language)
    records = cases.run(list(cases.by_key))

    def fault(key: str) -> Fault | None:
        return fault_in(key, records.get(key), cases)

    verdicts, keys = {}, iter(cases.by_key)
    for check in checks:
        own = [next(keys) for _ in check.config.cases]
        each_counts = bool(check.config.partial_credit)
        settle(own, records, cases.run, lambda key: bool(fault(key)), each_counts)
        own.sort(key=lambda key: key in records and records[key].ending is RunEnding.CUT)
        failures = [(cases.by_key[key], found) for key in own if (found := fault(key))]
        verdicts[check.id] = _verdict(check.config, failures)
        if library := _absent_library(failures, program):
            verdicts[check.id] = messages.not_provided(check, library)
    errors = [v.message for v in verdicts.values() if v.status is Status.ERROR]
    return Judgement(verdicts, [*cases.build.notes, *notes_in(records.values())], errors)


def _absent_library(failures: Sequence[tuple[Case, Fault]], program: Program) -> str | None:
    steps = program.language.steps
    code = "\n".join(step.fragment.code for case, _ in failures for step in case.steps)
    return steps.absent(steps.libraries(code, ()), "\n".join(f.message for _, f in failures))


def _verdict(config: Config, failures: Sequence[tuple[Case, Fault]]) -> Verdict:
    if not failures:
        return Verdict.passed()
    case, fault = failures[0]
    lines = [fault.message]
    if len(config.cases) > 1:
        lines.append(f"Wrong in {len(failures)} of {plural(len(config.cases), 'case')}.")
    return Verdict(
        Status.FAILED,
        fraction=config.partial_credit * (1 - len(failures) / len(config.cases)),
        message="\n".join(lines),
        mistake=fault.mistake,
        mistake_title=fault.title,
        locations=fault.locations,
        diff=diff.excerpt(fault.rows),
        case=case.name,
        behaviour=behaviour_of([(c.name, f.message.partition("\n")[0]) for c, f in failures]),
    )


def fault_in(key: str, record: RunRecord | None, cases: Cases) -> Fault | None:
    case, build, program = cases.by_key[key], cases.build, cases.program
    if record is None:
        return messages.does_not_fit(build.unbuilt[key], program).after("This case ")
    done = steps_done(record)
    for index, step in enumerate(case.steps):
        if index < len(done):
            fault = step_fault(step, done[index], cases)
        else:
            fault = messages.unfinished(record, build, program)
        if fault:
            if fault.mistake in ("does-not-fit", "does-not-load"):
                return fault.after("This case ")
            return _told(fault.after(f"{_code(step)} "), case.steps[: index + 1], program)
    if record.ending in (RunEnding.EXIT, RunEnding.FINISHED):
        return None
    fault = messages.unfinished(record, build, program)
    subject = "Every step was right, but as the objects were destroyed, your code "
    return _told(fault.after(subject), [*case.steps, case.steps[-1]], program)


def _told(fault: Fault, steps: Sequence[Step], program: Program) -> Fault:
    """With the steps that led to the last of these."""
    lines = [f"    {_code(step)}" for step in steps[:-1]]
    if len(lines) > _STEPS_SHOWN:
        left_out = f"    … {plural(len(lines) - _STEPS_SHOWN + 1, 'more step')}"
        lines[1 : 2 - _STEPS_SHOWN] = [left_out]
    if lines:
        fault = replace(fault, message="\n".join([fault.message, "The steps before it:", *lines]))
    return messages.with_functions(fault, [step.fragment.code for step in steps], program)


def _code(step: Step) -> str:
    lines = (line.strip() for line in step.fragment.code.split("\n"))
    return shorten(one_line(" ".join(lines)), _VALUE_WIDTH)


def step_fault(step: Step, done: Done, cases: Cases) -> Fault | None:
    """The message follows the step's code."""
    language = cases.program.language
    if done.raised and not (step.raises and is_type(step.raises, done.raised.types)):
        wanted = f"; it should raise {step.raises}" if step.raises else ""
        reason = language.wording.crash_reason(f"{done.raised.types[0]}: {done.raised.message}")
        said = f"crashed: {reason}" if reason else f"raised {describe(done.raised)}"
        said += f"{wanted}."
        if step.raises and is_type(f"{step.raises}*", done.raised.types):
            said += " Throw the exception itself, without 'new'."
        fault = messages.at_own_line(said, done.raised.place, cases.build, cases.program)
        name = shorten(one_line(done.raised.types[0]), 60)
        return replace(fault, mistake="exception", title=f"Raises {name}")
    if step.raises and not done.raised:
        said = f"should raise {step.raises}, and raised nothing."
        return Fault(said, (), "raises-nothing", "Does not raise an exception")
    comparison = Comparison(step.tolerance, language.steps.numbers_are_truths)
    if step.fragment.gives_value and not comparison.same(step.value, done.value):
        wanted = language.wording.show(as_given(step.value, done.value))
        given, wanted = _side_by_side(language.wording.show(done.value), wanted)
        within = f", give or take {step.tolerance:g}" if step.tolerance else ""
        return Fault(f"is {given}; it should be {wanted}{within}.")
    if step.shows is not None and step.shows != done.shown:
        given, wanted = _side_by_side(done.shown or "", step.shows)
        return Fault(f'is shown as "{given}"; it should be "{wanted}".')
    if step.prints is not None and not prints_right(step, done):
        key = functools.partial(line_key, Matching(step.match))
        sides = step.prints.splitlines(), done.printed.splitlines()
        rows = diff.compare(*sides, key)
        if all(row.mark == " " for row in rows):
            rows = diff.compare(*sides)
        if done.printed.strip():
            return Fault("did not print what it should.", rows=rows)
        return Fault(f'should print "{shorten(one_line(step.prints), 100)}", and printed nothing.')
    return None


def prints_right(step: Step, done: Done) -> bool:
    return matches(step.prints or "", [Piece(done.printed)], Matching(step.match))


def describe(raised: Raised) -> str:
    said = f" ({shorten(one_line(raised.message), 300)})" if raised.message else ""
    return f"{shorten(one_line(raised.types[0]), 100)}{said}"


def _side_by_side(given: str, wanted: str) -> tuple[str, str]:
    """Each cut down, if it must be, to the part where they differ."""
    start = max(0, diff.shared_start(given, wanted) - _VALUE_WIDTH // 2)
    if start and max(len(given), len(wanted)) > _VALUE_WIDTH:
        given, wanted = f"…{given[start:]}", f"…{wanted[start:]}"
    return one_line(shorten(given, _VALUE_WIDTH)), one_line(shorten(wanted, _VALUE_WIDTH))


def case_names(check: Check) -> list[str]:
    return [case.name for case in check.config.cases]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    every = [case for check in checks for case in check.config.cases]
    keys = [str(index) for index, case in enumerate(every) if case.name == name]
    if not keys:
        return None
    cases = Cases(every, program)
    if cases.build.error:
        return Replay(name, every[int(keys[0])].about, (), (cases.build.error.message,))
    records = cases.run(keys)
    # Two checks may each have a case of this name.
    faults = {key: fault_in(key, records.get(key), cases) for key in keys}
    key = min(keys, key=lambda key: faults[key] is None)
    case, fault, record = cases.by_key[key], faults[key], records.get(key, RunRecord(RunEnding.CUT))
    results = [
        _result(*pair, program) for pair in zip(case.steps, steps_done(record), strict=False)
    ]
    results += [""] * (len(case.steps) - len(results))
    lines = [f"    {_code(step)}{said}" for step, said in zip(case.steps, results, strict=True)]
    rows = tuple(fault.rows) if fault and fault.rows else messages.printed_rows(record)
    remarks = [fault.message] if fault else ["Nothing is wrong in this case."]
    about = "\n".join(filter(None, [case.about, *lines]))
    return Replay(name, about, rows, (*messages.error_output(record), *remarks))


def _result(step: Step, done: Done, program: Program) -> str:
    if done.raised:
        return f"    raised {describe(done.raised)}"
    if step.fragment.gives_value:
        return f"    is {shorten(one_line(program.language.wording.show(done.value)), 2000)}"
    return f"    shows {shorten(one_line(done.shown), 2000)}" if done.shown is not None else ""
