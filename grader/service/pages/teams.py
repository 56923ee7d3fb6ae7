"""An assignment's teams."""

import re

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.errors import InputError
from grader.gradebooks import Groups
from grader.service import access
from grader.service.access import OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.classroom import Classroom
from grader.service.enrolment import Newcomers
from grader.service.pages.forms import edits
from grader.service.pages.listing import listing, natural
from grader.service.people import Member, clean_name
from grader.service.transfers import field, groups_in
from grader.service.views import go_to, page
from grader.text import did_you_mean, listed, shorten

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


@router.get("/assignments/{id}/teams")
def teams_page(request: Request, assignment: TheAssignment, classroom: TheClassroom) -> Response:
    teams = classroom.teams.all(assignment.name)
    placed = {person for team in teams for person in team.people}
    others = (each for each in classroom.assignments.values() if each is not assignment)
    return page(
        request,
        "teams.html",
        assignment=assignment,
        alone=[member.name for member in classroom.people.students() if member.id not in placed],
        sources=[each for each in others if classroom.teams.all(each.name)],
        editing=next(
            (team for team in teams if team.name == request.query_params.get("edit")), None
        ),
        teams=listing(
            request,
            teams,
            lambda team: " ".join([team.name, *team.names]),
            {"team": lambda team: natural(team.name), "members": lambda team: len(team.people)},
        ),
    )


@router.post("/assignments/{id}/teams")
def save_teams(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    """From one team's form, another assignment's teams, or a groups file."""
    with classroom.database.writing():
        if "team" in form:
            name = clean_name(field(form, "team"))
            teams = classroom.teams.all(assignment.name)
            now = next((t.names for t in teams if t.name.casefold() == name.casefold()), ())
            wanted = {name: _typed(field(form, "members"), classroom)}
            if {member.name for member in wanted[name]} == set(now) or not edits(
                form, {"members": "\n".join(now)}, {"members": f"Team {name}"}
            ):
                wanted = {}
        elif "copy" in form:
            if field(form, "copy") not in classroom.assignments:
                raise HTTPException(404, "There is no such assignment.")
            teams = classroom.teams.all(field(form, "copy"))
            wanted = {team.name: list(map(classroom.member, team.people)) for team in teams}
        else:
            finder = Newcomers(classroom.people, assignment.name, visitor.name)
            wanted = _listed(groups_in(form, "file"), finder)
        classroom.teams.set(assignment.name, wanted, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/teams?saved")


def _typed(written: str, classroom: Classroom) -> list[Member]:
    people, members = classroom.people, []
    for line in filter(str.strip, written.split("\n")):
        for name in [line] if people.with_id(line) else re.findall(r"[^\s,;]+", line):
            found = people.with_id(name)
            if len(found) != 1 or (found[0].is_staff and not found[0].enrolled):
                advice = did_you_mean(name, (member.name for member in people.students()))
                raise InputError(f"No student is called '{name}'.{advice}")
            members += found
    return members


def _listed(groups: Groups, finder: Newcomers) -> dict[str, list[Member]]:
    persons = [(team, person) for team, people in groups.members.items() for person in people]
    members = finder.find([person for _, person in persons])
    teams: dict[str, list[Member]] = {team: [] for team in groups.members}
    strangers = []
    for (team, person), member in zip(persons, members, strict=True):
        if member:
            teams[team].append(member)
        else:
            strangers.append(person.label)
    if strangers:
        raise InputError(
            f"No team was changed, as the roster does not have {shorten(listed(strangers), 300)}. "
            "Import the roster first. This same file will do for one."
        )
    return teams
