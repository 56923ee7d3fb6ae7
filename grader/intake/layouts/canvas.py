"""Canvas: one flat folder of `<name>[_LATE]_<user id>_<attachment id>_<file name>`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from grader.adjust.people import Person
from grader.intake import names
from grader.intake.handin import Handin, Recognised
from grader.intake.tree import Folder, Item
from grader.model import SourceFile, Submission
from grader.text import decode, listed

_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)_(?:(?P<attachment>\d+)_|(?=(text|link)\.html$))"
    r"(?P<file>.+)",
    re.DOTALL,
)
_ID = re.compile(r"[1-9][0-9]*")
_ENTRIES = {"text.html": "a text entry", "link.html": "a link"}
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_SUFFIX = re.compile(rf"(?<=.)-({_UUID}|\d{{1,3}})(?=\.|$)")
_HIGHEST_SUFFIX = 7
_INCLUDE = re.compile(r'#\s*include\s*["<]([^">\n]+)')


@dataclass(frozen=True)
class _Reading:
    """One way to split a name. Digits in a group's or a file's name allow several."""

    name: str
    user: str
    # Empty for a text entry or a link.
    attachment: str
    file: str
    late: bool
    anonymous: bool = False

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.user), len(self.attachment)


def recognise(items: Sequence[Item], roster_ids: Collection[str]) -> Recognised | None:
    options = [(item, [] if isinstance(item, Folder) else _readings(item.name)) for item in items]
    strays = [item for item, readings in options if not readings]
    # The pattern is loose enough for a file in a plain folder to fit it by chance.
    if len(strays) * 2 > len(items) or not items:
        return None
    usual = Counter(readings[0].shape for _, readings in options if len(readings) == 1)

    def likelihood(reading: _Reading) -> tuple[int, ...]:
        shortest = min(*reading.shape, 3) if reading.attachment else 3
        return reading.late, reading.user in roster_ids, shortest, usual[reading.shape]

    by_user: dict[str, list[tuple[_Reading, Item]]] = defaultdict(list)
    for item, readings in options:
        if readings:
            best = max(readings, key=likelihood)
            by_user[best.user].append((best, item))
    chosen = [reading for files in by_user.values() for reading, _ in files]
    if not any(r.late or r.anonymous or r.user in roster_ids for r in chosen) and _mere_numbers(
        chosen
    ):
        return None
    return Recognised([_handin(files) for files in by_user.values()], strays)


def _mere_numbers(readings: Sequence[_Reading]) -> bool:
    """Whether the numbers are years or counters, as in `ann_2026_1_a.cpp`, rather than ids."""
    users = {reading.user for reading in readings}
    owners = {(reading.name, reading.user) for reading in readings}
    if len(owners) == 1:
        return all(max(reading.shape) < 3 for reading in readings)
    one_template = len({(reading.name, reading.attachment) for reading in readings}) == 1
    return one_template or len(owners) >= len(users) * 2


def _readings(file_name: str) -> list[_Reading]:
    if hidden := _ANONYMOUS.fullmatch(file_name):
        late = bool(hidden["late"])
        return [
            _Reading("anon", hidden["id"], hidden["attachment"] or "", hidden["file"], late, True)
        ]
    pieces = file_name.split("_")
    found = []
    for at in range(1, len(pieces) - 1):
        if not _ID.fullmatch(pieces[at]):
            continue
        late = at > 1 and pieces[at - 1].upper() == "LATE"
        name = "_".join(pieces[: at - 1] if late else pieces[:at])
        file = "_".join(pieces[at + 2 :])
        if _ID.fullmatch(pieces[at + 1]) and file:
            found.append(_Reading(name, pieces[at], pieces[at + 1], file, late))
        elif pieces[at + 1] in _ENTRIES and not file:
            found.append(_Reading(name, pieces[at], "", pieces[at + 1], late))
    return found


def _handin(files: list[tuple[_Reading, Item]]) -> Handin:
    # Attachment ids grow with time, so the newest file comes last.
    files = sorted(files, key=lambda pair: int(pair[0].attachment or 0))
    newest = files[-1][0]
    if newest.anonymous:
        person = Person(f"anon_{newest.user}")
    else:
        person = Person(f"{newest.name} ({newest.user})", newest.name, (), "Canvas", newest.user)
    handin = Handin(person, (), marked_late=any(reading.late for reading, _ in files))
    if not newest.attachment:
        return replace(handin, problem=f"This is {_ENTRIES[newest.file]}, not a file.")
    uploads = {r.file: replace(item, name=r.file) for r, item in files if r.attachment}
    # Canvas reads the first two all-digit pieces as the ids, so the name must hold none.
    name = newest.name.replace("_", "")
    prefix = f"group{name}" if name.isdigit() else name
    return replace(
        handin,
        items=list(uploads.values()),
        feedback_path=f"{prefix}_{newest.user}_{newest.attachment}_feedback.txt",
        mend=partial(restore_names, [reading.file for reading, _ in files]),
    )


def restore_names(oldest_first: Sequence[str], submission: Submission) -> Submission:
    """Take off the `-1` that Canvas adds to a name the student has used before."""
    present = {file.path: file for file in submission.files}
    if not any(_SUFFIX.search(name) for name in oldest_first):
        return submission
    included = {
        target.replace("\\", "/").rpartition("/")[2].lower()
        for file in submission.files
        if names.is_source(file.path)
        for target in _INCLUDE.findall(decode(file.data)[0])
    }
    versions: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(oldest_first):
        if name in present:
            versions[_original(name, included)].append(name)
    notes, attention = [], []
    for original, uploaded in versions.items():
        *older, newest = uploaded
        # Without the bare name, part-1.cpp and part-2.cpp are likely two different files.
        distinct = older and original not in uploaded and original.lower() not in included
        if uploaded == [original] or distinct or (original in present and original not in uploaded):
            continue
        data = present[newest].data
        for name in uploaded:
            del present[name]
        present[original] = SourceFile(original, data)
        if older:
            attention.append(f"Graded {newest}, the newest of {listed(uploaded)}.")
        else:
            notes.append(f"{newest} was graded as {original}, its name before Canvas numbered it.")
    return replace(
        submission,
        files=tuple(present[path] for path in sorted(present)),
        notes=(*submission.notes, *notes, *attention),
        attention=(*submission.attention, *attention),
    )


def _original(name: str, included: Collection[str]) -> str:
    if name.lower() in included:
        return name
    for suffix in _SUFFIX.finditer(name):
        bare = name[: suffix.start()] + name[suffix.end() :]
        ours = not suffix[1].isdigit() or suffix[1] in map(str, range(1, _HIGHEST_SUFFIX + 1))
        if ours or bare.lower() in included:
            return bare
    return name
