"""Warnings checks have no cases to record or vary."""

from grader.checks.authorable import Authorable


class WarningsAuthoring(Authorable):
    judges_mutants = False


AUTHORABLE = WarningsAuthoring()
