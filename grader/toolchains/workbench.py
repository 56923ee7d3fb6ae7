"""One student's program, with the means to build and run it."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass
class Workbench:
    language: str
    # The graded files by path, headers included, decoded and with Unix line ends.
    sources: Mapping[str, str]
