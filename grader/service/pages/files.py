"""A class's files: the LMS's download coming in, and reports and gradebooks going out."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from grader.service import access, exports
from grader.service.access import OwnForm, TheAssignment, TheClassroom, Visitor
from grader.service.downloads import Loader
from grader.service.gradebook import fill_gradebook
from grader.service.transfers import data_url, download, gradebook_in, load_download
from grader.service.views import page

router = APIRouter(include_in_schema=False, dependencies=[Depends(access.instructor_session)])


@router.get("/assignments/{id}/download")
def download_page(request: Request, assignment: TheAssignment) -> Response:
    return page(request, "download.html", assignment=assignment, loaded=None)


@router.post("/assignments/{id}/download")
def load_class(
    request: Request,
    visitor: Visitor,
    assignment: TheAssignment,
    form: OwnForm,
    classroom: TheClassroom,
) -> Response:
    loaded = load_download(form, Loader(classroom, assignment, visitor.name))
    return page(request, "download.html", assignment=assignment, loaded=loaded)


@router.get("/assignments/{id}/report")
def report(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return StreamingResponse(exports.report(classroom, assignment), media_type="text/html")


@router.get("/assignments/{id}/similar")
def similar(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    place, standings = classroom.specs.place(assignment.name), classroom.standings(assignment)
    return HTMLResponse(classroom.similarity.page(assignment, place, standings))


@router.get("/assignments/{id}/grades.csv")
def grades(assignment: TheAssignment, classroom: TheClassroom) -> Response:
    return download("grades.csv", exports.grades_csv(classroom.standings(assignment)), "text/csv")


@router.get("/assignments/{id}/feedback.zip")
def feedback(assignment: TheAssignment, classroom: TheClassroom, for_lms: bool = False) -> Response:
    data = exports.feedback(classroom, assignment, for_lms=for_lms)
    return download("feedback.zip", data, "application/zip")


@router.post("/assignments/{id}/gradebook")
def gradebook(
    request: Request, assignment: TheAssignment, form: OwnForm, classroom: TheClassroom
) -> Response:
    book = gradebook_in(form, "file", assignment)
    filled = fill_gradebook(book, classroom.standings(assignment))
    name, url = f"gradebook{book.suffix}", data_url(filled.data)
    return page(request, "gradebook.html", assignment=assignment, filled=filled, name=name, url=url)
