"""The work that one marker has to mark for one check, and which of it can be marked together."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from grader.adjust.people import words
from grader.model import Assignment, CheckResult, Status
from grader.service.accounts import Caller
from grader.service.attempts import Attempt
from grader.service.classroom import Classroom
from grader.service.marks import StoredMark
from grader.service.shapes import WHOLE
from grader.service.standings import Standing
from grader.service.veil import work_label

Progress = Literal["unmarked", "outdated", "marked"]


class Paper(NamedTuple):
    """One student's or team's attempt that counts."""

    label: str
    attempt: Attempt
    standing: Standing
    check: CheckResult
    mark: StoredMark | None
    progress: Progress

    @classmethod
    def of(
        cls,
        label: str,
        attempt: Attempt,
        standing: Standing,
        check: CheckResult,
        mark: StoredMark | None,
    ) -> "Paper":
        progress: Progress = "marked"
        if mark and mark.attempt != attempt.number:
            progress = "outdated"
        elif check.status is Status.UNMARKED:
            progress = "unmarked"
        return cls(label, attempt, standing, check, mark, progress)

    @property
    def marker(self) -> str:
        return self.mark.marker if self.mark else ""

    @property
    def said(self) -> str:
        """The ticked items and the comment."""
        return self.check.message if self.mark else ""


class Group(NamedTuple):
    key: str
    title: str
    papers: Sequence[Paper]

    @property
    def left(self) -> int:
        return sum(paper.progress != "marked" for paper in self.papers)


@dataclass(frozen=True)
class Pile:
    classroom: Classroom
    marker: Caller
    assignment: Assignment
    check: str
    # The whole class's.
    standings: Sequence[Standing]

    @classmethod
    def of(cls, classroom: Classroom, marker: Caller, assignment: Assignment, check: str) -> "Pile":
        return cls(classroom, marker, assignment, check, classroom.standings(assignment))

    @cached_property
    def papers(self) -> list[Paper]:
        """In the order of their labels, so that the order gives no hidden name away."""
        hidden = self.classroom.hides_names(self.assignment, self.marker, marking=True)
        papers = {}
        for each in self.standings:
            attempt, result = each.counted, each.result
            if attempt and result and result.files and self.marker.oversees(each.student):
                check = next((c for c in result.checks if c.id == self.check), None)
                if check and (check.status is not Status.SKIPPED or self.check in each.marks):
                    label = work_label(each, self.assignment.name, hidden=hidden)
                    papers[attempt.number] = Paper.of(
                        label, attempt, each, check, each.marks.get(check.id)
                    )
        return sorted(papers.values(), key=_order)

    @cached_property
    def progress(self) -> Counter[Progress]:
        return Counter(paper.progress for paper in self.papers)

    def holders(self) -> Counter[str]:
        """How many students of the whole class have each item."""
        marks = (each.marks.get(self.check) for each in self.standings)
        return Counter(item for mark in marks if mark for item in mark.items)

    def around(self, attempt_id: str) -> tuple[list[Paper], list[Paper]]:
        """Those before an attempt, and those after it."""
        ids = [paper.attempt.id for paper in self.papers]
        at = ids.index(attempt_id) if attempt_id in ids else -1
        return self.papers[: max(at, 0)], self.papers[at + 1 :]

    def take_next(self, after: str) -> Paper | None:
        """The next that needs a mark and that no other marker has open."""
        before, following = self.around(after)
        presence, place = self.classroom.presence, (self.marker, self.assignment.name, self.check)
        with presence.lock:
            busy = presence.others(*place)
            for paper in (*following, *before):
                if paper.progress != "marked" and paper.attempt.number not in busy:
                    presence.take(*place, [paper.attempt.number])
                    return paper
        return None

    @cached_property
    def functions(self) -> list[str]:
        """Those that more than one student has, commonest first."""
        counts = self.classroom.submissions.parts(paper.attempt for paper in self.papers)
        return [name for name, count in counts.items() if count > 1]

    @cached_property
    def part(self) -> str:
        """The code that is compared: as a marker chose, or the function the check is named for."""
        scheme = self.classroom.rubrics.schemes(self.assignment).get(self.check)
        if scheme and scheme.part is not None:
            return scheme.part
        own = words(self.check)
        runs = {"".join(own[a:b]) for b in range(len(own) + 1) for a in range(b)}
        named = [name for name in self.functions if "".join(words(name)) in runs]
        return max(named, key=len, default=WHOLE)

    @cached_property
    def same_code(self) -> list[Group]:
        shapes = self.classroom.submissions.shapes((p.attempt for p in self.papers), self.part)
        alike = defaultdict(list)
        for paper in self.papers:
            if paper.attempt.number in shapes:
                alike[shapes[paper.attempt.number]].append(paper)
        title = f"The same {self.part}()" if self.part else "The same program"
        return _largest_first([Group(f"code-{key}", title, same) for key, same in alike.items()])

    @cached_property
    def same_mistake(self) -> list[Group]:
        """By what the automatic checks found. One mistake may have cost several checks."""
        titles: dict[str, str] = {}
        alike: dict[str, dict[int, Paper]] = defaultdict(dict)
        for paper in self.papers:
            for check in paper.standing.result.checks if paper.standing.result else ():
                if check.status is Status.FAILED and check.id not in paper.standing.marks:
                    key = f"mistake-{check.mistake}" if check.mistake else f"fails-{check.id}"
                    titles.setdefault(key, check.mistake_title or f"Fails “{check.title}”")
                    alike[key][paper.attempt.number] = paper
        return _largest_first([Group(k, titles[k], [*same.values()]) for k, same in alike.items()])

    def group(self, key: str) -> Group | None:
        return next((g for g in (*self.same_code, *self.same_mistake) if g.key == key), None)

    def groups_with(self, attempt: Attempt) -> list[Group]:
        groups = (*self.same_code, *self.same_mistake)
        return [g for g in groups if any(paper.attempt.id == attempt.id for paper in g.papers)]


def _order(paper: Paper) -> str:
    return paper.label.casefold()


def _largest_first(groups: Sequence[Group]) -> list[Group]:
    shared = (group for group in groups if len(group.papers) > 1)
    return sorted(shared, key=lambda group: (-group.left, -len(group.papers), group.key))
