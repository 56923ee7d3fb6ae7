"""The files that an instructor takes away, made by the code that `grader grade` uses."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.adjust.people import Person
from grader.course import exports
from grader.course.commands import Commands
from grader.course.feedback import Release, feedback_files, released
from grader.errors import InputError
from grader.model import Assignment, Result
from grader.reports.html import class_report
from grader.service.classroom import Classroom
from grader.service.marks import LineComment
from grader.service.standings import Standing


def results_of(standings: Sequence[Standing]) -> list[Result]:
    return [each.result for each in standings if each.result]


def report(classroom: Classroom, assignment: Assignment) -> Iterator[str]:
    standings = classroom.standings(assignment)
    counted = {each.student.name: each.counted for each in standings}
    students = [each.student for each in standings]
    return class_report(
        assignment.title,
        results_of(standings),
        lambda result: classroom.sources(counted[result.student], result),
        not_submitted=_absent(standings),
        people={m.name: Person(m.name, m.full_name, m.shared_ids) for m in students},
        similar="similar",
    )


def grades_csv(standings: Sequence[Standing]) -> bytes:
    names = {each.student.name: each.student.full_name for each in standings}
    return exports.grades_csv(results_of(standings), names, _absent(standings))


def feedback(classroom: Classroom, assignment: Assignment, *, for_lms: bool) -> bytes:
    """A zip of each student's text and page, or of the texts where the LMS takes them back."""
    # A team may have one label, or one file for the LMS. It is then that of whoever sent the work.
    standings = sorted((s for s in classroom.standings(assignment) if s.result), key=_is_sender)
    if for_lms:
        paths = {path: each for each in standings if (path := _path_in_lms(each))}
        if not paths:
            raise InputError("No work came from a download whose LMS takes feedback files back.")
        texts = {path: _files(classroom, assignment, each)[0] for path, each in paths.items()}
        return exports.feedback_zip(texts)
    labelled = {_known_as(each)[0]: each for each in standings}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for label, stem in exports.file_stems(labelled).items():
            text, page = _files(classroom, assignment, labelled[label])
            archive.writestr(f"feedback/{stem}.txt", text.encode(errors="replace"))
            archive.writestr(f"feedback/{stem}.html", page.encode(errors="replace"))
    return packed.getvalue()


def _files(classroom: Classroom, assignment: Assignment, standing: Standing) -> tuple[str, str]:
    result, counted = standing.result, standing.counted
    assert result
    shown = Release.ALL if classroom.settings.get(assignment.name).released else Release.VISIBLE
    comments = classroom.marks.comments([counted] if counted else [])
    label, name = _known_as(standing)
    theirs = replace(released(_with_comments(result, comments), shown), student=name or label)
    replayable = Commands(classroom.specs.place(assignment.name), Path()).for_students
    return feedback_files(assignment.title, theirs, classroom.sources(counted, result), replayable)


def _is_sender(standing: Standing) -> bool:
    return standing.counted is not None and standing.counted.person == standing.student.id


def _path_in_lms(standing: Standing) -> str | None:
    result, origin = standing.result, standing.counted and standing.counted.origin
    usable = result and (result.complete or not result.grader_failed)
    return origin.feedback_path if origin and usable else None


def _known_as(standing: Standing) -> Sequence[str]:
    """A label and a full name. Work from a download keeps those that it had there."""
    student, origin = standing.student, standing.counted and standing.counted.origin
    own = student.name, student.full_name
    return origin.labels.get(student.name, own) if origin else own


def _with_comments(result: Result, comments: Sequence[LineComment]) -> Result:
    def said(check: str, message: str) -> str:
        own = (f"{c.file}, line {c.line}: {c.text}" for c in comments if c.check == check)
        return "\n".join(filter(None, (message, *own)))

    checks = (replace(check, message=said(check.id, check.message)) for check in result.checks)
    return replace(result, checks=tuple(checks))


def _absent(standings: Sequence[Standing]) -> list[str]:
    return [each.student.name for each in standings if not each.result]
