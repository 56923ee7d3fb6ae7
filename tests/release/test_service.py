"""The released service's database opens, and gives the answers that it gave."""

import hashlib

import pytest

from tests.release.stored import bearer, lost, read, wait_for

STORED = read("service/answers.json")
TOKENS = STORED["tokens"]


@pytest.mark.parametrize("asker", STORED["answers"])
def test_the_api_gives_what_was_stored(released_service, asker):
    for path, answer in STORED["answers"][asker].items():
        today = released_service.get(path, headers=bearer(TOKENS[asker]))
        assert today.status_code == 200, path
        assert list(lost(answer, today.json(), path)) == []


def test_uploads_are_whole(released_service):
    for id, digest in STORED["uploads"].items():
        path = f"/api/v1/submissions/{id}/file"
        upload = released_service.get(path, headers=bearer(TOKENS["instructor"]))
        assert hashlib.sha256(upload.content).hexdigest() == digest


def test_each_token_keeps_its_rights(released_service):
    def status(name):
        return released_service.get("/api/v1/roster", headers=bearer(TOKENS[name])).status_code

    assert [status(name) for name in ("instructor", "student01", "revoked")] == [200, 403, 401]


def test_a_personal_link_signs_in(released_service):
    released_service.post("/login", data={"token": TOKENS["student02"]})
    page = released_service.get("/assignments/marks")
    released_service.cookies.clear()
    assert page.status_code == 200
    assert "Regraded after we spoke." in page.text


def test_work_left_in_the_queue_is_graded(released_service):
    path, headers = f"/api/v1/submissions/{STORED['queued']}", bearer(TOKENS["student03"])
    result = wait_for(lambda: released_service.get(path, headers=headers).json()["result"])
    assert result["score"] == 5
