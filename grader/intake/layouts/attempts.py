"""Choosing among the attempts of a student who handed in more than once."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from grader.intake import names
from grader.intake.handin import Handin
from grader.intake.tree import Folder
from grader.text import listed


def latest(attempts: Sequence[Handin]) -> Handin:
    if len(attempts) == 1:
        return attempts[0]
    if not all(attempt.submitted for attempt in attempts):
        problem = (
            f"There are {len(attempts)} attempts, and their dates could not be read, "
            "so the latest is not known."
        )
        return replace(attempts[-1], problem=problem)
    *earlier, last = sorted(attempts, key=lambda attempt: attempt.submitted or datetime.min)
    note = f"Graded the latest of {len(attempts)} attempts, from {last.submitted:%Y-%m-%d %H:%M}."
    # Some students upload one file at a time, each as an attempt of its own.
    dropped = sorted({name for old in earlier for name in _source_names(old)} - _source_names(last))
    warning = f"An earlier attempt has {listed(dropped)}, which the latest does not."
    return replace(
        last,
        notes=(*last.notes, note),
        attention=(*last.attention, warning) if dropped else last.attention,
    )


def _source_names(attempt: Handin) -> set[str]:
    return {
        inner.name
        for item in attempt.items
        for inner in (item.peek() if isinstance(item, Folder) else [item])
        if names.is_source(inner.name) and not names.is_clutter(inner.name)
    }
