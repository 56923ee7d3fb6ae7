"""An instructor's function that judges output, for tasks with more than one right answer."""

import ast
import re
import traceback
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from grader.checks.io.config import Case, Checker, is_binary
from grader.checks.io.faults import Fault
from grader.checks.io.matching import readings
from grader.checks.io.prompts import Piece, text_of
from grader.errors import InternalError
from grader.running.supervisor import RunRecord
from grader.text import shorten, visible

_FILE_NAME = re.compile(r"(?<![\w./-])\w[\w-]{0,80}\.[A-Za-z]\w{0,5}(?![\w./(-])")
_MOST_FILES = 50


@dataclass(frozen=True)
class CaseView:
    name: str
    stdin: str
    args: list[str]
    stdout: str | None
    files: Mapping[str, str | bytes]


@dataclass(frozen=True)
class RunView:
    stdout: str
    stderr: str
    exit_status: int
    files: Mapping[str, str | bytes]


def files_to_collect(case: Case) -> tuple[str, ...]:
    """Those under `files_out` and, for a checker that looks at files, any that it may mean."""
    names = list(case.files_out)
    source = (
        "".join(text for _, text in case.checker.plugin.sources.values()) if case.checker else ""
    )
    if ".files" in source:
        quoted = re.findall(r"""["']([\w.-]+)["']""", source)
        named = " ".join([*case.arguments, *quoted, text_of(case.stdin[:1000])])
        names += [*case.files, *_FILE_NAME.findall(named)[:_MOST_FILES]]
    return tuple(dict.fromkeys(names))


def objection(
    checker: Checker, case: Case, record: RunRecord, pieces: Sequence[Piece]
) -> Fault | None:
    """The output may be right with its prompts or without. The checker's failure is ours."""
    expected = case.stdout.text if case.stdout else None
    said, failure = None, None
    for text in readings(pieces, case.matching):
        given = CaseView(
            case.name, text_of(case.stdin), [*case.arguments], expected, _as_text(case.files)
        )
        run = RunView(text, text_of(record.stderr), record.code, _as_text(record.files))
        try:
            answer = getattr(checker.plugin.module(), checker.name)(given, run)
        except Exception as error:
            failure = _describe(error, checker)
            continue
        if answer is None:
            return None
        if not isinstance(answer, str):
            raise InternalError(f"{checker.name} must return None or a sentence, not {answer!r}.")
        said = answer
    if said is None:
        raise InternalError(f"the checker {checker.name} failed on case {case.name}: {failure}")
    return Fault(shorten(visible(said), 1000) or "The output is not right.", pieces=pieces)


def _as_text(files: Mapping[str, bytes]) -> dict[str, str | bytes]:
    return {name: data if is_binary(data) else text_of(data) for name, data in files.items()}


def _describe(error: Exception, checker: Checker) -> str:
    paths = {path for path, _ in checker.plugin.sources.values()}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in paths]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {shorten(str(error), 200)}{place}."


def needed_by(names: Collection[str], source: str) -> str:
    """A module cut down to these functions and what they use, so that a kit has no more."""
    statements, wanted = ast.parse(source).body, set(names)
    kept: set[int] = set()
    while more := [
        index
        for index, statement in enumerate(statements)
        if index not in kept and _defines(statement) & {*wanted, "*", "annotations"}
    ]:
        kept.update(more)
        used = (node for index in more for node in ast.walk(statements[index]))
        wanted.update(node.id for node in used if isinstance(node, ast.Name))
    return "".join(f"{ast.unparse(statements[index])}\n" for index in sorted(kept))


def _defines(statement: ast.stmt) -> set[str]:
    """The names that a top-level statement binds or may change."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
        return set()
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.value, ast.Name):
            only_reads = isinstance(statement, ast.Assign) and isinstance(node.ctx, ast.Load)
            names.update(() if only_reads else [node.value.id])
    return names
