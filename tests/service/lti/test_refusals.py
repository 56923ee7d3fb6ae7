"""Each launch that must be turned away, and the page that says why."""

import base64
import json
import time

import pytest
from joserfc import jwt
from joserfc.jwk import OctKey, RSAKey

from tests.service.lti.school import Lesson, hidden_fields, register, text_of
from tests.service.lti.standin import CLAIM, ROLE, SPEC, StandIn, key

HOUR = 3600


@pytest.fixture(scope="module")
def lesson(school):
    with StandIn("canvas") as lms:
        register(school.owner, lms)
        yield Lesson(school, lms)


@pytest.fixture
def begun(lesson):
    visitor = lesson.school.visitor()
    return visitor, *visitor.begin(lesson.lms, lesson.course, lesson.students[0], lesson.link)


def assert_refused(visitor, answer, words):
    assert 400 <= answer.status_code < 500
    assert words in text_of(answer)
    assert visitor.get("/assignments/open").status_code == 401


def encoded(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"iss": "https://elsewhere.example"}, "comes from another LMS"),
        ({"aud": "other"}, "meant for another tool"),
        ({"aud": None}, "meant for another tool"),
        ({"azp": "other"}, "meant for another tool"),
        ({f"{CLAIM}/deployment_id": "2:new"}, "The deployment id '2:new' is not among"),
        ({f"{CLAIM}/deployment_id": None}, "not set up for this part of the LMS"),
        ({"exp": time.time() - HOUR}, "has expired"),
        ({"exp": None}, "'exp' is missing"),
        ({"exp": float("nan")}, "'exp' is missing or malformed"),
        ({"iat": time.time() + 9 * HOUR}, "dated in the future"),
        ({"nonce": "never issued"}, "has been used already"),
        ({"nonce": None}, "has been used already"),
        ({"sub": None}, "not signed in to the LMS"),
        ({f"{CLAIM}/version": "1.1"}, "Its LTI version is '1.1'"),
        ({f"{CLAIM}/message_type": "LtiSubmissionReviewRequest"}, "takes no message of the type"),
        ({f"{CLAIM}/resource_link": {}}, "which link was opened"),
        ({f"{CLAIM}/target_link_uri": "https://other.example/x"}, "It is for 'https://other"),
        ({f"{CLAIM}/context": None}, "No course was named"),
        ({f"{CLAIM}/context": "text"}, "'context' is missing or malformed"),
        ({f"{CLAIM}/roles": [f"{ROLE}#Mentor"]}, "no place for your role"),
        ({f"{CLAIM}/custom": {"assignment": "<b>gone"}}, "The link is for '<b>gone'"),
    ],
)
def test_a_wrong_claim(lesson, begun, change, words):
    visitor, state, claims = begun
    assert_refused(visitor, visitor.finish(state, lesson.lms.sign(claims | change)), words)


def test_several_audiences_need_us_as_the_authorised_party(lesson, begun):
    visitor, state, claims = begun
    claims["aud"] = [lesson.lms.client_id, "other"]
    assert_refused(visitor, visitor.finish(state, lesson.lms.sign(claims)), "another tool")
    claims["azp"] = lesson.lms.client_id
    assert visitor.finish(state, lesson.lms.sign(claims)).url.path == "/assignments/open"


def test_a_wrong_signature(lesson, begun):
    visitor, state, claims = begun
    head, _, signature = lesson.lms.sign(claims).split(".")
    altered = f"{head}.{encoded(claims | {'sub': lesson.teacher.sub})}.{signature}"
    other_key = jwt.encode({"alg": "RS256", "kid": lesson.lms.key.kid}, claims, key("other"))
    for token in (altered, other_key):
        assert_refused(visitor, visitor.finish(state, token), "does not have the LMS's signature")


def test_a_wrong_algorithm(lesson, begun):
    visitor, state, claims = begun
    public = OctKey.import_key(lesson.lms.key.as_dict()["n"])
    tokens = {
        "none": f"{encoded({'alg': 'none'})}.{encoded(claims)}.",
        "HS256": jwt.encode({"alg": "HS256"}, claims, public),
        "RS512": jwt.encode({"alg": "RS512"}, claims, lesson.lms.key, algorithms=["RS512"]),
    }
    for name, token in tokens.items():
        assert_refused(visitor, visitor.finish(state, token), f"uses the algorithm '{name}'")


@pytest.mark.parametrize(
    "token", ["", "a.b.c", "é.é.é", "a.b.c.d.e", f"{encoded([1])}.e30.", f"{encoded('alg')}.e30."]
)
def test_what_is_no_token(begun, token):
    visitor, state, _ = begun
    assert_refused(visitor, visitor.finish(state, token), "It is not a signed token.")


