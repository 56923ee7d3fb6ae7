"""Manual checks have no cases to record, vary or pack."""

from grader.checks.authorable import Authorable

AUTHORABLE = Authorable()
