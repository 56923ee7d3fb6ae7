"""Sparing a referee the transcripts that it has judged before, for this student or another."""

import contextlib
import pickle
from collections.abc import Callable
from typing import TypeVar

from grader import cache

_T = TypeVar("_T")


class Recall:
    """A series of questions to one referee, each answer of which may depend on all before it."""

    def __init__(self, *subject: object) -> None:
        self._key = cache.key("referee", subject)
        self._unasked: list[Callable[[], object]] = []

    def answer(self, question: object, ask: Callable[[], _T]) -> _T:
        """`question` must say, in its `repr`, all that `ask` tells the referee."""
        self._key = cache.key(self._key, question)
        if stored := cache.get(self._key):
            # It may hold a class of the referee's own, and that may not be loaded yet.
            with contextlib.suppress(ImportError):
                known: _T = pickle.loads(stored)
                self._unasked.append(ask)
                return known
        # Here this program parts from every earlier one, so the referee has to catch up.
        while self._unasked:
            self._unasked.pop(0)()
        answer = ask()
        with contextlib.suppress(pickle.PicklingError, AttributeError, TypeError):
            cache.put(self._key, pickle.dumps(answer))
        return answer
