"""Trying an author's loop or referee on damaged output, as the solution shows it no fault."""

import random
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from grader.checks.transcript.config import Game, fields_of
from grader.checks.transcript.loop.match import LoopMatch, sheet_in
from grader.checks.transcript.loop.rehearsal import describe
from grader.checks.transcript.loop.sheets import Close, Wait, text_of
from grader.checks.transcript.loop.walk import walk
from grader.checks.transcript.playing import Match, Played
from grader.checks.transcript.refereed import RefereedMatch
from grader.errors import InputError
from grader.plugin import Event, Finding
from grader.running.failures import Trouble
from grader.text import did_you_mean

_DRILLS = 120
_CRASH = Trouble("crash", "Crashes", "crashed.")


def faults_of_author(match: Match) -> list[str]:
    chance = random.Random(0)
    sample = [played for played in match.played.values() if played.texts]
    runs = chance.choices(sample, k=_DRILLS) if sample else []
    if isinstance(match, LoopMatch):
        return list(dict.fromkeys(_drill_loop(match, runs, chance)))
    assert isinstance(match, RefereedMatch)
    return list(dict.fromkeys(_drill_referee(match, runs, chance)))


def _damaged(texts: Sequence[str], chance: random.Random) -> tuple[list[str], bool]:
    """The same number of lines or fewer, and whether they end in a crash."""
    lines, at = list(texts), chance.randrange(len(texts))
    damage = chance.choice(["number", "number", "dropped", "copied", "ended", "crashed"])
    if damage == "number":
        lines[at] = re.sub(r"\d+(?=\D*$)", lambda found: str(int(found[0]) + 1), lines[at])
    elif damage in ("dropped", "copied"):
        lines[at] = chance.choice(texts) if damage == "copied" else ""
    else:
        del lines[at:]
    return lines, damage == "crashed"


def _drill_loop(match: LoopMatch, runs: Sequence[Played], chance: random.Random) -> Iterator[str]:
    book, lexicon = match.book, match.umpire.lexicon
    for rule, title in book.mistakes:
        if rule not in book.rules():
            advice = did_you_mean(rule, book.rules())
            yield f"the mistake '{title}' is put under '{rule}', which is never judged.{advice}"
    for played in runs:
        sheet, (texts, crashed) = sheet_in(played), _damaged(played.texts, chance)
        lines = match.reader.read(texts)
        items = tuple(
            (number, item if isinstance(item, Wait) else text_of(book, lines[number - 1]))
            for number, item in sheet.items
            if number <= len(lines)
        )
        damaged = replace(sheet, items=items, close=Close.TROUBLE if crashed else sheet.close)
        mistakes = frozenset(chance.sample(book.mistakes, min(1, len(book.mistakes))))
        try:
            errors = [
                walk(book, damaged, lexicon).error,
                walk(book, sheet, lexicon, mistakes).error,
            ]
        except InputError as error:
            errors = [str(error)]
        yield from (f"{error} (when a program goes wrong)" for error in errors if error)


def _drill_referee(
    match: RefereedMatch, runs: Sequence[Played], chance: random.Random
) -> Iterator[str]:
    game = match.game
    known = list(match.referee.checks())
    yield from _misuses(match.findings(), match.played, known, game)
    for played in runs:
        texts, crashed = _damaged(played.texts, chance)
        run = match.read(replace(played, texts=texts, trouble=_CRASH if crashed else None))
        referee = game.new_referee()
        try:
            referee.draws(run)
            referee.watch([run])
            referee.unseen()
            yield from _misuses(referee.findings(), [run.case], known, game)
        except Exception as error:
            yield f"{describe(error, game)} (when a program goes wrong)"


def _misuses(
    findings: Iterable[object], cases: Collection[str], known: Sequence[str], game: Game
) -> Iterator[str]:
    for finding in findings:
        if not isinstance(finding, Finding):
            yield f"the referee's findings() gives a {type(finding).__name__}, not a Finding."
        elif fault := _misuse(finding, cases, known, game):
            yield f"the referee gives a Finding for '{finding.check}' {fault}"


def _misuse(finding: Finding, cases: Collection[str], known: Sequence[str], game: Game) -> str:
    if finding.check not in known:
        return f"that is not one of its checks().{did_you_mean(str(finding.check), known)}"
    if finding.held is not None and not isinstance(finding.held, bool):
        return f"whose 'held' is a {type(finding.held).__name__}. It must be True, False or None."
    if finding.blocked_by not in (None, *known):
        return f"that is blocked by '{finding.blocked_by}', which is not one of its checks()."
    if finding.held is not False:
        return ""
    if finding.case not in cases:
        return "with no case, so a student would not be shown where. Pass it run.case."
    if not isinstance(finding.line, int) or finding.line < 0:
        return "whose 'line' is not the number of a line, from 1."
    if not isinstance(finding.message, str) or not finding.message.strip():
        return "with no message, so a student would not be told why."
    if finding.change not in ("wrong", "missing"):
        return "whose 'change' is not 'wrong' or 'missing'."
    expected: object = finding.expected
    if expected is None:
        return ""
    if not isinstance(expected, Event) or expected.name not in game.lines:
        return "whose 'expected' is not an Event with the name of one of the spec's lines."
    absent = [name for name in fields_of(game.lines[expected.name]) if name not in expected.fields]
    return f"whose 'expected' lacks the field '{absent[0]}'." if absent else ""
