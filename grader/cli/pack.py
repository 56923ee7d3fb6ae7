"""`grader pack`: a student kit, or what another service needs to run the same checks."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from grader import engine
from grader.authoring.kit import Kit, make_kit
from grader.authoring.workspace import Workspace
from grader.cli.options import warn
from grader.errors import GraderError, InputError
from grader.files import write_atomically
from grader.model import Assignment
from grader.platforms import classroom50, gradescope, repo
from grader.platforms.package import ANY_WHEEL, WHEEL
from grader.reports.classroom50 import scale_for
from grader.reports.text import was_lost
from grader.sandbox import open_sandbox
from grader.spec import find_spec, load_assignment, load_bundle
from grader.spec.kits import write_kit
from grader.text import one_line, points

_ENDINGS = {
    "kit": ".kit",
    "repo": "-repo",
    "gradescope": "-gradescope.zip",
    "classroom50": "-classroom50",
}
# What the grader itself needs beside the student's program, with room to spare.
_OWN_MEMORY_MB = 200


@click.command("pack")
@click.argument("assignment")
@click.option(
    "--for",
    "target",
    type=click.Choice(list(_ENDINGS)),
    default="kit",
    show_default=True,
    help="A student kit, a starter repository, or a service's autograder.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The file or folder to write.  [default: named after the assignment]",
)
def command(assignment: str, target: str, output: Path | None) -> None:
    """Make a kit for students, or an autograder for another service.

    A kit is one file that `grader check` runs. It holds no solution and nothing hidden.
    """
    loaded, spec = load_assignment(assignment), find_spec(assignment)
    output = output or Path(loaded.name + _ENDINGS[target])
    if target == "gradescope":
        lines = _pack_gradescope(loaded, spec, output)
    else:
        kit = make_kit(loaded)
        pack = {"kit": _pack_kit, "repo": _pack_repo, "classroom50": _pack_classroom50}[target]
        lines = [*pack(loaded, spec, kit, output), *_contents(kit, spec)]
    click.echo("\n".join(map(one_line, lines)))
    if _solution_loses_points(assignment):
        warn(f"the model solution does not get full marks. See why: grader verify {assignment}")


def _solution_loses_points(assignment: str) -> bool:
    """False too if that cannot be told here, as packing needs no solution and no compiler."""
    try:
        workspace, sandbox = Workspace.open(assignment), open_sandbox(allow_unconfined=True)
        result = engine.grade(workspace.assignment, workspace.solution(), sandbox)
    except GraderError:
        return False
    return result.complete and any(map(was_lost, result.checks))


def _pack_kit(assignment: Assignment, spec: Path, kit: Kit, output: Path) -> list[str]:
    _write_file(output, write_kit(kit.bundle), ".kit", spec)
    return [f"Wrote {output}. Students run: grader check {output.name}"]


def _pack_repo(assignment: Assignment, spec: Path, kit: Kit, output: Path) -> list[str]:
    starter = repo.starter_repo(assignment, spec, kit.bundle)
    _check_folder(output, spec)
    new = {name: data for name, data in starter.editable.items() if not (output / name).exists()}
    _write_folder(output, starter.generated | new)
    for key in starter.lacking:
        warn(f"the spec names no {key}, so the repository has only a placeholder.")
    kept = [f"Kept your {name}." for name in starter.editable if name not in new]
    return [f"Wrote {output}/. Push it to the repository that students copy.", *kept]


def _pack_classroom50(assignment: Assignment, spec: Path, kit: Kit, output: Path) -> list[str]:
    _check_folder(output, spec)
    _write_folder(output, classroom50.autograder_files(kit.bundle))
    lines = [
        f"Wrote {output}/. Commit its files to CLASSROOM/autograders/ASSIGNMENT/.",
        "Classroom 50 makes that folder public, so it holds only the student kit.",
    ]
    scale = scale_for([kit.withheld_points, *(c.points for c in load_bundle(kit.bundle).checks)])
    return lines + [f"Its scores are whole, so points are multiplied by {scale}."] * (scale > 1)


def _pack_gradescope(assignment: Assignment, spec: Path, output: Path) -> list[str]:
    _write_file(output, gradescope.autograder_zip(assignment), ".zip", spec)
    if assignment.limits.memory_mb + _OWN_MEMORY_MB > gradescope.DEFAULT_MEMORY_MB:
        warn(
            f"a program may use {assignment.limits.memory_mb} MB, and Gradescope's default "
            f"container has {gradescope.DEFAULT_MEMORY_MB} MB in all. Choose a larger one."
        )
    if hidden := assignment.withheld_points:
        warn(f"this kit leaves out {points(hidden)} hidden points. Pack the spec to include them.")
    return [
        f"Wrote {output}. Upload it to a Gradescope programming assignment "
        f"worth {points(assignment.max_score)} points.",
        "Keep it from students: it holds the answers, and any hidden cases.",
        *_python((path for path in assignment.bundle.files if path.endswith(".py")), spec),
    ]


def _contents(kit: Kit, spec: Path) -> list[str]:
    return [
        f"Points: {points(kit.visible_points)} visible, {points(kit.withheld_points)} hidden.",
        "Left out: hidden checks and cases, the solution, the model and the labelled classes.",
        *_python(kit.python, spec),
        *kit.warnings,
    ]


def _python(paths: Iterable[str], spec: Path) -> list[str]:
    listing = [f"  {path}" for path in sorted(paths)]
    heading = f"Python included, comments and all (paths from {spec.name}):"
    return [heading, *listing] if listing else ["Python included: none."]


def _write_file(output: Path, data: bytes, suffix: str, spec: Path) -> None:
    # The ending also keeps a slip from replacing a spec, a fixture or a solution.
    if output.suffix != suffix or output.is_dir():
        raise InputError(f"-o needs the name of a file that ends in {suffix}, not {output}.")
    if output.resolve() == spec.resolve():
        raise InputError(f"{output} is the assignment itself. Give -o another name.")
    output.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(output, data)


def _check_folder(output: Path, spec: Path) -> None:
    if output.exists() and not output.is_dir():
        raise InputError(f"{output} is a file, and -o needs a folder.")
    if spec.suffix != ".kit" and spec.resolve().is_relative_to(output.resolve()):
        raise InputError(f"{output} holds the spec, and students will see all that is in it.")


def _write_folder(output: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.name == WHEEL:
            # Two releases side by side could not be installed.
            for earlier in path.parent.glob(ANY_WHEEL):
                earlier.unlink()
        write_atomically(path, data)
