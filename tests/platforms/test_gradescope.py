import json
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.platforms import course
from tests.platforms.course import PROGRAMS, checked, pack, run, write, write_script


@pytest.fixture
def place():
    """A folder that any user may enter, as they may enter /autograder."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def lay_out(place, spec, files):
    root = place / "autograder"
    with zipfile.ZipFile(pack(spec, "gradescope", root / "upload.zip")) as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    for name in ("submission", "results"):
        (root / name).mkdir()
    write(root / "submission", files)
    return root


def run_autograder(root, *wrapper, **env):
    if not (root / "source/venv").exists():
        course.stand_in_for_install(root / "source/venv")
    environment = {**os.environ, "AUTOGRADER_ROOT": str(root), **env}
    return run([*wrapper, root / "run_autograder"], cwd=root, env=environment)


def results(root):
    return json.loads((root / "results/results.json").read_text())


def assert_same_as_check(root, spec):
    report, expected = results(root), checked(spec, root / "submission", "--show-hidden")
    assert report["score"] == expected["score"]
    assert [
        (t["extra_data"]["id"], t["status"] == "passed", t["score"], t["visibility"] == "hidden")
        for t in report["tests"]
    ] == [(c["id"], c["status"] == "passed", c["score"], c["hidden"]) for c in expected["checks"]]


@pytest.mark.parametrize("which", PROGRAMS)
def test_it_gives_the_verdicts_of_check_and_shows_nothing_hidden(place, spec, which):
    root = lay_out(place, spec, {"shout.py": PROGRAMS[which]})
    done = run_autograder(root)
    assert done.returncode == 0, done.stderr
    assert_same_as_check(root, spec)
    report = results(root)
    shown = [test for test in report["tests"] if test["visibility"] != "hidden"]
    assert course.leaks(json.dumps(report))
    assert not course.leaks(json.dumps({**report, "tests": shown}))
    assert report["stdout_visibility"] == "hidden"
    assert "Points still hidden: 10.5" in report["output"]


def test_nothing_to_grade_scores_zero_and_says_why(place, spec):
    root = lay_out(place, spec, {"essay.pdf": "%PDF-1.4"})
    assert run_autograder(root).returncode == 0
    assert results(root)["score"] == 0
    assert "only essay.pdf" in results(root)["output"]


def test_our_own_failure_leaves_no_result(place):
    root = lay_out(place, "yahtzee", {"main.cpp": "int main() {}"})
    write(root, {"results/results.json": '{"score": 100}'})
    done = run_autograder(root, CXX="no-such-compiler")
    assert done.returncode == 3
    assert "no-such-compiler" in done.stderr
    assert not (root / "results/results.json").exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="Gradescope's layout needs root")
def test_without_a_sandbox_a_spare_user_is_kept_from_the_answers_and_results(place):
    rules = "format: 1\nname: probe\nlanguage: c\nchecks:\n"
    rules += "  - {id: kept-out, kind: io, match: exact, cases: [{stdout: '1 0 0 0'}]}\n"
    write(place, {"probe.yaml": rules, "open.txt": "Any user may read this."})
    program = f"""\
        #include <stdio.h>
        static int opens(const char *path, const char *mode) {{ return fopen(path, mode) != 0; }}
        int main(void) {{
            printf("%d %d %d %d", opens("{place}/open.txt", "r"),
                   opens("{place}/autograder/source/assignment.kit", "r"),
                   opens("{place}/autograder/submission_metadata.json", "r"),
                   opens("{place}/autograder/results/results.json", "w"));
        }}
        """
    root = lay_out(place, place / "probe.yaml", {"main.c": program})
    write(root, {"submission_metadata.json": "{}"})
    for path, mode in ((root, 0o755), (root / "results", 0o777), (place / "open.txt", 0o644)):
        path.chmod(mode)
    write_script(place / "bin/bwrap", "exit 1")
    wrapper = sys.executable, Path(__file__).with_name("without_landlock.py")
    done = run_autograder(root, *wrapper, PATH=f"{place}/bin:{os.environ['PATH']}")
    assert "Sandbox: user" in done.stdout, done.stdout + done.stderr
    assert results(root)["score"] == 1, done.stdout


@pytest.mark.slow
def test_setup_installs_what_the_zip_carries(place, spec):
    root = lay_out(place, spec, {"shout.py": course.ECHO})
    write_script(place / "bin/apt-get", "echo 'a test installs no system package' >&2; exit 1")
    path = f"{place}/bin:{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = {**os.environ, "AUTOGRADER_ROOT": str(root), "PATH": path}
    done = run(["bash", root / "source/setup.sh"], env=environment)
    assert done.returncode == 0, done.stderr
    assert run_autograder(root).returncode == 0
    assert_same_as_check(root, spec)
