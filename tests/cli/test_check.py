import importlib.metadata
import json
import shlex
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from grader.languages.python.packages import find_packages
from tests.grading import solution
from tests.support import FIXTURES, ROOT, run_grader

NO_RESET = FIXTURES / "skunk" / "class" / "skunk-no-reset"


def test_the_advice_to_replay_works_as_printed():
    checked = run_grader("check", "skunk", NO_RESET)
    assert checked.returncode == 1
    assert "graded stooges.cpp" in checked.stdout
    assert checked.stdout.endswith("Score: 86/100\n")
    command = next(line for line in checked.stdout.splitlines() if "grader replay" in line)
    replayed = run_grader(*shlex.split(command.partition(":")[2])[1:])
    assert replayed.returncode == 0
    assert "   1  Larry, its your turn" in replayed.stdout
    assert "Total points = 0\n+ " in replayed.stdout
    assert "won the game" in replayed.stdout


@pytest.mark.parametrize(("least", "status"), [(86, 0), (86.5, 1)])
def test_min_score_and_output_file(tmp_path, least, status):
    file = tmp_path / "result.json"
    ran = run_grader(
        "check", "skunk", NO_RESET, "--min-score", least, "--format", "json", "-o", file
    )
    assert (ran.returncode, ran.stdout) == (status, "")
    assert json.loads(file.read_text())["score"] == 86


def test_a_tie_lists_the_programs(tmp_path):
    (tmp_path / "draft.cpp").write_text(solution("skunk"))
    (tmp_path / "final.cpp").write_text(solution("skunk") + "\n// done")
    ran = run_grader("check", "skunk", cwd=tmp_path)
    assert ran.returncode == 2
    assert "draft.cpp and final.cpp" in ran.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "skunc"], "Did you mean 'skunk'?"),
        (["chek"], "Did you mean 'check'?"),
        (["check", "skunk", "absent.cpp"], "absent.cpp"),
        (["check", ROOT / "reference/skunk/solution.cpp"], "Name the assignment first"),
        (["check", "skunk", NO_RESET, "-o", "absent/out.txt"], "absent"),
        (["replay", "skunk", NO_RESET, "curly-skunc"], "Did you mean 'curly-skunk'?"),
    ],
)
def test_bad_usage_is_named(tmp_path, arguments, said):
    ran = run_grader(*arguments, cwd=tmp_path)
    assert ran.returncode == 2
    assert said in ran.stderr
    assert "Traceback" not in ran.stderr


def test_a_missing_compiler_says_how_to_install_one(tmp_path):
    ran = run_grader("check", "skunk", NO_RESET, env={"PATH": str(tmp_path), "CXX": ""})
    assert ran.returncode == 3
    assert "apt install g++" in ran.stderr


def test_list():
    assert "yahtzee" in run_grader("list").stdout
    assert "curly-stops-at-100" in run_grader("list", "skunk").stdout


def lend_dependencies(site):
    """Link in what the installed wheel declares, and only that, which spares a download."""
    needs = map(Requirement, next(importlib.metadata.distributions(path=[str(site)])).requires)
    declared = tuple(n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""}))
    for name, path in find_packages(declared).paths.items():
        (site / name).symlink_to(path)


@pytest.mark.parametrize(
    "route", ["wheel", *(pytest.param(slow, marks=pytest.mark.slow) for slow in ("sdist", "git"))]
)
def test_installed_outside_the_checkout(tmp_path, route):
    def run(*argv):
        return subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    run(sys.executable, "-m", "venv", "--without-pip", "env")
    install = sys.executable, "-m", "pip", "--python", "env", "install", "--no-compile"
    if route == "wheel":
        run(*install, "--no-deps", ROOT)
        lend_dependencies(next(tmp_path.glob("env/lib/*/site-packages")))
    elif route == "sdist":
        run(sys.executable, "-m", "build", "--sdist", "--outdir", "dist", ROOT)
        run(*install, next(tmp_path.glob("dist/*.tar.gz")))
    else:
        run(*install, f"git+{ROOT.as_uri()}")
    shutil.copytree(FIXTURES / "yahtzee" / "class" / "ok-no-main", tmp_path / "class" / "student01")
    (tmp_path / "game.cpp").write_text(solution("skunk"))
    assert "100/100" in run("env/bin/grader", "check", "skunk", "game.cpp")
    assert "student01" in run("env/bin/grader", "grade", "yahtzee", "class", "-o", "out")


def test_the_report_never_replaces_the_submission(tmp_path):
    file = tmp_path / "game.cpp"
    file.write_text(solution("yahtzee"))
    for submission in (file, tmp_path):
        assert run_grader("check", "yahtzee", submission, "-o", file).returncode == 2
    assert file.read_text() == solution("yahtzee")
    assert "nowhere/a.txt" in run_grader("check", "yahtzee", file, "-o", "nowhere/a.txt").stderr
