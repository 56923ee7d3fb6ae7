"""What games by the rules look like, learnt once for each spec by rehearsing its loop."""

import functools
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from grader.checks.transcript.config import DICE, FORMAT, SEEDING, Case, Game
from grader.checks.transcript.loop.rehearsal import Call, Rehearsal, rehearse

_GAMES = 60
_GAMES_TO_FIND_A_RULE = 2000
# What nearly every game shows must have been seen before its rule can pass.
_SHARE_TO_BE_ESSENTIAL = 0.9
_SPARE_ANSWERS = 20


def situations_of(method: str, rule: str, line: str, outcome: Any) -> list[Call]:
    """What a call gives evidence of, when the program gets it right."""
    if method == "next_is":
        return [Call(method, rule, line, outcome)]
    words = tuple(v for v in outcome if isinstance(v, str)) if method == "shows" else ()
    return [Call(method, rule), Call(method, rule, line, words)] if words else [Call(method, rule)]


class Rulebook:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.scripted = {case.name: rehearse(game, case) for case in game.cases}
        chance = [rehearse(game, Case.seeded(number)) for number in range(1, _GAMES + 1)]
        games = [*self.scripted.values(), *chance]
        self._rules = {call.rule: None for table in games for call in table.calls if call.rule}
        self.mistakes = list({mistake: None for table in games for mistake in table.mistakes})
        self.awaited = list({what: None for table in games for what in table.awaited})
        self.longest = max(len(table.calls) for table in games)
        self.most_typed = max(len(table.typed) for table in games)
        counts = Counter(situation for table in chance for situation in _situations(table))
        self.situations = list({s: None for table in games for s in _situations(table)})
        self.essential = [
            s for s in self.situations if counts[s] >= _SHARE_TO_BE_ESSENTIAL * _GAMES
        ]
        calls = [table.calls for table in games]
        questions = Counter(c.outcome for c in itertools.chain(*calls) if c.method == "asks")
        self._usual_answers: Any = max(questions, key=questions.__getitem__, default=("",))
        # What may be typed first.
        self.answers = sorted({a for table in games for a in table.typed[:1]}) or [""]
        # The rule that the end of the game comes under.
        last_rules = Counter(
            next((c.rule for c in reversed(own) if c.rule), FORMAT) for own in calls
        )
        self.ending_rule = last_rules.most_common(1)[0][0]
        self.opening = next(call.line for call in calls[0] if call.method in ("shows", "drawn"))
        self._survey_lines(calls)
        self._survey_state(calls)

    def _survey_lines(self, games: Iterable[Sequence[Call]]) -> None:
        # The sets of lines that follow a decision to draw no more.
        self.endings: set[frozenset[str]] = set()
        # For each line among those, the ones that may come last.
        self.closers: dict[str, set[str]] = defaultdict(set)
        # The lines after which the loop may ask before it draws again.
        self.before_asking: set[str] = set()
        before_more: set[str] = set()
        followers: dict[str, set[str]] = defaultdict(set)
        companions: set[tuple[str, str]] = set()
        for calls in games:
            stretch: list[str] = []
            last, stopped = "", False
            for call in [*calls, Call("end", "")]:
                if call.method == "shows":
                    followers[last].add(call.line)
                    stretch.append(last := call.line)
                elif call.method == "next_is" and call.line in self.game.shown_by:
                    stopped |= not call.outcome and not stretch
                elif call.method in ("drawn", "asks", "end"):
                    if stopped and stretch:
                        self.endings.add(frozenset(stretch))
                        for line in set(stretch) - {stretch[-1]}:
                            self.closers[line].add(stretch[-1])
                    if call.method == "asks":
                        self.before_asking.update(stretch)
                    if call.method != "end":
                        before_more.update(stretch)
                    companions.update(itertools.permutations(set(stretch), 2))
                    stretch, last, stopped = [], call.line, False
        # The lines that come only once the game is over.
        self.last_lines = set(self.game.lines) - set(self.game.shown_by) - before_more
        # Lines of which a game prints one or the other at the same place, and never both.
        self.rivals = {
            pair for lines in followers.values() for pair in itertools.permutations(lines, 2)
        } - companions

    def _survey_state(self, games: Iterable[Sequence[Call]]) -> None:
        """Find the judgements that rest on numbers which the program keeps."""
        outcomes: dict[tuple[str, str, str], set[Hashable]] = defaultdict(set)
        answered = set()
        for calls in games:
            for before, call in itertools.pairwise(calls):
                key, outcome = call[:3], call.outcome
                if isinstance(outcome, tuple):
                    outcome = tuple(value for value in outcome if not isinstance(value, str))
                outcomes[key].add(outcome)
                if before.method == "asks" and call.method == "next_is":
                    answered.add(key)
        # How many different numbers each rule governs.
        self.reach: Counter[str] = Counter()
        for (_, rule, _), seen in outcomes.items():
            self.reach[rule] += len(seen)
        self.rests_on_numbers = {key for key, seen in outcomes.items() if len(seen) > 1} - answered

    def rules(self, hoped_for: str = FORMAT) -> list[str]:
        """The rules that are judged. More games are rehearsed if `hoped_for` has not come up."""
        for number in range(_GAMES + 1, _GAMES_TO_FIND_A_RULE):
            if hoped_for in (*self._rules, FORMAT, DICE, SEEDING):
                break
            calls = rehearse(self.game, Case.seeded(number)).calls
            self._rules.update({call.rule: None for call in calls if call.rule})
        return list(dict.fromkeys([*self._rules, FORMAT, DICE, self.game.seeding_rule]))

    def ends_a_stretch(self, lines: set[str]) -> bool:
        return any(ending <= lines for ending in self.endings)

    def likely_answers(self, seed: int, count: int = 0) -> tuple[str, ...]:
        """A guess at what the loop will want typed. A good one spares running the program again."""
        return _choices(self._usual_answers, seed, count or self.most_typed + _SPARE_ANSWERS)


@functools.lru_cache(maxsize=256)
def _choices(answers: tuple[str, ...], seed: int, count: int) -> tuple[str, ...]:
    return tuple(random.Random(seed).choices(answers, k=count))


def _situations(table: Rehearsal) -> dict[Call, None]:
    calls = dict.fromkeys(call for call in table.calls if call.rule)
    return {situation: None for call in calls for situation in situations_of(*call)}


_rulebooks: dict[str, Rulebook] = {}
_MOST_KEPT = 16


def rulebook_for(game: Game) -> Rulebook:
    """One rulebook serves a whole class."""
    key = repr(game)
    if key not in _rulebooks:
        if len(_rulebooks) >= _MOST_KEPT:
            _rulebooks.clear()
        _rulebooks[key] = Rulebook(game)
    return _rulebooks[key]
