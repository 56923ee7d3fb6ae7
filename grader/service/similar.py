"""The similarity report on the attempts that count."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from grader.model import Assignment
from grader.service.standings import Standing
from grader.service.submissions import Submissions


class SimilarityReport:
    """It takes seconds to make, so the last one is kept, and a second click waits for the first."""

    def __init__(self, submissions: Submissions) -> None:
        self._submissions = submissions
        self._lock = threading.Lock()
        self._inputs: object = None
        self._page = ""

    def page(self, assignment: Assignment, place: str, standings: Sequence[Standing]) -> str:
        # Imported here, as it loads numpy.
        from grader import similarity

        counted = {s.counted: s for s in standings if s.counted and not s.counted.is_empty}
        labels = [f"{s.team.name} (team)" if s.team else s.student.name for s in counted.values()]
        with self._lock:
            if self._inputs != (assignment.digest, [*counted], labels):
                works = [
                    similarity.Work(
                        replace(self._submissions.unpacked(attempt), student=label),
                        ", ".join(each.team.names) if each.team else each.student.full_name,
                        self._submissions.result(attempt),
                    )
                    for (attempt, each), label in zip(counted.items(), labels, strict=True)
                ]
                starter = similarity.starter_of(place)
                self._page = similarity.page(similarity.compare(works, assignment, starter=starter))
                self._inputs = assignment.digest, [*counted], labels
            return self._page
