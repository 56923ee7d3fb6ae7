"""Verifying and packing tests checks. Their expectations are in the tests, so none is recorded."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from grader.checks.authorable import Authorable, KitWriter, Reach, Source
from grader.checks.tests.config import Config
from grader.checks.tests.judge import suites
from grader.checks.tests.messages import declaration_of
from grader.checks.tests.running import NO_TEST, Suite
from grader.model import Check
from grader.running.program import Program
from grader.text import listed, one_line, shorten
from grader.yamlfile import Node


class TestsAuthoring(Authorable):
    reach = Reach.FUNCTIONS

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterable[str]:
        for suite, own in suites(checks, solution):
            if not suite.build.error:
                suite.survey([NO_TEST])
            if suite.tests:
                yield from _never_run(suite, own, checks, source)

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        """The file goes in as visible checks run it: without the tests that are only hidden."""
        config: Config = check.config
        file = config.harness.file
        kit.write(file.path, file.data)
        for companion in config.harness.companions:
            place = posixpath.join(posixpath.dirname(file.path), companion.path)
            kit.write(posixpath.normpath(place), companion.data)
        return {**node.value, "framework": config.framework.name}

    def essence(self, config: Any) -> object:
        return config.harness, config.pattern, config.partial_credit


AUTHORABLE = TestsAuthoring()


def _never_run(
    suite: Suite, own: Sequence[Check], checks: Sequence[Check], source: Source
) -> Iterator[str]:
    path, node = own[0].config.harness.file.path, source.node_of(own[0])
    patterns = [c.config.pattern for c in checks if c.config.harness.file.path == path]
    chosen = {name for pattern in patterns for name in suite.selected(pattern)}
    if idle := [name for name in suite.tests if name not in chosen]:
        yield str(node.error(f"no check selects {_names(idle)} in {path}."))
    declared = [test for check in own for test in check.config.declared]
    present = {declaration_of(*test, declared) for test in suite.tests.items()}
    if absent := [t.name for t in declared if t not in present and not t.has_variants]:
        said = f"{path} holds {_names(absent)}, which the framework never runs."
        yield str(node.error(f"{said} A condition, such as an #if, may leave it out."))


def _names(names: Sequence[str]) -> str:
    return shorten(listed(f"'{one_line(name)}'" for name in dict.fromkeys(names)), 300)
