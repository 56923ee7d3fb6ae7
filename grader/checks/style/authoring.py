"""Style checks have no cases to record or vary."""

from dataclasses import replace

from grader.checks.authorable import Authorable
from grader.checks.style import Config


class StyleAuthoring(Authorable):
    judges_mutants = False

    def essence(self, config: Config) -> object:
        return replace(config, tool_stamp="")


AUTHORABLE = StyleAuthoring()
