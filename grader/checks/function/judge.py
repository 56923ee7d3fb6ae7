"""The verdicts of function checks, and the replay of a case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grader import diff
from grader.checks.base import Judgement, Replay
from grader.checks.cases import behaviour_of
from grader.checks.causes import misbehaved, not_built
from grader.checks.function import messages
from grader.checks.function.calling import RESUMABLE, Calls, answers_alone, call_all
from grader.checks.function.config import Config, Misconception
from grader.checks.function.tables import reading_ahead, table_of
from grader.languages.base import Build
from grader.model import Check, Status, Verdict
from grader.running.program import Program
from grader.running.supervisor import RunEnding
from grader.running.values import decode_line

_CALLS_REPLAYED = 40
_ANSWERS_TO_SCREEN = 8


def observe(checks: Sequence[Check], program: Program) -> tuple[Build, dict[int, Calls]]:
    """The build, and the calls made for each check whose function is there, by position."""
    with reading_ahead([check.config for check in checks]):
        build = program.build([check.config.signature for check in checks])
    if build.error:
        return build, {}
    tables = {i: table_of(c.config) for i, c in enumerate(checks) if i not in build.uncallable}
    return build, call_all(program, build, tables, [check.id for check in checks])


@dataclass(frozen=True)
class _Shortfall:
    """How the answers of one function differ from the right ones."""

    wrong: Sequence[int]
    fraction: float
    # The one that gives exactly these answers.
    misconception: Misconception | None


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    build, made = observe(checks, program)
    if build.error:
        return not_built(checks, build.error, program.language)
    made = {i: calls for i, calls in made.items() if not _is_undefined(checks[i], calls)}
    shortfalls = {
        i: found for i, calls in made.items() if (found := _shortfall(checks[i].config, calls))
    }
    alone = _try_alone(checks, shortfalls, made, build, program)
    judgement = Judgement(notes=list(build.notes))
    required = {check.config.signature.name for check in checks}
    for index, check in enumerate(checks):
        signature, calls, found = check.config.signature, made.get(index), shortfalls.get(index)
        if calls is None:
            said = build.uncallable.get(index, "")
            judgement.verdicts[check.id] = messages.uncallable(signature, said, program, required)
            continue
        if calls.reads_outside:
            judgement.notes.append(f"{signature.name} reaches outside the array that it is given.")
        if any(record.changed_values for record in calls.runs):
            judgement.notes.append(f"{signature.name} changes the values in its caller's array.")
        if found and found.misconception:
            judgement.understood.append(check.id)
            if found.misconception.attention:
                judgement.attention.append(f"{signature.name}: {found.misconception.title}.")
        verdict = Verdict.passed()
        if found:
            verdict = _failure(check.config, found, calls, alone.get(index), build, program)
        judgement.verdicts[check.id] = verdict
    return judgement


def _is_undefined(check: Check, calls: Calls) -> bool:
    first = calls.runs[0]
    return first.ending is RunEnding.UNDEFINED and first.detail == check.config.signature.name


def _shortfall(config: Config, calls: Calls) -> _Shortfall | None:
    table = table_of(config)
    wrong = table.wrong(table.answers(), calls.answers)
    if not wrong:
        return None
    fraction, matched = _credit(table.answers(), wrong), None
    sample = wrong[:: len(wrong) // _ANSWERS_TO_SCREEN + 1]
    for misconception in config.misconceptions:
        possible = all(table.could_be(misconception, at, calls.answers[at]) for at in sample)
        answers = table.answers(misconception) if possible or misconception.accept else []
        if answers:
            apart = table.wrong(answers, calls.answers)
            if misconception.accept and not apart:
                return None
            if misconception.accept:
                fraction = max(fraction, _credit(answers, apart))
            matched = matched or (None if apart else misconception)
    return _Shortfall(wrong, fraction, matched)


def _try_alone(
    checks: Sequence[Check],
    shortfalls: Mapping[int, _Shortfall],
    made: Mapping[int, Calls],
    build: Build,
    program: Program,
) -> dict[int, str]:
    """Each first wrong call, made again alone. That run is the one in which a cause is sought."""
    chosen = {}
    for index, found in shortfalls.items():
        calls, first = made[index], found.wrong[0]
        if found.misconception and not any(misbehaved(record, build) for record in calls.runs):
            continue
        if first not in calls.failures or calls.failures[first].ending in RESUMABLE:
            chosen[index] = table_of(checks[index].config), first
    return answers_alone(program, build, chosen, [check.id for check in checks])


def _failure(
    config: Config,
    found: _Shortfall,
    calls: Calls,
    alone: str | None,
    build: Build,
    program: Program,
) -> Verdict:
    table, wrong, matched = table_of(config), found.wrong, found.misconception
    lines = [messages.wrong_call(table, calls, wrong[0], build, program)]
    first_failure = next(iter(calls.failures), wrong[0])
    if first_failure != wrong[0]:
        lines.append(messages.wrong_call(table, calls, first_failure, build, program))
    lines.append(messages.tally(table, calls, wrong))
    name, mistake, title = config.signature.name, None, None
    if matched:
        mistake, title = matched.id, matched.title
        lines[-1] += f" {matched.says}"
    elif calls.failures:
        trouble = messages.trouble_of(calls, first_failure, build, program)
        mistake, title = trouble.mistake, f"{name}: {trouble.title.lower()}"
    elif wrong[0] and calls.answers[wrong[0]] != alone:
        mistake, title = "keeps-state", f"{name} keeps something from earlier calls"
        lines[-1] += (
            " Made alone, that call gives another answer, so something is left over from the calls"
            " before it. Look for a global or static variable, or one that is never given a value."
        )
    elif len(set(calls.answers)) == 1 < len(set(table.answers())):
        mistake, title = "constant", f"{name} always gives the same answer"
        lines[-1] += " It gives the same answer whatever it is given."
    elif messages.only_when_unsorted(table, wrong):
        mistake, title = "assumes-sorted", f"{name} works only on sorted values"
        lines[-1] += " It is right whenever the values happen to be in increasing order."
    own = [d.location for d in messages.definitions(program) if d.name == name]
    return Verdict(
        Status.FAILED,
        config.partial_credit * found.fraction,
        "\n".join(lines),
        mistake,
        title,
        locations=tuple(own[:1]),
        behaviour=behaviour_of([(position, calls.answers[position]) for position in wrong]),
        given=messages.show_call(table, wrong[0], program.language),
    )


def _credit(expected: Sequence[str], wrong: Sequence[int]) -> float:
    """The share of zero answers that are right, times that of the others: a constant earns none."""
    is_zero = {answer: not any(decode_line(answer)) for answer in set(expected)}
    zeros = sum(map(is_zero.__getitem__, expected))
    wrong_zeros = sum(is_zero[expected[position]] for position in wrong)
    share = 1.0
    for total, missed in ((zeros, wrong_zeros), (len(expected) - zeros, len(wrong) - wrong_zeros)):
        share *= 1 - missed / total if total else 1
    return share


def case_names(check: Check) -> list[str]:
    return [check.id]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    """A function's case is its whole table; the first wrong calls are shown."""
    index = next((i for i, check in enumerate(checks) if check.id == name), None)
    if index is None:
        return None
    verdict = judge(checks, program).verdicts[name]
    calls, table = observe(checks, program)[1].get(index), table_of(checks[index].config)
    rows = []
    for position in table.wrong(table.answers(), calls.answers)[:_CALLS_REPLAYED] if calls else ():
        call = messages.show_call(table, position, program.language)
        answers = table.answers()[position], calls.answers[position] if calls else None
        want, got = (
            messages.show_answer(a, program.language) if a else "no answer" for a in answers
        )
        rows += diff.changed(position + 1, f"{call} gives {want}", f"{call} gives {got}")
    return Replay(name, checks[index].title, tuple(rows), tuple(filter(None, [verdict.message])))
