"""Signing in and out."""

import re
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Request, Response

from grader.service import access
from grader.service.access import Form, OwnForm, TheClassroom, Visitor
from grader.service.transfers import field
from grader.service.views import go_to, page

# A student who is asked to sign in usually goes to their mail, and comes back in another tab.
_NEXT_COOKIE = "grader_next"
_SECONDS_TO_SIGN_IN = 600
_OWN_PAGE = re.compile(r"/(?!login|logout)\w[\w/.%?&=+~:-]*", re.ASCII)

router = APIRouter(include_in_schema=False)


def ask_to_sign_in(request: Request, problem: str) -> Response:
    """The sign-in form, which leads back to the page that was asked for."""
    wanted = quote(request.scope["path"]).removesuffix("/submissions")
    if request.method == "GET" and request.url.query:
        wanted += f"?{request.url.query}"
    elif request.method != "GET" and wanted == request.scope["path"]:
        wanted = ""
    response = page(request, "login.html", 401, problem=problem, next=wanted)
    if _OWN_PAGE.fullmatch(wanted):
        response.set_cookie(_NEXT_COOKIE, quote(wanted, ""), _SECONDS_TO_SIGN_IN, httponly=True)
    return response


@router.get("/login")
def login_page(request: Request) -> Response:
    return page(request, "login.html", problem=None, next="")


@router.post("/login", dependencies=[Depends(access.same_site)])
def log_in(request: Request, form: Form, classroom: TheClassroom) -> Response:
    """Whoever was signed in is signed out either way, or a refused student would work as them."""
    token, previous = field(form, "token").rpartition("#")[2], access.signed_in(request)
    wanted = field(form, "next") or unquote(request.cookies.get(_NEXT_COOKIE, ""))
    session = access.classroom_for_token(request, token).accounts.sign_in(token)
    classroom.accounts.sign_out(access.session_of(request))
    if session:
        response: Response = go_to(wanted if _OWN_PAGE.fullmatch(wanted) else "/")
        access.set_session(response, request, session)
        if _NEXT_COOKIE in request.cookies:
            response.delete_cookie(_NEXT_COOKIE)
        return response
    problem = "That link is incomplete or revoked. Ask your instructor for one."
    if previous:
        problem += f" {previous.name} was signed in on this browser, and has been signed out."
    response = page(request, "login.html", 401, problem=problem, next=wanted, visitor=None)
    access.clear_session(response)
    return response


@router.post("/logout")
def log_out(request: Request, _: Visitor, form: OwnForm, classroom: TheClassroom) -> Response:
    classroom.accounts.sign_out(access.session_of(request))
    response = go_to("/login")
    access.clear_session(response)
    return response
