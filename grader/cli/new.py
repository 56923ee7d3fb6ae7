import shlex
from pathlib import Path

import click

from grader.authoring import game_scaffold, importing, scaffold
from grader.cli.options import own_code_sandbox, sandbox_option
from grader.languages import LANGUAGES
from grader.text import one_line


@click.command("new")
@click.argument("name", required=False)
@click.option(
    "--from",
    "solution",
    type=click.Path(path_type=Path),
    metavar="SOLUTION",
    help="Your model solution: a file or a folder.",
)
@click.option(
    "--from-tests",
    "tests",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Pairs of .in and .out, a Kattis package, unit tests, or check50's YAML.",
)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES)),
    help="The students' language, where the tests do not tell it.",
)
@click.option("--copy", "bundled", metavar="ASSIGNMENT", help="A name from `grader list`.")
@click.option("--game", is_flag=True, help="Start a game of chance, judged rule by rule.")
@click.option(
    "--kind",
    type=click.Choice(scaffold.drafting_kinds()),
    help="Run the whole program, or call its functions.  [default: whichever suits it]",
)
@sandbox_option
def command(
    name: str | None,
    solution: Path | None,
    tests: Path | None,
    language: str | None,
    bundled: str | None,
    game: bool,
    kind: str | None,
    sandbox: str,
) -> None:
    """Start an assignment from a model solution, from your tests, or from a bundled one.

    Writes into specs/, reference/ and fixtures/ in the current folder, and never over a file.
    """
    if game and name and not (tests or language or bundled or kind):
        draft = game_scaffold.start(name, solution)
    elif game:
        raise click.UsageError("Give NAME --game, and at most --from.")
    elif tests and name and not (bundled or kind):
        draft = importing.from_tests(name, tests, language, solution)
    elif tests or language:
        raise click.UsageError("Give NAME --from-tests DIR, and at most --language and --from.")
    elif bundled and not (solution or kind):
        draft = scaffold.copy_of(bundled, name or bundled)
    elif solution and name and not bundled:
        draft = scaffold.from_solution(name, solution, kind, own_code_sandbox(sandbox))
    else:
        raise click.UsageError("Give NAME and one of --from, --from-tests, --game and --copy.")
    spec = shlex.quote(str(draft.spec))
    lines = [
        f"Wrote {draft.summary}",
        *draft.remarks,
        "",
        "Next:",
        f"  1. Edit {spec}: titles, points, and cases of your own, with no expected results.",
        f"  2. grader record {spec}    fills those in",
        f"  3. grader verify {spec}    checks that all agrees",
        f"  4. grader audit {spec}     finds the bugs that your cases would miss",
    ]
    click.echo("\n".join(map(one_line, lines)))
