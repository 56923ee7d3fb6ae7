"""A whole class: finding out what kind of download it is, and whose each file is."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import InputError
from grader.intake import limits, names
from grader.intake.archives import open_archive
from grader.intake.handin import Handin, Recognised
from grader.intake.layouts import (
    blackboard,
    brightspace,
    canvas,
    canvas_quiz,
    gradescope,
    moodle,
    plain,
)
from grader.intake.limits import Refused, Unreadable
from grader.intake.packing import is_packed
from grader.intake.tree import Escape, File, Folder, Item, on_disk

PLAIN = "plain folder"
# Canvas's pattern is the loosest, so it is tried after the other LMSs'.
_LAYOUTS = (
    ("Gradescope export", gradescope.recognise),
    ("Moodle download", moodle.recognise),
    ("Blackboard download", blackboard.recognise),
    ("Brightspace download", brightspace.recognise),
    ("Canvas quiz download", canvas_quiz.recognise),
    ("Canvas download", canvas.recognise),
)
_MAX_WRAPPERS = 4
_COURSE_FILE = re.compile(r"readme(\.\w+)?|.*\.(csv|tsv|xlsx?|ya?ml)", re.IGNORECASE)
_OUTPUT_MARKS = ({"results.json", "grades.csv", "feedback"}, {"similar.json", "similar.html"})
_OUTPUT_FOLDER = re.compile(r"feedback|earlier-.*")


@dataclass(frozen=True)
class Download:
    kind: str
    handins: Sequence[Handin]
    # Names at the top level that are nobody's submission.
    set_aside: Sequence[str]
    warnings: Sequence[str] = ()


@contextmanager
def open_download(
    path: Path,
    *,
    exclude: Collection[Path] = (),
    roster_ids: Collection[str] = (),
    encoding: str | None = None,
) -> Iterator[Download]:
    """List a class. Its files can be read while the context is open.

    `exclude` are paths that are no submission. `roster_ids` settle names that split two ways.
    `encoding` is that of a roster among the submissions.
    """
    with ExitStack() as stack:
        source = on_disk(path)
        if isinstance(source, File) and not (names.is_archive(source.name) or is_packed(source)):
            raise InputError(
                f"{path} is not a folder or a zip of submissions. "
                "To grade one submission, use `grader check`."
            )
        finder = _Finder(stack, {excluded.resolve() for excluded in exclude}, roster_ids, encoding)
        try:
            download = finder.find(source)
        except (Refused, Unreadable) as error:
            raise InputError(f"{path} could not be read: {error}.") from None
        if not download.handins:
            raise InputError(f"{path} holds no submissions.")
        yield download


class _Finder:
    def __init__(
        self,
        stack: ExitStack,
        exclude: set[Path],
        roster_ids: Collection[str],
        encoding: str | None,
    ) -> None:
        self.stack = stack
        self.exclude = exclude
        self.roster_ids = roster_ids
        self.encoding = encoding
        self.escapes: list[Escape] = []

    def find(self, source: File | Folder) -> Download:
        top = self._list(source)
        # These belong to no folder, and must not hide that the rest is inside a single one.
        self.escapes = [item for item in top if isinstance(item, Escape)]
        levels: list[list[Item]] = [[item for item in top if not isinstance(item, Escape)]]
        while len(levels) <= _MAX_WRAPPERS:
            if found := self._recognise(levels):
                return found
            inner = self._inside_wrapper(levels[-1])
            if not inner:
                break
            levels.append(inner)
        # A folder's only subfolder is a student, but a zip is usually made from the class folder.
        depth = 0
        if isinstance(source, File) and len(levels) > 1:
            wrapper = _candidates(levels[0])[0]
            if wrapper.name == names.stem(source.name) or _looks_like_a_class(levels[1]):
                depth = 1
        handins = plain.handins([*_candidates(levels[depth]), *self.escapes])
        return _download(PLAIN, handins, levels[: depth + 1])

    def _list(self, item: File | Folder) -> list[Item]:
        if isinstance(item, Folder):
            children = item.children()
        else:
            children = open_archive(item, self.stack, limits.MAX_CLASS_ZIP_INDEX_BYTES)
        return [child for child in children if not self._is_ignored(child)]

    def _is_ignored(self, item: Item) -> bool:
        if names.is_clutter(item.name):
            return True
        if isinstance(item, File | Folder) and item.place in self.exclude:
            return True
        if not isinstance(item, Folder):
            return False
        inside = [child for child in item.peek() if not names.is_clutter(child.name)]
        places = {getattr(child, "place", None) for child in inside}
        # A folder made only to hold this run's output is nobody's either.
        return _is_earlier_output(inside) or (bool(places) and places <= self.exclude)

    def _recognise(self, levels: Sequence[Sequence[Item]]) -> Download | None:
        rosters = [item for level in levels for item in level if item.name == plain.ROSTER]
        metadata = [item for item in levels[-1] if item.name == gradescope.METADATA]
        items = _candidates(levels[-1])
        for kind, recognise in _LAYOUTS:
            if found := recognise([*items, *metadata, *self.escapes], self.roster_ids):
                return _download(kind, [*found.handins, *_strays(found, kind)], levels)
        if _wraps_clones(items):
            return None
        everything = [*items, *rosters[-1:], *self.escapes]
        if found := plain.recognise_clones(everything, self.roster_ids, self.encoding):
            clones = _download("folder of git clones", found.handins, levels)
            return replace(clones, warnings=found.warnings)
        return None

    def _inside_wrapper(self, level: Sequence[Item]) -> list[Item] | None:
        items = _candidates(level)
        only = items[0] if len(items) == 1 else None
        if isinstance(only, Folder) or (
            isinstance(only, File) and only.place and names.is_archive(only.name)
        ):
            try:
                return self._list(only)
            except (Refused, Unreadable):
                # Then it is one student's, and is reported as theirs.
                return None
        return None


def _is_earlier_output(inside: Sequence[Item]) -> bool:
    present = {item.name for item in inside}
    folders = [item.name for item in inside if isinstance(item, Folder)]
    has_work = any(map(names.is_source, present)) or not all(map(_OUTPUT_FOLDER.fullmatch, folders))
    return any(marks <= present for marks in _OUTPUT_MARKS) and not has_work


def _wraps_clones(items: Sequence[Item]) -> bool:
    return len(items) == 1 and items[0].name.endswith("-submissions")


def _is_course_file(item: Item) -> bool:
    if item.name.startswith(".") and not names.is_source(item.name):
        return True
    if not isinstance(item, File) or not _COURSE_FILE.fullmatch(item.name):
        return False
    # Under an LMS's prefix, a spreadsheet is what a student handed in.
    return not re.search(r"_\d+_|_assignsubmission_|-\d\d-\d\d_|^\d+-\d+ ?- ", item.name)


def _candidates(level: Sequence[Item]) -> list[Item]:
    return [item for item in level if not _is_course_file(item)]


def _looks_like_a_class(level: Sequence[Item]) -> bool:
    items = _candidates(level)
    packed = sum(isinstance(item, Folder) or names.is_archive(item.name) for item in items)
    programs = sum(names.is_program(item.name) for item in items)
    headers = sum(names.is_source(item.name) for item in items) - programs
    return not headers and (packed > 1 or programs > 1 or (packed, programs) == (1, 1))


def _strays(found: Recognised, kind: str) -> list[Handin]:
    warning = f"This is not named like the rest of the {kind}, so check whose it is."
    return [replace(handin, attention=(warning,)) for handin in plain.handins(found.strays)]


def _download(kind: str, handins: Sequence[Handin], levels: Sequence[Sequence[Item]]) -> Download:
    used = (plain.ROSTER, gradescope.METADATA)
    set_aside = [
        item.name
        for level in levels
        for item in level
        if _is_course_file(item) and item.name not in used and not item.name.startswith(".git")
    ]
    taken: set[str] = set()
    unique = []
    for handin in sorted(handins, key=lambda handin: _natural(handin.person.label)):
        label, copy = handin.person.label, 1
        while label in taken:
            copy += 1
            label = f"{handin.person.label} #{copy}"
        taken.add(label)
        unique.append(replace(handin, person=replace(handin.person, label=label)))
    return Download(kind, unique, set_aside)


def _natural(label: str) -> str:
    """A sort key that puts student2 before student10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), label.casefold())
