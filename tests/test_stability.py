"""The machine's load never decides a grade."""

import json

import pytest

from tests.support import FIXTURES, run_grader


@pytest.mark.slow
@pytest.mark.parametrize("name", ["skunk", "yahtzee"])
def test_sixteen_jobs_give_the_same_results_as_one(name, tmp_path):
    def results(jobs):
        out = tmp_path / f"out{jobs}"
        arguments = "grade", name, FIXTURES / name / "class", "-o", out, "--jobs", jobs
        ran = run_grader(*arguments, env={"GRADER_CACHE": str(tmp_path / f"cache{jobs}")})
        assert ran.returncode == 0, ran.stderr
        return json.loads((out / "results.json").read_text())["results"]

    assert results(16) == results(1)
