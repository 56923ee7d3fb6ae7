import os
import re
import sys

import pytest

from tests.platforms import course
from tests.platforms.course import PROGRAMS, VERDICTS, write


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    return course.write_course(tmp_path_factory.mktemp("course"))


def run_pytest(folder, *arguments, **env):
    """Other installed plugins are left out, as they take seconds to import."""
    command = [sys.executable, "-m", "pytest", "-p", "grader", "-v", *map(str, arguments)]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **env}
    return course.run(command, cwd=folder, env=environment)


def outcomes(done):
    found = re.findall(r"^\S+::(\S+) (PASSED|FAILED|SKIPPED|ERROR)", done.stdout, re.MULTILINE)
    return {name: word.lower() for name, word in found}


@pytest.mark.parametrize("which", PROGRAMS)
def test_each_check_is_a_test_with_the_verdict_of_check(tmp_path, spec, which):
    done = run_pytest(write(tmp_path, {"shout.py": PROGRAMS[which]}), "--assignment", spec)
    assert outcomes(done) == VERDICTS[which], done.stdout + done.stderr
    assert done.returncode == (which == "wrong")
    assert ("Hint: Use upper()." in done.stdout) == (which == "wrong")
    assert "Points still hidden: 10.5" in done.stdout
    assert not course.leaks(done.stdout + done.stderr)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(["-x"], {"capitals": "failed"}), (["-k", "digits"], {"digits": "skipped"})],
)
def test_checks_are_selected_as_tests_are_and_a_skip_is_no_success(
    tmp_path, spec, arguments, expected
):
    write(tmp_path, {"build/shout.py": course.ECHO})
    done = run_pytest(tmp_path, "--assignment", spec, *arguments)
    assert (outcomes(done), done.returncode) == (expected, 1)


@pytest.mark.slow
def test_a_path_names_the_submission(tmp_path, spec):
    write(tmp_path, {"student01/shout.py": course.RIGHT, "student02/shout.py": course.ECHO})
    assert outcomes(run_pytest(tmp_path, "--assignment", spec, "student01")) == VERDICTS["right"]


@pytest.mark.slow
def test_an_editor_runs_one_test_by_its_id_and_pytest_never_imports_the_program(tmp_path, spec):
    decoy = tmp_path / "imported"
    program = f"import sys\nif 'pytest' in sys.modules:\n    open({str(decoy)!r}, 'w')\n"
    repo = write(course.pack(spec, "repo", tmp_path / "repo"), {"shout.py": program + course.RIGHT})
    assert outcomes(run_pytest(tmp_path, f"{repo}/shout.py::twice")) == {"twice": "passed"}
    assert outcomes(run_pytest(repo, "shout.py")) == VERDICTS["right"]
    assert not decoy.exists()


def test_our_own_failure_is_an_error(tmp_path):
    write(tmp_path, {"main.cpp": "int main() {}"})
    done = run_pytest(tmp_path, "--assignment", "yahtzee", CXX="no-such-compiler")
    assert set(outcomes(done).values()) == {"error"}


@pytest.mark.parametrize(
    ("name", "said"), [("skunk", "There is no C++ source file"), ("skunck", "Did you mean 'skunk'")]
)
def test_bad_usage_is_one_line(tmp_path, name, said):
    done = run_pytest(write(tmp_path, {"notes.md": "Later."}), "--assignment", name)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert said in done.stderr
    assert "Traceback" not in done.stderr


def test_another_project_imports_no_more_of_us_and_keeps_its_own_option(tmp_path):
    files = {
        "conftest.py": "def pytest_addoption(parser): parser.addoption('--assignment')",
        "test_theirs.py": """\
            import sys

            def test_it(pytestconfig):
                assert pytestconfig.getoption("assignment") == "theirs"
                ours = {name for name in sys.modules if name.startswith("grader")}
                assert ours == {"grader", "grader.version", "grader.pytest_plugin"}
            """,
    }
    done = run_pytest(write(tmp_path, files), "--assignment", "theirs")
    assert outcomes(done) == {"test_it": "passed"}, done.stdout + done.stderr
