import sys
from collections.abc import Iterator, Sequence

import click

from grader import batch, engine
from grader.authoring.audit import Audit, audit
from grader.authoring.mutants import Mutant
from grader.authoring.progress import Progress
from grader.authoring.workspace import Workspace
from grader.checks.inline import inline
from grader.cli.options import jobs_option, own_code_sandbox, sandbox_option
from grader.text import inert_log, one_line, plural, shorten

_LONGEST_INPUT = 2000


@click.command("audit")
@click.argument("assignment")
@jobs_option
@sandbox_option
def command(assignment: str, jobs: int | None, sandbox: str) -> None:
    """Find the bugs that an assignment's checks would miss.

    Grades copies of the model solution that each have one small bug. Exits 1 if a copy that
    behaves differently still gets full marks, or if a waiver is stale.
    """
    workspace, backend = Workspace.open(assignment), own_code_sandbox(sandbox)
    engine.prepare(workspace.assignment, backend)
    with batch.LocalPool(jobs or batch.available_cores()) as pool:
        found = audit(workspace, backend, pool, Progress("mutants"))
    click.echo(inert_log("\n".join(map(one_line, _report(found)))))
    sys.exit(int(not found.is_sound))


def _diff(mutant: Mutant) -> str:
    change = f"{mutant.before}  →  {mutant.after or '(dropped)'}"
    return f"{mutant.file}:{mutant.line} in {mutant.function}:  {change}"


def _section(title: str, lines: Sequence[str]) -> list[str]:
    return [title, *(f"  {line}" for line in lines), ""] if lines else []


def _report(found: Audit) -> Iterator[str]:
    yield from _section(
        f"No difference seen, on {plural(found.fresh_inputs, 'fresh input')}:",
        [_diff(mutant) for mutant in found.alike],
    )
    yield from _section(
        "Waived:", [line for m, reason in found.waived for line in (_diff(m), f"    {reason}")]
    )
    yield from _section(
        "No mutant or labelled submission fails these checks, so they are unproven:",
        found.never_tripped,
    )
    yield from _section("✗ Stale waivers:", found.stale_waivers)
    yield from _section(
        "✗ These bugs get full marks:",
        [
            line
            for fate in found.survivors
            for line in (_diff(fate.mutant), f"    {shorten(fate.evidence or '', _LONGEST_INPUT)}")
        ],
    )
    for first in (fate.mutant for fate in found.survivors[:1]):
        waiver = {"function": first.function, "from": first.before, "to": first.after, "reason": ""}
        yield from _section(
            "Add a case that catches each. If none should, waive it in the spec, with a reason:",
            ["waivers:", f"  - {inline(waiver)}"],
        )
    uncounted = f" Not counted: {found.not_built} that did not compile." * bool(found.not_built)
    mark = "✓" if found.is_sound else "✗"
    yield (
        f"{mark} {plural(found.counted, 'mutant')}: {found.caught} caught, "
        f"{len(found.survivors)} survived, {len(found.alike)} with no difference seen, "
        f"{len(found.waived)} waived.{uncounted}"
    )
