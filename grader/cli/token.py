"""`grader token`: give someone access to the service, or take it away."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import warn
from grader.text import plural

if TYPE_CHECKING:
    from grader.service.people import Role


@click.command("token")
@click.argument("name")
@click.option(
    "--data",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The service's folder, as given to `grader serve`.",
)
@click.option("--instructor", is_flag=True, help="Allow seeing and changing everything.")
@click.option("--assistant", is_flag=True, help="Allow marking, but no change of settings.")
@click.option("--student", is_flag=True, help="Make a member of staff a student.")
@click.option(
    "--section",
    "sections",
    multiple=True,
    metavar="NAME",
    help="A student's section, or one that an assistant is limited to. May be repeated.",
)
@click.option("--revoke", is_flag=True, help="End all of NAME's tokens instead of making one.")
def command(
    name: str,
    data: Path,
    instructor: bool,
    assistant: bool,
    student: bool,
    sections: tuple[str, ...],
    revoke: bool,
) -> None:
    """Print a new token for the service.

    For a student, use as NAME the login or id that your gradebook has. Open /login#TOKEN in a
    browser, or send the token to the API as a bearer token. The server may be running.

    A role belongs to the person, and so holds for all their tokens. With none given, NAME keeps
    theirs, or is a student if new.
    """
    flags: dict[Role, bool] = {"instructor": instructor, "assistant": assistant, "student": student}
    role = next((role for role, given in flags.items() if given), None)
    if sum(flags.values()) > 1:
        raise click.UsageError("Give only one of --instructor, --assistant and --student.")
    from grader.service.accounts import Accounts
    from grader.service.database import Database

    with closing(Database(data)) as database:
        accounts = Accounts(database)
        if revoke:
            click.echo(f"Revoked {plural(accounts.revoke(name, staff_too=True), 'token')}.")
        else:
            click.echo(accounts.issue(name, role, sections or None))
            if not role and (member := accounts.find(name)).is_staff:
                warn(f"{member.name} is an {member.role}, so this token is an {member.role}'s.")
