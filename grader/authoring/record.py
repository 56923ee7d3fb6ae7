"""Filling in expected results by running the model solution."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.authoring import editing
from grader.authoring.workspace import Workspace, read_spec
from grader.checks.authorable import UNCHANGED
from grader.errors import InputError
from grader.files import write_atomically
from grader.sandbox import Sandbox
from grader.yamlfile import Key, Node


@dataclass
class Recording:
    """The files as they should be, and what went into them."""

    files: dict[Path, bytes] = field(default_factory=dict)
    filled: int = 0
    rewritten: int = 0
    # The places, as file:line, of expectations that the solution does not meet and that stay.
    kept: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def save(self) -> None:
        for path, data in self.files.items():
            mode = path.stat().st_mode if path.exists() else None
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path.resolve(), data)
            if mode is not None:
                path.chmod(mode)


def record(workspace: Workspace, sandbox: Sandbox, *, overwrite: bool = False) -> Recording:
    """Writes nothing. Raises `InputError` if the solution cannot answer every case."""
    recorder, solution = _Recorder(workspace, overwrite), workspace.program(sandbox)
    for kind, checks in workspace.by_kind():
        kind.record(checks, solution, recorder)
    return recorder.finish()


class _Recorder:
    def __init__(self, workspace: Workspace, overwrite: bool) -> None:
        self.source = workspace
        self._overwrite = overwrite
        self._recording = Recording()
        self._changes: dict[Path, dict[tuple[Key, ...], Any]] = defaultdict(dict)

    def wanted(self, node: Node, missing: bool, agrees: bool, may_rewrite: bool = True) -> bool:
        rewrite = not (missing or agrees) and self._overwrite and may_rewrite
        self._recording.filled += missing
        self._recording.rewritten += rewrite
        if not (missing or agrees or rewrite):
            self._recording.kept.append(f"{node.file}:{node.line}")
        return missing or rewrite

    def set(self, node: Node, key: str, value: Any) -> None:
        self._changes[self.source.path_of(node)][(*node.path, key)] = value

    def write(self, path: Path, data: bytes) -> None:
        self._recording.files[path] = data

    def say(self, remark: str) -> None:
        self._recording.remarks.append(remark)

    def finish(self) -> Recording:
        files = self._recording.files
        for path, changes in self._changes.items():
            files[path] = editing.edit(path.read_bytes(), changes, str(path))
        if files:
            try:
                read_spec(self.source.spec, files).assignment()
            except InputError as error:
                fault = f"what the model solution gives does not fit the spec: {error}"
                raise InputError(f"{fault} {UNCHANGED}") from None
        return self._recording
