"""Joining a list of students to the people whom the course already knows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from grader.adjust.people import id_key, name_keys
from grader.errors import InputError
from grader.service.people import Member, People
from grader.service.roster import Listed
from grader.text import listed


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
        for keys in (typed, bare, [("", own)], [("", key) for _, key in typed]):
            found = {member.id: member for key in keys for member in self._by_id.get(key, ())}
            if found:
                return list(found.values())
        return []

    def by_name(self, name: str) -> list[Member]:
        found = (member for key in name_keys(name) for member in self._by_name.get(key, ()))
        return list({member.id: member for member in found}.values())


def enrol(people: People, students: Sequence[Listed], *, by: str) -> list[tuple[Member, bool]]:
    """Each student as a member, and whether they were not enrolled before. Staff stay staff."""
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
            enrolled.append((updated, not member.enrolled))
    return enrolled


def identify(directory: Directory, students: Sequence[Listed]) -> list[Member | None]:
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
        found = found or _known_by_name_alone(directory, student, named)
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
