"""A plain folder, with a subfolder or a file for each student, and a folder of git clones."""

import csv
import io
import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from grader.adjust.people import Person
from grader.errors import InputError
from grader.intake.handin import Handin, Recognised
from grader.intake.limits import MAX_BYTES, Unreadable
from grader.intake.submission import default_student
from grader.intake.tree import File, Folder, Item
from grader.text import decode, encoding_warnings, listed

ROSTER = "classroom_roster.csv"


def handins(items: Sequence[Item]) -> list[Handin]:
    by_student: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        by_student[default_student(item)].append(item)
    return [_handin(student, own) for student, own in by_student.items()]


def _handin(student: str, items: Sequence[Item]) -> Handin:
    handin = Handin(Person(student, student, (student,)), items)
    if len(items) > 1 and any(isinstance(item, Folder) for item in items):
        both = listed(item.name for item in items)
        return replace(handin, attention=(f"{both} were read as one submission.",))
    return handin


def recognise_clones(
    items: Sequence[Item], roster_ids: Collection[str], encoding: str | None
) -> Recognised | None:
    """Clones are named `<assignment>-<login>`. The login is an id, and a roster adds others."""
    roster = next((i for i in items if i.name == ROSTER and isinstance(i, File)), None)
    folders = [item for item in items if isinstance(item, Folder)]
    clones = sum(any(child.name == ".git" for child in folder.peek()) for folder in folders)
    if not folders or (clones * 2 <= len(folders) and not roster):
        return None
    by_login, warnings = _read_roster(roster, encoding) if roster else ({}, [])
    shared = os.path.commonprefix([folder.name for folder in folders])  # noqa: RUF071
    found = []
    for folder in folders:
        # A login may hold a hyphen, so each tail is a candidate, the longest first.
        tails = [folder.name[at + 1 :] for at, char in enumerate(folder.name) if char == "-"]
        logins = [t for t in tails if len(folder.name) - len(t) <= len(shared)] or tails[:1]
        row = next(
            (by_login[t.lower()] for t in [folder.name, *tails] if t.lower() in by_login), None
        )
        if row and row.get("identifier"):
            person = Person(folder.name, row.get("name") or row["identifier"], (row["identifier"],))
        else:
            known = [login for login in logins if login.casefold() in roster_ids]
            person = Person(folder.name, "", (folder.name, *(known[:1] or logins[-1:])))
        found.append(Handin(person, [folder]))
    others = [item for item in items if not isinstance(item, Folder) and item is not roster]
    return Recognised(found + handins(others), warnings=warnings)


def _read_roster(file: File, encoding: str | None) -> tuple[dict[str, dict[str, str]], list[str]]:
    try:
        data = file.read(MAX_BYTES)
        lines = decode(data, encoding)[0].split("\n")
        start = next(n for n, line in enumerate(lines) if "github_username" in line.lower())
        delimiter = max(",;\t", key=lines[start].count)
        header, *rows = csv.reader(io.StringIO("\n".join(lines[start:])), delimiter=delimiter)
    except StopIteration:
        raise InputError(f"{ROSTER} has no github_username column.") from None
    except (Unreadable, csv.Error) as error:
        raise InputError(f"{ROSTER} could not be read: {error}.") from None
    keys = [cell.strip().lower() for cell in header]
    records = [dict(zip(keys, map(str.strip, row), strict=False)) for row in rows]
    found = {row["github_username"].lower(): row for row in records if row.get("github_username")}
    return found, encoding_warnings(data, ROSTER, encoding)
