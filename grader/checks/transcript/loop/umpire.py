"""The findings on one program, from all of its sheets."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.checks.transcript.config import DICE, FORMAT, Case, fields_of
from grader.checks.transcript.loop.blame import find_blame
from grader.checks.transcript.loop.faults import Fault, Mistake, Walk
from grader.checks.transcript.loop.keyboard import Prompts
from grader.checks.transcript.loop.learning import learn
from grader.checks.transcript.loop.lexicon import Lexicon, blocks_of
from grader.checks.transcript.loop.rehearsal import Call
from grader.checks.transcript.loop.rulebook import Rulebook, situations_of
from grader.checks.transcript.loop.sheets import Sheet
from grader.checks.transcript.loop.walk import walk
from grader.plugin import Event, Fairness, Finding
from grader.text import listed

TITLES = {
    "wrong-value": "The line {line} has a wrong value",
    "wrong-line": "Another line stands where {line} should",
    "stops": "The line {line} does not come when it should",
    "goes-on": "The line {line} comes when it should not",
    "does-not-ask": "The program does not ask when it should",
    "asks": "The program asks when it should not",
    "plays-on": "Play goes on after the game is over",
    "ends-early": "The program ends before the game is over",
    "missing-line": "The line {line} is missing",
    "other-words": "The line {line} is in other words",
    "stray-line": "The line {line} is repeated or out of order",
}
# With a fault in hand, something that has not come up in this many games is taken to be blocked.
_GAMES_WITHOUT_NEWS = 20
_SHEETS_TO_LEARN_FROM = 30
_MOST_LESSONS = 12
# A die or a player may each be given an engine of its own.
_SPARE_SEEDINGS = 2


class Watched(NamedTuple):
    case: Case
    sheet: Sheet
    seedings: int


class Umpire:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._game = book, book.game
        self.lexicon = Lexicon()
        self._studied: list[Sheet] = []
        self._shapes: set[str] = set()
        self._lessons = 0
        self._watched: dict[str, Watched] = {}
        self._games_without_news = 0
        self._recount()

    def study(self, sheets: Sequence[Sheet]) -> None:
        """Learn the program's words afresh if these sheets have new ones, or twice as much play."""
        new = [s for s in sheets if any(text.shape not in self._shapes for text in s.distinct)]
        size = sum(len(sheet.items) for sheet in sheets[:_SHEETS_TO_LEARN_FROM])
        grown = size > 2 * sum(len(sheet.items) for sheet in self._studied)
        if not (new or grown) or self._lessons >= _MOST_LESSONS:
            return
        self._lessons += 1
        self._shapes.update(text.shape for sheet in sheets for text in sheet.distinct)
        kept = sorted(self._studied, key=lambda sheet: -len(sheet.distinct))
        chosen = list(dict.fromkeys([*new, *(sheets if grown else ()), *kept]))
        self._studied = sorted(chosen[:_SHEETS_TO_LEARN_FROM], key=lambda s: len(s.distinct))
        lexicon = learn(self._book, self._studied)
        if lexicon != self.lexicon:
            self.lexicon = lexicon
            self._recount()

    def follow(self, sheet: Sheet) -> Walk:
        return walk(self._book, sheet, self.lexicon)

    def prompts(self, sheets: Sequence[Sheet] = ()) -> Prompts:
        return Prompts(self._book, [*self._walks.values(), *map(self.follow, sheets)])

    def drawn(self, sheet: Sheet) -> list[Event]:
        """The lines with random values, whether or not the loop could follow the game that far."""
        blocks = blocks_of(self._book, sheet, self.lexicon.dealing)
        return [block.drawn for block in blocks if block.drawn]

    def watch(self, runs: Sequence[Watched]) -> None:
        known = len(self._seen) + len(self._happened)
        for run in runs:
            self._watched[run.case.name] = run
            self._count(run)
        news = len(self._seen) + len(self._happened) > known
        self._games_without_news = 0 if news else self._games_without_news + len(runs)

    def _recount(self) -> None:
        self._walks: dict[str, Walk] = {}
        self._fairness = Fairness(DICE, self._game.faces, self._game.together)
        self._seen: set[Call] = set()
        self._happened: set[str] = set()
        for run in self._watched.values():
            self._count(run)

    def _count(self, run: Watched) -> None:
        own = self._walks[run.case.name] = self.follow(run.sheet)
        self._fairness.watch(run.case.name, own.draws, not run.case.draws)
        self._seen.update(_evidence(own))
        self._happened |= own.happened

    def _unfair(self) -> list[Finding]:
        dealing = self.lexicon.dealing
        return self._fairness.broken([dealing.unprinted] if dealing.signs else [])

    def unseen(self) -> list[str]:
        if not any(own.draws for own in self._walks.values()):
            return []
        unfair = self._unfair()
        wanted = [] if unfair else self._fairness.unseen()
        broken = unfair or any(own.faults for own in self._walks.values())
        if broken and self._games_without_news >= _GAMES_WITHOUT_NEWS:
            return wanted
        met = self._seen.union(*map(_attempted, self._walks.values()))
        wanted += [self._describe(call) for call in self._book.situations if call not in met]
        return wanted + [what for what in self._book.awaited if what not in self._happened]

    def _describe(self, call: Call) -> str:
        if call.method == "next_is":
            where = "comes" if call.outcome else "does not come"
            return f"a point where, by '{call.rule}', {self._quoted(call.line)} {where} next"
        if call.line and isinstance(call.outcome, tuple):
            return f"{self._quoted(call.line)} with {listed(call.outcome)}"
        return f"{'a question' if call.method == 'asks' else 'a line'} that '{call.rule}' governs"

    def _quoted(self, line: str) -> str:
        blank = dict.fromkeys(fields_of(self._game.lines[line]), "…")
        return f'"{self._game.write(Event(line, blank)).strip()}"'

    def findings(self) -> tuple[list[Finding], list[str]]:
        """The findings, and the guesses behind them that a person should look at."""
        if not any(self.drawn(run.sheet) for run in self._watched.values()):
            return list(self._unreadable()), []
        prompts = self.prompts()

        def replay(case: str, mistakes: frozenset[Mistake]) -> tuple[list[Fault], int]:
            own = walk(self._book, self._watched[case].sheet, self.lexicon, mistakes)
            return _faults_of(own, prompts), len(own.held)

        blame = find_blame(self._book, list(self._watched), replay)
        found = [*self._unfair(), *self._reseeding()]
        for (rule, title), (case, fault) in blame.examples.items():
            message = f"{fault.message}\nThe cause: {title}."
            slug = re.sub(r"\W+", "-", title.lower()).strip("-")
            shown = fault.number, message, slug, title, fault.expected, fault.change
            found.append(Finding(rule, False, case, *shown, is_cause=True))
        seen: set[Call] = set()
        for case, faults in blame.faults.items():
            own = walk(self._book, self._watched[case].sheet, self.lexicon, blame.mistakes)
            seen.update(_evidence(own), (c for c in _attempted(own) if c.rule in blame.excused))
            found += [self._finding(case, f) for f in faults if f.rule not in blame.excused]
        broken = list(dict.fromkeys(finding.check for finding in found))
        doubts = [
            f"'{rule}' was not charged: it goes wrong only where '{cause}' has wrong numbers."
            for rule, cause in blame.excused.items()
        ]
        if any(f.mistake and f.mistake.startswith("other-words") for f in found) and broken[1:]:
            doubts.append("Lines in other words than the sample's were read by guesswork.")
        return [*found, *self._unbroken(seen, broken)], doubts

    def _finding(self, case: str, fault: Fault) -> Finding:
        mistake = title = None
        message = fault.message
        if fault.kind in TITLES:
            mistake = f"{fault.kind}-{fault.line}".rstrip("-")
            title = TITLES[fault.kind].format(line=fault.line and self._quoted(fault.line))
        if fault.kind == "missing-line" and fault.line in self.lexicon.absent:
            message += f" No line like {self._quoted(fault.line)} was ever recognised."
        shown = fault.number, message, mistake, title, fault.expected, fault.change
        return Finding(fault.rule, False, case, *shown)

    def _reseeding(self) -> Iterator[Finding]:
        run = max(self._watched.values(), key=lambda run: run.seedings)
        if run.seedings > self._game.together + _SPARE_SEEDINGS:
            message = (
                f"Your program started its random numbers afresh {run.seedings} times in one game. "
                "On your machine that makes the same values come again and again. Seed once, at "
                "the start, and use that one generator throughout."
            )
            title = "The random numbers are seeded again and again"
            yield Finding(
                self._game.seeding_rule, False, run.case.name, 0, message, "reseeds", title
            )

    def _unbroken(self, seen: set[Call], broken: Sequence[str]) -> Iterator[Finding]:
        built_in = FORMAT, DICE, self._game.seeding_rule
        for rule in (rule for rule in self._book.rules() if rule not in broken):
            needed = [call for call in self._book.essential if call.rule == rule]
            lacking = [call for call in needed if call not in seen]
            if rule == FORMAT:
                lacking = self._never_printed(seen)
            if not lacking and (rule in built_in or any(call.rule == rule for call in seen)):
                yield Finding(rule, True)
                continue
            own = [call for call in self._book.situations if call.rule == rule]
            what = self._describe((lacking or own or [Call("shows", rule)])[0])
            message = f"To judge this, the grader needs to see {what}, and never did."
            unread = [line for line in self.lexicon.absent if line in (call.line for call in own)]
            blocker = FORMAT if unread and FORMAT in broken else next(iter(broken), None)
            yield Finding(rule, None, message=message, blocked_by=blocker)

    def _never_printed(self, seen: set[Call]) -> list[Call]:
        """Output that was cut short before any line of the loop's own shows nothing of a format."""
        shown = [call for call in self._book.essential if call.method == "shows"]
        return [] if any(call in seen for call in shown) else shown

    def _unreadable(self) -> Iterator[Finding]:
        lines = listed(map(self._quoted, self._game.shown_by), "or")
        message = f"No line like {lines} was ever recognised, so the game could not be followed."
        case = next(iter(self._watched), "")
        title = "No random values are shown"
        yield Finding(
            FORMAT, False, case, 0, f"{message} Print each as the sample does.", "unreadable", title
        )
        for rule in (rule for rule in self._book.rules() if rule != FORMAT):
            yield Finding(rule, None, message=message, blocked_by=FORMAT)


def _evidence(own: Walk) -> Iterator[Call]:
    return (situation for asked in set(own.held) for situation in situations_of(*asked))


def _attempted(own: Walk) -> list[Call]:
    return [situation for f in own.faults if f.asked for situation in situations_of(*f.asked)]


def _faults_of(own: Walk, prompts: Prompts) -> list[Fault]:
    """A walk's faults, with those that depend on what the program's prompts turn out to be."""
    faults = list(own.faults)
    for wait, number, rule, why, _ in own.passed:
        if wait.prompt in prompts.questions:
            message = f"{why} Your program asked for an answer here, but it should not.".strip()
            faults.append(Fault(rule, "asks", number, message))
    if own.plays_on and not prompts.ends_the_game(own.afterwards):
        faults.append(own.plays_on)
    return faults
