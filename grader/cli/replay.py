from pathlib import Path

import click

from grader import engine
from grader.cli.options import own_code_sandbox, sandbox_option, show_hidden_option
from grader.cli.output import wants_color
from grader.intake import read_submission
from grader.reports.text import DIFF_KEY, diff_lines
from grader.spec import load_assignment
from grader.text import visible


@click.command("replay")
@click.argument("assignment")
@click.argument("path", type=click.Path(path_type=Path))
@click.argument("case")
@show_hidden_option
@sandbox_option
def command(assignment: str, path: Path, case: str, show_hidden: bool, sandbox: str) -> None:
    """Run one case again, beside the expected output."""
    loaded, submission = load_assignment(assignment), read_submission(path)
    shown = engine.replay(loaded, submission, own_code_sandbox(sandbox), case, show_hidden)
    lines = [visible(f"Case {shown.case}\n{shown.about}".strip()), ""]
    if shown.diff:
        lines += [*diff_lines(shown.diff, wants_color()), ""]
    lines += map(visible, shown.remarks or ["Nothing is wrong in this case."])
    if any(row.mark != " " for row in shown.diff):
        lines.append(DIFF_KEY)
    click.echo("\n".join(lines), color=wants_color())
