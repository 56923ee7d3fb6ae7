"""What a class got wrong, by cause. Students are referred to by their place in the results."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from grader.adjust.marks import MARKED_DOWN, deductions
from grader.model import CheckResult, Result, Status
from grader.reports.html.detail import UNBUILT
from grader.text import listed, shorten

# What is said of a program, or a function, that has not been written yet.
_UNWRITTEN = {"prints-nothing", "fixed-output", "missing-function", "constant"}
_QUOTE_WIDTH = 50
_TITLE_WIDTH = 160


@dataclass
class Cause:
    # The same after a regrade, so that a link to it holds.
    key: str
    is_named: bool
    # The checks that each student lost to it.
    checks: dict[int, list[CheckResult]] = field(default_factory=dict)
    title: str = ""
    typical: int = 0

    @property
    def students(self) -> list[int]:
        return list(self.checks)

    @property
    def check_ids(self) -> list[str]:
        return list(dict.fromkeys(check.id for own in self.checks.values() for check in own))

    @property
    def example(self) -> CheckResult:
        return min(self.checks[self.typical], key=_size)

    @property
    def points_lost(self) -> float:
        return sum(check.max_score - check.score for own in self.checks.values() for check in own)


@dataclass(frozen=True)
class Reteach:
    # The commonest first.
    causes: Sequence[Cause]
    # These two are in no cause: their work shows nothing of what they misunderstood.
    unbuilt: Sequence[int]
    empty: Sequence[int]


def find_causes(results: Mapping[int, Result]) -> Reteach:
    unbuilt, empty = [], []
    groups: dict[str, Cause] = {}
    for place, result in results.items():
        if _is_mostly(result, [check for check in result.checks if check.mistake == UNBUILT]):
            unbuilt.append(place)
        elif _is_mostly(result, [check for check in result.checks if _is_unwritten(check)]):
            empty.append(place)
        else:
            for check in result.checks:
                for key, title in _causes_of(check):
                    cause = groups.setdefault(key, Cause(key, not key.startswith("="), title=title))
                    cause.checks.setdefault(place, []).append(check)
    causes = _merged(_joined_by_title(list(groups.values())))
    faults = Counter(place for cause in causes for place in cause.checks)
    for cause in causes:
        cause.typical = _typical(cause, faults)
        cause.title = cause.title or _title(cause)
    causes.sort(key=lambda cause: (-len(cause.checks), -cause.points_lost))
    return Reteach(causes, unbuilt, empty)


def _is_unwritten(check: CheckResult) -> bool:
    silent = check.diff and all(line.mark == "-" or not line.text.strip() for line in check.diff)
    return not check.score and bool(check.mistake in _UNWRITTEN or silent)


def _is_mostly(result: Result, checks: Sequence[CheckResult]) -> bool:
    """Whether these checks, and those that they stop, are the better part of the assignment."""
    ids = {check.id for check in checks}
    stopped = sum(c.max_score for c in result.checks if c.id in ids or c.blocked_by in ids)
    automatic = sum(c.max_score for c in result.checks if c.status is not Status.UNMARKED)
    return bool(checks) and (stopped * 2 > automatic or not result.raw_score)


def _causes_of(check: CheckResult) -> Iterator[tuple[str, str]]:
    """Each cause's key, and its title if that is known already. Unnamed ones start with "="."""
    if check.mistake == MARKED_DOWN:
        yield from ((f"{check.id}/{title}", title) for title in deductions(check))
    elif check.mistake and check.status in (Status.FAILED, Status.SKIPPED):
        yield check.mistake, ""
    elif check.status is Status.FAILED:
        yield f"={check.id}/{check.behaviour or _what_went_wrong(check)}", ""


def _joined_by_title(groups: Sequence[Cause]) -> list[Cause]:
    """Mistakes with different ids are one cause if they have the same title."""
    hosts: dict[frozenset[str], Cause] = {}
    joined = set()
    for group in sorted(groups, key=lambda group: group.key):
        titles = frozenset(c.mistake_title or "" for own in group.checks.values() for c in own)
        if not group.is_named or group.title or "" in titles:
            continue
        host = hosts.setdefault(titles, group)
        if host is not group:
            joined.add(group.key)
            for place, checks in group.checks.items():
                host.checks.setdefault(place, []).extend(checks)
            host.checks = dict(sorted(host.checks.items()))
    return [group for group in groups if group.key not in joined]


def _merged(groups: Sequence[Cause]) -> list[Cause]:
    """Wrong answers on several checks are one cause if much the same students give them."""
    kept: list[Cause] = []
    of_student: dict[int, list[int]] = defaultdict(list)
    for group in sorted(groups, key=lambda group: -len(group.checks)):
        if group.is_named:
            kept.append(group)
            continue
        overlaps = Counter(host for place in group.checks for host in of_student[place])
        for at, shared in overlaps.most_common(1):
            host = kept[at]
            if shared * 2 > len(host.checks):
                for place in group.checks.keys() & host.checks.keys():
                    host.checks[place] += group.checks.pop(place)
        if group.checks:
            for place in group.checks:
                of_student[place].append(len(kept))
            kept.append(group)
    return kept


def _size(check: CheckResult) -> tuple[bool, int]:
    return check.given is None, len(check.given or "")


def _typical(cause: Cause, faults: Mapping[int, int]) -> int:
    """Someone with as little else wrong as may be, and then with the smallest failing input."""
    alike = Counter(checks[0].behaviour for checks in cause.checks.values())

    def rank(place: int) -> tuple[object, ...]:
        checks = cause.checks[place]
        return faults[place], min(map(_size, checks)), -alike[checks[0].behaviour]

    return min(cause.checks, key=rank)


def _title(cause: Cause) -> str:
    titles = Counter(c.mistake_title for own in cause.checks.values() for c in own)
    said = [title.split() for title, _ in titles.most_common() if title]
    if not said:
        example = cause.example
        title = _what_went_wrong(example)
        if example.given and example.diff:
            # The input is the first line and those indented under it. The rest are remarks.
            given = " ".join(re.split(r"\n(?! )", example.given)[0].split())
            title += f" ({shorten(given, _QUOTE_WIDTH)})"
        return shorten(title, _TITLE_WIDTH)
    # Titles such as "mean crashes" and "median crashes" differ only in where it happened.
    ending = os.path.commonprefix([words[::-1] for words in said])[::-1]  # noqa: RUF071
    places = [" ".join(words[: len(words) - len(ending)]) for words in said]
    if len(said) == 1 or not ending or not all(places):
        return " ".join(said[0])
    colon = ":" if places[0].endswith(":") else ""
    places = [place.rstrip(":") for place in places]
    where = (
        listed(places, "or") if len(places) <= 3 else f"{places[0]} (and {len(places) - 1} more)"
    )
    return f"{where}{colon} {' '.join(ending)}"


def _what_went_wrong(check: CheckResult) -> str:
    expected, printed = (
        next(
            (f"“{shorten(line.text, _QUOTE_WIDTH)}”" for line in check.diff if line.mark == mark),
            "",
        )
        for mark in "-+"
    )
    if expected and printed:
        return f"Prints {printed} in place of {expected}"
    if expected or printed:
        return f"Does not print {expected}" if expected else f"Prints {printed} out of place"
    return check.message.partition("\n")[0] or check.title
