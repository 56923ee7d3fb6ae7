"""Playing the author's loop by itself, as a right program would, and checking each of its calls."""

import copy
import random
import traceback
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from grader.checks.transcript.config import Case, Game, fields_of
from grader.errors import InputError
from grader.plugin import Event
from grader.text import did_you_mean, listed

_MOST_CALLS = 20_000


class Call(NamedTuple):
    """One call on the table. `outcome` is what a right program does there."""

    method: str
    rule: str
    line: str = ""
    outcome: Hashable = None


class LoopError(Exception):
    """The loop has used the table wrongly."""


class Blank:
    """A field whose value is not known, and which takes the first that it is compared with."""

    def __init__(self) -> None:
        self.compared: list[Any] = []

    def __eq__(self, other: object) -> bool:
        self.compared.append(other)
        return True

    def __hash__(self) -> int:
        return id(self)

    def __format__(self, specification: str) -> str:
        return format(self.compared[0], specification) if self.compared else "?"


class Rehearsal:
    """A `Table` that makes a game up."""

    def __init__(self, game: Game, case: Case) -> None:
        self._game, self._case = game, case
        self._chance = random.Random(case.seed)
        self._values = self._deal()
        self._promised: tuple[str, Mapping[str, Any], bool] | None = None
        self.args = game.args_of(case)
        self.calls: list[Call] = []
        # The lines printed, and between them the lines typed.
        self.story: list[Event | str] = []
        self.typed: list[str] = []
        self.mistakes: dict[tuple[str, str], None] = {}
        self.awaited: dict[str, bool] = {}

    def _deal(self) -> Iterator[Any]:
        game = self._game
        scripted = [game.faces[draw - game.low] for draw in self._case.draws]
        yield from scripted
        while game.copies:
            deck = [*game.faces] * game.copies
            while scripted:
                deck.remove(scripted.pop())
            yield from self._chance.sample(deck, len(deck))
        while True:
            yield self._chance.choice(game.faces)

    def _note(self, call: Call) -> None:
        self.calls.append(call)
        if len(self.calls) > _MOST_CALLS:
            raise LoopError(f"the game has not ended after {_MOST_CALLS:,} calls on the table.")

    def _check(self, method: str, *texts: Any) -> None:
        if not all(isinstance(text, str) for text in texts):
            raise LoopError(
                f"the arguments of {method} are in the wrong order, or of a wrong type."
            )

    def _fields(self, line: str, given: Mapping[str, Any]) -> tuple[str, ...]:
        lines = self._game.lines
        if line not in lines:
            advice = did_you_mean(line, lines) or f" The lines are {listed(lines)}."
            raise LoopError(f"the spec has no line named '{line}'.{advice}")
        names = fields_of(lines[line])
        for name, value in given.items():
            if name not in names:
                raise LoopError(
                    f"the line '{line}' has no field '{name}'.{did_you_mean(name, names)}"
                )
            choices = self._game.fields.get(name, ("number",))
            is_number = isinstance(value, int | float) and not isinstance(value, bool)
            if ("number" if is_number else value) not in choices:
                raise LoopError(
                    f"'{name}' is given {value!r}, but can hold only: {', '.join(choices)}. "
                    "List its words under 'fields' in the spec."
                )
        return names

    def _print(self, line: str, fields: Mapping[str, Any]) -> None:
        if self._promised:
            promised, known, right = self._promised
            if right != (line == promised and all(fields[name] == known[name] for name in known)):
                said = "comes next, but" if right else "does not come next, but"
                raise LoopError(f"next_is said that '{promised}' {said} the loop prints '{line}'.")
        self._promised = None
        self.story.append(Event(line, fields))

    def drawn(self, line: str, /, **known: Any) -> Mapping[str, Any]:
        names = self._fields(line, known)
        if line not in self._game.shown_by:
            raise LoopError(f"drawn needs a line that 'shown_by' names, and '{line}' is not one.")
        fields: dict[str, Any] = {name: Blank() for name in names} | known
        fields |= {name: next(self._values) for name in self._game.shown_by[line]}
        self._note(Call("drawn", "", line))
        self._print(line, fields)
        return fields

    def holds(self, rule: str, truth: bool, why: str, /) -> None:
        self._check("holds(rule, truth, why)", rule, why)
        if not truth:
            raise LoopError(f"holds is false in a game that is played by the rules: {why}")
        self._note(Call("holds", rule))

    def shows(self, rule: str, line: str, why: str, /, **fields: Any) -> Any:
        self._check("shows(rule, line, why, **fields)", rule, line, why)
        names = self._fields(line, fields)
        if line in self._game.shown_by:
            raise LoopError(f"'{line}' shows a random value, so it needs drawn in place of shows.")
        if missing := [f"'{name}'" for name in names if name not in fields]:
            raise LoopError(f"shows needs a value for {listed(missing)} of the line '{line}'.")
        self._note(Call("shows", rule, line, tuple(fields[name] for name in names)))
        self._print(line, fields)
        return as_returned(fields)

    def next_is(self, rule: str, line: str, right: bool, why: str, /, **fields: Any) -> bool:
        self._check("next_is(rule, line, right, why)", rule, line, why)
        self._fields(line, fields)
        self._note(Call("next_is", rule, line, bool(right)))
        self._promised = line, fields, bool(right)
        return bool(right)

    def asks(self, rule: str, why: str, /, *answers: Any) -> Any:
        self._check("asks(rule, why, *answers)", rule, why)
        if not answers or any("\n" in str(answer) for answer in answers):
            raise LoopError("asks(rule, why, *answers) needs one or more answers, each one line.")
        scripted = self._case.typed[len(self.typed) :]
        answer = as_answer(scripted[0], answers) if scripted else self._chance.choice(answers)
        self._note(Call("asks", rule, outcome=tuple(map(str, answers))))
        self._promised = None
        self.typed.append(str(answer))
        self.story.append(str(answer))
        return answer

    def mistake(self, rule: str, title: str, /) -> bool:
        self._check("mistake(rule, title)", rule, title)
        self.mistakes[rule, title] = None
        return False

    def waits_for(self, what: str, happened: bool, /) -> None:
        self._check("waits_for(what, happened)", what)
        self.awaited[what] = self.awaited.get(what, False) or bool(happened)

    def finish(self) -> None:
        if self._promised and self._promised[2]:
            raise LoopError(
                f"next_is said that '{self._promised[0]}' comes next, but the loop ends."
            )
        if not any(call.method == "drawn" for call in self.calls):
            raise LoopError("the loop has ended without a call of drawn.")
        for event in self.story:
            for name, value in event.fields.items() if isinstance(event, Event) else ():
                if isinstance(value, Blank) and not value.compared:
                    raise LoopError(
                        f"the field '{name}' of a drawn line has no value. Pass it to drawn, or "
                        "compare it with == in a call of holds."
                    )


