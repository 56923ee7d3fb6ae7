"""All that an assignment's game loop, model or referee may import from the grader.

A game loop is a module with `play(table, rules)`. A referee is a module with a `Referee` class, and
its model one with `play(draws, rules)`, which takes an iterator of random values and yields the
`Event`s of the right output. `rules` is the spec's `transcript.rules`, as plain data.
"""

from grader.plugin.fairness import Drawn, Fairness
from grader.plugin.referee import Event, Finding, Line, Referee, Run
from grader.plugin.slips import Slip, charged
from grader.plugin.table import Table

__all__ = [
    "Drawn",
    "Event",
    "Fairness",
    "Finding",
    "Line",
    "Referee",
    "Run",
    "Slip",
    "Table",
    "charged",
]
