"""The two ways a command can fail. A student's failure is a value, never an exception."""


class GraderError(Exception):
    """A failure with a message fit to show as it is."""

    exit_status = 3


class InputError(GraderError):
    """Bad usage, or a bad spec, fixture or input file."""

    exit_status = 2


class InternalError(GraderError):
    """The grader or its machine failed, so no grade can be given."""
