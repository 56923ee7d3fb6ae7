"""Holding a transcript spec's scripted cases to the model solution, and to the model or loop."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.checks.transcript.config import Case
from grader.checks.transcript.loop.match import LoopMatch, sheet_in
from grader.checks.transcript.loop.rehearsal import rehearse
from grader.checks.transcript.playing import Match
from grader.checks.words import words_of
from grader.plugin import Event
from grader.text import one_line, shorten

_MOST_EVENTS = 100_000


def disagreements(case: Case, match: Match) -> Iterator[str]:
    """Each way in which a case, the solution and the model fail to tell one story."""
    played = match.played.get(case.name)
    if played is None or played.trouble:
        what = played.trouble.what if played and played.trouble else "never got to this case."
        yield f"the model solution {what}"
        return
    outputs = {"the model solution": played.texts}
    model = "the game loop" if match.game.is_loop else "the model"
    if match.game.model or match.game.is_loop:
        try:
            outputs[model] = _modelled(case, match)
        except Exception as error:
            stopped = isinstance(error.__cause__, StopIteration)
            said = "it draws more values than the solution shows" if stopped else repr(error)
            yield f"{model} cannot play this case: {said}."
    for source, lines in outputs.items():
        if case.output and (found := difference(case.output.splitlines(), lines, match)):
            yield f"'output' has {found[0]} where {source} has {found[1]}."
        remaining = map(words_of, lines)
        missing = next((line for line in case.shows if words_of(line) not in remaining), None)
        if missing is not None:
            yield f"{source} does not show {_quote(missing)} at its place in 'shows'."
    if not case.output and (found := difference(played.texts, [*outputs.values()][-1], match)):
        yield f"the model solution has {found[0]} where {model} has {found[1]}."


def _modelled(case: Case, match: Match) -> list[str]:
    """The right output. Past the end of the script it goes by what the solution drew."""
    game, played = match.game, match.played[case.name]
    shown = [value for group in match.draws(played) for value in group]
    draws = (*case.draws, *shown[len(case.draws) :])
    if isinstance(match, LoopMatch):
        typed = tuple(wait.typed or "" for wait in match.umpire.follow(sheet_in(played)).answered)
        story = rehearse(game, replace(case, draws=draws, typed=typed)).story
        events = (event for event in story if isinstance(event, Event))
    else:
        assert game.model is not None
        events = game.model.module().play(iter(draws), game.rules)
    return "\n".join(map(game.write, itertools.islice(events, _MOST_EVENTS))).split("\n")


def difference(left: Sequence[str], right: Sequence[str], match: Match) -> tuple[str, str] | None:
    """The first lines at which two outputs tell of different events."""
    sides = [
        [(event, line.text) for line in match.reader.read(lines) for event in line.events]
        for lines in (left, right)
    ]
    for ours, theirs in itertools.zip_longest(*sides, fillvalue=(None, "")):
        if ours[0] != theirs[0]:
            return _quote(ours[1]), _quote(theirs[1])
    return None


def _quote(line: str) -> str:
    return f'"{shorten(one_line(line.strip()), 100)}"' if line else "nothing more"
