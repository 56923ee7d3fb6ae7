"""The verdicts of memory checks, and the replay of one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.checks import find_kind
from grader.checks.base import Judgement, Replay
from grader.checks.cases import behaviour_of
from grader.checks.harnessed.running import answers
from grader.checks.memory.config import Config
from grader.errors import InternalError
from grader.languages.watching import Fault, Finding
from grader.model import Check, Status, Verdict
from grader.running.failures import trouble_in
from grader.running.program import Program
from grader.running.supervisor import RunEnding
from grader.running.watching import WatchedProgram, WatchedRun, differs
from grader.text import decode_output, one_line, plural, shorten

_MOST_SHOWN = 3
_MOST_REPLAYED = 20
_MOST_MENDS = 24
_ENDED = (RunEnding.EXIT, RunEnding.FINISHED, RunEnding.END_OF_INPUT, RunEnding.OUTSIDE_ARRAY)


@dataclass
class _Survey:
    """What some checks' cases did under watch."""

    runs: list[WatchedRun] = field(default_factory=list)
    findings: list[tuple[Finding, WatchedRun]] = field(default_factory=list)
    # What those checks made of the program, which matters only if it never ran.
    verdicts: list[Verdict] = field(default_factory=list)
    has_ended: bool = False


def prepare(checks: Sequence[Check], blank: Program) -> None:
    WatchedProgram.of(blank)


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    judgement, surveys = Judgement(), {}
    for check in checks:
        key = tuple(target.id for target in check.config.runs)
        if key not in surveys:
            surveys[key] = _survey(check.config.runs, program)
        judgement.verdicts[check.id] = _verdict(check, surveys[key], program)
    return judgement


def _survey(targets: Sequence[Check], program: Program) -> _Survey:
    watched, survey = WatchedProgram.of(program), _Survey()
    for side in sorted({(target.hidden, target.kind) for target in targets}):
        alike = [target for target in targets if (target.hidden, target.kind) == side]
        survey.verdicts += find_kind(side[1]).judge(alike, watched).verdicts.values()
    for verdict in survey.verdicts:
        if verdict.status is Status.ERROR:
            raise InternalError(verdict.message)
    # A run with no name only finds something out, such as which tests there are.
    survey.runs = [seen for seen in watched.watched if seen.run.request.case]
    proven: set[str] = set()
    mends = 0
    for seen, findings in zip(survey.runs, watched.findings(survey.runs), strict=True):
        survey.has_ended |= seen.run.record.ending in _ENDED or any(f.stopped_run for f in findings)
        for finding in _faults(findings, _is_failed_test(seen)):
            if finding.mend and finding.message not in proven:
                mends += 1
                if mends > _MOST_MENDS or not differs(
                    watched.mended(finding.mend, seen.run), seen.run
                ):
                    continue
            proven.add(finding.message)
            survey.findings.append((finding, seen))
    program.repeatable &= watched.repeatable
    return survey


def _is_failed_test(seen: WatchedRun) -> bool:
    """A failed assertion skips the rest of its test, and so the test's own cleaning up."""
    is_whole = seen.run.request.function < 0
    return is_whole and any(
        a[0] == "result" and a[2:3] == ["failed"] for a in answers(seen.run.record)
    )


def _faults(findings: Sequence[Finding], may_leak: bool) -> list[Finding]:
    """Of one run. After a bad access, another or a senseless sum may be only its result."""
    found: list[Finding] = []
    for finding in findings:
        has_strayed = any(known.fault is Fault.BAD_ACCESS for known in found)
        is_excused = may_leak if finding.fault is Fault.LEAK else has_strayed
        if finding.fault and not is_excused:
            found.append(finding)
    return found


def _forbidden(config: Config, survey: _Survey) -> list[tuple[Finding, WatchedRun]]:
    """One for each slip, as it was seen in its smallest case."""
    slips: dict[object, tuple[Finding, WatchedRun]] = {}
    for finding, seen in sorted(survey.findings, key=lambda row: len(row[1].run.request.stdin)):
        if finding.fault in config.forbid:
            slips.setdefault((finding.mistake, finding.locations[:1]), (finding, seen))
    return list(slips.values())


def _verdict(check: Check, survey: _Survey, program: Program) -> Verdict:
    found = _forbidden(check.config, survey)
    if not found:
        return Verdict.passed() if survey.has_ended else _unjudged(survey, program)
    first, seen = found[0]
    lines = [finding.message for finding, _ in found[:_MOST_SHOWN]]
    if len(found) > _MOST_SHOWN:
        lines.append(f"… and {len(found) - _MOST_SHOWN} more.")
    lines.append(f"First seen in the case {one_line(seen.run.request.case)}.")
    places = [place for finding, _ in found[:_MOST_SHOWN] for place in finding.locations]
    return Verdict(
        Status.FAILED,
        message="\n".join(lines),
        mistake=first.mistake,
        mistake_title=first.title,
        locations=tuple(dict.fromkeys(place for place in places if place.file in program.sources)),
        case=check.id,
        behaviour=behaviour_of(sorted({(f.mistake, s.run.request.case) for f, s in found})),
    )


def _unjudged(survey: _Survey, program: Program) -> Verdict:
    for seen in survey.runs:
        if trouble := trouble_in(seen.run.record, seen.run.build, program, False):
            said = (
                f"No case ran to its end, so this could not be judged. Your program {trouble.what}"
            )
            return Verdict(Status.SKIPPED, 0, said, trouble.mistake, trouble.title)
    reason = next((verdict for verdict in survey.verdicts if verdict.message), None)
    if reason and reason.status is Status.SKIPPED:
        return reason
    said = "No case could be run, so this could not be judged."
    return Verdict(Status.SKIPPED, message=f"{said}\n{reason.message}" if reason else said)


def case_names(check: Check) -> list[str]:
    return [check.id]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    """Its case is all the cases that it runs."""
    check = next((check for check in checks if check.id == name), None)
    if check is None:
        return None
    survey = _survey(check.config.runs, program)
    found = _forbidden(check.config, survey)
    remarks = [f"In {seen.run.request.case}: {f.message}" for f, seen in found[:_MOST_REPLAYED]]
    if found and (said := decode_output(found[0][1].run.record.stderr).strip()):
        remarks.append(f"Standard error in {found[0][1].run.request.case}:\n{shorten(said, 2000)}")
    if not found and not survey.has_ended:
        remarks.append(_unjudged(survey, program).message)
    cases = {seen.run.request.case for seen in survey.runs}
    about = f"{plural(len(cases), 'case')} ran under watch."
    return Replay(name, about, (), tuple(remarks))
