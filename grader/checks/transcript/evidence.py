"""Turning a referee's findings into diffs, and checking exact formats."""

from collections.abc import Iterable, Sequence

from grader import diff
from grader.checks.transcript.config import Game
from grader.checks.transcript.playing import Match
from grader.model import DiffLine
from grader.plugin import Finding

_LINES_BEFORE = 3


def _marked(finding: Finding, texts: Sequence[str], game: Game) -> list[DiffLine]:
    expected = game.write(finding.expected).strip("\n") if finding.expected else None
    present = finding.change == "wrong" and 0 < finding.line <= len(texts)
    return diff.changed(finding.line, expected, texts[finding.line - 1] if present else None)


def excerpt(finding: Finding, texts: Sequence[str], game: Game) -> tuple[DiffLine, ...]:
    end = max(min(finding.line - 1, len(texts)), 0)
    before = [diff.context(i + 1, texts[i]) for i in range(max(0, end - _LINES_BEFORE), end)]
    while before and not before[0].text.strip():
        del before[0]
    return (*before, *_marked(finding, texts, game))


def whole(findings: Iterable[Finding], texts: Sequence[str], game: Game) -> tuple[DiffLine, ...]:
    """All of the output, with every finding marked in place."""
    at: dict[int, dict[str, Finding]] = {}
    for finding in findings:
        at.setdefault(min(finding.line, len(texts) + 1), {}).setdefault(finding.change, finding)
    rows: list[DiffLine] = []
    for number in range(1, len(texts) + 2):
        here = at.get(number, {})
        if "missing" in here:
            rows += _marked(here["missing"], texts, game)
        if "wrong" in here:
            rows += _marked(here["wrong"], texts, game)
        elif number <= len(texts):
            rows.append(diff.context(number, texts[number - 1]))
    return tuple(rows)


def first_inexact(match: Match) -> tuple[str, tuple[DiffLine, ...]] | None:
    """The shortest case whose output is not just its own events, each in its exact format."""
    for played in sorted(match.played.values(), key=lambda played: len(played.record.stdout)):
        # A prompt's words are free.
        texts = [text for n, text in enumerate(played.texts, 1) if n not in played.typed_on]
        events = [event for line in match.reader.read(texts) for event in line.events]
        expected = "\n".join(map(match.game.write, events)).rstrip("\n").split("\n")
        if played.trouble is None and expected != "\n".join(texts).rstrip("\n").split("\n"):
            return played.case.name, diff.excerpt(diff.compare(expected, texts))
    return None
