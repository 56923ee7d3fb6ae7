"""The limits on every request to an LMS."""

import time
from functools import partial
from types import SimpleNamespace

import pytest

from grader.service.lti import outgoing
from grader.service.lti.errors import LmsError
from grader.service.lti.lms import Lms
from grader.service.lti.platforms import Platform
from tests.service.lti.listener import Answer, Listener


@pytest.fixture
def decoy():
    with Listener(lambda _: Answer({"members": []})) as listener:
        yield listener
        assert listener.asked == []


def read_roster(answer):
    def respond(asked):
        return Answer({"access_token": "secret"}) if asked.path == "/token" else answer(site.url)

    with Listener(respond) as site, pytest.raises(LmsError) as failure:
        platform = Platform("issuer", "client", site.url, f"{site.url}/token", site.url)
        Lms(platform, SimpleNamespace(sign=lambda _: "signed")).members(f"{site.url}/members")
    return failure.value


def page_before(address):
    return Answer({"members": []}, headers={"Link": f'<{address}/members>; rel="next"'})


def test_a_redirect_is_not_followed(decoy):
    error = read_roster(lambda _: Answer("", 307, {"Location": decoy.url}))
    assert "never followed" in str(error)


def test_a_next_page_elsewhere_is_not_read(decoy):
    assert "not one of its registered" in str(read_roster(lambda _: page_before(decoy.url)))


def test_pages_that_go_round():
    assert "never end" in str(read_roster(page_before))


def test_an_answer_that_trickles_is_given_up(monkeypatch):
    def trickle():
        for _ in range(100):
            time.sleep(0.1)
            yield b" "

    monkeypatch.setattr(outgoing, "SECONDS", 0.5)
    error = read_roster(lambda _: Answer(trickle()))
    assert ("did not answer" in str(error), error.passing) == (True, True)


def test_an_answer_that_is_too_large():
    assert "over 20 MB" in str(read_roster(lambda _: Answer(b" " * 2**20 for _ in range(21))))


@pytest.mark.parametrize(
    ("answer", "passing", "wait"),
    [
        (partial(Answer, "403 Forbidden (Rate Limit Exceeded)", 403), True, 1),
        (partial(Answer, "", 429, {"Retry-After": "30"}), True, 30),
        (partial(Answer, "<html>", 502), True, 0),
        (partial(Answer, "<html>", 200), True, 0),
        (partial(Answer, "The token secret is not allowed", 403), False, 0),
    ],
)
def test_which_failures_pass(answer, passing, wait):
    error = read_roster(lambda _: answer())
    assert (error.passing, error.wait_seconds) == (passing, wait)
    assert "secret" not in str(error)
