"""The verdict on what a compiler or a style tool has to say of a program's source."""

from grader.checks.cases import behaviour_of
from grader.languages.base import Remark
from grader.languages.quality import Complaints
from grader.model import Status, Verdict
from grader.running.program import Program
from grader.text import one_line, plural, shorten

_MOST_SHOWN = 5


def verdict_on(complaints: Complaints, noun: str, title: str, program: Program) -> Verdict:
    """`noun` names one complaint, and `title` the mistake of having any."""
    program.repeatable &= complaints.repeatable
    if complaints.error:
        place = complaints.error.location
        message = f"This could not be judged.\n{complaints.error.message}"
        return Verdict(Status.SKIPPED, message=message, locations=(place,) if place else ())
    remarks = list(dict.fromkeys(complaints.remarks))
    if not remarks:
        return Verdict.passed()
    shown = remarks[:_MOST_SHOWN]
    lines = [f"{plural(len(remarks), noun)}:"]
    lines += (line for remark in shown for line in _told(remark, program))
    if len(remarks) > len(shown):
        lines.append(f"… and {len(remarks) - len(shown):,} more.")
    return Verdict(
        Status.FAILED,
        message="\n".join(lines),
        mistake=noun.replace(" ", "-"),
        mistake_title=title,
        locations=tuple(dict.fromkeys(remark.location for remark in shown if remark.location)),
        behaviour=behaviour_of(sorted(remark.message for remark in remarks)),
    )


def _told(remark: Remark, program: Program) -> list[str]:
    said, place = shorten(one_line(remark.message), 300), remark.location
    if place is None:
        return [said]
    lines = [f"{one_line(place.file)}, line {place.line}: {said}"]
    quoted = "".join(program.sources[place.file].split("\n")[place.line - 1 : place.line])
    if quoted.strip():
        lines.append(f"    {place.line} | {shorten(one_line(quoted.expandtabs(4)), 160)}")
    return lines
