import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.service.running import ENDLESS, RIGHT, Server, result, state, submit, wait_until
from tests.support import run_grader


def query(server, sql):
    with closing(sqlite3.connect(server.data / "grader.sqlite3")) as database:
        return database.execute(sql).fetchall()


@pytest.mark.slow
def test_work_resumes_after_a_kill_and_a_backup_restores_it(tmp_path):
    with Server(tmp_path, "--jobs", 1) as server:
        student = server.client("student01")
        ids = [submit(student, program) for program in (ENDLESS + b"# killed", RIGHT, RIGHT)]
        wait_until(lambda: state(student, ids[0]) != "queued")
        server.kill()
        received = query(server, "SELECT id, received FROM submissions")
        assert query(server, "SELECT * FROM queue")
        server.start()
        student = server.client("student01")
        assert [result(student, id)["score"] for id in ids] == [0, 6, 6]
        assert query(server, "SELECT id, received FROM submissions") == received
        assert query(server, "SELECT count(*) FROM results") == [(3,)]
        (tmp_path / "restored/data").mkdir(parents=True)
        query(server, f"VACUUM INTO '{tmp_path}/restored/data/grader.sqlite3'")
    with Server(tmp_path / "restored", "--jobs", 1) as restored:
        assert result(restored.client("student01"), ids[1])["score"] == 6


@pytest.mark.slow
def test_endless_loops_do_not_hold_up_another_student(tmp_path):
    with Server(tmp_path, "--jobs", 2) as server:
        looper, other = server.client("student01"), server.client("student02")
        loops = [submit(looper, ENDLESS + b"# %d" % number) for number in range(20)]
        assert result(other, submit(other, RIGHT))["score"] == 6
        assert state(looper, loops[-1]) == "queued"


@pytest.mark.slow
def test_a_regrade_reports_what_a_new_spec_changed(tmp_path):
    with Server(tmp_path, "--jobs", 1) as server:
        student = server.client("student01")
        result(student, submit(student, RIGHT))
        server.kill()
        server.spec.write_text(server.spec.read_text().replace('stdout: "4"', 'stdout: "5"'))
        server.start()
        instructor = server.client("instructor", True)
        assert "another version" in instructor.get("/assignments/double/class").text
        path = "/api/v1/assignments/double/regrade"
        instructor.post(path)
        wait_until(lambda: not instructor.get(path).json()["waiting"])
        assert "small 6 → 0" in instructor.get(path[7:]).text
        assert [(s["before"], s["after"]) for s in instructor.get(path).json()["students"]] == [
            (10, 4)
        ]
        (change,) = instructor.get(path).json()["changes"]
        assert (change["before"], change["after"]) == (10, 4)


@pytest.mark.slow
def test_a_second_server_is_refused_the_folder_and_the_port(server, tmp_path):
    for data, complaint in ((server.data, "already using"), (tmp_path, "already in use")):
        run = run_grader("serve", server.spec, "--data", data, "--port", server.port)
        assert (run.returncode, complaint in run.stderr) == (2, True), run.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--help", 0, "serve"),
        ("token student01 --data data", 0, "grader_"),
        ("submit double none.py --token a --server http://127.0.0.1", 2, "none.py"),
        ("serve skunk --data data", 2, "pip install '.[service]'"),
        ("grade skunk class -o out --scheduler 127.0.0.1", 2, "pip install '.[cluster]'"),
    ],
)
def test_without_the_extras_each_command_works_or_says_what_to_install(
    tmp_path, arguments, status, words
):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/student01.cpp").write_text("int main() {}")
    script = (
        "import sys; absent = 'fastapi starlette pydantic uvicorn distributed dask'.split();"
        "sys.modules.update(dict.fromkeys(absent)); import grader.cli; grader.cli.main()"
    )
    command = [sys.executable, "-c", script, *arguments.split()]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (run.returncode, words in run.stdout + run.stderr) == (status, True), run.stderr
