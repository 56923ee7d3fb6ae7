"""Values written on one line of YAML."""

import json
import re
from collections.abc import Mapping
from typing import Any


def inline(value: Any, ascii_only: bool = False) -> str:
    """A value on one line, in a form that keeps its type."""
    if isinstance(value, Mapping):
        return (
            "{"
            + ", ".join(f"{_key(k, ascii_only)}: {inline(v, ascii_only)}" for k, v in value.items())
            + "}"
        )
    if isinstance(value, list | tuple):
        return f"[{', '.join(inline(item, ascii_only) for item in value)}]"
    if isinstance(value, str):
        return f'"{"".join(_escape(char, ascii_only) for char in value)}"'
    return json.dumps(value)


def _key(key: str, ascii_only: bool) -> str:
    return key if re.fullmatch(r"[\w./-]+", key, re.ASCII) else inline(key, ascii_only)


def _escape(char: str, ascii_only: bool) -> str:
    if char in '"\\':
        return f"\\{char}"
    return char if char.isprintable() and (char.isascii() or not ascii_only) else ascii(char)[1:-1]
