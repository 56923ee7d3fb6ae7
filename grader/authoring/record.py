"""Filling in expected results by running the model solution."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from grader import yamlfile
from grader.authoring import editing, games
from grader.authoring.workspace import Workspace, locate, read_spec
from grader.checks import function
from grader.checks.function import messages
from grader.checks.function.config import ANSWERS_SCHEMA
from grader.checks.function.tables import (
    Table,
    from_recorded,
    same,
    table_of,
    to_recorded,
    with_lengths,
)
from grader.checks.io.config import Matching
from grader.checks.io.matching import Piece, expectation, file_pieces, matches, pieces_of
from grader.checks.io.running import run_cases
from grader.checks.trouble import trouble_in
from grader.errors import InputError
from grader.files import write_atomically
from grader.model import Check
from grader.sandbox import Sandbox
from grader.toolchains.base import Build
from grader.toolchains.wire import ValueType, decode_line, encode_line, show
from grader.yamlfile import Key, Node

_UNCHANGED = "Nothing was changed."


@dataclass
class Recording:
    """The files as they should be, and what went into them."""

    files: dict[Path, bytes] = field(default_factory=dict)
    filled: int = 0
    rewritten: int = 0
    # The places, as file:line, of expectations that the solution does not meet and that stay.
    kept: list[str] = field(default_factory=list)

    def save(self) -> None:
        for path, data in self.files.items():
            mode = path.stat().st_mode if path.exists() else None
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path.resolve(), data)
            if mode is not None:
                path.chmod(mode)


def record(workspace: Workspace, sandbox: Sandbox, *, overwrite: bool = False) -> Recording:
    """Writes nothing. Raises `InputError` if the solution cannot answer every case."""
    recorder = _Recorder(workspace, sandbox, overwrite)
    for check in workspace.checks("io"):
        recorder.io_check(check)
    recorder.function_checks([c for c in workspace.checks("function") if not c.config.model])
    if transcript := games.fullest_check(workspace):
        recorder.transcripts(transcript)
    return recorder.finish()


def typed(value: Any, kind: ValueType) -> Any:
    """An answer as a spec writes a value of that type. Raises ValueError if it is not one."""
    if kind.container:
        if isinstance(value, list):
            return [typed(item, ValueType(kind.base)) for item in value]
    elif kind.base in ("string", "char"):
        if isinstance(value, str):
            return value
    elif isinstance(value, int | float) and math.isfinite(value):
        if kind.base in ("float", "double"):
            return float(f"{value:.{8 if kind.base == 'float' else 15}g}")
        if value == int(value) and (kind.base != "bool" or value in (0, 1)):
            return bool(value) if kind.base == "bool" else int(value)
    raise ValueError(value)


class _Recorder:
    def __init__(self, workspace: Workspace, sandbox: Sandbox, overwrite: bool) -> None:
        self.workspace = workspace
        self.bench = workspace.bench(sandbox)
        self.overwrite = overwrite
        self.recording = Recording()
        self.changes: dict[Path, dict[tuple[Key, ...], Any]] = defaultdict(dict)
        self.answer_files: dict[Path, dict[str, dict[str, str]]] = {}

    def _wanted(self, node: Node, missing: bool, agrees: bool, may_rewrite: bool = True) -> bool:
        """Whether to write an expectation, which is then counted."""
        rewrite = not (missing or agrees) and self.overwrite and may_rewrite
        self.recording.filled += missing
        self.recording.rewritten += rewrite
        if not (missing or agrees or rewrite):
            self.recording.kept.append(f"{node.file}:{node.line}")
        return missing or rewrite

    def _set(self, node: Node, key: str, value: Any) -> None:
        self.changes[self.workspace.path_of(node)][(*node.path, key)] = value

    @staticmethod
    def _built(build: Build) -> Build:
        if build.error:
            said = build.error.message
            raise InputError(f"the model solution does not build. {_UNCHANGED}\n{said}")
        return build

    def io_check(self, check: Check) -> None:
        build = self._built(self.bench.build())
        nodes, cases = self.workspace.case_nodes(check), check.config.cases
        for node, case, facts in zip(nodes, cases, run_cases(cases, self.bench), strict=True):
            if trouble := trouble_in(facts, build, self.bench, False):
                raise node.error(f"on this case, the model solution {trouble.what} {_UNCHANGED}")
            blank = case.stdout is None and case.exit_status is None and not case.files_out
            if blank or case.stdout is not None:
                self._text(node, "stdout", pieces_of(facts), case.matching, "")
            agrees = case.exit_status in (None, facts.code)
            if self._wanted(node, blank and facts.code != 0, agrees):
                self._set(node, "exit_status", facts.code)
            for name in case.files_out:
                if name not in facts.files:
                    raise node.error(f"the model solution writes no file {name}. {_UNCHANGED}")
                written = file_pieces(facts.files[name])
                self._text(node["files_out"], name, written, case.matching, "\n")

    def _text(
        self, owner: Node, key: str, pieces: Sequence[Piece], matching: Matching, empty: str
    ) -> None:
        old, new = owner.get(key), expectation(pieces, matching) or empty
        if matching.mode != "exact" and new.count("\n") == 1:
            new = new.removesuffix("\n") or empty
        missing = not old and old != new
        agrees = missing or matches(old, pieces, matching)
        # A pattern is its author's work, which no recording can replace.
        if self._wanted(owner, missing, agrees, may_rewrite=matching.mode != "regex"):
            self._set(owner, key, new)

    def function_checks(self, checks: Sequence[Check]) -> None:
        if not checks:
            return
        build, made = function.observe(checks, self.bench)
        self._built(build)
        for index, check in enumerate(checks):
            node, table = self.workspace.node_of(check), table_of(check.config)
            signature, calls = check.config.signature, made.get(index)
            if calls is None:
                said = build.uncallable.get(index, "")
                why = messages.uncallable(signature, said, self.bench, set()).message
                raise node.error(f"in the model solution, {why}\n{_UNCHANGED}")
            for position in calls.failures:
                call = messages.show_call(table, position, self.bench.language)
                what = messages.trouble_of(calls, position, build, self.bench).what
                raise node.error(f"in the model solution, {call} {what} {_UNCHANGED}")
            answers = [answer or "" for answer in calls.answers]
            self._rows(check, dict(zip(table.calls, answers, strict=True)))
            if check.config.axes:
                self._domain(check, table, answers)

    def _values(self, check: Check, node: Node, answer: str) -> list[Any]:
        signature = check.config.signature
        kinds = [signature.returns] if signature.returns else []
        kinds += [parameter.type for parameter in signature.parameters if parameter.reference]
        try:
            return [typed(*pair) for pair in zip(decode_line(answer), kinds, strict=True)]
        except ValueError:
            given = ", ".join(show(value, self.bench.language) for value in decode_line(answer))
            raise node.error(
                f"the model solution's {signature.name} gives {given}, which is not of the type "
                f"that the check states. {_UNCHANGED}"
            ) from None

    def _rows(self, check: Check, answer_to: dict[str, str]) -> None:
        config, signature = check.config, check.config.signature
        changed = [parameter.name for parameter in signature.parameters if parameter.reference]
        for node, row in zip(self.workspace.case_nodes(check), config.rows, strict=True):
            answer = answer_to[encode_line(with_lengths(config, row.arguments))]
            values = self._values(check, node, answer)
            if signature.returns:
                result, old = values.pop(0), node.get("returns")
                if self._wanted(node, "returns" not in node, same(old, result, config.tolerance)):
                    self._set(node, "returns", result)
            for name, value in zip(changed, values, strict=True):
                after = node.get("after", {})
                agrees = same(after.get(name), value, config.tolerance)
                if self._wanted(node, name not in after, agrees) and "after" in node:
                    self._set(node["after"], name, value)
            if changed and "after" not in node:
                self._set(node, "after", dict(zip(changed, values, strict=True)))

    def _domain(self, check: Check, table: Table, answers: Sequence[str]) -> None:
        node, spec = self.workspace.node_of(check), self.workspace.spec
        answers = answers[: math.prod(axis.size for axis in check.config.axes)]
        for answer in set(answers):
            self._values(check, node, answer)
        old = from_recorded(check.config.recorded.get("expected", ""))
        missing = len(old) != len(answers)
        if not self._wanted(node, missing, missing or not table.wrong(old, answers)):
            return
        name = self.workspace.assignment.name
        in_course = spec.resolve().parent.name == "specs"
        usual = f"../fixtures/{name}/answers.yaml" if in_course else f"{name}-answers.yaml"
        if "answers" not in node:
            self._set(node, "answers", usual)
        path = locate(spec, node.get("answers", usual))
        if path not in self.answer_files:
            data = path.read_bytes() if path.exists() else b"{format: 1, answers: {}}"
            self.answer_files[path] = yamlfile.load(data, str(path), ANSWERS_SCHEMA).get("answers")
        self.answer_files[path].setdefault(node.get("id"), {})["expected"] = to_recorded(answers)

    def transcripts(self, check: Check) -> None:
        game = check.config.game
        match = games.play_cases(game, self.bench, self._built(self.bench.build()))
        for node, case in zip(self.workspace.case_nodes(check), game.cases, strict=True):
            played = match.played.get(case.name)
            if played is None or played.trouble:
                what = played.trouble.what if played and played.trouble else "was never run."
                raise node.error(f"on this case, the model solution {what} {_UNCHANGED}")
            if case.output is None and case.shows:
                continue
            differs = games.difference((case.output or "").splitlines(), played.texts, match)
            if self._wanted(node, not case.output, not differs):
                text = "\n".join(line.rstrip() for line in played.texts).rstrip()
                self._set(node, "output", f"{text}\n")

    def finish(self) -> Recording:
        files = self.recording.files
        for path, answers in self.answer_files.items():
            text = yaml.safe_dump({"format": 1, "answers": answers}, sort_keys=False, width=100)
            files[path] = f"# Written by `grader record`.\n{text}".encode()
        for path, changes in self.changes.items():
            files[path] = editing.edit(path.read_bytes(), changes, str(path))
        if files:
            try:
                read_spec(self.workspace.spec, files).assignment()
            except InputError as error:
                fault = f"what the model solution gives does not fit the spec: {error}"
                raise InputError(f"{fault} {_UNCHANGED}") from None
        return self.recording