def test_a_wrong_state(lesson, begun):
    visitor, state, claims = begun
    token = lesson.lms.sign(claims)
    assert_refused(visitor, visitor.finish("made up", token), "This sign-in is not known")
    stranger = lesson.school.visitor()
    assert_refused(stranger, stranger.finish(state, token), "is not this browser's")
    guess = stranger.post("/lti/launch", data={"state": state, "id_token": token, "proof": "0"})
    assert_refused(stranger, guess, "is not this browser's")
    assert visitor.finish(state, token).status_code == 200


def test_another_site_cannot_offer_the_proof_of_its_own_sign_in(lesson, begun):
    visitor, state, claims = begun
    (proof,) = visitor.cookies.values()
    fields = {"state": state, "id_token": lesson.lms.sign(claims), "proof": proof}
    other = lesson.school.visitor()
    answer = other.post("/lti/launch", data=fields, headers={"Sec-Fetch-Site": "cross-site"})
    assert_refused(other, answer, "sent from another site")


def test_a_nonce_used_twice(lesson, begun):
    visitor, state, claims = begun
    token = lesson.lms.sign(claims)
    assert visitor.finish(state, token).status_code == 200
    visitor.press("/logout")
    assert_refused(visitor, visitor.finish(state, token), "has been used already")
    fresh, _ = visitor.begin(lesson.lms, lesson.course, lesson.students[0], lesson.link)
    assert_refused(visitor, visitor.finish(fresh, token), "has been used already")


def test_an_lms_that_is_not_registered(lesson):
    visitor = lesson.school.visitor()
    fields = lesson.lms.login_fields(lesson.course, lesson.students[0])
    for change in ({"iss": "https://elsewhere.example"}, {"client_id": "another school's"}):
        answer = visitor.get("/lti/login", params=fields | change)
        assert_refused(visitor, answer, "does not know this LMS")
    assert "another school's" in text_of(lesson.school.owner.get("/lti"))
    for path in ("/lti/login", "/lti/launch"):
        assert_refused(visitor, visitor.get(path), "Start from your LMS")


def test_the_lms_declines(begun):
    visitor, state, _ = begun
    answer = visitor.post("/lti/launch", data={"state": state, "error": "login_required"})
    assert_refused(visitor, answer, "It said 'login_required'")


def test_a_student_claiming_a_staff_page(lesson):
    student = lesson.course.enrol("student09")
    student.roles = [
        *student.roles,
        "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor",
    ]
    visitor = lesson.school.visitor()
    assert_refused(visitor, visitor.launch(lesson.lms, lesson.course, student), "is for staff")
    state, claims = visitor.begin(lesson.lms, lesson.course, student, lesson.link)
    claims[f"{CLAIM}/target_link_uri"] = f"{lesson.school.url}/assignments/open/class"
    assert visitor.finish(state, lesson.lms.sign(claims)).url.path == "/assignments/open"
    for path in ("/assignments/open/class", "/roster", "/lti/course", lesson.page, "/lti"):
        answer = visitor.get(path)
        assert (answer.status_code, "This is for" in text_of(answer)) == (403, True)


def test_a_choice_goes_only_to_the_registered_lms(lesson):
    visitor = lesson.school.visitor()
    state, claims = visitor.begin(lesson.lms, lesson.course, lesson.teacher)
    settings = claims[f"{SPEC}/lti-dl/claim/deep_linking_settings"]
    settings["deep_link_return_url"] = "https://elsewhere.example/return"
    assert_refused(visitor, visitor.finish(state, lesson.lms.sign(claims)), "is not registered")


def test_a_pickers_ticket_opens_nothing_else(lesson):
    visitor = lesson.school.launch(lesson.lms, lesson.course, lesson.teacher)
    answer = visitor.post("/lti/open", data=hidden_fields(visitor.landed))
    assert_refused(visitor, answer, "out of date")


def test_a_new_key_is_fetched_but_unknown_ones_cannot_flood_the_lms(school, moodle):
    lesson = Lesson(school, moodle)
    moodle.key = key("second")
    assert lesson.enter(lesson.students[0]).landed.status_code == 200
    before = sum(asked.path == "/keys" for asked in moodle.site.asked)
    for number in range(3):
        moodle.key = RSAKey.import_key(key("other").as_dict(private=True) | {"kid": str(number)})
        visitor = school.visitor()
        state, claims = visitor.begin(moodle, lesson.course, lesson.students[0], lesson.link)
        token, moodle.key = moodle.sign(claims), key("second")
        assert_refused(visitor, visitor.finish(state, token), "does not have the LMS's signature")
    assert sum(asked.path == "/keys" for asked in moodle.site.asked) == before + 1
    assert lesson.enter(lesson.students[0]).landed.status_code == 200
