"""What there is to mark: each check's progress, its groups, and students' requests."""

from urllib.parse import quote

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from grader.adjust import rubrics_of
from grader.model import Assignment, Check
from grader.service import access
from grader.service.access import OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.pages.listing import listing, natural
from grader.service.piles import Pile
from grader.service.transfers import field
from grader.service.veil import Veil, work_label
from grader.service.views import go_to, page

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.staff_session)])


def _manual_check(assignment: Assignment, id: str) -> Check:
    for check in assignment.checks:
        if check.id == id and id in rubrics_of([check]):
            return check
    raise HTTPException(404, f"This assignment has no check '{id}' that is marked by hand.")


@router.get("/assignments/{id}/marking")
def overview(
    request: Request, visitor: Visitor, assignment: TheAssignment, classroom: TheClassroom
) -> Response:
    standings, rubrics = classroom.standings(assignment), rubrics_of(assignment.checks)
    checks = [check for check in assignment.checks if check.id in rubrics]
    piles = [(each, Pile(classroom, visitor, assignment, each.id, standings)) for each in checks]
    return page(request, "marking.html", assignment=assignment, piles=piles)


@router.get("/assignments/{id}/marking/{check}")
def check_page(
    request: Request,
    visitor: Visitor,
    assignment: TheAssignment,
    check: str,
    classroom: TheClassroom,
) -> Response:
    found, pile = _manual_check(assignment, check), Pile.of(classroom, visitor, assignment, check)
    return page(
        request,
        "check.html",
        assignment=assignment,
        check=found,
        pile=pile,
        busy=classroom.presence.others(visitor, assignment.name, check),
        papers=listing(
            request,
            pile.papers,
            lambda paper: f"{paper.label} {paper.progress} {paper.marker} {paper.said}",
            {
                "student": lambda paper: natural(paper.label),
                "score": lambda paper: (paper.progress != "unmarked", paper.check.score),
                "marker": lambda paper: paper.marker,
            },
        ),
    )


@router.post("/assignments/{id}/marking/{check}")
def choose_part(
    assignment: TheAssignment, check: str, form: OwnForm, classroom: TheClassroom
) -> Response:
    """Which code is compared to form groups. It changes no mark."""
    classroom.rubrics.set_part(assignment, check, field(form, "part"))
    return go_to(f"/assignments/{assignment.name}/marking/{quote(check)}")


@router.get("/assignments/{id}/marking/{check}/next")
def next_paper(
    visitor: Visitor,
    assignment: TheAssignment,
    check: str,
    classroom: TheClassroom,
    after: str = "",
) -> Response:
    _manual_check(assignment, check)
    paper = Pile.of(classroom, visitor, assignment, check).take_next(after)
    if paper:
        return go_to(f"/submissions/{paper.attempt.id}/marks/{quote(check)}")
    return go_to(f"/assignments/{assignment.name}/marking/{quote(check)}?done")


@router.get("/assignments/{id}/requests")
def requests_page(
    request: Request, visitor: Visitor, assignment: TheAssignment, classroom: TheClassroom
) -> Response:
    hidden = classroom.hides_names(assignment, visitor, marking=True)
    own = (each for each in classroom.standings(assignment) if visitor.oversees(each.student))
    owners = {attempt.number: (attempt, each) for each in own for attempt in each.attempts}
    rows = []
    for appeal in classroom.appeals.of_class(assignment.name):
        if appeal.attempt in owners:
            attempt, standing = owners[appeal.attempt]
            if hidden:
                appeal = appeal._replace(reason=Veil(classroom.owners(attempt)).text(appeal.reason))
            rows.append((appeal, attempt, work_label(standing, assignment.name, hidden=hidden)))
    return page(
        request,
        "requests.html",
        assignment=assignment,
        requests=listing(
            request,
            rows,
            lambda row: f"{row[2]} {row[0].check} {row[0].reason} {row[0].answer or 'waiting'}",
            {
                "answer": lambda row: row[0].answer is not None,
                "student": lambda row: natural(row[2]),
                "check": lambda row: row[0].check,
                "asked": lambda row: row[0].seconds,
            },
        ),
    )
