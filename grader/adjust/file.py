"""The `--adjust` file: its schema, its dates, and which student each entry means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

from grader import yamlfile
from grader.adjust.dates import read_written_time
from grader.adjust.people import Person, id_key, name_keys
from grader.adjust.rules import Entry, LatePolicy, Rules
from grader.errors import InputError
from grader.text import did_you_mean, listed
from grader.version import FORMAT


def _field(type: str, description: str, **bounds: float) -> dict[str, Any]:
    return {"type": type, "description": description, **bounds}


def _block(properties: Mapping[str, Any], *required: str) -> dict[str, Any]:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **needs}


_LATE = {
    "percent_per_day": _field(
        "number", "Of the assignment's points, for each day started.", minimum=0, maximum=100
    ),
    "max_percent": _field("number", "The most that lateness can cost.", minimum=0, maximum=100),
    "grace_minutes": _field("number", "Added to each deadline.", minimum=0, maximum=100_000),
}
_STUDENT = {
    "extension": _field("string", "This student's own due date."),
    "days_late": _field("integer", "Replaces what the download says.", minimum=0, maximum=10_000),
    "score": _field("number", "The final score, in the spec's points.", minimum=0, maximum=10**6),
    "comment": _field("string", "Shown to the student."),
    "gradebook_id": _field("string", "The id of this student's row in the gradebook."),
}
SCHEMA = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "Adjustments to a class's scores",
    **_block(
        {
            "format": {"type": "integer", "const": FORMAT},
            "due": _field("string", "The due date, such as 2026-09-14 23:59."),
            "timezone": _field("string", "The course's time zone, such as America/Chicago."),
            "late": _block(_LATE, "percent_per_day"),
            "students": {
                "type": ["object", "null"],
                "description": "By the student's name or id.",
                "additionalProperties": _block(_STUDENT),
            },
        },
        "format",
    ),
}

_DEADLINE = re.compile(
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)"
    r"(?:[T ,]+(?P<clock>\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?))?"
    r" ?(?P<offset>Z|UTC|[-+]\d\d:?\d\d)?",
    re.IGNORECASE,
)


def read_adjustments(data: bytes, file: str) -> Rules:
    root = yamlfile.load(data, file, SCHEMA)
    zone = _zone(root["timezone"]) if "timezone" in root else None
    due = _deadline(root["due"], zone) if "due" in root else None
    students = {}
    for key in root.get("students") or ():
        node = root["students"][key]
        fields = dict(node.value)
        if "extension" in node:
            fields["extension"] = _deadline(
                node["extension"], zone or (due.tzinfo if due else None)
            )
            if due and fields["extension"] < due:
                raise node["extension"].error("the extension ends before the due date.")
        students[key] = Entry(**fields, where=f"{file}:{node.line}")
    return Rules(due, LatePolicy(**root.get("late")) if "late" in root else None, students)


def _zone(node: yamlfile.Node) -> tzinfo:
    import zoneinfo

    known = zoneinfo.available_timezones
    name = node.value.strip().replace(" ", "_")
    # The database has EST and its like, but as fixed offsets that are an hour out in summer.
    if "/" not in name and name.upper() not in ("UTC", "GMT"):
        cities = [zone for zone in known() if zone.lower().endswith(f"/{name.lower()}")]
        example = min(cities, default="America/Chicago")
        raise node.error(f"name the time zone by region and city, such as {example}.")
    try:
        return zoneinfo.ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        spelled = next((zone for zone in known() if zone.lower() == name.lower()), None)
    if spelled is None:
        raise node.error(f"there is no time zone '{name}'.{did_you_mean(name, known())}")
    return zoneinfo.ZoneInfo(spelled)


def _deadline(node: yamlfile.Node, zone: tzinfo | None) -> datetime:
    """The last moment of the minute, or of the day, that is written."""
    found = _DEADLINE.fullmatch(" ".join(node.value.split()))
    moment = None
    if found:
        date = f"{found['year']}-{found['month']:0>2}-{found['day']:0>2}"
        moment = read_written_time(f"{date} {found['clock'] or '23:59'}")
    else:
        moment = read_written_time(node.value) or read_written_time(f"{node.value} 23:59")
    if not moment:
        raise node.error(f"'{node.value}' is not a date written like 2026-09-14 23:59.")
    has_seconds = re.search(r"\d:\d\d:\d\d", node.value)
    moment = moment.replace(second=moment.second if has_seconds else 59, microsecond=999_999)
    if found and found["offset"]:
        digits = re.sub(r"\D", "", found["offset"]) or "0000"
        offset = timedelta(hours=int(digits[:2]), minutes=int(digits[2:]))
        if offset >= timedelta(days=1):
            raise node.error(f"{found['offset']} is not an offset from UTC.")
        moment = moment.replace(tzinfo=timezone(-offset if "-" in found["offset"] else offset))
        return moment.astimezone(zone) if zone else moment
    if zone is None:
        raise node.error(
            "a date needs a time zone. Add a line such as 'timezone: America/Chicago'."
        )
    return moment.replace(tzinfo=zone)


def entries_for(
    rules: Rules, people: Iterable[Person]
) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """Entries by the label of the person they mean, and by their own key those that mean nobody.

    A label may come more than once, with other names and ids. A key that fits two is an error.
    """
    if not rules.students:
        return {}, {}
    by_label, by_id, by_name = (defaultdict[str, set[str]](set) for _ in range(3))
    for person in people:
        by_label[person.label].add(person.label)
        for id in filter(None, (person.label, person.lms_id, *person.ids)):
            by_id[id_key(id)].add(person.label)
        for name in name_keys(person.name):
            by_name[name].add(person.label)
    found: dict[str, Entry] = {}
    unknown = {}
    for key, entry in rules.students.items():
        namesakes = {label for name in name_keys(key) for label in by_name[name]}
        labels = sorted(by_label[key] or by_id[id_key(key)] or namesakes)
        if len(labels) > 1:
            raise InputError(
                f"{entry.where}: '{key}' could be {listed(labels, 'or')}. Write one of those."
            )
        if not labels:
            unknown[key] = entry
        elif labels[0] in found:
            first = found[labels[0]].where
            raise InputError(f"{entry.where}: {labels[0]} already has an entry, at {first}.")
        else:
            found[labels[0]] = entry
    return found, unknown
