"""Options and output that several commands share."""

import click

from grader.text import visible

sandbox_option = click.option(
    "--sandbox",
    type=click.Choice(["auto", "bubblewrap", "landlock", "user", "none"]),
    default="auto",
    show_default=True,
    help="How student code is contained.",
)
show_hidden_option = click.option(
    "--show-hidden", is_flag=True, help="Include hidden checks and cases (for instructors)."
)


def warn(message: str) -> None:
    click.echo(f"grader: {visible(message)}", err=True)
