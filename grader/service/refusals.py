"""The ways in which a well-formed request is refused."""

from grader.errors import InputError


class Conflict(InputError):
    """Someone else changed this since the asker last saw it."""


class Forbidden(InputError):
    """The asker's role does not allow it."""


class NotAccepted(Forbidden):
    """An upload is past the closing date, the limit on attempts or the quota."""


class TooSoon(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
