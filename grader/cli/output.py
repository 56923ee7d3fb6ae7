"""Printing one student's result, for `check` and `submit`."""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from grader.errors import InputError, InternalError
from grader.files import write_atomically
from grader.model import Result, Status
from grader.reports import text

_Function = TypeVar("_Function", bound=Callable[..., Any])

FORMATS = ("text", "json", "junit", "github", "gradescope", "classroom50")


def output_options(function: _Function) -> _Function:
    """Adds the parameters `format_name`, `output` and `min_score`."""
    for option in (
        click.option(
            "--min-score",
            type=click.FloatRange(0),
            metavar="N",
            help="Exit 1 under this many points.  [default: all visible points judged so far]",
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
    given = click.get_current_context().params
    if output and output.is_file():
        inputs = [Path(given["assignment"]), given["path"]]
        inputs += (given["path"] / file for file in result.files)
        if any(os.path.realpath(output) == os.path.realpath(path) for path in inputs):
            raise InputError(f"-o would replace {output}, which is an input. Give another name.")
    if format_name in ("github", "junit"):
        result = _in_repository(result, given["path"])
    if format_name == "text":
        report = text.render(result, color=output is None and wants_color(), replay=replay)
    elif format_name == "json":
        report = json.dumps(result.to_dict(), indent=2) + "\n"
    else:
        report = _for_service(result, format_name)
    if format_name in ("json", "gradescope", "classroom50"):
        # The same text to a parser, but no command to a CI service that finds it in its log.
        report = report.replace("##", "#\\u0023")
    if output:
        write_atomically(output, report)
        click.echo(text.score_line(result), err=True)
    else:
        sys.stdout.write(report)
        sys.stdout.flush()
    if format_name == "github":
        _tell_github(result)
    if result.grader_failed:
        raise InternalError(next(c.message for c in result.checks if c.status is Status.ERROR))
    if result.score is None:
        raise InputError(result.checks[0].message if result.checks else "nothing was graded.")
    within_reach = round(result.max_score - text.unmarked_points(result), 2)
    sys.exit(int(result.score < (within_reach if min_score is None else min_score)))


def _for_service(result: Result, format_name: str) -> str:
    from grader.reports import classroom50, github, gradescope, junit

    if format_name == "classroom50":
        return classroom50.render(result, os.environ)
    renderers = {"junit": junit.render, "github": github.render, "gradescope": gradescope.render}
    return renderers[format_name](result)


def _in_repository(result: Result, submission: Path) -> Result:
    """Name files from the top of the checkout, which is how a CI service links to them."""
    top = os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or "."
    folder = submission if submission.is_dir() else submission.parent

    def named(file: str) -> str:
        path, checkout = folder.resolve() / file, Path(top).resolve()
        inside = path.is_relative_to(checkout) and os.path.isfile(path)  # noqa: PTH113
        return path.relative_to(checkout).as_posix() if inside else file

    checks = tuple(
        replace(check, locations=tuple(replace(p, file=named(p.file)) for p in check.locations))
        for check in result.checks
    )
    return replace(result, files=tuple(map(named, result.files)), checks=checks)


def _tell_github(result: Result) -> None:
    from grader.platforms.hosting import append_to
    from grader.reports import github

    append_to("GITHUB_STEP_SUMMARY", github.summary(result))
    append_to("GITHUB_OUTPUT", github.outputs(result))
    if result.score is None:
        # The reason is in the log already. It may quote the student, and stderr is obeyed too.
        failure = InternalError if result.grader_failed else InputError
        raise failure(text.score_line(result))
