import base64
import json

import pytest

from tests.service.running import RIGHT, RIGHT_WHERE_VISIBLE, WRONG, configure, result, submit
from tests.support import run_grader

PAST = {"due": "2001-01-01 12:00", "timezone": "Asia/Tokyo"}
LATE = {**PAST, "late": {"percent_per_day": 10, "max_percent": 30}}


@pytest.fixture(scope="module")
def instructor(server):
    uploads = {
        "student01": [(RIGHT, "main.py"), (WRONG, "main.py")],
        "student02": [(RIGHT_WHERE_VISIBLE, "main.py"), (b"%PDF-1.4", "work.pdf")],
        "student03": [(b"PK\3\4 cut short", "work.zip")],
        "student04": [],
    }
    for name, files in uploads.items():
        student = server.client(name)
        for file in files:
            result(student, submit(student, *file))
    return server.client("instructor", True)


def scores(instructor):
    results = instructor.get("/api/v1/assignments/double/results").json()["results"]
    return [each["score"] for each in results]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [0, 6, None]),
        ({"counts": "best"}, [10, 6, None]),
        ({"counts": "best", **LATE}, [7, 3, None]),
        ({**LATE, "students": {"student02": {"extension": "2200-01-01"}}}, [0, 6, None]),
        ({"students": {"student03": {"score": 5}, "student04": {"score": 2}}}, [0, 6, 5, 2]),
    ],
)
def test_the_grade_follows_the_settings(instructor, settings, expected):
    configure(instructor, **settings)
    assert scores(instructor) == expected


def test_the_gradebook_is_filled_and_says_what_was_left_out(instructor):
    configure(instructor, "best")
    export = "Student,ID,SIS Login ID,Section,Doubling (5)\nPoints Possible,,,,20.00\n"
    rows = "One,1,student01,A,{}\nThree,3,student03,A,4.00\n"
    answer = instructor.post(
        "/api/v1/assignments/double/gradebook", files={"file": ("a.csv", export + rows.format(""))}
    ).json()
    assert base64.b64decode(answer["base64"]).decode() == export + rows.format("20.00")
    warnings = " ".join(answer["warnings"])
    assert "student02 was left out" in warnings
    assert "student03 has no grade" in warnings


def test_an_adjustment_for_a_misspelt_student_is_refused(instructor):
    with pytest.raises(AssertionError, match="Did you mean 'student01'"):
        configure(instructor, students={"studnet01": {"score": 1}})


def test_submit_prints_and_exits_as_check_does(server, tmp_path):
    # Not enrolled, so the class stays as the other tests expect it.
    link = f"{server.url}/login#{server.token('author', instructor=True)}"
    (tmp_path / "main.py").write_text("from twice import twice\nprint(twice(int(input())))\n")
    for body, status in (("n * 2", 0), ("n", 1)):
        (tmp_path / "twice.py").write_text(f"def twice(n):\n    return {body}\n")
        sent = run_grader(
            "submit", "double", "--format", "json", cwd=tmp_path, env={"GRADER_TOKEN": link}
        )
        local = run_grader("check", server.spec, tmp_path, "--format", "json", "--show-hidden")
        assert sent.returncode == local.returncode == status, sent.stderr
        assert json.loads(sent.stdout)["checks"] == json.loads(local.stdout)["checks"]


def test_submit_says_why_it_was_refused(server, tmp_path):
    token = server.token("author", instructor=True)
    program = tmp_path / "main.py"
    program.write_bytes(b"#" * 8 * 2**20)
    for assignment, secret, address, complaint in (
        ("double", token, server.url, "over the limit of 1 MB"),
        ("double", "mistyped", server.url, "mistyped or revoked"),
        ("triple", token, server.url, "This server has double"),
        ("double", token, "127.0.0.1", "--server"),
    ):
        run = run_grader("submit", assignment, program, "--token", secret, "--server", address)
        assert (run.returncode, complaint in run.stderr) == (2, True), run.stderr
