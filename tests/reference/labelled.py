"""The labelled programs for Skunk and Yahtzee: the shipped classes, and the examples by topic."""

import functools
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.support import FIXTURES

EXAMPLES = Path(__file__).with_name("examples")
ASSIGNMENTS = ("skunk", "yahtzee")


class Labelled(NamedTuple):
    assignment: str
    folder: Path
    label: dict

    @property
    def id(self):
        return f"{self.assignment}/{self.folder.parent.name}/{self.folder.name}"

    @property
    def is_shipped(self):
        return self.folder.is_relative_to(FIXTURES)


def classes(assignment):
    """Each folder of programs, with its file of labels."""
    yield FIXTURES / assignment / "class", FIXTURES / assignment / "labels.yaml"
    for topic in sorted((EXAMPLES / assignment).iterdir()):
        if topic.is_dir():
            yield topic, topic.with_suffix(".yaml")


@functools.cache
def labelled(assignment):
    return [
        Labelled(assignment, folder / name, label)
        for folder, labels in classes(assignment)
        for name, label in yaml.safe_load(labels.read_bytes()).items()
    ]
