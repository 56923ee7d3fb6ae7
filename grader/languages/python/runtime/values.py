"""Arguments and answers as text. running/values.py has the format."""

from __future__ import annotations

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
