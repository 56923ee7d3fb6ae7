"""A result for GitHub Actions: the log with its annotations, the step summary and the outputs."""

import hashlib
import re
from collections.abc import Iterator

from grader.model import CheckResult, Result, Status
from grader.reports import text
from grader.text import inert_log, one_line, plural, points, shorten

# GitHub's own limits.
_ANNOTATIONS_OF_A_KIND = 10
_ANNOTATION_CHARACTERS = 4096
_SUMMARY_BYTES = 2**20

_DETAIL_CHARACTERS = 20_000
_WORDS = {
    Status.PASSED: "✓ passed",
    Status.FAILED: "✗ failed",
    Status.SKIPPED: "– skipped",
    Status.ERROR: "! error",
    Status.UNMARKED: "? not marked yet",
}


def render(result: Result) -> str:
    notice = _command("notice", text.score_line(result), title=result.assignment)
    return "".join([inert(text.render(result)), *_annotations(result), notice])


def inert(log: str) -> str:
    """Lines in which the runner obeys no command. They cannot hold their own digest to end that."""
    token = hashlib.sha256(log.encode(errors="replace")).hexdigest()
    return f"::stop-commands::{token}\n{log.rstrip()}\n::{token}::\n"


def inert_line(message: str) -> str:
    """Text for the end of a log line, where the older form of command would still be obeyed."""
    return inert_log(one_line(message))


def _causes(result: Result) -> list[list[CheckResult]]:
    """The checks that did not pass, those that fell to one cause together, costliest first."""
    groups: dict[tuple[Status, str], list[CheckResult]] = {}
    for check in result.checks:
        if text.was_lost(check):
            groups.setdefault((check.status, text.details(check)), []).append(check)
    return sorted(groups.values(), key=lambda group: sum(c.score - c.max_score for c in group))


def _heading(group: list[CheckResult]) -> str:
    others = f", and {plural(len(group) - 1, 'more check')}" if len(group) > 1 else ""
    score, most = sum(c.score for c in group), sum(c.max_score for c in group)
    return f"{one_line(group[0].title)}{others} ({points(score)}/{points(most)})"


def _annotations(result: Result) -> Iterator[str]:
    made: list[str] = []
    for group in _causes(result):
        check = group[0]
        made.append(level := "warning" if check.blocked_by else "error")
        if made.count(level) > _ANNOTATIONS_OF_A_KIND:
            continue
        place = {"file": result.files[0], "line": "1"} if result.files else {}
        if check.locations:
            place = {"file": check.locations[0].file, "line": str(check.locations[0].line)}
        yield _command(level, text.details(check), **place, title=_heading(group))


def _command(name: str, message: str, **properties: str) -> str:
    written = ",".join(
        f"{key}={_escape(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{name} {written}::{_escape(shorten(message, _ANNOTATION_CHARACTERS - 96))}\n"


def _escape(value: str) -> str:
    return "%0A".join(map(inert_line, value.replace("%", "%25").split("\n")))


def outputs(result: Result) -> str:
    """Lines for the file that GITHUB_OUTPUT names. The score is empty if there is none."""
    score = "" if result.score is None else points(result.score)
    lines = f"score={score}\nmax-score={points(result.max_score)}\n"
    waiting = text.unmarked_points(result)
    return f"{lines}unmarked-points={points(waiting)}\n" if waiting else lines


def summary(result: Result) -> str:
    """Markdown, in which all that a student's program printed stands inside code blocks."""
    blocks = [f"## {_literal(result.assignment)}", f"**{text.score_line(result)}**"]
    rows = [
        f"| {_literal(c.title)} | {_WORDS[c.status]} | {text.earned(c)} |" for c in result.checks
    ]
    blocks.append("\n".join(["| Check | Result | Points |", "|---|---|--:|", *rows]))
    for group in _causes(result):
        blocks.append(f"### {_literal(_heading(group))}\n\n{_fenced(text.details(group[0]))}")
    said = {check.message for check in result.checks}
    if notes := [one_line(note) for note in result.notes if note not in said]:
        blocks.append("### Notes (these cost nothing)\n\n" + _fenced("\n".join(notes)))
    # GitHub drops a summary that is too large, so the last blocks are left to the log.
    size = 0
    for count, block in enumerate(blocks):
        size += len(block.encode()) + 2
        if size > _SUMMARY_BYTES - 100:
            blocks[count:] = ["The rest is in the log."]
            break
    return "\n\n".join(blocks) + "\n"


def _literal(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#!]", r"\\\g<0>", one_line(words))


def _fenced(words: str) -> str:
    words = shorten(words, _DETAIL_CHARACTERS)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", words))])
    return f"{fence}text\n{words}\n{fence}"
