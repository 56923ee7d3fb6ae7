"""Style checks have no cases to record or vary."""

from dataclasses import replace

from grader.checks.authorable import Authorable
from grader.checks.style import Config


class StyleAuthoring(Authorable):
    def essence(self, config: Config) -> object:
        return replace(config, tool_stamp="")


AUTHORABLE = StyleAuthoring()
