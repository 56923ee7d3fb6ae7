"""What an LMS's gradebook should hold for a student, or why it must wait."""

from grader.service.lti.columns import Lateness
from grader.service.lti.members import Link
from grader.service.lti.outbox import Grade, Held, Wanted
from grader.service.standings import Standing


def wanted(standing: Standing, link: Link | None, lateness: Lateness) -> Wanted:
    result, score = standing.result, standing.grade
    if not result:
        return None
    if not (link and link.active):
        return Held("Nobody in the LMS's course is known to be this student.")
    if standing.unmarked:
        return Held("Not marked yet.")
    if score is None:
        graded = standing.counted and standing.counted.graded
        return Held("There is no grade: see the student's page." if graded else "Being graded.")
    if not standing.final:
        return Held("A new attempt needs marking." if standing.outdated else "Not released yet.")
    if result.max_score <= 0:
        return Held("The assignment is worth no points.")
    penalty = -sum(change.points for change in result.adjustments if change.kind == "late")
    if penalty and lateness.side == "lms":
        score = round(score + penalty, 2)
    elif penalty and lateness.lms_has_due and not lateness.side:
        return Held("Late, and the LMS has a due date too. Choose who takes off the penalty.")
    counted = standing.counted
    # Work loaded from a download may have no time, and the time of loading would look late.
    submitted = counted.received.timestamp() if counted and counted.timing.submitted else None
    return Grade(score, result.max_score, submitted)
