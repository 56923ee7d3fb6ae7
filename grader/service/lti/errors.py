"""The two ways in which dealing with an LMS goes wrong."""


class Refusal(Exception):
    """A browser sent by an LMS is turned away. Both texts are shown to whoever uses it."""

    def __init__(self, title: str, reason: str, status: int = 403) -> None:
        super().__init__(reason)
        self.title = title
        self.status = status


class LmsError(Exception):
    """A request to an LMS failed. The text is for staff."""

    def __init__(self, reason: str, *, passing: bool, status: int | None = None) -> None:
        super().__init__(reason)
        # Whether the same request may well work later, with nobody's help.
        self.passing = passing
        self.status = status
        # How long the LMS asked to be left alone.
        self.wait_seconds = 0.0
