"""The page on which one check of one attempt, or of a group, is marked. It saves as it goes."""

import re
from dataclasses import asdict, replace
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from starlette.datastructures import FormData

from grader.errors import InputError
from grader.model import Result, RubricItem
from grader.service import access, marking
from grader.service.access import OwnForm, TheClassroom, Visitor
from grader.service.attempts import Attempt
from grader.service.marking import LONGEST_TEXT, NO_REVISION, Edit
from grader.service.marks import LineComment
from grader.service.pages import forms
from grader.service.piles import Paper, Pile
from grader.service.transfers import field
from grader.service.views import go_to, page
from grader.service.work import Work

_MOST_POINTS = 1e6
_LONGEST_TITLE = 300
_DAMAGED = "This page is damaged. Reload it and try again."

router = APIRouter(
    prefix="/submissions/{id}/marks/{check}",
    include_in_schema=False,
    dependencies=[Depends(access.staff_session)],
)


def _work(visitor: Visitor, id: str, check: str, classroom: TheClassroom) -> Work:
    work = Work.open(classroom, visitor, access.own_attempt(classroom, visitor, id), marking=True)
    if work.raw and all(each.id != check for each in work.raw.checks):
        raise HTTPException(404, f"This attempt's result has no check '{check}'.")
    marking.check_of(work, check)
    return work


TheWork = Annotated[Work, Depends(_work)]


@router.get("")
def desk(request: Request, work: TheWork, check: str, group: str = "") -> Response:
    pile = Pile.of(work.classroom, work.viewer, work.assignment, check)
    groups = pile.groups_with(work.attempt) if check in work.policy.rubrics else []
    before, after = pile.around(work.attempt.id)
    return page(
        request,
        "desk.html",
        assignment=work.assignment,
        work=work,
        check=marking.check_of(work, check),
        automatic=_automatic(work),
        groups=groups,
        group=next((each for each in groups if each.key == group), None),
        previous=before[-1] if before else None,
        following=after[0] if after else None,
        state=_state(work, check, group, pile),
    )


@router.get("/state")
def state(work: TheWork, check: str, group: str = "") -> dict[str, Any]:
    """The page asks now and then, which shows others' changes and keeps the marker's place."""
    return _state(work, check, group)


@router.post("")
def save_mark(work: TheWork, check: str, form: OwnForm, group: str = "") -> dict[str, Any]:
    score = field(form, "score")
    edit = Edit(
        tick=[str(id) for id in form.getlist("tick")],
        untick=[str(id) for id in form.getlist("untick")],
        sets_score="score" in form,
        score=forms.number(score, "Score", 0, _MOST_POINTS) if score else None,
        comment=forms.text(form, "comment", "A comment", LONGEST_TEXT)
        if "comment" in form
        else None,
        unmark="unmark" in form,
    )
    marking.save(work.classroom, work.viewer, check, _seen(work, form), edit)
    return _state(_afresh(work), check, group)


@router.post("/comments")
def save_comment(work: TheWork, check: str, form: OwnForm, group: str = "") -> dict[str, Any]:
    id = field(form, "id")
    if not re.fullmatch(r"[\w-]{8,64}", id):
        raise InputError(_DAMAGED)
    line = forms.whole_number(field(form, "line"), "Line", 1, 10**7)
    text = forms.text(form, "text", "A comment", LONGEST_TEXT)
    place = work.attempt.number, check, str(form.get("file", "")), line
    marking.save_comment(work, LineComment(id, *place, text, work.viewer.name), field(form, "was"))
    return _state(work, check, group)


@router.post("/items")
def save_item(work: TheWork, check: str, form: OwnForm, group: str = "") -> dict[str, Any]:
    """Add an item, change or delete the one with `id`, or say where marking starts."""
    classroom, marker, assignment, id = (
        work.classroom,
        work.viewer,
        work.assignment,
        field(form, "id"),
    )
    if "start" in form:
        marking.set_start(
            classroom, marker, assignment, check, at_zero=field(form, "start") == "zero"
        )
    elif id:
        new = None if "delete" in form else _item(form, id)
        seen = RubricItem(id, str(form.get("was_title")), _points(form, "was_points"))
        marking.change_item(classroom, marker, assignment, check, seen, new)
    else:
        item = _item(form, "")
        id = classroom.rubrics.add_item(
            assignment, check, item.title, item.points, by=marker.name
        ).id
    return _state(_afresh(work), check, group) | {"item": id}


