import shutil
import time
from contextlib import closing

import pytest

from grader.errors import InputError
from grader.model import SourceFile
from grader.service.accounts import Accounts
from grader.service.database import MIGRATIONS, Database
from grader.service.people import People
from grader.service.refusals import TooSoon
from grader.service.settings import SettingsStore
from grader.service.submissions import Submissions
from tests.reports.html.samples import FAILED, MENDED, result
from tests.support import run_grader


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def submissions(database):
    for number in (1, 2, 3):
        Accounts(database).issue(f"student0{number}")
    return Submissions(database)


def send(submissions, person, filename="a.py", per_minute=99):
    submissions.hold_to_rate(person, per_minute)
    return submissions.get(submissions.add("game", person, SourceFile(filename, b"x"), time.time()))


def grade_next(submissions):
    attempt = submissions.next_in_line(["game"], ())
    submissions.finish(attempt, result(attempt.student, MENDED), {})
    return attempt.filename


def test_a_later_migration_is_applied_whole_or_not_at_all(database, tmp_path):
    token = Accounts(database).issue("student01")
    scripts = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (scripts / "900_more.sql").write_text("CREATE TABLE more (x);\nNONSENSE;\n")
    with pytest.raises(InputError, match="syntax error"):
        Database(database.path.parent, scripts)
    (scripts / "900_more.sql").write_text("CREATE TABLE more (x);\n")
    with closing(Database(database.path.parent, scripts)) as upgraded:
        assert upgraded.rows("SELECT * FROM more") == []
        assert Accounts(upgraded).by_token(token).name == "student01"
    with pytest.raises(InputError, match="newer grader"):
        Database(database.path.parent)


def test_a_file_that_is_not_a_database_is_refused_and_kept(tmp_path):
    (tmp_path / "grader.sqlite3").write_text("notes " * 100)
    run = run_grader("token", "student01", "--data", tmp_path)
    assert (run.returncode, "not a database" in run.stderr) == (2, True)
    assert (tmp_path / "grader.sqlite3").read_text() == "notes " * 100


def test_secrets_are_not_stored_and_revoking_ends_sessions(database):
    folder = database.path.parent
    token = run_grader("token", "student01", "--data", folder).stdout.strip()
    accounts = Accounts(database)
    session = accounts.sign_in(token)
    assert accounts.by_session(session) == accounts.by_token(token) is not None
    assert run_grader("token", "STUDENT01", "--data", folder, "--revoke").returncode == 0
    assert (accounts.by_token(token), accounts.by_session(session)) == (None, None)
    stored = b"".join(path.read_bytes() for path in folder.iterdir())
    assert b"student01" in stored
    assert token.encode() not in stored
    assert session.encode() not in stored
    assert database.path.stat().st_mode & 0o077 == 0


def test_the_role_belongs_to_the_person(database):
    accounts = Accounts(database)
    first = accounts.issue("helper")
    assert accounts.by_token(accounts.issue("helper", "assistant", ["A"])).role == "assistant"
    assert accounts.by_token(first).sections == ("A",)
    assert accounts.by_token(accounts.issue("helper")).role == "assistant"
    assert People(database).students() == []


def test_a_students_link_never_opens_more_whoever_has_the_name(database):
    accounts = Accounts(database)
    own = accounts.issue("instructor", "instructor")
    link = accounts.issue_to_student("instructor", by="instructor")
    assert accounts.by_session(accounts.sign_in(link)).role == "student"
    accounts.revoke("instructor")
    assert (accounts.by_token(link), accounts.by_token(own).role) == (None, "instructor")


def test_students_take_turns(submissions):
    for number in range(4):
        send(submissions, 1, f"a{number}")
    send(submissions, 2, "b0")
    send(submissions, 2, "b1")
    order = [grade_next(submissions) for _ in range(3)]
    send(submissions, 3, "c0")
    order += [grade_next(submissions) for _ in range(4)]
    assert order == ["a0", "b0", "a1", "b1", "a2", "c0", "a3"]


def test_a_student_who_is_being_graded_is_passed_over(submissions):
    send(submissions, 1)
    send(submissions, 1)
    other = send(submissions, 2)
    assert submissions.next_in_line(["game"], {1}) == other
    assert submissions.next_in_line(["game"], {1, 2}) is None
    assert submissions.next_in_line(["another"], ()) is None


def test_a_second_result_for_the_same_work_is_dropped(submissions):
    attempt = send(submissions, 1)
    submissions.finish(attempt, result("student01", MENDED), {})
    submissions.finish(attempt, result("student01", FAILED), {})
    assert submissions.result(submissions.get(attempt.id)) == result("student01", MENDED)


def test_the_rate_limit_is_each_students_own(submissions):
    send(submissions, 1, per_minute=1)
    with pytest.raises(TooSoon):
        send(submissions, 1, per_minute=1)
    send(submissions, 2, per_minute=1)
    assert submissions.count_waiting("game") == 2


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"due": "soon"}, "'soon' is not a date"),
        ({"timezone": "Chicago"}, "America/Chicago"),
        ({"late": {"percent_per_day": 0, "max_percent": 30}}, "no penalty for each day"),
        ({"timezone": "", "due": "2030-01-01 12:00Z"}, "time zone"),
    ],
)
def test_bad_settings_are_explained_and_not_stored(database, changes, complaint):
    store = SettingsStore(database)
    students = {"student01": {"comment": "a\nb 😀"}, "student02": {"extension": "2030-01-05"}}
    good = {"due": "2030-01-01 12:00", "timezone": "Europe/Paris", "students": students}
    before = store.update("game", lambda old: old.with_adjustments(**good), by="instructor")
    with pytest.raises(InputError, match=complaint):
        store.update("game", lambda old: old.with_adjustments(**changes), by="instructor")
    assert store.get("game") == before
    assert before.entry("student01").comment == "a\nb 😀"
