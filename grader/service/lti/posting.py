"""Sending one grade, so that a crash or a lost reply costs neither the grade nor an attempt."""

import math
import time
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from grader.service.lti.columns import Column, Lateness
from grader.service.lti.errors import LmsError
from grader.service.lti.lms import Lms, NotAllowed
from grader.service.lti.outbox import Delivery, Grade, Outbox

_CANVAS = "https://canvas.instructure.com/lti/submission"
_LONGEST_DELAY_SECONDS = 900
_ADVICE = {
    400: "Moodle says this of someone who cannot be graded in the course.",
    403: "The column may have been deleted, or the tool's permissions changed.",
    404: "The column may have been deleted, or the course concluded.",
    422: "Check that the assignment is published, and that this student can still submit to it.",
}


def post(
    delivery: Delivery, user: str, column: Column, lateness: Lateness, lms: Lms, outbox: Outbox
) -> LmsError | None:
    """Try once and record the outcome. Return a failure that will be tried again."""
    grade = delivery.wanted
    assert grade
    try:
        delivery = _after_looking(delivery, user, column, lms)
        new = _is_new_attempt(grade, delivery.attempt, lateness)
        posted = replace(grade, comment=_marker(grade, delivery) if new else "")
        # Moodle compares whole seconds, and refuses an equal stamp.
        delivery = replace(delivery, stamp=max(time.time(), delivery.stamp + 1))
        in_flight = replace(delivery, unsure=posted)
        outbox.save(in_flight)
        try:
            lms.post_score(column.url, _score(posted, user, delivery.stamp, new))
        except LmsError as error:
            if error.passing and not (error.status and error.status < 500):
                delivery = in_flight
            raise
    except LmsError as error:
        return _record_failure(delivery, error, outbox)
    attempt = grade.submitted if new else delivery.attempt
    done = replace(delivery, state="sent", problem="", tries=0, unsure=None, attempt=attempt)
    outbox.save(replace(done, sent=grade, sent_at=time.time()))
    return None


def _after_looking(delivery: Delivery, user: str, column: Column, lms: Lms) -> Delivery:
    """Find out whether an unacknowledged post counted as an attempt.

    The grade is posted again either way, as only a newer stamp shuts out a post still on its way.
    """
    unsure = delivery.unsure
    if not unsure or unsure.score is None or unsure.submitted in (None, delivery.attempt):
        return delivery
    try:
        result = lms.result(column.url, user)
    except LmsError as error:
        if error.passing:
            raise
        return delivery
    if not result or result.score is None or unsure.comment not in ("", result.comment):
        return delivery
    # The LMS rescales a score to its column, and rounds it.
    share = result.score / result.maximum if result.maximum else 0
    if not math.isclose(share * unsure.maximum, unsure.score, abs_tol=0.004):
        return delivery
    sent = replace(unsure, comment="")
    return replace(delivery, attempt=unsure.submitted, sent=sent, sent_at=delivery.stamp)


def _is_new_attempt(grade: Grade, known: float | None, lateness: Lateness) -> bool:
    if grade.submitted is None or grade.submitted == known:
        return False
    # A regrade can make an earlier attempt the best. Canvas takes a date only with a new attempt,
    # so it gets one if it judges lateness by that date.
    return known is None or grade.submitted > known or lateness.lms_has_due


def _marker(grade: Grade, delivery: Delivery) -> str:
    """A new attempt with the old score would leave nothing else to find when reading it back."""
    if not delivery.sent or delivery.sent.score != grade.score or grade.submitted is None:
        return ""
    received = datetime.fromtimestamp(grade.submitted, timezone.utc)
    return f"This is the grade of the work received on {received:%d %b %Y at %H:%M:%S} UTC."


def _score(grade: Grade, user: str, stamp: float, new: bool) -> dict[str, Any]:
    score: dict[str, Any] = {
        "userId": user,
        "timestamp": _iso(stamp),
        "activityProgress": "Initialized",
        "gradingProgress": "NotReady",
        _CANVAS: {"new_submission": new},
    }
    if grade.score is not None:
        score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
        score |= {"scoreGiven": grade.score, "scoreMaximum": grade.maximum}
    if grade.submitted is not None:
        score["submission"] = {"submittedAt": _iso(grade.submitted)}
        score[_CANVAS]["submitted_at"] = _iso(grade.submitted)
    if grade.comment:
        score["comment"] = grade.comment
    return score


def _iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, timezone.utc).isoformat(timespec="milliseconds")


def _record_failure(delivery: Delivery, error: LmsError, outbox: Outbox) -> LmsError | None:
    # The two clocks differ, or the grade was just changed in the LMS. Time mends both.
    mistimed = error.status == 409 or (error.status == 400 and "timestamp" in str(error))
    tries = delivery.tries + 1
    if error.passing or mistimed or isinstance(error, NotAllowed):
        delay = max(min(2 ** (tries - 1), _LONGEST_DELAY_SECONDS), error.wait_seconds)
        outbox.save(
            replace(delivery, problem=str(error), tries=tries, next_try=time.time() + delay)
        )
        return error
    problem = f"{error} {_ADVICE.get(error.status or 0, '')}".strip()
    outbox.save(replace(delivery, state="failed", problem=problem, tries=tries))
    return None
