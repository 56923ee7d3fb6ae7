"""Moodle: `<name>_<participant id>_assignsubmission_<plugin>`, as folders or as a prefix."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from grader.adjust.people import Person
from grader.intake.handin import Handin, Recognised
from grader.intake.tree import File, Folder, Item

_NAME = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d*))?_assignsubmission_(?P<plugin>[a-z0-9]+)(?:_(?P<file>.*))?",
    re.DOTALL,
)


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    files: dict[tuple[str, str], list[Item]] = defaultdict(list)
    strays = []
    for item in items:
        found = _NAME.fullmatch(item.name)
        if not found:
            strays.append(item)
            continue
        own = files[found["name"], found["id"] or ""]
        if found["plugin"] == "onlinetext":
            continue
        if isinstance(item, Folder) and found["file"]:
            # In the flat form, a student's subfolder takes the prefix too.
            own.append(Folder(item.name, [replace(item, name=found["file"])].copy))
        else:
            own.append(replace(item, name=found["file"] or item.name))
    if not files:
        return None
    return Recognised(_with_teams([_handin(*key, own) for key, own in files.items()]), strays)


def _with_teams(handins: list[Handin]) -> list[Handin]:
    """Older releases give each member a copy of the team's files, under `<team>-<member>`."""
    if not all("-" in handin.person.name for handin in handins):
        return handins
    teams = [f"{h.person.name.partition('-')[0]} {_sizes(h.items)}" for h in handins]
    counts = Counter(teams)
    return [
        replace(handin, team=team) if counts[team] > 1 else handin
        for handin, team in zip(handins, teams, strict=True)
    ]


def _sizes(items: Sequence[Item]) -> list[int]:
    inside = [i for item in items for i in (item.peek() if isinstance(item, Folder) else [item])]
    return [item.size for item in inside if isinstance(item, File)]


def _handin(name: str, participant: str, items: Sequence[Item]) -> Handin:
    label = f"{name} ({participant})" if participant else name
    folder = f"{name.replace('_', ' ').lstrip('.~')}_{participant}_assignsubmission_file"
    return Handin(
        Person(label, name, (), "Moodle", participant),
        items,
        feedback_path=f"{folder}/feedback.txt" if participant else None,
        problem=None if items else "This is online text, not a file.",
    )
