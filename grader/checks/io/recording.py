"""Filling in what io cases expect, from the model solution."""

from collections.abc import Sequence
from typing import Any

from grader.checks.authorable import UNCHANGED, Recorder, Source, built, on_side_of
from grader.checks.io import fixtures
from grader.checks.io.comparing import agrees, build_for, has_status, trouble_of
from grader.checks.io.config import Case, Expected, is_binary
from grader.checks.io.loading import path_of
from grader.checks.io.matching import PatternTooSlow, expectation
from grader.checks.io.prompts import Piece, pieces_of, text_of
from grader.checks.io.running import run_cases
from grader.model import Check
from grader.running.program import Program
from grader.running.supervisor import RunRecord
from grader.text import listed, one_line, shorten
from grader.yamlfile import Node

_PROMPTS_NAMED = 3


def case_nodes(check: Check, source: Source) -> list[Node]:
    owner = source.node_of(check)
    return on_side_of(check, owner, fixtures.case_nodes(owner, source.reader))


def record_check(check: Check, solution: Program, recorder: Recorder) -> None:
    nodes, cases = case_nodes(check, recorder.source), check.config.cases
    built(build_for(cases[0], solution))
    left_out: list[str] = []
    for node, case, record in zip(nodes, cases, run_cases(cases, solution), strict=True):
        if trouble := trouble_of(case, record, solution):
            raise node.error(f"on this case, the model solution {trouble.what} {UNCHANGED}")
        is_blank = not case.expects_something
        if is_blank or "stdout" in node or (case.checker and not case.files_out):
            pieces = pieces_of(record, case)
            text = _record(recorder, node, "stdout", case.stdout, record.stdout, pieces, case)
            prompts = (piece.prompt.strip() for piece in pieces if piece.prompt)
            left_out += [prompt for prompt in prompts if text is not None and prompt not in text]
        is_missing = is_blank and record.code != 0 and "stdout" not in node
        if recorder.wanted(node, is_missing, has_status(case, record.code)):
            recorder.set(node, "exit_status", record.code)
        _record_files(recorder, node, case, record)
    if left_out:
        recorder.say(
            f"Left out as prompts, which students may word as they like: {quoted(left_out)}."
        )


def quoted(prompts: Sequence[str]) -> str:
    distinct = [f'"{shorten(one_line(prompt), 40)}"' for prompt in dict.fromkeys(prompts)]
    return listed(distinct[:_PROMPTS_NAMED] + (["more"] if distinct[_PROMPTS_NAMED:] else []))


def _record_files(recorder: Recorder, node: Node, case: Case, record: RunRecord) -> None:
    for name, old in case.files_out.items():
        if name not in record.files:
            raise node.error(f"the model solution writes no file {name}. {UNCHANGED}")
        data = record.files[name]
        _record(recorder, node["files_out"], name, old, data, [Piece(text_of(data))], case)


def _record(
    recorder: Recorder,
    owner: Node,
    key: str,
    old: Expected | None,
    data: bytes,
    pieces: Sequence[Piece],
    case: Case,
) -> str | None:
    """Returns the text, if one is written."""
    matching, path = case.matching, path_of(owner.get(key))
    text = expectation(pieces, matching)
    is_missing = old is None or (not old.data and bool(text))
    try:
        is_met = (
            is_missing
            or bool(case.checker)
            or (old is not None and agrees(old, data, pieces, case))
        )
    except PatternTooSlow:
        is_met = False
    # A pattern is its author's work, which no recording can replace.
    if not recorder.wanted(owner, is_missing, is_met, may_rewrite=matching.mode != "regex"):
        return None
    is_raw = is_binary(data) or (matching.mode == "bytes" and not matching.ignore_prompts)
    if path:
        recorder.write(recorder.source.locate(path), data if is_raw else text.encode())
    elif is_raw and data != text.encode():
        raise owner.error(
            f"what the model solution gives is not plain text. Name a file to keep it in, as in "
            f"'{key}: {{path: expected.bin}}'. {UNCHANGED}"
        )
    else:
        recorder.set(owner, key, _as_written(text, key, case))
    return text


def _as_written(text: str, key: str, case: Case) -> Any:
    if case.matching.mode not in ("exact", "bytes") and text.count("\n") == 1:
        text = text.removesuffix("\n")
    if text or key == "stdout":
        return text
    # A file that is left empty would be recorded again.
    return {"text": ""} if case.matching.mode == "bytes" else "\n"
