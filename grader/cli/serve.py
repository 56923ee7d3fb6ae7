"""`grader serve`: take submissions over HTTP."""

import ipaddress
import shlex
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import sandbox_option, warn
from grader.errors import InputError
from grader.model import Assignment
from grader.text import listed

if TYPE_CHECKING:
    from grader.service.dispatcher import Workers

# Workers come and go, so their number is not known here.
_SLOTS_ON_A_CLUSTER = 64
_POSITIVE = click.IntRange(min=1)


@click.command("serve")
@click.argument("names", metavar="ASSIGNMENT...", nargs=-1, required=True)
@click.option(
    "--data",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that holds submissions, results and tokens.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, metavar="N")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--jobs",
    type=_POSITIVE,
    metavar="N",
    help=f"How many to grade at once.  [default: one per core; {_SLOTS_ON_A_CLUSTER} on a cluster]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Grade on the Dask cluster at this address.")
@click.option(
    "--max-upload-mb", type=click.IntRange(1, 200), default=10, show_default=True, metavar="N"
)
@click.option(
    "--max-per-minute",
    type=_POSITIVE,
    default=30,
    show_default=True,
    metavar="N",
    help="How many submissions one student may send in a minute.",
)
@sandbox_option
def command(
    names: tuple[str, ...],
    data: Path,
    port: int,
    host: str,
    jobs: int | None,
    scheduler: str | None,
    max_upload_mb: int,
    max_per_minute: int,
    sandbox: str,
) -> None:
    """Take and grade submissions from a browser or `grader submit`."""
    if not all(map(find_spec, ("fastapi", "uvicorn", "python_multipart", "httpx", "joserfc"))):
        raise InputError(
            "`grader serve` needs the libraries in the `service` extra. "
            "In the grader's folder, run: pip install '.[service]'"
        )
    from grader.service import server
    from grader.service.classroom import Classroom, UploadLimits
    from grader.service.database import Database

    assignments = _load(names)
    with closing(Database(data)) as database, server.sole_use(data):
        workers = _workers(assignments.values(), scheduler, jobs, sandbox)
        limits = UploadLimits(max_upload_mb, max_per_minute)
        classroom = Classroom(
            assignments, database, workers, limits, dict(zip(assignments, names, strict=True))
        )
        with server.listen(host, port) as listener:
            address, port = listener.getsockname()[:2]
            url = f"http://{f'[{address}]' if ':' in address else address}:{port}"
            click.echo(
                f"Serving {listed(assignments)} at {url}\nTo sign in, run `grader token NAME "
                f"--data {shlex.quote(str(data))} --instructor` and paste the token there.",
                err=True,
            )
            if not ipaddress.ip_address(address).is_loopback:
                warn("Tokens cross the network unencrypted unless a TLS proxy is in front.")
            server.run(classroom, listener)


def _load(names: Iterable[str]) -> dict[str, Assignment]:
    from grader.spec import load_assignment

    assignments: dict[str, Assignment] = {}
    for assignment in map(load_assignment, names):
        if assignments.setdefault(assignment.name, assignment) is not assignment:
            raise InputError(f"Two of the assignments are called '{assignment.name}'.")
    return assignments


def _workers(
    assignments: Iterable[Assignment], scheduler: str | None, jobs: int | None, sandbox: str
) -> "Workers":
    """Fail now, rather than on the first submission, if nothing could be graded."""
    from grader import batch, cluster, engine
    from grader.sandbox import open_sandbox
    from grader.service.dispatcher import Workers

    if scheduler is not None:
        connect = partial(cluster.connect, scheduler)
        with connect():
            return Workers(connect, jobs or _SLOTS_ON_A_CLUSTER, sandbox)
    for assignment in assignments:
        engine.prepare(assignment, open_sandbox(sandbox))
    slots = jobs or batch.available_cores()
    return Workers(partial(batch.LocalPool, slots), slots, sandbox)
