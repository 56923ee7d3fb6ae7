"""How Canvas and Moodle each take a score, as their sources have it."""

import time
from dataclasses import dataclass, field
from datetime import datetime

from tests.service.lti.listener import Answer

CANVAS_EXTRAS = "https://canvas.instructure.com/lti/submission"
_REQUIRED = {"userId", "timestamp", "activityProgress", "gradingProgress"}


@dataclass
class Cell:
    score: float | None = None
    stamp: float = 0
    attempts: int = 0
    submitted: float | None = None
    comments: list = field(default_factory=list)
    # Every score that the cell has held.
    history: list = field(default_factory=list)


@dataclass
class Column:
    id: int
    maximum: float
    label: str
    resource: str | None = None
    link: str | None = None
    published: bool = True
    due: str | None = None
    cells: dict = field(default_factory=dict)

    def scores(self):
        return {user: cell.score for user, cell in self.cells.copy().items()}

    def write(self, score):
        cell = self.cells.setdefault(score["userId"], Cell())
        graded = score["gradingProgress"] == "FullyGraded" and "scoreGiven" in score
        rescaled = score["scoreGiven"] * self.maximum / score["scoreMaximum"] if graded else None
        cell.score, cell.stamp = rescaled and round(rescaled, 5), _seconds(score["timestamp"])
        cell.history.append(cell.score)
        return cell


def _seconds(text):
    return datetime.fromisoformat(text).timestamp()


def _canvas_error(status, message):
    return Answer({"errors": {"type": "unprocessable_entity", "message": message}}, status)


def canvas_takes(column, score, students):
    submitted = score.get("submission", {}).get("submittedAt")
    if not score.keys() >= _REQUIRED:
        return _canvas_error(400, "A parameter is missing")
    if not column.published:
        return _canvas_error(422, "This assignment is still unpublished")
    if score["userId"] not in students:
        return _canvas_error(422, "User not found in course or is not a student")
    if "scoreGiven" in score and (score["scoreGiven"] < 0 or not score.get("scoreMaximum")):
        return _canvas_error(422, "The score or its maximum is out of range")
    if _seconds(score["timestamp"]) < column.cells.get(score["userId"], Cell()).stamp:
        return _canvas_error(400, "Provided timestamp is before last updated timestamp")
    if submitted and _seconds(submitted) > time.time() + 60:
        return _canvas_error(400, "Provided submitted_at timestamp is in the future")
    cell = column.write(score)
    if score.get(CANVAS_EXTRAS, {}).get("new_submission", True):
        cell.attempts += 1
        cell.submitted = _seconds(submitted) if submitted else time.time()
    if "comment" in score:
        cell.comments.append(score["comment"])
    return Answer({"resultUrl": "unused"})


def moodle_takes(column, score, students):
    if not score.keys() >= _REQUIRED or score["userId"] not in students:
        return Answer([], 400)
    if int(_seconds(score["timestamp"])) <= int(column.cells.get(score["userId"], Cell()).stamp):
        return Answer([], 409)
    column.write(score).comments = [score["comment"]] if "comment" in score else []
    return Answer([])
