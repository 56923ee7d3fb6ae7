"""What tests take from gradescope-utils. Points and visibility are the spec's to give."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable
from typing import Any

__all__ = [
    *("JSONTestRunner", "check_submitted_files", "hide_errors", "leaderboard", "number"),
    *("partial_credit", "tags", "visibility", "weight"),
]

Test = Callable[..., Any]
JSONTestRunner = None


def _unchanged(*_: Any, **__: Any) -> Callable[[Test], Test]:
    return lambda test: test


weight = number = visibility = tags = _unchanged


def hide_errors(message: str = "Test failed") -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        @functools.wraps(test)
        def quiet(*given: Any, **named: Any) -> None:
            try:
                test(*given, **named)
            except Exception:
                raise AssertionError(message) from None

        return quiet

    return decorate


def leaderboard(*_: Any, **__: Any) -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        @functools.wraps(test)
        def unranked(*given: Any, **named: Any) -> None:
            test(*given, **named, set_leaderboard_value=lambda _: None)

        return unranked

    return decorate


def partial_credit(weight: float) -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        @functools.wraps(test)
        def scored(*given: Any, **named: Any) -> None:
            scores = [weight]
            test(*given, **named, set_score=scores.append)
            if scores[-1] < weight:
                raise AssertionError(f"It scored {scores[-1]:g} of {weight:g}.")

        return scored

    return decorate


def check_submitted_files(paths: list[str], base: str = "") -> list[str]:
    return [path for path in paths if not os.path.isfile(path)]  # noqa: PTH113
