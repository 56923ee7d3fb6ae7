"""`grader grade`: a whole class."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import click

from grader import batch, engine
from grader.adjust import Rules, read_adjustments
from grader.cli.options import jobs_option, probing_meanwhile, sandbox_option, warn
from grader.course.commands import Commands
from grader.course.feedback import Release
from grader.course.outputs import OutputFolder
from grader.course.roll import take_roll
from grader.course.run import ClassRun
from grader.course.summary import summary
from grader.errors import InternalError
from grader.gradebooks import Gradebook, read_gradebook, read_groups
from grader.gradebooks.sheet import MAX_BYTES
from grader.intake.download import open_download
from grader.model import Assignment
from grader.sandbox import open_sandbox
from grader.spec import load_assignment
from grader.text import encoding_warnings, inert_log, is_encoding, listed, one_line, plural, points

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
# With --scheduler the number of workers is not known here.
_IN_FLIGHT_ON_A_CLUSTER = 256
_SECONDS_BETWEEN_LOG_LINES = 10


@click.command()
@click.argument("assignment_name", metavar="ASSIGNMENT")
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder for the report, grades and feedback.",
)
@click.option("--gradebook", type=_FILE, help="Your LMS's gradebook export, to fill a copy of.")
@click.option("--column", metavar="TITLE", help="The gradebook column to fill.")
@click.option("--adjust", type=_FILE, help="Due date, late policy, extensions and overrides.")
@click.option("--groups", type=_FILE, help="Who is in which team, so that members share a grade.")
@click.option(
    "--encoding",
    metavar="NAME",
    help="The encoding of those files, where they are not UTF-8, such as windows-1250.",
)
@click.option(
    "--release",
    is_flag=True,
    help="Put the final score in the feedback, with the hidden checks' total.",
)
@click.option("--show-hidden", is_flag=True, help="Put the hidden checks in the feedback too.")
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Grade on the Dask cluster at this address.")
@sandbox_option
def command(
    assignment_name: str,
    source: Path,
    output: Path,
    gradebook: Path | None,
    column: str | None,
    adjust: Path | None,
    groups: Path | None,
    encoding: str | None,
    release: bool,
    show_hidden: bool,
    jobs: int | None,
    scheduler: str | None,
    sandbox: str,
) -> None:
    """Grade a class: a folder of submissions, or an LMS download.

    SOURCE may be zipped. Canvas, Moodle, Blackboard, Brightspace, Gradescope and git clones are
    recognised; otherwise each subfolder or file is one student.
    """
    if column is not None and not gradebook:
        raise click.UsageError("--column names a column of --gradebook, which was not given.")
    if encoding is not None and not is_encoding(encoding):
        raise click.UsageError(f"there is no encoding '{encoding}'. One example is windows-1250.")
    with nullcontext() if scheduler else probing_meanwhile(sandbox):
        assignment = load_assignment(assignment_name)
    if assignment.withheld_points:
        hidden = points(assignment.withheld_points)
        warn(f"this kit leaves out {hidden} hidden points. Grade with the spec to include them.")
    book = _read_book(gradebook, assignment, column, encoding) if gradebook else None
    rules = _read_rules(adjust, assignment, encoding) if adjust else Rules()
    teams = read_groups(_read(groups), str(groups), encoding) if groups else None
    inputs = [path for path in (gradebook, adjust, groups) if path]
    told = Release.ALL if show_hidden else Release.SCORES if release else Release.VISIBLE
    filled = f"gradebook{book.suffix}" if book else None
    folder = OutputFolder(output, Commands(assignment_name, source), told, filled, inputs)
    roster_ids = book.ids if book else ()
    folder.check(source)
    with open_download(
        source, exclude=[output, *inputs], roster_ids=roster_ids, encoding=encoding
    ) as download:
        roll = take_roll(download, book, rules, teams)
        if not scheduler:
            backend = open_sandbox(sandbox)
            engine.prepare(assignment, backend, (seat.handin.read() for seat in roll.seats))
            sandbox = backend.name
        folder.create()
        click.echo(f"Grading {plural(len(roll.seats), 'submission')} ({download.kind}).", err=True)
        if download.set_aside:
            warn(inert_log(one_line(f"Not taken as submissions: {listed(download.set_aside)}.")))
        run = ClassRun(assignment, roll, book, folder, sandbox)
        workers = min(jobs or batch.available_cores(), len(roll.seats))
        in_flight = (jobs or _IN_FLIGHT_ON_A_CLUSTER) if scheduler else workers * 4
        with _executor(scheduler, workers) as executor, _progress(len(roll.seats)) as advance:
            graded = run.grade(executor, in_flight, advance)
    click.echo(summary(run, graded))
    for warning in (*roll.warnings, *graded.warnings):
        warn(inert_log(one_line(warning)))
    if failed := sum(r.grader_failed and not r.complete for r in graded.results):
        raise InternalError(
            f"the grader itself failed on {plural(failed, 'submission')}; see 'Needs a look'. "
            "The rest were graded and written. Run the command again to retry."
        )


def _read(path: Path) -> bytes:
    """Enough of the file for its reader to refuse one that is over the limit."""
    with path.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _read_book(
    path: Path, assignment: Assignment, column: str | None, encoding: str | None
) -> Gradebook:
    titles = assignment.title, assignment.name
    return read_gradebook(_read(path), str(path), titles, column, encoding)


def _read_rules(path: Path, assignment: Assignment, encoding: str | None) -> Rules:
    data = _read(path)
    rules = read_adjustments(data, str(path), assignment.checks, encoding)
    for warning in encoding_warnings(data, str(path), encoding):
        warn(warning)
    return rules


def _executor(scheduler: str | None, workers: int) -> AbstractContextManager[Executor]:
    if not scheduler:
        return batch.LocalPool(workers)
    from grader.cluster import connect

    return connect(scheduler)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and in a log a line now and then."""
    if sys.stderr.isatty():
        with click.progressbar(length=total, show_pos=True, file=sys.stderr) as bar:
            yield lambda: bar.update(1)
        return
    done, last_line = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, last_line
        done += 1
        if time.monotonic() - last_line >= _SECONDS_BETWEEN_LOG_LINES:
            click.echo(f"Graded {done:,} of {total:,}.", err=True)
            last_line = time.monotonic()

    yield advance
