"""Lateness, overrides and comments, as pure functions of a result."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone

from grader.adjust.marks import Mark
from grader.model import Adjustment, Result
from grader.text import plural, points


@dataclass(frozen=True)
class LatePolicy:
    """Percentages are of the assignment's points."""

    percent_per_day: float = 0
    max_percent: float = 100
    grace_minutes: float = 0


@dataclass(frozen=True)
class Entry:
    """What the instructor has said about one student."""

    extension: datetime | None = None
    days_late: int | None = None
    score: float | None = None
    comment: str = ""
    gradebook_id: str = ""
    # The file and line, for errors.
    where: str = ""
    # By the check's id. `apply_marks` lays these on, before `apply`.
    checks: Mapping[str, Mark] = field(default_factory=dict)
    # The instructor has seen what was flagged, and the grade stands.
    settled: bool = False


@dataclass(frozen=True)
class Rules:
    # The last moment that is on time. It carries the course's time zone.
    due: datetime | None = None
    late: LatePolicy | None = None
    # By the name or id that the instructor wrote.
    students: Mapping[str, Entry] = field(default_factory=dict)


@dataclass(frozen=True)
class Timing:
    """What is known of when work came in. A time without a zone is in the due date's."""

    submitted: datetime | None = None
    marked_late: bool | None = None
    # A deadline of the student's own in the LMS. The later of it and ours holds.
    allowed_until: datetime | None = None


def apply(result: Result, rules: Rules, entry: Entry | None, timing: Timing) -> Result:
    """Work out `score` afresh from `raw_score`, so applying twice changes nothing."""
    entry = entry or Entry()
    score = result.raw_score
    changes = []
    days, doubt = days_late(rules, entry, timing)
    attention = [*result.attention, doubt] if doubt else list(result.attention)
    if score is not None and days and entry.score is None:
        changes.append(_penalty(score, result.max_score, days, rules.late or LatePolicy()))
        score = round(score + changes[-1].points, 2)
    if entry.score is not None:
        reason = f"The instructor set the score to {points(entry.score)}."
        changes.append(Adjustment("override", round(entry.score - (score or 0), 2), reason))
        score, attention = entry.score, []
        if score > result.max_score:
            most = points(result.max_score)
            attention.append(f"The override is above the assignment's {most} points.")
    if entry.settled and score is not None:
        attention = []
    if entry.comment:
        changes.append(Adjustment("comment", 0, entry.comment))
    return replace(
        result,
        complete=score is not None,
        score=score,
        adjustments=tuple(changes),
        attention=tuple(dict.fromkeys(attention)),
    )


def grade_of(result: Result) -> float | None:
    """The score, if it is fit for a gradebook: no mark that could change it is still to come."""
    waiting = result.unmarked and not result.is_overridden
    return result.score if result.complete and not waiting else None


def days_late(rules: Rules, entry: Entry, timing: Timing) -> tuple[int, str | None]:
    """Days started since the deadline, and any doubt about them that the instructor should hear."""
    if entry.days_late is not None:
        return entry.days_late, None
    due = entry.extension or rules.due
    if due and timing.allowed_until:
        due = max(due, timing.allowed_until.replace(tzinfo=due.tzinfo))
    if due and timing.submitted:
        grace = timedelta(minutes=rules.late.grace_minutes if rules.late else 0)
        return _days_after(due, timing.submitted, grace), None
    if not timing.marked_late or not rules.late:
        return 0, None
    if entry.extension:
        return 0, "Marked late with no time, so the extension was taken as met."
    return 1, "Marked late with no time, so counted as one day late. Set days_late to change that."


def _days_after(due: datetime, submitted: datetime, grace: timedelta) -> int:
    zone = due.tzinfo
    local = submitted.astimezone(zone) if submitted.tzinfo else submitted.replace(tzinfo=zone)
    if local.astimezone(timezone.utc) <= due.astimezone(timezone.utc) + grace:
        return 0
    # Times in one zone subtract by the wall clock, so the day the clocks change is one day.
    return max(1, math.ceil((local - due - grace) / timedelta(days=1)))


def _penalty(score: float, max_score: float, days: int, policy: LatePolicy) -> Adjustment:
    percent = min(policy.percent_per_day * days, policy.max_percent)
    lost = min(score, round(max_score * percent / 100, 2))
    cost = f"{points(percent)}% of the points taken off" if percent else "no penalty"
    return Adjustment("late", -lost if lost else 0, f"{plural(days, 'day')} late: {cost}.")
