"""Arguments and answers as text. running/values.py has the format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set, ValuesView

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_DEPTH = 30


def decode_line(line: str) -> list[Any]:
    tokens, values = line.split()[::-1], []
    while tokens:
        values.append(decode(tokens))
    return values


def decode(tokens: list[str]) -> Any:
    token = tokens.pop()
    if token[0] == "[":
        return [decode(tokens) for _ in range(int(token[1:]))]
    if token[0] == "x":
        return bytes.fromhex(token[1:]).decode()
    if token in ("true", "false"):
        return token == "true"
    return int(token) if token.lstrip("-").isdigit() else float(token)


def encode(value: Any) -> str:
    if isinstance(value, bool):
        return "true " if value else "false "
    if isinstance(value, (int, float)):
        return f"{(int if isinstance(value, int) else float).__repr__(value)} "
    if isinstance(value, str):
        return f"x{value.encode(errors='replace').hex()} "
    if isinstance(value, (list, tuple)):
        return f"[{len(value)} " + "".join(map(encode, value))
    shown = "None" if value is None else f"a {type(value).__name__}"
    return f"?{shown.encode().hex()} "


def encode_whole(value: Any, depth: int = 0) -> str:
    """For steps and tests, which also take None, maps and sets."""
    if value is None:
        return "null "
    if isinstance(value, (bool, int, float, str)):
        return encode(value)
    if depth < MAX_DEPTH:
        if isinstance(value, Mapping):
            parts = (encode_whole(part, depth + 1) for pair in value.items() for part in pair)
            return f"{{{len(value)} " + "".join(parts)
        if isinstance(value, (Sequence, Set, ValuesView)) and not isinstance(value, bytes):
            mark = "(" if isinstance(value, Set) else "["
            items = [encode_whole(item, depth + 1) for item in value]
            return f"{mark}{len(items)} " + "".join(items)
        if type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist"):
            return encode_whole(value.tolist(), depth + 1)
        if type(value).__name__ in ("Decimal", "Fraction") and hasattr(value, "__float__"):
            return encode(float(value))
    return f"?{_describe(value).encode(errors='replace').hex()} "


def _describe(value: Any) -> str:
    try:
        shown = repr(value)[:200]
    except Exception:
        shown = "<"
    return f"a {type(value).__name__}" if shown.startswith("<") else shown
