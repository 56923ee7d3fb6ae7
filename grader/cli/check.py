import shlex
from pathlib import Path

import click

from grader.cli.options import (
    own_code_sandbox,
    probing_meanwhile,
    sandbox_option,
    show_hidden_option,
)
from grader.cli.output import finish, output_options
from grader.scoring import for_student


@click.command("check")
@click.argument("assignment")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@output_options
@show_hidden_option
@sandbox_option
def command(
    assignment: str,
    path: Path,
    format_name: str,
    output: Path | None,
    min_score: float | None,
    show_hidden: bool,
    sandbox: str,
) -> None:
    """Grade one submission: a file, a folder or a zip.

    ASSIGNMENT is a name from `grader list`, or the path of a spec or a kit. PATH defaults to the
    current folder.
    """
    with probing_meanwhile(sandbox):
        from grader import engine
        from grader.intake import read_submission
        from grader.spec import load_assignment

        loaded = load_assignment(assignment)
    result = engine.grade(loaded, read_submission(path), own_code_sandbox(sandbox))
    shown_path = f"./{path}" if str(path).startswith("-") else str(path)
    replay = shlex.join(["grader", "replay", assignment, shown_path])
    finish(for_student(result, show_hidden=show_hidden), format_name, output, min_score, replay)
