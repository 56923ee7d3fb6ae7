import shlex

import click

from grader.authoring.record import record
from grader.authoring.workspace import Workspace
from grader.cli.options import own_code_sandbox, sandbox_option, warn
from grader.errors import InputError
from grader.spec import bundled_names
from grader.text import listed, one_line, plural

_PLACES_SHOWN = 5


@click.command("record")
@click.argument("assignment")
@click.option(
    "--overwrite", is_flag=True, help="Also replace expectations that the solution does not meet."
)
@sandbox_option
def command(assignment: str, overwrite: bool, sandbox: str) -> None:
    """Fill in expected results by running the model solution.

    The spec and its fixtures are edited in place. Their comments and layout stay.
    """
    workspace = Workspace.open(assignment, allow_unrecorded=True)
    backend = own_code_sandbox(sandbox)
    recording = record(workspace, backend, overwrite=overwrite)
    if recording.files and assignment in bundled_names():
        raise InputError(f"{assignment} is bundled. Edit a copy: grader new --copy {assignment}")
    recording.save()
    if recording.files:
        counts = {"Filled in": recording.filled, "Replaced": recording.rewritten}
        done = [f"{verb} {plural(n, 'expected result')}." for verb, n in counts.items() if n]
        click.echo(" ".join(done))
        click.echo(
            one_line(f"Read {listed(map(str, recording.files))} to see that they are right.")
        )
    else:
        click.echo("Nothing was missing, so no file was changed.")
    for remark in dict.fromkeys(recording.remarks):
        click.echo(one_line(remark))
    for caution in Workspace.open(assignment, allow_unrecorded=True).cautions(backend):
        warn(caution)
    if kept := list(dict.fromkeys(recording.kept)):
        places = kept[:_PLACES_SHOWN] + ["more"] * (len(kept) > _PLACES_SHOWN)
        again = shlex.join(["grader", "record", assignment, "--overwrite"])
        advice = "Patterns are never replaced." if overwrite else f"To replace them: {again}"
        warn(f"the solution does not meet what is expected at {listed(places)}. {advice}")
