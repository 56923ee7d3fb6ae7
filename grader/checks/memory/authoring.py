"""Memory checks borrow their cases, which the checks that own them record, vary and pack."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grader.checks import find_kind
from grader.checks.authorable import Authorable, KitWriter
from grader.checks.memory.config import Config
from grader.model import Check
from grader.yamlfile import Node


class MemoryAuthoring(Authorable):
    def hurried(self, config: Config) -> Config:
        return _with_each(config, lambda kind: kind.hurried)

    def essence(self, config: Config) -> object:
        return _with_each(config, lambda kind: kind.essence)

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        return {**node.value, "runs": [target.id for target in check.config.runs]}


def _with_each(config: Config, method: Callable[[Authorable], Callable[[Any], object]]) -> Config:
    runs = (replace(c, config=method(find_kind(c.kind).authorable)(c.config)) for c in config.runs)
    return replace(config, runs=tuple(runs))


AUTHORABLE = MemoryAuthoring()
