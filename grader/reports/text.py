"""A result as a student reads it in a terminal or a text file."""

import re
import shlex
import textwrap
from collections.abc import Sequence

from grader.model import CheckResult, DiffLine, Result, Status
from grader.text import inert_log, listed, one_line, points, visible

_WIDTH = 84
_INDENT = "    "
_MARKS = {
    Status.PASSED: "✓",
    Status.FAILED: "✗",
    Status.SKIPPED: "–",
    Status.ERROR: "!",
    Status.UNMARKED: "?",
}
_COLOURS = {"✓": 32, "✗": 31, "–": 33, "!": 35, "-": 32, "+": 31, "bold": 1, "dim": 2}
DIFF_KEY = "In a diff, - is what was expected and + is what your program printed."


def _paint(text: str, style: str, color: bool) -> str:
    return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if color and style in _COLOURS else text


def render(result: Result, *, color: bool = False, replay: str | None = None) -> str:
    """`replay` is the start of the command that shows a case again, less the case's name."""
    graded = f": graded {listed(map(one_line, result.files))}" if result.files else ""
    lines = [_paint(f"{one_line(result.assignment)}{graded}", "bold", color), ""]
    # What explains a lost check is not repeated as something that cost nothing.
    said = "\n".join(check.message for check in result.checks)
    judged = bool(result.checks) and (bool(result.files) or result.raw_score is not None)
    if judged:
        lines += _checks(result.checks, color, replay)
    notes = [note for note in result.notes if not (judged and note in said)]
    if notes:
        lines.append("Notes (these cost nothing):" if result.complete else "Not graded:")
        lines += [line for note in notes for line in _wrap(note, "  • ", _INDENT)]
        lines.append("")
    for change in result.adjustments:
        amount = f" ({change.points:+g})" if change.points else ""
        lines += _wrap(f"{change.kind.capitalize()}{amount}: {change.reason}", "", _INDENT)
    if any(row.mark != " " for check in result.checks for row in check.diff):
        lines.append(_paint(DIFF_KEY, "dim", color))
    lines.append(_paint(score_line(result), "bold", color))
    return inert_log("\n".join(lines) + "\n")


def unmarked_points(result: Result) -> float:
    """The part of `max_score` that is neither won nor lost yet."""
    if result.is_overridden:
        return 0
    return round(sum(c.max_score for c in result.checks if c.status is Status.UNMARKED), 2)


def earned(check: CheckResult) -> str:
    score = "?" if check.status is Status.UNMARKED else points(check.score)
    return f"{score}/{points(check.max_score)}"


def was_lost(check: CheckResult) -> bool:
    return check.status not in (Status.PASSED, Status.UNMARKED)


def score_line(result: Result) -> str:
    if result.score is None and result.is_overridden:
        return "Your score was set by hand, and has not been released yet."
    if result.score is None:
        return "No score: " + (
            "the grader failed." if result.grader_failed else "nothing was graded."
        )
    waiting = unmarked_points(result)
    line = f"Score: {points(result.score)}/{points(result.max_score - waiting)}"
    if result.hidden_points:
        line += f" on the visible checks. Points still hidden: {points(result.hidden_points)}."
    elif waiting:
        line += " so far."
    if waiting:
        line += f" Points still to be marked by hand: {points(waiting)}."
    return line


def _checks(checks: Sequence[CheckResult], color: bool, replay: str | None) -> list[str]:
    lines: list[str] = []
    for check, following in zip(checks, [*checks[1:], None], strict=True):
        mark, score = _MARKS[check.status], earned(check)
        title = one_line(check.title)
        if check.hidden and "(hidden" not in title:
            title += " (hidden)"
        lines.append(f"{_paint(mark, mark, color)} {title.ljust(_WIDTH - len(score) - 3)} {score}")
        # A run of checks that fell to one cause is explained once, after the last.
        repeated = following and (following.message, following.hint) == (check.message, check.hint)
        if (check.message or was_lost(check)) and not repeated:
            lines += [
                *(_INDENT + line if line else "" for line in _details(check, color, replay)),
                "",
            ]
    return [*lines, ""] if lines[-1] else lines


def details(check: CheckResult, replay: str | None = None) -> str:
    """All that is said about a check, for reports of any format."""
    return "\n".join(_details(check, False, replay))


def _details(check: CheckResult, color: bool, replay: str | None) -> list[str]:
    lines = _wrap(check.message, "", "")
    told = set(re.findall(r"(?:line |\w:)(\d+)", check.message))
    places = [place for place in check.locations if str(place.line) not in told][:5]
    if places:
        lines += _wrap(f"See {listed(f'{one_line(p.file)}:{p.line}' for p in places)}.", "", "")
    if check.diff:
        lines += ["", *diff_lines(check.diff, color)]
    if check.hint:
        lines += ["", *_wrap(f"Hint: {check.hint}", "", "")]
    if check.case and replay:
        lines += ["", f"See the whole run:  {one_line(replay_command(replay, check))}"]
    return lines


def replay_command(start: str, check: CheckResult) -> str:
    flag = " --show-hidden" if check.hidden else ""
    case = check.case or ""
    if case.startswith("-"):
        return f"{start}{flag} -- {shlex.quote(case)}"
    return f"{start} {shlex.quote(case)}{flag}"


def diff_lines(rows: Sequence[DiffLine], color: bool = False) -> list[str]:
    width = max((len(str(row.number)) for row in rows), default=0)
    return [
        _paint(f"{row.mark} {row.number:>{width}}  {one_line(row.text)}".rstrip(), row.mark, color)
        for row in rows
    ]


def _wrap(text: str, first: str, later: str) -> list[str]:
    """Indented lines are quoted code or input, and are left as they are."""
    wrapper = textwrap.TextWrapper(96, first, later, break_long_words=False, break_on_hyphens=False)
    lines: list[str] = []
    for paragraph in visible(text).split("\n"):
        lines += [later + paragraph] if paragraph.startswith(" ") else wrapper.wrap(paragraph)
        wrapper.initial_indent = later
    return lines
