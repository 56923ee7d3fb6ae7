"""Reloading a spec, and seeing what a regrade would do before it counts."""

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.errors import InputError
from grader.model import Assignment
from grader.service import access
from grader.service.access import OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.classroom import Classroom
from grader.service.pages.listing import listing, natural
from grader.service.regrades import fingerprint
from grader.service.transfers import field
from grader.service.views import go_to, page

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


@router.get("/assignments/{id}/spec")
def spec_page(request: Request, assignment: TheAssignment, classroom: TheClassroom) -> Response:
    on_disk, problem = _on_disk(classroom, assignment)
    return page(request, "spec.html", assignment=assignment, on_disk=on_disk, problem=problem)


def _on_disk(classroom: Classroom, assignment: Assignment) -> tuple[Assignment | None, str]:
    try:
        return classroom.specs.on_disk(assignment.name), ""
    except InputError as error:
        return None, str(error)


@router.post("/assignments/{id}/spec")
def reload_spec(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    classroom.reload(assignment.name, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/spec?saved")


@router.post("/assignments/{id}/regrade")
def start_regrade(
    visitor: Visitor, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    classroom.regrade(assignment, approved=False, by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/regrade")


@router.get("/assignments/{id}/regrade")
def regrade_page(
    request: Request, assignment: TheAssignment, classroom: TheClassroom, number: int = 0
) -> Response:
    """The latest, unless the `number` of an earlier one is given."""
    regrades = classroom.regrades.all(assignment.name)
    regrade = next((each for each in regrades if number in (0, each.number)), None)
    if number and not regrade:
        raise HTTPException(404, "There is no such regrade.")
    left = classroom.regrades.left(assignment.name) if regrade and regrade.state != "applied" else 0
    moves = classroom.regrades.moves(assignment, regrade) if regrade and not left else []
    return page(
        request,
        "regrade.html",
        assignment=assignment,
        regrades=regrades,
        regrade=regrade,
        left=left,
        changed=[move for move in moves if move.changed],
        totals=sorted({(move.before.max_score, move.after.max_score) for move in moves}),
        seen=fingerprint(moves),
        moves=listing(
            request,
            moves,
            lambda move: " ".join([move.student, *move.causes]),
            {
                "change": lambda m: (not m.changed, m.points_of_percent, natural(m.student)),
                "student": lambda move: natural(move.student),
                "before": lambda move: move.before.percent or 0,
                "after": lambda move: move.after.percent or 0,
            },
        ),
    )


@router.post("/assignments/{id}/regrade/{number}")
def settle_regrade(
    visitor: Visitor, assignment: TheAssignment, number: int, form: OwnForm, classroom: TheClassroom
) -> Response:
    """The number keeps a page that was left open from settling a later regrade."""
    regrades = classroom.regrades
    with classroom.database.writing():
        pending = regrades.pending(assignment.name)
        if pending and pending.number == number:
            if "discard" in form:
                regrades.discard(assignment.name, by=visitor.name)
            else:
                regrades.apply(assignment, field(form, "seen"), by=visitor.name)
    return go_to(f"/assignments/{assignment.name}/{'spec' if 'discard' in form else 'regrade'}")
