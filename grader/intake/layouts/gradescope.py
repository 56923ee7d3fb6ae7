"""A Gradescope export: `submission_<id>/` folders beside `submission_metadata.yml`."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timezone
from typing import Any

import yaml

from grader.adjust.people import Person
from grader.errors import InputError
from grader.intake.handin import Handin, Recognised
from grader.intake.layouts.attempts import latest
from grader.intake.limits import Unreadable
from grader.intake.tree import File, Item, reading

METADATA = "submission_metadata.yml"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENTRY = re.compile(r"""["']?(submission_\d+|[^\s#:'"]+\.pdf)["']?:\s*$""")
_TIME = re.compile(
    r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|UTC|([-+]\d\d):?(\d\d))?"
)


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    unclaimed = {item.name: item for item in items}
    metadata = unclaimed.pop(METADATA, None)
    if not isinstance(metadata, File):
        return None
    by_person: dict[str, list[Handin]] = defaultdict(list)
    try:
        for key, text in _entries(metadata):
            item = unclaimed.pop(key, None)
            for handin in _handins(key, text, item):
                by_person[handin.person.label].append(handin)
    except Unreadable as error:
        raise InputError(f"{METADATA} could not be read: {error}.") from None
    return Recognised([latest(own) for own in by_person.values()], list(unclaimed.values()))


def _entries(metadata: File) -> Iterator[tuple[str, str]]:
    """Each submission's text. The whole file can be huge, and is not always one YAML document."""
    key = ""
    lines: list[str] = []
    with reading(), io.TextIOWrapper(metadata.open(), "utf-8-sig", "replace") as stream:
        for line in stream:
            if start := _ENTRY.match(line):
                if key:
                    yield key, "".join(lines)
                key, lines = start[1], []
            elif line.rstrip() not in ("...", "---"):
                lines.append(line)
    if key:
        yield key, "".join(lines)


def _handins(key: str, text: str, item: Item | None) -> list[Handin]:
    """One for each member of the group."""
    items = [item] if item else []
    problem = None if item else f"The export lists {key} but does not hold its files."
    entry = _parse(text)
    try:
        people = [_person(submitter) for submitter in entry[":submitters"]]
        submitted = _time(entry.get(":created_at", ""))
    except (AttributeError, KeyError, TypeError, ValueError):
        people = []
    if not people:
        unknown = f"{METADATA} does not say who handed this in."
        return [Handin(Person(key), items, attention=(unknown,), problem=problem)]
    team = key if len(people) > 1 else ""
    return [Handin(person, items, submitted, problem=problem, team=team) for person in people]


def _parse(text: str) -> Any:
    # Earlier results are most of the text, and may refer to anchors in other entries.
    wanted = re.sub(r"(?m)^  :(?:results|history):.*\n(?:(?!  :).*\n)*", "", text)
    try:
        return yaml.load(wanted, _LOADER)
    except yaml.YAMLError:
        return None


def _person(submitter: dict[str, str]) -> Person:
    given = (submitter.get(key, "").strip() for key in (":sid", ":email"))
    ids = tuple(value for value in given if value not in ("", "null", "~"))
    name = submitter.get(":name", "").strip()
    return Person(f"{name} ({ids[0]})".lstrip() if ids else name, name, ids)


def _time(text: str) -> datetime | None:
    found = _TIME.fullmatch(text.strip())
    if not found:
        return None
    date, clock, hours, minutes = found.groups()
    moment = datetime.fromisoformat(f"{date}T{clock}{hours or '+00'}:{minutes or '00'}")
    return moment.astimezone(timezone.utc)
