"""Blackboard: `<title>_<username>_attempt_<time>_<file name>`, with a receipt for each attempt."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from grader.adjust.people import Person
from grader.intake.handin import Handin, Recognised
from grader.intake.layouts.attempts import latest
from grader.intake.limits import MEGABYTE, Unreadable
from grader.intake.tree import File, Item, clean_name
from grader.text import decode, listed

_NAME = re.compile(
    r"(?P<owner>.+?_.+?)_(?:attempt|[^\W\d_]+)_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
# Labels are translated, so the receipt is read by the shape of its lines.
_FIRST_LINE = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\) *$", re.MULTILINE)
_FILE_LINE = re.compile(r"^[ \t]+[^:\n]+: *(.+?) *$", re.MULTILINE)


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    attempts: dict[tuple[str, str], dict[str | None, Item]] = defaultdict(dict)
    strays = []
    for item in items:
        if found := _NAME.fullmatch(item.name):
            attempts[found["owner"], found["time"]][found["file"]] = item
        else:
            strays.append(item)
    has_receipts = any(None in files for files in attempts.values())
    if not any("_attempt_" in item.name for item in items if _NAME.fullmatch(item.name)) and (
        not has_receipts or len(strays) * 2 > len(items)
    ):
        return None
    receipts = {key: _text(files.pop(None, None)) for key, files in attempts.items()}
    title = _title(receipts, roster_ids)
    by_owner: dict[str, list[Handin]] = defaultdict(list)
    for (owner, time), files in attempts.items():
        receipt = receipts[owner, time]
        heading = _FIRST_LINE.match(receipt)
        username = heading["username"] if heading else owner.removeprefix(title)
        person = Person(
            username, heading["name"] if heading else "", (username,), "Blackboard", username
        )
        by_owner[owner].append(_attempt(person, time, files, receipt))
    return Recognised([latest(own) for own in by_owner.values()], strays)


def _text(receipt: Item | None) -> str:
    if isinstance(receipt, File):
        with suppress(Unreadable):
            return clean_name(decode(receipt.read(MEGABYTE))[0]).lstrip()
    return ""


def _title(receipts: dict[tuple[str, str], str], roster_ids: Collection[str]) -> str:
    """What comes before each username. Both may hold an underscore."""
    for (owner, _), receipt in receipts.items():
        heading = _FIRST_LINE.match(receipt)
        if heading and owner.endswith(f"_{heading['username']}"):
            return owner.removesuffix(heading["username"])
    owners = [owner for owner, _ in receipts]
    shared = os.path.commonprefix(owners)  # noqa: RUF071
    titles = [shared[: at + 1] for at, char in enumerate(shared) if char == "_"]
    return max(
        reversed(titles),
        key=lambda title: sum(o.removeprefix(title).casefold() in roster_ids for o in owners),
        default="",
    )


def _attempt(person: Person, time: str, files: dict[str | None, Item], receipt: str) -> Handin:
    original_names = {
        stored: original.replace("\\", "/").rpartition("/")[2]
        for original, stored in pairwise(_FILE_LINE.findall(receipt))
        if f"_{time}_" in stored and f"_{time}_" not in original and original.strip("./\\")
    }
    items = [
        replace(item, name=original_names.get(item.name) or name or item.name)
        for name, item in files.items()
    ]
    present = {item.name for item in files.values()}
    absent = [original for stored, original in original_names.items() if stored not in present]
    problem = None
    if len(items) < len(original_names):
        problem = f"The receipt lists {listed(absent)}, which the download does not hold."
    elif not items:
        problem = "No file was attached. Any text that was typed in is in the receipt."
    submitted = None
    with suppress(ValueError):
        submitted = datetime.strptime(time, "%Y-%m-%d-%H-%M-%S")
    return Handin(person, items, submitted, problem=problem)
