"""Whether a student or team may hand in again: the closing date, attempts and the quota."""

from dataclasses import dataclass
from datetime import datetime, timezone

from grader.intake.limits import MEGABYTE
from grader.service.refusals import NotAccepted
from grader.service.settings import Settings
from grader.service.standings import Record, candidates
from grader.text import plural, points


@dataclass(frozen=True)
class Allowance:
    due: datetime | None
    closes: datetime | None
    attempts: int | None
    attempts_used: int
    quota_mb: float | None

    @classmethod
    def of(cls, settings: Settings, record: Record) -> "Allowance":
        """An upload that earns nothing and cannot count, or that we failed on, uses no attempt."""
        who = record.student.name, record.team.names if record.team else ()
        possible = candidates(record.attempts)
        used = sum(
            bool(a.raw_score or (a in possible and not a.grader_failed)) for a in record.attempts
        )
        most = settings.attempts_for(*who)
        return cls(settings.due(*who), settings.closes_for(*who), most, used, settings.quota_mb)

    @property
    def overdue(self) -> bool:
        return self.due is not None and datetime.now(timezone.utc) > self.due

    @property
    def closed(self) -> bool:
        return self.closes is not None and datetime.now(timezone.utc) > self.closes

    @property
    def attempts_left(self) -> int | None:
        return max(self.attempts - self.attempts_used, 0) if self.attempts else None

    @property
    def refusal(self) -> str | None:
        """Why nothing more can be handed in, whatever its size."""
        if self.closed:
            return f"This assignment closed on {self.closes:%a %d %b %Y, %H:%M %Z}."
        if self.attempts and self.attempts_used >= self.attempts:
            return f"You have used the {plural(self.attempts, 'attempt')} allowed."
        return None

    def admit(self, bytes_in_all: int) -> None:
        reason = self.refusal
        if not reason and self.quota_mb and bytes_in_all > self.quota_mb * MEGABYTE:
            reason = (
                f"With this one, your uploads would be over their quota of "
                f"{points(self.quota_mb)} MB. Send only your source files."
            )
        if reason:
            raise NotAccepted(f"{reason} The upload was not accepted.")
