"""Hiding who a student is from a marker. It guards against bias, not against a search."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from grader.adjust.people import words
from grader.model import CheckResult, Result
from grader.service.people import Member
from grader.service.standings import Standing

_BLANK = "▒▒▒"
_SHORTEST = 3
# Comments and strings. Elsewhere `long` or `max` is code, whatever the student is called.
_PROSE = re.compile(r"//.*|#.*|/\*[\s\S]*?(?:\*/|\Z)|\"\"\"[\s\S]*?(?:\"\"\"|\Z)|\".*|'.*")


def label_of(standing: Standing, assignment: str, *, hidden: bool) -> str:
    """What a list calls a student."""
    if not hidden:
        return standing.student.name
    return f"Student {_code(assignment, standing.student.id)}"


def work_label(standing: Standing, assignment: str, *, hidden: bool) -> str:
    """What a marker calls the owner of some work, which may be a team."""
    if not standing.team:
        return label_of(standing, assignment, hidden=hidden)
    return f"Team {_code(assignment, -standing.team.id)}" if hidden else standing.team.name


def _code(assignment: str, id: int) -> str:
    return hashlib.sha256(f"{assignment} {id}".encode()).hexdigest()[:6].upper()


class Veil:
    """Blanks out some people's names and ids. With nobody, it changes nothing."""

    def __init__(self, people: Iterable[Member] = (), team: str = "") -> None:
        secrets = {team}
        for person in people:
            parts = words(person.full_name or person.name)
            secrets |= {person.name, *person.ids.values(), *parts}
            secrets |= {"".join(parts), "".join(parts[-1:] + parts[:-1])}
        longest_first = sorted((s for s in secrets if len(s) >= _SHORTEST), key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first)) or "(?!)"
        # A capital may start a name inside a longer word, as in the file "LabOneSmith.java".
        starts, ends = r"(?:(?<![^\W\d_])|(?=[A-Z]))", r"(?![a-zß-ÿ])"
        self._pattern = re.compile(f"{starts}(?i:{choices}){ends}")

    def text(self, text: str) -> str:
        return self._pattern.sub(_BLANK, text)

    def sources(self, sources: Mapping[str, str]) -> dict[str, str]:
        return {
            self.text(path): _PROSE.sub(lambda prose: self.text(prose[0]), text)
            for path, text in sources.items()
        }

    def result(self, result: Result, label: str) -> Result:
        return replace(
            result,
            student=label,
            files=tuple(map(self.text, result.files)),
            notes=tuple(map(self.text, result.notes)),
            attention=tuple(map(self.text, result.attention)),
            checks=tuple(map(self.check, result.checks)),
            adjustments=tuple(replace(a, reason=self.text(a.reason)) for a in result.adjustments),
        )

    def check(self, check: CheckResult) -> CheckResult:
        return replace(
            check,
            message=self.text(check.message),
            locations=tuple(replace(at, file=self.text(at.file)) for at in check.locations),
            diff=tuple(replace(line, text=self.text(line.text)) for line in check.diff),
        )
