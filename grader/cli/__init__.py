"""The `grader` command. Each subcommand is a module, imported only when it is used."""

import errno
import gc
import importlib
import io
import sys
from typing import Any

import click

from grader.cli.quick_start import remembering_dataclasses
from grader.errors import GraderError, InputError, InternalError
from grader.text import did_you_mean, inert_log, visible
from grader.version import __version__

# Each name is a module of this package that defines `command`.
COMMANDS = (
    "check",
    "grade",
    "similar",
    "replay",
    "list",
    "doctor",
    "new",
    "record",
    "verify",
    "audit",
    "pack",
    "serve",
    "token",
    "submit",
)
_BAD_PATH = {
    errno.ENOENT,
    errno.EACCES,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.EEXIST,
    errno.EROFS,
    errno.ENAMETOOLONG,
    errno.ELOOP,
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command '{cmd_name}'.{did_you_mean(cmd_name, COMMANDS)}")
        command: click.Command = importlib.import_module(f"grader.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GraderError as error:
            failure = error
        except BrokenPipeError:
            raise
        except OSError as error:
            kind = InputError if error.errno in _BAD_PATH else InternalError
            place = f"{error.filename2 or error.filename}: " if error.filename else ""
            failure = kind(f"{place}{error.strerror or error}")
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(_INTERRUPTED)
        click.echo(inert_log(f"grader: {visible(str(failure))}"), err=True)
        raise click.exceptions.Exit(failure.exit_status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="grader")
def cli() -> None:
    """Grade students' programs. Start with `grader list`, then `grader check`."""


def main() -> None:
    # Judging makes many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with remembering_dataclasses():
            cli(prog_name="grader")
    finally:
        # Or Python would search all that is left for cycles, only to end.
        gc.freeze()
