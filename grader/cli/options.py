"""Options and output that several commands share."""

import contextlib
import threading
from collections.abc import Iterator

import click

from grader.errors import GraderError
from grader.sandbox import Sandbox, open_sandbox
from grader.text import inert_log, visible

sandbox_option = click.option(
    "--sandbox",
    type=click.Choice(["auto", "bubblewrap", "landlock", "user", "none"]),
    default="auto",
    show_default=True,
    help="How student code is contained.",
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many to grade at once.  [default: one per core]",
)
show_hidden_option = click.option(
    "--show-hidden", is_flag=True, help="Include hidden checks and cases (for instructors)."
)


def warn(message: str) -> None:
    click.echo(inert_log(f"grader: {visible(message)}"), err=True)


@contextlib.contextmanager
def probing_meanwhile(sandbox: str) -> Iterator[None]:
    """Try the sandbox, which another process does, while this one gets on with its work."""

    def probe() -> None:
        # What it learns is remembered; what goes wrong is met again, and reported, later.
        with contextlib.suppress(GraderError):
            open_sandbox(sandbox)

    probing = threading.Thread(target=probe, daemon=True)
    probing.start()
    try:
        yield
    finally:
        probing.join()


def own_code_sandbox(name: str) -> Sandbox:
    """The sandbox for running one's own code, which may go without where none works."""
    sandbox = open_sandbox(name, allow_unconfined=True)
    if sandbox.name == "none" and name != "none":
        warn(
            "no sandbox works here, so the program runs under plain limits, with your own rights. "
            "Check only code that you trust; `grader doctor` says more."
        )
    return sandbox
