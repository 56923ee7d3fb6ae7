"""A Canvas quiz's uploads: `<name><user id>_question_<question>_<attachment>_<file name>`."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from grader.adjust.people import CANVAS_QUIZ, Person
from grader.intake.handin import Handin, Recognised
from grader.intake.layouts.canvas import restore_names
from grader.intake.tree import Folder, Item

_NAME = re.compile(
    r"(?P<name>.*?)(?P<user>\d+)_question_\d+_(?P<attachment>\d+)_(?P<file>.+)", re.DOTALL
)


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    uploads: dict[tuple[str, str], list[tuple[int, Item]]] = defaultdict(list)
    strays = []
    for item in items:
        if not isinstance(item, Folder) and (found := _NAME.fullmatch(item.name)):
            own = replace(item, name=found["file"])
            uploads[found["name"], found["user"]].append((int(found["attachment"]), own))
        else:
            strays.append(item)
    if not uploads or len(strays) * 2 > len(items):
        return None
    return Recognised([_handin(*who, files) for who, files in uploads.items()], strays)


def _handin(name: str, user: str, files: list[tuple[int, Item]]) -> Handin:
    oldest_first = [item for _, item in sorted(files, key=lambda pair: pair[0])]
    newest = {item.name: item for item in oldest_first}
    repeated = "Several questions have a file of the same name, and the newest was graded."
    return Handin(
        Person(f"{name} ({user})", name, (), CANVAS_QUIZ, user),
        list(newest.values()),
        attention=(repeated,) if len(newest) < len(files) else (),
        mend=partial(restore_names, list(newest)),
    )
