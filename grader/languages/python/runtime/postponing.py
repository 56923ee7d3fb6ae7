"""Importing pytest without the libraries that it needs only for colours and for reports."""

from __future__ import annotations

import contextlib
import importlib
import sys
from collections.abc import Iterator
from types import ModuleType

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Together they are a tenth of the time that a small file of tests takes.
_POSTPONED = (
    *("importlib.metadata", "xml", "xml.etree", "xml.etree.ElementTree", "pygments"),
    *("pygments.formatters", "pygments.formatters.terminal", "pygments.lexer", "pygments.lexers"),
    *("pygments.lexers.diff", "pygments.lexers.python"),
)


class _Postponed(ModuleType):
    """While it is in `sys.modules`, its classes are blanks. After that it is the real module."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            return sys.modules.get(f"{self.__name__}.{name}") or type(name, (), {})
        return getattr(importlib.import_module(self.__name__), name)


@contextlib.contextmanager
def postponed_imports() -> Iterator[None]:
    names = [name for name in _POSTPONED if name not in sys.modules]
    sys.modules.update({name: _Postponed(name) for name in names})
    vars(importlib).setdefault("metadata", sys.modules["importlib.metadata"])
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]
