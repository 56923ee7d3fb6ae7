"""Filling in the answers of function checks from the model solution."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from grader import yamlfile
from grader.checks.authorable import (
    UNCHANGED,
    Recorder,
    Source,
    built,
    on_side_of,
)
from grader.checks.function import messages
from grader.checks.function.config import ANSWERS_SCHEMA, CASE_SCHEMA
from grader.checks.function.judge import observe
from grader.checks.function.tables import (
    Table,
    from_recorded,
    same,
    table_of,
    to_recorded,
    with_lengths,
)
from grader.model import Check
from grader.running.program import Program
from grader.running.values import ValueType, decode_line, encode_line
from grader.yamlfile import Node

# By path, then by check, then by 'expected' or a misconception's id.
_AnswerFiles = dict[Path, dict[str, dict[str, str]]]


def case_nodes(check: Check, source: Source) -> list[Node]:
    owner, name = source.node_of(check), check.config.signature.name
    nodes = on_side_of(check, owner, source.reader.read_cases(owner, CASE_SCHEMA))
    return [node for node in nodes if node.get("function", name) == name]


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


def record_answers(checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
    if not checks:
        return
    build, made = observe(checks, solution)
    built(build)
    files: _AnswerFiles = {}
    for index, check in enumerate(checks):
        node, table = recorder.source.node_of(check), table_of(check.config)
        signature, calls = check.config.signature, made.get(index)
        if calls is None:
            said = build.uncallable.get(index, "")
            why = messages.uncallable(signature, said, solution, set()).message
            raise node.error(f"in the model solution, {why}\n{UNCHANGED}")
        for position in calls.failures:
            call = messages.show_call(table, position, solution.language)
            what = messages.trouble_of(calls, position, build, solution).what
            raise node.error(f"in the model solution, {call} {what} {UNCHANGED}")
        answers = [answer or "" for answer in calls.answers]
        _rows(recorder, check, dict(zip(table.calls, answers, strict=True)))
        if check.config.axes:
            _domain(recorder, check, table, answers, files)
    for path, recorded in files.items():
        text = yaml.safe_dump({"format": 1, "answers": recorded}, sort_keys=False, width=100)
        recorder.write(path, f"# Written by `grader record`.\n{text}".encode())


def _values(recorder: Recorder, check: Check, node: Node, answer: str) -> list[Any]:
    signature = check.config.signature
    kinds = [signature.returns] if signature.returns else []
    kinds += [parameter.type for parameter in signature.parameters if parameter.reference]
    try:
        return [typed(*pair) for pair in zip(decode_line(answer), kinds, strict=True)]
    except ValueError:
        given = ", ".join(
            recorder.source.reader.language.wording.show(value) for value in decode_line(answer)
        )
        raise node.error(
            f"the model solution's {signature.name} gives {given}, which is not of the type "
            f"that the check states. {UNCHANGED}"
        ) from None


def _rows(recorder: Recorder, check: Check, answer_to: dict[str, str]) -> None:
    config, signature = check.config, check.config.signature
    changed = [parameter.name for parameter in signature.parameters if parameter.reference]
    for node, row in zip(case_nodes(check, recorder.source), config.rows, strict=True):
        answer = answer_to[encode_line(with_lengths(config, row.arguments))]
        values = _values(recorder, check, node, answer)
        if signature.returns:
            result, old = values.pop(0), node.get("returns")
            if recorder.wanted(node, "returns" not in node, same(old, result, config.tolerance)):
                recorder.set(node, "returns", result)
        for name, value in zip(changed, values, strict=True):
            after = node.get("after", {})
            agrees = same(after.get(name), value, config.tolerance)
            if recorder.wanted(node, name not in after, agrees) and "after" in node:
                recorder.set(node["after"], name, value)
        if changed and "after" not in node:
            recorder.set(node, "after", dict(zip(changed, values, strict=True)))


def _domain(
    recorder: Recorder, check: Check, table: Table, answers: Sequence[str], files: _AnswerFiles
) -> None:
    node, spec = recorder.source.node_of(check), recorder.source.spec
    answers = answers[: math.prod(axis.size for axis in check.config.axes)]
    for answer in set(answers):
        _values(recorder, check, node, answer)
    old = from_recorded(check.config.recorded.get("expected", ""))
    missing = len(old) != len(answers)
    if not recorder.wanted(node, missing, missing or not table.wrong(old, answers)):
        return
    name = recorder.source.assignment.name
    in_course = spec.resolve().parent.name == "specs"
    usual = f"../fixtures/{name}/answers.yaml" if in_course else f"{name}-answers.yaml"
    if "answers" not in node:
        recorder.set(node, "answers", usual)
    path = recorder.source.locate(node.get("answers", usual))
    if path not in files:
        data = path.read_bytes() if path.exists() else b"{format: 1, answers: {}}"
        files[path] = yamlfile.load(data, str(path), ANSWERS_SCHEMA).get("answers")
    files[path].setdefault(node.get("id"), {})["expected"] = to_recorded(answers)
