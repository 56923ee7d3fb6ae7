"""Java."""

from grader.languages.base import Language

JAVA = Language(
    name="java",
    title="Java",
    package=__name__,
    suffixes=(".java",),
    features=frozenset(
        {
            "main",
            "standard",
            "flags",
            "steps",
            "tests",
            "warnings",
            "entry-function",
            "several-mains",
        }
    ),
    # Ubuntu 22.04, on which Gradescope builds, has Java 11 for its default.
    system_packages=("openjdk-17-jdk-headless",),
)
