"""The ways in which a well-formed request is refused."""

from grader.errors import InputError


class Conflict(InputError):
    """Someone else changed this since the asker last saw it."""


class NotAccepted(InputError):
    """An upload is past the closing date, the limit on attempts or the quota."""


class TooSoon(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
