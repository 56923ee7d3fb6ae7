"""Registration, keys, framing, and who may use which route."""

import re

import pytest

from grader.errors import InputError
from grader.service.lti.addresses import checked
from grader.service.lti.app import ROUTERS
from tests.service.lti.listener import Answer, Listener
from tests.service.lti.school import Lesson, hidden_fields, register, text_of
from tests.service.lti.standin import ASSISTANT, StandIn

ROLES = ("stranger", "student", "assistant", "instructor", "owner")
# The least role that each route takes. Whoever runs the server is no member of a further class.
ROUTES = {
    "GET /lti/login": "stranger",
    "POST /lti/login": "stranger",
    "GET /lti/launch": "stranger",
    "POST /lti/launch": "stranger",
    "POST /lti/open": "stranger",
    "POST /lti/pick": "stranger",
    "GET /lti/jwks": "stranger",
    "GET /lti/canvas.json": "stranger",
    "GET /lti/register/{code}": "stranger",
    "GET /lti/course": "assistant",
    "POST /lti/course/refresh": "assistant",
    "GET /lti/columns/{id}": "assistant",
    "POST /lti/columns/{id}/send": "assistant",
    "POST /lti/course/join": "instructor",
    "POST /lti/columns/{id}/pause": "instructor",
    "POST /lti/columns/{id}/lateness": "instructor",
    "GET /lti": "owner",
    "POST /lti/codes": "owner",
    "POST /lti/platforms": "owner",
    "POST /lti/platforms/{id}/remove": "owner",
    "POST /lti/courses/{id}/connect": "owner",
    "POST /lti/courses/{id}/disconnect": "owner",
    "POST /lti/keys": "owner",
}


def by_hand(lms, **changes):
    return {
        "issuer": lms.issuer,
        "client_id": lms.client_id,
        "auth_url": f"{lms.sso.url}/auth",
        "token_url": f"{lms.sso.url}/token",
        "keys_url": f"{lms.sso.url}/keys",
        "sites": lms.url,
        "deployments": lms.deployment,
        **changes,
    }


def new_address(school, site):
    page = school.owner.press("/lti/codes", site=site)
    return re.search(r'value="(http[^"]+/lti/register/\w+)"', page.text)[1]


def framers(answer):
    return set(answer.headers["Content-Security-Policy"].split()[1:])


def test_each_route_against_each_role(school, canvas):
    served = {f"{m} {r.path}" for each in ROUTERS for r in each.routes for m in r.methods}
    assert served == ROUTES.keys()
    lesson = Lesson(school, canvas)
    assistant = lesson.enter(lesson.course.enrol("assistant", ASSISTANT))
    visitors = (
        school.visitor(),
        lesson.enter(lesson.students[0]),
        assistant,
        lesson.staff,
        school.owner,
    )
    for route, least in ROUTES.items():
        method, path = re.sub(r"\{\w+}", "999999", route).split()
        for role, visitor in zip(ROLES, visitors, strict=True):
            answer = visitor.get(path) if method == "GET" else visitor.press(path)
            kept_out = answer.status_code == 401 or "This is for " in text_of(answer)
            assert kept_out == (ROLES.index(role) < ROLES.index(least)), (route, role)
            assert answer.status_code < 500
        if method == "POST" and least != "stranger":
            path = path.replace("columns/999999", lesson.page.removeprefix("/lti/"))
            holder = school.owner if least == "owner" else lesson.staff
            assert holder.post(path).status_code == 403, f"{route} takes a form from anywhere"


@pytest.mark.slow
def test_an_instructor_from_the_lms_cannot_set_up_the_server(new_school):
    with StandIn("moodle") as lms:
        assert framers(new_school.owner.get("/")) == {"'none'"}
        register(new_school.owner, lms)
        course = lms.add_course()
        teacher = new_school.connect(lms, course, 0)
        staff = new_school.launch(lms, course, teacher, course.add_link({}))
        assert staff.get("/lti/course").status_code == 200
        assert staff.get("/lti").status_code == 403
        assert framers(staff.landed) == {lms.url}
        new_school.owner.press("/lti/platforms/1/remove")
        assert framers(new_school.owner.get("/")) == {"'none'"}
        assert staff.get("/roster").status_code == 401


