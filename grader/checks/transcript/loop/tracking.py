"""Keeping the loop's place in a sheet, past lines that are missing and to the end of the output."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from grader.checks.transcript.config import FORMAT, fields_of
from grader.checks.transcript.loop.cursor import Cursor, Found
from grader.checks.transcript.loop.faults import Asked, Fault, Mistake, Passed, Walk
from grader.checks.transcript.loop.lexicon import Lexicon
from grader.checks.transcript.loop.rehearsal import Blank
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Close, Sheet
from grader.plugin import Event

# Past this many times the longest rehearsed game, a run has nothing new to show.
_LENGTHS_JUDGED = 2
_FEWEST_CALLS_JUDGED = 500


class Stop(BaseException):
    """Ends the loop, and gets past any `except Exception` in it."""


class Tracker:
    def __init__(
        self, book: Rulebook, sheet: Sheet, lexicon: Lexicon, mistakes: frozenset[Mistake]
    ) -> None:
        self._book, self._game, self._sheet = book, book.game, sheet
        self._lexicon, self._mistakes = lexicon, mistakes
        self._cursor = Cursor(book, sheet, lexicon)
        self.walk = Walk(votes=self._cursor.votes)
        self.args = sheet.args
        self._calls_left = max(_LENGTHS_JUDGED * book.longest, _FEWEST_CALLS_JUDGED)
        self._rule, self._why = book.ending_rule, ""
        # The rule and reason of the last decision, which is what a needless question goes against.
        self._decision = self._rule, self._why
        self._player, self._place, self._questions = "", 0, 0
        self._unreadable: list[Blank] = []
        # How many faults there were when the output ran dry.
        self._dry: int | None = None
        # A decision that was taken on trust, as its line is never printed, and the faults by then.
        self._assumed: tuple[Fault, int] | None = None

    def _begin(self, rule: str, why: str) -> None:
        self._rule, self._why = rule, why
        self._calls_left -= 1
        # A game that has gone wrong may never end, and what follows shows little more.
        if self.walk.faults and self.walk.faults[-1].rule != FORMAT:
            self._calls_left -= 1
        if self._calls_left < 0:
            self._stop_unfinished()

    def _take(self, found: Found) -> None:
        self._pass_to(found.position)
        self._cursor.take(found)

    def _pass_to(self, end: int) -> None:
        cursor = self._cursor
        for number, _, _, wait in cursor.entries[cursor.position : end]:
            if wait:
                self.walk.passed.append(Passed(wait, number, *self._decision, self._calls_left))

    def _leave_block(self) -> None:
        cursor = self._cursor
        self._pass_to(len(cursor.entries))
        if self._game.allows_strays or not cursor.block.drawn:
            return
        for position, (number, text, event, _) in enumerate(cursor.entries):
            if event and text and text.bare and position not in cursor.taken:
                message = "This line does not belong here: it is repeated, or out of order."
                self.walk.faults.append(Fault(FORMAT, "stray-line", number, message, event.name))

    def _miss(self, asked: Asked, why: str, fields: Mapping[str, Any]) -> None:
        _, rule, line, _ = asked
        expected, rival = Event(line, fields), self._rival(line)
        if rival is not None:
            number = self._cursor.entries[rival].number
            self._cursor.taken.add(rival)
            message = f"{why} Your program printed another line."
            fault = Fault(rule, "wrong-line", number, message, line, expected, asked=asked)
        else:
            self._has_run_dry()
            message = f"The line {self._quoted(line, fields)} is missing."
            number = self._next_number()
            fault = Fault(FORMAT, "missing-line", number, message, line, expected, "missing")
        self.walk.faults.append(fault)

    def _rival(self, line: str) -> int | None:
        """The position of the next line, if it is one that stands where this one would."""
        cursor = self._cursor
        for position in range(cursor.position, len(cursor.entries)):
            _, text, event, _ = cursor.entries[position]
            if event and text and text.bare:
                return position if (line, event.name) in self._book.rivals else None
        return None

    def _fault_wording(
        self, number: int, line: str, fields: Mapping[str, Any], printed: bool
    ) -> None:
        expected = self._sketch(line, fields)
        if printed:
            message = "This line must use the words of the sample."
            fault = Fault(FORMAT, "other-words", number, message, line, expected)
        else:
            message = f"The line {self._quoted(line, fields)} is missing."
            fault = Fault(FORMAT, "missing-line", number, message, line, expected, "missing")
        self.walk.faults.append(fault)

    def _has_run_dry(self) -> bool:
        """Whether nothing more of the game was printed. Unless the program exited, that ends it."""
        cursor = self._cursor
        if cursor.following or any(map(cursor.lines_of, cursor.ahead())):
            return False
        if self._sheet.close is not Close.EXITED:
            self._run_out()
        if self._dry is None:
            self._dry = len(self.walk.faults)
        return True

    def _run_out(self) -> NoReturn:
        sheet, faults = self._sheet, self.walk.faults
        self._pass_to(len(self._cursor.entries))
        number = len(sheet.texts) + 1
        if sheet.close is Close.OPEN:
            self._stop_unfinished()
        if sheet.close is Close.TROUBLE:
            message = f"{sheet.trouble} {self._why}".strip()
            faults.append(Fault(self._rule, "trouble", number, message, change="missing"))
        else:
            # The lines that it then lacks are part of the same mistake.
            del faults[len(faults) if self._dry is None else self._dry :]
            message = "Your program ended here, but the game is not over."
            rule = self._book.ending_rule
            faults.append(Fault(rule, "ends-early", number, message, change="missing"))
        raise Stop

    def _stop_unfinished(self) -> NoReturn:
        sheet, self.walk.ran_out = self._sheet, self._calls_left >= 0
        if sheet.trouble and all(fault.rule == FORMAT for fault in self.walk.faults):
            message = f"{sheet.trouble} The game had not ended."
            self.walk.faults.append(Fault(self._book.ending_rule, "trouble", 0, message))
        raise Stop

    def _lose_track(self, fault: Fault) -> NoReturn:
        """A decision that was taken on trust has turned out wrong, if there is one."""
        if self._assumed:
            fault, count = self._assumed
            del self.walk.faults[count:]
        self.walk.faults.append(fault)
        self.walk.plays_on = None
        raise Stop

    def _next_number(self) -> int:
        cursor = self._cursor
        last = (
            cursor.entries[cursor.position - 1].number if cursor.position else cursor.block.number
        )
        told = (entry.number for entry in cursor.ahead() if cursor.lines_of(entry))
        return next(told, last + 1)

    def _sketch(self, line: str, fields: Mapping[str, Any]) -> Event:
        names: Sequence[str] = fields_of(self._game.lines[line])
        return Event(line, {name: fields.get(name, "…") for name in names})

    def _quoted(self, line: str, fields: Mapping[str, Any]) -> str:
        return f'"{self._game.write(self._sketch(line, fields)).strip()}"'
