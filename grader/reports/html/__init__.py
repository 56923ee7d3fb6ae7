"""Pages that are one file each and work offline: the class report and a student's feedback."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence

from grader.adjust.people import Person
from grader.model import Result
from grader.reports.html.excerpt import excerpt
from grader.reports.html.rendering import shared_environment
from grader.reports.html.summary import summarise


def class_report(
    title: str,
    results: Sequence[Result],
    sources: Callable[[Result], Mapping[str, str]],
    *,
    not_submitted: Sequence[str] = (),
    unmatched: Sequence[str] = (),
    people: Mapping[str, Person] | None = None,
    replay: Mapping[str, str] | None = None,
    similar: str | None = None,
    similar_advice: str | None = None,
) -> Iterator[str]:
    """The instructor's page, in chunks, holding one student's sources in memory at a time.

    `people` gives the names to show and the ids to search by, and `replay` the start of the command
    that runs a case again, both by `student`. `similar` is the address of the similarity report,
    and `similar_advice` says how to make it where it is not there yet.
    """
    known = [(people or {}).get(result.student) or Person(result.student) for result in results]
    labels = {result.student for result in results}
    template = shared_environment().get_template("report.html")
    stream = template.stream(
        title=title,
        results=results,
        names=[person.name or person.label for person in known],
        aliases=[" ".join([person.label, *person.ids]) for person in known],
        summary=summarise(results),
        sources=sources,
        excerpt=excerpt,
        not_submitted=not_submitted,
        # Those with a result are flagged through it.
        unmatched=[line for line in unmatched if line.partition(": ")[0] not in labels],
        replay=replay or {},
        similar=similar,
        similar_advice=similar_advice,
    )
    stream.enable_buffering(100)
    return stream


def feedback_page(
    title: str, result: Result, sources: Mapping[str, str], assignment: str | None = None
) -> str:
    """One student's page. `result` must have been through `scoring.for_student`.

    Commands to replay a case are shown if there is an `assignment` name that students can use.
    """
    path = result.files[0] if len(result.files) == 1 else "."
    path = f"./{path}" if path.startswith("-") else path
    replay = shlex.join(["grader", "replay", assignment, path]) if assignment else None
    template = shared_environment().get_template("feedback.html")
    return template.render(title=title, result=result, sources=sources, replay=replay)
