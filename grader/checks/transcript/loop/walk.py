"""Following the author's loop through one sheet, and noting what the program did otherwise."""

import functools
from collections.abc import Mapping
from typing import Any

from grader.checks.transcript.config import FORMAT, fields_of
from grader.checks.transcript.loop.faults import Fault, Mistake, Walk
from grader.checks.transcript.loop.lexicon import Lexicon
from grader.checks.transcript.loop.rehearsal import Blank, as_answer, as_returned, describe, play
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Close, Sheet
from grader.checks.transcript.loop.tracking import Stop, Tracker
from grader.errors import InputError
from grader.plugin import Drawn, Event
from grader.text import listed


def walk(
    book: Rulebook, sheet: Sheet, lexicon: Lexicon, mistakes: frozenset[Mistake] = frozenset()
) -> Walk:
    """A class prints the same games over and over, and each is judged once."""
    return _walk(book, sheet, lexicon, mistakes)


@functools.lru_cache(maxsize=2048)
def _walk(book: Rulebook, sheet: Sheet, lexicon: Lexicon, mistakes: frozenset[Mistake]) -> Walk:
    table = _Follower(book, sheet, lexicon, mistakes)
    try:
        play(book.game, table)
        table.finish()
    except Stop:
        pass
    except Exception as error:
        # A loop need not cope with what no right program shows.
        faces = book.game.faces
        strange = any(value not in faces for drawn in table.walk.draws for value in drawn.values)
        table.walk.error = "" if strange else describe(error, book.game)
        if table.walk.error and not (mistakes or table.walk.faults):
            raise InputError(table.walk.error) from None
    return table.walk


