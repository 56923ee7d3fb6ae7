"""Which gradebook row is whose. An id decides; a name counts only if nobody else has it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from grader.adjust.people import Person, id_key, name_keys, words
from grader.gradebooks.book import Gradebook, Row


@dataclass(frozen=True)
class Matches:
    # By the student's label. Only a Moodle team has more than one row.
    rows: Mapping[str, Sequence[Row]]
    # Why each of the others has none.
    unmatched: Mapping[str, str]
    # Students in the gradebook for whom the download surely holds nothing.
    absent: Sequence[Row]


@dataclass(frozen=True)
class _Claim:
    rows: Sequence[Row]
    by_id: bool = True
    team: bool = False


def match(book: Gradebook, people: Sequence[Person], pinned: Mapping[str, str]) -> Matches:
    """`pinned` gives, by label, a gradebook id that the instructor has vouched for."""
    index = _Index(book)
    claims = {person.label: index.claim(person, pinned.get(person.label)) for person in people}
    claimants: dict[int, list[str]] = defaultdict(list)
    for label, claim in claims.items():
        for row in claim.rows:
            claimants[row.index].append(label)
    rows, unmatched = {}, {}
    for label, claim in claims.items():
        rivals = [
            other
            for row in claim.rows
            for other in claimants[row.index]
            if other != label and (claims[other].by_id or not claim.by_id)
        ]
        if not claim.rows:
            unmatched[label] = _why_not_found(book, claim)
        elif len(claim.rows) > 1 and not claim.team:
            same = "id" if claim.by_id else "name"
            unmatched[label] = f"{len(claim.rows)} students in the gradebook have this {same}"
        elif rivals:
            unmatched[label] = f"{rivals[0]} fits the same row of the gradebook"
        else:
            rows[label] = claim.rows
    absent = [row for row in book.rows if row.real and row.index not in claimants]
    return Matches(rows, unmatched, absent)


def _why_not_found(book: Gradebook, claim: _Claim) -> str:
    if claim.by_id:
        return "no row of the gradebook has this id"
    if not book.name_columns:
        return "the gradebook has no names to match by; export it with last and first names"
    return "no row of the gradebook has this id or name"


class _Index:
    def __init__(self, book: Gradebook) -> None:
        self.lms = book.lms
        self.by_lms_id: dict[str, list[Row]] = defaultdict(list)
        self.by_id: dict[str, list[Row]] = defaultdict(list)
        self.by_mailbox: dict[str, list[Row]] = defaultdict(list)
        self.by_name: dict[str, list[Row]] = defaultdict(list)
        self.by_group: dict[str, list[Row]] = defaultdict(list)
        for row in book.rows:
            self.by_lms_id[id_key(row.person.lms_id)].append(row)
            self.by_group[" ".join(words(row.group))].append(row)
            for key in map(id_key, row.person.ids):
                self.by_id[key].append(row)
                self.by_mailbox[key.partition("@")[0]].append(row)
            for key in name_keys(row.person.name):
                self.by_name[key].append(row)

    def claim(self, person: Person, pinned: str | None) -> _Claim:
        if pinned:
            keys = [id_key(pinned)]
            return _Claim(_look_up(self.by_lms_id, keys) or _look_up(self.by_id, keys))
        if person.lms == self.lms:
            return self._claim_in_own_lms(person)
        keys = [id_key(id) for id in person.ids]
        # Only a folder that the instructor named can be relied on to mean the LMS's own id.
        named = [id_key(person.label)] if person.label in person.ids else []
        found = _look_up(self.by_id, keys) or _look_up(self.by_lms_id, named)
        mailboxes = _look_up(self.by_mailbox, [key.partition("@")[0] for key in keys])
        found = found or [row for row in mailboxes if not _contradicts(keys, row)]
        if found:
            return _Claim(found)
        bare = person.name
        for id in person.ids:
            bare = bare.replace(id, "")
        namesakes = _look_up(self.by_name, name_keys(person.name) | name_keys(bare))
        return _Claim([row for row in namesakes if not _contradicts(keys, row)], by_id=False)

    def _claim_in_own_lms(self, person: Person) -> _Claim:
        own = _look_up(self.by_lms_id, [id_key(person.lms_id)])
        name = words(person.name)
        if self.lms != "Moodle" or any(
            name_keys(r.person.name) & name_keys(person.name) for r in own
        ):
            return _Claim(own)
        # A Moodle team's folder carries the group's id, which may equal a participant's.
        team = _look_up(self.by_group, [" ".join(name)])
        return _Claim(team, team=True) if team or {"team", "group"} & set(name) else _Claim(own)


def _look_up(table: Mapping[str, Sequence[Row]], keys: Iterable[str]) -> list[Row]:
    return list({row.index: row for key in keys if key for row in table.get(key, ())}.values())


def _contradicts(keys: Sequence[str], row: Row) -> bool:
    """Both have an id of one kind, and they were not found equal."""
    return bool(_kinds(keys) & _kinds(map(id_key, row.person.ids)))


def _kinds(keys: Iterable[str]) -> set[str]:
    """An email address is one kind. So are student numbers that share their letters, if any."""
    numbers = (re.fullmatch(r"(\D{0,3})\d{3,}|\d+|.+(@).+", key) for key in keys)
    return {found[1] or found[2] or "" for found in numbers if found}
