"""`grader similar`: which students' programs are alike."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from grader import batch
from grader.cli.options import warn
from grader.errors import InputError
from grader.files import write_atomically
from grader.intake import read_submission
from grader.model import Assignment, Result, SourceFile
from grader.spec import load_assignment
from grader.text import decode, listed, one_line

_EXISTING = click.Path(exists=True, path_type=Path)
_PAGE = "similar.html"
_PAIRS = "similar.json"
_RESULTS = "results.json"
# Only parsing is shared out, so more would gain little.
_MOST_WORKERS = 4


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help=f"The folder for {_PAGE} and {_PAIRS}. Use the one that `grade` writes to.",
)
@click.option(
    "--assignment",
    "assignment_name",
    metavar="SPEC",
    help="Gives the language, and the starter and supplied code.",
)
@click.option(
    "--past",
    type=_EXISTING,
    multiple=True,
    metavar="FOLDER",
    help="An earlier term, or solutions found online. May be repeated.",
)
@click.option(
    "--starter",
    type=_EXISTING,
    multiple=True,
    help="A file or folder of code that everyone was given. May be repeated.",
)
@click.option(
    "--results",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=f"What `grade` found, for shared wrong answers.  [default: {_RESULTS} in DIR]",
)
@click.option("--all-pairs", is_flag=True, help=f"Put every pair in {_PAIRS}.")
def command(
    source: Path,
    output: Path,
    assignment_name: str | None,
    past: tuple[Path, ...],
    starter: tuple[Path, ...],
    results: Path | None,
    all_pairs: bool,
) -> None:
    """Show which students' programs are alike. No student code is run.

    SOURCE is whatever `grader grade` reads. The result is evidence for you to weigh: it changes no
    grade, and is not for students.
    """
    # Imported here so that `grader --help` does not load numpy.
    from grader import similarity
    from grader.similarity.terms import read_terms

    terms = list({path.resolve(): path for path in past}.values())
    for path in (source, *terms):
        if path.resolve() == output.resolve():
            raise InputError(f"{output} holds the submissions. Give -o a folder of its own.")
    if source.resolve() in map(Path.resolve, terms):
        raise InputError(f"{source} is this term's work, so it cannot also be given as --past.")
    assignment = load_assignment(assignment_name) if assignment_name else None
    given = [*(similarity.starter_of(assignment_name) if assignment_name else ())]
    given += [file for path in starter for file in _starter_files(path)]
    graded = _results(results or output / _RESULTS, assignment, is_named=results is not None)
    works = read_terms(source, terms, [output, *starter], graded, warn)
    with batch.LocalPool(min(batch.available_cores(), _MOST_WORKERS)) as pool:
        comparison = similarity.compare(works, assignment, starter=given, executor=pool)
    output.mkdir(parents=True, exist_ok=True)
    write_atomically(output / _PAGE, similarity.page(comparison))
    pairs = similarity.json_chunks(comparison, all_pairs=all_pairs)
    write_atomically(output / _PAIRS, b"".join(chunk.encode() for chunk in pairs))
    click.echo(similarity.summary(comparison))
    click.echo(f"\nWritten to {one_line(str(output))}: {_PAGE} and {_PAIRS}.")


def _starter_files(path: Path) -> Sequence[SourceFile]:
    found = read_submission(path)
    if found.problem:
        raise InputError(f"--starter {path} cannot be used. {found.problem}")
    return found.files


def _results(path: Path, assignment: Assignment | None, *, is_named: bool) -> dict[str, Result]:
    """A file that was not asked for by name is passed over if it will not do."""
    if not path.is_file():
        return {}
    try:
        found = [
            Result.from_dict(row) for row in json.loads(decode(path.read_bytes())[0])["results"]
        ]
    except (AttributeError, KeyError, TypeError, ValueError):
        fault = f"{path} is not a {_RESULTS} that `grader grade` wrote"
    else:
        others = {r.assignment for r in found} - {assignment.name} if assignment else set()
        if not others:
            return {result.student: result for result in found}
        fault = f"{path} holds results for another assignment, {listed(sorted(others))}"
    if is_named:
        raise InputError(f"{fault}.")
    warn(one_line(f"{fault}, so wrong answers are not compared."))
    return {}
