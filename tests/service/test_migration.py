"""What the first schema could hold, and a stored sample does not."""

import hashlib
import json
import shutil
import time
from contextlib import closing

from grader.service.database import MIGRATIONS, Database
from tests.reports.html.samples import FAILED, PASSED, result
from tests.service.course import Course


def digest(secret):
    return hashlib.sha256(secret.encode()).hexdigest()


def test_people_keep_their_rights_and_overrides_their_worth(tmp_path):
    (tmp_path / "first").mkdir()
    shutil.copy(MIGRATIONS / "001_start.sql", tmp_path / "first")
    settings = {"adjustments": {"format": 1, "students": {"both": {"score": 80}}}}
    results = [result("both", PASSED, FAILED), result("both", FAILED, files=("game.h",))]
    with closing(Database(tmp_path / "data", tmp_path / "first")) as old:
        old.write("INSERT INTO people VALUES (1, 'both', '', TRUE)")
        old.write("INSERT INTO tokens VALUES (?, 1, TRUE), (?, 1, FALSE)", digest("a"), digest("b"))
        old.write(
            "INSERT INTO sessions VALUES (?, ?, ?)", digest("c"), digest("b"), time.time() + 600
        )
        old.write("INSERT INTO settings VALUES ('double', ?)", json.dumps(settings))
        old.write("INSERT INTO uploads VALUES ('x', x'00')")
        for number, each in enumerate(results, 1):
            old.write("INSERT INTO submissions VALUES (?1, ?1, 'double', 1, ?1, 'a', 'x')", number)
            encoded = json.dumps(each.to_dict())
            old.write("INSERT INTO results VALUES (?, ?, 0, ?, NULL)", number, each.score, encoded)
    with closing(Database(tmp_path / "data")) as database:
        course = Course(tmp_path, database)
        accounts = course.room.accounts
        callers = accounts.by_token("a"), accounts.by_token("b"), accounts.by_session("c")
        assert [caller.role for caller in callers] == ["instructor", "student", "student"]
        standing = course.standing("both")
        assert (standing.counted.number, standing.grade, standing.record.out_of) == (1, 80, 100)
        assert database.rows("PRAGMA foreign_key_check") == []
