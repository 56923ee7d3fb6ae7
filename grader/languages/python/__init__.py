"""Python."""

from grader.languages.base import Language

PYTHON = Language(
    name="python",
    title="Python",
    package=__name__,
    suffixes=(".py", ".pyw"),
    features=frozenset(
        {"main", "prelude", "packages", "steps", "tests", "warnings", "style", "causes"}
    ),
)
