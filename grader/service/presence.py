"""Who is marking what at this moment, so that two markers are not sent to one student."""

import threading
import time
from collections.abc import Iterable
from typing import NamedTuple

from grader.service.accounts import Caller

# An open page renews its place far more often, even when the browser slows a hidden tab.
_SECONDS_HELD = 90


class _Place(NamedTuple):
    name: str
    attempts: frozenset[int]
    until: float


class Presence:
    """Only advice: it is a mark's revision that keeps one marker from overwriting another."""

    def __init__(self) -> None:
        self._places: dict[tuple[int, str, str], _Place] = {}
        # Held while choosing a student and taking the place, so that the two are one step.
        self.lock = threading.RLock()

    def take(self, marker: Caller, assignment: str, check: str, attempts: Iterable[int]) -> None:
        with self.lock:
            place = _Place(marker.name, frozenset(attempts), time.monotonic() + _SECONDS_HELD)
            self._places[marker.id, assignment, check] = place

    def others(self, marker: Caller, assignment: str, check: str) -> dict[int, str]:
        """Their names, by the number of the attempt that they have open."""
        with self.lock:
            return {
                attempt: place.name
                for (who, *what), place in self._places.items()
                if who != marker.id and what == [assignment, check]
                if place.until > time.monotonic()
                for attempt in place.attempts
            }
