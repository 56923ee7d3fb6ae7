"""The settings of student-tests checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from grader.checks.base import Part, SpecContext
from grader.checks.cases import PARTIAL_CREDIT
from grader.checks.tests.config import FRAMEWORK, framework_named
from grader.languages.units import Framework
from grader.model import Check
from grader.yamlfile import Node

SCHEMA = {
    "properties": {
        "file": {"type": "string", "description": "The name of the student's file of tests."},
        "framework": FRAMEWORK,
        "passes": {"type": "string", "description": "Right code, on which the tests must pass."},
        "catches": {
            "type": ["array", "string"],
            "items": {"type": "string"},
            "description": "Files or patterns: wrong code, each put in its place.",
        },
        "partial_credit": PARTIAL_CREDIT,
    },
    "required": ["file", "passes"],
}


@dataclass(frozen=True)
class Version:
    """The code under test, right or wrong."""

    # The name of the case that runs the student's tests on it.
    case: str
    path: str
    text: str


@dataclass(frozen=True)
class Config:
    file: str
    # The one that the spec names, or else all that the language has.
    frameworks: tuple[Framework, ...]
    right: Version
    wrong: tuple[Version, ...]
    partial_credit: float

    @property
    def name(self) -> str:
        """The name that every version has as the tests run."""
        return PurePosixPath(self.right.path).name


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    id, passes = check.get("id"), check["passes"]
    right = Version(id, passes.value.replace("\\", "/"), spec.read_text(passes))
    entries = [check["catches"]] if isinstance(check.get("catches"), str) else check.each("catches")
    paths = {path.value: path for entry in entries for path in spec.matching(entry)}
    wrong = []
    for number, path in enumerate(paths.values(), 1):
        wrong.append(Version(f"{id}-{number}", path.value, spec.read_text(path)))
        if wrong[-1].text == right.text:
            raise path.error(f"{path.value} is the same as {right.path}, so no test can catch it.")
    named, credit = framework_named(check, spec), check.get("partial_credit", 0)
    frameworks = (named,) if named else spec.language.tests.frameworks
    config = Config(check.get("file"), frameworks, right, tuple(wrong), credit)
    if PurePosixPath(config.file).name == config.name:
        raise passes.error(
            "'passes' is the code that is tested, and 'file' is the student's tests."
        )
    beside = spec.language.tests.companions(config.file, "")
    return [Part(config, student_files=(config.file, *beside))]


def system_packages(check: Check) -> list[str]:
    return [name for framework in check.config.frameworks for name in framework.system_packages]
