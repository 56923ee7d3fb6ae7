"""Brightspace: `<user id>-<assignment id> - <name> - <time>`, as folders or as a prefix."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from grader.adjust.dates import read_written_time
from grader.adjust.people import Person
from grader.intake.handin import Handin, Recognised
from grader.intake.layouts.attempts import latest
from grader.intake.tree import Item

_NAME = re.compile(
    r"(?P<user>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<time>(?:(?! - ).)*\b(?:19|20)\d\d\b.*?)"
    r"(?: - (?P<file>.+))?",
    re.DOTALL,
)
# Some institutions put a student number or a login beside the name.
_ID_IN_NAME = re.compile(r"(?<=\()[^()\s]+(?=\))|(?<![^\s_,])(?=[^\s_,]{4})[\w.@-]*?\d[^\s_,()]*")


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    attempts: dict[tuple[str, str, str], list[Item]] = defaultdict(list)
    strays = []
    for item in items:
        if found := _NAME.fullmatch(item.name):
            own = replace(item, name=found["file"] or item.name)
            attempts[found["user"], found["name"], found["time"]].append(own)
        elif item.name.lower() != "index.html":
            strays.append(item)
    if not attempts:
        return None
    by_user: dict[str, list[Handin]] = defaultdict(list)
    for (user, name, time), own_items in attempts.items():
        ids = tuple(_ID_IN_NAME.findall(name))
        # The leading number is in no gradebook, so it only tells namesakes apart.
        person = Person(f"{name} ({user})", name, ids, "Brightspace download", user)
        by_user[user].append(Handin(person, own_items, read_written_time(time)))
    return Recognised([latest(own) for own in by_user.values()], strays)
