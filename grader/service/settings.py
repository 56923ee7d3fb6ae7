"""What the instructor has decided for one assignment."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, Literal

from grader.adjust import Entry, Rules, read_adjustments
from grader.errors import InputError
from grader.service.database import Database
from grader.version import FORMAT

Counts = Literal["latest", "best"]
_ASK_FOR_ZONE = "Set the assignment's time zone, such as America/Chicago."
_PLACE = re.compile(r"settings(?::(\d+))?: ")


@dataclass(frozen=True)
class Settings:
    counts: Counts = "latest"
    released: bool = False
    # The contents of an `--adjust` file, with students under their exact names.
    adjustments: Mapping[str, Any] = field(default_factory=lambda: {"format": FORMAT})

    @cached_property
    def rules(self) -> Rules:
        return _read_rules(self.adjustments)

    def entry(self, student: str) -> Entry:
        return self.rules.students.get(student, Entry())

    def due(self, student: str) -> datetime | None:
        return self.entry(student).extension or self.rules.due

    def with_adjustments(self, **changes: Any) -> "Settings":
        """A change to an empty value removes its key."""
        merged = {**self.adjustments, **changes}
        return replace(self, adjustments={key: value for key, value in merged.items() if value})

    def with_entry(self, student: str, fields: Mapping[str, str]) -> "Settings":
        entries = {**(self.adjustments.get("students") or {}), student: fields}
        return self.with_adjustments(students={name: e for name, e in entries.items() if e})


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, assignment: str) -> Settings:
        rows = self._database.rows("SELECT json FROM settings WHERE assignment = ?", assignment)
        return _parse(rows[0]["json"]) if rows else Settings()

    def update(self, assignment: str, change: Callable[[Settings], Settings]) -> Settings:
        """Nothing is stored unless the changed settings are valid."""
        with self._database.writing() as connection:
            encoded = json.dumps(asdict(change(self.get(assignment))))
            settings = _parse(encoded)
            rules = settings.rules
            dated = rules.due or any(entry.extension for entry in rules.students.values())
            if dated and "timezone" not in settings.adjustments:
                raise InputError(_ASK_FOR_ZONE)
            connection.execute(
                "INSERT OR REPLACE INTO settings VALUES (?, ?)", (assignment, encoded)
            )
        return settings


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
