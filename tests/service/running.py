"""A real server on loopback, with a small assignment."""

import re
import subprocess
import sys
import time
from contextlib import closing

import httpx

from grader.service.accounts import Accounts
from grader.service.database import Database

SECRET_INPUT = "73051"
SECRET_TITLE = "Large numbers are doubled"
SPEC = f"""\
format: 1
name: double
title: Doubling
language: python
limits: {{cpu_seconds: 1}}
checks:
  - id: small
    title: Small numbers are doubled
    kind: io
    points: 6
    cases: [{{name: two, stdin: "2", stdout: "4"}}]
  - id: large
    title: {SECRET_TITLE}
    kind: io
    points: 4
    hidden: true
    cases: [{{name: big, stdin: "{SECRET_INPUT}", stdout: "146102"}}]
"""
MARKED_SPEC = f"""\
{SPEC}\
  - id: design
    title: The code is clear
    kind: manual
    points: 5
    items:
      - {{id: long, title: Too long, points: -2}}
      - {{id: names, title: Poor names, points: -1}}
"""
RIGHT = b"print(int(input()) * 2)\n"
RIGHT_WHERE_VISIBLE = b"print(int(input()) + 2)\n"
WRONG = b"print(input())\n"
ENDLESS = b"import time\nwhile time.process_time() < 5:\n    pass\n"


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return outcome


class Server:
    def __init__(self, folder, *options, spec=SPEC):
        self.data = folder / "data"
        self.spec = folder / "double.yaml"
        self.log = folder / "server.log"
        self.spec.write_text(spec)
        self.options = options
        self.port = 0
        self._clients = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.process.terminate()
        self.process.wait(60)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def start(self):
        arguments = ["serve", self.spec, "--data", self.data, "--port", self.port, *self.options]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "grader", *map(str, arguments)],
                stdout=log,
                stderr=log,
            )
        self.url, self.port = wait_until(self._announcement).groups()
        assert self.client().get("/healthz").status_code == 200

    def _announcement(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"(http://127.0.0.1:(\d+))\n", self.log.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def token(self, name, instructor=False, role=None, sections=None):
        with closing(Database(self.data)) as database:
            return Accounts(database).issue(name, role, sections, instructor=instructor)

    def client(self, name=None, instructor=False, **person):
        """It holds both a token and a session, so that it can use the API and the pages."""
        client = httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=False)
        self._clients.append(client)
        if name:
            client.token = self.token(name, instructor, **person)
            client.headers["Authorization"] = f"Bearer {client.token}"
            page = client.post("/login", data={"token": client.token}, follow_redirects=True)
            client.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return client


def post(client, program, name="main.py"):
    return client.post("/api/v1/assignments/double/submissions", files={"file": (name, program)})


def submit(client, program, name="main.py"):
    answer = post(client, program, name)
    assert answer.status_code == 202, answer.text
    return answer.json()["id"]


def state(client, id):
    return client.get(f"/api/v1/submissions/{id}").json()["state"]


def result(client, id):
    return wait_until(lambda: client.get(f"/api/v1/submissions/{id}").json()["result"])


def configure(instructor, counts="latest", released=False, **adjustments):
    body = {"counts": counts, "released": released, "adjustments": {"format": 1, **adjustments}}
    answer = instructor.put("/api/v1/assignments/double/settings", json=body)
    assert answer.status_code == 200, answer.text
