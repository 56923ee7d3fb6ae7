"""`grader token`: give someone access to the service, or take it away."""

from contextlib import closing
from pathlib import Path

import click

from grader.text import plural


@click.command("token")
@click.argument("name")
@click.option(
    "--data",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The service's folder, as given to `grader serve`.",
)
@click.option("--instructor", is_flag=True, help="Allow seeing and changing everything.")
@click.option("--revoke", is_flag=True, help="End all of NAME's tokens instead of making one.")
def command(name: str, data: Path, instructor: bool, revoke: bool) -> None:
    """Print a new token for the service.

    For a student, use as NAME the login or id that your gradebook has. Open /login#TOKEN in a
    browser, or send the token to the API as a bearer token. The server may be running.
    """
    from grader.service.accounts import Accounts
    from grader.service.database import Database

    with closing(Database(data)) as database:
        accounts = Accounts(database)
        if revoke:
            click.echo(f"Revoked {plural(accounts.revoke(name, instructor_too=True), 'token')}.")
        else:
            click.echo(accounts.issue(name, instructor=instructor))
