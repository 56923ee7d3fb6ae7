"""Which gradebook row is whose. An id decides; a name counts only if nobody else has it."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from grader.adjust.people import (
    CANVAS_QUIZ,
    Person,
    group_key,
    id_key,
    name_keys,
    unaccented,
    words,
)
from grader.gradebooks.book import Gradebook, Row

_TEAM_WORD = re.compile(r"(?i)\b(team|gro[eu]p|grup|equip)")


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
    # Why there is no row, where that is not simply that none was found.
    doubt: str = ""


def match(book: Gradebook, people: Sequence[Person], pinned: Mapping[str, str]) -> Matches:
    """`pinned` gives, by label, a gradebook id that the instructor has vouched for."""
    index = _Index(book, people)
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
            unmatched[label] = claim.doubt or _why_not_found(book, claim)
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
    def __init__(self, book: Gradebook, people: Sequence[Person]) -> None:
        self.lms = book.lms
        self.by_lms_id: dict[str, list[Row]] = defaultdict(list)
        self.by_id: dict[str, list[Row]] = defaultdict(list)
        self.by_mailbox: dict[str, list[Row]] = defaultdict(list)
        self.by_name: dict[str, list[Row]] = defaultdict(list)
        self.by_group: dict[str, list[Row]] = defaultdict(list)
        for row in book.rows:
            self.by_lms_id[id_key(row.person.lms_id)].append(row)
            self.by_group[group_key(row.group)].append(row)
            for key in map(id_key, row.person.ids):
                self.by_id[key].append(row)
                self.by_mailbox[key.partition("@")[0]].append(row)
            for key in name_keys(row.person.name):
                self.by_name[key].append(row)
        own = [person for person in people if person.lms == self.lms == "Moodle"]
        # A download is of teams or of students throughout, so the clear cases settle the rest.
        self.of_teams = any(self._team(person) for person in own)
        self.of_students = sum(map(self._is_named, own)) * 2 > len(own)

    def claim(self, person: Person, pinned: str | None) -> _Claim:
        if pinned:
            keys = [id_key(pinned)]
            rows = _look_up(self.by_lms_id, keys) or _look_up(self.by_id, keys)
            return _Claim(rows) if rows else self._claim_team(Person("", pinned))
        if person.lms == self.lms == "Moodle":
            return self._claim_in_moodle(person)
        if person.lms == self.lms:
            return _Claim(self._with_lms_id(person.lms_id))
        if (person.lms, self.lms) == (CANVAS_QUIZ, "Canvas"):
            return self._claim_in_quiz(person)
        return self._claim_across_systems(person)

    def _claim_across_systems(self, person: Person) -> _Claim:
        keys = [id_key(id) for id in person.ids]
        # Only a folder that the instructor named can be relied on to mean the LMS's own id.
        named = [id_key(person.label)] if person.label in person.ids else []
        found = _distinct([*_look_up(self.by_id, keys), *_look_up(self.by_lms_id, named)])
        mailboxes = _look_up(self.by_mailbox, [key.partition("@")[0] for key in keys])
        found = found or [row for row in mailboxes if not _contradicts(keys, row)]
        if len(found) == 1 and self._is_anothers_name(person, found[0]):
            return _Claim(
                [], doubt=f"the id is {found[0].person.label}'s, but the name is another's"
            )
        if found:
            return _Claim(found)
        bare = person.name
        for id in person.ids:
            bare = bare.replace(id, "")
        namesakes = _look_up(self.by_name, name_keys(person.name) | name_keys(bare))
        possible = [
            row
            for row in namesakes
            if not _contradicts(keys, row) and not _is_other_login(person.login, row.person.login)
        ]
        if namesakes and not possible:
            return _Claim([], doubt=f"{namesakes[0].person.label} has this name, but another id")
        return _Claim(possible, by_id=False)

    def _is_anothers_name(self, person: Person, row: Row) -> bool:
        """As when a student has typed someone else's number into Gradescope."""
        namesakes = _look_up(self.by_name, name_keys(person.name))
        return person.name not in person.ids and bool(namesakes) and row not in namesakes

    def _with_lms_id(self, id: str) -> list[Row]:
        return _look_up(self.by_lms_id, [id_key(id)])

    def _claim_in_quiz(self, person: Person) -> _Claim:
        digits = person.lms_id
        return _Claim(
            [
                row
                for cut in range(len(digits))
                for row in self._with_lms_id(digits[cut:])
                if digits[cut] != "0" and "".join(words(row.person.name)).endswith(digits[:cut])
            ]
        )

    def _claim_in_moodle(self, person: Person) -> _Claim:
        """A team's folder carries the group's id, which may equal some participant's."""
        own, named = self._with_lms_id(person.lms_id), self._is_named(person)
        if self._team(person):
            return self._claim_team(person)
        if not own or named or (self.of_students and not self.of_teams):
            return _Claim(own, doubt="no row of the gradebook has this id or group")
        doubt = f"this may be a team, as the id is that of {own[0].person.label}, of another name"
        return _Claim([], doubt=doubt)

    def _team(self, person: Person) -> list[Row]:
        return _look_up(self.by_group, [group_key(person.name)])

    def _claim_team(self, person: Person) -> _Claim:
        rows = self._team(person)
        if len({row.group for row in rows}) > 1:
            # "Team 1.1" and "Team 11" differ only in what a folder's name may or may not keep.
            rows = [row for row in rows if person.name in _spellings(row.group)]
            if len({row.group for row in rows}) != 1:
                return _Claim([], doubt="several groups in the gradebook could have this name")
        return _Claim(rows, team=True)

    def _is_named(self, person: Person) -> bool:
        """Whether the folder is named for the participant whose id it has, perhaps after a team."""
        folder = unaccented(person.name)
        for row in self._with_lms_id(person.lms_id):
            name, alias = unaccented(row.person.name), group_key(unaccented(row.alias))
            endings = {group_key(folder), group_key(folder.rpartition("-")[2])}
            in_any_order = name_keys(name) & name_keys(folder)
            after_team = "-" in folder and group_key(folder).endswith(group_key(name))
            within = words(name) and (after_team or {*words(name)} <= {*words(folder)})
            nameless = not (name or row.group or _TEAM_WORD.search(folder))
            if in_any_order or within or nameless or alias in endings:
                return True
        return False


