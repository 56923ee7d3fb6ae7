"""Joining a list of students to the people whom the course already knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from grader.adjust.people import Person, id_key, name_keys, words
from grader.errors import InputError
from grader.service.people import SHARED_IDS, Member, People, clean_name, kind_of_id, lms_kind
from grader.service.roster import Listed
from grader.text import listed, one_line


class Directory:
    """Finds people by any id that they are known by."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._by_id: dict[tuple[str, str], list[Member]] = defaultdict(list)
        self._by_name: dict[str, list[Member]] = defaultdict(list)
        for member in members:
            for kind, value in member.ids.items():
                self._by_id[kind, id_key(value)].append(member)
            # Nothing says what kind of id the name is, unless it is one of those.
            if member.name not in member.ids.values():
                self._by_id["", id_key(member.name)].append(member)
            for key in name_keys(member.full_name or member.name):
                self._by_name[key].append(member)

    def by_id(self, student: Listed) -> list[Member]:
        """Those who share an id with the student. The strongest kind of evidence decides."""
        typed = [(kind, id_key(value)) for kind, value in student.ids.items()]
        own = id_key(student.name)
        # A name with no kind, as in a typed list, may be any id that holds across systems.
        bare = [] if typed else [(kind, own) for kind in ("", "login", "email", "number")]
        if found := self._with(typed) or self._with(bare) or self._with([("", own)]):
            return found
        # Here an id of one kind may meet an equal one of another, so the names must not differ.
        loose = [("", key) for kind, key in typed if not kind.startswith("Moodle")]
        mailbox = id_key(student.ids.get("email", "")).partition("@")[0]
        by_mailbox = self._with([("login", mailbox), ("", mailbox)])
        found = self._with(loose) or [m for m in by_mailbox if "email" not in m.ids]
        return [member for member in found if not _differ(member.full_name, student.full_name)]

    def _with(self, keys: Iterable[tuple[str, str]]) -> list[Member]:
        found = (member for key in keys for member in self._by_id.get(key, ()))
        return list({member.id: member for member in found}.values())

    def by_name(self, name: str) -> list[Member]:
        found = (member for key in name_keys(name) for member in self._by_name.get(key, ()))
        return list({member.id: member for member in found}.values())


def _differ(one: str, other: str) -> bool:
    """Whether two full names have no part in common."""
    shared = name_keys(one) & name_keys(other) or set(words(one)) & set(words(other))
    return bool(one and other) and not shared


def enrol(people: People, students: Sequence[Listed], *, by: str) -> list[tuple[Member, bool]]:
    """Each student as a member, and whether they are to be given a link. Staff stay staff."""
    known = identify(Directory(people.everyone()), students)
    enrolled = []
    for student, member in zip(students, known, strict=True):
        full_name, ids, sections = student.full_name, student.ids, student.sections
        if not member:
            added = people.add(student.name, full_name, "student", ids, sections or (), by=by)
            enrolled.append((added, True))
        elif not member.is_staff:
            updated = people.update(
                member.id, by=by, full_name=full_name, ids=ids, sections=sections
            )
            enrolled.append((updated, not member.enrolled or people.needs_link(member)))
    return enrolled


def identify(
    directory: Directory, students: Sequence[Listed], *, by_name: bool = True
) -> list[Member | None]:
    """Who each one is already, if anyone. Raises `InputError` rather than guess."""
    claims = [directory.by_id(student) for student in students]
    # Someone who is the very person named on one row is not another row's as well.
    named = {
        member.id: at
        for at, (student, found) in enumerate(zip(students, claims, strict=True))
        for member in found
        if member.name.casefold() == student.name.casefold()
    }
    owners: dict[int, Listed] = {}
    members = []
    for at, (student, found) in enumerate(zip(students, claims, strict=True)):
        found = [member for member in found if named.get(member.id, at) == at]
        if by_name and not found:
            found = _known_by_name_alone(directory, student, named)
        found = [member for member in found if member.enrolled] or found
        if len(found) > 1:
            raise InputError(
                f"'{student.name}' has ids of {listed(member.name for member in found)}, who are "
                "different people here. Remove the one who is a duplicate, and try again."
            )
        if found and owners.setdefault(found[0].id, student) is not student:
            raise InputError(
                f"Both '{owners[found[0].id].name}' and '{student.name}' could be "
                f"{found[0].name}, who is on the roster. Correct the list, and try again."
            )
        members.append(found[0] if found else None)
    return members


def _known_by_name_alone(
    directory: Directory, student: Listed, taken: dict[int, int]
) -> list[Member]:
    """One who came from a list of full names has nothing else to be known by."""
    namesakes = directory.by_name(student.full_name)
    return [m for m in namesakes if not m.ids and " " in m.name and m.id not in taken]


class Newcomers:
    """Finds, or else enrols, the people whom a download or a groups file names."""

    def __init__(self, people: People, assignment: str, by: str) -> None:
        self._people = people
        self._assignment = assignment
        self._by = by
        self.added: list[str] = []
        self.warnings: list[str] = []

    def find(self, persons: Sequence[Person]) -> list[Member | None]:
        """An id decides. A name counts only if nobody else has it, and no id speaks against it."""
        directory, students = Directory(self._people.everyone()), list(map(self._listed, persons))
        members = identify(directory, students, by_name=False)
        taken = {member.id for member in members if member}
        namesakes = [
            [] if member else [m for m in directory.by_name(student.full_name) if m.id not in taken]
            for student, member in zip(students, members, strict=True)
        ]
        wanted = Counter(member.id for found in namesakes for member in found)
        for at, (student, found) in enumerate(zip(students, namesakes, strict=True)):
            if len(found) == 1 and wanted[found[0].id] == 1 and _may_be(student, found[0]):
                members[at] = found[0]
                self.warnings.append(f"{persons[at].label} was taken for {found[0].name}, by name.")
            elif found:
                self.warnings.append(
                    f"{persons[at].label} has the name of {listed(m.name for m in found)}, but no "
                    "id shows that they are one person. Give the gradebook's export as well."
                )
        return members

    def enrol(self, persons: Sequence[Person]) -> list[Member]:
        members = []
        for person, known in zip(persons, self.find(persons), strict=True):
            student = self._listed(person)
            if not known:
                known = self._people.add(
                    student.name, student.full_name, "student", student.ids, by=self._by
                )
                self.added.append(known.name)
            elif known.enrolled:
                # A file's name is a poorer source than the roster, so it only fills gaps.
                ids = {**student.ids, **known.ids}
                full_name = known.full_name or student.full_name
                known = self._people.update(known.id, by=self._by, full_name=full_name, ids=ids)
            else:
                self.warnings.append(f"{known.name} is not enrolled, so their work does not count.")
            members.append(known)
        return members

    def _listed(self, person: Person) -> Listed:
        known = [id for id in person.ids if " " not in id]
        ids = {
            kind_of_id(id): id for id in reversed(known) if id not in (person.login, person.label)
        }
        if person.login:
            ids["login"] = person.login
        name = next((ids[kind] for kind in SHARED_IDS if kind in ids), person.label)
        if person.lms_id:
            ids[lms_kind(person.lms, self._assignment)] = person.lms_id
        return Listed(
            clean_name(one_line(name)), one_line(person.name) if person.name != name else "", ids
        )


def _may_be(student: Listed, member: Member) -> bool:
    """Neither has an id of a kind that the other has too, since then the two would be equal."""
    theirs = {*member.ids, *map(kind_of_id, member.shared_ids)}
    return theirs.isdisjoint(student.ids)
