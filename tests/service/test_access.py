import re

import pytest

from grader.service import api, instructor_pages, student_pages
from tests.service.running import (
    RIGHT,
    RIGHT_WHERE_VISIBLE,
    SECRET_INPUT,
    SECRET_TITLE,
    configure,
    post,
    result,
    submit,
)

EXPORT = b"Student,ID,SIS Login ID,Section,Doubling (5)\nPoints Possible,,,,10\nOne,1,owner,A,\n"
SETTINGS = {"counts": "latest", "released": False, "adjustments": {"format": 1}}
# What nobody, another student and the instructor are answered.
ROUTES = {
    "GET /login": (200, 200, 200),
    "POST /login": (401, 401, 401),
    "POST /logout": (401, 303, 303),
    "GET /": (303, 303, 200),
    "GET /assignments/{id}": (401, 200, 200),
    "POST /assignments/{id}/submissions": (401, 303, 303),
    "GET /submissions/{id}": (401, 404, 200),
    "GET /submissions/{id}/file": (401, 404, 200),
    "GET /roster": (401, 403, 200),
    "POST /roster": (401, 403, 200),
    "POST /roster/{person}/link": (401, 403, 200),
    "POST /roster/{person}/revoke": (401, 403, 303),
    "POST /roster/{person}/remove": (401, 403, 303),
    "GET /assignments/{id}/class": (401, 403, 200),
    "POST /assignments/{id}/settings": (401, 403, 303),
    "GET /assignments/{id}/students/{person}": (401, 403, 200),
    "POST /assignments/{id}/students/{person}": (401, 403, 303),
    "GET /assignments/{id}/report": (401, 403, 200),
    "GET /assignments/{id}/grades.csv": (401, 403, 200),
    "POST /assignments/{id}/gradebook": (401, 403, 200),
    "POST /assignments/{id}/regrade": (401, 403, 303),
    "GET /assignments/{id}/regrade": (401, 403, 200),
    "GET /api/v1/assignments": (401, 200, 200),
    "POST /api/v1/assignments/{id}/submissions": (401, 202, 202),
    "GET /api/v1/assignments/{id}/submissions": (401, 200, 200),
    "GET /api/v1/submissions/{id}": (401, 404, 200),
    "GET /api/v1/submissions/{id}/file": (401, 404, 200),
    "GET /api/v1/assignments/{id}/settings": (401, 403, 200),
    "PUT /api/v1/assignments/{id}/settings": (401, 403, 200),
    "GET /api/v1/assignments/{id}/results": (401, 403, 200),
    "GET /api/v1/assignments/{id}/grades.csv": (401, 403, 200),
    "POST /api/v1/assignments/{id}/gradebook": (401, 403, 200),
    "POST /api/v1/assignments/{id}/regrade": (401, 403, 202),
    "GET /api/v1/assignments/{id}/regrade": (401, 403, 200),
    "GET /api/v1/roster": (401, 403, 200),
    "POST /api/v1/roster": (401, 403, 200),
    "DELETE /api/v1/roster": (401, 403, 204),
    "POST /api/v1/tokens": (401, 403, 201),
    "DELETE /api/v1/tokens": (401, 403, 204),
}


@pytest.fixture(scope="module")
def owned(server):
    """The id of a graded submission. Person 1 is a spare, whose links may be revoked."""
    server.token("spare")
    owner = server.client("owner")
    id = submit(owner, RIGHT_WHERE_VISIBLE)
    result(owner, id)
    return id


def call(client, route, submission, csrf=None, **options):
    method, path = route.split()
    path = path.format(id=submission if "submissions/{id}" in path else "double", person=1)
    if method == "PUT" or route == "POST /api/v1/tokens":
        options["json"] = SETTINGS if method == "PUT" else {"name": "spare"}
    elif method == "POST":
        options["data"] = {"csrf": getattr(client, "csrf", "") if csrf is None else csrf}
        options["files"] = {"file": ("export.csv", EXPORT)}
    answer = client.request(method, path, params={"name": "spare"}, **options)
    if route in ("POST /roster/{person}/remove", "DELETE /api/v1/roster"):
        client.post("/api/v1/tokens", json={"name": "spare"})
    return answer


def test_the_table_holds_every_route():
    routers = api.everyone, api.instructors, student_pages.router, instructor_pages.router
    routes = [route for router in routers for route in router.routes]
    assert {f"{method} {r.path}" for r in routes for method in r.methods} == set(ROUTES)


@pytest.mark.parametrize(("route", "statuses"), ROUTES.items())
def test_each_route_as_nobody_another_student_and_the_instructor(server, owned, route, statuses):
    callers = server.client(), server.client("other"), server.client("instructor", True)
    answers = [call(caller, route, owned) for caller in callers]
    assert tuple(answer.status_code for answer in answers) == statuses
    assert not any(owned in answer.text or "owner" in answer.text for answer in answers[:2])


