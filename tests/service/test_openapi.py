import subprocess
import sys

import pytest

from tests.service.running import RIGHT, Server, result, submit

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance,ignored_auth"


@pytest.mark.slow
def test_generated_requests_find_no_server_error(tmp_path):
    with Server(tmp_path, "--jobs", 1) as server:
        student = server.client("student01")
        id = submit(student, RIGHT)
        result(student, id)
        # Without real ids, nearly every request would end at a 404.
        (tmp_path / "schemathesis.toml").write_text(
            "".join(
                f'[[operations]]\ninclude-path-regex = "v1/{path}/"\nparameters.id = "{value}"\n'
                for path, value in (("assignments", "double"), ("submissions", id))
            )
        )
        token = server.token("instructor", instructor=True)
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()"]
        command += [
            "run",
            f"{server.url}/openapi.json",
            "--header",
            f"Authorization: Bearer {token}",
        ]
        command += ["--checks", CHECKS, "--seed", "1", "--max-examples", "40"]
        command += ["--phases", "coverage,fuzzing", "--suppress-health-check", "all"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "from instructor" in server.log.read_text(), "no generated upload was accepted"
