"""What the instructor has decided for one assignment."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, tzinfo
from functools import cached_property, lru_cache
from typing import Any, Literal

from grader.adjust import Entry, Rules, read_adjustments
from grader.errors import InputError
from grader.service.database import Database
from grader.service.log import Log
from grader.text import points
from grader.version import FORMAT

Counts = Literal["latest", "best"]
# What the pages and the log call each setting.
LABELS = {
    "due": "Due",
    "timezone": "Time zone",
    "percent_per_day": "Late penalty",
    "max_percent": "Largest penalty",
    "grace_minutes": "Grace",
    "counts": "Attempt that counts",
    "released": "Released",
    "anonymous": "Names hidden",
    "closes": "Closes",
    "max_attempts": "Attempts allowed",
    "quota_mb": "Disk quota",
    "extension": "Extension",
    "days_late": "Days late",
    "score": "Final score",
    "comment": "Comment",
    "gradebook_id": "Id in the gradebook",
    "extra_attempts": "Extra attempts",
}
MOST_ATTEMPTS = 10_000
MOST_QUOTA_MB = 100_000
_ASK_FOR_ZONE = "Set the assignment's time zone, such as America/Chicago."
_PLACE = re.compile(r"settings(?::(\d+))?: ")
_NO_ENTRY = Entry()


@dataclass(frozen=True)
class Settings:
    counts: Counts = "latest"
    released: bool = False
    # The contents of an `--adjust` file, with students under their exact names.
    adjustments: Mapping[str, Any] = field(default_factory=lambda: {"format": FORMAT})
    anonymous: bool = False
    # Written as the due date is.
    closes: str = ""
    max_attempts: int | None = None
    # For each student or team.
    quota_mb: float | None = None
    # These two are by student. `out_of` is the total when their final score was set.
    extra_attempts: Mapping[str, int] = field(default_factory=dict)
    out_of: Mapping[str, float] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        """The students are read apart from the due date, which may have passed an extension."""
        general = {key: value for key, value in self.adjustments.items() if key != "students"}
        if "timezone" not in general:
            return _read_rules(self.adjustments)
        own = {key: value for key, value in self.adjustments.items() if key != "due"}
        return replace(_read_rules(general), students=_read_rules(own).students)

    @cached_property
    def closing(self) -> datetime | None:
        return self._moment(self.closes) if self.closes else None

    @cached_property
    def zone(self) -> tzinfo | None:
        moment = self._moment("2000-01-01") if "timezone" in self.adjustments else None
        return moment.tzinfo if moment else None

    def written(self, student: str) -> Mapping[str, Any]:
        return (self.adjustments.get("students") or {}).get(student) or {}

    def entry(self, student: str, teammates: Sequence[str] = ()) -> Entry:
        """The latest of the due date and the extensions holds. A team is late or on time as one."""
        entries = self.rules.students
        shared = [entries[name] for name in (student, *teammates) if name in entries]
        if not shared:
            return _NO_ENTRY
        due = self.rules.due
        later = [e.extension for e in shared if e.extension and (not due or e.extension > due)]
        days = [e.days_late for e in shared if e.days_late is not None]
        return replace(
            entries.get(student, _NO_ENTRY),
            extension=max(later, default=None),
            days_late=min(days, default=None),
            where="",
        )

    def due(self, student: str, teammates: Sequence[str] = ()) -> datetime | None:
        return self.entry(student, teammates).extension or self.rules.due

    def closes_for(self, student: str, teammates: Sequence[str] = ()) -> datetime | None:
        """An extension past the closing date keeps the assignment open for that student."""
        extension = self.entry(student, teammates).extension
        return max(self.closing, extension or self.closing) if self.closing else None

    def attempts_for(self, student: str, teammates: Sequence[str] = ()) -> int | None:
        extra = max(self.extra_attempts.get(name, 0) for name in (student, *teammates))
        return self.max_attempts + extra if self.max_attempts else None

    @property
    def cap_without_rate(self) -> bool:
        late = self.adjustments.get("late") or {}
        rate, cap = (float(late.get(key, 0)) for key in ("percent_per_day", "max_percent"))
        return not rate and cap > 0

    def with_adjustments(self, **changes: Any) -> "Settings":
        """A change to an empty value removes its key."""
        merged = {**self.adjustments, **changes}
        return replace(self, adjustments={key: value for key, value in merged.items() if value})

    def with_entry(self, student: str, fields: Mapping[str, Any]) -> "Settings":
        entries = {**(self.adjustments.get("students") or {}), student: fields}
        return self.with_adjustments(students={name: e for name, e in entries.items() if e})

    def _moment(self, written: str) -> datetime | None:
        zone = {key: value for key, value in self.adjustments.items() if key == "timezone"}
        return _read_rules({"format": FORMAT, "due": written, **zone}).due


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database)

    def get(self, assignment: str) -> Settings:
        rows = self._database.rows("SELECT json FROM settings WHERE assignment = ?", assignment)
        return _parse(rows[0]["json"]) if rows else Settings()

    def update(
        self, assignment: str, change: Callable[[Settings], Settings], *, by: str
    ) -> Settings:
        """Nothing is stored unless the changed settings are valid."""
        with self._database.writing():
            old = self.get(assignment)
            encoded = json.dumps(asdict(change(old)))
            new = _parse(encoded)
            _validate(old, new)
            self._database.write("REPLACE INTO settings VALUES (?, ?)", assignment, encoded)
            for student, text in _differences(old, new):
                self._log.record(by, text, assignment, student)
        return new


def _validate(old: Settings, new: Settings) -> None:
    rules = new.rules
    dated = rules.due or new.closing or any(entry.extension for entry in rules.students.values())
    if dated and not new.zone:
        raise InputError(_ASK_FOR_ZONE)
    if new.closing and rules.due and new.closing < rules.due:
        raise InputError("The closing date is before the due date. Move it too, or empty it.")
    if new.cap_without_rate and new.adjustments["late"] != old.adjustments.get("late"):
        raise InputError(
            "There is a largest penalty but no penalty for each day, so late work would lose "
            "nothing. For a flat penalty, give both the same figure."
        )


def _differences(old: Settings, new: Settings) -> Iterator[tuple[str, str]]:
    """Each change in words, beside the student it is for, if any."""
    before, after = _flat(old), _flat(new)
    for student, key in {**before, **after}:
        was, now = (each.get((student, key), "none") for each in (before, after))
        if was != now:
            yield student, f"{LABELS.get(key, key)}: {was} → {now}"


def _flat(settings: Settings) -> dict[tuple[str, str], str]:
    general = {**vars(settings), **settings.adjustments, **settings.adjustments.get("late", {})}
    values = {("", key): general[key] for key in LABELS if key in general}
    del values["", "extra_attempts"]
    for student, entry in (settings.adjustments.get("students") or {}).items():
        values |= {(student, key): value for key, value in entry.items()}
    values |= {(name, "extra_attempts"): n for name, n in settings.extra_attempts.items()}
    return {key: _in_words(value) for key, value in values.items() if value not in (None, "")}


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return points(value) if isinstance(value, float) else re.sub(r"(?<=\d)T(?=\d)", " ", str(value))


@lru_cache(maxsize=64)
def _parse(encoded: str) -> Settings:
    return Settings(**json.loads(encoded))


def _read_rules(adjustments: Mapping[str, Any]) -> Rules:
    """Read as the file is, with each student on a line, so that an error can name the student."""

    def pairs(mapping: Mapping[str, Any]) -> list[str]:
        return [json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in mapping.items()]

    general = dict(adjustments)
    students = general.pop("students") if isinstance(general.get("students"), dict) else {}
    parts = pairs(general)
    if students:
        parts.append('"students": {\n' + ",\n".join(pairs(students)) + "}")
    try:
        return read_adjustments(f"{{{', '.join(parts)}}}".encode(errors="replace"), "settings")
    except InputError as error:
        place = _PLACE.match(str(error))
        message = _PLACE.sub("", str(error), count=1)
        message = re.sub(r"Add a line such as 'timezone.*", _ASK_FOR_ZONE, message)
        student = dict(enumerate(students, 2)).get(int(place[1] or 0) if place else 0)
        named = f"For {student}, {message}" if student else message[:1].upper() + message[1:]
        raise InputError(named) from None
