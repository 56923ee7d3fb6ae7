"""How one result is laid out on a page."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass

from grader.model import CheckResult, Location, Result, Status

_MOST_SOURCE_CHARACTERS = 200_000
_LOOKS_LIKE_OUTPUT = re.compile(r"^\s+\S|:\d+:", re.MULTILINE)


@dataclass(frozen=True)
class Listing:
    path: str
    text: str
    is_cut: bool
    findings: list[tuple[int, CheckResult]]


def problems(result: Result) -> list[list[CheckResult]]:
    """The checks that did not pass. Those stopped by one cause are told together, once."""
    groups: dict[object, list[CheckResult]] = {}
    for check in result.checks:
        if check.status is not Status.PASSED:
            cause = check.id if check.status is Status.FAILED else (check.status, check.message)
            groups.setdefault(cause, []).append(check)
    return list(groups.values())


def passed(result: Result) -> list[CheckResult]:
    return [check for check in result.checks if check.status is Status.PASSED]


def split_message(message: str) -> tuple[str, str]:
    """A message's prose, and the part of it whose columns must line up."""
    found = _LOOKS_LIKE_OUTPUT.search(message)
    start = message.rfind("\n", 0, found.end()) + 1 if found else len(message)
    return message[:start].strip(), message[start:].rstrip()


def replay_command(result: Result, check: CheckResult) -> str:
    path = result.files[0] if len(result.files) == 1 else "."
    path = f"./{path}" if path.startswith("-") else path
    return shlex.join(["grader", "replay", result.assignment, path, check.case or ""])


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
