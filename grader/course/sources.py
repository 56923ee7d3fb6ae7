"""The graded source files of a class, kept on disk until the reports are written."""

import json
from collections.abc import Mapping
from typing import IO

from grader import engine
from grader.model import Assignment, Result, Submission


class SourceStore:
    def __init__(self, assignment: Assignment, scratch: IO[bytes]) -> None:
        self._assignment = assignment
        self._scratch = scratch
        self._offsets: dict[str, int] = {}

    def keep(self, submission: Submission, result: Result) -> None:
        """The text as it was graded, which for a notebook is its code alone."""
        texts = engine.select_files(self._assignment, submission).sources if result.files else {}
        self.keep_texts(result, texts)

    def keep_texts(self, result: Result, texts: Mapping[str, str]) -> None:
        self._offsets[result.student] = self._scratch.seek(0, 2)
        self._scratch.write(json.dumps(dict(texts)).encode() + b"\n")

    def texts(self, result: Result) -> dict[str, str]:
        self._scratch.seek(self._offsets[result.student])
        texts: dict[str, str] = json.loads(self._scratch.readline())
        return texts
