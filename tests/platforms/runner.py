"""As much of GitHub's runner as the tests need: its steps, its files and its reading of a log."""

import os
import re
import sys
from pathlib import Path

from tests.platforms.course import run
from tests.support import ROOT


class Runner:
    def __init__(self, folder, workspace):
        self.workspace = workspace
        self.temp = folder
        folder.mkdir(exist_ok=True)
        self.files = {
            f"GITHUB_{name}": folder / name for name in ("OUTPUT", "STEP_SUMMARY", "ENV", "PATH")
        }
        for path in self.files.values():
            path.touch()
        self.env = {
            **os.environ,
            **{name: str(path) for name, path in self.files.items()},
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(folder),
            "GITHUB_WORKSPACE": str(workspace),
            "GITHUB_ACTION_PATH": str(ROOT),
        }

    def step(self, step, inputs=()):
        env = {
            name: dict(inputs)[re.fullmatch(r"\$\{\{ inputs\.(\S+) \}\}", value)[1]]
            for name, value in step.get("env", {}).items()
        }
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        return run(command, cwd=self.workspace, env={**self.env, **env})

    @property
    def outputs(self):
        lines = self.files["GITHUB_OUTPUT"].read_text().splitlines()
        return dict(line.split("=", 1) for line in lines)

    @property
    def summary(self):
        return self.files["GITHUB_STEP_SUMMARY"].read_text(encoding="utf-8")


def commands(log):
    """The (name, properties, message) of each command that the runner would obey."""
    obeyed, token = [], None
    for line in re.split(r"\r\n|\r|\n", log):
        found = re.match(r"\s*::([^ :]+) ?(.*?)::(.*)", line)
        found = found or re.search(r"##\[([^ \]]+) ?(.*?)\](.*)", line)
        if found and token:
            token = None if found[1] == token else token
        elif found and found[1] == "stop-commands":
            token = found[3]
        elif found:
            pairs = (pair.split("=", 1) for pair in found[2].split(",") if pair)
            obeyed.append((found[1], {k: _decode(v) for k, v in pairs}, _decode(found[3])))
    assert token is None, "commands were left stopped"
    return obeyed


def _decode(text):
    return re.sub("%(25|0D|0A|3A|2C)", lambda code: chr(int(code[1], 16)), text)


def summary_verdicts(summary):
    return re.findall(r"^\| .* \| \S (passed|failed|skipped|error) \|", summary, re.MULTILINE)
