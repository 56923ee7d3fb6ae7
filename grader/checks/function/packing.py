"""Function checks in a kit, where recorded answers stand in for the model."""

import math
from dataclasses import replace
from typing import Any

from grader.checks.function.config import Config
from grader.checks.function.tables import extra_rows, table_of, to_recorded
from grader.errors import GraderError, InputError
from grader.model import Check
from grader.running.values import ValueType, decode_line
from grader.text import shorten


def answers(check: Check) -> dict[str, str]:
    """What the file of answers holds: the right ones for the domain, and each misconception's."""
    table = table_of(check.config)
    right = _right_answers(check)
    found = {"expected": right[: len(right) - len(extra_rows(check.config))]}
    for misconception in check.config.misconceptions:
        if misconception.id == "expected":
            raise InputError(f"'{check.id}' needs another id for its misconception 'expected'.")
        try:
            found[misconception.id] = table.answers(misconception)
        except Exception as error:
            raise _model_failed(check, error) from None
    return {name: to_recorded(lines) for name, lines in found.items() if lines}


def cases(check: Check) -> list[dict[str, Any]]:
    """The cases outside the domain, each with its answer written in."""
    signature, rows = check.config.signature, extra_rows(check.config)
    right = _right_answers(check)
    changed = [parameter for parameter in signature.parameters if parameter.reference]
    written = []
    for row, line in zip(rows, right[len(right) - len(rows) :], strict=True):
        values = decode_line(line)
        case: dict[str, Any] = {"args": row.arguments}
        if signature.returns:
            case["returns"] = _as_type(values.pop(0), signature.returns)
        if changed:
            pairs = zip(changed, values, strict=True)
            case["after"] = {p.name: _as_type(value, p.type) for p, value in pairs}
        written.append(case)
    return written


def essence(config: Config) -> object:
    """All that decides a verdict, whether the answers come from a model or a file."""
    table = table_of(config)
    accepted = [m for m in config.misconceptions if m.accept]
    answered = [list(map(decode_line, table.answers(m))) for m in (None, *accepted)]
    misconceptions = tuple(replace(m, model=None) for m in config.misconceptions)
    rest = replace(
        config, rows=(), plugin=None, model=None, recorded={}, misconceptions=misconceptions
    )
    return rest, table.calls, answered


def _right_answers(check: Check) -> list[str]:
    try:
        return table_of(check.config).answers()
    except Exception as error:
        raise _model_failed(check, error) from None


def _model_failed(check: Check, error: Exception) -> InputError:
    kind = "" if isinstance(error, GraderError) else f"{type(error).__name__}: "
    return InputError(f"the model failed on '{check.id}': {kind}{shorten(str(error), 200)}")


def _as_type(value: Any, kind: ValueType) -> Any:
    """A model may give True or 3.0 for an int, which a written case may not."""
    if isinstance(value, list):
        return [_as_type(item, kind) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if kind.base in ("int", "long") and isinstance(value, bool | float) and value == int(value):
        return int(value)
    return bool(value) if kind.base == "bool" and value in (0, 1) else value
