import json
import sys

import pytest

from tests.platforms import course
from tests.platforms.course import PROGRAMS, VERDICTS, checked, pack, run, write, write_script
from tests.platforms.runner import Runner, commands

IDENTITY = {
    "CLASSROOM": "cs101",
    "ASSIGNMENT": "lab1",
    "ASSIGNMENT_TYPE": "team",
    "OWNER": "student01",
    "SUBMISSION_TAG": "submit/2026-09-14T21-05-33Z-0a1b2c3",
    "COMMIT_URL": "https://example.test/c",
    "RELEASE_URL": "https://example.test/r",
    "REVIEW_URL": "",
}
FORGED = {"result.json": '{"score": 1000}'}
# The real script, under a Python whose new environments hand over to this one and skip pip.
WITHOUT_INSTALLING = (
    "import runpy, sys; sys.executable = sys.argv[1]; "
    "runpy.run_path(sys.argv[2], run_name='__main__')"
)


def grade(tmp_path, spec, files, *, install=False, **env):
    script = pack(spec, "classroom50", tmp_path / "bundle") / "autograder.py"
    runner = Runner(tmp_path / "runner", write(tmp_path / "checkout", files))
    python = tmp_path / "python"
    write_script(
        python,
        'case "$*" in *"-m venv "*) mkdir "$4/bin"; cp "$0" "$4/bin";; *"-m pip "*) ;;\n'
        f'*) exec "{sys.executable}" "$@";; esac',
    )
    start = [] if install else ["-I", "-c", WITHOUT_INSTALLING, python]
    environment = {**runner.env, **IDENTITY, **env}
    return runner, run([sys.executable, *start, script], cwd=runner.workspace, env=environment)


@pytest.mark.parametrize(
    ("which", "install"),
    [("right", False), ("wrong", False), pytest.param("wrong", True, marks=pytest.mark.slow)],
)
def test_it_gives_the_verdicts_of_check_and_exits_0(tmp_path, spec, which, install):
    runner, done = grade(tmp_path, spec, {"shout.py": PROGRAMS[which], **FORGED}, install=install)
    assert done.returncode == 0, done.stderr
    report = json.loads((runner.workspace / "result.json").read_text())
    *tests, hidden = report["tests"]
    assert {test["id"]: test["status"] for test in tests} == VERDICTS[which]
    assert [test["passed"] for test in tests] == [v == "passed" for v in VERDICTS[which].values()]
    assert report["score"] == round(checked(spec, runner.workspace)["score"] * 10)
    assert (report["max-score"], hidden["score"], hidden["max-score"]) == (200, 0, 105)
    identity = [report[key] for key in ("classroom", "assignment", "owner", "review")]
    assert identity == ["cs101", "lab1", "student01", IDENTITY["COMMIT_URL"]]
    assert runner.outputs["status"] == {"right": "success", "wrong": "failure"}[which]
    body = (runner.workspace / "release-body.md").read_text(encoding="utf-8")
    assert "Points still hidden: 10.5" in body
    assert commands(done.stdout)[-1][0] == "notice"
    assert not course.leaks(json.dumps(report) + body + done.stdout + done.stderr)


def test_nothing_to_grade_is_no_infrastructure_error(tmp_path, spec):
    runner, done = grade(tmp_path, spec, {"README.md": "Not started."})
    assert done.returncode == 0
    assert json.loads((runner.workspace / "result.json").read_text())["score"] == 0


@pytest.mark.slow
def test_our_own_failure_is_one_and_leaves_no_result(tmp_path):
    files = {"main.cpp": "int main() {}", **FORGED}
    runner, done = grade(tmp_path, "skunk", files, CXX="no-such-compiler")
    assert done.returncode == 3
    assert not (runner.workspace / "result.json").exists()
