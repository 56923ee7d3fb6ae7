import contextlib
import sys

import click

from grader import batch, engine
from grader.authoring.progress import Progress
from grader.authoring.verify import verify
from grader.authoring.workspace import Workspace
from grader.cli.options import jobs_option, sandbox_option, warn
from grader.errors import InputError
from grader.sandbox import open_sandbox
from grader.text import inert_log, plural, visible


@click.command("verify")
@click.argument("assignment")
@jobs_option
@sandbox_option
def command(assignment: str, jobs: int | None, sandbox: str) -> None:
    """Check that an assignment agrees with itself.

    The fixtures must agree with the reference, the model solution must get full marks, and each
    labelled submission must get its label. Exits 1 on any fault.
    """
    workspace = Workspace.open(assignment)
    # A labelled class may be real students' work, so it never runs unconfined by default.
    backend = open_sandbox(sandbox)
    engine.prepare(workspace.assignment, backend)
    with batch.LocalPool(jobs or batch.available_cores()) as pool:
        sections = verify(workspace, backend, pool, Progress("programs"))
    for section in sections:
        said = f"{plural(len(section.faults), 'fault')}." if section.faults else section.summary
        click.echo(f"{'✗' if section.faults else '✓'} {section.title}: {said}")
        for fault in section.faults:
            click.echo(inert_log(visible(f"    {fault}".replace("\n", "\n    "))))
    with contextlib.suppress(InputError):
        # A solution that cannot be read has been reported above.
        for caution in workspace.cautions(backend):
            warn(caution)
    sys.exit(int(any(section.faults for section in sections)))
