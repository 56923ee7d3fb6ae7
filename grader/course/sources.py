"""The graded source files of a class, kept on disk until the reports are written."""

import json
from typing import IO

from grader.model import Result, Submission
from grader.text import decode


class SourceStore:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._offsets: dict[str, int] = {}

    def keep(self, submission: Submission, result: Result) -> None:
        texts = {f.path: decode(f.data)[0] for f in submission.files if f.path in result.files}
        self._offsets[result.student] = self._scratch.seek(0, 2)
        self._scratch.write(json.dumps(texts).encode() + b"\n")

    def texts(self, result: Result) -> dict[str, str]:
        self._scratch.seek(self._offsets[result.student])
        texts: dict[str, str] = json.loads(self._scratch.readline())
        return texts
