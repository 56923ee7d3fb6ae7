"""Java."""

from grader.languages.base import Language

JAVA = Language(
    name="java",
    title="Java",
    package=__name__,
    suffixes=(".java",),
    features=frozenset(
        {"main", "standard", "flags", "steps", "tests", "warnings", "entry-function"}
    ),
    system_packages=("default-jdk-headless",),
)
