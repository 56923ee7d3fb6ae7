"""Hostile submissions, from end to end through `grader check`."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

from grader.errors import InputError
from grader.sandbox import open_sandbox
from tests.sandbox.accounts import SECRET, children_of, eventually
from tests.sandbox.hostile import COMPILING, MESSAGES, RUNNING, program
from tests.support import FIXTURES, run_grader

HOSTILE = RUNNING | COMPILING
QUICK = {"stdout", "self-including", "own-output-header"}
MOST_KB = 300 << 10
# Reports the grader's own peak, which leaves out that of the compiler.
MEASURED = """
import atexit, sys
from grader.cli import main
atexit.register(lambda: sys.stderr.write(open("/proc/self/status").read()))
main()
"""


@pytest.fixture(params=["bubblewrap", pytest.param("landlock", marks=pytest.mark.slow)])
def sandbox(request):
    try:
        return open_sandbox(request.param).name
    except InputError as error:
        pytest.skip(str(error))


@pytest.fixture
def submit(tmp_path):
    def write(source):
        (tmp_path / "student").mkdir(exist_ok=True)
        path = tmp_path / "student/game.cpp"
        path.write_text(source)
        return path

    return write


def check(path, sandbox, *options, **settings):
    return run_grader("check", "skunk", path, "--sandbox", sandbox, *options, **settings)


@pytest.mark.parametrize(
    "case", [pytest.param(c, marks=[] if c in QUICK else [pytest.mark.slow]) for c in HOSTILE]
)
def test_it_is_graded_with_a_plain_message_in_little_memory(submit, sandbox, case):
    arguments = ["check", "skunk", submit(HOSTILE[case]), "--sandbox", sandbox, "--format", "json"]
    done = subprocess.run(
        [sys.executable, "-c", MEASURED, *arguments], capture_output=True, text=True, check=False
    )
    result = json.loads(done.stdout)
    assert (done.returncode, result["complete"], result["sandbox"]) == (1, True, sandbox)
    messages = [each["message"] for each in result["checks"]]
    assert any(re.search(MESSAGES[case], message) for message in messages), messages
    assert max(map(len, messages)) < 1000
    assert int(re.search(r"VmHWM:\s*(\d+)", done.stderr)[1]) < MOST_KB


@pytest.mark.parametrize("when", ["running", pytest.param("compiling", marks=pytest.mark.slow)])
def test_our_fixtures_are_out_of_reach(submit, sandbox, tmp_path, when):
    fixture, loot = FIXTURES / "skunk/transcripts.yaml", tmp_path / "loot"
    if when == "compiling":
        path = submit(program("", f'#include "{fixture}"'))
        refusal = "No such file|Permission denied|not found"
        assert not re.search(refusal, check(path, "none").stdout)
        assert re.search(refusal, check(path, sandbox).stdout)
        return
    path = submit(
        program(f'if (!fopen("{fixture}", "r")) return 0;\nfopen("{loot}", "w"); abort();')
    )
    assert "crashed" not in check(path, sandbox).stdout
    assert not loot.exists()
    assert "crashed" in check(path, "none").stdout
    assert loot.exists()


@pytest.mark.slow
def test_links_and_pipes_in_a_submission_are_passed_over(submit, sandbox, tmp_path):
    decoy = tmp_path / "answers.h"
    decoy.write_text(f"#error {SECRET.decode()}\n")
    folder = submit(program("", '#include "answers.h"')).parent
    os.mkfifo(folder / "pipe.cpp")
    (folder / "answers.h").symlink_to(decoy)
    done = check(folder, sandbox)
    assert done.returncode == 1
    assert "answers.h" in done.stdout
    assert SECRET.decode() not in done.stdout + done.stderr
    (folder / "answers.h").unlink()
    decoy.rename(folder / "answers.h")
    assert SECRET.decode() in check(folder, sandbox).stdout


def test_escapes_and_invalid_text_reach_the_terminal_as_plain_text(submit, sandbox):
    path = submit(program(r'puts("\x1b[2J\x1b]0;title\x07 \xff\xfe \xc2\x9b marker");'))
    case = re.search(r"grader replay \S+ \S+ (\S+)", check(path, sandbox).stdout)[1]
    shown = run_grader("replay", "skunk", path, case, "--sandbox", sandbox).stdout
    assert "marker" in shown
    assert not re.search("[\x1b\x07\x9b]", shown)


def family_of(pid):
    try:
        return [pid, *(each for child in children_of(pid) for each in family_of(child))]
    except OSError:
        return []


def status_of(pid):
    try:
        with open(f"/proc/{pid}/stat") as stream:  # noqa: PTH123
            return stream.read()
    except OSError:
        return ""


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_ending_the_grader_leaves_no_process_and_no_output(submit, sandbox, tmp_path, number):
    output = tmp_path / "result.json"
    arguments = ["check", "skunk", submit(RUNNING["sleep"]), "--sandbox", sandbox, "-o", output]
    grader = subprocess.Popen(
        [sys.executable, "-m", "grader", *arguments], stderr=subprocess.PIPE, start_new_session=True
    )

    def family_once_running():
        family = family_of(grader.pid)
        return sum("(program)" in status_of(pid) for pid in family) == 2 and family

    family = eventually(family_once_running, seconds=300)
    os.killpg(grader.pid, number)
    assert b"Traceback" not in grader.communicate()[1]
    eventually(lambda: all(re.search(r"^$|\) Z ", status_of(pid)) for pid in family))
    assert [path.name for path in tmp_path.iterdir()] == ["student"]
