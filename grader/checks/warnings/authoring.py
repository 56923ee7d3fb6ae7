"""Warnings checks have no cases to record or vary."""

from grader.checks.authorable import Authorable

AUTHORABLE = Authorable()
