"""A course folder to try the authors' commands in."""

import textwrap
from pathlib import Path

import yaml
from click.testing import CliRunner

from grader.cli import cli


class Course:
    def __init__(self, folder: Path):
        self.folder = folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"))

    def read(self, name):
        return (self.folder / name).read_text()

    def load(self, name):
        return yaml.safe_load(self.read(name))

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def lab(self, solution, rest, language="python"):
        """Write lab.yaml, of which `rest` is all but the head."""
        file = f"solution.{'py' if language == 'python' else language}"
        head = f"format: 1\nname: lab\nlanguage: {language}\nsolution: {file}\n"
        self.write(file, solution)
        self.write("lab.yaml", head + textwrap.dedent(rest).lstrip("\n"))

    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def run(self, *arguments, status=0):
        """In this process, which spares each command the cost of starting up."""
        done = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output
