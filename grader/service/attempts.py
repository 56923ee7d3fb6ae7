"""One submission, without its contents or the details of its result."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timezone
from typing import NamedTuple

from grader.adjust import Timing
from grader.adjust.people import Person


@dataclass(frozen=True)
class Origin:
    """What an LMS's download said of a submission, beyond its files."""

    person: Person
    timing: Timing
    feedback_path: str | None = None
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    problem: str | None = None
    # The label and the full name that the download gives each owner, by their name here.
    labels: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def encode(self) -> str:
        return json.dumps(asdict(self), default=datetime.isoformat)

    @classmethod
    def decode(cls, encoded: str) -> "Origin":
        plain = json.loads(encoded)
        person, timing = plain["person"], plain["timing"]
        times = {key: datetime.fromisoformat(t) for key, t in timing.items() if isinstance(t, str)}
        return cls(
            Person(**{**person, "ids": tuple(person["ids"])}),
            Timing(**{**timing, **times}),
            plain["feedback_path"],
            tuple(plain["notes"]),
            tuple(plain["attention"]),
            plain["problem"],
            plain["labels"],
        )


class Attempt(NamedTuple):
    """A plain tuple, as a class has tens of thousands, and each list reads them all."""

    number: int
    id: str
    assignment: str
    # Who handed it in, and for which team.
    person: int
    student: str
    team: int | None
    seconds: float
    filename: str
    upload: str
    encoded_origin: str | None
    # True during a regrade too, while the earlier result still stands.
    waiting: bool
    # The rest is None until there is a result. The score is not for a student's eyes.
    raw_score: float | None
    grader_failed: bool | None
    max_score: float | None
    headers_only: bool | None
    stamp: int | None
    # Whether those come from a regrade that does not count yet.
    proposed: bool = False

    @property
    def received(self) -> datetime:
        return datetime.fromtimestamp(self.seconds, timezone.utc)

    @property
    def graded(self) -> bool:
        return self.stamp is not None

    @property
    def is_empty(self) -> bool:
        """It held nothing to grade."""
        return self.stamp is not None and self.raw_score is None and not self.grader_failed

    @property
    def origin(self) -> Origin | None:
        return Origin.decode(self.encoded_origin) if self.encoded_origin else None

    @property
    def timing(self) -> Timing:
        origin = self.origin
        return origin.timing if origin else Timing(self.received)
