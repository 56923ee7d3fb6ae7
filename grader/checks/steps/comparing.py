"""Holding a value that a program gave to one written in YAML."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.cases import close_enough
from grader.running.values import Foreign, Pairs, Unordered

# Sums made in another order differ in their last digits.
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Comparison:
    tolerance: float
    numbers_are_truths: bool

    def same(self, expected: Any, actual: Any) -> bool:
        if isinstance(expected, Mapping):
            if not isinstance(actual, Pairs) or len(expected) != len(actual.items):
                return False
            found = {key_text(key, expected): item for key, item in actual.items}
            return all(key in found and self.same(expected[key], found[key]) for key in expected)
        if isinstance(expected, list):
            if isinstance(actual, Unordered):
                return self._in_any_order(expected, actual.items)
            if not isinstance(actual, list) or len(expected) != len(actual):
                return False
            return all(map(self.same, expected, actual))
        if isinstance(expected, bool) != isinstance(actual, bool):
            are_whole = isinstance(expected, int) and isinstance(actual, int)
            truths = bool(actual) if isinstance(expected, bool) else actual
            return self.numbers_are_truths and are_whole and expected == truths
        if isinstance(actual, float) and not math.isfinite(actual):
            return str(expected).lower().replace(".", "") == str(actual)
        if isinstance(expected, int | float) and isinstance(actual, int | float):
            return self._near(expected, actual)
        return bool(expected == actual)

    def _near(self, expected: float, actual: float) -> bool:
        if close_enough(expected, actual, self.tolerance):
            return True
        # A whole number is held to its last digit, however large it is.
        is_large_and_whole = isinstance(expected, int) and abs(expected) * _ROUNDING >= 0.5
        if isinstance(actual, int) or is_large_and_whole:
            return False
        return math.isclose(expected, actual, rel_tol=_ROUNDING, abs_tol=0 if expected else 1e-12)

    def _in_any_order(self, expected: Sequence[Any], actual: Sequence[Any]) -> bool:
        if len(expected) != len(actual):
            return False
        if sorted(map(repr, expected)) == sorted(map(repr, actual)):
            return True
        left = list(actual)
        for item in expected:
            match = next((i for i, other in enumerate(left) if self.same(item, other)), None)
            if match is None:
                return False
            del left[match]
        return True


def key_text(key: Any, written: Mapping[str, Any]) -> str:
    """A map's key as it is written in a spec, where every key is text."""
    if isinstance(key, bool):
        return next(
            (word for word in written if word.lower() == str(key).lower()), str(key).lower()
        )
    if isinstance(key, list):
        return f"({', '.join(key_text(part, {}) for part in key)})"
    return "null" if key is None else str(key)


def as_written(actual: Any) -> Any:
    """The value for a spec. Raises `ValueError`, with a description, if it cannot hold one."""
    if isinstance(actual, Foreign):
        raise ValueError(actual.description)
    if isinstance(actual, Pairs):
        keys = (key_text(key, {}) for key, _ in actual.items)
        return {key: as_written(pair[1]) for key, pair in zip(keys, actual.items, strict=True)}
    if isinstance(actual, Unordered):
        return sorted(map(as_written, actual.items), key=repr)
    if isinstance(actual, list):
        return list(map(as_written, actual))
    if isinstance(actual, float) and not math.isfinite(actual):
        return str(actual)
    return actual


def as_given(expected: Any, actual: Any) -> Any:
    """A spec's value in the form that programs give, with keys like `actual`'s, to be shown."""
    if isinstance(expected, Mapping):
        pairs = actual.items if isinstance(actual, Pairs) else []
        known = {key_text(key, expected): (key, item) for key, item in pairs}
        rows = ((known.get(k, (_key_of(k), None)), item) for k, item in expected.items())
        return Pairs([(key, as_given(item, found)) for (key, found), item in rows])
    if isinstance(expected, list):
        first = actual[0] if isinstance(actual, list) and actual else None
        items = [as_given(item, first) for item in expected]
        return Unordered(items) if isinstance(actual, Unordered) else items
    return expected


def _key_of(text: str) -> Any:
    return int(text) if re.fullmatch(r"-?[1-9]\d{0,17}|0", text) else text


def is_type(wanted: str, types: Sequence[Any]) -> bool:
    """Whether it is one of these types, any of which may be written without its namespace."""

    def parts(name: object) -> list[str]:
        return re.split(r"::|[.$]", re.sub(r"__(?:cxx11|1)::|\bconst\b|\s", "", str(name)))

    own = parts(wanted)
    for other in map(parts, types):
        shared = min(len(own), len(other))
        if own[-shared:] == other[-shared:]:
            return True
    return False
