import re

import pytest

from grader.service.app import create_app
from tests.service.routes import ROLES, ROUTES, call
from tests.service.running import (
    MARKED_SPEC,
    RIGHT_WHERE_VISIBLE,
    Server,
    configure,
    result,
    submit,
)

PEOPLE = {
    "nobody": {},
    "student": {"name": "other", "sections": ["A"]},
    "owner": {"name": "owner", "sections": ["A"]},
    "outsider": {"name": "outsider", "role": "assistant", "sections": ["B"]},
    "assistant": {"name": "assistant", "role": "assistant", "sections": ["A"]},
    "instructor": {"name": "instructor", "role": "instructor"},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("roles"), "--jobs", 1, spec=MARKED_SPEC) as running:
        running.token("spare")
        running.token("owner")
        yield running


@pytest.fixture(scope="module")
def callers(server):
    return {role: server.client(**PEOPLE[role]) for role in ROLES}


@pytest.fixture(scope="module")
def owned(callers):
    """Released work, which its owner has asked about."""
    configure(callers["instructor"], "best", released=True)
    id = submit(callers["owner"], RIGHT_WHERE_VISIBLE)
    result(callers["owner"], id)
    assert call(callers["owner"], "POST /submissions/{id}/requests", id).status_code == 303
    return id


def every_route(routes):
    for route in routes:
        if included := getattr(route, "original_router", None):
            yield from every_route(included.routes)
        else:
            yield route


def test_the_table_holds_every_route(course):
    """The LMS's routes have a table of their own."""
    served = list(every_route(create_app(course.room).routes))
    named = {f"{method} {r.path}" for r in served for method in r.methods - {"HEAD"}}
    assert {route for route in named if " /lti" not in route} == set(ROUTES)


@pytest.mark.parametrize(("route", "statuses"), ROUTES.items())
def test_each_route_answers_each_role_as_the_table_says(server, callers, owned, route, statuses):
    if re.match("POST /log", route):
        callers = {role: server.client(**PEOPLE[role]) for role in ROLES}
    if "spare" not in callers["instructor"].get("/api/v1/roster").text:
        server.token("spare")
    answers = {role: call(callers[role], route, owned) for role in ROLES}
    assert {role: answers[role].status_code for role in ROLES} == dict(
        zip(ROLES, statuses, strict=True)
    )
    if route != "GET /openapi.json":
        strangers = [answers[role] for role in ("nobody", "student", "outsider")]
        assert not any("owner" in answer.text for answer in strangers)
        assert not any(owned in answer.text + str(answer.headers) for answer in strangers[1:])


def test_no_form_works_without_its_token_or_from_another_site(server, callers, owned):
    instructor, others = callers["instructor"], callers["student"].csrf
    for route in (route for route in ROUTES if re.match("POST /(?!api)", route)):
        for header in ({"Origin": "http://other.test"}, {"Sec-Fetch-Site": "same-site"}):
            answer = call(instructor, route, owned, headers=header)
            assert (answer.status_code, "another site" in answer.text) == (403, True), route
        for csrf in ("", others, "é") if route != "POST /login" else ():
            answer = call(instructor, route, owned, csrf)
            assert (answer.status_code, "out of date" in answer.text) == (403, True), route


def test_an_assistant_cannot_reach_outside_their_sections_through_a_group(server, callers, owned):
    inside = server.client("insider", sections=["B"])
    own = submit(inside, RIGHT_WHERE_VISIBLE)
    result(inside, own)
    outsider = callers["outsider"]
    form = {"csrf": outsider.csrf, "tick": "long", "seen": [f"{own}:0", f"{owned}:0"]}
    assert outsider.post(f"/submissions/{own}/marks/design", data=form).status_code == 404
    assert outsider.get(f"/api/v1/submissions/{own}/marks").json() == {}


def test_hidden_names_reach_no_page_of_an_assistant(server, callers):
    instructor, assistant = callers["instructor"], callers["assistant"]
    roster = "Username,Name,Section\nstudent77,Seventy Seventh,A\n"
    instructor.post("/api/v1/roster", files={"file": ("roster.csv", roster)})
    student = server.client("student77")
    id = submit(student, b"# By Seventy Seventh\nprint('student77')\n", "lab_Seventh.py")
    result(student, id)
    form = {"csrf": student.csrf, "check": "small", "reason": "Thank you, Seventy"}
    assert student.post(f"/submissions/{id}/requests", data=form).status_code == 303
    (person,) = (
        s["id"] for s in instructor.get("/api/v1/roster").json() if s["name"] == "student77"
    )

    def pages_that_name_them():
        answers = {r: call(assistant, r, id, check="small") for r in ROUTES if r.startswith("GET")}
        answers["student"] = assistant.get(f"/assignments/double/students/{person}")
        answers["pile"] = assistant.get("/assignments/double/marking/design")
        # The upload itself is given as it is, but under another name.
        texts = {r: str(a.headers) if "file" in r else a.text for r, a in answers.items()}
        return [r for r, text in texts.items() if re.search("(?i)student77|sevent[hy]", text)]

    assert len(pages_that_name_them()) > 8
    instructor.patch("/api/v1/assignments/double/options", json={"anonymous": True})
    assert pages_that_name_them() == []
    assert "student77" not in instructor.get(f"/submissions/{id}/marks/design").text
    assert "student77" in instructor.get("/assignments/double/class").text


def test_teams_come_from_a_groups_file_and_share_a_final_score(server, callers):
    instructor, path = callers["instructor"], "/assignments/double"
    first, second = server.client("member01"), server.client("member02")
    form, groups = {"csrf": instructor.csrf}, "login_id,group_name\nmember01,Blue\nmember0{},Blue\n"
    answers = [
        instructor.post(f"{path}/teams", data=form, files={"file": ("a.csv", groups.format(n))})
        for n in (3, 2)
    ]
    assert [answer.status_code for answer in answers] == [422, 303]
    result(second, submit(first, RIGHT_WHERE_VISIBLE))
    (id,) = (s["id"] for s in instructor.get("/api/v1/roster").json() if s["name"] == "member01")
    instructor.post(f"{path}/students/{id}", data={**form, "score": "12"})
    instructor.post(f"{path}/students/{id}", data={**form, "score": "9", "only": "on"})
    grades = instructor.get(f"{path}/grades.csv").text
    assert re.findall(r"member0\d,,(\d+)", grades) == ["9", "12"]
    page = instructor.get(f"{path}/teams?edit=Blue").text
    assert all(shown in page for shown in ("member01, member02", "Change Blue"))
    assert "You are in <b>Blue</b>" in second.get(path).text
    assert "A change holds for all of Blue" in instructor.get(f"{path}/students/{id}").text
