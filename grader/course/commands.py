"""The commands that the reports print. Each must work as it stands, from any folder."""

import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.spec.finding import bundled_names


@dataclass(frozen=True)
class Commands:
    # As the instructor typed them.
    assignment: str
    source: Path

    @cached_property
    def for_students(self) -> str | None:
        """The assignment's name if it is one that students have too. They have no path of ours."""
        return self.assignment if self.assignment in bundled_names() else None

    def replay(self, student: str) -> str:
        return shlex.join(["grader", "replay", self._spec, self._class, f"--student={student}"])

    def similar(self, output: Path) -> str:
        folder = str(output.absolute())
        return shlex.join(
            ["grader", "similar", self._class, "-o", folder, "--assignment", self._spec]
        )

    @property
    def _spec(self) -> str:
        return self.for_students or str(Path(self.assignment).absolute())

    @property
    def _class(self) -> str:
        return str(self.source.absolute())