def test_a_code_works_once_and_for_one_lms(school):
    with StandIn("moodle") as lms, StandIn("moodle") as other:
        visitor, address = school.visitor(), new_address(school, lms.url)
        wrong = visitor.get(f"{address}0", params=lms.registration_query())
        assert "does not work" in text_of(wrong)
        assert "still unused" in text_of(visitor.get(address))
        elsewhere = visitor.get(address, params=other.registration_query())
        assert f"made for {lms.url}" in text_of(elsewhere)
        assert other.url not in framers(elsewhere)
        assert lms.site.asked == other.site.asked == []
        stale = visitor.get(address, params=lms.registration_query() | {"registration_token": "x"})
        assert "401" in text_of(stale)
        assert lms.url in framers(stale) - framers(visitor.get("/login"))
        assert visitor.get(address, params=lms.registration_query()).status_code == 200
        assert "has been used" in text_of(visitor.get(address, params=lms.registration_query()))
        assert school.tool.platforms.find(lms.issuer, "")[0].deployments == (lms.deployment,)


def test_an_lms_cannot_register_under_anothers_name(school):
    with StandIn("moodle") as lms:
        lms.issuer = "https://moodle.example.edu"
        answer = school.visitor().get(new_address(school, lms.url), params=lms.registration_query())
        assert "claims to be another LMS" in text_of(answer)
        assert lms.tool is None


def test_a_configuration_that_is_none(school):
    with Listener(lambda _: Answer("<h1>Sign in</h1>")) as site:
        query = {"openid_configuration": site.url}
        answer = school.visitor().get(new_address(school, site.url), params=query)
        assert "was not an LTI configuration" in text_of(answer)


@pytest.mark.slow
def test_canvas_by_hand_and_then_a_new_key(school):
    with StandIn("canvas") as lms:
        lms.take_canvas_json(school.visitor().get("/lti/canvas.json").json())
        for _ in range(2):
            assert school.owner.press("/lti/platforms", **by_hand(lms)).status_code == 200
        assert school.owner.press("/lti/platforms", **by_hand(lms, sites="")).status_code == 409
        lesson = Lesson(school, lms)
        assert lesson.classroom.people.named("student01").full_name == "Student01"
        (old,) = school.owner.get("/lti/jwks").json()["keys"]
        assert old.keys() == {"kty", "n", "e", "kid", "alg", "use"}
        for _ in range(2):
            school.owner.press("/lti/keys", kid=old["kid"])
        new, kept = school.owner.get("/lti/jwks").json()["keys"]
        assert (kept, new["kid"]) == (old, school.tool.keys.current().kid)
        lesson.override("student01", 5)
        lesson.shows("student01", 5)


@pytest.mark.slow
def test_a_further_deployment_can_be_added(school, canvas):
    lesson = Lesson(school, canvas)
    (platform,) = school.tool.platforms.find(canvas.issuer, canvas.client_id)
    canvas.deployment = "2:def"
    assert "'2:def'" in text_of(lesson.enter(lesson.teacher).landed)
    changed = by_hand(canvas, deployments="1:abc, 2:def", version=platform.version)
    assert hidden_fields(school.owner.press("/lti/platforms", **changed))
    assert lesson.enter(lesson.teacher).landed.status_code == 200


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("http://lms.example.edu", "must start with https://"),
        ("https://127.0.0.1/token", "own machine"),
        ("https://localhost:8000", "own machine"),
        ("javascript:alert(1)", "must be a web address"),
        ("https://user@lms.example.edu", "must be a web address"),
        ("https://lms.example.edu;script-src *", "must be a web address"),
        ("https://*.example.edu", "must be a web address"),
        ("https://lms.example.edu:99999", "must be a web address"),
        ("", "must be a web address"),
    ],
)
def test_addresses_that_cannot_be_registered(address, words):
    with pytest.raises(InputError, match=words):
        checked(address, "The address", "https://grader.example.edu")
