"""Tools that stay running between questions, and file names in any locale."""

import os
import subprocess
import sys

import pytest

from grader.errors import InputError
from grader.model import Limits
from grader.sandbox import Command, open_sandbox, residents

LIMITS = Limits(cpu_seconds=10, wall_seconds=60, output_kb=4096)


@pytest.fixture(params=["bubblewrap", "landlock", "user", "none"])
def box(request):
    try:
        yield open_sandbox(request.param)
    except InputError as error:
        pytest.skip(str(error))
    residents.dismiss_idle()


def shell(script):
    return Command(("sh", "-c", script), LIMITS)


def test_one_process_answers_each_question(box):
    counter = shell(r'for n in 1 2 3; do head -c 5 >/dev/null; printf "\0\0\0\001$n"; done')
    assert [box.consult(counter, b"?", 60) for _ in range(2)] == [b"1", b"2"]
    long = os.urandom(1 << 20)
    assert box.consult(shell("cat"), long, 60) == long
    assert box.consult(counter, b"?", 60) == b"1"


def test_a_tool_that_ends_or_stalls_gives_no_answer(box):
    assert box.consult(shell("exit"), bytes(1 << 20), 60) is None
    assert box.consult(shell("sleep 30"), b"?", 0.1) is None


def test_a_file_name_beyond_ascii_is_staged_in_the_c_locale():
    script = r"""
from grader.model import Limits
from grader.sandbox import Command, open_sandbox
command = Command(("cat", "st\xfc.py"), Limits(), files={"st\xfc.py": b"text"})
assert open_sandbox(allow_unconfined=True).run(command).stdout == b"text"
"""
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.run([sys.executable, "-c", script], env=plain, check=False).returncode == 0
