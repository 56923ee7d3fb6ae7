"""A marker planted in hidden cases reaches no student, even one whose program echoes its input."""

import pytest

from grader.cli.output import FORMATS
from tests.platforms import course
from tests.platforms.course import MARKER, leaks, pack, write
from tests.support import run_grader


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    return write(tmp_path_factory.mktemp("class") / "student01", {"shout.py": course.ECHO})


def files_in(path):
    return [path] if path.is_file() else [file for file in path.rglob("*") if file.is_file()]


def test_the_marker_is_there_for_an_instructor_to_see(spec, echo, tmp_path):
    shown = run_grader("check", spec, echo, "--show-hidden").stdout
    assert f"ValueError: {MARKER}" in shown
    assert "7770777" in shown
    assert leaks(pack(spec, "gradescope", tmp_path / "upload.zip").read_bytes())


@pytest.mark.parametrize("target", ["kit", "repo", "classroom50"])
def test_not_in_what_pack_makes_for_students(spec, tmp_path, target):
    made = files_in(pack(spec, target, tmp_path / ("shout.kit" if target == "kit" else "out")))
    assert made
    assert not [path for path in made if leaks(path.name) or leaks(path.read_bytes())]


@pytest.mark.parametrize("format_name", FORMATS)
def test_not_in_any_format_though_each_says_what_is_hidden(spec, echo, tmp_path, format_name):
    summary = tmp_path / "summary"
    summary.touch()
    env = {"GITHUB_STEP_SUMMARY": str(summary), "GITHUB_OUTPUT": str(tmp_path / "output")}
    done = run_grader("check", spec, echo, "--format", format_name, env=env)
    assert done.returncode == 1, done.stderr
    assert "hello" in done.stdout
    assert "Points still hidden: 10.5" in done.stdout or '"hidden_points": 10.5' in done.stdout
    assert not leaks(done.stdout + done.stderr + summary.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("case", "status"),
    [("capitals-1", 0), ("twice", 0), ("capitals-hidden-2", 2), ("twice-hidden", 2), ("zq7", 2)],
)
def test_not_in_a_replay(spec, echo, case, status):
    done = run_grader("replay", spec, echo, case)
    assert done.returncode == status
    assert not leaks(done.stdout + done.stderr)


def test_not_in_the_feedback_folder(spec, echo, tmp_path):
    assert run_grader("grade", spec, echo.parent, "-o", tmp_path, "--jobs", 1).returncode == 0
    feedback = files_in(tmp_path / "feedback")
    assert len(feedback) == 2
    assert not any(leaks(path.read_bytes()) for path in feedback)
    assert leaks((tmp_path / "results.json").read_bytes())
