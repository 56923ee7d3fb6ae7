import click

from grader.languages import LANGUAGES
from grader.spec import bundled_names, load_assignment
from grader.text import one_line, points


@click.command("list")
@click.argument("assignment", required=False)
def command(assignment: str | None) -> None:
    """List the bundled assignments, or one assignment's visible checks."""
    from tabulate import tabulate

    if assignment:
        headers = ["Check", "Points", "Title"]
        checks = [check for check in load_assignment(assignment).checks if not check.hidden]
        rows = [[check.id, points(check.points), one_line(check.title)] for check in checks]
    else:
        headers = ["Assignment", "Points", "Language", "Title"]
        rows = [
            [found.name, points(found.max_score), LANGUAGES[found.language].title, found.title]
            for found in map(load_assignment, bundled_names())
        ]
    click.echo(tabulate(rows, headers))
