"""What the outside style tools share: being found, and being run in the sandbox."""

import shutil
import sysconfig
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Remark
from grader.languages.quality import Complaints, Style, Workshop
from grader.model import Limits, SourceFile
from grader.sandbox import Command, Ending, Outcome, Sandbox
from grader.text import decode_output, one_line, shorten

_LIMITS = Limits(10, 100, memory_mb=1024, output_kb=16384, processes=64)


class OutsideStyle(Style):
    environment: ClassVar[Mapping[str, str]] = {}

    @property
    def install(self) -> str:
        installer = "sudo apt install" if self.system_packages else "pip install"
        return " ".join([installer, *(self.system_packages or self.python_packages)])

    def _path(self) -> Path | None:
        """The grader's own environment is searched even when it is not activated."""
        found = shutil.which(self.tool, path=sysconfig.get_path("scripts")) or shutil.which(
            self.tool
        )
        return Path(found).resolve() if found else None

    def stamp(self) -> str:
        path = self._path()
        return f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}" if path else ""

    def run(
        self, arguments: Sequence[str], files: Mapping[str, bytes], sandbox: Sandbox
    ) -> Outcome:
        path = self._path()
        if path is None:
            raise InternalError(f"{self.tool} is needed. Install it with '{self.install}'.")
        command = Command(
            (str(path), *arguments),
            _LIMITS,
            env=self.environment,
            files=files,
            readable=(path, *self.folders(path)),
            reserves_addresses=True,
        )
        return sandbox.run(command)

    def folders(self, path: Path) -> tuple[Path, ...]:
        """What the tool needs besides its own file."""
        return ()

    def version(self, sandbox: Sandbox) -> str:
        outcome = self.run(["--version"], {}, sandbox)
        if not outcome.succeeded:
            raise InternalError(
                f"{self.tool} cannot be run inside the sandbox: {last_words(outcome)} "
                f"Install it with '{self.install}'."
            )
        return decode_output(outcome.stdout).strip().partition("\n")[0]

    def refusal(self, config: SourceFile | None, workshop: Workshop) -> str:
        def ask() -> bytes:
            self.version(workshop.sandbox)
            outcome = self.examine({f"empty{self.language.suffixes[0]}": "\n"}, config, workshop)
            return b"" if outcome.succeeded else last_words(outcome).encode()

        key = cache.key("style", self.stamp(), self.language.name, workshop.sandbox.name, config)
        return cache.remember(key, ask).decode()

    def find(self, config: SourceFile | None, workshop: Workshop) -> Complaints:
        names = self.staged_names(workshop)
        texts = {name: workshop.plan.sources[path] for name, path in names.items()}
        outcome = self.examine(texts, config, workshop)
        if outcome.ending is not Ending.EXITED:
            said = (
                f"{self.tool} ran out of time or space. Look for code that is huge, or nested deep."
            )
            return Complaints(
                error=Remark(said), repeatable=outcome.ending is not Ending.WALL_LIMIT
            )
        if not outcome.succeeded:
            raise InternalError(f"{self.tool} failed: {last_words(outcome)}")
        return Complaints(tuple(self.read(outcome, names, texts)))

    @abstractmethod
    def staged_names(self, workshop: Workshop) -> dict[str, str]:
        """The student's path for each name that the tool sees."""

    @abstractmethod
    def examine(
        self, texts: Mapping[str, str], config: SourceFile | None, workshop: Workshop
    ) -> Outcome:
        """Run the tool so that it succeeds whatever it finds."""

    @abstractmethod
    def read(
        self, outcome: Outcome, names: Mapping[str, str], texts: Mapping[str, str]
    ) -> Sequence[Remark]: ...


def last_words(outcome: Outcome) -> str:
    said = " ".join(decode_output(outcome.stderr).split())
    return shorten(one_line(said), 400) or f"it ended with status {outcome.code}."