class _Follower(Tracker):
    """The `Table` that reads a student's game."""

    def mistake(self, rule: str, title: str, /) -> bool:
        return (rule, title) in self._mistakes

    def waits_for(self, what: str, happened: bool, /) -> None:
        if happened:
            self.walk.happened.add(what)

    def drawn(self, line: str, /, **known: Any) -> Mapping[str, Any]:
        self._begin(self._rule, self._why)
        cursor, block = self._cursor, self._cursor.following
        if block is None or block.drawn is None:
            self._run_out()
        fields = block.drawn.fields
        skipped = cursor.block.drawn and cursor.turn_ends()
        if skipped or block.drawn.name != line or not _agrees(known, fields):
            message = f"A line like {self._quoted(line, known)} is missing, or is out of order."
            number = cursor.ahead()[0].number if skipped else block.number
            self._lose_track(Fault(FORMAT, "missing-line", number, message, line, change="missing"))
        self._leave_block()
        cursor.enter_next_block()
        self._assumed, self._unreadable = None, []
        if block.wording != "sample":
            self._fault_wording(
                block.number, line, {**known, **fields}, block.wording == "reworded"
            )
        if block.wording != "unprinted":
            player = " ".join(value for value in known.values() if isinstance(value, str))
            values = tuple([fields[name] for name in self._game.shown_by[line]])
            self.walk.draws.append(Drawn(values, block.number, player or self._player, self._place))
        self._place += 1
        if block.wording == "sample":
            return fields
        blanks = {name: Blank() for name in fields_of(self._game.lines[line]) if name not in fields}
        self._unreadable = list(blanks.values())
        return {**blanks, **known, **fields}

    def holds(self, rule: str, truth: bool, why: str, /) -> None:
        self._begin(rule, why)
        block, asked = self._cursor.block, ("holds", rule, "", None)
        if not truth:
            line = block.drawn.name if block.drawn else ""
            self.walk.faults.append(
                Fault(rule, "wrong-value", block.number, why, line, asked=asked)
            )
        elif not any(blank.compared for blank in self._unreadable):
            self.walk.held.append(asked)

    def shows(self, rule: str, line: str, why: str, /, **fields: Any) -> Any:
        self._begin(rule, why)
        cursor, names = self._cursor, fields_of(self._game.lines[line])
        values = tuple([fields[name] for name in names])
        asked, found = ("shows", rule, line, values), cursor.find(line, values)
        if found is None:
            self._miss(asked, why, fields)
        else:
            if found.way.reworded:
                self._fault_wording(found.number, line, fields, True)
            elif found.position < cursor.position - 1 or (
                found.bare and found.position < cursor.position
            ):
                message = "This line is out of order."
                self.walk.faults.append(Fault(FORMAT, "stray-line", found.number, message, line))
            self._take(found)
            if found.values == values:
                self.walk.held.append(asked)
            else:
                wrong = [
                    str(new) for new, old in zip(found.values, values, strict=True) if new != old
                ]
                message = f"{why} Your program printed {listed(wrong)}."
                expected = Event(line, fields)
                self.walk.faults.append(
                    Fault(rule, "wrong-value", found.number, message, line, expected, asked=asked)
                )
                fields = dict(zip(names, found.values, strict=True))
        self._place = 0
        if len(names) == 1 and "number" not in self._game.fields.get(names[0], ("number",)):
            self._player = fields[names[0]]
        return as_returned(fields)

    def next_is(self, rule: str, line: str, right: bool, why: str, /, **fields: Any) -> bool:
        self._begin(rule, why)
        self._decision, right = (rule, why), bool(right)
        asked = "next_is", rule, line, right
        look = self._draw_is_next if line in self._game.shown_by else self._line_is_next
        did, number = look(line, right, fields)
        if did == right:
            self.walk.held.append(asked)
            return right
        if right:
            message = f"{why} So {self._quoted(line, fields)} should come next, but it does not."
            expected = self._sketch(line, fields)
            fault = Fault(rule, "stops", number, message, line, expected, "missing", asked)
        else:
            fault = Fault(rule, "goes-on", number, f"{why} So this line should not come.", line)
        if did is None:
            self._assumed = (fault, len(self.walk.faults)) if right else self._assumed
            return right
        self.walk.faults.append(fault._replace(asked=asked))
        if right and line in self._book.last_lines:
            # The game is over, and no rule says what a program that plays on should do.
            raise Stop
        return did

    def _draw_is_next(
        self, line: str, right: bool, fields: Mapping[str, Any]
    ) -> tuple[bool | None, int]:
        """What the program did, or None if that cannot be told, and the line that shows it."""
        cursor, block = self._cursor, self._cursor.following
        if block is None or block.drawn is None:
            return None if self._has_run_dry() else False, self._next_number()
        wanted = block.drawn.name == line and _agrees(fields, block.drawn.fields)
        if wanted and cursor.draw_is_next(right):
            return True, block.number
        return False, self._next_number()

    def _line_is_next(
        self, line: str, right: bool, fields: Mapping[str, Any]
    ) -> tuple[bool | None, int]:
        cursor = self._cursor
        found = cursor.find(line)
        # A line that ends the game, with more play after it, may be only talk of how it could end.
        mid_game = cursor.following is not None and not any(e.wait for e in cursor.ahead())
        if not right and (cursor.following or line not in self._book.last_lines):
            cursor.vote_against(line)
            if found and not found.bare and mid_game and line in self._book.last_lines:
                found = None
        if found and found.position >= cursor.position - 1:
            names = fields_of(self._game.lines[line])
            if _agrees(fields, dict(zip(names, found.values, strict=True))):
                return True, found.number
        unknowable = self._lexicon.trusting or line in self._lexicon.absent
        if right and unknowable and not found and self._rival(line) is None:
            return None, self._next_number()
        if right and self._sheet.close is not Close.EXITED:
            self._has_run_dry()
        return False, self._next_number()

    def asks(self, rule: str, why: str, /, *answers: Any) -> Any:
        self._begin(rule, why)
        self._decision = rule, why
        cursor, scripted = self._cursor, self._sheet.scripted[self._questions :]
        position = cursor.question(answers)
        wait = None if position is None else cursor.entries[position].wait
        if position is None or wait is None:
            if self._has_run_dry():
                self._run_out()
            message = f"{why} Your program did not wait for an answer here."
            self.walk.faults.append(
                Fault(rule, "does-not-ask", self._next_number(), message, change="missing")
            )
            return answers[0]
        self._pass_to(position)
        cursor.position = cursor.floor = position + 1
        self.walk.answered.append(wait)
        self._questions += 1
        wanted = scripted[:1] or tuple(map(str, answers))
        if wait.typed is None or wait.typed not in wanted:
            self.walk.retype = wait, scripted or (wanted[wait.place % len(wanted)],)
            raise Stop
        self.walk.held.append(("asks", rule, "", None))
        return as_answer(wait.typed, answers)

    def finish(self) -> None:
        cursor = self._cursor
        self.walk.afterwards = [entry.wait for entry in cursor.ahead() if entry.wait]
        if cursor.following:
            message = f"{self._why} The game is over there, but your program played on."
            rule = self._assumed[0].rule if self._assumed else self._rule
            self.walk.plays_on = Fault(rule, "plays-on", cursor.following.number, message)
            if not self.walk.afterwards:
                self._lose_track(self.walk.plays_on)
        elif not self.walk.afterwards:
            self._leave_block()


def _agrees(wanted: Mapping[str, Any], shown: Mapping[str, Any]) -> bool:
    """A field that a reworded line does not show is no objection."""
    return not wanted or all(shown.get(name, value) == value for name, value in wanted.items())
