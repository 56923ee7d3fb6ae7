"""Giving each member of a team a copy of what the team handed in once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from grader.adjust import Entry
from grader.adjust.people import Person, group_key, id_key, name_keys
from grader.gradebooks import Gradebook, Groups, match
from grader.intake.handin import Handin

# Equal for two records of one student.
_Key = tuple[str, object]


def share_with_teams(
    handins: Sequence[Handin], groups: Groups, book: Gradebook | None = None
) -> list[Handin]:
    """A team's hand-in becomes one for each member. The others stay as they are.

    The gradebook, if there is one, links the ids in the groups file to those in the download.
    """
    members = [(group, person) for group, people in groups.members.items() for person in people]
    by_key: dict[_Key, set[int]] = defaultdict(set)
    for place, keys in enumerate(_keys([person for _, person in members], book)):
        for key in keys:
            by_key[key].add(place)
    by_name = defaultdict(list)
    for group in groups.members:
        by_name[group_key(group)].append(group)
    ids_known = all(person.lms for _, person in members) or bool(book)

    found: list[tuple[str | None, Person | None, str | None]] = []
    for handin, keys in zip(handins, _keys([h.person for h in handins], book), strict=True):
        places = {place for key in keys for place in by_key.get(key, ())}
        own, sender = members[places.pop()] if len(places) == 1 else (None, None)
        named = by_name.get(group_key(handin.person.name), [])
        has_senders_id = handin.person.lms == "Canvas" and ids_known
        if named and own not in named and (own or has_senders_id or len(named) > 1):
            doubt = (
                f"The groups file does not show that this is {named[0]}'s, so it was not shared."
            )
            found.append((None, None, doubt))
        elif own and not named and handin.person.lms == "Canvas":
            found.append((own, sender, f"This is not named for {own}, but was shared with it."))
        else:
            found.append((own or next(iter(named), None), sender, None))

    handed_in = Counter(group for group, _, _ in found)
    shared: list[Handin] = []
    for handin, (team, sender, warning) in zip(handins, found, strict=True):
        if team and handed_in[team] > 1:
            # Canvas lists each member when they are graded one by one.
            shared.append(replace(handin, team=team))
            continue
        if warning:
            handin = replace(handin, attention=(*handin.attention, warning))
        shared += _copies(handin, team, groups.members[team], sender) if team else [handin]
    return _uniquely_labelled(shared)


def _keys(people: Sequence[Person], book: Gradebook | None) -> Iterator[set[_Key]]:
    numbered = {person.label: person for person in people}
    rows = match(book, list(numbered.values()), {}).rows if book else {}
    for person in people:
        keys: set[_Key] = {("id", id_key(id)) for id in person.ids}
        if person.lms_id:
            keys.add((person.lms, id_key(person.lms_id)))
        if len(rows.get(person.label, ())) == 1:
            keys.add(("row", rows[person.label][0].index))
        elif not book and person.lms != "Canvas":
            keys.update(("name", key) for key in name_keys(person.name))
        yield keys


def _copies(
    handin: Handin, team: str, members: Sequence[Person], sender: Person | None
) -> list[Handin]:
    # The LMS takes one feedback file back for the team.
    carrier = sender or members[0]
    return [
        replace(
            handin,
            person=member,
            team=team,
            copy_of=handin.person.label,
            notes=(*handin.notes, f"This is the work of the team {team}."),
            feedback_path=handin.feedback_path if member is carrier else None,
        )
        for member in members
    ]


def _uniquely_labelled(handins: Sequence[Handin]) -> list[Handin]:
    seen: Counter[str] = Counter()
    unique = []
    for handin in handins:
        label = handin.person.label
        seen[label] += 1
        if seen[label] > 1:
            handin = replace(handin, person=replace(handin.person, label=f"{label} #{seen[label]}"))
        unique.append(handin)
    return unique


def team_entries(
    entries: Mapping[str, Entry], handins: Sequence[Handin]
) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """The adjust file's entries for whole teams, by the team's name, and then all the others."""
    teams = {}
    for handin in handins:
        if handin.copy_of:
            teams[group_key(handin.team)] = handin.team
            if group_key(handin.copy_of).startswith(group_key(handin.team)):
                teams[group_key(handin.copy_of)] = handin.team
    exact = {handin.team: handin.team for handin in handins if handin.copy_of}
    whose = {key: exact.get(key) or teams.get(group_key(key)) for key in entries}
    return (
        {team: entries[key] for key, team in whose.items() if team},
        {key: entries[key] for key, team in whose.items() if not team},
    )


def member_entry(team: Entry | None, own: Entry | None) -> Entry | None:
    """What is said of a member holds over what is said of their team."""
    if not team or not own:
        return own or team
    said = {name: value for name, value in vars(own).items() if value != getattr(Entry(), name)}
    return replace(team, **{**said, "checks": {**team.checks, **own.checks}})
