import re

import pytest

from tests.service.routes import ROUTES, call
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


@pytest.fixture(scope="module")
def owned(server):
    """The id of a graded submission."""
    owner = server.client("owner")
    id = submit(owner, RIGHT_WHERE_VISIBLE)
    result(owner, id)
    return id


@pytest.mark.slow
def test_behind_a_tls_proxy_links_and_cookies_are_secure(server, owned):
    instructor = server.client("instructor", True)
    proxied = {"Host": "grader.test", "X-Forwarded-Proto": "https"}
    issued = instructor.post("/api/v1/tokens", json={"name": "spare"}, headers=proxied).json()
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
        pages = (call(owner, r, owned, check="large") for r in ROUTES if r.startswith("GET"))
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


def test_a_repeated_form_gives_the_same_links_and_an_ended_link_never_returns(server):
    instructor = server.client("instructor", True)

    def links(path, **fields):
        page = instructor.post(path, data={"csrf": instructor.csrf, **fields}).text
        return re.findall(r"<code>.*?#(\w+)</code>", page)

    (first,) = links("/roster", names="repeated")
    assert links("/roster", names="repeated") == [first]
    (id,) = (s["id"] for s in instructor.get("/api/v1/roster").json() if s["name"] == "repeated")
    generation = re.search(r'name="generation" value="(\d+)"', instructor.get("/roster").text)[1]
    (second,) = links(f"/roster/{id}/link", generation=generation)
    assert links(f"/roster/{id}/link", generation=generation) == [second]
    instructor.delete("/api/v1/roster", params={"name": "repeated"})
    (third,) = links("/roster", names="repeated")
    signed_in = [server.client().post("/login", data={"token": t}) for t in (first, second, third)]
    assert [answer.status_code for answer in signed_in] == [401, 401, 303]


def test_marks_in_the_settings_are_laid_on_the_attempt_that_counts(server, owned):
    instructor = server.client("instructor", True)
    configure(instructor, students={"owner": {"checks": {"large": {"score": 3}}}})
    assert result(instructor, owned)["score"] == 9
    configure(instructor, students={"owner": {"checks": {"large": {}}}})
    assert result(instructor, owned)["score"] == 6