@router.post("/requests/{number}")
def answer_request(work: TheWork, check: str, number: int, form: OwnForm) -> Response:
    answer = forms.text(form, "answer", "An answer", LONGEST_TEXT)
    work.classroom.appeals.answer(work.attempt, number, answer, by=work.viewer.name)
    return go_to(f"/assignments/{quote(work.attempt.assignment)}/requests")


def _automatic(work: Work) -> Result:
    """What the grader found, which stays the same while the marks change."""
    assert work.raw
    checks = tuple(each for each in work.raw.checks if each.id not in work.policy.rubrics)
    most = round(sum(each.max_score for each in checks), 2)
    return work.veil.result(replace(work.raw, checks=checks, max_score=most), work.label)


def _afresh(work: Work) -> Work:
    return Work.open(work.classroom, work.viewer, work.attempt, marking=True)


def _item(form: FormData, id: str) -> RubricItem:
    written = " ".join(forms.text(form, "title", "An item", _LONGEST_TITLE).split())
    if not written:
        raise InputError("Say what the item is for. The student will read it.")
    return RubricItem(id, written, _points(form, "points"))


def _points(form: FormData, name: str) -> float:
    return forms.number(field(form, name), "Points", -_MOST_POINTS, _MOST_POINTS)


def _seen(work: Work, form: FormData) -> dict[Attempt, int | None]:
    """Each attempt that the change is for, with the revision of its mark that the marker saw."""
    seen: dict[Attempt, int | None] = {}
    for pair in form.getlist("seen"):
        found = re.fullmatch(r"(\w+):([0-9]{1,18})", str(pair))
        if not found:
            raise InputError(_DAMAGED)
        attempt = access.own_attempt(work.classroom, work.viewer, found[1])
        if attempt.assignment != work.attempt.assignment:
            raise InputError(_DAMAGED)
        seen[attempt] = int(found[2])
    return seen or {work.attempt: NO_REVISION}


def _state(work: Work, check: str, group: str, pile: Pile | None = None) -> dict[str, Any]:
    """All that the page's script draws."""
    classroom, attempt = work.classroom, work.attempt
    pile = pile or Pile.of(classroom, work.viewer, work.assignment, check)
    rubric, holders = work.policy.rubrics.get(check), pile.holders()
    members = found.papers if group and (found := pile.group(group)) else []
    others = [paper for paper in members if paper.attempt.id != attempt.id]
    place = work.viewer, attempt.assignment, check
    busy = classroom.presence.others(*place)
    classroom.presence.take(*place, [attempt.number, *(paper.attempt.number for paper in others)])
    assert work.result
    marked = next(each for each in work.result.checks if each.id == check)
    own = Paper.of(work.label, attempt, work.standing, marked, work.marks.get(check))
    return {
        "manual": rubric is not None,
        "startsAtZero": bool(rubric and rubric.starts_at_zero),
        "items": [asdict(i) | {"holders": holders[i.id]} for i in (rubric.items if rubric else ())],
        "papers": [_paper(paper, busy.get(paper.attempt.number)) for paper in (own, *others)],
        "comments": [each._asdict() for each in work.comments],
        "done": pile.progress["marked"],
        "all": len(pile.papers),
        "overtaken": not work.counts,
    }


def _paper(paper: Paper, busy: str | None) -> dict[str, Any]:
    mark = paper.mark and paper.mark.worth(paper.check.max_score)
    return {
        "id": paper.attempt.id,
        "label": paper.label,
        "progress": paper.progress,
        "points": paper.check.score,
        "revision": paper.mark.revision if paper.mark else NO_REVISION,
        "marker": paper.marker,
        "items": mark.items if mark else [],
        "score": mark.score if mark else None,
        "comment": mark.comment if mark else "",
        "busy": busy,
    }