def as_returned(fields: Mapping[str, Any]) -> Any:
    return next(iter(fields.values()), None) if len(fields) < 2 else fields


def as_answer(typed: str, answers: Sequence[Any]) -> Any:
    """A typed line as the loop gave it, so that a number stays a number."""
    return next((answer for answer in answers if str(answer) == typed), typed)


def play(game: Game, table: object) -> None:
    """Each game has its own copy of the rules, which the loop may use as its state."""
    game.plugin.module().play(table, copy.deepcopy(game.rules))


def rehearse(game: Game, case: Case) -> Rehearsal:
    """Raises `InputError`, with the place, for a mistake in the loop."""
    module = game.plugin.module()
    if not callable(getattr(module, "play", None)):
        raise InputError("the file that 'play' names must define a function play(t, rules).")
    table = Rehearsal(game, case)
    try:
        play(game, table)
        table.finish()
    except Exception as error:
        raise InputError(f"{describe(error, game)} (case {case.name})") from None
    return table


def raised_by_author(error: Exception, game: Game) -> list[str]:
    """The lines of the author's Python that an error passed through."""
    package = game.plugin.module().__name__.partition(".")[0]
    return [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(package)
    ]


def describe(error: Exception, game: Game) -> str:
    places = raised_by_author(error, game)
    said = str(error) if isinstance(error, LoopError) else f"{type(error).__name__}: {error}"
    if "'Blank'" in said:
        said = "a field of a drawn line that is not random can only be compared with ==."
    said = said.replace("'Rehearsal' object", "the table").replace("Rehearsal.", "")
    return f"{places[-1] if places else 'the game loop' if game.is_loop else 'the referee'}: {said}"
