"""The `--adjust` file: its schema, its dates, and which student each entry means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

from grader import yamlfile
from grader.adjust.dates import read_written_time, read_written_times
from grader.adjust.marks import Mark
from grader.adjust.people import Person, id_key, name_keys
from grader.adjust.rules import Entry, LatePolicy, Rules
from grader.errors import InputError
from grader.model import Check, Rubric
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
_MARK = {
    "items": {
        "type": ["array", "string", "null"],
        "items": {"type": "string"},
        "description": "The ids of the manual check's items that apply.",
    },
    "score": _field("number", "The check's score, whatever it had.", minimum=0, maximum=10**6),
    "comment": _field("string", "Shown to the student, under the check."),
}
_STUDENT = {
    "extension": _field("string", "This student's own due date."),
    "days_late": _field("integer", "Replaces what the download says.", minimum=0, maximum=10_000),
    "score": _field("number", "The final score, in the spec's points.", minimum=0, maximum=10**6),
    "comment": _field("string", "Shown to the student."),
    "gradebook_id": _field("string", "The id of this student's row in the gradebook."),
    "checks": {
        "type": "object",
        "description": "Marks and overrides, by the check's id.",
        "additionalProperties": _block(_MARK),
    },
    "settled": _field("boolean", "Takes the student off 'Needs a look'."),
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


def read_adjustments(
    data: bytes, file: str, checks: Sequence[Check] | None = None, encoding: str | None = None
) -> Rules:
    """Given the assignment's `checks`, a mark that does not fit them is an error."""
    root = yamlfile.load(data, file, SCHEMA, encoding)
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
        if "checks" in node:
            fields["checks"] = {
                id: _mark(id, node["checks"][id], checks) for id in fields["checks"]
            }
        students[key] = Entry(**fields, where=f"{file}:{node.line}")
    return Rules(due, LatePolicy(**root.get("late")) if "late" in root else None, students)


def _mark(id: str, node: yamlfile.Node, checks: Sequence[Check] | None) -> Mark:
    items = node.get("items") or []
    if isinstance(items, str):
        items = items.replace(",", " ").split()
    mark = Mark(tuple(items), node.get("score"), node.get("comment", ""))
    if checks is None:
        return mark
    configs = {check.id: check.config for check in checks}
    if id not in configs:
        advice = did_you_mean(id, configs) or f" The checks are {listed(configs)}."
        raise node.error(f"there is no check '{id}'.{advice}")
    rubric = configs[id]
    if not isinstance(rubric, Rubric):
        if mark.items:
            raise node["items"].error(f"'{id}' is not a manual check, so give it a score instead.")
        return mark
    known = [item.id for item in rubric.items]
    for item in mark.items:
        if item not in known:
            advice = f" Its items are {listed(known)}." if known else " Give it a score."
            advice = did_you_mean(item, known) or advice
            raise node["items"].error(f"'{id}' has no item '{item}'.{advice}")
    if rubric.starts_at_zero and "items" not in node and mark.score is None:
        raise node.error(f"'{id}' needs items or a score. Write 'items: []' to give it nothing.")
    return mark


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
        moment = next(filter(None, read_written_times([node.value, f"{node.value} 23:59"])), None)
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
