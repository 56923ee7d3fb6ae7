"""Changing marks and comments. Each change names the state that its author saw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader.adjust import Mark, apply_marks
from grader.errors import InputError
from grader.model import Assignment, CheckResult, Rubric, RubricItem
from grader.service.accounts import Caller
from grader.service.attempts import Attempt
from grader.service.classroom import Classroom
from grader.service.marks import LineComment, StoredMark
from grader.service.refusals import Conflict, Forbidden
from grader.service.work import Work
from grader.text import listed, points

# What a marker has seen of a check that has no mark.
NO_REVISION = 0
LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Edit:
    """What is not named stays as it is. An empty edit accepts the mark that stands."""

    tick: Sequence[str] = ()
    untick: Sequence[str] = ()
    sets_score: bool = False
    score: float | None = None
    comment: str | None = None
    unmark: bool = False

    def applied_to(self, mark: Mark) -> Mark | None:
        if self.unmark:
            return None
        items = sorted({*mark.items, *self.tick} - {*self.untick})
        score = self.score if self.sets_score else mark.score
        return Mark(tuple(items), score, mark.comment if self.comment is None else self.comment)


def check_of(work: Work, id: str) -> CheckResult:
    """As the grader left it."""
    if not work.raw:
        raise Conflict("This attempt is still being graded.")
    for check in work.raw.checks:
        if check.id == id:
            return check
    raise InputError(f"This attempt's result has no check '{id}'.")


def revision_of(work: Work, check: str) -> int:
    return work.marks[check].revision if check in work.marks else NO_REVISION


def save(
    classroom: Classroom, marker: Caller, check: str, seen: Mapping[Attempt, int | None], edit: Edit
) -> None:
    """For all the attempts or for none. `seen` gives the revision of each one's mark, if known."""
    with classroom.database.writing():
        for attempt, revision in seen.items():
            _save(Work.open(classroom, marker, attempt, marking=True), check, revision, edit)


def _save(work: Work, id: str, seen: int | None, edit: Edit) -> None:
    classroom, attempt, check = work.classroom, work.attempt, check_of(work, id)
    rubric, stored = work.policy.rubrics.get(id), work.marks.get(id)
    _validate(edit, check, rubric)
    old = stored.worth(check.max_score) if stored else None
    new = edit.applied_to(old or Mark())
    if not rubric and new == Mark():
        new = None
    carried = stored is not None and stored.attempt != attempt.number
    if new == old and not carried:
        return
    if seen is not None and seen != revision_of(work, id):
        raise Conflict(_overtaken(work, stored))
    classroom.rubrics.keep(work.assignment, id)
    if new:
        classroom.marks.put(attempt, id, new, check.max_score, work.viewer.name)
    else:
        classroom.marks.clear(work.standing.attempts if rubric else [attempt], id)
    before, after = (_in_words(work, id, mark) for mark in (old, new))
    # Typing is saved as it goes, and each pause is no news.
    if before != after or carried or not stored or stored.marker != work.viewer.name:
        said = f"{before} → {after}" if before != after else f"{after}, confirmed or commented on"
        owners = work.standing.team.names if work.standing.team else [attempt.student]
        classroom.log.record(work.viewer.name, f"{id}: {said}", attempt.assignment, listed(owners))


def _validate(edit: Edit, check: CheckResult, rubric: Rubric | None) -> None:
    known = {item.id for item in rubric.items} if rubric else set()
    if unknown := sorted(set(edit.tick) - known):
        raise Conflict(f"The rubric of '{check.id}' has no item {listed(unknown, 'or')} any more.")
    if edit.score is not None and not 0 <= edit.score <= check.max_score:
        raise InputError(f"The score must be from 0 to {points(check.max_score)}.")


def _overtaken(work: Work, stored: StoredMark | None) -> str:
    who = stored.marker if stored else "Someone"
    if who == work.viewer.name:
        return f"You changed the mark of {work.label} in another tab, so this was not saved."
    return f"{who} has just changed the mark of {work.label}, so your change was not saved."


def _in_words(work: Work, id: str, mark: Mark | None) -> str:
    rubric = work.policy.rubrics.get(id)
    if not work.raw or (rubric and not mark):
        return "unmarked"
    marked = apply_marks(work.raw, {id: mark} if mark else {}, work.policy.rubrics)
    score = next(check.score for check in marked.checks if check.id == id)
    ticked = [i.title for i in rubric.items if i.id in mark.items] if rubric and mark else []
    return points(score) + (f" ({'; '.join(ticked)})" if ticked else "")


def save_comment(work: Work, wanted: LineComment, seen: str) -> None:
    """`wanted.file` is as the marker was shown it, and `seen` the text that they started from."""
    classroom, attempt = work.classroom, work.attempt
    check_of(work, wanted.check)
    paths = {work.veil.text(path): path for path in work.raw.files} if work.raw else {}
    if wanted.file not in paths:
        raise InputError(f"'{wanted.file}' is not among the files that were graded.")
    with classroom.database.writing():
        old = classroom.marks.comment(wanted.id)
        if old and old.attempt != attempt.number:
            raise InputError("That comment is on another attempt.")
        text = old.text if old else ""
        if text == wanted.text:
            return
        if text != seen:
            who = old.marker if old else "Someone"
            raise Conflict(f"{who} has just changed that comment, so your change was not saved.")
        check = old.check if old else wanted.check
        classroom.marks.put_comment(wanted._replace(file=paths[wanted.file], check=check))
        if not (old and wanted.text and old.marker == wanted.marker):
            verb = "commented on" if wanted.text else "deleted a comment on"
            said = f"{wanted.check}: {verb} line {wanted.line}."
            classroom.log.record(wanted.marker, said, attempt.assignment, attempt.student)


def change_item(
    classroom: Classroom,
    marker: Caller,
    assignment: Assignment,
    check: str,
    seen: RubricItem,
    new: RubricItem | None,
) -> None:
    with classroom.database.writing():
        _within_sections(classroom, marker, assignment, check, seen.id)
        classroom.rubrics.change_item(assignment, check, seen, new, marker.name)


def set_start(
    classroom: Classroom, marker: Caller, assignment: Assignment, check: str, *, at_zero: bool
) -> None:
    with classroom.database.writing():
        _within_sections(classroom, marker, assignment, check, None)
        classroom.rubrics.set_start(assignment, check, at_zero, by=marker.name)


def _within_sections(
    classroom: Classroom, marker: Caller, assignment: Assignment, check: str, item: str | None
) -> None:
    """An assistant who is limited to sections may not change a grade outside them."""
    if marker.instructor or not marker.sections:
        return
    for each in classroom.standings(assignment):
        mark = each.marks.get(check)
        if mark and not marker.oversees(each.student) and (not item or item in mark.items):
            raise Forbidden("That would change marks outside your sections. Ask an instructor.")


def take_marks(
    classroom: Classroom, marker: Caller, attempt: Attempt, marks: Mapping[str, Mark]
) -> None:
    """Replace whole marks, as an adjust file gives them."""
    rubrics = classroom.rubrics.get(classroom.assignments[attempt.assignment])
    for check, mark in marks.items():
        whole = Edit(mark.items, (), True, mark.score, mark.comment)
        save(classroom, marker, check, {attempt: None}, exactly(whole, rubrics.get(check)))


def exactly(edit: Edit, rubric: Rubric | None) -> Edit:
    """The edit that also unticks every item that it does not tick."""
    others = [item.id for item in rubric.items if item.id not in edit.tick] if rubric else []
    return replace(edit, untick=others)
