"""Packing student-tests checks. They run none of the solution's code but its tests."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

from grader.checks.authorable import Authorable, KitWriter
from grader.model import Check
from grader.yamlfile import Node


class StudentTestsAuthoring(Authorable):
    def spared(self, checks: Sequence[Check]) -> set[str]:
        return {PurePosixPath(check.config.file).name for check in checks}

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        kit.say(
            f"'{check.id}' puts {check.config.right.path} and its wrong versions in the kit. "
            "If students are to write that code too, make the check hidden."
        )
        return super().pack(node, check, kit)


AUTHORABLE = StudentTestsAuthoring()