def test_no_form_works_without_its_token_or_from_another_site(server, owned):
    instructor = server.client("instructor", True)
    others = server.client("other").csrf
    for route in (route for route in ROUTES if re.match("POST /(?!api)", route)):
        for header in ({"Origin": "http://other.test"}, {"Sec-Fetch-Site": "same-site"}):
            assert call(instructor, route, owned, headers=header).status_code == 403, route
        for csrf in ("", others, "é") if route != "POST /login" else ():
            assert call(instructor, route, owned, csrf).status_code == 403, route


def test_behind_a_tls_proxy_links_and_cookies_are_secure(server, owned):
    instructor = server.client("instructor", True)
    proxied = {"Host": "grader.test", "X-Forwarded-Proto": "https"}
    issued = call(instructor, "POST /api/v1/tokens", owned, headers=proxied).json()
    assert issued["link"] == f"https://grader.test/login#{issued['token']}"
    answer = server.client().post("/login", data={"token": issued["link"]}, headers=proxied)
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(answer.headers["Set-Cookie"].split("; "))


def test_a_cookie_does_not_open_the_api(server, owned):
    instructor = server.client("instructor", True)
    del instructor.headers["Authorization"]
    assert instructor.post("/api/v1/assignments/double/regrade").status_code == 401


def test_hidden_details_reach_their_student_only_once_released(server, owned):
    owner, instructor = server.client("owner"), server.client("instructor", True)
    adjustments = {"students": {"owner": {"score": 7.25}}}

    def all_they_can_read():
        pages = (call(owner, r, owned) for r in ROUTES if r.startswith("GET"))
        # Styles and times hold digits of their own.
        return re.sub(r"(?s)<style>.*?</style>|\d\d:[\d:.]+", "", "".join(p.text for p in pages))

    configure(instructor, "best", **adjustments)
    secrets = SECRET_TITLE, "<b>7.25", f"Input: {SECRET_INPUT}"
    assert [secret for secret in secrets if secret in all_they_can_read()] == []
    assert [result(owner, owned)[key] for key in ("max_score", "hidden_points")] == [6, 4]
    assert result(instructor, owned)["max_score"] == 10
    configure(instructor, "best", released=True, **adjustments)
    assert [secret for secret in secrets if secret not in all_they_can_read()] == []
    configure(instructor)


def test_a_revoked_token_ends_its_session_and_no_token_is_logged(server, owned):
    student, instructor = server.client("leaver"), server.client("instructor", True)
    student.get("/", params={"token": student.token})
    submit(student, RIGHT)
    instructor.delete("/api/v1/tokens", params={"name": "leaver"})
    assert student.get("/assignments/double").status_code == 401
    assert post(student, RIGHT).status_code == 401
    assert "leaver" in server.log.read_text()
    assert student.token not in server.log.read_text()


def test_uploads_past_a_limit_are_refused_and_not_kept(server, owned):
    student = server.client("eager")
    for size in (2**20 + 1, 8 * 2**20):
        assert post(student, b"#" * size).status_code == 413
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.py"\r\n\r\n'
    undeclared = student.post(
        "/api/v1/assignments/double/submissions",
        content=iter([head, *[b"#" * 2**20] * 3]),
        headers={"Content-Type": "multipart/form-data; boundary=b"},
    )
    assert undeclared.status_code == 413
    answers = [post(student, RIGHT) for _ in range(9)]
    assert [answer.status_code for answer in answers] == [202] * 8 + [429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
    assert len(student.get("/api/v1/assignments/double/submissions").json()) == 8


def test_an_upload_is_never_shown_as_a_page(server, owned):
    student = server.client("<i>marker</i>")
    id = submit(student, b"<script>1</script>", "../<i>a.html")
    result(student, id)
    file = student.get(f"/submissions/{id}/file")
    assert file.headers["Content-Disposition"] == "attachment; filename*=UTF-8''%3Ci%3Ea.html"
    instructor = server.client("instructor", True)
    for path in (f"/submissions/{id}", "/roster", "/assignments/double/class"):
        page = instructor.get(path).text
        assert "&lt;i&gt;marker" in page
        assert "<i>marker" not in page
        assert "<i>a.html" not in page


def test_a_removed_student_leaves_the_roster_and_returns_with_their_work(server):
    student, instructor = server.client("dropped"), server.client("instructor", True)
    result(student, submit(student, RIGHT))
    instructor.delete("/api/v1/roster", params={"name": "dropped"})
    assert post(student, RIGHT).status_code == 401
    assert "dropped" not in instructor.get("/api/v1/roster").text
    assert "dropped" not in instructor.get("/assignments/double/grades.csv").text
    instructor.post("/api/v1/tokens", json={"name": "dropped"})
    assert re.search(r"dropped,.*[1-9]", instructor.get("/assignments/double/grades.csv").text)
