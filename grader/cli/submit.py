"""`grader submit`: like `check`, but graded by a course's service."""

from pathlib import Path
from urllib.parse import urlsplit

import click

from grader.cli.options import warn
from grader.cli.output import finish, output_options
from grader.errors import InputError, InternalError
from grader.text import one_line

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@click.command("submit")
@click.argument("assignment")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option(
    "--server", envvar="GRADER_SERVER", show_envvar=True, metavar="URL", help="The service."
)
@click.option(
    "--token",
    envvar="GRADER_TOKEN",
    show_envvar=True,
    required=True,
    metavar="TOKEN",
    help="Your token, or your whole personal link, which names the server too.",
)
@click.option(
    "--timeout",
    type=click.IntRange(min=1),
    default=1800,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for the result.",
)
@output_options
def command(
    assignment: str,
    path: Path,
    server: str | None,
    token: str,
    timeout: int,
    format_name: str,
    output: Path | None,
    min_score: float | None,
) -> None:
    """Hand in a file, a folder or a zip, and print the feedback.

    ASSIGNMENT is its name on the server. PATH defaults to the current folder.
    """
    from grader.intake import read_submission
    from grader.service.client import Client, Unreachable
    from grader.service.packing import pack

    link, _, token = token.strip().rpartition("#")
    if not (token.isascii() and token.isidentifier()):
        raise InputError("That is not a token. Give your whole personal link, in quotes.")
    server = _address(server or link)
    submission = read_submission(path)
    if submission.problem:
        raise InputError(f"{submission.problem} Nothing was sent.")
    for trouble in submission.attention:
        warn(one_line(trouble))
    client = Client(server, token)
    try:
        id = client.submit(assignment, pack(submission.files))
    except Unreachable as error:
        raise InternalError(f"{error} Your work may not have arrived; send it again.") from None
    page = one_line(f"{server}/submissions/{id}")
    click.echo(f"Received. Waiting for the result, which will also be at {page}", err=True)
    result = client.wait(id, timeout)
    if result is None:
        raise InternalError(f"No result after {timeout} s. Your work is handed in; see {page}")
    finish(result, format_name, output, min_score)


def _address(written: str) -> str:
    """The server's root, from any address on it."""
    complaint = InputError("Give the service's address with --server, as https://HOST.")
    try:
        parts = urlsplit(written.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise complaint from None
    if not usable:
        raise complaint
    if parts.scheme == "http" and parts.hostname not in _LOOPBACK:
        warn("the address is not https, so your token is sent unencrypted.")
    return f"{parts.scheme}://{parts.netloc}"
