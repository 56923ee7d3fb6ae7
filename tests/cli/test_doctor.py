import re
import shutil
import sys

import pytest
from click.testing import CliRunner

from grader.cli import cli, doctor
from grader.sandbox import choice, open_sandbox
from grader.sandbox.backend import Kernel
from tests.support import run_grader

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def words(text):
    return " ".join(text.split())


@pytest.mark.slow
def test_it_names_the_compilers_and_the_protection_in_use():
    done = run_grader("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"✓ C\+\+ +(g|clang)\+\+ \d+\.", done.stdout)
    assert re.search(r"✓ Python +Python 3\.", done.stdout)
    assert f"contained by {open_sandbox().name}." in done.stdout


def test_each_missing_program_comes_with_its_fix(tmp_path):
    done = run_grader("doctor", env={"PATH": str(tmp_path), "CXX": "", "CC": ""})
    assert done.returncode == 0
    assert re.search(r"✗ C\+\+ [^✓✗]*apt install g\+\+", words(done.stdout))
    assert re.search(r"✗ bubblewrap [^✓✗]*apt install bubblewrap", words(done.stdout))


@pytest.mark.slow
def test_it_follows_the_chosen_compiler():
    if not shutil.which("clang++"):
        pytest.skip("needs clang++")
    assert re.search(r"✓ C\+\+ +clang\+\+", run_grader("doctor", env={"CXX": "clang++"}).stdout)


@pytest.mark.parametrize(
    ("asked", "verdict"),
    [
        ("auto", "will refuse without `--sandbox none`"),
        ("landlock", "`--sandbox landlock` cannot be used here"),
        ("none", "with access to all your files"),
    ],
)
def test_a_machine_with_no_protection_is_told_what_follows(monkeypatch, asked, verdict):
    for module in (choice, doctor):
        monkeypatch.setattr(module, "kernel", Kernel)
    for remembered in (choice._open, choice._best):
        monkeypatch.setattr(choice, remembered.__name__, remembered.__wrapped__)
    done = CliRunner().invoke(cli, ["doctor", "--sandbox", asked])
    assert done.exit_code == 0
    assert re.search(r"✗ landlock [^✓✗]*Use Linux 5\.13", words(done.output))
    assert verdict in words(done.output)
