"""Filling an LMS's gradebook export. Each grade goes on its owner's row, or on none."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.adjust.people import Person, id_key
from grader.course.roll import Seat, grades
from grader.gradebooks import Filled, Gradebook, Matches, Row, fill, match
from grader.intake.handin import Handin
from grader.service.people import Member, kind_of_id, lms_kind
from grader.service.standings import Standing
from grader.text import listed


def fill_gradebook(book: Gradebook, standings: Sequence[Standing]) -> Filled:
    """The warnings name everyone whose grade was not written, or may yet change."""
    people = [_person_of(each, book.lms) for each in standings]
    pins = {each.student.name: each.record.entry.gradebook_id for each in standings}
    matches, guesses = _without_namesakes(book, standings, match(book, people, pins))
    graded = [(s, person) for s, person in zip(standings, people, strict=True) if s.result]
    seats = [Seat(Handin(p, ()), matches.rows.get(p.label, ()), s.record.entry) for s, p in graded]
    filled = fill(book, grades(seats, [each.result for each, _ in graded if each.result]))
    warnings = [*_warnings(standings, matches, guesses), *filled.warnings]
    if matches.absent:
        strangers = listed(row.person.label for row in matches.absent)
        warnings.append(f"Not on the roster here, so nothing was handed in: {strangers}.")
    return replace(filled, warnings=warnings)


def _person_of(standing: Standing, lms: str) -> Person:
    """Work from a download is matched as `grader grade` would match it."""
    student, origin = standing.student, standing.counted and standing.counted.origin
    assignment = standing.result.assignment if standing.result else ""
    own_id = student.ids.get(lms_kind(lms, assignment), "")
    if origin and not own_id and origin.person.lms.startswith(lms) and not standing.team:
        return replace(origin.person, label=student.name)
    ids = student.shared_ids
    name = student.full_name or ("" if student.name in ids else student.name)
    if student.ids:
        # An id that equals the label is tried as the LMS's own too. The mark is not compared.
        ids = tuple(f"#{id}" for id in ids)
    return Person(student.name, name, ids, lms if own_id else "", own_id)


def _without_namesakes(
    book: Gradebook, standings: Sequence[Standing], matches: Matches
) -> tuple[Matches, set[str]]:
    """A name alone will do only where the row has no id that could have been the student's.

    Also returns those who were matched by name although they have an id.
    """
    by_name = {
        each.student.name: each.student
        for each in standings
        if each.student.name in matches.rows
        and not _is_certain(each, matches.rows[each.student.name][0], book.lms)
    }
    ids_work = any(
        _share_an_id(each.student, row)
        for each in standings
        for row in matches.rows.get(each.student.name, ())
    )
    rows, unmatched = dict(matches.rows), dict(matches.unmatched)
    for name, student in by_name.items():
        theirs = rows[name][0].person
        alike = _kinds(theirs.ids) & _kinds(student.shared_ids)
        if (theirs.ids and (ids_work or alike)) or id_key(theirs.lms_id) == id_key(name):
            del rows[name]
            unmatched[name] = (
                f"the row of {theirs.label} has another id. If it is theirs, "
                "give that id on the student's page"
            )
    return Matches(rows, unmatched, matches.absent), by_name.keys() & rows.keys()


def _is_certain(standing: Standing, row: Row, lms: str) -> bool:
    student = standing.student
    if standing.record.entry.gradebook_id or _person_of(standing, lms).lms:
        return True
    # With no id of a known kind, their name here may be the LMS's own id for them.
    own_id = not student.ids and id_key(student.name) == id_key(row.person.lms_id)
    return own_id or not student.shared_ids or _share_an_id(student, row)


def _share_an_id(student: Member, row: Row) -> bool:
    def mailboxes(ids: Iterable[str]) -> set[str]:
        return {id_key(id).partition("@")[0] for id in ids}

    return not mailboxes(student.shared_ids).isdisjoint(mailboxes(row.person.ids))


def _kinds(ids: Iterable[str]) -> set[str]:
    return set(map(kind_of_id, ids))


def _warnings(standings: Sequence[Standing], matches: Matches, guesses: set[str]) -> Iterator[str]:
    for each in standings:
        name, result = each.student.name, each.result
        if result and name in matches.unmatched:
            yield f"{name} was left out: {matches.unmatched[name]}."
        if result and name in guesses:
            yield f"{name} was matched by name alone, to {matches.rows[name][0].person.label}."
        for reason in result.attention if result else ():
            yield f"{name}{' has no grade' if each.grade is None else ''}: {reason}"
    if unmarked := [each.student.name for each in standings if each.unmarked]:
        yield f"Not marked yet, so no grade was written: {listed(unmarked)}."
    if absent := [each.student.name for each in standings if not each.result]:
        yield f"Handed in nothing, so no grade was written: {listed(absent)}."
