"""Running the sandbox as root or as an ordinary user, among files that belong to that user."""

import contextlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from grader.errors import InputError
from grader.model import Limits
from grader.sandbox import Command
from tests.support import ROOT

SECRET = b"decoy-answer-4815"
NOBODY = 65534


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def processes_with(marker, program=b""):
    """The live processes that have `marker` among their arguments."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            line = (entry / "cmdline").read_bytes()
            if marker.encode() in line and line.startswith(program):
                found.append(int(entry.name))
    return found


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


class Account:
    """A user with a private home, in which a copy of the grader is installed."""

    def __init__(self, uid):
        self.uid = uid
        self.base = Path(tempfile.mkdtemp(prefix="sandbox-tests-", dir="/tmp"))
        self.base.chmod(0o755)
        self.home = self.base / "home"
        self.home.mkdir(mode=0o700)
        self.temporary = self.base / "tmp"
        self.temporary.mkdir()
        self.package = self.home / "grader"
        shutil.copytree(ROOT / "grader", self.package)
        # The sandbox needs only the standard library, so any user's Python will do.
        (self.package / "__init__.py").write_text("")
        shutil.copy(Path(__file__).with_name("driver.py"), self.home)
        self.own(self.base)
        self.python = self._python()
        self.driver = Driver(self)

    def own(self, path):
        if self.uid != os.geteuid():
            for each in (path, *path.rglob("*")):
                os.lchown(each, self.uid, self.uid)
        return path

    def folder(self):
        return self.own(Path(tempfile.mkdtemp(dir=self.home)))

    def decoy(self, name="answers.txt", within=None):
        folder = within or self.folder()
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(SECRET)
        self.own(folder)
        return path

    def start(self, *argv, **options):
        if self.uid != os.geteuid():
            options |= {"user": self.uid, "group": self.uid, "extra_groups": []}
        return subprocess.Popen(argv, cwd=self.home, **options)

    def close(self):
        self.driver.close()
        shutil.rmtree(self.base)

    def _python(self):
        for python in (sys.executable, "/usr/bin/python3"):
            with contextlib.suppress(OSError):
                if not self.start(python, "-c", "import driver", stderr=subprocess.DEVNULL).wait():
                    return python
        shutil.rmtree(self.base)
        pytest.skip("no Python that an ordinary user can run")


class Driver:
    def __init__(self, account, temporary=None, wrapper=()):
        env = {
            **os.environ,
            "DECOY": SECRET.decode(),
            "TMPDIR": str(temporary or account.temporary),
        }
        self.process = account.start(
            *wrapper,
            account.python,
            "driver.py",
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def ask(self, name, lacks, command):
        pickle.dump((name, lacks, command), self.process.stdin)
        self.process.stdin.flush()

    def answer(self):
        answer = pickle.load(self.process.stdout)
        if isinstance(answer, InputError):
            pytest.skip(str(answer))
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self):
        self.process.communicate()


@dataclass
class Box:
    """One back end, as one account sees it."""

    account: Account
    program: bytes
    name: str
    # What to pretend that the kernel does not have.
    lacks: dict = field(default_factory=dict)

    @property
    def unconfined(self):
        return Box(self.account, self.program, "none")

    def run(self, command, driver=None):
        driver = driver or self.account.driver
        driver.ask(self.name, self.lacks, command)
        return driver.answer()

    def command(self, *arguments, limits=None, **options):
        return Command(
            ("./misbehave", *map(str, arguments)),
            limits or Limits(),
            files={"misbehave": self.program},
            executables=("misbehave",),
            **options,
        )

    def act(self, *arguments, **options):
        return self.run(self.command(*arguments, **options))

    def shell(self, script, limits=None, **options):
        return self.run(Command(("/bin/sh", "-c", script), limits or Limits(), **options))
