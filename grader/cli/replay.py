import re
from pathlib import Path

import click

from grader import engine
from grader.cli.options import own_code_sandbox, sandbox_option, show_hidden_option
from grader.cli.output import wants_color
from grader.errors import InputError
from grader.intake import read_submission
from grader.model import Submission
from grader.reports.text import DIFF_KEY, diff_lines
from grader.sandbox import open_sandbox
from grader.spec import load_assignment
from grader.text import did_you_mean, inert_log, visible


@click.command("replay")
@click.argument("assignment")
@click.argument("path", type=click.Path(path_type=Path))
@click.argument("case")
@click.option(
    "--student", metavar="NAME", help="PATH is a whole class: replay this student's work."
)
@show_hidden_option
@sandbox_option
def command(
    assignment: str, path: Path, case: str, student: str | None, show_hidden: bool, sandbox: str
) -> None:
    """Run one case again, beside the expected output."""
    loaded = load_assignment(assignment)
    if student is None:
        submission, backend = read_submission(path), own_code_sandbox(sandbox)
    else:
        submission, backend = _from_class(path, student), open_sandbox(sandbox)
    shown = engine.replay(loaded, submission, backend, case, show_hidden)
    lines = [visible(f"Case {shown.case}\n{shown.about}".strip()), ""]
    if shown.diff:
        lines += [*diff_lines(shown.diff, wants_color()), ""]
    lines += map(visible, shown.remarks or ["Nothing is wrong in this case."])
    if any(row.mark != " " for row in shown.diff):
        lines.append(DIFF_KEY)
    click.echo(inert_log("\n".join(lines)), color=wants_color())


def _from_class(path: Path, student: str) -> Submission:
    from grader.intake.download import open_download

    # The id in a label splits the download's file names as the gradebook's ids did.
    with open_download(path, roster_ids=re.findall(r"\((\w+)\)", student)) as download:
        handins = {handin.person.label: handin for handin in download.handins}
        if student not in handins:
            raise InputError(f"{path} has no student '{student}'.{did_you_mean(student, handins)}")
        return handins[student].read()
