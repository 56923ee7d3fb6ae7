"""Pages that are one file each and work offline: the class report and a student's feedback."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence

from grader.model import Result
from grader.reports.html.rendering import shared_environment
from grader.reports.html.summary import summarise


def class_report(
    title: str,
    results: Sequence[Result],
    sources: Callable[[Result], Mapping[str, str]],
    *,
    not_submitted: Sequence[str] = (),
    unmatched: Sequence[str] = (),
) -> Iterator[str]:
    """The instructor's page, in chunks, holding one student's sources in memory at a time."""
    template = shared_environment().get_template("report.html")
    stream = template.stream(
        title=title,
        results=results,
        summary=summarise(results),
        sources=sources,
        not_submitted=not_submitted,
        unmatched=unmatched,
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
