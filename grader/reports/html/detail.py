"""How one result is laid out on a page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from grader.model import CheckResult, Location, Result, Status
from grader.reports.text import was_lost

UNBUILT = "does-not-compile"
_MOST_SOURCE_CHARACTERS = 200_000
_MOST_IDS_IN_A_GROUP = 3
_LOOKS_LIKE_OUTPUT = re.compile(r"^\s+\S|:\d+:")


@dataclass(frozen=True)
class Listing:
    path: str
    text: str
    is_cut: bool
    findings: list[tuple[int, CheckResult]]


def problems(result: Result) -> list[list[CheckResult]]:
    """The checks that did not pass. Those that fell to one cause are told together, once."""
    groups: dict[object, list[CheckResult]] = {}
    for check in result.checks:
        if was_lost(check):
            cause = check.status, check.message or check.id, check.diff, check.hint, check.hidden
            groups.setdefault(cause, []).append(check)
    return list(groups.values())


def missed(result: Result) -> str:
    """The ids of the checks that did not pass, or their number where many fell together."""
    return ", ".join(
        ", ".join(check.id for check in group)
        if len(group) <= _MOST_IDS_IN_A_GROUP
        else f"{len(group)} checks ({group[0].mistake_title or group[0].status.value})"
        for group in problems(result)
    )


def unmarked(result: Result) -> list[CheckResult]:
    waiting = [check for check in result.checks if check.status is Status.UNMARKED]
    return [] if result.is_overridden else waiting


def graded_by_hand(result: Result) -> bool:
    """Whether a person gave the score because the checks could say nothing of the work."""
    unbuilt = any(check.mistake == UNBUILT for check in result.checks)
    return result.is_overridden and (unbuilt or not result.raw_score)


def passed(result: Result) -> list[CheckResult]:
    return [check for check in result.checks if check.status is Status.PASSED]


def blocks(message: str) -> list[tuple[bool, str]]:
    """A message's runs of lines, each marked true if its columns must line up."""
    runs = groupby(message.split("\n"), lambda line: bool(_LOOKS_LIKE_OUTPUT.search(line)))
    joined = ((aligned, "\n".join(lines).strip("\n")) for aligned, lines in runs)
    return [(aligned, text) for aligned, text in joined if text]


def listings(result: Result, sources: Mapping[str, str]) -> list[Listing]:
    found: dict[tuple[Location, str], CheckResult] = {}
    for check in result.checks:
        for location in check.locations:
            found.setdefault((location, check.message), check)
    return [
        Listing(
            path,
            sources[path][:_MOST_SOURCE_CHARACTERS].expandtabs(4),
            len(sources[path]) > _MOST_SOURCE_CHARACTERS,
            [(place.line, check) for (place, _), check in found.items() if place.file == path],
        )
        for path in result.files
        if path in sources
    ]
