"""Choosing what to type. A run that was given a wrong line is made again with the right one."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable

from grader.checks.transcript.config import FORMAT, Case
from grader.checks.transcript.loop.cursor import is_pause
from grader.checks.transcript.loop.faults import Walk
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Wait

# A prompt that the loop accounts for this often is its question, wherever else it comes.
_SHARE_ANSWERED = 0.2
_MOST_LINES = 2000
_FAULTS_ENOUGH = 10
_REFUSAL = re.compile(r"\b(?:invalid|again|only|sorry|wrong|not)\b")


class Prompts:
    """Which of a program's reads are the loop's questions, and which are only pauses."""

    def __init__(self, book: Rulebook, walks: Iterable[Walk]) -> None:
        answered: Counter[str] = Counter()
        passed: Counter[str] = Counter()
        in_play: set[str] = set()
        for walk in walks:
            first = walk.draws[0].line if walk.draws else math.inf
            in_play.update(read.wait.prompt for read in walk.passed if read.number >= first)
            answered.update(wait.prompt for wait in walk.answered)
            # Asking over and over for one answer counts once.
            passed.update(prompt for prompt, _ in {(r.wait.prompt, r.calls) for r in walk.passed})
        self.questions = {
            prompt
            for prompt, count in answered.items()
            if count >= _SHARE_ANSWERED * (count + passed[prompt])
        }
        if book.most_typed and not answered:
            # The program asks only where the loop does not.
            self.questions = {prompt for prompt in in_play if not is_pause(prompt)}
        self.pauses = set(passed) - self.questions

    def ends_the_game(self, afterwards: Iterable[Wait]) -> Wait | None:
        """The first read after the loop's end that may be an offer of another game."""
        known = self.pauses | self.questions
        return next((wait for wait in afterwards if wait.prompt not in known), None)


class Keyboard:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        usual = book.likely_answers(0)
        # Enter comes last too, for a program that waits again whatever it is given.
        self._replies = (*dict.fromkeys([*book.game.replies, "y", *sorted(set(usual))]), "")
        self._tried: Counter[str] = Counter()

    def first_guess(self, case: Case) -> tuple[str, ...]:
        rehearsed = self._book.scripted.get(case.name)
        return (*(rehearsed.typed if rehearsed else ()), *self._book.likely_answers(case.seed))

    def _reply(self, prompt: str) -> str:
        return self._replies[min(self._tried[prompt], len(self._replies) - 1)]

    def note_refusals(self, walks: Iterable[Walk], prompts: Prompts) -> None:
        """Go on to the next reply for each pause that waits again when it is given this one."""
        refused = set()
        for walk in walks:
            # A program that never starts may have taken the reply for a no.
            for wait, *_ in () if walk.draws else walk.passed[-1:]:
                if wait.typed == self._reply(wait.prompt):
                    refused.add(wait.prompt)
            for first, second in itertools.pairwise(walk.passed):
                prompt, again = first.wait.prompt, second.wait.prompt
                at_once = second.wait.place == first.wait.place + 1 and second.calls == first.calls
                replied = prompt in prompts.pauses and first.wait.typed == self._reply(prompt)
                if at_once and replied and (again in ("", prompt) or _REFUSAL.search(again)):
                    refused.add(prompt)
        self._tried.update(refused)

    def corrected(
        self, case: Case, typed: tuple[str, ...], walk: Walk, prompts: Prompts
    ) -> tuple[str, ...]:
        lines = list(typed)
        if walk.retype:
            wait, wanted = walk.retype
            lines[wait.place : wait.place + len(wanted)] = wanted
        for wait, *_ in walk.passed:
            if wait.typed is None:
                continue
            if wait.prompt in prompts.pauses:
                lines[wait.place] = self._reply(wait.prompt)
            elif not wait.typed:
                lines[wait.place] = self._book.likely_answers(case.seed)[0]
        if last := prompts.ends_the_game(walk.afterwards):
            return tuple(lines[: last.place])
        starved = walk.retype and walk.retype[0].typed is None
        paused = walk.ran_out and any(read.wait.typed is None for read in walk.passed)
        enough = (
            sum(fault.rule != FORMAT for fault in walk.faults) > _FAULTS_ENOUGH
            and len(lines) > self._book.most_typed
        )
        if (starved or (paused and walk.answered)) and not enough and len(lines) < _MOST_LINES:
            lines += self._book.likely_answers(case.seed + len(lines), len(lines) + 1)
        return tuple(lines)