def _spellings(group: str) -> set[str]:
    """The group's name, and what Moodle may make of it in a folder's."""
    forms = (form.replace("_", " ") for form in (group, html.escape(group, quote=False)))
    return {group, *(re.sub(r"""[`&<>"|':\\/]""", "", form).strip() for form in forms)}


def _look_up(table: Mapping[str, Sequence[Row]], keys: Iterable[str]) -> list[Row]:
    return _distinct(row for key in keys if key for row in table.get(key, ()))


def _distinct(rows: Iterable[Row]) -> list[Row]:
    return list({row.index: row for row in rows}.values())


def _is_other_login(ours: str, theirs: str) -> bool:
    """For two that were not found equal. An address or a number may be another id of one person."""
    alike = (ours.isdigit(), "@" in ours) == (theirs.isdigit(), "@" in theirs)
    return bool(ours and theirs) and alike


def _contradicts(keys: Sequence[str], row: Row) -> bool:
    """Both have an id of one kind, and they were not found equal."""
    return bool(_kinds(keys) & _kinds(map(id_key, row.person.ids)))


def _kinds(keys: Iterable[str]) -> set[str]:
    """An email address is one kind. So are student numbers that share their letters, if any."""
    numbers = (re.fullmatch(r"(\D{0,3})\d{3,}|\d+|.+(@).+", key) for key in keys)
    return {found[1] or found[2] or "" for found in numbers if found}
