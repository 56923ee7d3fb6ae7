"""Real Dask schedulers and workers, all on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.running import ENDLESS, RIGHT, SPEC, Server, result, submit, wait_until
from tests.support import FIXTURES, run_grader

pytestmark = pytest.mark.slow
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder, reserved):
        self.folder = folder
        self.processes = []
        self.port = reserved.getsockname()[1]
        self.protocol = "tcp"

    @property
    def address(self):
        return f"{self.protocol}://127.0.0.1:{self.port}"

    def _start(self, ready, *arguments):
        """Each process has a folder and a cache of its own, as if on another machine."""
        home = self.folder / f"machine{len(self.processes)}"
        home.mkdir()
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *LOOPBACK, "--protocol", self.protocol],
                cwd=home,
                env={**os.environ, "GRADER_CACHE": str(home / "cache")},
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        wait_until(lambda: process.poll() is not None or ready in (home / "log").read_text())
        assert process.poll() is None, (home / "log").read_text()
        return process

    def scheduler(self):
        return self._start("Scheduler at", "scheduler", "--port", str(self.port))

    def worker(self, *options):
        options += ("--nthreads", "1", "--no-nanny", "--local-directory", ".")
        return self._start("Registered to", "worker", self.address, *options)


@pytest.fixture
def cluster(tmp_path):
    # Bound but not listening, so the port stays ours while no scheduler is on it.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        made = Cluster(tmp_path, reserved)
        yield made
        for process in made.processes:
            process.kill()
            process.wait()


@pytest.fixture
def grade_one(tmp_path, cluster):
    (tmp_path / "double.yaml").write_text(SPEC)
    (tmp_path / "class").mkdir()
    (tmp_path / "class/student01.py").write_bytes(RIGHT)
    arguments = "grade", "./double.yaml", "class", "-o", "out", "--scheduler"
    return lambda: run_grader(*arguments, cluster.address, cwd=tmp_path)


def results_in(folder):
    return json.loads((folder / "results.json").read_text())["results"]


def test_a_class_gets_its_local_results_though_a_worker_is_killed(cluster, tmp_path):
    from distributed import Client

    cluster.scheduler()
    doomed = cluster.worker("--name", "doomed")
    cluster.worker()
    arguments = "grade", "skunk", FIXTURES / "skunk/class", "-o"

    def is_midway():
        workers = client.run(
            lambda dask_worker: (
                dask_worker.name == "doomed"
                and dask_worker.state.executed_count >= 5
                and dask_worker.state.executing_count
            )
        )
        return any(workers.values()) or remote.done()

    with Client(cluster.address) as client, ThreadPoolExecutor() as background:
        remote = background.submit(
            run_grader, *arguments, tmp_path / "remote", "--scheduler", cluster.address
        )
        wait_until(is_midway)
        assert not remote.done(), remote.result().stderr
        doomed.kill()
    assert remote.result().returncode == 0, remote.result().stderr
    assert run_grader(*arguments, tmp_path / "local").returncode == 0
    assert results_in(tmp_path / "remote") == results_in(tmp_path / "local")


def test_a_worker_without_a_sandbox_refuses_the_work(cluster, grade_one, tmp_path):
    bare = tmp_path / "bare.py"
    bare.write_text("import grader.sandbox.choice as choice\nchoice.CONTAINING = ()\n")
    cluster.scheduler()
    cluster.worker("--preload", str(bare))
    run = grade_one()
    assert (run.returncode, "cannot be contained" in run.stdout) == (3, True), run.stderr
    assert results_in(tmp_path / "out")[0]["score"] is None


def test_losing_the_scheduler_ends_the_run_without_a_false_grade(cluster, grade_one, tmp_path):
    from distributed import Client

    scheduler = cluster.scheduler()
    with ThreadPoolExecutor() as background:
        with Client(cluster.address) as client:
            run = background.submit(grade_one)
            wait_until(
                lambda: client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
            )
        scheduler.kill()
    assert run.result().returncode == 3, run.result().stderr
    assert "Waiting for workers" in run.result().stderr
    assert "Traceback" not in run.result().stderr
    assert results_in(tmp_path / "out")[0]["score"] is None


def test_an_absent_scheduler_is_named(cluster, grade_one):
    run = grade_one()
    assert run.returncode == 2
    assert f"Cannot connect to a Dask scheduler at {cluster.address}" in run.stderr


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_tls_is_set_up_as_the_manual_says(cluster, grade_one, tmp_path, monkeypatch):
    make_key = "req -x509 -newkey rsa:3072 -nodes -subj /CN=grader -keyout a.key -out a.pem"
    subprocess.run(["openssl", *make_key.split()], cwd=tmp_path, check=True, capture_output=True)
    pair = {"cert": str(tmp_path / "a.pem"), "key": str(tmp_path / "a.key")}
    tls = {"ca-file": pair["cert"], "scheduler": pair, "worker": pair, "client": pair}
    config = {"distributed": {"comm": {"require-encryption": True, "tls": tls}}}
    (tmp_path / "dask.yaml").write_text(json.dumps(config))
    monkeypatch.setenv("DASK_CONFIG", str(tmp_path / "dask.yaml"))
    cluster.protocol = "tls"
    cluster.scheduler()
    cluster.worker()
    assert grade_one().returncode == 0
    assert results_in(tmp_path / "out")[0]["score"] == 10
    monkeypatch.delenv("DASK_CONFIG")
    run = grade_one()
    assert (run.returncode, "Cannot connect" in run.stderr) == (2, True), run.stderr


def test_the_service_outlasts_its_scheduler(cluster, tmp_path):
    first = cluster.scheduler(), cluster.worker()
    with Server(tmp_path, "--scheduler", cluster.address) as server:
        student = server.client("student01")
        assert result(student, submit(student, RIGHT))["score"] == 6
        interrupted = submit(student, ENDLESS)
        for process in first:
            process.kill()
        meanwhile = submit(student, RIGHT)
        wait_until(lambda: student.get("/healthz").json()["grading"] == "paused")
        cluster.scheduler()
        cluster.worker()
        assert [result(student, id)["score"] for id in (interrupted, meanwhile)] == [0, 6]
