"""Printing one student's result, for `check` and `submit`."""

import importlib
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from grader.errors import InputError, InternalError
from grader.files import write_atomically
from grader.model import Result, Status
from grader.reports import text

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Each but the first two is a module of grader.reports with `render(result) -> str`.
FORMATS = ("text", "json", "junit", "github", "gradescope", "classroom50")


def output_options(function: _Function) -> _Function:
    """Adds the parameters `format_name`, `output` and `min_score`."""
    for option in (
        click.option(
            "--min-score",
            type=click.FloatRange(0),
            metavar="N",
            help="Exit 1 under this many points.  [default: all visible points]",
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Write the result to this file.",
        ),
        click.option(
            "--format", "format_name", type=click.Choice(FORMATS), default="text", show_default=True
        ),
    ):
        function = option(function)
    return function


def wants_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def finish(
    result: Result,
    format_name: str,
    output: Path | None,
    min_score: float | None,
    replay: str | None = None,
) -> NoReturn:
    """Write a result that has been through `for_student`, and exit with its status."""
    if format_name == "text":
        report = text.render(result, color=output is None and wants_color(), replay=replay)
    elif format_name == "json":
        report = json.dumps(result.to_dict(), indent=2) + "\n"
    else:
        report = importlib.import_module(f"grader.reports.{format_name}").render(result)
    if output:
        write_atomically(output, report)
        click.echo(text.score_line(result), err=True)
    else:
        sys.stdout.write(report)
        sys.stdout.flush()
    if result.grader_failed:
        raise InternalError(next(c.message for c in result.checks if c.status is Status.ERROR))
    if result.score is None:
        raise InputError(result.checks[0].message if result.checks else "nothing was graded.")
    sys.exit(int(result.score < (result.max_score if min_score is None else min_score)))
